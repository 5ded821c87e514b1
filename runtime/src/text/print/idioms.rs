//! Syntax that the standard dialects share: the arguments and bodies of loops, and lists of indices.

use super::{Printer, RegionStyle};
use crate::{DYNAMIC, Region, Values};

impl Printer<'_> {
    /// Writes `(%a = %x, %b = %y)`.
    pub fn assignments(&mut self, arguments: Values<'_>, values: Values<'_>) -> &mut Self {
        self.text("(").list(arguments.iter().zip(values.iter()), |printer, (argument, value)| {
            printer.value(argument).text(" = ").value(value)
        });
        self.text(")")
    }

    /// Whether locations are printed and one of these arguments has its own, which a bare `%name` would lose. The
    /// hook then calls [`generic_instead`](Self::generic_instead).
    pub fn must_locate(&self, arguments: Values<'_>) -> bool {
        let of_op = |argument: crate::Value<'_>| Some(argument.block()?.parent()?.spot());
        self.shows_locations() && arguments.iter().any(|argument| Some(argument.spot()) != of_op(argument))
    }

    /// Writes a region whose arguments the op's syntax has declared, without a terminator that reading puts back.
    pub fn body(&mut self, region: Region<'_>) -> &mut Self {
        self.region_with(region, RegionStyle { terminator: !self.is_terminator_implied(region), ..RegionStyle::BODY })
    }

    /// Writes a list such as `[%i, 4]` within these brackets: the numbers, with the next value for each [`DYNAMIC`].
    pub fn index_list(&mut self, open: &str, close: &str, values: Values<'_>, numbers: &[i64]) -> &mut Self {
        let mut values = values.iter();
        self.text(open).list(numbers, |printer, &number| match (number == DYNAMIC).then(|| values.next()).flatten() {
            Some(value) => printer.value(value),
            None => printer.integer(number),
        });
        self.text(close)
    }
}
