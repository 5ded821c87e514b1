// What a module's data layout may say. The rules see an `entry`, its type `ty`, and the `numbers` in its value.

#ifndef DLTI_LAYOUTS
#define DLTI_LAYOUTS

include "opdef/base.td"

class DLTI_HasTrait<string trait> {
  code test = "has_trait(ty.def(), \"" # trait # "\")";
}

defvar DLTI_holdsI64 = "entry.value().ty()?.element()? == Type::I64";

// The alignment that is required is at an index, and any that is preferred follows it.
class DLTI_PrefersNoLess<int abi, string message = "preferred alignment is expected to be at least as large as ABI alignment">
    : PlainRule<"numbers.get(" # !add(abi, 1) # ").is_none_or(|&preferred| preferred >= numbers[" # abi # "])", message>;

def DLTI_NumberLayout : Rules<[
  PlainRule<!strconcat("let Some(numbers) = entry.numbers() && ", DLTI_holdsI64),
            "expected a dense i64 elements attribute in the data layout entry ${entry}">,
  PlainRule<"matches!(numbers.len(), 1 | 2)", "expected 1 or 2 elements in the data layout entry ${entry}">,
  DLTI_PrefersNoLess<0, "preferred alignment is expected to be greater than or equal to the abi alignment in data "
                        # "layout entry ${entry}">,
]>;

def DLTI_PointerLayout : Rules<[
  PlainRule<"let Some(numbers) = entry.numbers() && matches!(numbers.len(), 3 | 4)",
            "expected layout attribute for '${ty}' to be a dense integer elements attribute with 3 or 4 elements">,
  PlainRule<DLTI_holdsI64, "expected i64 parameters for '${ty}'">,
  DLTI_PrefersNoLess<1>,
]>;

def DLTI_StructLayout : Rules<[
  PlainRule<"let Some(numbers) = entry.numbers() && matches!(numbers.len(), 1 | 2)",
            "expected layout attribute for '${ty}' to be a dense integer elements attribute of 1 or 2 elements">,
  PlainRule<DLTI_holdsI64, "expected i64 entries for '${ty}'">,
  // The struct with no name and no members stands for all.
  PlainRule<"ty.parameters().iter().flatten().all(|part| !part.is_string() && part.as_array().is_none_or(<[_]>::is_empty))",
            "unexpected layout attribute for struct '${ty}'">,
  DLTI_PrefersNoLess<0>,
]>;

def DLTI_TypeLayout : When<"ty.is_index()", [
  PlainRule<"entry.value().is_integer()", "expected integer attribute in the data layout entry for '${ty}'">], [
  When<"ty.is_integer() || ty.is_float()", [DLTI_NumberLayout], [
  When<DLTI_HasTrait<"PointerLayout">.test, [DLTI_PointerLayout], [
  When<DLTI_HasTrait<"StructLayout">.test, [DLTI_StructLayout], [
    PlainRule<"ty.def().is_some() || matches!(ty.kind(), TypeKind::Opaque { .. })",
              "unexpected data layout for a built-in type">,
    PlainRule<DLTI_HasTrait<"DataLayoutTypeInterface">.test,
              "data layout specified for a type that does not support it">]>]>]>]>;

def DLTI_Names : Table<["&str"], !foreach(name, [
  "endianness", "mangling_mode", "legal_int_widths", "stack_alignment", "function_pointer_alignment",
  "default_memory_space", "alloca_memory_space", "program_memory_space", "global_memory_space"], ["\"" # name # "\""])>;

def DLTI_LayoutIsValid : ForEach<"entry", "$_self.cast::<DataLayoutSpecAttr>()?.entries()", [
  When<"let Some(ty) = entry.key().as_type()", [DLTI_TypeLayout], [
    When<[{let Some(name) = entry.key().as_str()?.strip_prefix("dlti.")}], [
      PlainRule<"$DLTI_Names.contains(&name)", "unknown data layout entry name: dlti.${name}">,
      PlainRule<[{name != "endianness" || matches!(entry.value().as_str()?, "big" | "little")}],
                "'dlti.endianness' data layout entry is expected to be either 'big' or 'little'">]>,
    PlainRule<"layout_entry($_op, entry.key()).is_none_or(|outer| outer == entry)",
              "data layout does not combine with layouts of enclosing ops">]>,
]>;

#endif
