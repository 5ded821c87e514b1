//! The tables of patterns.

use std::{fmt, ptr};

use super::{FoldDef, Registers, Rewriter};
use crate::Attribute;
use crate::defs::{AttributeConstraint, Lazy, OpDef, TypeConstraint};

/// The patterns of a `PatternSet`.
pub type PatternSet = &'static [PatternDef];

/// An index into the [`Registers`]. The root op is the first, and most steps add one more.
pub type Register = usize;

/// A `Pattern` or a `RustPattern`. One with `either` has a table for each order of its operands.
pub struct PatternDef {
    /// The name of its `def`; empty if it has none.
    pub name: &'static str,
    /// Where it is defined, as `file.td:line`.
    pub source: &'static str,
    /// The op that it replaces.
    pub root: &'static OpDef,
    /// Of two patterns that match, the one with the greater benefit applies.
    pub benefit: i32,
    /// Whether it may change results, as fast-math rewrites do.
    pub is_approximate: bool,
    /// Steps that only look. Patterns share those that they start with.
    pub matching: &'static [Step],
    /// Steps that build.
    pub rewriting: &'static [Step],
    /// What replaces the root's results; `None` if the steps make all the changes.
    pub replacements: Option<&'static [Register]>,
}

/// A step, which can fail, and can add a register.
#[derive(Clone, Copy)]
pub enum Step {
    /// Adds an op's declared operand.
    Operand(Register, usize),
    /// Adds an op's declared result.
    Result(Register, usize),
    /// Adds an op's declared attribute, or else its default.
    Attribute(Register, usize),
    /// Adds one value of a list.
    Element(Register, usize),
    /// Adds the op that defines a value, which must have this definition.
    DefinedBy(Register, &'static OpDef),
    /// Requires a list to be this long.
    Length(Register, usize),
    /// Requires two registers to hold the same.
    Same(Register, Register),
    /// Requires the types of some values to meet a constraint.
    TypesMeet(Register, &'static TypeConstraint),
    /// Requires an attribute to be there, and to meet a constraint.
    AttributeMeets(Register, &'static AttributeConstraint),
    /// Requires an attribute to be this one.
    Equals(Register, &'static Lazy<Attribute>),
    /// Adds an attribute.
    Constant(&'static Lazy<Attribute>),
    /// Runs the author's Rust, which is described by the text.
    Call(&'static str, fn(&mut Rewriter<'_>, &mut Registers) -> Option<()>),
    /// Adds a new op.
    Build(&'static Construction),
}

/// How to build an op.
pub struct Construction {
    /// Its definition.
    pub def: &'static OpDef,
    /// For each declared operand, the registers whose values it gets.
    pub operands: &'static [&'static [Register]],
    /// The index of each attribute that is given, and its register.
    pub attributes: &'static [(usize, Register)],
    /// Where the types of its results come from.
    pub types: ResultTypes,
    /// The registers whose locations it gets, fused; if none, those of the ops that matched.
    pub locations: &'static [Register],
    /// A name to add to that location, if it is not empty.
    pub location_name: &'static str,
}

/// Where the types of a new op's results come from.
pub enum ResultTypes {
    /// Its definition infers them.
    Inferred,
    /// These registers hold them, or hold values of them.
    Of(&'static [Register]),
    /// They are those of the root's results, from the one at this index on.
    Root(usize),
}

/// Names a pattern or a fold, in messages and for [listeners](crate::Change::Matched).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rewrite {
    /// The name of a pattern, which may be empty, or `fold`.
    pub name: &'static str,
    /// Where it is defined, as `file.td:line`; empty for one that no `.td` file has.
    pub source: &'static str,
}

impl fmt::Display for Rewrite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { name: "", source } => write!(f, "the pattern at {source}"),
            Self { name: "fold", source } => write!(f, "the fold at {source}"),
            Self { name, source: "" } => f.write_str(name),
            Self { name, source } => write!(f, "{name} ({source})"),
        }
    }
}

impl PatternDef {
    /// Its name and its place.
    pub fn rewrite(&self) -> Rewrite {
        Rewrite { name: self.name, source: self.source }
    }
}

impl FoldDef {
    /// Its place.
    pub fn rewrite(&self) -> Rewrite {
        Rewrite { name: "fold", source: self.source }
    }
}

/// Steps are equal if they do the same, so that patterns can share them.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        use Step::*;
        match (*self, *other) {
            (Operand(a, i), Operand(b, j))
            | (Result(a, i), Result(b, j))
            | (Attribute(a, i), Attribute(b, j))
            | (Element(a, i), Element(b, j))
            | (Length(a, i), Length(b, j))
            | (Same(a, i), Same(b, j)) => (a, i) == (b, j),
            (DefinedBy(a, x), DefinedBy(b, y)) => a == b && x == y,
            (TypesMeet(a, x), TypesMeet(b, y)) => a == b && ptr::eq(x, y),
            (AttributeMeets(a, x), AttributeMeets(b, y)) => a == b && ptr::eq(x, y),
            (Equals(a, x), Equals(b, y)) => a == b && ptr::eq(x, y),
            (Call(_, x), Call(_, y)) => ptr::fn_addr_eq(x, y),
            _ => false,
        }
    }
}
