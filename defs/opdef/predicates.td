//! Predicates and constraints

/// A condition on `$_self`.
class Pred;

/// A condition and the words for it.
class Constraint<Pred pred, string desc = ""> {
  Pred predicate = pred;
  string summary = desc;
}

/// A constraint whose `$_self` is a `Type`.
class TypeConstraint<Pred predicate, string summary = ""> : Constraint<predicate, summary>;

/// A constraint whose `$_self` is an `Attribute`.
class AttrConstraint<Pred predicate, string summary = ""> : Constraint<predicate, summary>;

/// A Rust condition. `help` says why a value fails it, and can hold `${...}` like a rule's message.
class RustPred<code condition, string help = ""> : Pred {
  code rustExpr = condition;
  string rustHelp = help;
}

/// A C++ condition on `$_self`, in the subset that importing translates. It needs `include "import/bindings.td"`.
class CPred<code condition> : Pred {
  code predExpr = condition;
}

/// `subject` satisfies a constraint. Unlike `constraint.predicate`, this keeps the constraint's name for `help:`.
class Is<Constraint what, code subject = "$_self"> : Pred {
  Constraint constraint = what;
  code rustExpr = subject;
}

/// Every type or attribute in `parts`, an `Option` or a list, satisfies a constraint. `noun` names one in `help:`.
class Each<string noun, code parts, Constraint what> : Pred {
  string partName = noun;
  code rustExpr = parts;
  Constraint constraint = what;
}

class CombinedPred<list<Pred> operands> : Pred {
  list<Pred> children = operands;
}

/// All of these hold.
class And<list<Pred> children> : CombinedPred<children>;

/// One of these holds.
class Or<list<Pred> children> : CombinedPred<children>;

/// This does not hold.
class Neg<Pred child> : CombinedPred<[child]>;

/// A predicate with some text replaced in each of its conditions.
class SubstLeaves<string from, string to, Pred child> : CombinedPred<[child]> {
  string pattern = from;
  string replacement = to;
}

/// A predicate, as one expression, between two pieces of text.
class Concat<string before, Pred child, string after> : CombinedPred<[child]> {
  string prefix = before;
  string suffix = after;
}

/// Always holds.
def TruePred : And<[]>;

// `[1, 2]`, in Rust.
class RustArray<list<int> values> {
  code text = "[" # !interleave(values, ", ") # "]";
}

// `2, 3 or 4`
class Alternatives<list<int> values> {
  string text = !interleave(!foreach(i, !range(values),
    !cond(!eq(i, 0): "", !eq(!add(i, 1), !size(values)): " or ", true: ", ") # !cast<string>(values[i])), "");
}

// The given summary, or else the parts' summaries joined by a word.
class Joined<string summary, list<Constraint> parts, string word> {
  string text = !if(!empty(summary), !interleave(!foreach(part, parts, part.summary), word), summary);
}
