//! What an op declares that it does to memory.

use std::fmt;

use crate::Op;

/// What is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum EffectKind {
    Allocate,
    Free,
    Read,
    Write,
}

/// A kind of memory or other state, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Resource(pub &'static str);

impl Resource {
    /// The resource of an effect that names none.
    pub const DEFAULT: Self = Self("DefaultResource");
    /// Memory that is freed when the nearest `AutomaticAllocationScope` ends.
    pub const STACK: Self = Self("AutomaticAllocationScopeResource");

    /// Whether an effect on one can be seen through the other. The default resource stands for any.
    pub fn overlaps(self, other: Self) -> bool {
        self == other || self == Self::DEFAULT || other == Self::DEFAULT
    }
}

/// One declared effect.
pub struct EffectDef {
    /// What is done.
    pub kind: EffectKind,
    /// To which resource.
    pub resource: Resource,
    /// Through which part of the op.
    pub through: EffectPart,
    /// Whether an op has it, if not every one does.
    pub applies: Option<fn(Op<'_>) -> bool>,
}

/// The part of an op that an effect is declared on, by its index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EffectPart {
    /// None in particular.
    Whole,
    /// A declared operand.
    Operand(usize),
    /// A declared result.
    Result(usize),
    /// An attribute that refers to a symbol.
    Symbol(usize),
}

impl fmt::Display for EffectKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Allocate => "allocates",
            Self::Free => "frees",
            Self::Read => "reads",
            Self::Write => "writes",
        })
    }
}
