// Constants and globals.

#ifndef LLVM_CONSTANTS
#define LLVM_CONSTANTS

include "llvm/types.td"
include "llvm/linkage.td"
include "llvm/debug_info.td"

let assemblyFormat = ? in {
  def LLVM_ZeroAttr : LLVM_Attr<"Zero", "zero", "A member of a constant that is all zeros">;
  def LLVM_UndefAttr : LLVM_Attr<"Undef", "undef", "A member of a constant that can be anything">;
  def LLVM_PoisonAttr : LLVM_Attr<"Poison", "poison", "A member of a constant that must not be used">;
}

class LLVM_ValueOp<string mnemonic, string text, list<Trait> more = []>
    : LLVM_Op<"mlir." # mnemonic, text, [Pure, ConstantLike] # more> {
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "attr-dict `:` type($res)";
}

def LLVM_UndefOp : LLVM_ValueOp<"undef", "A value that can be anything", [UndefinedValue]>;
def LLVM_PoisonOp : LLVM_ValueOp<"poison", "A value that must not be used", [UndefinedValue]>;

def LLVM_NoneTokenOp : LLVM_Op<"mlir.none", "The empty token", [Pure]> {
  let results = (outs LLVM_TokenType:$res);
  let assemblyFormat = "attr-dict `:` qualified(type($res))";
}

def LLVM_ZeroOp : LLVM_ValueOp<"zero", "A value that is all zeros"> {
  let rules = [
    Rule<"$res.ty().cast::<TargetExtType>().is_none_or(TargetExtType::is_spirv)",
         "target extension type does not support zero-initializer">,
  ];
}

// The rules below see the constant's `value` and its `ty`.

def LLVM_StructConstantRules : Rules<[
  Rule<"let Some(items) = $value.as_array()", "expected array attribute for struct type">,
  Rule<"items.len() == members.len()", "expected array attribute of size ${members.len()}">,
  ForEach<"(index, (item, member))", "items.iter().zip(members).enumerate()", [
    Rule<"member.is_signless() || member.is_index() || member.is_float()",
         "expected struct element types to be floating point type or integer type">,
    Rule<"item.is_integer() || item.is_float()", "expected element of array attribute to be floating point or integer">,
    Rule<"item.ty()? == member", "struct element at index ${index} is of wrong type">]>,
]>;

// A float of a format that LLVM lacks is held in an integer of its width.
class LLVM_FloatFits<code type> : Rules<[
  Rule<type # ".float_kind().is_none_or(|kind| kind == format)", "attribute and type have different float semantics">,
  Rule<type # ".integer_width().is_none_or(|width| width == format.width())",
       "expected integer type of width ${format.width()}">]>;

def LLVM_ElementsConstantRules : When<"innermost(ty).is_scalable()", [
  Rule<"$value.is_splat()", "scalable vector type requires a splat attribute">,
], [
  Rule<"ty.is_vector() || ty.is::<ArrayType>()", "expected vector or array type">,
  Let<"(given, element)", "($value.ty()?, innermost(ty).element_or_self())">,
  Rule<"scalar_count(ty) == given.element_count()",
       "type and attribute have a different number of elements: ${scalar_count(ty)} vs. ${given.element_count()}">,
  When<"let Some(format) = given.element()?.float_kind()", [LLVM_FloatFits<"element">]>,
  Rule<"element.is_integer() || !given.element()?.is_integer()",
       "expected integer element type for integer elements attribute">,
]>;

defvar LLVM_writtenItems = "items.iter().enumerate().filter(|(_, item)| !item.is::<ZeroAttr>() && "
                           # "!item.is::<UndefAttr>())";

