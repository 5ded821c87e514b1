//! Values, finished or not, as hash-consed trees: equal values have equal ids.

use std::hash::BuildHasher;
use std::ops::Index;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::symbols::widen;
use super::{Op, RecordId, Store, Symbol, Type};
use crate::Span;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ValueId(u32);

impl ValueId {
    pub const UNSET: Self = Self(0);

    pub fn bit(bit: bool) -> Self {
        Self(1 + bit as u32)
    }
}

pub type Values = SmallVec<[ValueId; 8]>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Unset,
    Bit(bool),
    Int(i64),
    String {
        text: Symbol,
        is_code: bool,
    },
    Def(RecordId),
    /// The children are the bits, least significant first.
    Bits,
    List,
    /// The children are pairs of a value and its name (a string, or unset). The first pair is the operator.
    Dag,
    /// A field, template parameter or iteration variable.
    Variable(Symbol),
    /// One bit of the child.
    BitOf(u32),
    /// A field of the child.
    Field(Symbol, Span),
    /// `Class<children>`, until its arguments are known.
    Instance(RecordId, Span),
    /// The child, passed by name to the template parameter at this index.
    NamedArgument(u32),
    /// An operator that cannot be evaluated yet.
    Op(Op, Span),
}

pub struct Node {
    pub kind: Kind,
    pub ty: Type,
    first_child: u32,
    child_count: u32,
    /// The union of `variable_mask` over the variables inside, so that a substitution can skip what it cannot change.
    pub variables: u32,
    /// See `limits::VALUE_WEIGHT`.
    pub weight: u32,
    pub depth: u16,
    /// Whether nothing inside is left to evaluate.
    pub is_concrete: bool,
}

pub fn variable_mask(name: Symbol) -> u32 {
    1 << (name.0 % 32)
}

pub(super) struct Nodes {
    nodes: Vec<Node>,
    children: Vec<ValueId>,
    table: HashTable<(ValueId, u32)>,
}

impl Default for Nodes {
    fn default() -> Self {
        let mut nodes = Self { nodes: Vec::new(), children: Vec::new(), table: HashTable::new() };
        for (kind, ty) in [(Kind::Unset, Type::NONE), (Kind::Bit(false), Type::BIT), (Kind::Bit(true), Type::BIT)] {
            nodes.push(kind, ty, &[], 0);
        }
        nodes
    }
}

impl Nodes {
    fn children(&self, node: &Node) -> &[ValueId] {
        &self.children[node.first_child as usize..(node.first_child + node.child_count) as usize]
    }

    fn push(&mut self, kind: Kind, ty: Type, children: &[ValueId], text_bytes: usize) -> ValueId {
        use Kind::*;
        let mut node = Node {
            kind,
            ty,
            first_child: self.children.len() as u32,
            child_count: children.len() as u32,
            variables: if let Variable(name) = kind { variable_mask(name) } else { 0 },
            weight: 8 + text_bytes as u32,
            depth: 0,
            // `llvm-tblgen` lets a `!cond` whose condition is `?` stand as a finished value.
            is_concrete: matches!(kind, Op(super::Op::Cond, _))
                || !matches!(kind, Variable(_) | BitOf(_) | Field(..) | Instance(..) | Op(..)),
        };
        for child in children {
            let child = &self.nodes[child.0 as usize];
            node.variables |= child.variables;
            node.weight = node.weight.saturating_add(child.weight);
            node.depth = node.depth.max(child.depth.saturating_add(1));
            node.is_concrete &= child.is_concrete;
        }
        self.children.extend_from_slice(children);
        self.nodes.push(node);
        ValueId(self.nodes.len() as u32 - 1)
    }
}

impl Index<ValueId> for Store {
    type Output = Node;

    fn index(&self, value: ValueId) -> &Node {
        &self.nodes.nodes[value.0 as usize]
    }
}

impl Store {
    pub fn node(&mut self, kind: Kind, ty: Type, children: &[ValueId]) -> ValueId {
        let hash = FxBuildHasher.hash_one((kind, ty, children)) as u32;
        self.steps += 1 + children.len();
        let is_same = |&(value, other): &(ValueId, u32)| {
            other == hash && self[value].kind == kind && self[value].ty == ty && self.children(value) == children
        };
        if let Some(&(value, _)) = self.nodes.table.find(widen(hash), is_same) {
            return value;
        }
        self.steps += 10;
        let text_bytes = match kind {
            Kind::String { text, .. } => self.symbols[text].len(),
            Kind::Def(record) => self.name_of(record).len(),
            _ => 0,
        };
        let value = self.nodes.push(kind, ty, children, text_bytes);
        self.nodes.table.insert_unique(widen(hash), (value, hash), |&(_, hash)| widen(hash));
        value
    }

    pub fn children(&self, value: ValueId) -> &[ValueId] {
        self.nodes.children(&self[value])
    }

    pub fn int(&mut self, value: i64) -> ValueId {
        self.node(Kind::Int(value), Type::INT, &[])
    }

    pub fn text(&mut self, text: &str, is_code: bool) -> ValueId {
        self.steps += text.len() / 8;
        let text = self.symbols.intern(text);
        self.node(Kind::String { text, is_code }, Type::STRING, &[])
    }

    pub fn string(&mut self, text: &str) -> ValueId {
        self.text(text, false)
    }

    pub fn variable(&mut self, name: Symbol, ty: Type) -> ValueId {
        self.node(Kind::Variable(name), ty, &[])
    }

    pub fn bits(&mut self, bits: &[ValueId]) -> ValueId {
        let ty = self.bits_type(bits.len());
        self.node(Kind::Bits, ty, bits)
    }

    pub fn list(&mut self, element: Type, items: &[ValueId]) -> ValueId {
        let ty = self.list_type(element);
        self.node(Kind::List, ty, items)
    }

    pub fn dag(&mut self, pairs: &[ValueId]) -> ValueId {
        self.node(Kind::Dag, Type::DAG, pairs)
    }

    pub fn as_symbol(&self, value: ValueId) -> Option<Symbol> {
        if let Kind::String { text, .. } = self[value].kind { Some(text) } else { None }
    }

    pub fn as_str(&self, value: ValueId) -> Option<&str> {
        self.as_symbol(value).map(|text| &self.symbols[text])
    }

    pub fn as_def(&self, value: ValueId) -> Option<RecordId> {
        if let Kind::Def(record) = self[value].kind { Some(record) } else { None }
    }

    pub fn as_list(&self, value: ValueId) -> Option<&[ValueId]> {
        matches!(self[value].kind, Kind::List).then(|| self.children(value))
    }

    pub fn as_dag(&self, value: ValueId) -> Option<&[ValueId]> {
        matches!(self[value].kind, Kind::Dag).then(|| self.children(value))
    }

    /// An `int` proper. See `to_int` for bits too.
    pub fn as_int(&self, value: ValueId) -> Option<i64> {
        if let Kind::Int(int) = self[value].kind { Some(int) } else { None }
    }

    /// Whether the variable `name` occurs in `value`.
    pub fn mentions(&self, value: ValueId, name: Symbol) -> bool {
        self[value].variables & variable_mask(name) != 0
            && (self[value].kind == Kind::Variable(name)
                || self.children(value).iter().any(|&child| self.mentions(child, name)))
    }

    /// Whether no element or bit of `value` is `?`.
    pub fn is_complete(&self, value: ValueId) -> bool {
        match self[value].kind {
            Kind::Unset => false,
            Kind::Bits | Kind::List => self.children(value).iter().all(|&child| self.is_complete(child)),
            _ => true,
        }
    }
}
