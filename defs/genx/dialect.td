#ifndef GENX_DIALECT
#define GENX_DIALECT

include "opdef/base.td"

def GenX_PostSpirvReader : Stage<"post-spirv-reader">;
def GenX_PostIrAdaptors : Stage<"post-ir-adaptors">;
def GenX_PostLowering : Stage<"post-genx-lowering">;
def GenX_PostLegalization : Stage<"post-genx-legalization">;

def GenX_Dialect : Dialect {
  let name = "genx";
  let summary = "The intrinsics with which Intel's GPU compiler reads and writes parts of vectors";
  let intrinsicPrefix = "llvm.genx";
  let rustPath = "::opdef_genx";
  let stages = [GenX_PostSpirvReader, GenX_PostIrAdaptors, GenX_PostLowering, GenX_PostLegalization];
}

// Intel words even a wrong count of operands in its own way, so a rule counts them, and names them for the others.
class GenX_Op<string mnemonic, string family, list<string> operands, list<RuleStep> checks> : Op<GenX_Dialect, mnemonic> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let results = (outs Optional<AnyType>:$result);
  let rules = [
    Rule<"let [" # !interleave(operands, ", ") # "] = $operands.exactly()?",
         family # "* intrinsics must have " # !size(operands) # " operands">,
    Let<"result", "$result.map_or(Type::NONE, |result| result.ty())">,
  ] # checks;
}

// An error after which the other checks still make sense.
class GenX_Check<code condition, string message> : Rule<condition, message, stops = false>;

include "genx/regions.td"
include "genx/predicates.td"

#endif
