//! Calls and symbols

/// The op calls a symbol or a value. `Calls` is the short way to say what, and with which operands.
def CallOpInterface : OpInterface<"CallOpInterface"> {
  let summary = "A call";
  let methods = [
    InterfaceMethod<"What it calls.", "rt::interfaces::Callee<'a>", "call_target">,
    InterfaceMethod<"The operands that the callee gets.", "Values", "call_arguments">,
    InterfaceMethod<"The name of the op that converts a value where the call and its callee differ in a type, if there is one.",
                    "Option<&'static str>", "conversion_op", (ins), "", "None">,
  ];
}
class Calls<code target, code arguments>
    : Implements<CallOpInterface, [Method<"call_target", "(" # target # ").into()">, Method<"call_arguments", arguments>]>;

/// The op can be called. Its body is inlined only if that ends with `ReturnLike` ops.
def CallableOpInterface : OpInterface<"CallableOpInterface"> {
  let summary = "An op that can be called";
  let methods = [
    InterfaceMethod<"Its body, unless it is only declared.", "Option<Region>", "callable_region", (ins), "",
                    "$_op.regions().next().filter(|body| !body.is_empty())">,
    InterfaceMethod<"The types of its arguments.", "Vec<Type>", "argument_types">,
    InterfaceMethod<"The types of its results.", "Vec<Type>", "result_types">,
    InterfaceMethod<"The name of the op that jumps to one block with all its operands, which inlining several blocks needs.",
                    "Option<&'static str>", "jump_op", (ins), "", "None">,
  ];
}

/// The op is a function, whose argument and result types these Rust expressions list. It is a `Symbol` and callable, has
/// one region, and may have `arg_attrs` and `res_attrs`. `FunctionOpInterface` reads the types from a builtin
/// `function_type`.
class FunctionLike<code arguments, code results> : NativeOpTrait<"FunctionOpInterface"> {
  code argumentTypes = arguments;
  code resultTypes = results;
  list<Trait> baseInterfaces = [Symbol, Implements<CallableOpInterface, [
    Method<"argument_types", "rt::support::type_list((|| Some(" # arguments # "))())">,
    Method<"result_types", "rt::support::type_list((|| Some(" # results # "))())">]>];
}
def FunctionOpInterface : FunctionLike<"$function_type.inputs()", "$function_type.results()">;

/// The op has a say in inlining: as a call, as what is called, or as an op in its body. Any op with the attribute
/// `no_inline` refuses.
def InlinableOpInterface : OpInterface<"InlinableOpInterface"> {
  let summary = "An op that can refuse to be inlined";
  let methods = [InterfaceMethod<"Whether it agrees to the inlining of this call.", "bool", "allows_inlining", (ins "Op":$call)>];
}

/// The op refers to symbols, and checks them in its `symbolRules` or in this method.
def SymbolUserOpInterface : OpInterface<"SymbolUserOpInterface"> {
  let summary = "An op that refers to symbols";
  let methods = [
    InterfaceMethod<"Checks the symbols, once the table around the op is whole.", "", "verify_symbol_uses",
                    (ins "&mut rt::defs::Findings":$findings), "", "()">,
  ];
  let verify = "$_self.verify_symbol_uses($_findings)";
  bit verifyWithSymbols = true;
}
