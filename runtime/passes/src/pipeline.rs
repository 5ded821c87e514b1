//! Running passes in order.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use opdef_runtime::defs::DeclaredPass;
use opdef_runtime::verify::VerifyOptions;
use opdef_runtime::{Diagnostic, Diagnostics, Ir, Op, OpId, Pass, PassDef};

/// Passes, and pipelines for the ops inside, that run in order on one op.
///
/// ```
/// # use opdef_passes::{CsePass, Pipeline, SymbolDcePass};
/// let pipeline = Pipeline::new().nest("func.func", Pipeline::new().then(CsePass {})).then(SymbolDcePass {});
/// ```
#[derive(Clone, Default)]
pub struct Pipeline {
    /// The name of the op that it runs on; empty for any.
    pub(crate) anchor: String,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone)]
pub(crate) enum Step {
    Pass(PassDef, Arc<dyn Pass>),
    Nested(Pipeline),
}

/// How to run a pipeline.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RunOptions {
    /// How to verify after each pass that has changed something. With `None`, nothing is verified.
    pub verify_each: Option<VerifyOptions>,
}

impl Default for RunOptions {
    fn default() -> Self {
        Self { verify_each: Some(VerifyOptions::default()) }
    }
}

/// A pass that has just run on an op, and succeeded.
#[non_exhaustive]
pub struct Finished<'a> {
    /// The pass.
    pub pass: &'a PassDef,
    /// The op.
    pub op: Op<'a>,
    /// How long it took, without verifying.
    pub time: Duration,
}

impl Pipeline {
    /// A pipeline that does nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether it does nothing.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.anchor.is_empty()
    }

    /// The same, followed by a pass. One that is meant for other ops runs on each of those inside.
    #[must_use]
    pub fn then<P: DeclaredPass>(mut self, pass: P) -> Self {
        self.steps.push(Step::Pass(P::DEF, Arc::new(pass)));
        self
    }

    /// The same, followed by a pass with options as a command line has them: `limit=2 verbose`.
    pub fn then_named(mut self, pass: PassDef, options: &str) -> Result<Self, String> {
        let created = pass.create(&crate::pipeline_text::options(options)?)?;
        self.steps.push(Step::Pass(pass, created.into()));
        Ok(self)
    }

    /// The same, followed by a pipeline for each op of this name directly inside.
    #[must_use]
    pub fn nest(mut self, anchor: &str, inner: Pipeline) -> Self {
        self.steps.push(Step::Nested(Pipeline { anchor: anchor.to_owned(), ..inner }));
        self
    }

    /// Runs on the root of IR that verifies, and verifies after each pass. Gives the warnings or, once a pass fails, all
    /// the diagnostics.
    pub fn run(&self, ir: &mut Ir) -> Result<Vec<Diagnostic>, Diagnostics> {
        self.run_with(ir, &RunOptions::default(), &mut |_| {})
    }

    /// The same, with options, and telling `observe` of each pass that finishes.
    pub fn run_with(
        &self,
        ir: &mut Ir,
        options: &RunOptions,
        observe: &mut dyn FnMut(Finished<'_>),
    ) -> Result<Vec<Diagnostic>, Diagnostics> {
        let Some(root) = ir.root() else { return ir.verify() };
        if !self.suits(root) {
            return Err(root.error(format!("can't run '{}' pass manager on '{}' op", self.anchor, root.name())).into());
        }
        let root = root.id();
        // Those of reading have been reported, by verifying.
        ir.take_warnings();
        let mut run = Run { ir, options, observe, warnings: Vec::new() };
        match run.pipeline(self, root) {
            Ok(()) => Ok(run.warnings),
            Err(Diagnostics(errors)) => Err(Diagnostics(run.warnings.into_iter().chain(errors).collect())),
        }
    }

    fn suits(&self, op: Op<'_>) -> bool {
        self.anchor.is_empty() || self.anchor == op.name()
    }
}

