//! Replacing an op by one with other parts.

use std::collections::HashMap;

use opdef::defs::{Arity, Group, OpDef, Split, ValueDefs};
use opdef::{Attribute, Ir, Op, OpState, Position, RegionId, Type};

use crate::corpus::{Corpus, Example};

/// Decisions, drawn from a list of numbers.
pub struct Choices<'a> {
    numbers: std::iter::Cycle<std::slice::Iter<'a, u16>>,
    /// One part in this many is changed.
    rarity: usize,
}

impl<'a> Choices<'a> {
    pub fn new(numbers: &'a [u16], rarity: usize) -> Self {
        Self { numbers: numbers.iter().cycle(), rarity }
    }

    fn below(&mut self, count: usize) -> usize {
        usize::from(*self.numbers.next().unwrap()) % count
    }

    pub fn among<'t, T>(&mut self, items: &'t [T]) -> &'t T {
        &items[self.below(items.len())]
    }

    fn changes(&mut self) -> bool {
        self.below(self.rarity) == 0
    }

    /// Whether to break a count or a constraint. It is seldom, so that most tries get as far as the rules.
    fn breaks(&mut self) -> bool {
        self.below(16 * self.rarity) == 0
    }

    fn fitting<T: Copy>(&mut self, items: &[T], fits: impl Fn(T) -> bool) -> T {
        let fitting: Vec<_> = items.iter().copied().filter(|&item| fits(item)).collect();
        let pool = if fitting.is_empty() || self.breaks() { items } else { &fitting };
        *self.among(pool)
    }
}

/// The example, with an op of this definition in the place of its own.
pub fn variant(corpus: &Corpus, def: &'static OpDef, (valid, old): &Example, choices: &mut Choices<'_>) -> Ir {
    let mut maker = Maker { corpus, choices, ir: valid.clone(), old: valid.op(*old), new_types: HashMap::new() };
    let mut state = maker.state(def);
    normalize(&mut state);
    let (old, results) = (maker.old, maker.old.results());
    for result in results.iter().filter(|result| result.is_used()) {
        let stand_in = maker.source(result.ty());
        maker.ir.replace_all_uses(result.id(), stand_in);
    }
    let mut ir = maker.ir;
    let new = ir.create_op(&state);
    ir.insert(new, Position::Before(old.id()));
    ir.detach(old.id());
    ir
}

/// Where MLIR's custom syntax has one spelling for two ops that mean the same, picks the op that it reads.
fn normalize(state: &mut OpState) {
    let (def, given) = (state.def, state.properties.clone());
    let other = |name| given[def.attribute_index(name)?];
    let is_blank =
        |list: Attribute| list.as_array().is_some_and(|all| all.iter().all(|it| it.as_dictionary() == Some(&[])));
    for (slot, declared) in state.properties.iter_mut().zip(def.attributes) {
        *slot = match (def.name, declared.name) {
            (_, "arg_attrs" | "res_attrs") => slot.filter(|&list| !is_blank(list)),
            (_, "unnamed_addr") => slot.or(Some(Attribute::integer(Type::I64, 0))),
            ("llvm.alloca", "alignment") => slot.filter(|alignment| alignment.as_int() != Some(0)),
            ("spirv.CopyMemory", "source_memory_access") => slot.or(other("memory_access")),
            (_, "multiplicandBPtxType") => slot.or(other("multiplicandAPtxType")),
            _ => *slot,
        };
    }
}

struct Maker<'a, 'b> {
    corpus: &'a Corpus,
    choices: &'a mut Choices<'b>,
    ir: Ir,
    old: Op<'a>,
    /// Types that were equal mostly stay equal, as most ops demand.
    new_types: HashMap<Type, Type>,
}

