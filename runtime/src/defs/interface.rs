//! Interfaces and typed traits.

use std::any::Any;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{AttributeConstraint, OpDef, TypeConstraint};
use crate::{Attribute, Op, Type};

/// A trait of ops, types or attributes. Those of the base library are in [`traits`](crate::traits), and a dialect's own
/// are in its module of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trait(&'static str);

impl Trait {
    /// The trait of this name, for one that no constant stands for. A misspelt name is a trait that nothing has.
    pub const fn named(name: &'static str) -> Self {
        Self(name)
    }

    /// Its name.
    pub const fn name(self) -> &'static str {
        self.0
    }
}

/// The functions through which one definition implements an interface. Only the interface knows their type.
pub type Methods = &'static (dyn Any + Send + Sync);

/// An `OpInterface`, a `TypeInterface` or an `AttrInterface`.
pub struct InterfaceDef {
    /// The name of its Rust trait.
    pub name: &'static str,
    /// Its summary.
    pub summary: &'static str,
    /// Where it is defined, as `file.td:line`.
    pub source: &'static str,
    /// The signature of each of its methods.
    pub methods: &'static [&'static str],
    /// The ops, types and attributes of others that its dialect has attached it to.
    pub attachments: &'static [(Attached, Methods)],
    /// The attachments to ops, by definition. It starts empty.
    pub attached_ops: OnceLock<FxHashMap<&'static OpDef, Methods>>,
}

/// What an interface is attached to.
pub enum Attached {
    /// The ops of a definition.
    Op(&'static OpDef),
    /// The types that meet a constraint.
    Types(&'static TypeConstraint),
    /// The attributes that meet a constraint.
    Attributes(&'static AttributeConstraint),
}

/// An interface that a definition declares.
pub struct Implementation {
    /// The interface.
    pub interface: &'static InterfaceDef,
    /// How the definition implements it.
    pub methods: Methods,
}

/// The handle of an interface, such as `DynCallOpInterface`: any `Subject` that implements it.
pub trait Interface<Subject>: Copy {
    /// The interface's definition.
    fn def() -> &'static InterfaceDef;

    /// Pairs a subject with its methods. Use `interface` on the op, type or attribute instead.
    fn wrap(subject: Subject, methods: Methods) -> Option<Self>;
}

impl InterfaceDef {
    #[inline]
    fn declared(&self, list: &[Implementation]) -> Option<Methods> {
        list.iter().find(|it| std::ptr::eq(it.interface, self)).map(|it| it.methods)
    }

    /// How the ops of a definition implement it, if they do.
    #[inline]
    pub fn methods_of(&self, op: &'static OpDef) -> Option<Methods> {
        self.declared(op.interfaces).or_else(|| if self.attachments.is_empty() { None } else { self.attached_to(op) })
    }

    fn attached_to(&self, op: &'static OpDef) -> Option<Methods> {
        let entry =
            |(to, methods): &(Attached, Methods)| if let Attached::Op(op) = to { Some((*op, *methods)) } else { None };
        self.attached_ops.get_or_init(|| self.attachments.iter().filter_map(entry).collect()).get(op).copied()
    }

    fn first_attachment(&self, applies: impl Fn(&Attached) -> bool) -> Option<Methods> {
        self.attachments.iter().find(|(to, _)| applies(to)).map(|&(_, methods)| methods)
    }
}

impl Op<'_> {
    /// Whether it declares a trait, such as [`traits::Commutative`](crate::traits::Commutative).
    pub fn has_trait(self, wanted: Trait) -> bool {
        self.def().traits.contains(&wanted.0)
    }

    /// The op as an interface, if it implements that. This checks nothing, so the methods expect an op that verifies.
    #[inline]
    pub fn interface<I: Interface<Self>>(self) -> Option<I> {
        I::wrap(self, I::def().methods_of(self.def())?)
    }
}

impl Type {
    /// Whether its `TypeDef` declares a trait.
    pub fn has_trait(self, wanted: Trait) -> bool {
        self.def().is_some_and(|def| def.traits.contains(&wanted.0))
    }

    /// The type as an interface, if it implements that.
    #[inline]
    pub fn interface<I: Interface<Self>>(self) -> Option<I> {
        let applies = |to: &Attached| matches!(to, Attached::Types(constraint) if constraint.accepts(self));
        let declared = self.def().and_then(|def| I::def().declared(def.interfaces));
        I::wrap(self, declared.or_else(|| I::def().first_attachment(applies))?)
    }
}

impl Attribute {
    /// Whether its `AttrDef` declares a trait.
    pub fn has_trait(self, wanted: Trait) -> bool {
        self.def().is_some_and(|def| def.traits.contains(&wanted.0))
    }

    /// The attribute as an interface, if it implements that.
    #[inline]
    pub fn interface<I: Interface<Self>>(self) -> Option<I> {
        let applies = |to: &Attached| matches!(to, Attached::Attributes(constraint) if constraint.accepts(self));
        let declared = self.def().and_then(|def| I::def().declared(def.interfaces));
        I::wrap(self, declared.or_else(|| I::def().first_attachment(applies))?)
    }
}
