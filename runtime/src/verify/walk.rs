//! The order of the checks. The walk keeps its own stack, so that deep nesting cannot overflow the thread's.

use rustc_hash::FxHashSet;

use super::report::Report;
use super::visibility::{Misuses, Visibility, check_isolation};
use super::{Checked, VerifyOptions, declared, malformed, require, symbol, traits};
use crate::attributes::Part;
use crate::defs::{AttributeUse, OpFlags};
use crate::parallel;
use crate::types::any_is_malformed;
use crate::{Block, Diagnostic, Op, OpId, Region};

/// Hands over everything wrong with an op and its contents, in order.
pub(super) fn verify(root: Op<'_>, options: &VerifyOptions, mut sink: impl FnMut(Diagnostic)) {
    let is_whole = root.ir().root() == Some(root);
    let mut walk = Walk::new(root, options, is_whole);
    if is_whole && root.ir().ops.len() >= parallel::FEWEST_OPS {
        walk.sink = Some(&mut sink);
    }
    if root.has(OpFlags::EXCERPT) {
        walk.check_excerpts(root);
    } else {
        walk.run();
    }
    let rest = walk.report.diagnostics;
    rest.into_iter().for_each(sink);
}

struct Walk<'a> {
    options: &'a VerifyOptions,
    /// In the outermost walk of a large IR, where diagnostics go. Other threads then verify its isolated ops.
    sink: Option<&'a mut dyn FnMut(Diagnostic)>,
    report: Report,
    visibility: Visibility,
    scope: Scope<'a>,
    outer: Vec<Scope<'a>>,
    /// Until it has, no symbol table needs to search for them.
    has_met_symbol_rules: bool,
    well_formed: FxHashSet<Part>,
}

/// The root or an isolated op. Each is verified apart, up to its own first error.
struct Scope<'a> {
    op: Op<'a>,
    /// What is left to do, last first.
    steps: Vec<Step<'a>>,
    /// Isolated ops that the walk has met, which wait until their neighbours have passed.
    waiting: Vec<OpId>,
    misuses: Misuses,
    /// Whether it or an isolated op inside has failed.
    failed: bool,
}

