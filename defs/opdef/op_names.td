//! Names of ops

// This file needs no other, so importing includes it beside MLIR's base library.
#ifndef OPDEF_OP_NAMES
#define OPDEF_OP_NAMES

/// The C++ class of an op that a trait such as `HasParent` names, and whose definition is not included. `ModuleOp` and
/// `func::FuncOp` are known already.
class BindOp<string class_, string name> {
  string cppType = class_;
  string opName = name;
}

def : BindOp<"ModuleOp", "builtin.module">;
def : BindOp<"func::FuncOp", "func.func">;

#endif
