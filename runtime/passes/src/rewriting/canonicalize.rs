//! The pass `--canonicalize`.

use std::cell::RefCell;
use std::rc::Rc;

use opdef_runtime::{Diagnostics, Ir, OpId, Pass, Registry};

use super::greedy::USUAL_ITERATIONS;
use super::{Greedy, Patterns, RegionSimplification};

opdef_runtime::pass! {
    /// Runs [`Greedy`] with the canonicalizations of all the dialects.
    CanonicalizePass "canonicalize" on "", "Fold ops, and apply the patterns that are in no set";
    top_down "top-down": bool = true, parse_option "bool", "Start with the first op, and not with the last";
    region_simplify "region-simplify": RegionSimplification = RegionSimplification::Normal, parse_option "disabled|normal",
        "Whether to remove unreachable blocks, and arguments that nothing needs";
    max_iterations "max-iterations": i64 = USUAL_ITERATIONS as i64, parse_option "i64",
        "How often to go over all the ops, at most; -1 for no limit";
    max_num_rewrites "max-num-rewrites": i64 = -1, parse_option "i64",
        "Fail after this many rewrites; -1 for 100,000 and 20 for each op";
    test_convergence "test-convergence": bool = false, parse_option "bool", "Fail if the last iteration changes something";
}

impl Pass for CanonicalizePass {
    fn run(&self, ir: &mut Ir, op: OpId) -> Result<(), Diagnostics> {
        let greedy = Greedy {
            top_down: self.top_down,
            region_simplification: self.region_simplify,
            max_iterations: self.max_iterations.try_into().unwrap_or(usize::MAX),
            max_rewrites: self.max_num_rewrites.try_into().ok(),
            must_settle: self.test_convergence,
            ..Greedy::default()
        };
        greedy.apply(&canonicalizations(ir.registry()), ir, op).map(drop)
    }
}

/// A pipeline may run the pass on each of many functions, so the trees are kept from one run to the next.
fn canonicalizations(registry: &Registry) -> Rc<Patterns<'static>> {
    thread_local!(static LATEST: RefCell<(Registry, Rc<Patterns<'static>>)> = RefCell::default());
    LATEST.with_borrow_mut(|(known, patterns)| {
        let addresses =
            |registry: &Registry| registry.dialects().iter().map(|&it| std::ptr::from_ref(it)).collect::<Vec<_>>();
        if addresses(known) != addresses(registry) {
            (*known, *patterns) = (registry.clone(), Rc::new(Patterns::canonicalizations(registry)));
        }
        patterns.clone()
    })
}
