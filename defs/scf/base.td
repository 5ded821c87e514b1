#ifndef SCF_BASE
#define SCF_BASE

include "opdef/base.td"

def SCF_Dialect : Dialect {
  let name = "scf";
  let summary = "Loops and conditionals whose bodies are regions";
  let cppNamespace = "::mlir::scf";
  let rustPath = "::opdef_scf";
}

class SCF_Op<string mnemonic, string text, list<Trait> traits> : Op<SCF_Dialect, mnemonic, traits> {
  let summary = text;
}

// The loop's body starts with this many induction variables.
class SCF_Counts<code count>
    : Implements<LoopLikeOpInterface, [Method<"induction_variables", "Some($region.arguments().slice(0.." # count # "))">]>;

class SCF_PassesOn<code operands> : Implements<RegionBranchTerminatorOpInterface, [Method<"operands_for", operands>]>;

// The region's last op has this name. Later rules know it as `end`.
class SCF_EndsWith<string region, string op, string subject>
    : Rule<"let end = terminator($" # region # ")? && end.name() == \"" # op # "\"",
           "expects " # subject # " to terminate with '" # op # "'",
           notes = [Note<"terminator here", "terminator($" # region # ")?">]>;

#endif
