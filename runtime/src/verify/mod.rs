//! The verifier. Its order and its words are MLIR's, because the order decides which error a user sees.

mod declared;
mod function;
mod malformed;
mod report;
mod shapes;
mod symbol;
mod traits;
mod visibility;
mod walk;

pub use shapes::{all_compatible_shapes, broadcast_shape, compatible_shapes};

use crate::{Diagnostic, Diagnostics, Ir, Op, Place, Severity};

/// How to verify.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct VerifyOptions {
    /// The pipeline stage that the IR is at, one of [`Registry::stages`](crate::Registry::stages). `None` is the last.
    pub stage: Option<String>,
}

impl VerifyOptions {
    /// The same options, at this pipeline stage.
    #[must_use]
    pub fn stage(self, stage: impl Into<String>) -> Self {
        Self { stage: Some(stage.into()) }
    }
}

fn outcome(diagnostics: Vec<Diagnostic>) -> Result<Vec<Diagnostic>, Diagnostics> {
    if diagnostics.iter().any(Diagnostic::is_error) { Err(Diagnostics(diagnostics)) } else { Ok(diagnostics) }
}

impl Ir {
    /// Checks the root op and everything in it. Gives the warnings or, if there is an error, all diagnostics.
    pub fn verify(&self) -> Result<Vec<Diagnostic>, Diagnostics> {
        self.verify_with(&VerifyOptions::default())
    }

    /// The same, with options.
    pub fn verify_with(&self, options: &VerifyOptions) -> Result<Vec<Diagnostic>, Diagnostics> {
        let mut diagnostics = Vec::new();
        self.verify_each(options, |diagnostic| diagnostics.push(diagnostic));
        outcome(diagnostics)
    }

    /// The same, handing over each diagnostic in turn, so that a great many need not be held at once.
    pub fn verify_each(&self, options: &VerifyOptions, mut sink: impl FnMut(Diagnostic)) {
        self.warnings.iter().cloned().for_each(&mut sink);
        match self.root() {
            Some(root) => walk::verify(root, options, sink),
            None => {
                let error = Diagnostic::new(Severity::Error, Place::Unknown, "the IR has no root op");
                sink(error.with_help("start from `Ir::module`, or call `Ir::set_root`"));
            }
        }
    }
}

impl Op<'_> {
    /// Checks the op and everything in it, at a cost that does not depend on the rest of the IR. Whether values from
    /// outside it are defined early enough is left to the ops around it.
    pub fn verify(self) -> Result<Vec<Diagnostic>, Diagnostics> {
        self.verify_with(&VerifyOptions::default())
    }

    /// The same, with options.
    pub fn verify_with(self, options: &VerifyOptions) -> Result<Vec<Diagnostic>, Diagnostics> {
        let mut diagnostics = Vec::new();
        walk::verify(self, options, |diagnostic| diagnostics.push(diagnostic));
        if !diagnostics.iter().any(Diagnostic::is_error) && self.parent().and_then(Op::symbol_table).is_some() {
            diagnostics.extend(symbol::check_uses_from(self, options));
        }
        outcome(diagnostics)
    }

    /// Whether its own syntax can print it. That does not depend on the symbols around it.
    pub(crate) fn is_printable(self) -> bool {
        let mut is_valid = true;
        walk::verify(self, &VerifyOptions::default(), |diagnostic| is_valid &= !diagnostic.is_error());
        is_valid
    }
}

/// The outcome of a check. The error is boxed so that passing costs one register.
type Checked = Result<(), Box<Diagnostic>>;

/// Fails with a message that follows `'dialect.name' op `, unless the condition holds.
macro_rules! require {
    ($condition:expr, $op:expr, $($message:tt)+) => {
        if !$condition {
            return Err($op.op_error(format_args!($($message)+)).into());
        }
    };
}
use require;

/// Visits the ops in an op's regions, and in those of each op that it `enters`: a region's own ops first, then the
/// nested regions, last first. This is how MLIR searches for the one misused value or symbol that it reports.
fn search<'a>(op: Op<'a>, enters: impl Fn(Op<'a>) -> bool, mut visit: impl FnMut(Op<'a>) -> Checked) -> Checked {
    let mut pending: Vec<_> = op.regions().rev().collect();
    while let Some(region) = pending.pop() {
        for op in region.blocks().flat_map(|block| block.ops()) {
            visit(op)?;
            if op.regions().len() > 0 && enters(op) {
                pending.extend(op.regions());
            }
        }
    }
    Ok(())
}
