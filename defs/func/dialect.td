#ifndef FUNC_DIALECT
#define FUNC_DIALECT

include "opdef/base.td"

def Func_Dialect : Dialect {
  let name = "func";
  let summary = "Functions and calls";
  let rustPath = "::opdef_func";
}

class Func_Op<string mnemonic, list<Trait> traits = []> : Op<Func_Dialect, mnemonic, traits>;

// A dictionary for each argument and for each result.
defvar Func_SignatureAttributes = (ins OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);

def Func_FuncOp : Func_Op<"func", [
    AffineScope, AutomaticAllocationScope, DeclarableSymbol<"$body.is_empty()">, FunctionOpInterface, IsolatedFromAbove,
    Implements<CallableOpInterface, [Method<"jump_op", [{Some("cf.br")}]>]>]> {
  let summary = "Defines a function or, with no body, declares one";
  let arguments = !con((ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                            OptionalAttr<StrAttr>:$sym_visibility),
                       Func_SignatureAttributes, (ins UnitAttr:$no_inline));
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = true;
  let defaultDialect = "func";
}

def Func_ReturnOp : Func_Op<"return", [Pure, HasParent<"FuncOp">, MemRefsNormalizable, ReturnLike, Terminator]> {
  let summary = "Leaves a function with its results";
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let rules = [
    Let<"function", "$_op.parent()?">,
    Let<"expected", "signature(function)?.results()">,
    Rule<"$operands.len() == expected.len()",
         "has ${$operands.len()} operands, but enclosing function (@${function.symbol_name()}) returns ${expected.len()}">,
    ForEach<"(index, (given, &expected))", "$operands.types().zip(expected).enumerate()", [
      PlainRule<"given == expected", "type of return operand ${index} ('${given}') doesn't match function result type "
                                     # "('${expected}') in function @${function.symbol_name()}">,
    ]>,
  ];
}

def Func_CallOp : Func_Op<"call", [Calls<"$callee", "$operands">, MemRefsNormalizable]> {
  let summary = "Calls a function by its name";
  let arguments = !con((ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$operands),
                       Func_SignatureAttributes, (ins UnitAttr:$no_inline));
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, $results)";
  let symbolRules = [
    Rule<"let callee = signature($_op.lookup_symbol($callee)?)?", "'$callee' does not reference a valid function">,
    Rule<"$operands.len() == callee.inputs().len()", "incorrect number of operands for callee">,
    ForEach<"(index, (given, &expected))", "$operands.types().zip(callee.inputs()).enumerate()", [
      Rule<"given == expected", "operand type mismatch: expected operand type '${expected}', but provided '${given}' "
                                # "for operand number ${index}">,
    ]>,
    Rule<"$results.len() == callee.results().len()", "incorrect number of results for callee">,
    ForEach<"(index, (given, &expected))", "$results.types().zip(callee.results()).enumerate()", [
      Rule<"given == expected", "result type mismatch at index ${index}", notes = [
        Note<"      op result types: ${quoted($results.types())}">,
        Note<"function result types: ${quoted(callee.results())}">,
      ]>,
    ]>,
  ];
}

def Func_CallIndirectOp : Func_Op<"call_indirect", [
    Calls<"$callee", "$callee_operands">,
    RangedTypesMatchWith<"callee input types match argument types", "callee", "callee_operands", "$_self.inputs()">,
    RangedTypesMatchWith<"callee result types match result types", "callee", "results", "$_self.results()">]> {
  let summary = "Calls a function that is a value";
  let arguments = !con((ins FunctionType:$callee, Variadic<AnyType>:$callee_operands), Func_SignatureAttributes);
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $callee_operands `)` attr-dict `:` type($callee)";
}

def Func_ConstantOp : Func_Op<"constant", [ConstantLike, Pure]> {
  let summary = "Makes a value of a function";
  let arguments = (ins FlatSymbolRefAttr:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value `:` type($result)";
  let resultName = [{ "f" }];
  let symbolRules = [
    Rule<"let ty = signature($_op.lookup_symbol($value)?)?", "reference to undefined function '$value'">,
    Rule<"ty == $result.ty()", "reference to function with mismatched type">,
  ];
}

def Func_CallKnownFunction : Pat<(Func_CallIndirectOp (Func_ConstantOp $callee), $operands, $arguments, $results),
                                 (Func_CallOp $callee, $operands, $arguments, $results, ?)>;

#endif
