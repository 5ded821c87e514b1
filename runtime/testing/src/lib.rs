//! Snapshot tests for a dialect. In a test target with `harness = false`:
//!
//! ```no_run
//! # use opdef_runtime::{Registry, defs::DialectDef};
//! # static DIALECT: DialectDef = DialectDef::EMPTY;
//! fn main() -> std::process::ExitCode {
//!     opdef_testing::snapshot_suite!(Registry::default().with(&DIALECT), "tests/inputs")
//!         .rule_coverage(&DIALECT)
//!         .constraint_descriptions(&DIALECT)
//!         .accepted_types(&DIALECT, &["i32", "f32", "vector<4xf32>"])
//!         .run()
//! }
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod coverage;
mod input;
mod meaning;
mod rewrites;
mod round_trip;
mod sample;
mod soundness;
mod tables;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, LazyLock};

pub use coverage::Coverage;
pub use input::Input;
#[doc(hidden)]
pub use insta;
use libtest_mimic::{Arguments, Trial};
pub use rewrites::Rewrites;
pub use round_trip::check_round_trips;
pub use soundness::Soundness;
pub use tables::{accepted_types, constraint_descriptions};

use opdef_runtime::Registry;
use opdef_runtime::defs::DialectDef;

/// Starts a [`Suite`] from a registry and a folder of inputs, relative to the package.
#[macro_export]
macro_rules! snapshot_suite {
    ($registry:expr, $folder:expr $(,)?) => {
        // insta finds the workspace and the test from where its macro is expanded.
        $crate::Suite::new($registry, ::std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join($folder), |name, text| {
            $crate::insta::assert_snapshot!(name, text)
        })
    };
}

/// Compares a text with the snapshot of a name.
type AssertSnapshot = fn(&str, &str);

/// What several tests need, and the first of them works out.
type Shared<T> = Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>;

fn shared<T: 'static>(registry: &Registry, inputs: &[Input], measure: fn(&Registry, &[Input]) -> T) -> Shared<T> {
    let (registry, inputs) = (registry.clone(), inputs.to_vec());
    Arc::new(LazyLock::new(Box::new(move || measure(&registry, &inputs))))
}

/// One test for each `.mlir` and `.ll` file in and under a folder, and any that are added. See [`Input`].
#[must_use = "the tests start with `run`"]
pub struct Suite {
    registry: Registry,
    folder: PathBuf,
    assert: AssertSnapshot,
    coverage: Shared<Coverage>,
    rewrites: Shared<Rewrites>,
    trials: Vec<Trial>,
}

impl Suite {
    #[doc(hidden)]
    pub fn new(registry: Registry, folder: PathBuf, assert: AssertSnapshot) -> Self {
        let inputs = Input::find(&folder).unwrap_or_else(|error| panic!("cannot list {}: {error}", folder.display()));
        let (coverage, rewrites) = (shared(&registry, &inputs, Coverage::of), shared(&registry, &inputs, Rewrites::of));
        let suite = Self { registry, folder, assert, coverage, rewrites, trials: Vec::new() };
        inputs.into_iter().fold(suite, |suite, input| {
            let registry = suite.registry.clone();
            suite.try_snapshot(&input.name.clone(), move || input.snapshot(&registry))
        })
    }

    /// Adds a test, which fails by giving an error or by panicking.
    pub fn test(mut self, name: &str, test: impl FnOnce() -> Result<(), String> + Send + 'static) -> Self {
        self.trials.push(Trial::test(name, || Ok(test()?)));
        self
    }

    /// Adds a test that compares a text with `NAME.snap` in the folder.
    pub fn snapshot(self, name: &str, text: impl FnOnce() -> String + Send + 'static) -> Self {
        self.try_snapshot(name, || Ok(text()))
    }

    fn try_snapshot(self, name: &str, text: impl FnOnce() -> Result<String, String> + Send + 'static) -> Self {
        let (path, assert) = (self.folder.join(name), self.assert);
        self.test(name, move || {
            let text = text()?;
            let mut settings = insta::Settings::clone_current();
            settings.set_snapshot_path(path.parent().unwrap_or(Path::new("")));
            settings.set_prepend_module_to_snapshot(false);
            settings.set_omit_expression(true);
            settings.bind(|| assert(&path.file_name().unwrap_or_default().to_string_lossy(), &text));
            Ok(())
        })
    }

    /// Adds a test that names each of the dialect's rules that no input triggers.
    pub fn rule_coverage(self, dialect: &'static DialectDef) -> Self {
        let coverage = self.coverage.clone();
        self.test(&format!("{}.rule-coverage", dialect.name), move || {
            let rules = coverage.untriggered_rules(dialect);
            expect_none(
                "no input triggers these rules",
                rules.iter().map(|it| format!("{}: {}", it.source, it.message)),
            )
        })
    }

    /// Adds a test that names each of the dialect's ops that no valid input uses.
    pub fn op_coverage(self, dialect: &'static DialectDef) -> Self {
        let coverage = self.coverage.clone();
        self.test(&format!("{}.op-coverage", dialect.name), move || {
            let ops = coverage.unused_ops(dialect);
            expect_none("no valid input uses these ops", ops.iter().map(|op| format!("{}: {}", op.source, op.name)))
        })
    }

    /// Adds a test that names each of the dialect's patterns and folds that no input fires.
    pub fn pattern_coverage(self, dialect: &'static DialectDef) -> Self {
        let rewrites = self.rewrites.clone();
        self.test(&format!("{}.pattern-coverage", dialect.name), move || {
            expect_none("no input fires these", rewrites.unfired(dialect).iter().map(ToString::to_string))
        })
    }

    /// Adds a test that fails with a counterexample if one of the dialect's patterns or folds changes a result. See
    /// [`Rewrites::soundness`]. It says how many it could not run.
    pub fn pattern_soundness(self, dialect: &'static DialectDef) -> Self {
        let rewrites = self.rewrites.clone();
        self.test(&format!("{}.pattern-soundness", dialect.name), move || {
            let Soundness { counterexamples, untested } = rewrites.soundness(dialect);
            if !untested.is_empty() {
                let names = opdef_runtime::support::joined(untested.iter().take(3));
                eprintln!("{}: soundness could not be tested for {}, such as {names}", dialect.name, untested.len());
            }
            if counterexamples.is_empty() { Ok(()) } else { Err(counterexamples.join("\n\n")) }
        })
    }

    /// Adds a snapshot of [`constraint_descriptions`], in `DIALECT.constraints.snap`.
    pub fn constraint_descriptions(self, dialect: &'static DialectDef) -> Self {
        self.snapshot(&format!("{}.constraints", dialect.name), || constraint_descriptions(dialect))
    }

    /// Adds a snapshot of [`accepted_types`], in `DIALECT.accepted-types.snap`.
    pub fn accepted_types(self, dialect: &'static DialectDef, probes: &'static [&'static str]) -> Self {
        let registry = self.registry.clone();
        self.try_snapshot(&format!("{}.accepted-types", dialect.name), move || {
            accepted_types(&registry, dialect, probes).map_err(|errors| errors.to_string())
        })
    }

    /// Runs the tests that the command line picks, as `cargo test` and `cargo nextest` expect.
    pub fn run(self) -> ExitCode {
        libtest_mimic::run(&Arguments::from_args(), self.trials).exit_code()
    }
}

fn expect_none(problem: &str, items: impl Iterator<Item = String>) -> Result<(), String> {
    let lines: String = items.map(|item| format!("\n  {item}")).collect();
    if lines.is_empty() { Ok(()) } else { Err(format!("{problem}:{lines}")) }
}
