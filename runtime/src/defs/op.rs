//! The definition of an op.

use super::{
    AttributeConstraint, EffectDef, Implementation, Inference, Lazy, OpCheck, ParametricDef, Requirement, RuleDef,
    Rules, Storage, Syntax, TypeConstraint,
};
use crate::intern::{identity_by_address, intern_str, interner};
use crate::{Attribute, Block, Op, Region, Type};

/// An op's definition.
pub struct OpDef {
    /// `dialect.mnemonic`
    pub name: &'static str,
    /// Its summary.
    pub summary: &'static str,
    /// Where it is defined, as `file.td:line`.
    pub source: &'static str,
    /// Its operands.
    pub operands: ValueDefs,
    /// Its results.
    pub results: ValueDefs,
    /// Its attributes as declared, then those that hold segment sizes. An op has one property slot for each.
    pub attributes: &'static [AttributeDef],
    /// The indices of `attributes`, sorted by name.
    pub alphabetical: &'static [usize],
    /// Its regions. Only the last can be variadic.
    pub regions: &'static [RegionDef],
    /// Its successors. Only the last can be variadic.
    pub successors: &'static [SuccessorDef],
    /// The traits that the runtime acts on, as a set.
    pub flags: OpFlags,
    /// The names of all the traits and interfaces that it declares.
    pub traits: &'static [&'static str],
    /// The interfaces that it declares.
    pub interfaces: &'static [Implementation],
    /// All that it does to memory itself, if it declares that.
    pub effects: Option<&'static [EffectDef]>,
    /// What it needs of its target.
    pub requirements: &'static [Requirement],
    /// Traits that are checked after the counts, before any constraint.
    pub structural_checks: &'static [TraitCheck],
    /// Conditions checked after operands and results; each fails as "failed to verify that" and its words.
    pub predicates: &'static [OpPredicate],
    /// Traits that are checked after all constraints.
    pub checks: &'static [TraitCheck],
    /// Its rules, then its verifier hook.
    pub rules: Rules<OpCheck>,
    /// Rules, then a hook, that run after the ops inside it have passed.
    pub region_rules: Rules<OpCheck>,
    /// Rules that run when the enclosing symbol table checks the uses of its symbols.
    pub symbol_rules: Rules<OpCheck>,
    /// What it gives in special cases, such as for constant operands. The first that applies counts.
    pub folds: &'static [crate::rewriting::FoldDef],
    /// How every result's type follows from the operands and attributes; empty if some do not.
    pub inferred_results: &'static [Inference],
    /// Whether the verifier compares the results with `inferred_results`.
    pub checks_inferred_results: bool,
    /// How it is written.
    pub syntax: Syntax,
    /// The dialect whose prefix ops in its regions may leave out.
    pub default_dialect: &'static str,
    /// The name to print for the result at an index, in place of a number.
    pub result_name: Option<fn(Op<'_>, usize) -> Option<String>>,
}

identity_by_address!(OpDef, |def| def);

impl OpDef {
    /// An op with no name and no parts, from which generated tables take what they leave out.
    pub const EMPTY: Self = Self {
        name: "",
        summary: "",
        source: "",
        operands: ValueDefs::NONE,
        results: ValueDefs::NONE,
        attributes: &[],
        alphabetical: &[],
        regions: &[],
        successors: &[],
        flags: OpFlags::NONE,
        traits: &[],
        interfaces: &[],
        effects: None,
        requirements: &[],
        structural_checks: &[],
        predicates: &[],
        checks: &[],
        rules: Rules::NONE,
        region_rules: Rules::NONE,
        symbol_rules: Rules::NONE,
        folds: &[],
        inferred_results: &[],
        checks_inferred_results: false,
        syntax: Syntax::Generic,
        default_dialect: "",
        result_name: None,
    };

