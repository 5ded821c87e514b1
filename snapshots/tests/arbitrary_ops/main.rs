//! Whatever an op is made of, it gets an error, or else it prints as text that reads back the same.
//!
//! `PROPTEST_CASES` sets the number of tries for each op, and `PROPTEST_RNG_SEED` gives other tries.

mod corpus;
mod variant;

use std::sync::LazyLock;

use corpus::Corpus;
use opdef::PrintOptions;
use opdef::defs::OpDef;
use opdef::testing::check_round_trips;
use opdef::verify::VerifyOptions;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner, contextualize_config};
use variant::{Choices, variant};

static CORPUS: LazyLock<Corpus> = LazyLock::new(Corpus::load);

/// The first failure for an op, with one part in `rarity` made up and the others taken from a valid use.
fn failure(def: &'static OpDef, rarity: usize, runner: &mut TestRunner) -> Option<String> {
    let examples = CORPUS.examples_of(def);
    let outcome = runner.run(&vec(any::<u16>(), 97), |numbers| {
        let mut choices = Choices::new(&numbers, rarity);
        let ir = variant(&CORPUS, def, choices.among(&examples), &mut choices);
        let text = ir.root().unwrap().to_text(&PrintOptions::default().generic(true));
        let check = || match ir.verify() {
            Ok(_) => check_round_trips(&ir, &VerifyOptions::default()),
            Err(errors) => errors.to_string().contains("error: ").then_some(()).ok_or("no error is given".to_owned()),
        };
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(check));
        outcome.unwrap_or_else(|_| Err(format!("a panic on\n{text}"))).map_err(TestCaseError::fail)
    });
    outcome.err().map(|(TestError::Fail(reason, _) | TestError::Abort(reason))| format!("{}: {reason}", def.name))
}

fn check_every_op(rarity: usize) {
    let config = Config { cases: 8, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), ..Config::default() };
    let mut seeds = TestRunner::new(Config { failure_persistence: None, ..contextualize_config(config) });
    let failures: Vec<_> = (CORPUS.registry.ops())
        .filter_map(|def| failure(def, rarity, &mut TestRunner::new_with_rng(seeds.config().clone(), seeds.new_rng())))
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn ops_with_arbitrary_parts() {
    check_every_op(1);
}

#[test]
fn valid_ops_with_a_few_parts_changed() {
    check_every_op(4);
}
