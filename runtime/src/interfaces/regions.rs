//! Control flow through an op's regions.

use super::{DynLoopLikeOpInterface, DynRegionBranchOpInterface, DynRegionBranchTerminatorOpInterface};
use crate::defs::{Findings, OpFlags};
use crate::{Block, Op, Region, Values};

/// Where control can go within an op, and the values that get what is passed there.
#[derive(Clone, Copy)]
pub struct RegionSuccessor<'a> {
    /// One of the op's regions, or `None` for leaving the op.
    pub region: Option<Region<'a>>,
    /// Arguments of the region, or results of the op.
    pub inputs: Values<'a>,
}

impl<'a> Region<'a> {
    /// Entering this region, with values for its arguments after the first `skipped`.
    pub fn entered(self, skipped: usize) -> RegionSuccessor<'a> {
        RegionSuccessor { region: Some(self), inputs: self.arguments().slice(skipped..self.arguments().len()) }
    }
}

impl<'a> Op<'a> {
    /// Leaving this op, with values for all its results.
    pub fn exited(self) -> RegionSuccessor<'a> {
        RegionSuccessor { region: None, inputs: self.results() }
    }

    /// What this terminator passes on, if it is `ReturnLike` or implements `RegionBranchTerminatorOpInterface`.
    pub fn yielded_to(self, successor: RegionSuccessor<'a>) -> Option<Values<'a>> {
        let declared = self.interface::<DynRegionBranchTerminatorOpInterface>().map(|op| op.operands_for(successor));
        declared.or_else(|| self.has(OpFlags::RETURN_LIKE).then(|| self.operands()))
    }
}

/// Checks that the values fit along each edge between an op and its regions.
#[doc(hidden)]
pub fn check_region_branch(op: DynRegionBranchOpInterface<'_>, findings: &mut Findings) {
    let from_outside = op.region_successors(None).into_iter().map(|to| (*op, op.entry_operands(to), to));
    let terminators = op.regions().flat_map(Region::blocks).filter_map(Block::last);
    let from_inside = terminators.flat_map(|last| {
        let successors = op.region_successors(last.block().and_then(Block::region));
        successors.into_iter().filter_map(move |to| Some((last, last.yielded_to(to)?, to)))
    });
    for (from, passed, to) in from_outside.chain(from_inside) {
        let mut pairs = passed.types().zip(to.inputs.types()).enumerate();
        let problem = match (passed.len(), to.inputs.len()) {
            (given, taken) if given != taken => {
                format!("region branch point has {given} operands, but region successor needs {taken} inputs")
            }
            _ if let Some((index, (given, taken))) = pairs.find(|&(_, (a, b))| !op.are_types_compatible(a, b)) => {
                format!(
                    "successor operand type #{index} '{given}' should match successor input type #{index} '{taken}'"
                )
            }
            _ => continue,
        };
        let source = if from == *op { "parent".to_owned() } else { format!("Operation {}", from.name()) };
        let target = to.region.map_or("parent".to_owned(), |region| format!("Region #{}", region.position()));
        findings
            .op_error(format!("along control flow edge from {source} to {target}: {problem}"))
            .note(from, "region branch point");
        return;
    }
}

/// Checks that what a loop starts with, carries, yields and gives all agree.
#[doc(hidden)]
pub fn check_loop(op: DynLoopLikeOpInterface<'_>, findings: &mut Findings) {
    let inits = Some(("init", "inits", op.inits()));
    let carried = Some(("region iter_arg", "region iter_args", op.region_iter_args()));
    let yielded = op.yielded_values().filter(|it| !it.is_empty()).map(|it| ("yielded value", "yielded values", it));
    let results = op.loop_results().map(|it| ("loop result", "loop results", it));
    let counts = [inits.zip(carried), carried.zip(yielded), results.zip(carried)];
    if let Some(((_, a, left), (_, b, right))) = counts.into_iter().flatten().find(|(a, b)| a.2.len() != b.2.len()) {
        findings.op_error(format!("different number of {a} and {b}: {} != {}", left.len(), right.len()));
        return;
    }
    let within = (0..op.inits().len()).flat_map(|index| [(index, inits.zip(carried)), (index, carried.zip(yielded))]);
    let after = (0..op.inits().len()).map(|index| (index, carried.zip(results)));
    for (index, pair) in within.chain(after) {
        let Some(((a, _, left), (b, _, right))) = pair else { continue };
        if let Some((left, right)) = left.get(index).zip(right.get(index)).filter(|(a, b)| a.ty() != b.ty()) {
            let (left, right) = (left.ty(), right.ty());
            findings.op_error(format!("{index}-th {a} and {index}-th {b} have different type: '{left}' != '{right}'"));
            return;
        }
    }
}

/// The successors in an op that runs one of its regions, once. A region with no block stands for doing nothing.
#[doc(hidden)]
pub fn into_one_region<'a>(op: Op<'a>, from: Option<Region<'a>>) -> Vec<RegionSuccessor<'a>> {
    let enter = |region: Region<'a>| if region.is_empty() { op.exited() } else { region.entered(0) };
    if from.is_some() { vec![op.exited()] } else { op.regions().map(enter).collect() }
}
