//! Random sequences of every edit, valid and not, against a simple model.

mod model;
mod steps;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use model::Model;
use opdef::{BlockId, BlockPosition, Ir, OpId, Position, RegionId, StillUsed, Type, ValueId};

const NAMES: [&str; 4] = ["a", "b", "c", "a_0"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Done,
    Refused,
    Panicked,
}

struct Run {
    ir: Ir,
    model: Model,
    random: fastrand::Rng,
    /// Every id that there has been.
    ops: BTreeSet<OpId>,
    blocks: BTreeSet<BlockId>,
    regions: BTreeSet<RegionId>,
    values: BTreeSet<ValueId>,
    /// Whether the step at hand has picked an erased id.
    is_stale: bool,
    outcome: Option<Outcome>,
}

/// Declares the methods that pick an id, now and then an erased one.
macro_rules! picks {
    ($($method:ident: $id:ident in $ever:ident $live:ident,)*) => {$(
        fn $method(&mut self) -> Option<$id> {
            let ids: Vec<_> = match self.random.u8(..40) {
                0 => self.$ever.iter().collect(),
                _ => self.model.$live.keys().collect(),
            };
            let id = *self.random.choice(ids)?;
            self.is_stale |= !self.model.$live.contains_key(&id);
            Some(id)
        }
    )*};
}

impl Run {
    picks! {
        op: OpId in ops ops,
        block: BlockId in blocks blocks,
        region: RegionId in regions regions,
        value: ValueId in values types,
    }

    fn some_values(&mut self, count: usize) -> Option<Vec<ValueId>> {
        (0..count).map(|_| self.value()).collect()
    }

    fn ty(&mut self) -> Type {
        Type::signless(self.random.u32(1..9))
    }

    fn position(&mut self) -> Option<Position> {
        Some(match self.random.u8(..4) {
            0 => Position::Start(self.block()?),
            1 => Position::End(self.block()?),
            2 => Position::Before(self.op()?),
            _ => Position::After(self.op()?),
        })
    }

    fn block_position(&mut self) -> Option<BlockPosition> {
        Some(match self.random.u8(..4) {
            0 => BlockPosition::Start(self.region()?),
            1 => BlockPosition::End(self.region()?),
            2 => BlockPosition::Before(self.block()?),
            _ => BlockPosition::After(self.block()?),
        })
    }

    /// Makes an edit that can be refused, requires the outcome that the model predicts, and gives its result if done.
    fn attempt<R>(
        &mut self,
        predict: impl FnOnce(&Model) -> Outcome,
        edit: impl FnOnce(&mut Ir) -> Result<R, StillUsed>,
    ) -> Option<R> {
        let expected = if self.is_stale { Outcome::Panicked } else { predict(&self.model) };
        EXPECTS_PANIC.set(expected == Outcome::Panicked);
        let result = catch_unwind(AssertUnwindSafe(|| edit(&mut self.ir)));
        EXPECTS_PANIC.set(false);
        let (outcome, value) = match result {
            Ok(Ok(value)) => (Outcome::Done, Some(value)),
            Ok(Err(_)) => (Outcome::Refused, None),
            Err(_) => (Outcome::Panicked, None),
        };
        assert_eq!(outcome, expected);
        self.outcome = Some(outcome);
        value
    }

    /// The same, for an edit that is done if it is valid and panics if not.
    fn edit<R>(&mut self, is_valid: impl FnOnce(&Model) -> bool, edit: impl FnOnce(&mut Ir) -> R) -> Option<R> {
        self.attempt(|model| if is_valid(model) { Outcome::Done } else { Outcome::Panicked }, |ir| Ok(edit(ir)))
    }

    fn check(&mut self) {
        self.model.assert_matches(&self.ir);
        self.ops.extend(self.model.ops.keys());
        self.blocks.extend(self.model.blocks.keys());
        self.regions.extend(self.model.regions.keys());
        self.values.extend(self.model.types.keys());
        assert!(self.ops.iter().all(|id| self.ir.is_erased(*id) != self.model.ops.contains_key(id)));
        assert!(self.blocks.iter().all(|id| self.ir.is_erased(*id) != self.model.blocks.contains_key(id)));
        assert!(self.regions.iter().all(|id| self.ir.is_erased(*id) != self.model.regions.contains_key(id)));
        assert!(self.values.iter().all(|id| self.ir.is_erased(*id) != self.model.types.contains_key(id)));
    }
}

thread_local!(static EXPECTS_PANIC: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

#[test]
fn every_edit_does_what_the_model_does() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !EXPECTS_PANIC.get() {
            report(panic)
        }
    }));
    let registry = opdef::registry().allow_unregistered(true);
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let mut run = Run {
            ir: Ir::new(&registry),
            model: Model::default(),
            random: fastrand::Rng::with_seed(seed),
            ops: BTreeSet::new(),
            blocks: BTreeSet::new(),
            regions: BTreeSet::new(),
            values: BTreeSet::new(),
            is_stale: false,
            outcome: None,
        };
        for count in 0..200 {
            // The first steps only build, and are not checked, so that the indices are made from an IR with a past.
            let is_early = count < 20;
            let (name, step) =
                steps::ALL[run.random.usize(..if is_early { steps::BUILDING } else { steps::ALL.len() })];
            run.is_stale = false;
            println!("seed {seed}, step {count}: {name}");
            step(&mut run);
            seen.extend(run.outcome.take().map(|outcome| (name, outcome)));
            if !is_early {
                run.check();
            }
        }
    }
    for (name, _) in steps::ALL {
        assert!(seen.contains(&(name, Outcome::Done)), "{name} was never done");
    }
    assert!(seen.iter().filter(|it| it.1 == Outcome::Refused).count() >= 5);
    assert!(seen.iter().filter(|it| it.1 == Outcome::Panicked).count() >= 20);
}
