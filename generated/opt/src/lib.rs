//! The dialects of `opdef-opt`.

/// A registry with every bundled dialect.
pub fn registry() -> opdef::Registry {
    opdef::registry().with(&opdef_spirv::DIALECT)
}
