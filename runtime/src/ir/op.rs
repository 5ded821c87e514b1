//! Reading an op.

use std::ops::Range;

use super::{Block, Extras, Form, Ir, OpData, OpKey, Region, Value, Values, narrow};
use crate::defs::{Arity, Group, OpDef, OpFlags, Split, ValueDefs};
use crate::{Attribute, FromAttribute, NamedAttribute};

/// An op, for reading.
#[derive(Clone, Copy)]
pub struct Op<'a> {
    pub(super) ir: &'a Ir,
    pub(crate) key: OpKey,
}

/// A generated view of the ops of one definition, with typed accessors.
pub trait OpView<'a>: Copy {
    /// The definition that these ops share.
    fn def() -> &'static OpDef;

    /// Wraps an op whose declared constraints are known to hold. Use [`Op::cast`] instead.
    fn wrap(op: Op<'a>) -> Self;
}

/// Leads from a view to the same view of another IR, so that a builder can name the view of what it builds.
pub trait OpKind {
    /// The view.
    type View<'a>: OpView<'a>;
}

impl<'a> Op<'a> {
    #[inline]
    pub(crate) fn data(self) -> &'a OpData {
        &self.ir.ops[self.key]
    }

    #[inline]
    pub(crate) fn form(self) -> &'a Form {
        &self.ir.forms[self.data().form as usize]
    }

    #[inline]
    fn extras(self) -> Option<&'a Extras> {
        self.data().extras.map(|key| &self.ir.extras[key])
    }

    /// Where its operands stand in their pool.
    #[inline]
    pub(super) fn operand_slots(self) -> Range<u32> {
        self.data().values..self.data().values + self.form().operand_count
    }

    /// The same, with its results.
    #[inline]
    pub(super) fn value_slots(self) -> Range<u32> {
        self.data().values..self.operand_slots().end + self.form().result_count
    }

    #[inline]
    pub(super) fn property_slots(self) -> Range<u32> {
        self.data().properties..self.data().properties + narrow(self.def().property_count())
    }

    #[inline]
    pub(super) fn region_slots(self) -> Range<u32> {
        self.extras().map_or(0..0, |extras| extras.regions.clone())
    }

    #[inline]
    pub(super) fn successor_slots(self) -> Range<u32> {
        self.extras().map_or(0..0, |extras| extras.successors.clone())
    }

    /// Its definition.
    #[inline]
    pub fn def(self) -> &'static OpDef {
        self.form().def
    }

    /// `dialect.mnemonic`
    pub fn name(self) -> &'static str {
        self.def().name
    }

    /// Whether it has one of these flags.
    #[inline]
    pub fn has(self, flags: OpFlags) -> bool {
        self.def().flags.has(flags)
    }

    /// Whether it has the view's definition, valid or not.
    pub fn is<V: OpView<'a>>(self) -> bool {
        self.def() == V::def()
    }

    /// All its operands.
    #[inline]
    pub fn operands(self) -> Values<'a> {
        let start = self.data().values as usize;
        Values { ir: self.ir, ids: &self.ir.value_pool.items[start..start + self.form().operand_count as usize] }
    }

    /// All its results.
    #[inline]
    pub fn results(self) -> Values<'a> {
        let start = self.data().values as usize + self.form().operand_count as usize;
        Values { ir: self.ir, ids: &self.ir.value_pool.items[start..start + self.form().result_count as usize] }
    }

    /// The operands of the declared group at `index`; empty if the counts do not add up.
    #[inline(always)]
    pub fn operand_group(self, index: usize) -> Values<'a> {
        self.group(&self.def().operands, self.operands(), index)
    }

    /// The results of the declared group at `index`; empty if the counts do not add up.
    #[inline(always)]
    pub fn result_group(self, index: usize) -> Values<'a> {
        self.group(&self.def().results, self.results(), index)
    }

    /// The one operand of the declared group at `index`. Panics unless the op's counts have been checked.
    #[inline]
    pub fn single_operand(self, index: usize) -> Value<'a> {
        self.operand_group(index).first().expect("a view's operand counts are checked")
    }

    /// The one result of the declared group at `index`. Panics unless the op's counts have been checked.
    #[inline]
    pub fn single_result(self, index: usize) -> Value<'a> {
        self.result_group(index).first().expect("a view's result counts are checked")
    }

    /// The lists of a `VariadicOfVariadic` operand.
    pub fn nested_operands(self, index: usize) -> Vec<Values<'a>> {
        self.operand_lists(index).collect()
    }

    pub(crate) fn operand_lists(self, index: usize) -> impl Iterator<Item = Values<'a>> {
        let arity = self.def().operands.groups[index].arity;
        let sizes = if let Arity::Nested(sizes) = arity { self.sizes(sizes) } else { &[] };
        let (values, mut start) = (self.operand_group(index), 0_usize);
        sizes.iter().map(move |&size| {
            let end = start.saturating_add(size as usize);
            values.slice(std::mem::replace(&mut start, end)..end)
        })
    }

    fn sizes(self, attribute: usize) -> &'static [i64] {
        self.properties()[attribute].and_then(Attribute::cast).unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn group(self, defs: &ValueDefs, values: Values<'a>, index: usize) -> Values<'a> {
        match defs.split {
            Split::Singles => values.slice(index..index + 1),
            _ => values.slice(defs.range(values.len(), index, self.properties())),
        }
    }

    /// The operands or results that a format calls a group.
    #[inline]
    pub fn values(self, group: Group) -> Values<'a> {
        match group {
            Group::Operand(index) => self.operand_group(index),
            Group::Result(index) => self.result_group(index),
            Group::Operands => self.operands(),
            Group::Results => self.results(),
        }
    }

    /// Its property slots: one for each of [`OpDef::attributes`].
    #[inline]
    pub fn properties(self) -> &'a [Option<Attribute>] {
        &self.ir.property_pool.items[self.data().properties as usize..][..self.def().property_count()]
    }

    /// The declared attribute at `index`, or else its default, as a Rust value.
    #[inline]
    pub fn property<T: FromAttribute>(self, index: usize) -> Option<T> {
        self.properties()[index].or_else(|| self.def().attributes[index].default.map(|default| **default))?.cast()
    }

    /// The same, for an attribute that is always there. Panics unless the op's constraints have been checked.
    #[inline]
    pub fn required_property<T: FromAttribute>(self, index: usize) -> T {
        self.property(index).expect("a view's attributes are checked")
    }

    /// Its attributes that the definition does not declare, sorted by name.
    #[inline]
    pub fn discardable_attributes(self) -> &'a [NamedAttribute<'static>] {
        self.extras().map_or(&[], |extras| extras.attributes.entries())
    }

    /// The declared or discardable attribute of this name.
    pub fn attribute(self, name: &str) -> Option<Attribute> {
        match self.def().attribute_index(name) {
            Some(index) => self.properties()[index],
            None => self.undeclared_property(name).or_else(|| self.extras()?.attributes.get(name)),
        }
    }

    /// An entry of the `<{...}>` of an op that no dialect defines.
    pub(super) fn undeclared_property(self, name: &str) -> Option<Attribute> {
        self.has(OpFlags::UNREGISTERED).then(|| self.properties()[0]?.get(name))?
    }

    /// Its regions.
    #[inline]
    pub fn regions(self) -> impl ExactSizeIterator<Item = Region<'a>> + DoubleEndedIterator + Clone + use<'a> {
        let keys = self.extras().map_or(&[][..], |extras| self.ir.region_pool.get(&extras.regions));
        keys.iter().map(move |key| key.of(self.ir))
    }

    /// The region at `index`.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn region(self, index: usize) -> Region<'a> {
        let keys = self.ir.region_pool.get(&self.region_slots());
        assert!(index < keys.len(), "'{}' has {} regions, so there is no region #{index}", self.name(), keys.len());
        keys[index].of(self.ir)
    }

    /// The blocks that it can branch to.
    #[inline]
    pub fn successors(self) -> impl ExactSizeIterator<Item = Block<'a>> + DoubleEndedIterator + Clone + use<'a> {
        let keys = self.extras().map_or(&[][..], |extras| self.ir.successor_pool.get(&extras.successors));
        keys.iter().map(move |key| key.of(self.ir))
    }

    /// The successor at `index`.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn successor(self, index: usize) -> Block<'a> {
        let keys = self.ir.successor_pool.get(&self.successor_slots());
        assert!(index < keys.len(), "'{}' has {} successors, so there is no #{index}", self.name(), keys.len());
        keys[index].of(self.ir)
    }

    /// The block that holds it.
    #[inline]
    pub fn block(self) -> Option<Block<'a>> {
        self.data().parent.map(|key| key.of(self.ir))
    }

    /// The op that holds it.
    pub fn parent(self) -> Option<Op<'a>> {
        self.block()?.parent()
    }

    /// The ops that hold it, innermost first.
    pub fn ancestors(self) -> impl Iterator<Item = Op<'a>> + use<'a> {
        std::iter::successors(self.parent(), |op| op.parent())
    }

    /// The op after it in its block.
    #[inline]
    pub fn next(self) -> Option<Op<'a>> {
        self.data().next.map(|key| key.of(self.ir))
    }

    /// The op before it in its block.
    pub fn previous(self) -> Option<Op<'a>> {
        self.data().previous.map(|key| key.of(self.ir))
    }

    /// The ops directly inside its regions.
    pub fn children(self) -> impl Iterator<Item = Op<'a>> + use<'a> {
        self.regions().flat_map(Region::blocks).flat_map(Block::ops)
    }

    /// The op and everything inside it, each op before its contents.
    pub fn walk(self) -> impl Iterator<Item = Op<'a>> + use<'a> {
        let mut open = Vec::new();
        std::iter::successors(Some(self), move |op| {
            if op.regions().len() > 0 {
                open.push(op.children());
            }
            loop {
                if let Some(next) = open.last_mut()?.next() {
                    return Some(next);
                }
                open.pop();
            }
        })
    }
}

impl ValueDefs {
    /// Which of `total` values belong to the group at `index`, in an op with these properties.
    #[inline(never)]
    pub(crate) fn range(&self, total: usize, index: usize, properties: &[Option<Attribute>]) -> Range<usize> {
        match self.split {
            Split::Singles => index..index + 1,
            Split::Equal => equal_share(self, total, index),
            Split::Segments(attribute) => {
                let sizes: &[i64] = properties[attribute].and_then(Attribute::cast).unwrap_or_default();
                let mut groups = sizes.iter().scan(0_usize, |end, &size| {
                    let start = std::mem::replace(end, end.saturating_add(size as usize));
                    Some(start..*end)
                });
                groups.nth(index).unwrap_or_default()
            }
        }
    }
}

fn equal_share(defs: &ValueDefs, total: usize, index: usize) -> Range<usize> {
    if let [_] = defs.groups {
        return 0..total;
    }
    let flexible = |count| defs.groups[..count].iter().filter(|group| group.arity != Arity::Single).count();
    let sharers = flexible(defs.groups.len());
    let share = total.saturating_sub(defs.groups.len() - sharers) / sharers.max(1);
    let start = |index| index - flexible(index) + flexible(index) * share;
    start(index)..start(index + 1)
}
