//! The static tables that describe a dialect. `opdef-codegen` writes them; the verifier, reader and printer walk them.

mod availability;
mod constraint;
mod effect;
mod enums;
mod explain;
mod format;
mod interface;
mod op;
mod parametric;
mod pass;
mod rule;
pub(crate) mod shown;
mod storage;
mod type_class;

pub use availability::*;
pub use constraint::*;
pub use effect::*;
pub use enums::*;
pub use format::*;
pub use interface::*;
pub use op::*;
pub use parametric::*;
pub use pass::*;
pub use rule::*;
pub use storage::*;
pub use type_class::*;

use crate::{Attribute, Op, Type};

/// A type or attribute that the tables name, built on first use.
pub type Lazy<T> = std::sync::LazyLock<T>;

/// A dialect.
pub struct DialectDef {
    /// The prefix of its ops, types and attributes.
    pub name: &'static str,
    /// What LLVM IR has in place of `name` where it calls one of the ops, such as `llvm.genx`; empty if it never does.
    pub intrinsic_prefix: &'static str,
    /// The dialects whose types and attributes it uses, which are registered with it.
    pub dependencies: &'static [&'static DialectDef],
    /// Whether it only stands in for a dialect that has no crate, with the types and attributes that another one uses.
    pub is_guest: bool,
    /// Its ops, sorted by name.
    pub ops: &'static [&'static OpDef],
    /// Its types, sorted by mnemonic.
    pub types: &'static [&'static ParametricDef],
    /// Its attributes, sorted by mnemonic.
    pub attributes: &'static [&'static ParametricDef],
    /// Whether an op with its prefix that is not among `ops` is accepted.
    pub allows_unknown_ops: bool,
    /// What an error says before the mnemonic of an unknown type, or else empty for the usual words.
    pub unknown_type: &'static str,
    /// The same, for an attribute.
    pub unknown_attribute: &'static str,
    /// Its named type constraints.
    pub type_constraints: &'static [&'static TypeConstraint],
    /// Its named attribute constraints.
    pub attribute_constraints: &'static [&'static AttributeConstraint],
    /// The interfaces that it defines.
    pub interfaces: &'static [&'static InterfaceDef],
    /// Its patterns that are in no named set.
    pub canonicalizations: crate::rewriting::PatternSet,
    /// Its named sets of patterns.
    pub pattern_sets: &'static [crate::rewriting::PatternSet],
    /// The ops that it makes constants with, by name, in order of preference.
    pub constant_ops: &'static [&'static str],
    /// Its passes.
    pub passes: &'static [PassDef],
    /// The pipeline stages that its rules refer to, in order.
    pub stages: &'static [&'static str],
    /// Checks an op's discardable attribute whose name starts with the dialect's.
    pub attribute_rules: Rules<AttributeCheck>,
    /// The same, for an attribute of a function's argument.
    pub argument_attribute_rules: Rules<AttributeCheck>,
    /// The same, for an attribute of a function's result.
    pub result_attribute_rules: Rules<AttributeCheck>,
}

impl DialectDef {
    /// A dialect with no name and no contents, from which generated tables take what they leave out.
    pub const EMPTY: Self = Self {
        name: "",
        intrinsic_prefix: "",
        dependencies: &[],
        is_guest: false,
        ops: &[],
        types: &[],
        attributes: &[],
        allows_unknown_ops: false,
        unknown_type: "",
        unknown_attribute: "",
        type_constraints: &[],
        attribute_constraints: &[],
        interfaces: &[],
        canonicalizations: &[],
        pattern_sets: &[],
        constant_ops: &[],
        passes: &[],
        stages: &[],
        attribute_rules: Rules::NONE,
        argument_attribute_rules: Rules::NONE,
        result_attribute_rules: Rules::NONE,
    };
}

/// Runs a dialect's rules on one of its discardable attributes.
pub type AttributeCheck = fn(AttributeUse<'_>, &mut Findings);

/// A discardable attribute, and where it stands.
#[derive(Clone, Copy)]
pub struct AttributeUse<'a> {
    /// The op that carries it.
    pub op: Op<'a>,
    /// Its whole name.
    pub name: &'a str,
    /// Its value.
    pub value: Attribute,
    /// The position and type of the function argument or result that it is on, if it is on one.
    pub on: Option<(usize, Type)>,
}
