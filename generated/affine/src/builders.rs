//! Builders that take a closure for each region, as those of `scf` do.

use opdef_arith::AtomicRMWKind;
use opdef_runtime::{AffineExpr, AffineMap, Builder, IntegerSet, OpId, Type, ValueId};
use rustc_hash::FxHashMap;

use crate::{ForOp, IfOp, LoadOp, ParallelOp, StoreOp, YieldOp, groups_of};

/// A map with the values of its dimensions and then of its symbols. A number converts into one, and so does a value,
/// as a symbol.
#[derive(Clone, Debug)]
pub struct Bound {
    /// Of several results, a lower bound is the greatest and an upper bound the least.
    pub map: AffineMap,
    /// One for each input of the map.
    pub inputs: Vec<ValueId>,
}

impl From<i64> for Bound {
    fn from(number: i64) -> Self {
        Self { map: AffineMap::constants(&[number]), inputs: Vec::new() }
    }
}

impl From<ValueId> for Bound {
    fn from(symbol: ValueId) -> Self {
        Self { map: AffineMap::new(0, 1, &[AffineExpr::symbol(0)]), inputs: vec![symbol] }
    }
}

/// Values, each numbered when it is first met.
#[derive(Default)]
struct Numbering {
    values: Vec<ValueId>,
    positions: FxHashMap<ValueId, usize>,
}

impl Numbering {
    fn variables(&mut self, values: &[ValueId], variable: fn(usize) -> AffineExpr) -> Vec<AffineExpr> {
        let mut position_of = |value| {
            *self.positions.entry(value).or_insert_with(|| {
                self.values.push(value);
                self.values.len() - 1
            })
        };
        values.iter().map(|&value| variable(position_of(value))).collect()
    }
}

impl Bound {
    /// The results of all of these, with one variable for each distinct value.
    pub(crate) fn joined<'a>(bounds: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut dimensions = Numbering::default();
        let mut symbols = Numbering::default();
        let mut results = Vec::new();
        for Self { map, inputs } in bounds {
            let (own_dimensions, own_symbols) = inputs.split_at(map.dimensions().min(inputs.len()));
            let new_dimensions = dimensions.variables(own_dimensions, AffineExpr::dimension);
            let new_symbols = symbols.variables(own_symbols, AffineExpr::symbol);
            results.extend(map.results().iter().map(|result| result.substitute(&new_dimensions, &new_symbols)));
        }
        let map = AffineMap::new(dimensions.values.len(), symbols.values.len(), &results);
        Self { map, inputs: [dimensions.values, symbols.values].concat() }
    }

    /// The subscripts `[%i, %j]`.
    fn subscripts(indices: &[ValueId]) -> Self {
        Self::joined([&Self { map: AffineMap::identity(indices.len()), inputs: indices.to_vec() }])
    }
}

fn fill<Yields: AsRef<[ValueId]>>(
    builder: &mut Builder<'_>,
    op: OpId,
    region: usize,
    arguments: &[Type],
    body: impl FnOnce(&mut Builder<'_>, &[ValueId]) -> Yields,
) {
    let region = builder.region_of(op, region);
    builder.fill_region(region, arguments, |builder, arguments| {
        let values = body(builder, arguments);
        builder.add(YieldOp::build(values.as_ref()));
    });
}

/// Adds an `affine.for`. `body` gets the induction variable and the carried values, which start as `inits`, and returns
/// their next values.
pub fn for_loop<Yields: AsRef<[ValueId]>>(
    builder: &mut Builder<'_>,
    [lower, upper]: [Bound; 2],
    step: i64,
    inits: &[ValueId],
    body: impl FnOnce(&mut Builder<'_>, ValueId, &[ValueId]) -> Yields,
) -> OpId {
    let results: Vec<_> = inits.iter().map(|&init| builder.value(init).ty()).collect();
    let op = builder.add(ForOp::build(&results, &lower.inputs, &upper.inputs, inits, lower.map, upper.map, step));
    fill(builder, op, 0, &[&[Type::INDEX], &results[..]].concat(), |builder, all| body(builder, all[0], &all[1..]));
    op
}

/// Adds an `affine.parallel` with steps of 1 and a `[lower, upper]` for each dimension. `body` gets the induction
/// variables, and returns a value for each of `reductions`.
pub fn parallel_loop<Yields: AsRef<[ValueId]>>(
    builder: &mut Builder<'_>,
    ranges: &[[Bound; 2]],
    reductions: &[(AtomicRMWKind, Type)],
    body: impl FnOnce(&mut Builder<'_>, &[ValueId]) -> Yields,
) -> OpId {
    let [(lower, lower_groups), (upper, upper_groups)] = [0, 1].map(|side| {
        let sizes: Vec<_> = ranges.iter().map(|range| range[side].map.results().len()).collect();
        (Bound::joined(ranges.iter().map(|range| &range[side])), groups_of(&sizes))
    });
    let (kinds, results): (Vec<_>, Vec<_>) = reductions.iter().copied().unzip();
    let steps = vec![1; ranges.len()];
    let inputs = [lower.inputs, upper.inputs].concat();
    let op = ParallelOp::build(&results, &kinds, lower.map, lower_groups, upper.map, upper_groups, &steps, &inputs);
    let op = builder.add(op);
    fill(builder, op, 0, &vec![Type::INDEX; ranges.len()], body);
    op
}

/// Adds an `affine.if` with no `else`, which runs if `inputs` are in the set.
pub fn if_then(
    builder: &mut Builder<'_>,
    set: IntegerSet,
    inputs: &[ValueId],
    then: impl FnOnce(&mut Builder<'_>),
) -> OpId {
    let op = builder.add(IfOp::build(&[], inputs, set));
    fill(builder, op, 0, &[], |builder, _| {
        then(builder);
        []
    });
    op
}

/// Adds an `affine.if` whose results, of these types, are what one of two closures returns.
pub fn if_else<Yields: AsRef<[ValueId]>>(
    builder: &mut Builder<'_>,
    set: IntegerSet,
    inputs: &[ValueId],
    results: &[Type],
    then: impl FnOnce(&mut Builder<'_>) -> Yields,
    otherwise: impl FnOnce(&mut Builder<'_>) -> Yields,
) -> OpId {
    let op = builder.add(IfOp::build(results, inputs, set));
    fill(builder, op, 0, &[], |builder, _| then(builder));
    fill(builder, op, 1, &[], |builder, _| otherwise(builder));
    op
}

/// Adds `affine.load %memref[%indices]`.
pub fn load(builder: &mut Builder<'_>, memref: ValueId, indices: &[ValueId]) -> ValueId {
    let Bound { map, inputs } = Bound::subscripts(indices);
    let element = builder.value(memref).ty().element_or_self();
    builder.add_value(LoadOp::build(element, memref, &inputs, map))
}

/// Adds `affine.store %value, %memref[%indices]`.
pub fn store(builder: &mut Builder<'_>, value: ValueId, memref: ValueId, indices: &[ValueId]) -> OpId {
    let Bound { map, inputs } = Bound::subscripts(indices);
    builder.add(StoreOp::build(value, memref, &inputs, map))
}