enum Step<'a> {
    Enter(Op<'a>),
    /// The rest of a region, from a block on.
    Blocks(Region<'a>, Option<Block<'a>>),
    /// The rest of a block and of its region, from an op on.
    Ops(Region<'a>, Block<'a>, Option<Op<'a>>),
    /// The isolated ops from an index of `waiting` on, of which the second index is next.
    Isolated(usize, usize),
    Leave(Op<'a>),
}

impl<'a> Scope<'a> {
    fn new(op: Op<'a>) -> Self {
        Self { op, steps: vec![Step::Enter(op)], waiting: Vec::new(), misuses: Misuses::default(), failed: false }
    }
}

fn is_isolated(op: Op<'_>) -> bool {
    op.has(OpFlags::ISOLATED_FROM_ABOVE) && op.regions().len() > 0
}

impl<'a> Walk<'a> {
    fn new(op: Op<'a>, options: &'a VerifyOptions, is_whole: bool) -> Self {
        Self {
            options,
            sink: None,
            report: Report::new(options),
            visibility: Visibility::new(op, is_whole),
            scope: Scope::new(op),
            outer: Vec::new(),
            has_met_symbol_rules: false,
            well_formed: FxHashSet::default(),
        }
    }

    /// Verifies the waiting ops from an index on, on other threads. Each takes several runs of them, so that
    /// diagnostics do not pile up.
    fn share_out(&mut self, first: usize) {
        const RUNS_EACH: usize = 16;
        let (ops, ir, options) = (self.scope.waiting.split_off(first), self.scope.op.ir(), self.options);
        let runs: Vec<_> = ops.chunks(ops.len().div_ceil(RUNS_EACH * parallel::threads())).collect();
        let verify_run = |run: &&[OpId]| {
            let (mut walk, mut failed) = (Walk::new(ir.op(run[0]), options, true), false);
            for &op in *run {
                walk.scope = Scope::new(ir.op(op));
                walk.run();
                failed |= walk.scope.failed;
            }
            (walk.report.diagnostics, failed, walk.has_met_symbol_rules)
        };
        parallel::in_order(&runs, verify_run, |_, (diagnostics, failed, has_met_symbol_rules)| {
            if let Some(sink) = &mut self.sink {
                self.report.diagnostics.drain(..).chain(diagnostics).for_each(sink);
            }
            self.scope.failed |= failed;
            self.has_met_symbol_rules |= has_met_symbol_rules;
            true
        });
    }

    /// Whether the waiting ops from an index on hold a good part of the IR, going by how the reader numbers ops.
    fn is_worth_sharing(&self, first: usize) -> bool {
        let least = parallel::FEWEST_OPS.max(self.scope.op.ir().ops.len() / 16);
        matches!(self.scope.waiting[first..], [a, .., z] if self.sink.is_some() && z.index().abs_diff(a.index()) >= least)
    }

    fn run(&mut self) {
        loop {
            if let Some(step) = self.scope.steps.pop() {
                if let Err(error) = self.take(step) {
                    self.report.diagnostics.push(*error);
                    self.scope.failed = true;
                    self.scope.steps.clear();
                }
            } else {
                let Some(outer) = self.outer.pop() else { return };
                let inner = std::mem::replace(&mut self.scope, outer);
                self.scope.failed |= inner.failed;
            }
        }
    }

    /// Excerpts of a text make no whole, and no op's failure hides another's.
    fn check_excerpts(&mut self, root: Op<'a>) {
        for op in root.walk().filter(|op| !op.has(OpFlags::EXCERPT)) {
            let checked = self.check_before_contents(op).and_then(|()| self.check_after_contents(op));
            self.report.diagnostics.extend(checked.err().map(|error| *error));
        }
    }

    fn take(&mut self, step: Step<'a>) -> Checked {
        match step {
            Step::Enter(op) => return self.enter(op),
            Step::Blocks(region, from) => return self.enter_block(region, from),
            Step::Ops(region, block, from) => return self.continue_block(region, block, from),
            Step::Isolated(first, next) if first == next && self.is_worth_sharing(first) => self.share_out(first),
            Step::Isolated(first, next) => match self.scope.waiting.get(next) {
                Some(&op) => {
                    self.scope.steps.push(Step::Isolated(first, next + 1));
                    let inner = Scope::new(self.scope.op.ir().op(op));
                    self.outer.push(std::mem::replace(&mut self.scope, inner));
                }
                None => self.scope.waiting.truncate(first),
            },
            Step::Leave(_) if self.scope.failed => self.scope.steps.clear(),
            Step::Leave(op) => return self.leave(op),
        }
        Ok(())
    }

    /// Checks an op, and plans the walk of its contents.
    fn enter(&mut self, op: Op<'a>) -> Checked {
        self.check_before_contents(op)?;
        for (index, region) in op.regions().enumerate() {
            let is_small_enough = region.blocks().len() <= 1 || !op.has(OpFlags::GRAPH_REGIONS);
            require!(is_small_enough, op, "expects graph region #{index} to have 0 or 1 blocks");
            if region.blocks().flat_map(Block::successors).any(|target| Some(target) == region.entry()) {
                return Err(op.error("entry block of region may not have predecessors").into());
            }
        }
        let Scope { steps, waiting, .. } = &mut self.scope;
        steps.extend([Step::Leave(op), Step::Isolated(waiting.len(), waiting.len())]);
        steps.extend(op.regions().rev().map(|region| Step::Blocks(region, region.entry())));
        Ok(())
    }

    fn enter_block(&mut self, region: Region<'a>, block: Option<Block<'a>>) -> Checked {
        let Some((block, parent)) = block.zip(region.parent()) else {
            self.visibility.leave(region);
            return Ok(());
        };
        if block.first().is_none() && needs_terminators(region) {
            return Err(parent.error("empty block: expect at least a terminator").into());
        }
        if let Some(early) = block.ops().find(|op| op.successors().len() > 0 && op.next().is_some()) {
            return Err(early.error("operation with block successors must terminate its parent block").into());
        }
        self.visibility.enter(block, region, self.scope.op);
        self.continue_block(region, block, block.first())
    }

    fn continue_block(&mut self, region: Region<'a>, block: Block<'a>, from: Option<Op<'a>>) -> Checked {
        for op in std::iter::successors(from, |op| op.next()) {
            self.visibility.note_misuses(op, self.scope.op, &mut self.scope.misuses);
            if op.regions().len() == 0 {
                self.check_before_contents(op)?;
                self.check_after_contents(op)?;
            } else if is_isolated(op) {
                self.scope.waiting.push(op.id());
            } else {
                self.scope.steps.extend([Step::Ops(region, block, op.next()), Step::Enter(op)]);
                return Ok(());
            }
            self.visibility.pass(op);
        }
        self.scope.steps.push(Step::Blocks(region, block.next()));
        block.last().map_or(Ok(()), |last| check_block_end(last, region))
    }

    fn leave(&mut self, op: Op<'a>) -> Checked {
        traits::check_implicit_terminators(op)?;
        if is_isolated(op) {
            check_isolation(op, &self.scope.misuses)?;
        }
        self.check_after_contents(op)?;
        self.visibility.pass(op);
        if op == self.scope.op { self.visibility.check_dominance(op, &self.scope.misuses) } else { Ok(()) }
    }

    #[inline]
    fn check_before_contents(&mut self, op: Op<'_>) -> Checked {
        let (def, report) = (op.def(), &mut self.report);
        if any_is_malformed() && !op.ir().root().is_some_and(|root| root.has(OpFlags::EXCERPT)) {
            malformed::check(op, &mut self.well_formed)?;
        }
        for &(name, value) in op.discardable_attributes() {
            require!(!name.is_empty(), op, "has a malformed attribute: an attribute's name cannot be empty");
            if let Some(rules) = op.ir().registry().dialect_of(name).and_then(|dialect| dialect.attribute_rules.check) {
                report.run(op, |findings| rules(AttributeUse { op, name, value, on: None }, findings))?;
            }
        }
        if op.has(OpFlags::UNREGISTERED) {
            return Ok(());
        }
        self.has_met_symbol_rules |= def.symbol_rules.check.is_some();
        declared::check_counts(op)?;
        def.structural_checks.iter().try_for_each(|check| traits::check(op, check, report))?;
        declared::check_constraints(op)?;
        def.checks.iter().try_for_each(|check| traits::check(op, check, report))?;
        report.run_rules(op, &def.rules)
    }

    #[inline]
    fn check_after_contents(&mut self, op: Op<'_>) -> Checked {
        if op.has(OpFlags::UNREGISTERED) {
            return check_unregistered(op);
        }
        if op.has(OpFlags::SYMBOL_TABLE) {
            symbol::check_table(op)?;
            if self.has_met_symbol_rules {
                symbol::check_uses(op, &mut self.report)?;
            }
        }
        if op.def().checks_inferred_results {
            declared::check_inferred_results(op, &mut self.report.diagnostics)?;
        }
        self.report.run_rules(op, &op.def().region_rules)
    }
}

fn needs_terminators(region: Region<'_>) -> bool {
    let flags = OpFlags::NO_TERMINATOR.with(OpFlags::UNREGISTERED);
    region.blocks().len() > 1 || region.parent().is_some_and(|op| !op.has(flags))
}

fn check_block_end(last: Op<'_>, region: Region<'_>) -> Checked {
    let stays = last.successors().all(|target| target.region() == Some(region));
    require!(stays, last, "branching to block of a different region");
    if last.has(OpFlags::TERMINATOR.with(OpFlags::UNREGISTERED)) || !needs_terminators(region) {
        return Ok(());
    }
    let text = last.for_message().to_string();
    let line_break = if text.contains('\n') { "\n" } else { "" };
    Err(last.error(format_args!("block with no terminator, has {line_break}{text}")).into())
}

fn check_unregistered(op: Op<'_>) -> Checked {
    let (registry, name, dialect) = (op.ir().registry(), op.name(), op.def().dialect());
    if name.is_empty() || name.contains('\0') {
        return Err(op.error("an operation's name cannot be empty or hold a null character").into());
    }
    if let Some(known) = registry.dialect(dialect) {
        if known.allows_unknown_ops || registry.allows_unregistered() {
            return Ok(());
        }
        let message = format!(
            "unregistered operation '{name}' found in dialect ('{dialect}') that does not allow unknown operations"
        );
        let error = op.error(message);
        let help = "if the name is right, --allow-unregistered-dialect accepts the op unchecked";
        return Err(error.with_help(help).into());
    }
    if registry.allows_unregistered() {
        return Ok(());
    }
    let message = "created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the \
                   MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used";
    Err(op.op_error(message).with_help("here that is `Registry::allow_unregistered`").into())
}
