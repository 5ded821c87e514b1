//! Stopping patterns that never settle.

use std::collections::VecDeque;

use opdef_runtime::rewriting::Rewrite;
use opdef_runtime::{Diagnostics, Op};

/// How many of the latest rewrites the error looks at.
const REMEMBERED: usize = 64;

pub struct Limit {
    allowed: usize,
    made: usize,
    latest: VecDeque<Rewrite>,
    /// How many of this iteration's edits were by folds and patterns that then declined, and so changed nothing.
    pub undone_edits: u64,
}

impl Limit {
    /// By default, far more than rewrites that come to an end need for so many ops.
    pub fn new(allowed: Option<usize>, ops: usize) -> Self {
        Self { allowed: allowed.unwrap_or(100_000 + 20 * ops), made: 0, latest: VecDeque::new(), undone_edits: 0 }
    }

    /// Counts a rewrite, and says whether another may follow.
    #[inline]
    pub fn allows_more_after(&mut self, rewrite: Rewrite) -> bool {
        if self.latest.len() == REMEMBERED {
            self.latest.pop_front();
        }
        self.latest.push_back(rewrite);
        self.made += 1;
        self.made < self.allowed
    }

    /// Forgets the rewrites so far, which are not to blame.
    pub fn excuse(&mut self) {
        self.latest.clear();
        self.undone_edits = 0;
    }

    pub fn error(&self, op: Op<'_>) -> Diagnostics {
        let mut names: Vec<_> = self.latest.iter().map(Rewrite::to_string).collect();
        names.sort();
        names.dedup();
        let culprits =
            if names.is_empty() { String::new() } else { format!("; the last were by {}", names.join(", ")) };
        let error = op.error(format!("patterns do not settle after {} rewrites{culprits}", self.made));
        error
            .with_help("one of them may undo another, or match what it builds; --trace-rewrites shows each step")
            .into()
    }
}
