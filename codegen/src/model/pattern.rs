//! Patterns and folds.

use super::{About, Code, ConstraintId, Field, Home, Literal, Op, Predicate, Storage};

pub struct Fold {
    pub results: Code,
    /// For a `ScalarFold`: when its results are poison, and whether it spreads poison.
    pub scalar: Option<(Option<Code>, bool)>,
}

/// An op of any dialect that code or a pattern names. Its constraints, rules and syntax are not known.
pub struct NamedOp {
    pub op: Op,
    pub home: Home,
}

/// An index into the registers that a pattern's steps fill. The root op is the first.
pub type Register = usize;

#[derive(Default)]
pub struct Pattern {
    pub about: About,
    /// The name of its `def`; empty if it has none.
    pub name: String,
    /// The Rust name of its set; empty for a canonicalization.
    pub set: String,
    /// An index into the model's named ops.
    pub root: usize,
    pub benefit: i32,
    pub is_approximate: bool,
    pub matching: Vec<PatternStep>,
    pub rewriting: Vec<PatternStep>,
    pub replacements: Option<Vec<Register>>,
}

/// The runtime's `Step` of the same name, or else a `Call`.
pub enum PatternStep {
    /// An operand, a result or an attribute of an op.
    Load(Register, Field),
    Element(Register, usize),
    DefinedBy(Register, usize),
    Length(Register, usize),
    Same(Register, Register),
    Meets(Register, ConstraintId),
    Equals(Register, Literal, Storage),
    Constant(Literal, Storage),
    /// A condition, with the words for it.
    Condition(Predicate, String, Vec<Binding>),
    /// A `NativeCodeCall`, and what each register that it adds holds.
    Native(Code, Vec<Binding>, Vec<Content>),
    Rust(Code),
    Build(Construction),
}

/// A variable of a snippet, such as `_0`, and the register behind it.
pub struct Binding {
    pub variable: String,
    pub register: Register,
    pub content: Content,
}

/// What a register holds, which decides its Rust type in a snippet.
#[derive(Clone)]
pub enum Content {
    Value,
    OptionalValue,
    Values,
    Attribute { storage: Storage, may_be_absent: bool },
    Types,
}

pub struct Construction {
    pub op: usize,
    pub operands: Vec<Vec<Register>>,
    pub attributes: Vec<(usize, Register)>,
    pub types: ResultTypes,
    pub locations: Vec<Register>,
    pub location_name: String,
}

pub enum ResultTypes {
    Inferred,
    Of(Vec<Register>),
    Root(usize),
}
