//! Which values an op may use: dominance and isolation.
//!
//! The walk says where it is, so each use is judged at once and in constant time. Misuses are only noted then, because
//! MLIR reports them after the other errors.

use std::num::NonZeroU32;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Checked, search};
use crate::defs::OpFlags;
use crate::ir::{BlockKey, Dominators, OpKey, RegionKey, SideTable, ValueKey};
use crate::{Block, Diagnostic, Op, Place, Region, Value};

/// Keys are held as their numbers, whose tables start as zeros and so take memory only where a walk goes.
pub(super) struct Visibility {
    dominators: Dominators,
    /// By region: the block that the walk is in, and the isolated op that it is in there.
    open: SideTable<(Option<NonZeroU32>, Option<NonZeroU32>)>,
    /// By value: its block, once the walk has passed its definition.
    defined_in: SideTable<Option<NonZeroU32>>,
    /// If the walk starts at a nested op that is not isolated, that op and the regions whose values it can see.
    surroundings: Option<(OpKey, FxHashSet<RegionKey>)>,
}

/// Uses of values that are not visible there.
pub(super) type Misuses = FxHashSet<(OpKey, ValueKey)>;

impl Visibility {
    pub fn new(start: Op<'_>, is_whole: bool) -> Self {
        let ir = start.ir();
        let sees_out = start.regions().len() > 0 && !start.has(OpFlags::ISOLATED_FROM_ABOVE);
        let mut is_cut_off = false;
        let visible = regions_around(start.block()).take_while(|region| {
            let is_last = region.parent().is_some_and(|op| op.has(OpFlags::ISOLATED_FROM_ABOVE));
            !std::mem::replace(&mut is_cut_off, is_last)
        });
        Self {
            dominators: Dominators::new(ir, is_whole),
            open: SideTable::new(ir.regions.len(), is_whole),
            defined_in: SideTable::new(ir.values.len(), is_whole),
            surroundings: sees_out.then(|| (start.key, visible.map(|region| region.key).collect())),
        }
    }

    pub fn enter(&mut self, block: Block<'_>, region: Region<'_>, scope: Op<'_>) {
        if region.blocks().len() > 1 && region.entry() == Some(block) {
            self.dominators.analyse(region);
        }
        *self.open.at(region.key) = (Some(block.key.0), Some(scope.key.0));
        for argument in block.arguments().ids() {
            *self.defined_in.at(argument.key) = Some(block.key.0);
        }
    }

    pub fn leave(&mut self, region: Region<'_>) {
        *self.open.at(region.key) = (None, None);
    }

    /// Makes an op's results visible to what follows it.
    #[inline]
    pub fn pass(&mut self, op: Op<'_>) {
        for result in op.results().ids() {
            *self.defined_in.at(result.key) = op.data().parent.map(|block| block.0);
        }
    }

    #[inline]
    pub fn note_misuses(&self, op: Op<'_>, scope: Op<'_>, misuses: &mut Misuses) {
        for value in op.operands().iter() {
            if self.defined_in.get(value.key) != op.data().parent.map(|block| block.0) && !self.is_visible(value, scope)
            {
                misuses.insert((op.key, value.key));
            }
        }
    }

    fn is_visible(&self, value: Value<'_>, scope: Op<'_>) -> bool {
        let Some((block, region)) = value.block().and_then(|block| Some((block.key, block.region()?))) else {
            return false;
        };
        let (current, owner) = self.open.get(region.key);
        match current.filter(|_| owner == Some(scope.key.0)).map(BlockKey) {
            Some(current) if current != block => self.dominators.dominates(block, current),
            Some(_) => self.defined_in.get(value.key).is_some() || region.is_graph(),
            None => self.surroundings.as_ref().is_some_and(|it| it.0 == scope.key && it.1.contains(&region.key)),
        }
    }

    /// Reports the first misuse in a reachable block.
    pub fn check_dominance(&self, scope: Op<'_>, misuses: &Misuses) -> Checked {
        let mut pending = Vec::from_iter((!misuses.is_empty()).then_some(scope));
        while let Some(holder) = pending.pop() {
            for (region, block) in holder.regions().flat_map(|region| region.blocks().map(move |block| (region, block)))
            {
                let is_reachable = region.blocks().len() == 1 || self.dominators.is_reachable(block.key);
                for op in block.ops() {
                    if let Some((index, value)) = misused(op, misuses).next().filter(|_| is_reachable) {
                        return Err(undominated(op, index, value).into());
                    }
                    pending.extend(Some(op).filter(|op| !op.has(OpFlags::ISOLATED_FROM_ABOVE)));
                }
            }
        }
        Ok(())
    }
}

fn misused<'a>(op: Op<'a>, misuses: &Misuses) -> impl Iterator<Item = (usize, Value<'a>)> {
    op.operands().iter().enumerate().filter(move |(_, value)| misuses.contains(&(op.key, value.key)))
}

/// The region that holds a block, then those around it.
fn regions_around(block: Option<Block<'_>>) -> impl Iterator<Item = Region<'_>> {
    std::iter::successors(block.and_then(Block::region), |region| region.parent()?.block()?.region())
}

/// Reports the first misuse of a value from outside the isolated op's region.
pub(super) fn check_isolation(isolated: Op<'_>, misuses: &Misuses) -> Checked {
    if misuses.is_empty() {
        return Ok(());
    }
    // For each region inside the op, the op's own region that holds it.
    let mut own: FxHashMap<_, _> = isolated.regions().map(|region| (region.id(), region.id())).collect();
    let region_of = |block: Option<Block<'_>>| Some(block?.region()?.id());
    let enters = |op: Op<'_>| !op.has(OpFlags::ISOLATED_FROM_ABOVE);
    search(isolated, enters, |op| {
        let holder = region_of(op.block()).and_then(|region| own.get(&region).copied());
        own.extend(op.regions().filter_map(|region| Some((region.id(), holder?))));
        Ok(())
    })?;
    let outermost = |block| own.get(&region_of(block)?);
    let check = |op| {
        if misused(op, misuses)
            .all(|(_, value)| value.block().is_none() || outermost(value.block()) == outermost(op.block()))
        {
            return Ok(());
        }
        let error = op.op_error("using value defined outside the region");
        Err(error.with_note(isolated.place(), "required by region isolation constraints").into())
    };
    search(isolated, enters, check)
}

fn undominated(op: Op<'_>, index: usize, value: Value<'_>) -> Diagnostic {
    let error = op.error(format_args!("operand #{index} does not dominate this use"));
    let Some((block, region)) = value.block().and_then(|block| Some((block, block.region()?))) else {
        return error.with_help("its definition has been erased, or is in no region");
    };
    let used_in = regions_around(op.block()).next();
    let relation = match regions_around(op.block()).position(|around| around == region) {
        _ if op.block() == Some(block) => "in the same block",
        Some(0) => "in the same region",
        Some(_) => "in a parent region",
        None if regions_around(Some(block)).any(|around| Some(around) == used_in) => "in a child region",
        None => "neither in a parent nor in a child region",
    };
    if let Some(definition) = value.defining_op() {
        let verb = if relation.starts_with("in") { "" } else { "is " };
        return error.with_note(definition.place(), format!("operand defined here (op {verb}{relation})"));
    }
    let number = region.blocks().take_while(|&other| other != block).count();
    let place = block.parent().map_or(Place::Unknown, Op::place);
    error.with_note(place, format!("operand defined as a block argument (block #{number} {relation})"))
}
