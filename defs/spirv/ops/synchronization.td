// Barriers and atomics.

class SPIRV_HasOneOrdering<code semantics>
    : PlainRule<"orderings(" # semantics # ") <= 1",
                "expected at most one of these four memory constraints to be set: `Acquire`, `Release`,"
                "`AcquireRelease` or `SequentiallyConsistent`">;

defvar memoryBarrier = (ins SPIRV_ScopeAttr:$memory_scope, SPIRV_MemorySemanticsAttr:$memory_semantics);
defvar controlBarrier = !con((ins SPIRV_ScopeAttr:$execution_scope), memoryBarrier);

def SPIRV_MemoryBarrierOp : SPIRV_Instruction<"MemoryBarrier", "Orders accesses to memory"> {
  let arguments = memoryBarrier;
  let assemblyFormat = "$memory_scope `,` $memory_semantics attr-dict";
  let rules = [SPIRV_HasOneOrdering<"$memory_semantics">];
}

def SPIRV_ControlBarrierOp
    : SPIRV_Instruction<"ControlBarrier", "Waits for a scope's other invocations, and orders memory"> {
  let arguments = controlBarrier;
  let assemblyFormat = "$execution_scope `,` $memory_scope `,` $memory_semantics attr-dict";
  let rules = [SPIRV_HasOneOrdering<"$memory_semantics">];
}

foreach half = [["Arrive", "Reaches a split barrier and carries on"],
                ["Wait", "Waits until all have reached a split barrier"]] in
  def SPIRV_INTELControlBarrier#half[0]#"Op" : SPIRV_Instruction<"INTEL.ControlBarrier" # half[0], half[1]> {
    let arguments = controlBarrier;
    let assemblyFormat = "$execution_scope $memory_scope $memory_semantics attr-dict";
  }

// Changes what `pointer` points to in one step, and gives the old value. `typed` lists what has the pointee's type.
class SPIRV_AtomicOp<string mnemonic, string text, Type type, list<string> typed, list<Trait> traits = [],
                     list<string> semantics = ["semantics"]>
    : SPIRV_Instruction<mnemonic, "Atomically " # text, traits # !foreach(name, typed, TypesMatchWith<
        "`" # name # "` type matches pointee type of `pointer`", "pointer", name, "$_self.pointee()?">)> {
  defvar values = !listremove(typed, ["result"]);
  let arguments = !con((ins SPIRV_AnyPtr:$pointer, SPIRV_ScopeAttr:$memory_scope),
                       !dag(ins, !listsplat(SPIRV_MemorySemanticsAttr, !size(semantics)), semantics),
                       !dag(ins, !listsplat(type, !size(values)), values));
  let results = (outs type:$result);
  let assemblyFormat = "$memory_scope $" # !interleave(semantics, " $") # " operands attr-dict `:` type($pointer)";
}

class SPIRV_AtomicUpdateOp<string mnemonic, string text, list<string> typed = ["value", "result"],
                           list<Trait> traits = [], Type type = SPIRV_Integer>
    : SPIRV_AtomicOp<mnemonic, text, type, typed, traits> {
  let rules = [SPIRV_HasOneOrdering<"$semantics">];
}

def SPIRV_AtomicIAddOp : SPIRV_AtomicUpdateOp<"AtomicIAdd", "adds an integer">;
def SPIRV_AtomicISubOp : SPIRV_AtomicUpdateOp<"AtomicISub", "subtracts an integer">;
def SPIRV_AtomicIIncrementOp : SPIRV_AtomicUpdateOp<"AtomicIIncrement", "adds one", ["result"]>;
def SPIRV_AtomicIDecrementOp : SPIRV_AtomicUpdateOp<"AtomicIDecrement", "subtracts one", ["result"]>;
def SPIRV_EXTAtomicFAddOp
    : SPIRV_AtomicUpdateOp<"EXT.AtomicFAdd", "adds a float", ["result", "value"], type = SPIRV_Float>;

foreach gate = ["And", "Or", "Xor"] in
  def SPIRV_Atomic#gate#"Op" : SPIRV_AtomicUpdateOp<"Atomic" # gate, "combines bits with " # !toupper(gate)>;

foreach sign = SPIRV_Signednesses in
  foreach extreme = SPIRV_Extremes in
    def SPIRV_Atomic#sign.letter#extreme[0]#"Op" : SPIRV_AtomicUpdateOp<
        "Atomic" # sign.letter # extreme[0], "keeps the " # extreme[1] # " " # sign.noun, traits = sign.traits>;

def SPIRV_AtomicExchangeOp : SPIRV_AtomicOp<"AtomicExchange", "replaces a value", SPIRV_Numerical, ["value", "result"]>;

foreach entry = [["", ""], ["Weak", "; a deprecated synonym"]] in
  def SPIRV_AtomicCompareExchange#entry[0]#"Op" : SPIRV_AtomicOp<
      "AtomicCompareExchange" # entry[0], "replaces a value if it equals `comparator`" # entry[1], SPIRV_Integer,
      ["result", "value", "comparator"], semantics = ["equal_semantics", "unequal_semantics"]>;
