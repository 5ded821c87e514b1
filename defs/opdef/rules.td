//! Rules

// This file needs no other, so an overlay can include it beside MLIR's own base library.
#ifndef OPDEF_RULES
#define OPDEF_RULES

/// An item of a list of rules.
class RuleStep;

/// A note on a rule's diagnostic, at the op that `at` gives, or else at the same place.
class Note<string text, code op = ""> {
  string message = text;
  code at = op;
}

/// An error, `'dialect.name' op message`, unless the condition holds. With `stops`, later rules are then skipped,
/// and what a `let` in the condition binds is theirs to use. `at` gives another op to blame. `help`, which is
/// written like a message, replaces the condition in the `help:` line.
class Rule<code condition, string message, bit stops = true, code at = "", list<Note> notes = [], string help = "">
    : RuleStep {
  code ruleCondition = condition;
  string ruleMessage = message;
  bit ruleStops = stops;
  code ruleAt = at;
  list<Note> ruleNotes = notes;
  string ruleHelp = help;
  bit namesOp = true;
  bit isWarning = false;
}

/// A rule whose message stands alone, without `'dialect.name' op`.
class PlainRule<code condition, string message, bit stops = true, code at = "", list<Note> notes = [], string help = "">
    : Rule<condition, message, stops, at, notes, help> {
  let namesOp = false;
}

/// A rule that gives a warning, after which later rules still run.
class Warning<code condition, string message, bit prefixed = true> : Rule<condition, message, false> {
  let isWarning = true;
  let namesOp = prefixed;
}

/// Runs `rules` if the guard holds, with what its `let`s bind, and `otherwise` if not.
class When<code guard, list<RuleStep> rules, list<RuleStep> otherwise = []> : RuleStep {
  code ruleGuard = guard;
  list<RuleStep> thenRules = rules;
  list<RuleStep> elseRules = otherwise;
}

/// Several rules as one step; the base for a family of rules.
class Rules<list<RuleStep> rules> : When<"true", rules>;

/// Runs `rules` for each item of a Rust iterator.
class ForEach<code pattern, code items, list<RuleStep> rules> : RuleStep {
  code bindingPattern = pattern;
  code bindingValue = items;
  list<RuleStep> thenRules = rules;
}

/// Names a value for the rules that follow it in the same list. If it does not match, or a `?` in it fails, the rules
/// that use its names are skipped. A pattern with no name guards the rest of the list.
class Let<code pattern, code value> : RuleStep {
  code bindingPattern = pattern;
  code bindingValue = value;
}

/// At least one of these optional operands or attributes is present.
class AtLeastOneOf<list<string> names, string message>
    : Rule<!interleave(!foreach(name, names, "$_has(" # name # ")"), " || "), message>;

/// At most one of these optional operands or attributes is present.
class AtMostOneOf<list<string> names, string message>
    : Rule<!interleave(!foreach(name, names, "u32::from($_has(" # name # "))"), " + ") # " <= 1", message>;

/// A step of a compiler's pipeline, as `--stage` names it. A dialect lists its stages in order.
/// In code, `$TheStage` says whether the IR has reached it.
class Stage<string flag> {
  string stageName = flag;
}

/// Rules that apply from a stage on.
class Since<Stage stage, list<RuleStep> rules> : When<"$" # !cast<string>(stage), rules>;

/// In a dialect's `attributeRules`: rules for the discardable attributes of these whole names.
class OnAttribute<list<string> names, list<RuleStep> rules>
    : When<"matches!($_name, \"" # !interleave(names, "\" | \"") # "\")", rules>;

/// A Rust constant that code reads as `$TheDef`.
class RustConstant<code type, code value> {
  code constantType = type;
  code constantValue = value;
}

/// A constant slice of tuples, such as the legal combinations of some attributes. Each cell is a Rust expression.
class Table<list<code> columnTypes, list<list<code>> rows>
    : RustConstant<"&[(" # !interleave(columnTypes, ", ") # ")]",
                   "&[" # !interleave(!foreach(row, rows, "(" # !interleave(row, ", ") # ")"), ", ") # "]">;

#endif
