//! Ops.

use super::{
    About, Code, ConstraintId, Effect, Format, Implementation, Literal, ParametricId, Predicate, Step, Storage,
};

#[derive(Default)]
pub struct Op {
    pub about: About,
    /// `dialect.mnemonic`
    pub name: String,
    pub view: String,
    pub operands: Values,
    pub results: Values,
    /// Those declared, then those that hold segment sizes.
    pub attributes: Vec<Attribute>,
    /// The operands and declared attributes, in the order of `arguments`.
    pub arguments: Vec<Field>,
    pub regions: Vec<Part>,
    pub successors: Vec<Part>,
    pub traits: Traits,
    /// `None` unless it declares them.
    pub effects: Option<Vec<Effect>>,
    pub rules: Vec<Step>,
    pub region_rules: Vec<Step>,
    pub symbol_rules: Vec<Step>,
    pub folds: Vec<super::Fold>,
    pub has_verifier: bool,
    pub has_region_verifier: bool,
    /// How each result's type follows from the arguments; empty unless all do.
    pub inferred_results: Vec<Inference>,
    pub checks_inferred_results: bool,
    /// The `assemblyFormat`, as written.
    pub format_text: Option<String>,
    pub syntax: Syntax,
    pub default_dialect: String,
    pub result_name: Option<Code>,
}

/// A declared part of an op, by its index in the list of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Operand(usize),
    Result(usize),
    Attribute(usize),
    Region(usize),
    Successor(usize),
}

impl Field {
    pub fn index(self) -> usize {
        let (Self::Operand(index)
        | Self::Result(index)
        | Self::Attribute(index)
        | Self::Region(index)
        | Self::Successor(index)) = self;
        index
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Operand(_) => "operand",
            Self::Result(_) => "result",
            Self::Attribute(_) => "attribute",
            Self::Region(_) => "region",
            Self::Successor(_) => "successor",
        }
    }
}

impl Op {
    /// Its arguments, results, regions and successors.
    pub fn fields(&self) -> impl Iterator<Item = Field> {
        let results = (0..self.results.groups.len()).map(Field::Result);
        let regions = (0..self.regions.len()).map(Field::Region);
        let successors = (0..self.successors.len()).map(Field::Successor);
        self.arguments.iter().copied().chain(results).chain(regions).chain(successors)
    }

    pub fn field(&self, name: &str) -> Option<Field> {
        self.fields().find(|&field| self.name_of(field) == name && !name.is_empty())
    }

    /// A field's name, which may be empty.
    pub fn name_of(&self, field: Field) -> &str {
        match field {
            Field::Operand(index) => &self.operands.groups[index].name,
            Field::Result(index) => &self.results.groups[index].name,
            Field::Attribute(index) => &self.attributes[index].name,
            Field::Region(index) => &self.regions[index].name,
            Field::Successor(index) => &self.successors[index].name,
        }
    }

    /// The operand or result that a field is.
    pub fn value(&self, field: Field) -> Option<&Value> {
        match field {
            Field::Operand(index) => Some(&self.operands.groups[index]),
            Field::Result(index) => Some(&self.results.groups[index]),
            _ => None,
        }
    }

    /// How many things a field holds. An attribute is optional if a format may leave it out.
    pub fn arity(&self, field: Field) -> Arity {
        let variadic_if = |part: &Part| if part.is_variadic { Arity::Variadic } else { Arity::Single };
        match field {
            Field::Operand(index) => self.operands.groups[index].arity,
            Field::Result(index) => self.results.groups[index].arity,
            Field::Attribute(index) if self.attributes[index].may_be_left_out() => Arity::Optional,
            Field::Attribute(_) => Arity::Single,
            Field::Region(index) => variadic_if(&self.regions[index]),
            Field::Successor(index) => variadic_if(&self.successors[index]),
        }
    }

    /// Whether a method of its own computes its result types.
    pub fn computes_results(&self) -> bool {
        self.traits.flags.contains(&"INFERS_RESULTS")
    }

