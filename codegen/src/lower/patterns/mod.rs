//! Patterns, from dags to lists of steps, and folds.

mod results;
mod source;

use std::collections::BTreeSet;

use opdef_tablegen::{Dag, Diagnostic, Record, Span, Value};
use rustc_hash::FxHashMap;

use super::Lowering;
use super::fields::Fields;
use crate::model::{Arity, Binding, Content, Field, Fold, Op, Pattern, PatternStep, Register};
use crate::names;

/// Each `either` doubles the tables of its pattern.
const MOST_EITHERS: u32 = 6;

/// What is known of a pattern for telling whether it hides another.
pub struct Certain {
    /// The index of its table.
    index: usize,
    /// What it tests, in words that do not depend on its names or on the order of its steps.
    tests: BTreeSet<String>,
    /// Whether it applies whenever those hold.
    cannot_decline: bool,
}

/// One table of a pattern, as it is being made.
struct Compiler<'l, 'r, 'e> {
    lowering: &'l mut Lowering<'r, 'e>,
    record: Record<'r>,
    pattern: Pattern,
    registers: Vec<Slot>,
    names: FxHashMap<&'r str, Register>,
    tests: BTreeSet<String>,
    /// Whether the steps have come to the results.
    is_rewriting: bool,
    /// A bit for each `either`, set if its operands are swapped, and how many have been met.
    swaps: u32,
    eithers: u32,
    /// Where the dag at hand is written.
    place: Span,
    depth: usize,
}

#[derive(Clone)]
struct Slot {
    content: Content,
    /// How it is reached from the root.
    path: String,
    /// The named op that it holds, if it holds one.
    op: Option<usize>,
}

/// An error has been reported.
struct Failed;

type Compiled<T> = Result<T, Failed>;

/// An argument of a dag, and its name. `$_` is no name.
type Entry<'r> = (Option<&'r str>, Value<'r>);

fn entries(dag: Dag<'_>) -> Vec<Entry<'_>> {
    dag.args().map(|(name, value)| (name.filter(|&name| name != "_"), value)).collect()
}

/// Whether a value is a dag whose operator is the directive of this name.
fn directive<'r>(value: Value<'r>, name: &str) -> Option<Dag<'r>> {
    value.as_dag().filter(|dag| dag.operator().as_record().is_some_and(|operator| operator.name() == name))
}

fn content_of(op: &Op, field: Field) -> Content {
    match (field, op.arity(field)) {
        (Field::Attribute(index), _) => {
            let attribute = &op.attributes[index];
            Content::Attribute { storage: attribute.storage.clone(), may_be_absent: attribute.may_be_absent() }
        }
        (_, Arity::Single) => Content::Value,
        (_, Arity::Optional) => Content::OptionalValue,
        _ => Content::Values,
    }
}

/// How an op's results appear under one name.
fn content_of_results(op: &Op) -> Content {
    if op.results.groups.len() == 1 { content_of(op, Field::Result(0)) } else { Content::Values }
}

fn set_name(set: Record<'_>) -> String {
    names::type_name(names::unprefixed(set.name()))
}

