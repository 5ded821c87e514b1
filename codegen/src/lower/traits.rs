//! An op's traits.

use indexmap::IndexSet;
use opdef_tablegen::{Diagnostic, Record};

use super::Lowering;
use super::fields::Fields;
use crate::model::{Arity, Check, Field, Op, OpPredicate, Relation, Traits, Transform};
use crate::names;

/// The native traits that the runtime checks by name alone.
const CHECKED: [&str; 21] = [
    "AttrSizedOperandSegments",
    "AttrSizedResultSegments",
    "Elementwise",
    "IsIsolatedFromAbove",
    "IsTerminator",
    "NoRegionArguments",
    "OperandsAreFloatLike",
    "OperandsAreSignlessIntegerLike",
    "ResultsAreBoolLike",
    "ResultsAreFloatLike",
    "ResultsAreSignlessIntegerLike",
    "ResultsBroadcastableShape",
    "SameOperandsAndResultElementType",
    "SameOperandsAndResultRank",
    "SameOperandsAndResultShape",
    "SameOperandsAndResultType",
    "SameOperandsElementType",
    "SameOperandsShape",
    "SameTypeOperands",
    "SingleBlock",
    "SymbolTable",
];

/// The native traits that the runtime keeps as flags.
const FLAGS: [(&str, &str); 10] = [
    ("ConstantLike", "CONSTANT"),
    ("FunctionOpInterface", "FUNCTION"),
    ("HasOnlyGraphRegion", "GRAPH_REGIONS"),
    ("IsIsolatedFromAbove", "ISOLATED_FROM_ABOVE"),
    ("IsTerminator", "TERMINATOR"),
    ("NoTerminator", "NO_TERMINATOR"),
    ("SingleBlock", "SINGLE_BLOCK"),
    ("SymbolOpInterface", "SYMBOL"),
    ("SymbolTable", "SYMBOL_TABLE"),
    ("UndefinedValue", "UNDEFINED"),
];

/// A definition's traits, with the members of each list and the bases of each interface after it. One that is repeated counts once.
pub fn flattened(record: Record<'_>) -> IndexSet<Record<'_>> {
    let (mut all, mut pending) = (IndexSet::new(), vec![record]);
    while let Some(next) = pending.pop() {
        if next == record || all.insert(next) {
            let members = next.records("traits").chain(next.records("baseInterfaces"));
            pending.extend(members.collect::<Vec<_>>().into_iter().rev());
        }
    }
    all
}

/// The name of a native trait, and the arguments in its angle brackets.
pub fn native_name(record: Record<'_>) -> Option<(&str, &str)> {
    let name = record.given_text("trait")?.trim_end_matches("::Trait").trim_end_matches("::Impl");
    Some(name.strip_suffix('>').and_then(|name| name.split_once('<')).unwrap_or((name, "")))
}

pub fn is_checked_by_name(name: &str) -> Option<&'static str> {
    CHECKED.into_iter().find(|&checked| checked == name)
}

/// The names that `has_trait` answers to: those of the defs, and of the native traits behind them.
pub fn names(record: Record<'_>) -> Vec<String> {
    let names = flattened(record).into_iter().flat_map(|record| {
        [Some(record.name()).filter(|_| !record.is_anonymous()), native_name(record).map(|(name, _)| name)]
    });
    names.flatten().collect::<IndexSet<_>>().into_iter().map(str::to_owned).collect()
}

