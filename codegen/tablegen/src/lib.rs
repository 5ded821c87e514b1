//! The TableGen language: reads `.td` files into records, as `llvm-tblgen` does.
//!
//! ```
//! let text = "class Shape<int n> { int sides = n; }  def Square : Shape<!mul(2, 2)>;";
//! let records = opdef_tablegen::Loader::default().load_str("shapes.td", text)?;
//! let sides = records.def("Square").and_then(|square| square.get("sides")?.as_int());
//! assert_eq!(sides, Some(4));
//! # Ok::<(), opdef_tablegen::Report>(())
//! ```
//!
//! `syntax` turns files into statements, `eval` runs them against a `store`, and `records` is the read-only view of it.
#![warn(missing_docs)]
#![forbid(unsafe_code)]

// The parser that pest derives refers to it.
extern crate alloc;

mod diagnostic;
mod eval;
mod limits;
mod loader;
mod records;
mod report;
mod source;
mod store;
mod syntax;

pub use diagnostic::{Diagnostic, Note, Severity, did_you_mean};
pub use loader::Loader;
pub use records::{Bits, Dag, Elements, List, Record, Records, Value};
pub use report::Report;
pub use source::{Location, Sources, Span};
pub use store::RecordId;
