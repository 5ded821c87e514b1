// The classes that say what a C++ name means. docs/importing.md describes them.
//
// A class is named as in C++, with or without `::mlir::`. `int`, `bool`, `float` and `string` are an `i64`, a `bool`,
// an `f64` and a `&str`, and `[Class]` is a slice. In `rust`, `$0`, `$1`... are the receiver and the arguments,
// `$<Class>` is the `ParametricDef` of a dialect's type or attribute, and a failed `?` makes the predicate false.

#ifndef OPDEF_IMPORT_CLASSES
#define OPDEF_IMPORT_CLASSES

include "opdef/op_names.td"

// The types or attributes for which a condition on `$0` holds.
class BindClass<list<string> spellings, list<string> parents, code condition> {
  list<string> names = spellings;
  list<string> bases = parents;
  code rust = condition;
}

class BindCall<list<string> spellings, list<string> takes, string gives, code body> {
  list<string> names = spellings;
  list<string> parameters = takes;
  string result = gives;
  code rust = body;
}

// A function, a constructor or a constant. `*::name` is that name in any namespace. An `MLIRContext` argument does
// not count.
class BindFunction<list<string> names, list<string> parameters, string result, code rust>
    : BindCall<names, parameters, result, rust>;

// A method of a class and of those that derive from it. `$T` is the name in its angle brackets, as a string.
class BindMethod<string owner, list<string> names, list<string> parameters, string result, code rust>
    : BindCall<names, parameters, result, rust> {
  string receiver = owner;
}

// A type or an attribute whose syntax is C++, so that IR keeps its `<...>` as text. `starts` names the getters of
// what that text starts with: a type, or dimensions and a type.
class BindVerbatim<string class_, string dialect, string keyword, list<string> starts, list<string> parents> {
  string cppType = class_;
  string dialectName = dialect;
  string mnemonic = keyword;
  list<string> leading = starts;
  list<string> bases = parents;
  bit isBare = false;
}
class BindVerbatimType<string class_, string dialect, string mnemonic, list<string> leading = [], list<string> bases = []>
    : BindVerbatim<class_, dialect, mnemonic, leading, bases>;
class BindVerbatimAttr<string class_, string dialect, string mnemonic> : BindVerbatim<class_, dialect, mnemonic, [], []>;

// A type with no parameters that has no `TypeDef`.
class BindPlainType<string class_, string dialect, string mnemonic> : BindVerbatimType<class_, dialect, mnemonic> {
  let isBare = true;
}

// Functions, by their names in IR, whose C++ syntax is the usual one: that of `func.func`.
class BindFunctionSyntax<list<string> ops> {
  list<string> names = ops;
}

// Native traits or interfaces, and all that they check: nothing, or a rule's condition on `$_op`. With `more`, they
// also have C++ checks, which are gaps.
class BindTrait<list<string> spellings, code condition = "", string text = "", bit more = false> {
  list<string> names = spellings;
  code rust = condition;
  string message = text;
  bit hasMore = more;
}

#endif
