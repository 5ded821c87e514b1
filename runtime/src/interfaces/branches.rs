//! Branches between blocks.

use smallvec::SmallVec;

use super::DynBranchOpInterface;
use crate::defs::{Arity, Findings};
use crate::{Ir, OpId, ValueId, Values};

/// Which operands a branch passes to one successor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SuccessorOperands {
    /// The index of the declared operand that holds them, if there is one. A `VariadicOfVariadic` has a list for each
    /// successor that names it, in order.
    pub group: Option<usize>,
    /// How many of the block's first arguments the op itself produces, so that no operand stands for them.
    pub produced: usize,
}

impl From<Option<usize>> for SuccessorOperands {
    fn from(group: Option<usize>) -> Self {
        Self { group, produced: 0 }
    }
}

/// What a branch passes to one successor.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Passed<'a> {
    /// The operands, for the block's arguments after those that the op produces.
    pub values: Values<'a>,
    /// How many arguments the op produces.
    pub produced: usize,
    /// The position of the first of `values` among all the op's operands.
    pub start: usize,
    /// Whether [`Ir::set_passed_operands`] can change their number.
    pub is_resizable: bool,
}

impl<'a> DynBranchOpInterface<'a> {
    /// What it passes to each successor.
    pub fn passed(self) -> SmallVec<[Passed<'a>; 2]> {
        let (defs, operands) = (&self.def().operands, self.operands());
        let declared: SmallVec<[_; 2]> = (0..self.successors().len()).map(|it| self.successor_operands(it)).collect();
        let mut takers: SmallVec<[usize; 4]> = SmallVec::from_elem(0, defs.groups.len());
        declared.iter().filter_map(|it| it.group).for_each(|group| takers[group] += 1);
        // For each nested group, how many of its lists and of its values have been handed out.
        let mut taken: SmallVec<[(usize, usize); 4]> = SmallVec::from_elem((0, 0), defs.groups.len());
        let resolve = |&SuccessorOperands { group, produced }: &SuccessorOperands| {
            let Some(group) = group else {
                return Passed { values: operands.slice(0..0), produced, start: 0, is_resizable: false };
            };
            let mut range = defs.range(operands.len(), group, self.properties());
            let mut is_resizable = defs.groups[group].arity == Arity::Variadic && takers[group] == 1;
            if let Arity::Nested(sizes) = defs.groups[group].arity {
                let (lists, values) = &mut taken[group];
                let size = self.property::<&[i64]>(sizes).and_then(|sizes| sizes.get(*lists));
                range = range.start + *values..range.start + *values + size.map_or(0, |&size| size as usize);
                *lists += 1;
                *values += range.len();
                is_resizable = true;
            }
            Passed { start: range.start, values: operands.slice(range), produced, is_resizable }
        };
        declared.iter().map(resolve).collect()
    }
}

impl Ir {
    /// Changes what a branch passes to a successor.
    ///
    /// # Panics
    /// Unless the op implements `BranchOpInterface`, and that successor has a variadic operand of its own.
    #[track_caller]
    pub fn set_passed_operands(&mut self, op: OpId, successor: usize, values: &[ValueId]) {
        let name = self.op(op).name();
        let Some(branch) = self.op(op).interface::<DynBranchOpInterface>() else { panic!("'{name}' is no branch") };
        let group = branch.successor_operands(successor).group.filter(|_| branch.passed()[successor].is_resizable);
        let Some(group) = group else { panic!("'{name}' has no list of operands for successor #{successor} alone") };
        if let Arity::Nested(_) = branch.def().operands.groups[group].arity {
            let mut lists: Vec<_> = branch.nested_operands(group).iter().map(|list| list.ids().to_vec()).collect();
            let earlier = (0..successor).filter(|&other| branch.successor_operands(other).group == Some(group));
            lists[earlier.count()] = values.to_vec();
            self.set_nested_operands(op, group, &lists.iter().map(Vec::as_slice).collect::<Vec<_>>());
        } else {
            self.set_operand_group(op, group, values);
        }
    }
}

/// Checks that a branch passes each successor what it takes.
#[doc(hidden)]
pub fn check_branch(branch: DynBranchOpInterface<'_>, findings: &mut Findings) {
    for (successor, (Passed { values, produced, .. }, target)) in
        branch.passed().into_iter().zip(branch.successors()).enumerate()
    {
        let (given, taken) = (produced + values.len(), target.arguments().len());
        if given != taken {
            findings
                .error(format!("branch has {given} operands for successor #{successor}, but target block has {taken}"));
            return;
        }
        let mut pairs = (produced..).zip(values.types().zip(target.arguments().types().skip(produced)));
        if let Some((index, (given, taken))) = pairs.find(|(_, (given, taken))| given != taken) {
            findings
                .error(format!("type mismatch for bb argument #{index} of successor #{successor}"))
                .help(format!("the branch passes '{given}', and the block takes '{taken}'"));
            return;
        }
    }
}
