//! Interfaces about results

/// The op converts its operands to the types of its results. `CastsIf` is the short way to say which types it can.
def CastOpInterface : OpInterface<"CastOpInterface"> {
  let summary = "A conversion between types";
  let methods = [InterfaceMethod<"Whether it can convert the types that it has.", "bool", "are_cast_compatible">];
  let verify = "rt::interfaces::check_cast($_self, $_findings)";
}
class CastsIf<code condition> : Implements<CastOpInterface, [MethodIf<"are_cast_compatible", condition>]>;

/// A method computes the types of all the op's results, so its builder does not take them and its format need not have
/// them. That method must not look at the results. `InfersTypes` is the short way, with an expression that lists them.
def InferTypeOpInterface : OpInterface<"InferTypeOpInterface"> {
  let summary = "An op that computes the types of its results";
  let methods = [
    InterfaceMethod<"The types, if the operands and attributes allow any.", "Option<Vec<Type>>", "infer_result_types">,
    InterfaceMethod<"Whether its results suit the inferred types; by default, if they have them.", "bool",
                    "has_compatible_results", (ins "&[Type]":$inferred), "",
                    "$_op.results().types().eq($inferred.iter().copied())">,
  ];
  let verify = "rt::interfaces::check_inferred_types($_self, $_findings)";
  let verifyWithRegions = true;
}
class InfersTypes<code types> : Implements<InferTypeOpInterface, [
  Method<"infer_result_types", "Some(rt::support::type_list(Some(" # types # ")))">]>;

/// The op writes into tensors or memrefs that are among its operands, and has a result for each of those tensors.
def DestinationStyleOpInterface : OpInterface<"DestinationStyleOpInterface"> {
  let summary = "An op that is given what it writes into";
  let methods = [InterfaceMethod<"The operands that it writes into.", "Values", "destinations">];
  let verify = "rt::interfaces::check_destinations($_self, $_findings)";
  let verifyWithRegions = true;
}

/// The op names its results, or the arguments of its blocks, when it is printed. For results, `resultName` is the short way.
def OpAsmOpInterface : OpInterface<"OpAsmOpInterface"> {
  let summary = "An op that names its values";
  let methods = [
    InterfaceMethod<"The name of the result at an index.", "Option<String>", "result_name", (ins "usize":$index), "", "None">,
    InterfaceMethod<"The name of an argument of one of its blocks.", "Option<String>", "block_argument_name",
                    (ins "Value":$argument), "", "None">,
  ];
}
