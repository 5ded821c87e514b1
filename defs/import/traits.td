// What MLIR's native traits and interfaces check, where the runtime does not know them by name. Any other native
// trait counts as a gap, and so does an interface that has a `verify`.

// These only state facts, or supply methods.
def : BindTrait<[
  "AffineScope", "AlwaysSpeculatableImplTrait", "AutomaticAllocationScope", "ConstantLike", "HasOnlyGraphRegion",
  "HasParallelRegion", "HasRecursiveMemoryEffects", "InferShapedTypeOpAdaptor", "InferTensorType", "InferTypeOpAdaptor",
  "IsCommutative", "IsIdempotent", "IsInvolution", "MemRefsNormalizable", "MemoryEffectOpInterface", "NoTerminator",
  "RecursivelySpeculatableImplTrait", "ReturnLike", "Scalarizable", "Tensorizable", "Vectorizable"]>;

// Which types a cast joins is the op's own C++.
def : BindTrait<["CastOpInterface"], "!$_op.results().is_empty()", "expected at least one result for cast operation", more = true>;

// This has no `verify`, since the symbol table calls it.
def : BindTrait<["SymbolUserOpInterface"], more = true>;
