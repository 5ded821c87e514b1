//! An op's traits.

use indexmap::IndexSet;
use opdef_tablegen::{Diagnostic, Record};

use super::Lowering;
use super::fields::Fields;
use crate::model::{
    Arity, Check, Code, Field, Implementation, MethodSource, Op, OpPredicate, Part, Predicate, Relation, Traits,
    Transform,
};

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
const FLAGS: [(&str, &str); 18] = [
    ("PoisonValue", "POISON"),
    ("AlwaysSpeculatableImplTrait", "ALWAYS_SPECULATABLE"),
    ("HasRecursiveMemoryEffects", "RECURSIVE_EFFECTS"),
    ("IsCommutative", "COMMUTATIVE"),
    ("IsIdempotent", "IDEMPOTENT"),
    ("IsInvolution", "INVOLUTION"),
    ("RecursivelySpeculatableImplTrait", "RECURSIVELY_SPECULATABLE"),
    ("ReturnLike", "RETURN_LIKE"),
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

/// The classes of trait that only one kind of definition can have, each with the class of those and the words for them.
const RESTRICTED: [(&str, &str, &str); 7] = [
    ("OpInterface", "Op", "ops"),
    ("TypeInterface", "TypeDef", "types"),
    ("AttrInterface", "AttrDef", "attributes"),
    ("NativeOpTrait", "Op", "ops"),
    ("Requirement", "Op", "ops"),
    ("NativeTypeTrait", "TypeDef", "types"),
    ("NativeAttrTrait", "AttrDef", "attributes"),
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
    flattened(record).into_iter().flat_map(own_names).collect::<IndexSet<_>>().into_iter().map(str::to_owned).collect()
}

/// The same for one trait.
pub fn own_names(record: Record<'_>) -> impl Iterator<Item = &str> {
    let of_def = Some(record.name()).filter(|_| !record.is_anonymous());
    of_def.into_iter().chain(native_name(record).map(|(name, _)| name))
}

impl<'r> Lowering<'r, '_> {
    pub(super) fn traits(&mut self, op: &Op, record: Record<'r>) -> Traits {
        let mut traits = Traits { names: names(record), ..Traits::default() };
        traits.flags = FLAGS.iter().filter(|flag| traits.has(flag.0)).map(|flag| flag.1).collect();
        traits.flags.extend((traits.has("InferTypeOpInterface") && !self.is_imported).then_some("INFERS_RESULTS"));
        self.refuse_misplaced_traits(record);
        traits.implementations = self.implementations(record);
        let mut members = flattened(record);
        // A function implies a plain symbol, which gives way to a more exact one.
        let is_symbol = |it: &&Record<'_>| native_name(**it).is_some_and(|(name, _)| name == "SymbolOpInterface");
        if !self.is_imported && members.iter().filter(is_symbol).count() > 1 {
            members.retain(|member| member.name() != "Symbol");
        }
        for member in members {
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

    /// Refuses a trait of ops on a type, and the like.
    pub(super) fn refuse_misplaced_traits(&mut self, owner: Record<'r>) {
        if self.is_imported {
            return;
        }
        for member in flattened(owner) {
            let restrictions = RESTRICTED.iter().filter(|(class, ..)| member.is_a(class));
            let is_allowed = restrictions.clone().any(|(_, owners, _)| owner.is_a(owners));
            if let Some((_, _, owners)) = restrictions.clone().next().filter(|_| !is_allowed) {
                let message = format!("`{}` is a trait of {owners} only", member.display_name());
                let help = r#"remove it or, to give `has_trait` a name, use `NativeTrait<"Name">`"#;
                self.report(Diagnostic::error(owner.span(), message).with_help(help));
                return;
            }
        }
    }

    /// One record may be a trait of several kinds at once.
    fn add_trait(&mut self, traits: &mut Traits, op: &Op, owner: Record<'r>, record: Record<'r>) {
        if record.is_a("PredTrait") || record.is_a("PredOpTrait") {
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
        }
        if record.is_a("Requirement") {
            let value = self.code(record.text("requirementValue"));
            traits.requirements.push((record.text("requirementText").to_owned(), value));
        }
        if record.name() == "FirstAttrDerivedResultType" && !self.is_imported {
            traits.predicates.extend(self.first_result_predicate(op, record));
        }
        if record.is_a("Branches") {
            let operands = MethodSource::Snippet(self.branch(op, record));
            let is_branch = |it: &&mut Implementation| self.model[it.interface].name == "BranchOpInterface";
            if let Some(branch) = traits.implementations.iter_mut().find(is_branch) {
                branch.methods[0] = operands;
            }
        }
        if record.is_a("OpInterface") && !self.is_imported {
            match self.interface_checks(record, "$_op") {
                Some(step) if record.flag("verifyWithSymbols") => traits.symbol_rules.push(step),
                Some(step) if record.flag("verifyWithRegions") => traits.region_rules.push(step),
                step => traits.checks.extend(step.map(|step| Check::Rules(vec![step]))),
            }
        }
        let checks = if record.is_a("StructuralOpTrait") { &mut traits.structural_checks } else { &mut traits.checks };
        checks.extend(if self.is_imported { self.imported_check(op, owner, record) } else { self.check(op, record) });
        if record.is_a("RuleTrait") && !self.is_imported {
            checks.push(Check::Rules(self.steps(record, "rules")));
        }
    }

    /// What `FirstAttrDerivedResultType` requires.
    fn first_result_predicate(&mut self, op: &Op, record: Record<'r>) -> Option<OpPredicate> {
        let Some(attribute) = op.attributes.first().filter(|_| !op.results.groups.is_empty()) else {
            self.error(op.about.span, "`FirstAttrDerivedResultType` needs an attribute and a result");
            return None;
        };
        let name = &attribute.name;
        let condition = self.code(&format!("!$_has({name}) || $_types({name}).eq($_op.results().types().take(1))"));
        let mut about = self.about(record);
        about.summary = format!("the first result has the type of '{name}'");
        Some(OpPredicate { about, predicate: Predicate::Test { condition, help: None } })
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
        let (from, to) = (from?, to?);
        if is_ranged && !self.is_imported && op.arity(from).is_list() {
            let name = op.name_of(from);
            self.error(self.literal(name), format!("`{name}` is variadic, so it has no one type to list types from"));
        }
        Some(Relation::Derived { from, to, transform })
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
            _ => Check::Native(is_checked_by_name(name)?),
        })
    }

    /// The method `successor_operands`, as `Branches` gives it.
    fn branch(&mut self, op: &Op, record: Record<'r>) -> Code {
        let names: Vec<_> = record.texts("successorOperands").collect();
        if names.len() != op.successors.len() {
            self.error(
                self.site,
                format!("`Branches` needs one entry for each of the {} successors", op.successors.len()),
            );
        }
        let operand = |(successor, name): (&Part, &str)| match op.field(name) {
            Some(field @ Field::Operand(_))
                if matches!(op.arity(field), Arity::Nested(_)) && !successor.is_variadic =>
            {
                self.error(
                    self.literal(name),
                    format!("`{name}` has several lists, so its successor must be variadic"),
                );
                None
            }
            Some(field @ Field::Operand(index)) if op.arity(field) != Arity::Optional => Some(index),
            _ if name.is_empty() => None,
            _ => {
                let operands = op.operands.groups.iter().map(|operand| operand.name.as_str());
                let message = format!("'{}' has no single or variadic operand called `{name}`", op.name);
                self.report(Diagnostic::error(self.literal(name), message).with_suggestion(name, operands));
                None
            }
        };
        let groups: Vec<_> = op.successors.iter().zip(names).map(operand).collect();
        // Only the last successor can be variadic.
        self.code(&format!(
            "<[Option<usize>]>::get(&{groups:?}, $index.min({})).copied().flatten().into()",
            groups.len().saturating_sub(1)
        ))
    }
}
