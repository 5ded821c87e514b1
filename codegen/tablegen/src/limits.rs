//! Bounds that keep any input from exhausting the stack, the memory or the user's patience.

use std::thread::{Builder, Scope, ScopedJoinHandle};

pub const FILE_BYTES: usize = 64 << 20;
/// A file counts each time that it is included.
pub const SOURCE_BYTES: usize = 256 << 20;
pub const INCLUDES: usize = 100_000;
pub const INCLUDE_DEPTH: usize = 200;
/// The parser holds one top-level statement at a time, at about 200 bytes a token.
pub const STATEMENT_TOKENS: usize = 4_000_000;
/// Of brackets, statements and types.
pub const NESTING: usize = 1_000;
/// Of computed values, where each operand of a long `!add` or paste is a level until it is known.
pub const VALUE_DEPTH: usize = 10_000;
pub const INSTANTIATION_DEPTH: usize = 2_000;
pub const EVALUATION_DEPTH: usize = 30_000;
pub const TEMPLATE_PARAMETERS: usize = 1_000;
pub const RECORDS: usize = 1_000_000;
pub const LIST_LENGTH: usize = 1 << 20;
pub const BITS_WIDTH: usize = 1 << 16;
pub const STRING_BYTES: usize = 16 << 20;
/// Roughly the bytes that a value takes to print, with its shared parts written out.
pub const VALUE_WEIGHT: u32 = 256 << 20;
/// The same, of all the fields of all defs.
pub const TOTAL_WEIGHT: u64 = 2 << 30;
/// A step is about one operation or eight bytes of memory.
pub const STEPS: usize = 150_000_000;
pub const ERRORS: usize = 100;

/// Holds the deepest recursion that the limits allow, in a debug build. Only the pages in use cost memory.
const STACK_BYTES: usize = 256 << 20;

/// Runs recursive work on a stack of our own, since the caller's may be small.
pub fn spawn_deep<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> std::io::Result<ScopedJoinHandle<'scope, T>> {
    Builder::new().name("tablegen".into()).stack_size(STACK_BYTES).spawn_scoped(scope, work)
}
