//! Looking for inputs on which a pattern or a fold changes the result.

use fastrand::Rng;
use opdef_passes::{Patterns, apply_fold};
use opdef_runtime::defs::DialectDef;
use opdef_runtime::rewriting::{Rewrite, Scalar};
use opdef_runtime::{Op, OpId};
use rustc_hash::FxHashSet;

use crate::Rewrites;
use crate::meaning::{Stop, is_refined_by, run};
use crate::rewrites::Rule;
use crate::sample::{Sample, interesting};

/// How many variants of its samples a pattern is tried on, and on how many arguments each of those is run.
const VARIANTS: usize = 240;
const RUNS: usize = 40;

/// What came of testing the patterns and folds of a dialect.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Soundness {
    /// For each that changes a result, both sides and the arguments that show it.
    pub counterexamples: Vec<String>,
    /// Those that could not be run: they are approximate, no input fires them, or some op in them has no `ScalarFold`.
    pub untested: Vec<Rewrite>,
}

impl Rewrites {
    /// Takes the places where each pattern and fold of a dialect applied, varies their constants and flags, and runs
    /// both sides on many arguments. The same inputs always give the same answer.
    pub fn soundness(&self, dialect: &DialectDef) -> Soundness {
        let (mut found, mut tested, mut refuted) = (Soundness::default(), FxHashSet::default(), FxHashSet::default());
        for rule in Rule::all(dialect).filter(|rule| !matches!(rule, Rule::Pattern(def) if def.is_approximate)) {
            let (samples, mut random) = (self.samples_of(rule), Rng::with_seed(1));
            for (index, sample) in samples.iter().cycle().take(VARIANTS).enumerate() {
                let before = if index < samples.len() { Some(sample.clone()) } else { sample.varied(&mut random) };
                let Some((after, before)) = before.and_then(|before| Some((rewritten(&before, rule)?, before))) else {
                    continue;
                };
                match compare(&before, &after, &mut random) {
                    Ok(false) => continue,
                    Ok(true) => _ = tested.insert(rule.key().0),
                    Err(example) => {
                        let text = format!(
                            "{} is unsound. It turns\n{}\ninto\n{}\n{example}",
                            rule.key().0,
                            before.text(),
                            after.text()
                        );
                        found.counterexamples.extend(refuted.insert(rule.key()).then_some(text));
                        tested.insert(rule.key().0);
                        break;
                    }
                }
            }
        }
        found.untested =
            Rule::all(dialect).map(|rule| rule.key().0).filter(|&rewrite| tested.insert(rewrite)).collect();
        found
    }
}

/// The sample after a rule has rewritten its root, without the ops that are then dead.
fn rewritten(before: &Sample, rule: Rule) -> Option<Sample> {
    let mut after = before.clone();
    match rule {
        Rule::Pattern(def) => Patterns::new().with(def).apply_to(&mut after.ir, after.root).ok()?.then_some(())?,
        Rule::Fold(_, def) => apply_fold(&mut after.ir, after.root, def)?,
    }
    let ops: Vec<OpId> = after.ir.block(after.block).ops().map(Op::id).collect();
    for &op in ops.iter().rev().filter(|&&op| op != after.sink) {
        _ = after.ir.erase(op);
    }
    Some(after)
}

/// Says whether the two could be compared, or gives arguments on which they differ.
fn compare(before: &Sample, after: &Sample, random: &mut Rng) -> Result<bool, String> {
    let (left, right) = (before.ir.block(before.block), after.ir.block(after.block));
    let constants: Vec<_> = left.ops().chain(right.ops()).filter_map(|op| op.constant()?.scalar_at(0)).collect();
    let mut is_compared = false;
    for _ in 0..if left.arguments().is_empty() { 1 } else { RUNS } {
        let (mut numbers, mut arguments) = (constants.clone(), Vec::new());
        for ty in left.arguments().types() {
            let Some(number) = interesting(ty.element_or_self(), &numbers, random) else { return Ok(false) };
            numbers.push(number);
            arguments.push(number.poisoned_if(random.usize(..16) == 0));
        }
        let Ok(wanted) = run(left, &arguments) else { continue };
        let got = match run(right, &arguments) {
            Ok(got) if wanted.iter().zip(&got).all(|(&wanted, &got)| is_refined_by(wanted, got)) => {
                is_compared = true;
                continue;
            }
            Err(Stop::Undefined(op)) if !wanted.iter().any(|it| it.is_poison()) => format!("'{op}' is undefined"),
            Err(_) => continue,
            Ok(got) => format!("it is {}", list(&got)),
        };
        return Err(format!(
            "For the arguments {}, the result was {}, and now {got}.",
            list(&arguments),
            list(&wanted)
        ));
    }
    Ok(is_compared)
}

fn list(scalars: &[Scalar]) -> String {
    format!("({})", scalars.iter().map(Scalar::to_string).collect::<Vec<_>>().join(", "))
}
