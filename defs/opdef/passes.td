//! Passes

/// An option of a pass: its field, its flag, its Rust type, a Rust expression for its default, and what it means. The
/// type implements `FromStr`. A `ListOption` is a `Vec`, written with commas.
class Option<string varName, string arg, string valueType, string default, string desc> {
  string cppName = varName;
  string argument = arg;
  string type = valueType;
  string defaultValue = default;
  string description = desc;
}
class ListOption<string varName, string arg, string valueType, string desc> : Option<varName, arg, valueType, "", desc>;

/// A [pass](passes.md) with this flag, which runs on each op of a name, such as `"func.func"`, or else on the whole input.
/// The struct of its options is named as its `def`, without the prefix up to the first `_`, and ends in `Pass`.
class Pass<string passArg, string operation = ""> {
  string argument = passArg;
  string anchor = operation;
  string summary = "";
  string description = "";
  /// Its options.
  list<Option> options = [];
  /// A Rust expression that runs it, with `$_ir`, the id `$_op` and each option as `$name`. Without one, implement `Pass`.
  code run = "";
  /// Accepted for ODS's sake, with no effect.
  list<string> dependentDialects = [];
}
