//! Types and attributes that a dialect defines. Their parameters are held as attributes.

use super::{AttributeCheck, AttributeConstraint, Finding, Findings, Lazy, Rules, Spacing, Storage};
use crate::text::{ParseResult, Parser, Printer};
use crate::{Attribute, AttributeKind, Diagnostic, Diagnostics, Place, Severity, Type, TypeKind};

/// The parameters of a type or an attribute, in declared order. An absent optional one is `None`.
pub type Parameters = [Option<Attribute>];

/// A `TypeDef` or an `AttrDef`.
pub struct ParametricDef {
    /// The name of its dialect.
    pub dialect: &'static str,
    /// What follows `!dialect.` or `#dialect.`.
    pub mnemonic: &'static str,
    /// The name of its `def`, which parse errors quote.
    pub record: &'static str,
    /// Its summary.
    pub summary: &'static str,
    /// Where it is defined, as `file.td:line`.
    pub source: &'static str,
    /// The names of the traits and interfaces that it declares.
    pub traits: &'static [&'static str],
    /// The interfaces that it declares.
    pub interfaces: &'static [super::Implementation],
    /// Its parameters.
    pub parameters: &'static [ParameterDef],
    /// The parameter that is the attribute's type, written after a colon.
    pub self_type: Option<usize>,
    /// What follows the mnemonic.
    pub format: &'static [ParameterElement],
    /// Its rules, which run whenever a value is read or built, after the parameters' constraints.
    pub rules: Rules<fn(&Parameters, &mut Findings)>,
    /// Its rules for an op that names it as a target.
    pub target_rules: Rules<AttributeCheck>,
}

/// Each crate that has a definition as a guest has its own copy, and all stand for the same one.
impl PartialEq for ParametricDef {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let origin = |def: &Self| (def.record, def.source, def.dialect, def.mnemonic, def.parameters.len());
        std::ptr::eq(self, other) || origin(self) == origin(other)
    }
}

impl Eq for ParametricDef {}

impl std::hash::Hash for ParametricDef {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.mnemonic.hash(state);
    }
}

impl ParametricDef {
    /// Whether it is a `ShapedType`, whose first parameters are its dimensions and its element type.
    pub fn is_shaped(&self) -> bool {
        self.traits.contains(&"ShapedType")
    }

    /// The type with these parameters, if they meet their constraints and the rules. `None` gets any default.
    pub fn make_type(&'static self, parameters: &Parameters) -> Result<Type, Diagnostics> {
        Ok(Type::new(TypeKind::Dialect { def: self, parameters: &self.checked(parameters)? }))
    }

    /// The attribute with these parameters, if they meet their constraints and the rules. `None` gets any default.
    pub fn make_attribute(&'static self, parameters: &Parameters) -> Result<Attribute, Diagnostics> {
        Ok(Attribute::new(AttributeKind::Dialect { def: self, parameters: &self.checked(parameters)? }))
    }

    fn checked(&self, parameters: &Parameters) -> Result<Vec<Option<Attribute>>, Diagnostics> {
        let mut values = parameters.to_vec();
        let findings = self.complete(&mut values);
        if findings.iter().all(|finding| finding.severity != Severity::Error) {
            return Ok(values);
        }
        let diagnose =
            |found: Finding| Diagnostic::new(found.severity, Place::Unknown, found.message).with_rule(found.rule);
        Err(Diagnostics(findings.into_iter().map(diagnose).collect()))
    }