impl<'r> Lowering<'r, '_> {
    pub(super) fn pattern_or_set(&mut self, record: Record<'r>) {
        if record.is_a("PatternSet") {
            if let Some(first) = self.model.pattern_sets.insert(set_name(record), self.within.clone()) {
                self.error(record.span(), format!("`{}` has the same name in Rust", first.record));
            }
            return;
        }
        let set = record.record("set").map(set_name).unwrap_or_default();
        if !set.is_empty() && !self.model.pattern_sets.contains_key(&set) {
            let error =
                Diagnostic::error(record.place("set"), "this set is another dialect's, and its code is complete");
            return self.report(error.with_help("define a set of your own, and use the two together"));
        }
        let mut swaps = 0;
        loop {
            let pattern = Pattern {
                about: self.within.clone(),
                name: if record.is_anonymous() { "" } else { record.name() }.to_owned(),
                set: set.clone(),
                is_approximate: record.flag("isApproximate"),
                ..Pattern::default()
            };
            let mut compiler = Compiler {
                record,
                pattern,
                registers: Vec::new(),
                names: FxHashMap::default(),
                tests: BTreeSet::new(),
                is_rewriting: false,
                swaps,
                eithers: 0,
                place: record.span(),
                depth: 0,
                lowering: self,
            };
            let Ok(cannot_decline) = compiler.compile() else { return };
            let Compiler { pattern, tests, eithers, .. } = compiler;
            self.certain_patterns.push(Certain { index: self.model.patterns.len(), tests, cannot_decline });
            self.model.patterns.push(pattern);
            swaps += 1;
            if swaps == 1 << eithers {
                return;
            }
        }
    }

    /// Refuses a pattern if, wherever it matches, one that is tried earlier applies.
    pub(super) fn refuse_unreachable_patterns(&mut self) {
        let patterns = &self.model.patterns;
        let mut rivals: FxHashMap<_, Vec<&Certain>> = FxHashMap::default();
        for certain in self.certain_patterns.iter().filter(|it| it.cannot_decline) {
            rivals.entry((&patterns[certain.index].set, patterns[certain.index].root)).or_default().push(certain);
        }
        let hider = |later: &Certain| {
            let own = &patterns[later.index];
            let rank = |it: &Certain| (std::cmp::Reverse(patterns[it.index].benefit), it.index);
            let hides = |it: &&&Certain| rank(it) < rank(later) && it.tests.is_subset(&later.tests);
            Some(&patterns[rivals.get(&(&own.set, own.root))?.iter().find(hides)?.index])
        };
        // One order of an `either` may well be hidden, even by another.
        let is_same = |a: &Certain, b: &Certain| {
            let about = |it: &Certain| {
                (patterns[it.index].about.span, &patterns[it.index].about.instantiations, &patterns[it.index].name)
            };
            about(a) == about(b) && patterns[a.index].root == patterns[b.index].root
        };
        for tables in self.certain_patterns.chunk_by(is_same) {
            if let Some(hiders) = tables.iter().map(hider).collect::<Option<Vec<_>>>() {
                let about = &patterns[tables[0].index].about;
                let error = Diagnostic::error(about.span, "this pattern is unreachable")
                    .with_note(hiders[0].about.span, "this one is tried first, and applies wherever that could")
                    .with_help("remove it, or give it a greater benefit with `(addBenefit 1)`");
                self.errors.push(error, about);
            }
        }
    }

    pub(super) fn folds(&mut self, op: &Op, record: Record<'r>) -> Vec<Fold> {
        let fold = |this: &mut Self, fold: Record<'r>| {
            let is_scalar = fold.is_a("ScalarFold");
            let values = op.operands.groups.iter().chain(&op.results.groups);
            if is_scalar
                && (values.clone().any(|it| it.arity != Arity::Single) || !(1..=2).contains(&op.results.groups.len()))
            {
                this.error(this.site, "a `ScalarFold` needs single operands, and one or two single results");
            }
            let scalar = is_scalar.then(|| (this.given_code(fold, "poisonCondition"), fold.flag("foldSpreadsPoison")));
            Some(Fold { results: this.code(fold.text("foldResults")), scalar })
        };
        record.records("folds").filter_map(|it| self.inside(it, |this| fold(this, it))).collect()
    }

    /// Works out which ops hold the dialect's constants.
    pub(super) fn constant_ops(&mut self) {
        let dialect = self.dialect;
        let named: Vec<_> =
            self.defining(dialect, |this| dialect.texts("constantOps").filter_map(|it| this.op_name(it)).collect());
        let own = self.model.ops.iter().filter(|op| op.traits.has("ConstantLike")).map(|op| op.name.clone());
        self.model.dialect.constant_ops = if named.is_empty() { own.collect() } else { named };
    }
}