    /// The stand-in for an op that no dialect defines. Its one property slot holds whatever stood in `<...>`.
    pub fn unregistered(name: &str) -> &'static OpDef {
        interner!(DEFS: OpDef);
        let make = || Self { name: intern_str(name), flags: OpFlags::UNREGISTERED, ..Self::EMPTY };
        DEFS.get(name, |def| def.name == name, || Box::leak(Box::new(make())))
    }

    /// The part of the name before the first dot.
    pub fn dialect(&self) -> &'static str {
        self.name.split_once('.').map_or(self.name, |(dialect, _)| dialect)
    }

    /// The part of the name after the first dot, or all of a name that has none.
    pub fn mnemonic(&self) -> &'static str {
        self.name.split_once('.').map_or(self.name, |(_, mnemonic)| mnemonic)
    }

    /// The property slot of the declared attribute of this name.
    pub fn attribute_index(&self, name: &str) -> Option<usize> {
        self.attributes.iter().position(|attribute| attribute.name == name)
    }

    /// Every rule that can report on the op, in the order in which they run.
    pub fn all_rules(&self) -> impl Iterator<Item = &'static RuleDef> {
        let of_traits = self.structural_checks.iter().chain(self.checks).filter_map(|check| match check {
            TraitCheck::Rules(rules) => Some(rules),
            _ => None,
        });
        of_traits.chain([&self.rules, &self.region_rules, &self.symbol_rules]).flat_map(|rules| rules.defs).copied()
    }

    /// The number of property slots.
    pub fn property_count(&self) -> usize {
        if self.flags.has(OpFlags::UNREGISTERED) { 1 } else { self.attributes.len() }
    }
}

impl std::fmt::Debug for OpDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// The declared operands, or results, of an op.
pub struct ValueDefs {
    /// The groups, in order.
    pub groups: &'static [ValueDef],
    /// How a flat list of values divides among them.
    pub split: Split,
}

impl ValueDefs {
    /// No groups.
    pub const NONE: Self = Self { groups: &[], split: Split::Singles };

    /// What is wrong, if groups that must be equally long are given other sizes. `noun` is "operand" or "result".
    pub(crate) fn unequal_groups(&self, noun: &str, size_of: impl Fn(usize) -> usize) -> Option<String> {
        let flexible = self.groups.iter().enumerate().filter(|(_, group)| group.arity != Arity::Single);
        let mut sizes = flexible.map(|(index, group)| (group.name, size_of(index)));
        let (first, size) = sizes.next().filter(|_| self.split == Split::Equal)?;
        let (other, other_size) = sizes.find(|other| other.1 != size)?;
        Some(format!("needs {noun} groups of equal size, but '{first}' has {size} and '{other}' has {other_size}"))
    }
}

/// How a flat list of values divides among groups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// Every group is one value.
    Singles,
    /// The optional and variadic groups, often just one, share equally what the others leave.
    Equal,
    /// The attribute at this index holds the sizes.
    Segments(usize),
}

/// A declared operand or result.
pub struct ValueDef {
    /// Its name, which may be empty.
    pub name: &'static str,
    /// How many values it stands for.
    pub arity: Arity,
    /// What each type must satisfy. A variadic group's description starts with "variadic of".
    pub constraint: &'static TypeConstraint,
    /// The `TypeDef` that all its types come from, if there is one.
    pub type_def: Option<&'static ParametricDef>,
    /// The kind of builtin type that a format insists on, if there is one.
    pub class: Option<super::TypeClass>,
}

/// How many values a group holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    Single,
    /// None or one.
    Optional,
    /// Any number.
    Variadic,
    /// Any number of lists, whose sizes are in the attribute at this index.
    Nested(usize),
}

/// A declared attribute.
pub struct AttributeDef {
    /// Its name.
    pub name: &'static str,
    /// What it must satisfy.
    pub constraint: &'static AttributeConstraint,
    /// How it is held.
    pub storage: Storage,
    /// Whether its slot may be empty. If not, and it has a default, a new op gets the default.
    pub optional: bool,
    /// Its value when it is left out.
    pub default: Option<&'static Lazy<Attribute>>,
}

