//! Showing IR that may be invalid.

use std::fmt;

use super::{Ir, Op};
use crate::PrintOptions;

/// The op and its contents: in custom form if the IR around it verifies, or else in generic form, since custom syntax
/// relies on what the verifier checks.
impl fmt::Display for Op<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outermost = self.ancestors().last().unwrap_or(*self);
        let verifies = || crate::verify::is_valid(outermost);
        let is_valid =
            if self.ir.root == Some(outermost.id) { *self.ir.is_valid.get_or_init(verifies) } else { verifies() };
        f.write_str(self.to_text(&PrintOptions { generic: !is_valid, ..PrintOptions::default() }).trim_end())
    }
}

/// The root op, as it displays, and a line break.
impl fmt::Display for Ir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.root().map_or(Ok(()), |root| writeln!(f, "{root}"))
    }
}

impl fmt::Debug for Ir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