impl<'r> Compiler<'_, 'r, '_> {
    /// Says whether the pattern applies whenever its tests hold.
    fn compile(&mut self) -> Compiled<bool> {
        let record = self.record;
        if let Some(root) = record.record("rootOp") {
            self.pattern.root = self.lowering.named_op(root);
            record.records("builds").for_each(|built| _ = self.lowering.named_op(built));
            self.pattern.benefit = record.number("fixedBenefit").unwrap_or(1).clamp(-1 << 20, 1 << 20) as i32;
            self.pattern.rewriting.push(PatternStep::Rust(self.lowering.code(record.text("rewriteCode"))));
            return Ok(false);
        }
        let Some(source) = record.value("sourcePattern").and_then(Value::as_dag) else {
            return self.fail("a pattern needs a source");
        };
        let added = record.value("benefitDelta").and_then(|added| directive(added, "addBenefit"));
        let Some(added) = added.and_then(|added| added.args().next()?.1.as_int()) else {
            return self.fail("a benefit is written as `(addBenefit 1)`");
        };
        self.pattern.benefit = added.clamp(-1 << 20, 1 << 20) as i32;
        self.source(source)?;
        for condition in record.items("constraints") {
            self.condition(condition)?;
        }
        self.is_rewriting = true;
        let results: Vec<_> = record.items("resultPatterns").collect();
        if matches!(results[..], [only] if results::is_same_dag(source, only)) && self.eithers == 0 {
            return self.fail("this pattern rewrites an op to itself, so it would apply for ever");
        }
        self.results(&results)?;
        for supplement in record.items("supplementalPatterns") {
            self.built_values((None, supplement), None)?;
        }
        let can_fail = |step: &PatternStep| matches!(step, PatternStep::Native(code, ..) if code.text.contains(['?', '+', '-', '*', '/', '<']));
        Ok(!self.pattern.rewriting.iter().any(can_fail))
    }

    fn fail<T>(&mut self, message: impl Into<String>) -> Compiled<T> {
        self.report(Diagnostic::error(self.place, message))
    }

    fn report<T>(&mut self, error: Diagnostic) -> Compiled<T> {
        self.lowering.report(error);
        Err(Failed)
    }

    /// Goes one dag deeper.
    fn nested<T>(&mut self, job: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        if self.depth == super::DEEPEST_NESTING || self.registers.len() > super::LARGEST_NEST {
            return self.fail("this pattern is too large, or nests too deeply");
        }
        self.depth += 1;
        let result = job(self);
        self.depth -= 1;
        result
    }

    fn op(&self, index: usize) -> &Op {
        &self.lowering.model.named_ops[index].op
    }

    fn step(&mut self, step: PatternStep) {
        if self.is_rewriting { &mut self.pattern.rewriting } else { &mut self.pattern.matching }.push(step);
    }

    /// Adds a register for what the last step gives.
    fn register(&mut self, content: Content, path: String, op: Option<usize>) -> Register {
        self.registers.push(Slot { content, path, op });
        self.registers.len() - 1
    }

    fn load(&mut self, holder: Register, op: usize, field: Field) -> Register {
        self.step(PatternStep::Load(holder, field));
        self.register(content_of(self.op(op), field), format!("{}.{field:?}", self.registers[holder].path), None)
    }

    /// The register that a name is bound to. `$name__1` is a result of the op `$name`.
    fn lookup(&mut self, name: &str) -> Compiled<Register> {
        if let Some(&register) = self.names.get(name) {
            return Ok(register);
        }
        let numbered =
            name.rsplit_once("__").and_then(|(stem, number)| Some((*self.names.get(stem)?, number.parse().ok()?)));
        match numbered.map(|(holder, index)| (holder, self.registers[holder].op, index)) {
            Some((holder, Some(op), index)) if index < self.op(op).results.groups.len() => {
                Ok(self.load(holder, op, Field::Result(index)))
            }
            Some((holder, None, index)) if matches!(self.registers[holder].content, Content::Values) => {
                self.step(PatternStep::Element(holder, index));
                Ok(self.register(Content::Value, String::new(), None))
            }
            _ => {
                let error = Diagnostic::error(self.place_of(name), format!("`${name}` is not bound in this pattern"));
                let known: Vec<_> = self.names.keys().copied().collect();
                self.report(error.with_suggestion(name, known))
            }
        }
    }

    /// Where `$name` is last written in the pattern, if it is written there.
    fn place_of(&self, name: &str) -> Span {
        let parts = self.record.parts().take(1).chain(self.record.instance_spans().iter().copied());
        let found =
            parts.map(|part| (part, self.lowering.errors.variable(name, part))).find(|(part, found)| part != found);
        found.map_or(self.place, |(_, found)| found)
    }

    fn argument(&self, variable: String, register: Register) -> Binding {
        Binding { variable, register, content: self.registers[register].content.clone() }
    }

    /// The record that a dag starts with.
    fn operator(&mut self, dag: Dag<'r>) -> Compiled<Record<'r>> {
        dag.operator().as_record().map_or_else(|| self.fail("a dag in a pattern starts with a def"), Ok)
    }
}
