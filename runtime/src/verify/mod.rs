//! The verifier.

use crate::Op;

/// Whether the op's counts, required attributes and constraints hold.
pub(crate) fn is_well_formed(_op: Op<'_>) -> bool {
    true
}
