//! The decision tree of one root op, in which patterns share the tests that they start with.

use opdef_runtime::rewriting::{Registers, Rewriter, Step};
use smallvec::SmallVec;

use super::steps::look;

pub type Matches = SmallVec<[usize; 8]>;

#[derive(Default)]
pub struct Tree {
    /// The patterns that need no further step.
    complete: Vec<usize>,
    branches: Vec<(Step, Tree)>,
}

impl Tree {
    pub fn add(&mut self, steps: &[Step], pattern: usize) {
        let end = steps.iter().fold(self, |tree, step| {
            let index = tree.branches.iter().position(|branch| branch.0 == *step).unwrap_or_else(|| {
                tree.branches.push((*step, Tree::default()));
                tree.branches.len() - 1
            });
            &mut tree.branches[index].1
        });
        end.complete.push(pattern);
    }

    /// Finds the patterns whose steps all pass.
    pub fn search(&self, rewriter: &mut Rewriter<'_>, registers: &mut Registers, matches: &mut Matches) {
        matches.extend(self.complete.iter().copied());
        let count = registers.0.len();
        for (step, tree) in &self.branches {
            if look(step, rewriter, registers).is_some() {
                tree.search(rewriter, registers, matches);
                registers.0.truncate(count);
            }
        }
    }
}