/// A declared region.
pub struct RegionDef {
    /// Its name.
    pub name: &'static str,
    /// Whether it stands for any number of regions.
    pub variadic: bool,
    /// The words for its constraint.
    pub description: &'static str,
    /// Its constraint, if it has one.
    pub accepts: Option<fn(Region<'_>) -> bool>,
}

/// A declared successor.
pub struct SuccessorDef {
    /// Its name.
    pub name: &'static str,
    /// Whether it stands for any number of successors.
    pub variadic: bool,
    /// The words for its constraint.
    pub description: &'static str,
    /// Its constraint, if it has one.
    pub accepts: Option<fn(Block<'_>) -> bool>,
}

/// A `PredOpTrait`.
pub struct OpPredicate {
    /// What follows "failed to verify that".
    pub description: &'static str,
    /// The trait's name or class.
    pub name: &'static str,
    /// Where it is declared, as `file.td:line`.
    pub source: &'static str,
    /// Whether the op satisfies it.
    pub holds: fn(Op<'_>) -> bool,
}

/// The traits that the verifier walk, the reader and the printer act on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OpFlags(u32);

impl OpFlags {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// No dialect defines the op.
    pub const UNREGISTERED: Self = Self(1);
    /// It ends a block.
    pub const TERMINATOR: Self = Self(1 << 1);
    /// Its blocks need no terminator.
    pub const NO_TERMINATOR: Self = Self(1 << 2);
    /// Its regions use no value from outside.
    pub const ISOLATED_FROM_ABOVE: Self = Self(1 << 3);
    /// It is a scope of symbols.
    pub const SYMBOL_TABLE: Self = Self(1 << 4);
    /// It defines a symbol.
    pub const SYMBOL: Self = Self(1 << 5);
    /// Its regions are graphs, in which order does not matter.
    pub const GRAPH_REGIONS: Self = Self(1 << 6);
    /// Each of its regions has at most one block.
    pub const SINGLE_BLOCK: Self = Self(1 << 7);
    /// It is a function.
    pub const FUNCTION: Self = Self(1 << 8);
    /// Its result is a [constant](Op::constant).
    pub const CONSTANT: Self = Self(1 << 9);
    /// Its result is `undef` or `poison`.
    pub const UNDEFINED: Self = Self(1 << 10);
    /// It stands for text in another [language](crate::Language). Each op inside is verified by itself.
    pub const EXCERPT: Self = Self(1 << 11);
    /// The order of its operands does not matter.
    pub const COMMUTATIVE: Self = Self(1 << 12);
    /// Applying it twice is the same as applying it once.
    pub const IDEMPOTENT: Self = Self(1 << 13);
    /// Applying it twice gives the operand back.
    pub const INVOLUTION: Self = Self(1 << 14);
    /// It hands all its operands to the op around it.
    pub const RETURN_LIKE: Self = Self(1 << 15);
    /// It has the effects of the ops inside it.
    pub const RECURSIVE_EFFECTS: Self = Self(1 << 16);
    /// It can always run, even where the program would not have run it.
    pub const ALWAYS_SPECULATABLE: Self = Self(1 << 17);
    /// It can, if the ops inside it can.
    pub const RECURSIVELY_SPECULATABLE: Self = Self(1 << 18);
    /// It implements `InferTypeOpInterface`.
    pub const INFERS_RESULTS: Self = Self(1 << 19);
    /// Its result is poison.
    pub const POISON: Self = Self(1 << 20);

    /// The union of two sets.
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether the sets share a flag.
    #[inline]
    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// A trait that verifies something. The plain variants carry the names of MLIR's native traits.
///
/// Those that MLIR checks after an op's regions (isolation, symbol tables, implicit terminators) wait until then.
#[expect(missing_docs, reason = "the base library's reference describes each trait")]
pub enum TraitCheck {
    AttrSizedOperandSegments,
    AttrSizedResultSegments,
    Elementwise,
    IsIdempotent,
    IsInvolution,
    IsIsolatedFromAbove,
    IsTerminator,
    NoRegionArguments,
    OperandsAreFloatLike,
    OperandsAreSignlessIntegerLike,
    ResultsAreBoolLike,
    ResultsAreFloatLike,
    ResultsAreSignlessIntegerLike,
    ResultsBroadcastableShape,
    SameOperandsAndResultElementType,
    SameOperandsAndResultRank,
    SameOperandsAndResultShape,
    SameOperandsAndResultType,
    SameOperandsElementType,
    SameOperandsShape,
    SameTypeOperands,
    SingleBlock,
    SymbolTable,
    /// The parent is one of these ops.
    HasParent(&'static [&'static str]),
    /// Each region ends with this op, which custom syntax may leave out.
    SingleBlockImplicitTerminator(&'static str),
    /// The op defines a symbol, named by `sym_name`.
    Symbol {
        /// Whether it may have no name.
        optional: bool,
        /// Whether it only declares something that is defined elsewhere, and so cannot be public.
        is_declaration: Option<fn(Op<'_>) -> bool>,
    },
    /// The op is a function with one region, and `arg_attrs` and `res_attrs`. This gives its signature.
    Function(fn(Op<'_>) -> Signature),
    /// Rules that a trait brings.
    Rules(Rules<OpCheck>),
}

/// The argument types and the result types of a function.
pub type Signature = (Vec<Type>, Vec<Type>);
