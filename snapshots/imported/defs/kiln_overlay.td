// Fills some of the gaps of `kiln`.

include "kiln.td"
include "import/overlay.td"

def : BindFunction<["works::kiln::isHot"], ["Type"], "bool", "$0.bit_width()? > 16">;

def : DefOverlay<Kiln_Cone> { let rules = [Rule<"$number <= 14", "there is no cone $number">]; }

def : OpOverlay<Kiln_FireOp> { let rules = [Rule<"$degrees <= 1400", "cannot reach $degrees degrees">]; }

def : OpOverlay<Kiln_ChamberOp> {
  let assemblyFormat = "$body attr-dict";
  let hasVerifier = true;
  let covers = ["Sealed"];
}
