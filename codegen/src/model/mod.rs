//! What the definitions say, once checked. It knows nothing of records or of Rust tokens.

mod constraint;
mod format;
mod interface;
mod op;
mod parametric;
mod pattern;
mod rule;

pub use constraint::*;
pub use format::*;
use indexmap::IndexMap;
pub use interface::*;
pub use op::*;
use opdef_tablegen::Span;
pub use parametric::*;
pub use pattern::*;
pub use rule::*;

use crate::places::Trail;

/// One dialect, and everything that it refers to.
#[derive(Default)]
pub struct Model {
    pub dialect: Dialect,
    pub ops: Vec<Op>,
    pub parametrics: Vec<Parametric>,
    pub enums: Vec<Enum>,
    pub constraints: Vec<Constraint>,
    pub interfaces: Vec<Interface>,
    pub passes: Vec<Pass>,
    pub named_ops: Vec<NamedOp>,
    pub patterns: Vec<Pattern>,
    /// The sets of patterns that the dialect defines, by their Rust names.
    pub pattern_sets: IndexMap<String, About>,
    /// The traits that the dialect itself defines, each with its summary.
    pub traits: IndexMap<String, String>,
    /// The defs that code mentions as `$Name`.
    pub globals: IndexMap<String, Global>,
}

macro_rules! ids {
    ($($id:ident => $list:ident: $item:ty,)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $id(pub usize);

        impl std::ops::Index<$id> for Model {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0]
            }
        }
    )*};
}

ids! {
    ConstraintId => constraints: Constraint,
    EnumId => enums: Enum,
    InterfaceId => interfaces: Interface,
    ParametricId => parametrics: Parametric,
}

#[derive(Default)]
pub struct Dialect {
    pub name: String,
    pub about: About,
    /// Whether it only stands for the base library, whose interfaces and traits the runtime holds.
    pub is_base_library: bool,
    pub intrinsic_prefix: String,
    /// The Rust paths of the dialects whose code it uses.
    pub dependencies: Vec<String>,
    pub stages: Vec<String>,
    pub constant_ops: Vec<String>,
    pub allows_unknown_ops: bool,
    pub unknown_type: String,
    pub unknown_attribute: String,
    pub attribute_rules: Vec<Step>,
    pub argument_attribute_rules: Vec<Step>,
    pub result_attribute_rules: Vec<Step>,
}

/// Where a definition stands, and its author's words for it.
#[derive(Clone, Default)]
pub struct About {
    /// The name of its `def` or, if it has none, of its class.
    pub record: String,
    pub span: Span,
    /// The `defm` and `foreach` statements that made it, innermost first.
    pub instantiations: Vec<Span>,
    /// `file.td:line`
    pub source: String,
    pub summary: String,
    pub description: String,
    pub gaps: Vec<Gap>,
}

/// Something that MLIR does for an imported definition, and the generated code does not.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Gap {
    /// C++ that the definitions only refer to.
    Beyond(String),
    /// What stands in the way of a declared predicate.
    Untranslated(String),
}

impl std::fmt::Display for Gap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Beyond(what) => f.write_str(what),
            Self::Untranslated(what) => write!(f, "a predicate with {what}"),
        }
    }
}

/// The Rust path of the other dialect whose code already holds an item.
pub type Home = Option<String>;

/// Text in which `$name` stands for something: a Rust expression or pattern, or a message.
#[derive(Clone, Default)]
pub struct Code {
    pub text: String,
    /// The nearest thing to it that the author wrote.
    pub span: Span,
    /// The records that led to it, by which a part of it is found.
    pub trail: Trail,
}

impl Code {
    /// Other text from the same place.
    pub fn with_text(&self, text: impl Into<String>) -> Self {
        Self { text: text.into(), span: self.span, trail: self.trail.clone() }
    }
}

pub enum Global {
    Constraint(ConstraintId),
    Constant {
        ty: Code,
        value: Code,
    },
    /// An index into the dialect's stages.
    Stage(usize),
    Trait,
}
