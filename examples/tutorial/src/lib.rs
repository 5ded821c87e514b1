//! The `calc` dialect.

mod merge;

pub use merge::merge_shifts;

opdef::include_dialect!("calc");

/// A registry with this dialect, `builtin`, `func` and `cf`.
pub fn registry() -> opdef::Registry {
    opdef::registry().with(&DIALECT)
}
