//! What defines a value, in the terms that rules ask about.

use super::{Op, Value};
use crate::Attribute;
use crate::defs::OpFlags;

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// An argument of a block or a function.
    Argument,
    /// The result of an op with this mnemonic, or of an LLVM instruction with this opcode, such as `icmp`.
    Instruction(&'static str),
    /// A constant scalar integer, as an integer attribute.
    Integer(Attribute),
    /// `undef` or `poison`.
    Undefined,
    /// Any other constant: a float, an aggregate, a global or a constant expression.
    Constant,
    /// Something that is no value in its own language, such as LLVM's metadata and labels.
    Other,
}

impl Op<'_> {
    /// What a `ConstantLike` op stands for: its attribute `value`, or else the one that has its result's type.
    #[inline]
    pub fn constant(self) -> Option<Attribute> {
        if !self.has(OpFlags::CONSTANT) {
            return None;
        }
        match self.def().attribute_index("value") {
            Some(index) => self.property(index),
            None => {
                let ty = self.results().first()?.ty();
                self.properties().iter().flatten().copied().find(|attribute| attribute.ty() == Some(ty))
            }
        }
    }
}

impl Value<'_> {
    /// Where it comes from.
    pub fn origin(self) -> Origin {
        match self.defining_op() {
            None => Origin::Argument,
            Some(op) if op.has(OpFlags::UNDEFINED) => Origin::Undefined,
            Some(op) if op.has(OpFlags::CONSTANT) => self.constant_integer().map_or(Origin::Constant, Origin::Integer),
            Some(op) if op.has(OpFlags::EXCERPT) => Origin::Other,
            Some(op) => Origin::Instruction(op.def().mnemonic()),
        }
    }

    /// Whether it is a constant of any kind, which an undefined value is.
    #[inline]
    pub fn is_constant(self) -> bool {
        self.defining_op().is_some_and(|op| op.has(OpFlags::CONSTANT.with(OpFlags::UNDEFINED)))
    }

    /// The attribute of the `ConstantLike` op that defines it.
    #[inline]
    pub fn constant(self) -> Option<Attribute> {
        self.defining_op()?.constant()
    }

    /// The same, if that is a scalar integer.
    #[inline]
    pub fn constant_integer(self) -> Option<Attribute> {
        self.constant().filter(|value| value.is_integer())
    }
}
