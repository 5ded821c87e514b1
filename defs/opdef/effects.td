//! Effects

/// A kind of memory or other state. Effects on two resources are independent, unless one is the default.
class Resource<string resourceName> {
  string name = resourceName;
}
def DefaultResource : Resource<"DefaultResource">;
def AutomaticAllocationScopeResource : Resource<"AutomaticAllocationScopeResource">;

class MemoryEffect<string kind, Resource on, code when> : OpVariableDecorator {
  string effect = kind;
  string resource = on.name;
  code effectCondition = when;
}

/// What an op does to memory: through an operand, a result or a symbol, as in `Arg<AnyMemRef, "", [MemRead]>`, or else in
/// `MemoryEffects`. With `when`, only an op for which that condition holds has the effect.
class MemRead<Resource resource = DefaultResource, code when = ""> : MemoryEffect<"Read", resource, when>;
class MemWrite<Resource resource = DefaultResource, code when = ""> : MemoryEffect<"Write", resource, when>;
class MemAlloc<Resource resource = DefaultResource, code when = ""> : MemoryEffect<"Allocate", resource, when>;
class MemFree<Resource resource = DefaultResource, code when = ""> : MemoryEffect<"Free", resource, when>;
def MemRead : MemRead;
def MemWrite : MemWrite;
def MemAlloc : MemAlloc;
def MemFree : MemFree;

/// The op has these effects, those on its arguments and results, and no others. An op that declares none at all may do
/// anything.
class MemoryEffects<list<MemoryEffect> list_> : NativeOpTrait<"MemoryEffects"> {
  list<MemoryEffect> effects = list_;
}
def NoMemoryEffect : MemoryEffects<[]>;

/// The op also has the effects of the ops inside it.
def RecursiveMemoryEffects : NativeOpTrait<"HasRecursiveMemoryEffects">;

/// The op computes further effects in Rust.
def MemoryEffectsOpInterface : OpInterface<"MemoryEffectOpInterface"> {
  let summary = "An op that computes its effects on memory";
  let methods = [InterfaceMethod<"Its effects, besides those that it declares.", "Vec<rt::interfaces::Effect<'a>>", "get_effects">];
}

/// The op can run where the program would not have run it: always, if the ops inside it can, or as a method says.
def AlwaysSpeculatable : NativeOpTrait<"AlwaysSpeculatableImplTrait">;
def RecursivelySpeculatable : NativeOpTrait<"RecursivelySpeculatableImplTrait">;
def ConditionallySpeculatable : OpInterface<"ConditionallySpeculatable"> {
  let summary = "An op that can sometimes run where the program would not have run it";
  let methods = [InterfaceMethod<"Whether this one can.", "rt::interfaces::Speculatability", "get_speculatability">];
}

/// The op can, if a condition holds.
class SpeculatableIf<code condition> : Implements<ConditionallySpeculatable, [MethodIf<"get_speculatability", condition>]>;

/// The op has no effects, and is speculatable.
def Pure : TraitList<[AlwaysSpeculatable, NoMemoryEffect]>;
