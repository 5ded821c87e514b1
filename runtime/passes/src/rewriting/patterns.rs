//! Sets of patterns, and applying the best of them to one op.

use std::cmp::Reverse;

use opdef_runtime::defs::OpDef;
use opdef_runtime::rewriting::{PatternDef, Registers, Rewrite, Rewriter, Step, TypeConversion};
use opdef_runtime::{Change, Diagnostic, Diagnostics, Ir, Op, OpId, OpView, Place, Registry, Severity};
use rustc_hash::FxHashMap;

use super::steps::{self, Failure};
use super::tree::{Matches, Tree};

type Function<'p> = dyn Fn(&mut Rewriter<'_>, OpId) -> Option<()> + 'p;

/// A closure as a pattern, or one that a `.td` file declares.
pub struct Pattern<'p> {
    name: Rewrite,
    root: Option<&'static OpDef>,
    benefit: i32,
    body: Body<'p>,
}

enum Body<'p> {
    Declared(&'static PatternDef),
    Closure(Box<Function<'p>>),
}

impl<'p> Pattern<'p> {
    /// A pattern for every op, with a benefit of 1. The closure gives `Some(())` if it has changed something.
    pub fn new(name: &'static str, rewrite: impl Fn(&mut Rewriter<'_>, OpId) -> Option<()> + 'p) -> Self {
        Self { name: Rewrite { name, source: "" }, root: None, benefit: 1, body: Body::Closure(Box::new(rewrite)) }
    }

    /// The same, only for the ops that have this view: `.on::<arith::AddIOp>()`.
    #[must_use]
    pub fn on<'a, V: OpView<'a>>(self) -> Self {
        Self { root: Some(V::def()), ..self }
    }

    /// The same, tried before those with a smaller benefit.
    #[must_use]
    pub fn benefit(self, benefit: i32) -> Self {
        Self { benefit, ..self }
    }

    /// The ops that it is declared to build.
    pub(super) fn built_ops(&self) -> impl Iterator<Item = &'static OpDef> {
        let steps = if let Body::Declared(def) = self.body { def.rewriting } else { &[] };
        steps.iter().filter_map(|step| if let Step::Build(plan) = step { Some(plan.def) } else { None })
    }

    pub(super) fn name(&self) -> Rewrite {
        self.name
    }

    fn matching(&self) -> &'static [Step] {
        if let Body::Declared(def) = self.body { def.matching } else { &[] }
    }

    /// Rewrites an op, or else says why not, if that is known. What a pattern builds before it declines is erased.
    pub(super) fn apply(
        &self,
        ir: &mut Ir,
        op: OpId,
        conversion: Option<&dyn TypeConversion>,
        registers: &mut Registers,
    ) -> Result<Result<(), Option<String>>, Diagnostics> {
        let (edits, previous) = (ir.edit_count(), ir.op(op).previous().map(Op::id));
        steps::start(registers, ir.op(op));
        let mut rewriter = Rewriter::new(ir, op, conversion);
        let outcome = steps::run(self.matching(), &mut rewriter, registers).and_then(|()| {
            rewriter.announce(Change::Matched(op, self.name));
            match &self.body {
                Body::Declared(def) => steps::rewrite(def, &mut rewriter, registers),
                Body::Closure(rewrite) => rewrite(&mut rewriter, op).ok_or(Failure::Declined),
            }
        });
        let (reason, has_edited) = (rewriter.take_reason(), ir.edit_count() != edits);
        if has_edited && outcome.is_ok() {
            ir.announce(Change::Applied(self.name));
            return Ok(Ok(()));
        }
        if has_edited && (ir.is_erased(op) || previous.is_some_and(|previous| ir.is_erased(previous))) {
            let root = ir.root().map_or(Place::Unknown, Op::place);
            let message = format!("{} erased an op, and then declined", self.name);
            return Err(Diagnostic::new(Severity::Error, root, message).into());
        }
        if has_edited {
            let earlier = std::iter::successors(ir.op(op).previous(), |op| op.previous()).map(Op::id);
            let built: Vec<_> = earlier.take_while(|&op| Some(op) != previous).collect();
            _ = ir.erase_all(&built);
        }
        match outcome {
            Err(Failure::Broken(error)) => Err((*error).into()),
            _ => Ok(Err(reason)),
        }
    }
}

impl From<&'static PatternDef> for Pattern<'_> {
    fn from(def: &'static PatternDef) -> Self {
        Self { name: def.rewrite(), root: Some(def.root), benefit: def.benefit, body: Body::Declared(def) }
    }
}

