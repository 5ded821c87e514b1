//! Applying patterns and folds until none applies.

use std::str::FromStr;

use opdef_runtime::defs::OpFlags;
use opdef_runtime::rewriting::Registers;
use opdef_runtime::{Diagnostics, Ir, OpId};

use super::constants::Pool;
use super::limit::Limit;
use super::patterns::post_order;
use super::worklist::Worklist;
use super::{Patterns, fold};
use crate::{remove_dead_code, remove_unreachable_blocks};

pub(super) const USUAL_ITERATIONS: usize = 10;

/// What to do about blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegionSimplification {
    /// Leave their arguments. Unreachable blocks still go, since a value there can depend on itself.
    Disabled,
    /// Remove unreachable blocks, and ops and arguments that only feed each other.
    Normal,
}

impl FromStr for RegionSimplification {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "disabled" | "false" => Ok(Self::Disabled),
            "normal" | "true" => Ok(Self::Normal),
            _ => Err("it is 'disabled' or 'normal'"),
        }
    }
}

/// The driver that erases dead ops, folds and rewrites until nothing changes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Greedy {
    /// Whether to start with the first op, and not with the last. By default, it does.
    pub top_down: bool,
    /// Whether to fold. By default, it does.
    pub folds: bool,
    /// Whether to keep one of each constant, at the start of its function. By default, it does.
    pub pools_constants: bool,
    /// What to do about blocks.
    pub region_simplification: RegionSimplification,
    /// How often to go over all the ops, at most; by default 10.
    pub max_iterations: usize,
    /// After how many rewrites to fail; by default 100,000, and 20 for each op.
    pub max_rewrites: Option<usize>,
    /// Whether to fail if the last iteration changes something, even if the IR is still shrinking.
    pub must_settle: bool,
}

impl Default for Greedy {
    fn default() -> Self {
        Self {
            top_down: true,
            folds: true,
            pools_constants: true,
            region_simplification: RegionSimplification::Normal,
            max_iterations: USUAL_ITERATIONS,
            max_rewrites: None,
            must_settle: false,
        }
    }
}

impl Patterns<'_> {
    /// Runs the default [`Greedy`] on the ops inside an op. Says whether anything has changed.
    pub fn apply_greedily(&self, ir: &mut Ir, root: OpId) -> Result<bool, Diagnostics> {
        Greedy::default().apply(self, ir, root)
    }
}

impl Greedy {
    /// Works on the ops inside an op, which must be valid. Says whether anything has changed.
    pub fn apply(&self, patterns: &Patterns<'_>, ir: &mut Ir, root: OpId) -> Result<bool, Diagnostics> {
        let (edits, mut limit, mut last_size) = (ir.edit_count(), None, usize::MAX);
        for iteration in 1..=self.max_iterations {
            let Survey { ops, has_knots } = self.survey(ir, root);
            let (before, size) = (ir.edit_count(), ops.len());
            let limit = limit.get_or_insert_with(|| Limit::new(self.max_rewrites, size));
            limit.excuse();
            ir.listen(Worklist::new(ir.op(root), ops));
            if has_knots {
                remove_unreachable_blocks(ir, root);
            }
            let outcome = self.work(patterns, ir, limit);
            let mut rest = ir.stop_listening::<Worklist>();
            if !outcome? {
                let latest = std::iter::from_fn(|| rest.as_mut()?.pop()).find(|&op| !ir.is_erased(op));
                return Err(limit.error(ir.op(latest.unwrap_or(root))));
            }
            if has_knots && self.region_simplification != RegionSimplification::Disabled {
                remove_unreachable_blocks(ir, root);
                remove_dead_code(ir, root);
            }
            if ir.edit_count() == before + limit.undone_edits {
                return Ok(iteration > 1 || before != edits);
            }
            let is_stuck = iteration >= USUAL_ITERATIONS && size >= last_size;
            if iteration == self.max_iterations && (self.must_settle || is_stuck) {
                return Err(limit.error(ir.op(root)));
            }
            last_size = size;
        }
        Ok(ir.edit_count() != edits)
    }

    /// Lists the ops, and pools the constants among them.
    fn survey(&self, ir: &mut Ir, root: OpId) -> Survey {
        let (mut constants, mut has_knots) = (Vec::new(), false);
        let mut ops = Vec::new();
        for op in ir.op(root).walk() {
            ops.push(op.id());
            constants.extend((self.pools_constants && op.has(OpFlags::CONSTANT)).then(|| op.id()));
            for region in op.regions() {
                let has_values = || region.blocks().flat_map(|block| block.ops()).any(|op| !op.results().is_empty());
                has_knots = has_knots || region.blocks().len() > 1 || region.is_graph() && has_values();
            }
        }
        if self.top_down {
            ops.reverse();
            ops.pop();
        } else {
            ops = post_order(ir.op(root));
        }
        let mut pool = Pool::new(root);
        for constant in constants.into_iter().filter(|&constant| constant != root) {
            pool.add(ir, constant);
        }
        ops.retain(|&op| !ir.is_erased(op));
        Survey { ops, has_knots }
    }

    /// Empties the worklist, and says whether it came to the end within the limit.
    fn work(&self, patterns: &Patterns<'_>, ir: &mut Ir, limit: &mut Limit) -> Result<bool, Diagnostics> {
        let mut registers = Registers::default();
        while let Some(op) = ir.listener::<Worklist>().and_then(Worklist::pop) {
            if ir.is_erased(op) || ir.op(op).block().is_none() || ir.op(op).is_dead() && ir.erase(op).is_ok() {
                continue;
            }
            let edits = ir.edit_count();
            let folded = if self.folds && !ir.op(op).has(OpFlags::CONSTANT) { fold(ir, op) } else { None };
            let applied = if folded.is_some() { folded } else { patterns.apply_best(ir, op, &mut registers)? };
            if applied.is_none() {
                limit.undone_edits += ir.edit_count() - edits;
            }
            if applied.is_some_and(|rewrite| !limit.allows_more_after(rewrite)) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

struct Survey {
    /// The last is to be visited first.
    ops: Vec<OpId>,
    /// Whether some region has several blocks or is a graph, so that dead code can keep itself alive.
    has_knots: bool,
}
