//! Builders that take a closure for each region. A closure gets a builder at the end of its block, and returns what the
//! region yields as an array or a `Vec`. The terminator is added for it.

use opdef_runtime::{Builder, MixedIndex, OpId, RegionId, Type, ValueId};

use crate::{
    ConditionOp, ForOp, ForallOp, IfOp, InParallelOp, IndexSwitchOp, ParallelOp, ReduceOp, ReduceReturnOp, WhileOp,
    YieldOp,
};

fn types_of(builder: &Builder<'_>, values: &[ValueId]) -> Vec<Type> {
    values.iter().map(|&value| builder.value(value).ty()).collect()
}

/// A region that yields what `body` returns, and the types of that. It is built before its op, whose results may
/// follow from it.
fn yielding<Yields: AsRef<[ValueId]>>(
    builder: &mut Builder<'_>,
    arguments: &[Type],
    body: impl FnOnce(&mut Builder<'_>, &[ValueId]) -> Yields,
) -> (RegionId, Vec<Type>) {
    let region = builder.create_region();
    let types = builder.fill_region(region, arguments, |builder, arguments| {
        let values = body(builder, arguments);
        builder.add(YieldOp::build(values.as_ref()));
        types_of(builder, values.as_ref())
    });
    (region, types)
}

fn with_regions(builder: &mut Builder<'_>, op: OpId, regions: &[RegionId]) -> OpId {
    for (index, &region) in regions.iter().enumerate() {
        builder.replace_region(op, index, region);
    }
    op
}

/// Adds an `scf.for` over `[lower, upper, step]`. `body` gets the induction variable and the carried values, which
/// start as `inits`, and returns their next values.
pub fn for_loop<Yields: AsRef<[ValueId]>>(
    builder: &mut Builder<'_>,
    [lower, upper, step]: [ValueId; 3],
    inits: &[ValueId],
    body: impl FnOnce(&mut Builder<'_>, ValueId, &[ValueId]) -> Yields,
) -> OpId {
    let types = types_of(builder, &[&[lower], inits].concat());
    let (region, _) = yielding(builder, &types, |builder, arguments| body(builder, arguments[0], &arguments[1..]));
    let op = builder.add(ForOp::build(&types[1..], lower, upper, step, inits));
    with_regions(builder, op, &[region])
}

/// Adds an `scf.while`. `before` gets the carried values, and returns whether to go on and the values to pass on:
/// to `after` if so, and else as the results. `after` returns the next carried values.
pub fn while_loop<Passed: AsRef<[ValueId]>, Yields: AsRef<[ValueId]>>(
    builder: &mut Builder<'_>,
    inits: &[ValueId],
    before: impl FnOnce(&mut Builder<'_>, &[ValueId]) -> (ValueId, Passed),
    after: impl FnOnce(&mut Builder<'_>, &[ValueId]) -> Yields,
) -> OpId {
    let carried = types_of(builder, inits);
    let first = builder.create_region();
    let results = builder.fill_region(first, &carried, |builder, arguments| {
        let (condition, passed) = before(builder, arguments);
        builder.add(ConditionOp::build(condition, passed.as_ref()));
        types_of(builder, passed.as_ref())
    });
    let (second, _) = yielding(builder, &results, after);
    let op = builder.add(WhileOp::build(&results, inits));
    with_regions(builder, op, &[first, second])
}

/// Adds an `scf.if` with no `else`.
pub fn if_then(builder: &mut Builder<'_>, condition: ValueId, then: impl FnOnce(&mut Builder<'_>)) -> OpId {
    let (region, _) = yielding(builder, &[], |builder, _| {
        then(builder);
        []
    });
    let op = builder.add(IfOp::build(&[], condition));
    with_regions(builder, op, &[region])
}

/// Adds an `scf.if` whose results are what one of two closures returns.
pub fn if_else<Yields: AsRef<[ValueId]>>(
    builder: &mut Builder<'_>,
    condition: ValueId,
    then: impl FnOnce(&mut Builder<'_>) -> Yields,
    otherwise: impl FnOnce(&mut Builder<'_>) -> Yields,
) -> OpId {
    let (first, results) = yielding(builder, &[], |builder, _| then(builder));
    let (second, _) = yielding(builder, &[], |builder, _| otherwise(builder));
    let op = builder.add(IfOp::build(&results, condition));
    with_regions(builder, op, &[first, second])
}

/// Adds an `scf.index_switch`. `body` is called with each case, and then with `None` for the default.
pub fn index_switch<Yields: AsRef<[ValueId]>>(
    builder: &mut Builder<'_>,
    index: ValueId,
    cases: &[i64],
    mut body: impl FnMut(&mut Builder<'_>, Option<i64>) -> Yields,
) -> OpId {
    let mut region_for = |case| yielding(builder, &[], |builder, _| body(builder, case));
    let regions: Vec<_> = cases.iter().map(|&case| region_for(Some(case)).0).collect();
    let (default, results) = region_for(None);
    let op = builder.add(IndexSwitchOp::build(&results, index, cases).case_regions(&regions));
    with_regions(builder, op, &[default])
}

/// Adds an `scf.parallel` with a `[lower, upper, step]` for each dimension. `body` gets the induction variables, and
/// returns a value for each of `inits`. `combine` gets a position in `inits`, and merges two such values.
pub fn parallel_loop<Yields: AsRef<[ValueId]>>(
    builder: &mut Builder<'_>,
    ranges: &[[ValueId; 3]],
    inits: &[ValueId],
    body: impl FnOnce(&mut Builder<'_>, &[ValueId]) -> Yields,
    mut combine: impl FnMut(&mut Builder<'_>, usize, [ValueId; 2]) -> ValueId,
) -> OpId {
    let [lower, upper, step] = [0, 1, 2].map(|part| Vec::from_iter(ranges.iter().map(|range| range[part])));
    let results = types_of(builder, inits);
    let op = builder.add(ParallelOp::build(&results, &lower, &upper, &step, inits));
    let region = builder.region_of(op, 0);
    builder.fill_region(region, &vec![Type::INDEX; ranges.len()], |builder, variables| {
        let values = body(builder, variables);
        let reductions = Vec::from_iter(results.iter().enumerate().map(|(position, &ty)| {
            let reduction = builder.create_region();
            builder.fill_region(reduction, &[ty, ty], |builder, pair| {
                let combined = combine(builder, position, [pair[0], pair[1]]);
                builder.add(ReduceReturnOp::build(combined));
            });
            reduction
        }));
        builder.add(ReduceOp::build(values.as_ref()).reductions(&reductions));
    });
    op
}

/// Adds an `scf.forall` with a `[lower, upper, step]` for each dimension. `body` gets the induction variables and the
/// shared tensors, which start as `outputs`. `write` gets what `body` returns, and fills the `in_parallel`.
pub fn forall<Slices>(
    builder: &mut Builder<'_>,
    ranges: &[[MixedIndex; 3]],
    outputs: &[ValueId],
    body: impl FnOnce(&mut Builder<'_>, &[ValueId], &[ValueId]) -> Slices,
    write: impl FnOnce(&mut Builder<'_>, Slices),
) -> OpId {
    let [(lower, static_lower), (upper, static_upper), (step, static_step)] =
        [0, 1, 2].map(|part| MixedIndex::split(&Vec::from_iter(ranges.iter().map(|range| range[part]))));
    let results = types_of(builder, outputs);
    let op = ForallOp::build(&results, &lower, &upper, &step, &static_lower, &static_upper, &static_step, outputs);
    let op = builder.add(op);
    let region = builder.region_of(op, 0);
    builder.fill_region(region, &[vec![Type::INDEX; ranges.len()], results].concat(), |builder, arguments| {
        let (variables, shared) = arguments.split_at(ranges.len());
        let slices = body(builder, variables, shared);
        let end = builder.add(InParallelOp::build());
        let writes = builder.region_of(end, 0);
        builder.fill_region(writes, &[], |builder, _| write(builder, slices));
    });
    op
}