impl Maker<'_, '_> {
    fn state(&mut self, def: &'static OpDef) -> OpState {
        let (old, mut state) = (self.old, OpState::new(def));
        for (slot, declared) in state.properties.iter_mut().zip(def.attributes) {
            *slot = old.attribute(declared.name);
            if self.choices.changes() || slot.is_none() && !declared.optional {
                let is_absent = self.choices.breaks() || declared.optional && self.choices.below(2) == 0;
                let value = self.choices.fitting(&self.corpus.attributes, |value| declared.constraint.accepts(value));
                *slot = Some(value).filter(|_| !is_absent);
            }
        }
        for &(name, value) in old.discardable_attributes().iter().filter(|_| old.def() == def) {
            let value = if self.choices.changes() { *self.choices.among(&self.corpus.attributes) } else { value };
            state.attributes.push((name, value));
        }
        state.result_types = self.types(&def.results, Group::Result, &mut state).into();
        for (index, ty) in self.types(&def.operands, Group::Operand, &mut state).into_iter().enumerate() {
            let kept = old.operands().get(index).filter(|value| value.ty() == ty);
            state.operands.push(kept.map_or_else(|| self.source(ty), |value| value.id()));
        }
        for region in old.regions() {
            state.regions.push(if self.choices.changes() { self.region() } else { region.id() });
        }
        state.successors.extend(old.successors().map(|block| block.id()));
        if self.choices.breaks() {
            let blocks: Vec<_> = old.block().and_then(|block| block.region()).unwrap().blocks().collect();
            match self.choices.below(4) {
                0 => state.regions.push(self.region()),
                1 => _ = state.regions.pop(),
                2 => state.successors.push(self.choices.among(&blocks).id()),
                _ => _ = state.successors.pop(),
            }
        }
        state
    }

    /// The types of the operands or of the results. It also sets their segment sizes.
    fn types(&mut self, side: &ValueDefs, group: fn(usize) -> Group, state: &mut OpState) -> Vec<Type> {
        let (mut all, mut sizes) = (Vec::new(), Vec::new());
        for (index, declared) in side.groups.iter().enumerate() {
            let old = (self.old.def() == state.def).then(|| self.old.values(group(index)));
            let old: Vec<_> = old.into_iter().flat_map(|values| values.types()).collect();
            let count = match declared.arity {
                _ if self.choices.breaks() => self.choices.below(3),
                Arity::Single => 1,
                _ if !self.choices.changes() => old.len(),
                Arity::Optional => self.choices.below(2),
                _ => self.choices.below(5),
            };
            for old in (0..count).map(|index| old.get(index).or(old.first()).copied()) {
                all.push(self.ty(old, |ty| declared.constraint.accepts(ty)));
            }
            sizes.push(count as i64);
        }
        if let (Split::Segments(slot), false) = (side.split, self.choices.breaks()) {
            state.properties[slot] = Some(Attribute::dense_array(Type::I32, &sizes));
        }
        all
    }

    fn ty(&mut self, old: Option<Type>, fits: impl Fn(Type) -> bool) -> Type {
        let other = self.choices.fitting(&self.corpus.types, fits);
        let Some(old) = old.filter(|_| self.choices.below(4 * self.choices.rarity) > 0) else { return other };
        let new = if self.choices.changes() { other } else { old };
        *self.new_types.entry(old).or_insert(new)
    }

    fn source(&mut self, ty: Type) -> opdef::ValueId {
        let mut state = OpState::new(OpDef::unregistered("any.source"));
        state.result_types.push(ty);
        let source = self.ir.create_op(&state);
        self.ir.insert(source, Position::Before(self.old.id()));
        self.ir.result(source, 0)
    }

    fn region(&mut self) -> RegionId {
        let region = self.ir.create_region();
        for _ in 0..self.choices.below(3) {
            let types: Vec<_> = (0..self.choices.below(2)).map(|_| *self.choices.among(&self.corpus.types)).collect();
            let block = self.ir.append_new_block(region, &types);
            if self.choices.below(4) > 0 {
                let end = self.ir.create_op(&OpState::new(OpDef::unregistered("any.end")));
                self.ir.insert(end, Position::End(block));
            }
        }
        region
    }
}
