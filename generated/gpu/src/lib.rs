//! The module of MLIR's gpu dialect, which names its kernels' targets.

#![forbid(unsafe_code)]

use opdef_runtime::defs::Findings;

opdef_runtime::include_dialect!("gpu");

impl ModuleOpHooks for Dialect {
    /// Each target's own dialect knows what to check.
    fn verify(op: ModuleOp<'_>, findings: &mut Findings) {
        for target in op.targets().unwrap_or_default() {
            if !findings.failed() {
                target.check_as_target(*op, findings);
            }
        }
    }
}
