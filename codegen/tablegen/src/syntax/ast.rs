//! The syntax tree. It borrows names from the preprocessed text.

use std::borrow::Cow;

use crate::{Diagnostic, Span};

#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

pub type Block<'a> = Vec<Statement<'a>>;

pub enum Statement<'a> {
    Class {
        header: Header<'a>,
        members: Vec<Member<'a>>,
    },
    Multiclass {
        header: Header<'a>,
        body: Option<Block<'a>>,
    },
    Def {
        keyword: Span,
        name: Option<Expr<'a>>,
        parents: Vec<ClassRef<'a>>,
        members: Vec<Member<'a>>,
    },
    Defm {
        name: Option<Expr<'a>>,
        parents: Vec<ClassRef<'a>>,
    },
    Defvar(Name<'a>, Expr<'a>),
    Defset {
        ty: Type<'a>,
        name: Name<'a>,
        body: Block<'a>,
    },
    Deftype(Name<'a>, Type<'a>),
    Let {
        bindings: Vec<Let<'a>>,
        body: Block<'a>,
        has_braces: bool,
    },
    Foreach {
        variable: Name<'a>,
        ranges: Vec<Range<'a>>,
        has_braces: bool,
        body: Block<'a>,
    },
    If {
        condition: Expr<'a>,
        then: Block<'a>,
        otherwise: Block<'a>,
    },
    Check(Check<'a>),
    /// Text with a syntax error, and the names (or, if flagged, starts of names) that it seems to declare.
    Malformed {
        error: Diagnostic,
        declared: Vec<(&'a str, bool)>,
    },
}

/// What a class and a multiclass have before their body.
pub struct Header<'a> {
    pub name: Name<'a>,
    pub parameters: Vec<Declaration<'a>>,
    pub parents: Vec<ClassRef<'a>>,
    /// The whole definition, body included.
    pub extent: Span,
}

pub enum Member<'a> {
    Field(Declaration<'a>),
    Let(Let<'a>),
    Defvar(Name<'a>, Expr<'a>),
    Check(Check<'a>),
}

/// An `assert`, or without a condition a `dump`.
pub struct Check<'a> {
    pub condition: Option<Expr<'a>>,
    pub message: Expr<'a>,
}

pub struct Declaration<'a> {
    pub has_field_keyword: bool,
    pub ty: Type<'a>,
    pub name: Name<'a>,
    pub value: Option<Expr<'a>>,
}

pub struct Let<'a> {
    pub name: Name<'a>,
    pub bits: Vec<Range<'a>>,
    pub value: Expr<'a>,
}

pub struct ClassRef<'a> {
    pub name: Name<'a>,
    pub arguments: Vec<Argument<'a>>,
    pub span: Span,
}

pub struct Argument<'a> {
    pub name: Option<Name<'a>>,
    pub value: Expr<'a>,
}

pub struct Type<'a> {
    pub kind: TypeKind<'a>,
    pub span: Span,
}

pub enum TypeKind<'a> {
    Named(&'a str),
    Bits(i64),
    List(Box<Type<'a>>),
}

/// `first`, `first...last` or `first-last`.
pub struct Range<'a> {
    pub first: Expr<'a>,
    pub last: Option<Expr<'a>>,
}

pub struct Expr<'a> {
    pub kind: ExprKind<'a>,
    pub span: Span,
}

pub enum ExprKind<'a> {
    Unset,
    Int(i64),
    Binary {
        value: i64,
        width: usize,
    },
    String(Cow<'a, str>),
    Code(&'a str),
    Name(&'a str),
    Instance(Box<ClassRef<'a>>),
    Bits(Vec<Expr<'a>>),
    List(Vec<Expr<'a>>, Option<Box<Type<'a>>>),
    /// The operator, then the arguments, each with its `$name`.
    Dag(Vec<(Expr<'a>, Option<&'a str>)>),
    Operation(Box<Operation<'a>>),
    /// Each suffix comes with the span from the start of the value to its own end.
    Suffixed(Box<Expr<'a>>, Vec<(Suffix<'a>, Span)>),
    Paste {
        operands: Vec<Expr<'a>>,
        has_trailing_paste: bool,
    },
}

/// A bang operator. The operands of `!cond` alternate between conditions and values.
pub struct Operation<'a> {
    pub operator: Name<'a>,
    pub ty: Option<Type<'a>>,
    pub operands: Vec<Expr<'a>>,
}

pub enum Suffix<'a> {
    Field(Name<'a>),
    Bits(Vec<Range<'a>>),
    Elements { ranges: Vec<Range<'a>>, has_trailing_comma: bool },
}
