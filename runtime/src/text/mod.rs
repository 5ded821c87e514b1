//! MLIR's text form: the reader, the printer, and the API that a dialect's hooks use for syntax of their own.
//!
//! A hook reads with a [`Parser`] and writes with a [`Printer`]:
//!
//! ```
//! use opdef_runtime::text::{ParseResult, Parser, Printer};
//! use opdef_runtime::{Op, OpState};
//!
//! /// `demo.copy %source {attributes} : type`
//! fn parse_copy(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
//!     let source = parser.operand()?;
//!     parser.attributes(state)?;
//!     let ty = parser.colon_type()?;
//!     state.operands.push(parser.resolve(source, ty)?);
//!     state.result_types.push(ty);
//!     Ok(())
//! }
//!
//! fn print_copy(printer: &mut Printer<'_>, op: Op<'_>) {
//!     printer.text(" ").values(op.operands()).attributes(op, &[]).text(" : ").types(op.results().types());
//! }
//! ```

mod function;
mod print;
mod read;

use crate::with_stack;
pub use function::FunctionSignature;
pub use print::{PrintOptions, Printer, RegionStyle};
pub use read::{Argument, Assignments, Failed, OperandUse, ParseResult, ParsedGroups, Parser};

/// How deeply types, attributes and locations may nest, whether in place or through aliases.
pub const MAX_NESTING: usize = 1_000;

/// How deeply regions may nest.
pub const MAX_REGION_NESTING: usize = 10_000;

/// Whether a byte can follow the first of a bare identifier.
#[inline]
fn continues_identifier(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

#[inline]
fn starts_identifier(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

/// Whether the text can be written without quotes.
fn is_identifier(text: &[u8]) -> bool {
    text.first().is_some_and(|&first| starts_identifier(first)) && text.iter().all(|&byte| continues_identifier(byte))
}

/// The items with commas between them, for a message.
fn joined<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
