//! Interfaces, effects and passes.

use super::{About, Code, ConstraintId, Field, Home, InterfaceId, Subject};

#[derive(Default)]
pub struct Interface {
    pub about: About,
    /// What implements it; `None` for ops.
    pub subject: Option<Subject>,
    pub home: Home,
    /// The name of its Rust trait.
    pub name: String,
    /// Its bases, theirs, and so on.
    pub bases: Vec<InterfaceId>,
    pub methods: Vec<Method>,
    pub attachments: Vec<Attachment>,
}

pub struct Method {
    pub name: String,
    pub summary: String,
    pub is_static: bool,
    /// The name and the type of each.
    pub arguments: Vec<(String, Code)>,
    pub returns: Option<Code>,
    /// What every implementation has, unless it gives its own.
    pub body: Option<Code>,
    pub default: Option<Code>,
}

/// How one definition implements an interface.
pub struct Implementation {
    pub interface: InterfaceId,
    /// For each of the interface's methods.
    pub methods: Vec<MethodSource>,
}

pub enum MethodSource {
    Default,
    Snippet(Code),
    Condition(Code),
    /// The author writes it in Rust.
    Rust,
}

/// An interface's implementation for something that another definition owns.
pub struct Attachment {
    pub about: About,
    pub target: Target,
    pub implementation: Implementation,
}

pub enum Target {
    /// An index into the model's named ops.
    Op(usize),
    Constraint(ConstraintId),
}

pub struct Effect {
    /// A variant of the runtime's `EffectKind`.
    pub kind: &'static str,
    pub resource: String,
    pub through: Option<Field>,
    pub condition: Option<Code>,
}

pub struct Pass {
    pub about: About,
    /// The name of the struct of its options.
    pub name: String,
    pub flag: String,
    pub anchor: String,
    pub options: Vec<PassOption>,
    pub run: Option<Code>,
}

pub struct PassOption {
    pub name: String,
    pub flag: String,
    pub summary: String,
    pub ty: Code,
    pub is_list: bool,
    pub default: Option<Code>,
}
