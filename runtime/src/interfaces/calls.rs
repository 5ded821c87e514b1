//! Calls.

use super::DynCallOpInterface;
use crate::{Attribute, Op, Value};

/// What a call calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee<'a> {
    /// The symbol that a reference names.
    Symbol(Attribute),
    /// A value.
    Value(Value<'a>),
}

impl From<Attribute> for Callee<'_> {
    fn from(reference: Attribute) -> Self {
        Self::Symbol(reference)
    }
}

impl From<&str> for Callee<'_> {
    fn from(name: &str) -> Self {
        Self::Symbol(Attribute::symbol(name))
    }
}

impl<'a> From<Value<'a>> for Callee<'a> {
    fn from(value: Value<'a>) -> Self {
        Self::Value(value)
    }
}

impl<'a> DynCallOpInterface<'a> {
    /// The op that is called: the one that the symbol names, or that defines the value.
    pub fn resolve(self) -> Option<Op<'a>> {
        match self.call_target() {
            Callee::Symbol(reference) => self.lookup_symbol(reference),
            Callee::Value(value) => value.defining_op(),
        }
    }
}
