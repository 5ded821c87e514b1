//! An op's syntax. Numbers index the op's groups of operands, results, regions and successors, or its attributes.

use super::{Lazy, OpDef, TraitCheck, ValueDef};
use crate::text::{ParseResult, ParsedGroups, Parser, Printer};
use crate::{Op, OpState, Type};

/// How an op is written after its name.
pub enum Syntax {
    /// Only in generic form.
    Generic,
    /// By an `assemblyFormat`.
    Format(Format),
    /// By hooks.
    Custom(fn(&mut Parser<'_>, &mut OpState) -> ParseResult, fn(&mut Printer<'_>, Op<'_>)),
}

/// A checked `assemblyFormat`.
pub struct Format {
    /// Its pieces, in order.
    pub elements: &'static [Element],
    /// The types that it does not spell out. A source that is inferred comes before its uses.
    pub inferred: &'static [Inference],
    /// The attributes that `attr-dict` and `prop-dict` never print. They also skip one that has its default value.
    pub elided: &'static [usize],
}

/// Whether a space is printed before an element. The generator works it out from the neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// A space comes first.
    Space,
    /// No space comes first.
    Tight,
}

/// Operands or results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    /// A declared operand.
    Operand(usize),
    /// A declared result.
    Result(usize),
    /// Every operand.
    Operands,
    /// Every result.
    Results,
}

impl OpDef {
    /// The declared operand or result that a group stands for, unless it is all of them.
    #[inline]
    pub fn value_def(&self, group: Group) -> Option<&'static ValueDef> {
        match group {
            Group::Operand(index) => self.operands.groups.get(index),
            Group::Result(index) => self.results.groups.get(index),
            Group::Operands | Group::Results => None,
        }
    }

    /// The op that ends its regions, and that its custom syntax may leave out.
    pub fn implicit_terminator(&self) -> Option<&'static str> {
        self.structural_checks.iter().chain(self.checks).find_map(|check| match check {
            TraitCheck::SingleBlockImplicitTerminator(name) => Some(*name),
            _ => None,
        })
    }
}

/// A piece of an op's format.
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Element {
    /// A keyword or punctuation.
    Literal(Spacing, &'static str),
    /// Printed, and not read: a space or a new line.
    Whitespace(&'static str),
    /// A declared operand, or `operands` for `None`.
    Operand(Spacing, Option<usize>),
    /// An attribute; if `qualified`, with its `#dialect.mnemonic`. One that is optional or has a default may be
    /// absent, unless it is `required` here because its group has been entered.
    Attribute { spacing: Spacing, index: usize, qualified: bool, required: bool },
    /// A unit attribute that anchors a group: set when the group is read, and never printed.
    Flag(usize),
    /// A declared region, or `regions` for `None`.
    Region(Spacing, Option<usize>),
    /// A declared successor, or `successors` for `None`.
    Successor(Spacing, Option<usize>),
    /// `type(...)`. Unless `qualified`, a single value whose constraint is one `TypeDef` drops `!dialect.mnemonic`.
    Type { spacing: Spacing, group: Group, qualified: bool },
    /// `functional-type(inputs, results)`
    FunctionalType(Spacing, Group, Group),
    /// `attr-dict`, or with `keyword`, `attr-dict-with-keyword`. It brings its own space. Without `properties`,
    /// declared attributes are left to `prop-dict`.
    AttrDict { keyword: bool, properties: bool },
    /// `prop-dict`. It brings its own space.
    PropDict,
    /// `(then)?` or `(then):(otherwise)?`. The first piece of `then` that is not whitespace decides which is read.
    /// `then` is printed if one of the `anchors` is present or, if `inverted`, if none is.
    Optional { anchors: &'static [Anchor], inverted: bool, then: &'static [Element], otherwise: &'static [Element] },
    /// `oilist`: clauses in any order, each at most once.
    Clauses(&'static [Clause]),
    /// A `custom` directive. First in a group, its parser fills none of its arguments to say that the group is absent.
    Custom(Spacing, fn(&mut Parser<'_>, &mut ParsedGroups) -> ParseResult, fn(&mut Printer<'_>, Op<'_>)),
}

/// One clause of an `oilist`, printed if one of its anchors is present.
pub struct Clause {
    /// What it holds.
    pub anchors: &'static [Anchor],
    /// Its pieces, the first a literal.
    pub elements: &'static [Element],
}

/// Something whose presence decides whether a group is printed.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// At least one value.
    Values(Group),
    /// An attribute that is set, and not to its default.
    Attribute(usize),
    /// A region with a block, or a variadic group with a region.
    Region(usize),
    /// At least one successor.
    Successor(usize),
}

/// How the types of a declared operand or result follow from the rest of the op.
pub struct Inference {
    /// The operand or result.
    pub target: Group,
    /// Where its type comes from.
    pub source: TypeSource,
}

/// Where a type comes from.
pub enum TypeSource {
    /// The constraint admits only this one.
    Fixed(&'static Lazy<Type>),
    /// The type of another operand or result (all of them, if both are variadic), perhaps transformed.
    Value(Group, Option<Transform>),
    /// The type that an attribute holds or has, perhaps transformed.
    Attribute(usize, Option<Transform>),
}

/// Derives types from a type that has passed its constraint: one for all of the target's values, or one for each.
/// Gives `false` where there are none to derive.
pub type Transform = fn(Type, &mut dyn FnMut(Type)) -> bool;