/// Patterns that are used together. Of those that match an op, the one with the greatest benefit is tried first, and of
/// equals the one that was added first.
#[derive(Default)]
pub struct Patterns<'p> {
    list: Vec<Pattern<'p>>,
    trees: FxHashMap<&'static OpDef, Tree>,
    /// Those that are for every op.
    rootless: Vec<usize>,
}

impl<'p> Patterns<'p> {
    /// No patterns yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The patterns of a registry's dialects that are in no set.
    pub fn canonicalizations(registry: &Registry) -> Self {
        registry.dialects().iter().fold(Self::new(), |patterns, dialect| patterns.with_set(dialect.canonicalizations))
    }

    /// The same, and one more.
    #[must_use]
    pub fn with(mut self, pattern: impl Into<Pattern<'p>>) -> Self {
        let (pattern, index) = (pattern.into(), self.list.len());
        match pattern.root {
            Some(root) => self.trees.entry(root).or_default().add(pattern.matching(), index),
            None => self.rootless.push(index),
        }
        self.list.push(pattern);
        self
    }

    /// The same, and those of a `PatternSet`.
    #[must_use]
    pub fn with_set(self, set: &'static [PatternDef]) -> Self {
        set.iter().fold(self, Self::with)
    }

    /// Goes once over the ops inside an op, inner ones first, and rewrites each at most once. It neither folds, nor
    /// erases dead ops, nor visits new ones. Says whether any pattern applied.
    pub fn apply_once(&self, ir: &mut Ir, root: OpId) -> Result<bool, Diagnostics> {
        let (mut has_changed, mut registers) = (false, Registers::default());
        for op in post_order(ir.op(root)) {
            if !ir.is_erased(op) && ir.op(op).block().is_some() {
                has_changed |= self.apply_best(ir, op, &mut registers)?.is_some();
            }
        }
        Ok(has_changed)
    }

    /// Rewrites one op with the best pattern that does not decline. Says whether there was one.
    pub fn apply_to(&self, ir: &mut Ir, op: OpId) -> Result<bool, Diagnostics> {
        Ok(self.apply_best(ir, op, &mut Registers::default())?.is_some())
    }

    #[inline]
    pub(super) fn apply_best(
        &self,
        ir: &mut Ir,
        op: OpId,
        registers: &mut Registers,
    ) -> Result<Option<Rewrite>, Diagnostics> {
        if !self.has_any_for(ir.op(op).def()) {
            return Ok(None);
        }
        for pattern in self.matches(ir, op, registers) {
            if pattern.apply(ir, op, None, registers)?.is_ok() {
                return Ok(Some(pattern.name));
            }
        }
        Ok(None)
    }

    #[inline]
    pub(super) fn has_any_for(&self, def: &'static OpDef) -> bool {
        !self.rootless.is_empty() || self.trees.contains_key(def)
    }

    /// The patterns whose tests an op passes, the best first.
    pub(super) fn matches(
        &self,
        ir: &mut Ir,
        op: OpId,
        registers: &mut Registers,
    ) -> impl Iterator<Item = &Pattern<'p>> + use<'_, 'p> {
        let mut matches = Matches::from_slice(&self.rootless);
        if let Some(tree) = self.trees.get(ir.op(op).def()) {
            steps::start(registers, ir.op(op));
            tree.search(&mut Rewriter::new(ir, op, None), registers, &mut matches);
        }
        matches.sort_unstable_by_key(|&index| (Reverse(self.list[index].benefit), index));
        matches.into_iter().map(|index| &self.list[index])
    }

    /// All the patterns for an op, whether they match or not.
    pub(super) fn all_for(&self, def: &'static OpDef) -> impl Iterator<Item = &Pattern<'p>> {
        self.list.iter().filter(move |pattern| pattern.root.is_none_or(|root| root == def))
    }
}

/// The ops inside an op, each after those that it holds.
pub(super) fn post_order(root: Op<'_>) -> Vec<OpId> {
    let mut ops = last_first(root);
    ops.reverse();
    ops
}

/// The ops inside an op, each before those that it holds, and the last of a block first.
pub(super) fn last_first(root: Op<'_>) -> Vec<OpId> {
    let (mut ops, mut pending) = (Vec::new(), Vec::from_iter(root.children()));
    while let Some(op) = pending.pop() {
        ops.push(op.id());
        if op.regions().len() > 0 {
            pending.extend(op.children());
        }
    }
    ops
}
