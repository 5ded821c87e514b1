//! The verifier. Its order and its words are MLIR's, because the order decides which error a user sees.

mod declared;
mod dominators;
mod function;
mod report;
mod shapes;
mod symbol;
mod traits;
mod visibility;
mod walk;

pub(crate) use declared::is_well_formed;
pub use shapes::{all_compatible_shapes, broadcast_shape, compatible_shapes};

use crate::{Diagnostic, Diagnostics, Ir, Op};

/// How to verify.
#[derive(Clone, Debug, Default)]
pub struct VerifyOptions {
    /// The pipeline stage that the IR is at, one of [`Registry::stages`](crate::Registry::stages). `None` is the last.
    pub stage: Option<String>,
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
        if diagnostics.iter().any(Diagnostic::is_error) { Err(Diagnostics(diagnostics)) } else { Ok(diagnostics) }
    }

    /// The same, handing over each diagnostic in turn, so that a great many need not be held at once.
    pub fn verify_each(&self, options: &VerifyOptions, mut sink: impl FnMut(Diagnostic)) {
        self.warnings.iter().cloned().for_each(&mut sink);
        if let Some(root) = self.root() {
            walk::verify(root, options, sink);
        }
    }
}

/// Whether an op that nothing holds, and everything in it, is free of errors.
pub(crate) fn is_valid(op: Op<'_>) -> bool {
    let mut is_valid = true;
    walk::verify(op, &VerifyOptions::default(), |diagnostic| is_valid &= !diagnostic.is_error());
    is_valid
}

/// The outcome of a check. The error is boxed so that passing costs one register.
type Checked = Result<(), Box<Diagnostic>>;

/// Fails with a message that follows `'dialect.name' op `, unless the condition holds.
macro_rules! require {
    ($condition:expr, $op:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::verify::report::op_error($op, format_args!($($message)+)).into());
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
