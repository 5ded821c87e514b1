//! Translates the C++ in ODS definitions to the Rust that our own definitions hold.
//!
//! `syntax` reads it, `bindings` says what its names mean, and a `Translator` gives each expression a C++ class and
//! a Rust text, in which a failed `?` stands for a failed cast or an absent value.

mod bindings;
mod calls;
mod conditions;
mod definitions;
mod syntax;
mod terms;

pub use bindings::{Bindings, Meaning, canonical};
use opdef_tablegen::Record;
use syntax::Expr;

use crate::model::{EnumId, Model, Op, ParametricId};

pub const TYPE: &str = "Type";
pub const ATTRIBUTE: &str = "Attribute";
pub const TYPES: &str = "[Type]";
pub const INT: &str = "int";
const BOOL: &str = "bool";

/// What a translation gives or, in a few words, what stood in its way.
pub type Translated<T = Term> = Result<T, String>;

/// The model that translated code refers to.
pub trait Definitions<'r> {
    fn model(&self) -> &Model;
    fn parametric(&mut self, record: Record<'r>) -> ParametricId;
    fn enumeration(&mut self, record: Record<'r>) -> EnumId;
}

/// What the variables and the unqualified names of some C++ stand for.
#[derive(Clone, Copy, Default)]
pub struct Scope<'s> {
    pub namespace: &'s str,
    /// The class of `$_self`.
    pub subject: Option<&'s str>,
    /// The op whose predicate this is, and the C++ of its extra methods.
    pub op: Option<(&'s Op, &'s str)>,
}

/// A translated expression.
#[derive(Clone)]
pub struct Term {
    /// One Rust operand.
    pub rust: String,
    /// A C++ class, or `[Class]` for a list.
    class: String,
    /// Whether, as a condition, it asks if the value is there.
    is_optional: bool,
}

impl Term {
    fn new(class: impl Into<String>, rust: impl Into<String>) -> Self {
        Self { rust: rust.into(), class: class.into(), is_optional: false }
    }

    /// The class of a list's items.
    fn item(&self) -> Option<&str> {
        item_of(&self.class)
    }

    /// The value, with nothing borrowed from a temporary.
    fn owned(self) -> Self {
        if self.item().is_some() { Self { rust: format!("{}.to_vec()", self.rust), ..self } } else { self }
    }
}

fn item_of(class: &str) -> Option<&str> {
    class.strip_prefix('[')?.strip_suffix(']')
}

/// A condition that is false where a `?` in it fails.
fn guarded(condition: String) -> String {
    if condition.contains('?') { format!("(|| Some({condition}))().unwrap_or(false)") } else { condition }
}

pub struct Translator<'t, 'r> {
    bindings: &'t Bindings<'r>,
    definitions: &'t mut dyn Definitions<'r>,
    scope: Scope<'t>,
    /// The variables of the lambdas around the current expression, innermost last.
    locals: Vec<(String, Term)>,
    /// What has been left out of a condition.
    omissions: Vec<String>,
    /// How many more calls of the op's extra methods may be expanded, so that none recurs for ever.
    expansions_left: usize,
}

impl<'t, 'r> Translator<'t, 'r> {
    pub fn new(bindings: &'t Bindings<'r>, definitions: &'t mut dyn Definitions<'r>, scope: Scope<'t>) -> Self {
        Self { bindings, definitions, scope, locals: Vec::new(), omissions: Vec::new(), expansions_left: 32 }
    }

    /// A predicate, and what has been left out of it. It admits all that the C++ admits.
    pub fn predicate(mut self, text: &str) -> (String, Vec<String>) {
        match syntax::parse(text) {
            Ok(expression) => (self.condition(&expression, false), self.omissions),
            Err(cause) => ("true".into(), vec![cause]),
        }
    }

    /// An expression whose value has a class.
    pub fn value(mut self, text: &str, class: &str) -> Translated<String> {
        let term = self.term(&syntax::parse(text)?)?;
        let term = self.converted(&term, class).ok_or_else(|| format!("`{}` as `{class}`", term.class))?;
        Ok(term.owned().rust)
    }

    fn terms(&mut self, expressions: &[Expr<'_>]) -> Translated<Vec<Term>> {
        expressions.iter().map(|expression| self.term(expression)).collect()
    }

    /// Runs a job with more variables in scope.
    fn with_locals<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.locals.len();
        let result = job(self);
        self.locals.truncate(outer);
        result
    }

    /// Brings a variable into scope, and gives its Rust name.
    fn declare(&mut self, name: &str, class: &str) -> String {
        let rust = format!("cpp_{name}");
        self.locals.push((name.to_owned(), Term::new(class, &rust)));
        rust
    }
}