/// As `--pass-pipeline` has it, without the options.
impl fmt::Debug for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = self.steps.iter().map(|step| match step {
            Step::Pass(def, _) => def.flag.to_owned(),
            Step::Nested(inner) => format!("{inner:?}"),
        });
        write!(
            f,
            "{}({})",
            if self.anchor.is_empty() { "any" } else { &self.anchor },
            steps.collect::<Vec<_>>().join(",")
        )
    }
}

struct Run<'a> {
    ir: &'a mut Ir,
    options: &'a RunOptions,
    observe: &'a mut dyn FnMut(Finished<'_>),
    warnings: Vec<Diagnostic>,
}

impl Run<'_> {
    fn pipeline(&mut self, pipeline: &Pipeline, op: OpId) -> Result<(), Diagnostics> {
        pipeline.steps.iter().try_for_each(|step| match step {
            Step::Pass(def, pass) => self.each(anchors(self.ir.op(op), def), |run, op| run.pass(def, &**pass, op)),
            Step::Nested(inner) => {
                let is_isolated = |op: &Op<'_>| op.has(opdef_runtime::defs::OpFlags::ISOLATED_FROM_ABOVE);
                let suits = |op: &Op<'_>| if inner.anchor.is_empty() { is_isolated(op) } else { inner.suits(*op) };
                let ops = self.ir.op(op).children().filter(suits).map(Op::id).collect();
                self.each(ops, |run, op| run.pipeline(inner, op))
            }
        })
    }

    /// One op's failure does not keep its neighbours from reporting theirs.
    fn each(
        &mut self,
        ops: Vec<OpId>,
        mut job: impl FnMut(&mut Self, OpId) -> Result<(), Diagnostics>,
    ) -> Result<(), Diagnostics> {
        let mut errors = Vec::new();
        for op in ops {
            if !self.ir.is_erased(op) {
                errors.extend(job(self, op).err().into_iter().flat_map(|failure| failure.0));
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(Diagnostics(errors)) }
    }

    fn pass(&mut self, def: &PassDef, pass: &dyn Pass, op: OpId) -> Result<(), Diagnostics> {
        let (start, edits, place) = (Instant::now(), self.ir.edit_count(), self.ir.op(op).place());
        let result = pass.run(self.ir, op);
        let time = start.elapsed();
        self.warnings.extend(self.ir.take_warnings());
        let failure = |what: &str| {
            Diagnostic::new(opdef_runtime::Severity::Error, place.clone(), format!("the pass '{}' {what}", def.flag))
        };
        match result {
            Err(errors) if errors.iter().any(Diagnostic::is_error) => return Err(errors),
            Err(Diagnostics(others)) => {
                return Err(Diagnostics(others.into_iter().chain([failure("failed")]).collect()));
            }
            Ok(()) if self.ir.is_erased(op) => return Err(failure("erased the op that it ran on").into()),
            Ok(()) => {}
        }
        if let Some(options) = self.options.verify_each.as_ref().filter(|_| self.ir.edit_count() != edits) {
            self.ir.op(op).verify_with(options).map_err(|errors| blame(errors, def))?;
        }
        (self.observe)(Finished { pass: def, op: self.ir.op(op), time });
        Ok(())
    }
}

/// The op itself if the pass can run on it, or else the outermost ops inside that it can.
fn anchors(op: Op<'_>, pass: &PassDef) -> Vec<OpId> {
    let (mut found, mut pending) = (Vec::new(), vec![op]);
    while let Some(op) = pending.pop() {
        if pass.anchor.is_empty() || pass.anchor == op.name() {
            found.push(op.id());
        } else {
            let first = pending.len();
            pending.extend(op.children().filter(|child| child.regions().len() > 0 || pass.anchor == child.name()));
            pending[first..].reverse();
        }
    }
    found
}

/// Says which pass left the IR invalid.
fn blame(Diagnostics(mut errors): Diagnostics, pass: &PassDef) -> Diagnostics {
    errors.retain(Diagnostic::is_error);
    for error in &mut errors {
        let own = error.help.take().map(|help| format!("; {help}")).unwrap_or_default();
        error.help = Some(format!("the IR is like this after the pass '{}'{own}", pass.flag));
    }
    Diagnostics(errors)
}