    /// Whether the attribute at an index holds the sizes of groups, which formats and builders work out.
    pub fn holds_sizes(&self, attribute: usize) -> bool {
        [self.operands.split, self.results.split].contains(&Split::Segments(attribute))
            || self.operands.groups.iter().any(|group| group.arity == Arity::Nested(attribute))
    }
}

#[derive(Default)]
pub struct Values {
    pub groups: Vec<Value>,
    pub split: Split,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Split {
    #[default]
    Singles,
    Equal,
    /// By the attribute at this index.
    Segments(usize),
}

/// An operand or a result.
pub struct Value {
    pub name: String,
    pub summary: String,
    pub arity: Arity,
    pub constraint: ConstraintId,
    pub type_def: Option<ParametricId>,
    /// The runtime's `TypeClass` that a format requires of its type, if any.
    pub class: Option<&'static str>,
    /// The one type that its constraint stands for.
    pub fixed_type: Option<Code>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    Single,
    Optional,
    Variadic,
    /// Lists whose sizes are in the attribute at this index.
    Nested(usize),
}

impl Arity {
    /// Whether it allows more than one.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Variadic | Self::Nested(_))
    }
}

pub struct Attribute {
    pub name: String,
    pub summary: String,
    pub constraint: ConstraintId,
    pub storage: Storage,
    pub is_optional: bool,
    pub default: Option<Literal>,
}

impl Attribute {
    pub fn may_be_left_out(&self) -> bool {
        self.is_optional || self.default.is_some()
    }

    pub fn may_be_absent(&self) -> bool {
        self.is_optional && self.default.is_none()
    }

    pub fn is_flag(&self) -> bool {
        self.is_optional && matches!(self.storage, Storage::Unit)
    }
}

/// A region or a successor.
pub struct Part {
    pub name: String,
    pub is_variadic: bool,
    pub description: String,
    pub predicate: Predicate,
}

#[derive(Default)]
pub struct Traits {
    pub names: Vec<String>,
    /// Names of the runtime's `OpFlags`.
    pub flags: Vec<&'static str>,
    pub structural_checks: Vec<Check>,
    pub predicates: Vec<OpPredicate>,
    pub checks: Vec<Check>,
    pub relations: Vec<Relation>,
    pub implementations: Vec<Implementation>,
    /// The checks of interfaces that wait for the op's regions, or for its symbol table.
    pub region_rules: Vec<Step>,
    pub symbol_rules: Vec<Step>,
    /// What the op needs of its target: the words for each need, and its `Requirement`.
    pub requirements: Vec<(String, Code)>,
}

impl Traits {
    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }
}

pub enum Check {
    /// A variant of the runtime's `TraitCheck` that has no fields.
    Native(&'static str),
    HasParent(Vec<String>),
    ImplicitTerminator(String),
    Symbol {
        is_optional: bool,
        is_declaration: Option<Code>,
    },
    Function {
        arguments: Code,
        results: Code,
    },
    Rules(Vec<Step>),
}

#[derive(Clone)]
pub struct OpPredicate {
    pub about: About,
    pub predicate: Predicate,
}

/// What a trait says about types.
pub enum Relation {
    /// These have one type or, unless `is_exact`, compatible ones.
    Same {
        fields: Vec<Field>,
        is_exact: bool,
    },
    Derived {
        from: Field,
        to: Field,
        transform: Transform,
    },
}

#[derive(Clone)]
pub struct Transform {
    pub code: Code,
    /// Whether it gives a list of types.
    pub is_ranged: bool,
}

pub struct Inference {
    pub target: Field,
    pub source: TypeSource,
}

pub enum TypeSource {
    Fixed(Code),
    /// The type of an operand or a result, or the one that an attribute holds or has.
    Field(Field, Option<Transform>),
}

#[derive(Default)]
pub enum Syntax {
    #[default]
    Generic,
    Format(Format),
    /// The syntax of `func.func`, which the runtime has.
    Function,
    /// Hooks of its own, or those shared under a name.
    Hooks(Option<String>),
}
