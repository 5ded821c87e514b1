//! A light reader for LLVM IR text, which presents each call of a declared intrinsic as an op.
//!
//! The root op holds an op for each function that has such calls, with the function's string attributes. That op holds
//! the calls. Each operand is a value of its own, whose [`Origin`] says what the text had there.

mod call;
mod module;
mod tokens;
mod types;

use std::ops::Range;
use std::sync::Arc;

use crate::defs::OpDef;
use crate::{Attribute, Diagnostics, Ir, Registry, Source, Type, TypeKind, Value};

/// What stands in place of a dialect's name in the types that MLIR does not have.
const FOREIGN: &str = "ll";

/// Where an operand of a call comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// An argument of the function.
    Argument,
    /// The result of an instruction with this opcode, such as `icmp`. It is empty if the instruction has no name.
    Instruction(&'static str),
    /// A constant scalar integer, as an integer attribute.
    Integer(Attribute),
    /// `undef` or `poison`.
    Undefined,
    /// Any other constant: a float, an aggregate, a global or a constant expression.
    Constant,
    /// Metadata, a label, or a value that was not read from LLVM IR.
    Other,
}

impl Value<'_> {
    /// Where it comes from, if it is an operand of a call in LLVM IR.
    pub fn origin(self) -> Origin {
        let origins = self.ir().origins.as_deref().unwrap_or_default();
        origins.get(self.id().index()).copied().unwrap_or(Origin::Other)
    }

    /// Whether it is an LLVM constant of any kind, which `undef` is.
    pub fn is_constant(self) -> bool {
        matches!(self.origin(), Origin::Integer(_) | Origin::Undefined | Origin::Constant)
    }

    /// The LLVM constant integer that it is.
    pub fn constant_integer(self) -> Option<Attribute> {
        if let Origin::Integer(value) = self.origin() { Some(value) } else { None }
    }
}

impl Type {
    /// How LLVM spells a type of its own that has no builtin counterpart, such as `ptr addrspace(1)` or `{ i8 , i1 }`.
    /// A typed pointer is spelt as an opaque one.
    pub fn llvm_spelling(self) -> Option<&'static str> {
        if let TypeKind::Opaque { dialect: FOREIGN, data } = self.kind() { Some(data) } else { None }
    }
}

impl Ir {
    /// Whether it was read from LLVM IR. It is then only the intrinsic calls, each of which is verified apart.
    pub fn is_llvm_ir(&self) -> bool {
        self.origins.is_some()
    }
}

impl Registry {
    /// Reads the calls of declared intrinsics in LLVM IR text, which diagnostics call `name`.
    pub fn parse_llvm_ir(&self, name: &str, text: impl Into<String>) -> Result<Ir, Diagnostics> {
        let source = Arc::new(Source::new(name, text));
        self.parse_llvm_ir_range(&source, 0..source.text.len())
    }

    pub(crate) fn parse_llvm_ir_range(&self, source: &Arc<Source>, range: Range<usize>) -> Result<Ir, Diagnostics> {
        module::read(self, source, range).map_err(|error| (*error).into())
    }

    /// The intrinsic whose name is the longest dotted prefix of a callee's. What follows is usually its types, and is
    /// often wrong.
    pub fn intrinsic(&self, callee: &str) -> Option<&'static OpDef> {
        let matches =
            self.dialects().iter().filter(|dialect| !dialect.intrinsic_prefix.is_empty()).filter_map(|dialect| {
                let rest = callee.strip_prefix(dialect.intrinsic_prefix)?.strip_prefix('.')?;
                let mut mnemonics = std::iter::successors(Some(rest), |rest| Some(rest.rsplit_once('.')?.0));
                mnemonics.find_map(|mnemonic| {
                    let index =
                        dialect.ops.binary_search_by_key(&mnemonic, |op| &op.name[dialect.name.len() + 1..]).ok()?;
                    Some((dialect.intrinsic_prefix.len() + mnemonic.len(), dialect.ops[index]))
                })
            });
        matches.max_by_key(|&(length, _)| length).map(|(_, op)| op)
    }
}
