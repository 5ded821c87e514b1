//! The types, attributes and enums that a dialect defines.

use super::{About, ConstraintId, EnumId, Home, Literal, ParameterElement, Step, Storage, Subject};

/// A `TypeDef` or an `AttrDef`. One with a `home` has no parameters, syntax or rules here.
#[derive(Default)]
pub struct Parametric {
    pub about: About,
    pub subject: Subject,
    pub home: Home,
    pub dialect: String,
    pub mnemonic: String,
    pub view: String,
    pub traits: Vec<String>,
    pub implementations: Vec<super::Implementation>,
    /// The enum that is its one parameter.
    pub wraps: Option<EnumId>,
    pub parameters: Vec<Parameter>,
    pub self_type: Option<usize>,
    /// The `assemblyFormat`, as written.
    pub format_text: Option<String>,
    pub syntax: ParametricSyntax,
    pub rules: Vec<Step>,
    pub target_rules: Vec<Step>,
    pub has_verifier: bool,
}

#[derive(Default)]
pub enum ParametricSyntax {
    Format(Vec<ParameterElement>),
    /// Its last parameter holds its text as written, after any dimensions and type that the others hold.
    Verbatim,
    #[default]
    Hooks,
}

#[derive(Default)]
pub struct Parameter {
    pub name: String,
    pub summary: String,
    pub type_name: String,
    pub storage: Storage,
    pub is_bare: bool,
    pub constraint: Option<ConstraintId>,
    pub is_optional: bool,
    pub default: Option<Literal>,
}

impl Parameter {
    pub fn may_be_absent(&self) -> bool {
        self.is_optional && self.default.is_none()
    }
}

#[derive(Default)]
pub struct Enum {
    pub about: About,
    pub home: Home,
    pub name: String,
    /// Its name in MLIR's messages.
    pub qualified_name: String,
    pub errors_use_summary: bool,
    pub width: u32,
    pub cases: Vec<Case>,
    pub flags: Option<FlagSyntax>,
}

pub struct Case {
    pub symbol: String,
    pub spelling: String,
    pub value: u64,
}

pub struct FlagSyntax {
    pub separator: String,
    pub prefers_groups: bool,
}
