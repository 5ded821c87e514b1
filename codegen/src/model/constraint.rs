//! Constraints, and how attributes hold values.

use std::ops::RangeInclusive;

use super::{About, Code, ConstraintId, EnumId, Home, Model, ParametricId};

/// What a constraint or a parametric definition is about.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Type,
    Attribute,
}

#[derive(Default)]
pub struct Constraint {
    /// Its summary is what diagnostics say.
    pub about: About,
    pub subject: Subject,
    pub home: Home,
    /// A name that no other constraint has.
    pub key: String,
    /// Whether it is one of the dialect's own named constraints.
    pub is_public: bool,
    pub predicate: Predicate,
}

#[derive(Clone)]
pub enum Predicate {
    Test {
        condition: Code,
        help: Option<Code>,
    },
    All(Vec<Predicate>),
    Any(Vec<Predicate>),
    Not(Box<Predicate>),
    Is(ConstraintId),
    Each {
        noun: String,
        parts: Code,
        constraint: ConstraintId,
    },
    /// A condition in which `$_inner` stands for another.
    Around {
        condition: Code,
        inner: Box<Predicate>,
    },
    /// The subject comes from this definition.
    Parametric(ParametricId),
    /// The subject implements this interface.
    Interface(super::InterfaceId),
    /// The subject is an integer of this width that is a case of the enum.
    Enum(EnumId),
}

impl Default for Predicate {
    fn default() -> Self {
        Self::All(Vec::new())
    }
}

impl Predicate {
    pub fn is_trivial(&self) -> bool {
        matches!(self, Self::All(all) if all.is_empty())
    }
}

/// The kind of attribute that holds a value. It decides the value's syntax and its Rust type.
#[derive(Clone, Default)]
pub enum Storage {
    #[default]
    Any,
    Unit,
    Bool,
    /// `rust` names the primitive that every admitted value fits, if there is one.
    Integer {
        ty: Option<Code>,
        rust: Option<String>,
        /// The numbers that it can hold. A signless one admits both readings of its bits.
        values: RangeInclusive<i128>,
    },
    Float {
        ty: Option<Code>,
        /// The greatest magnitude that it can hold.
        largest: f64,
    },
    String,
    SymbolName,
    FlatSymbolRef,
    SymbolRef,
    Type,
    DialectType(ParametricId),
    Array(Box<Storage>),
    Dictionary,
    /// The element type, as `I32` or `F64`.
    DenseArray(String),
    Enum(EnumId),
    Dialect(ParametricId),
    /// A builtin kind that the runtime has a view of, by its name.
    View(&'static str),
    /// Any attribute that meets this Rust condition on `$_self`.
    Other(String),
}

impl Storage {
    /// The condition of the `Other` that holds any attribute with a type.
    pub const HAS_TYPE: &str = "$_self.ty().is_some()";

    /// Whether a value can be a type, or have one.
    pub fn may_have_type(&self, model: &Model) -> bool {
        match self {
            Self::Unit | Self::FlatSymbolRef | Self::SymbolRef | Self::Dictionary => false,
            Self::Array(_) | Self::DenseArray(_) => false,
            Self::Dialect(id) => model[*id].home.is_some() || model[*id].self_type.is_some(),
            _ => true,
        }
    }
}

/// A default value.
#[derive(Clone)]
pub enum Literal {
    /// Also a boolean, or an enum's case.
    Integer(i128),
    Float(f64),
    String(String),
    List(Vec<Literal>),
    EmptyDictionary,
    Rust(Code),
}

impl Literal {
    /// Whether it holds no code.
    pub fn is_plain(&self) -> bool {
        match self {
            Self::List(items) => items.iter().all(Self::is_plain),
            other => !matches!(other, Self::Rust(_)),
        }
    }
}