impl<'r> Lowering<'r, '_> {
    pub(super) fn traits(&mut self, op: &Op, record: Record<'r>) -> Traits {
        let mut traits = Traits { names: names(record), ..Traits::default() };
        traits.flags = FLAGS.iter().filter(|flag| traits.has(flag.0)).map(|flag| flag.1).collect();
        for member in flattened(record) {
            self.inside(member, |this| this.add_trait(&mut traits, op, record, member));
        }
        let operands = (0..op.operands.groups.len()).map(Field::Operand);
        if traits.has("SameTypeOperands") {
            traits.relations.push(Relation::Same { fields: operands.clone().collect(), is_exact: true });
        }
        if traits.has("SameOperandsAndResultType") {
            let fields = operands.chain((0..op.results.groups.len()).map(Field::Result)).collect();
            traits.relations.push(Relation::Same { fields, is_exact: false });
        }
        traits
    }

    fn add_trait(&mut self, traits: &mut Traits, op: &Op, owner: Record<'r>, record: Record<'r>) {
        if record.is_a("PredOpTrait") {
            let errors = self.errors.list.len();
            traits.relations.extend(self.relation(op, record));
            if self.errors.list.len() == errors {
                let predicate = if self.is_imported {
                    self.cpp_op_predicate(op, owner, record)
                } else {
                    self.predicate_of(record, None)
                };
                traits.predicates.push(OpPredicate { about: self.about(record), predicate });
            }
        } else if record.is_a("Requirement") {
            let value = self.code(record.text("requirementValue"));
            traits.requirements.push((record.text("requirementText").to_owned(), value));
        } else if let Some(check) =
            if self.is_imported { self.imported_check(op, owner, record) } else { self.check(op, record) }
        {
            let list =
                if record.is_a("StructuralOpTrait") { &mut traits.structural_checks } else { &mut traits.checks };
            list.push(check);
        }
    }

    fn relation(&mut self, op: &Op, record: Record<'r>) -> Option<Relation> {
        if record.is_a("AllTypesMatch") {
            let fields = record.texts("values").filter_map(|name| self.typed_field(op, name)).collect();
            return Some(Relation::Same { fields, is_exact: true });
        }
        if self.is_imported && record.is_a("ShapedTypeMatchesElementCountAndTypes") {
            let [from, to] = ["shaped", "elements"].map(|side| self.typed_field(op, record.text(side)));
            let transform = Transform { code: self.code("repeat_element($_self)?"), is_ranged: true };
            return Some(Relation::Derived { from: from?, to: to?, transform });
        }
        let text = record.given_text("transformer").filter(|_| record.is_a("TypesMatchWith"))?;
        let (code, is_ranged) = match self.is_imported {
            true => self.cpp_transform(text)?,
            false => (self.code(text), record.is_a("RangedTypesMatchWith")),
        };
        let transform = Transform { code, is_ranged };
        let [from, to] = ["lhs", "rhs"].map(|side| self.typed_field(op, record.text(side)));
        Some(Relation::Derived { from: from?, to: to?, transform })
    }

    fn typed_field(&mut self, op: &Op, name: &str) -> Option<Field> {
        let has_type = |field: &Field| !matches!(field, Field::Region(_) | Field::Successor(_));
        let field = op.field(name).filter(has_type);
        if field.is_none() {
            let message = format!("this op has no operand, result or attribute called `{name}`");
            let names = op.fields().filter(has_type).map(|field| op.name_of(field));
            self.report(Diagnostic::error(self.literal(name), message).with_suggestion(name, names));
        }
        field
    }

    fn check(&mut self, op: &Op, record: Record<'r>) -> Option<Check> {
        if record.is_a("RuleTrait") {
            return Some(Check::Rules(self.steps(record, "rules")));
        }
        let (name, arguments) = native_name(record)?;
        let mut op_names = || arguments.split(',').filter_map(|name| self.op_name(name.trim())).collect::<Vec<_>>();
        Some(match name {
            "HasParent" => Check::HasParent(op_names()),
            "SingleBlockImplicitTerminator" => Check::ImplicitTerminator(op_names().pop()?),
            "SymbolOpInterface" => Check::Symbol {
                is_optional: record.name() == "OptionalSymbol",
                is_declaration: self.given_code(record, "isDeclaration"),
            },
            "FunctionOpInterface" if op.regions.len() != 1 => {
                self.error(op.about.span, "a function has exactly one region");
                return None;
            }
            "FunctionOpInterface" => Check::Function {
                arguments: self.given_code(record, "argumentTypes")?,
                results: self.given_code(record, "resultTypes")?,
            },
            "BranchOpInterface" if record.is_a("Branches") => self.branch(op, record),
            _ => Check::Native(is_checked_by_name(name)?),
        })
    }

    fn branch(&mut self, op: &Op, record: Record<'r>) -> Check {
        let names: Vec<_> = record.texts("successorOperands").collect();
        if names.len() != op.successors.len() {
            self.error(
                self.site,
                format!("`Branches` needs one entry for each of the {} successors", op.successors.len()),
            );
        }
        let operand = |name: &str| match op.field(name) {
            Some(field @ Field::Operand(index)) if op.arity(field) != Arity::Optional => Some(index),
            _ if name.is_empty() => None,
            _ => {
                let operands = op.operands.groups.iter().map(|operand| operand.name.as_str());
                let message = format!("'{}' has no single or variadic operand called `{name}`", op.name);
                self.report(Diagnostic::error(self.literal(name), message).with_suggestion(name, operands));
                None
            }
        };
        Check::Branch(names.into_iter().map(operand).collect())
    }

    /// The whole name of an op that a trait names by that, or by its `def`.
    fn op_name(&mut self, name: &str) -> Option<String> {
        if name.contains('.') {
            return Some(name.to_owned());
        }
        let (ops, wanted) = (self.records.instances_of("Op"), names::unqualified(name));
        let called = ops.clone().filter(|op| names::unprefixed(op.name()) == wanted || op.name() == wanted);
        let Some(op) = called.max_by_key(|op| op.record("opDialect") == Some(self.dialect)) else {
            let help = r#"name an op by its `def`, or in full as "dialect.mnemonic""#;
            let error = Diagnostic::error(self.literal(name), format!("no op is called `{name}`")).with_help(help);
            self.report(error.with_suggestion(wanted, ops.map(|op| names::unprefixed(op.name()))));
            return None;
        };
        Some(format!("{}.{}", op.record("opDialect")?.text("name"), op.text("opName")))
    }
}
