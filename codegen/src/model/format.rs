//! Checked assembly formats. They mirror the runtime's tables, with `custom` directives still symbolic.

use super::{Field, Inference};

pub struct Format {
    pub elements: Vec<Element>,
    pub inferred: Vec<Inference>,
    /// The attributes that dictionaries do not print.
    pub elided: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Space,
    Tight,
}

/// One field, or all the fields of a kind.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Group {
    Field(Field),
    Operands,
    Results,
    Regions,
    Successors,
}

pub enum Element {
    Literal(Spacing, String),
    Whitespace(&'static str),
    /// Operands, regions or successors.
    Group(Spacing, Group),
    Attribute {
        spacing: Spacing,
        index: usize,
        is_qualified: bool,
        is_required: bool,
    },
    /// A unit attribute that is set when its group is read.
    Flag(usize),
    Type {
        spacing: Spacing,
        group: Group,
        is_qualified: bool,
    },
    FunctionalType(Spacing, Group, Group),
    AttrDict {
        has_keyword: bool,
        has_properties: bool,
    },
    PropDict,
    Optional {
        anchors: Vec<Group>,
        is_inverted: bool,
        then: Vec<Element>,
        otherwise: Vec<Element>,
    },
    Clauses(Vec<Clause>),
    Custom(Spacing, Directive<Argument>),
}

pub struct Clause {
    pub anchors: Vec<Group>,
    pub elements: Vec<Element>,
}

/// `custom<Name>(arguments)`
pub struct Directive<A> {
    pub name: String,
    /// Each argument, and whether it is only referred to.
    pub arguments: Vec<(A, bool)>,
}

pub enum Argument {
    Group(Group),
    Type(Group),
    /// `attr-dict` or `prop-dict`
    Dictionary,
    Text(String),
}

pub enum ParameterElement {
    Literal(Spacing, String),
    Whitespace(&'static str),
    Parameter { spacing: Spacing, index: usize, is_qualified: bool },
    List(Spacing, Vec<usize>),
    Struct(Spacing, Vec<(usize, ParameterElement)>),
    Optional { anchors: Vec<usize>, is_inverted: bool, then: Vec<ParameterElement>, otherwise: Vec<ParameterElement> },
    Custom(Spacing, Directive<usize>),
}
