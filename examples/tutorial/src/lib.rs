//! The `calc` dialect.

mod budget;
mod lower;

use budget::cycles_in;

opdef::include_dialect!("calc");

/// A registry with this dialect, those that it uses, `builtin`, `func` and `cf`.
pub fn registry() -> opdef::Registry {
    opdef::registry().with(&DIALECT)
}