def LLVM_ArrayConstantRules : Rules<[
  Rule<"let Some(array) = ty.cast::<ArrayType>()", "expected array or struct type for array attribute">,
  ForEach<"(dimension, array, items)", "nested_arrays(array, $value)", [
    Rule<"items.len() as u64 == array.num_elements()",
         "array attribute size does not match array type size in dimension ${dimension}: ${items.len()} vs. "
         # "${array.num_elements()}">,
    When<"array.element_type().is::<ArrayType>()", [
      ForEach<"(index, item)", LLVM_writtenItems, [
        Rule<"item.as_array().is_some()", "nested attribute for sub-array in dimension ${dimension} at index ${index} "
                                          # "must be a zero, or undef, or array attribute">]>,
    ], [
      Rule<"let Some(element) = array.element_type().cast::<StructType>()",
           "for array with an array attribute must have a struct element type">,
      ForEach<"(index, item)", LLVM_writtenItems, [
        Rule<"let Some(members) = item.as_array()",
             "nested attribute for struct element at index ${index} must be a zero, or undef, or array attribute">,
        Rule<"members.len() == element.members().len()",
             "nested array attribute size for struct element at index ${index} must match struct size: "
             # "${members.len()} vs. ${element.members().len()}">]>,
    ]>]>,
]>;

def LLVM_ConstantOp : LLVM_ValueOp<"constant", "A value that is given as an attribute"> {
  let arguments = (ins AnyAttr:$value);
  let assemblyFormat = "`(` $value `)` attr-dict `:` type($res)";
  let rules = [
    Let<"ty", "$res.ty()">,
    When<"let Some(bytes) = $value.as_bytes()", [
      Rule<"holds_bytes(ty, bytes)", "expected array type of ${bytes.len()} i8 elements for the string constant">], [
    When<"let Some(members) = ty.cast::<StructType>().map(StructType::members)", [LLVM_StructConstantRules], [
      Rule<"!ty.is::<TargetExtType>()", "does not support target extension type.">,
      Rule<"$value.is_integer() || $value.is_float() || $value.is_elements() || $value.as_array().is_some()",
           "only supports integer, float, string or elements attributes">,
      Rule<"ty.is_integer() || !$value.is_integer()", "expected integer type">,
      When<"let Some(format) = $value.ty()?.float_kind()", [LLVM_FloatFits<"ty">]>,
      When<"$value.is_elements()", [LLVM_ElementsConstantRules]>,
      When<"$value.as_array().is_some()", [LLVM_ArrayConstantRules]>]>]>,
  ];
}

def LLVM_GlobalOp : LLVM_Op<"mlir.global", "Defines or declares a variable of the module",
                            [IsolatedFromAbove, SingleBlockImplicitTerminator<"llvm.return">, Symbol]> {
  let arguments = !con(
    (ins TypeAttr:$global_type, UnitAttr:$constant, StrAttr:$sym_name, LinkageAttr:$linkage, UnitAttr:$thread_local_,
         UnitAttr:$externally_initialized, OptionalAttr<AnyAttr>:$value,
         DefaultValuedAttr<ConfinedAttr<I32Attr, [IntNonNegative]>, "0">:$addr_space,
         OptionalAttr<ArrayAttr>:$target_specific_attrs,
         LLVM_OptionalArrayOf<LLVM_DIGlobalVariableExpressionAttr>:$dbg_exprs),
    LLVM_symbolAttributes);
  let regions = (region AnyRegion:$initializer);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Let<"ty", "$global_type">,
    Rule<"can_be_global(ty)", "expects type to be a valid element type for an LLVM global">,
    LLVM_IsAtModuleLevel,
    When<"let Some(bytes) = $value?.as_bytes()", [
      Rule<"holds_bytes(ty, bytes)", "requires an i8 array type of the length equal to that of the string attribute">]>,
    When<"let Some(extension) = ty.cast::<TargetExtType>()", [
      Rule<"extension.is_spirv()", "this target extension type cannot be used in a global">,
      Rule<"!$_has(value)", "global with target extension type can only be initialized with zero-initializer">]>,
    Rule<"$linkage != Linkage::Common || $value.is_none_or(is_zero)", "expected zero value for 'common' linkage">,
    Rule<"$linkage != Linkage::Appending || ty.is::<ArrayType>()", "expected array type for 'appending' linkage">,
    PlainRule<"$alignment.is_none_or(u64::is_power_of_two)", "alignment attribute is not a power of 2">,
  ];
  let symbolRules = [LLVM_ComdatIsSelector];
  let regionRules = [
    Let<"block", "$initializer.entry()?">,
    Rule<"let Some(value) = block.last()?.operands().first()", "initializer region cannot return void">,
    Rule<"value.ty() == $global_type",
         "initializer region type '${value.ty()}' does not match global type '$global_type'">,
    ForEach<"op", "block.ops()", [
      PlainRule<[{op.has_no_effects()}], "ops with side effects not allowed in global initializers", true,
                "op">]>,
    Rule<"!$_has(value) || $initializer.is_empty()", "cannot have both initializer value and region">,
  ];
}

def LLVM_AddressOfOp : LLVM_ValueOp<"addressof", "The address of a global, an alias or a function"> {
  let arguments = (ins FlatSymbolRefAttr:$global_name);
  let results = (outs LLVM_AnyPointer:$res);
  let assemblyFormat = "$global_name attr-dict `:` qualified(type($res))";
  let symbolRules = [
    Rule<"let Some(symbol) = module_symbol($_op, $global_name) && (symbol.is::<GlobalOp>() || symbol.is::<FuncOp>()"
         " || symbol.is::<AliasOp>() || symbol.is::<IFuncOp>())",
         "must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or "
         # "'llvm.mlir.ifunc'">,
    When<"let Some(space) = address_space(symbol)", [
      Rule<"space == $res.ty().cast::<PointerType>()?.address_space()",
           "pointer address space must match address space of the referenced global or alias">]>,
  ];
}

#endif
