//! Showing IR that may be invalid, at a cost that does not depend on what is around it.

use std::fmt;

use super::{Names, PrintOptions, Printer};
use crate::defs::OpFlags;
use crate::{Ir, Op};

/// To name values as the whole text would, all the ops of a scope have to be visited. This many is worth it.
const MOST_OPS_VISITED: usize = 1_000;

/// The op and its contents: in custom form if it verifies, or else in generic form, since custom syntax relies on what
/// the verifier checks. `{op:#}` is always generic.
///
/// In a function of more than a thousand ops, values from outside the op are named by their ids, such as `%v1207`.
/// [`Op::to_text`] always names them as the whole text does.
impl fmt::Display for Op<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let op = *self;
        let is_small = |scope: &Op<'_>| scope.walk().nth(MOST_OPS_VISITED).is_none();
        let outwards = || std::iter::once(op).chain(op.ancestors());
        let outermost = outwards().last().filter(|&scope| scope == op || op.ir().ops.len() <= MOST_OPS_VISITED);
        let isolated = || outwards().find(|op| op.has(OpFlags::ISOLATED_FROM_ABOVE));
        let scope = outermost.or_else(|| isolated().filter(|scope| *scope == op || is_small(scope)));

        let options = PrintOptions::default().generic(f.alternate() || !op.is_printable());
        let names = match scope.filter(|_| op.block().is_some() || op.ir().root() == Some(op)) {
            Some(scope) => Names::new(scope, options.generic),
            None => Names::by_id_outside(op, options.generic),
        };
        // Only the root has aliases, since choosing them looks at the whole IR.
        let options = options.local_scope(op.ir().root() != Some(op));
        f.write_str(Printer::capture(|printer| printer.named(op, names, &options)).trim_end())
    }
}

impl Op<'_> {
    /// The op as MLIR's messages quote one.
    pub(crate) fn for_message(self) -> impl fmt::Display {
        self.to_text(&PrintOptions::default().generic(true).local_scope(true))
    }
}

/// The root op, as it displays, and a line break.
impl fmt::Display for Ir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.root().map_or(Ok(()), |root| fmt::Display::fmt(&root, f).and_then(|()| f.write_str("\n")))
    }
}

impl fmt::Debug for Ir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
