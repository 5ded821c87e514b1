//! MLIR's text form.

use std::fmt;

use crate::{Attribute, Type};

/// Reads IR text.
pub struct Parser<'a>(&'a ());
/// Writes IR text.
pub struct Printer<'a>(&'a ());
/// What a format has read so far, by declared group.
pub struct ParsedGroups;
/// A step failed, and has said why.
pub struct Failed;
/// The outcome of a step of reading.
pub type ParseResult<T = ()> = Result<T, Failed>;

macro_rules! display {
    ($($trait:ident $type:ident),*) => {$(
        impl fmt::$trait for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:?}", self.kind())
            }
        }
    )*};
}
display!(Display Type, Debug Type, Display Attribute, Debug Attribute);