    /// Fills in defaults, and says what is wrong with the parameters.
    pub(crate) fn complete(&self, values: &mut Parameters) -> Vec<Finding> {
        let mut findings = Findings::default();
        let (expected, found) = (self.parameters.len(), values.len());
        let problem = (found != expected).then(|| format!("{self:?} has {expected} parameters, but got {found}"));
        let mut problems = self.parameters.iter().zip(&mut *values).filter_map(|(parameter, value)| {
            *value = value.or_else(|| parameter.absent_value());
            parameter.problem(*value)
        });
        match (problem.or_else(|| problems.next()), self.rules.check) {
            (Some(problem), _) => _ = findings.error(problem),
            (None, Some(check)) => check(values, &mut findings),
            (None, None) => {}
        }
        if !findings.failed()
            && let Some(index) = self.lost_parameter(self.format, None, values)
        {
            let name = self.parameters[index].name;
            findings.error(format_args!("the format of {self:?} cannot show this '{name}' with the other parameters"));
        }
        findings.list
    }
}

impl std::fmt::Debug for ParametricDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}", self.dialect, self.mnemonic)
    }
}

/// One parameter.
pub struct ParameterDef {
    /// Its name.
    pub name: &'static str,
    /// Its type as the definition spells it, which parse errors quote.
    pub type_name: &'static str,
    /// How it is held.
    pub storage: Storage,
    /// Whether it is a Rust value that is written bare (`4`, `a, b`), and not in an attribute's syntax (`4 : i32`, `[a, b]`).
    pub bare: bool,
    /// What it must satisfy beyond its storage.
    pub constraint: Option<&'static AttributeConstraint>,
    /// Whether it may be left out. It then holds `default`.
    pub optional: bool,
    /// Its value when it is left out. An optional list defaults to the empty one.
    pub default: Option<&'static Lazy<Attribute>>,
}

impl ParameterDef {
    /// What it holds when it is left out.
    pub(crate) fn absent_value(&self) -> Option<Attribute> {
        self.default.map(|default| **default)
    }

    fn problem(&self, value: Option<Attribute>) -> Option<String> {
        let Self { name, type_name, .. } = self;
        match (value, self.constraint) {
            (None, _) => (!self.optional).then(|| format!("parameter '{name}' is required")),
            (Some(value), Some(constraint)) if !constraint.accepts(value) => {
                Some(format!("failed to verify '{name}': {}", constraint.description))
            }
            (Some(value), _) => (!self.storage.admits(value))
                .then(|| format!("parameter '{name}' must be a `{type_name}`, but got {value}")),
        }
    }
}

/// A piece of a type's or an attribute's format. Numbers index the parameters.
pub enum ParameterElement {
    /// A keyword or punctuation.
    Literal(Spacing, &'static str),
    /// Printed, and not read: a space or a new line.
    Whitespace(&'static str),
    /// A parameter; if `qualified`, with its `#dialect.mnemonic` or `!dialect.mnemonic`.
    #[expect(missing_docs, reason = "described above")]
    Parameter { spacing: Spacing, index: usize, qualified: bool },
    /// `params`: these parameters, separated by commas.
    List(Spacing, &'static [usize]),
    /// `struct`: `name = value` pairs in any order. Each element is a `Parameter`, or a `Custom` of one parameter.
    Struct(Spacing, &'static [(usize, ParameterElement)]),
    /// `(then)?` or `(then):(otherwise)?`. The `anchors` are in `then` or, if `inverted`, in `otherwise`. That
    /// branch is printed if one of its parameters differs from its default.
    #[expect(missing_docs, reason = "described above")]
    Optional {
        anchors: &'static [usize],
        inverted: bool,
        then: &'static [ParameterElement],
        otherwise: &'static [ParameterElement],
    },
    /// Hooks: a `custom` directive, or the whole of a hand-written syntax.
    Custom(Spacing, fn(&mut Parser<'_>, &mut Parameters) -> ParseResult, fn(&mut Printer<'_>, &Parameters)),
}

impl ParameterElement {
    /// The format of a definition whose syntax is not known. Its last parameter holds the text in its `<...>`. If it has
    /// two, that text follows a type, which the first holds; if three, dimensions and a type, as in `4x8xf32`.
    pub const VERBATIM: &'static [Self] = &[Self::Custom(
        Spacing::Tight,
        |parser, values| parser.verbatim(values),
        |printer, values| printer.verbatim(values),
    )];
}
