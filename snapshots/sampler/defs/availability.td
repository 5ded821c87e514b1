// Ops that find their target, on two scales, in the attributes of the function around them.

def Sampler_Machine : TargetScale<"machine">;
def Sampler_Firmware : TargetScale<"firmware">;

def Sampler_EmbroiderOp
    : Sampler_Op<"embroider", [OnlyOn<Sampler_Machine, ["m2x", "m3x"]>, AtLeast<Sampler_Firmware, 4>]> {
  let arguments = (ins UnitAttr:$metallic);
  let assemblyFormat = "attr-dict";
  let rules = [
    ForEach<"scale", [{["machine", "firmware"]}], [AvailableOn<"target_of($_op, scale)?", "needs ${need}">]>,
    When<"$metallic", [
      Needs<AtLeast<Sampler_Firmware, 6>, [{target_of($_op, "firmware")?}], "needs ${need} for metallic thread">]>,
  ];
}
