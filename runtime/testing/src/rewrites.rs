//! Which patterns and folds a set of inputs fires, and on what.

use opdef_driver as driver;
use opdef_runtime::defs::{DialectDef, OpFlags};
use opdef_runtime::rewriting::{FoldDef, PatternDef, Rewrite};
use opdef_runtime::{Change, Ir, Listener, Registry};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Input;
use crate::sample::Sample;

/// How many different samples to keep of one pattern or fold on one op.
const MOST_SAMPLES: usize = 6;

/// The patterns and folds that some inputs fire, when each runs with its flags.
#[derive(Default)]
pub struct Rewrites {
    fired: FxHashSet<Rewrite>,
    /// By the name of the root op too, since a family of ops may share one definition.
    samples: FxHashMap<(Rewrite, &'static str), Vec<Sample>>,
    matched: Option<Sample>,
}

/// A pattern, or a fold of an op.
#[derive(Clone, Copy)]
pub(crate) enum Rule {
    Pattern(&'static PatternDef),
    Fold(&'static str, &'static FoldDef),
}

impl Rule {
    pub fn all(dialect: &DialectDef) -> impl Iterator<Item = Self> {
        let patterns = dialect.pattern_sets.iter().copied().chain([dialect.canonicalizations]).flatten();
        let ops = dialect.ops.iter().filter(|op| !op.flags.has(OpFlags::CONSTANT));
        patterns.map(Self::Pattern).chain(ops.flat_map(|op| op.folds.iter().map(|fold| Self::Fold(op.name, fold))))
    }

    /// Its name, and that of its root op.
    pub fn key(self) -> (Rewrite, &'static str) {
        match self {
            Self::Pattern(def) => (def.rewrite(), def.root.name),
            Self::Fold(op, def) => (def.rewrite(), op),
        }
    }
}

impl Rewrites {
    /// Runs the inputs. One that cannot be loaded fires nothing.
    pub fn of(registry: &Registry, inputs: &[Input]) -> Self {
        let mut rewrites = Self::default();
        for (source, registry, mut options) in inputs.iter().filter_map(|input| input.load(registry).ok()) {
            let pipeline = std::mem::take(&mut options.pipeline);
            options.verify_diagnostics = None;
            let cases = (!pipeline.is_empty()).then(|| driver::cases(&registry, &options, source));
            for mut ir in cases.into_iter().flatten().filter_map(|case| case.ir) {
                ir.listen(rewrites);
                // A failure is for the input's own test to report.
                _ = pipeline.run(&mut ir);
                rewrites = ir.stop_listening().unwrap_or_default();
            }
        }
        rewrites
    }

    /// The patterns and folds of a dialect that never applied. One that a family of ops shares counts once.
    pub fn unfired(&self, dialect: &DialectDef) -> Vec<Rewrite> {
        let mut seen = self.fired.clone();
        Rule::all(dialect).map(|rule| rule.key().0).filter(|&rewrite| seen.insert(rewrite)).collect()
    }

    pub(crate) fn samples_of(&self, rule: Rule) -> &[Sample] {
        self.samples.get(&rule.key()).map_or(&[], Vec::as_slice)
    }
}

impl Listener for Rewrites {
    fn notice(&mut self, ir: &Ir, change: Change) {
        match change {
            Change::Matched(op, _) => self.matched = Sample::of(ir.op(op)),
            Change::Applied(rewrite) => {
                self.fired.insert(rewrite);
                if let Some(sample) = self.matched.take() {
                    let known = self.samples.entry((rewrite, sample.root_name())).or_default();
                    if known.len() < MOST_SAMPLES && !known.contains(&sample) {
                        known.push(sample);
                    }
                }
            }
            _ => {}
        }
    }
}
