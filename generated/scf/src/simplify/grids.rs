//! Simplifying `parallel` and `forall`.

use opdef_arith::constant_index;
use opdef_runtime::rewriting::Rewriter;
use opdef_runtime::{Attribute, MixedIndex, OpId, Position, Region, Type, ValueId};

use super::{body, end_of, steps_in, trip_count};
use crate::{ForallOp, ParallelOp};

fn bounds(op: ParallelOp<'_>) -> [Vec<ValueId>; 3] {
    [op.lower_bound(), op.upper_bound(), op.step()].map(|values| values.ids().to_vec())
}

fn without<T: Copy>(items: &[T], dimensions: &[usize]) -> Vec<T> {
    items.iter().enumerate().filter(|it| !dimensions.contains(&it.0)).map(|it| *it.1).collect()
}

/// Removes a `parallel` that never runs, and the dimensions that have one point.
pub fn drop_short_dimensions(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op).cast::<ParallelOp>()?;
    let (lists, inits, block) = (bounds(view), view.init_vals().ids().to_vec(), body(rewriter, op, 0)?);
    let count = |dimension: usize| {
        let [lower, upper, step] = lists.each_ref().map(|list| rewriter.value(list[dimension]));
        trip_count(lower, upper, step, true)
    };
    let counts: Vec<_> = (0..lists[0].len()).map(count).collect();
    if counts.contains(&Some(0)) {
        return rewriter.replace(op, &inits);
    }
    let single: Vec<_> = (0..counts.len()).filter(|&dimension| counts[dimension] == Some(1)).collect();
    single.first()?;
    if single.len() == counts.len() {
        let values = splice_round(rewriter, op, &lists[0], &inits)?;
        return rewriter.replace(op, &values);
    }
    let pairs: Vec<_> = single.iter().map(|&it| (rewriter.argument(block, it), lists[0][it])).collect();
    rewriter.redirect(&pairs);
    for (group, list) in lists.iter().enumerate() {
        rewriter.set_operand_group(op, group, &without(list, &single));
    }
    rewriter.remove_arguments(block, &single).ok()
}

/// Moves the body of a `parallel` to the insertion point, and then each reduction. Gives the reduced values.
pub fn splice_round(
    rewriter: &mut Rewriter<'_>,
    op: OpId,
    point: &[ValueId],
    inits: &[ValueId],
) -> Option<Vec<ValueId>> {
    let (block, position) = (body(rewriter, op, 0)?, rewriter.position());
    let reduce = end_of(rewriter, block)?;
    rewriter.inline_block(block, position, point).ok()?;
    let mut values = Vec::new();
    for (index, &init) in inits.iter().enumerate() {
        let (reduction, operand) = (body(rewriter, reduce, index)?, rewriter.op(reduce).operands().ids()[index]);
        values.extend(rewriter.splice(reduction, &[init, operand])?);
    }
    rewriter.erase(reduce).ok().map(|()| values)
}

/// Turns a `parallel` that holds only another into one of more dimensions.
pub fn merge_nested(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let outer = rewriter.op(op).cast::<ParallelOp>().filter(|outer| outer.init_vals().is_empty())?;
    let block = outer.region().entry()?;
    let inner = block
        .first()?
        .cast::<ParallelOp>()
        .filter(|inner| inner.next() == block.last() && inner.init_vals().is_empty())?;
    inner.operands().iter().all(|bound| bound.block() != Some(block)).then_some(())?;
    let (lists, more, block, inner) = (bounds(outer), bounds(inner), block.id(), inner.id());
    let variables: Vec<_> = more[0].iter().map(|_| rewriter.add_argument(block, Type::INDEX)).collect();
    for (group, (list, more)) in lists.iter().zip(&more).enumerate() {
        rewriter.set_operand_group(op, group, &[&list[..], &more[..]].concat());
    }
    let inner_block = body(rewriter, inner, 0)?;
    rewriter.move_to(Position::Before(inner));
    rewriter.splice(inner_block, &variables)?;
    rewriter.erase(inner).ok()
}

/// Writes the constant bounds of a `forall` as numbers. Unless it is mapped to a device, removes it if it never runs, and
/// the dimensions that have one point.
pub fn simplify_forall(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    const NAMES: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];
    let view = rewriter.op(op).cast::<ForallOp>()?;
    let numbers = [view.static_lower_bound(), view.static_upper_bound(), view.static_step()];
    let old = [0, 1, 2].map(|group| MixedIndex::join(view.operand_group(group), numbers[group]).collect::<Vec<_>>());
    let known = |&index: &MixedIndex| match index {
        MixedIndex::Dynamic(value) => {
            let number = rewriter.value(value).scalar().map(|it| it.signed() as i64).filter(|&it| it != i64::MIN);
            number.map_or(index, MixedIndex::Static)
        }
        MixedIndex::Static(_) => index,
    };
    let lists = old.each_ref().map(|list| list.iter().map(known).collect::<Vec<_>>());
    let count = |dimension: usize| match lists.each_ref().map(|list| list[dimension]) {
        [MixedIndex::Static(lower), MixedIndex::Static(upper), MixedIndex::Static(step)] => {
            Some((steps_in(i128::from(upper) - i128::from(lower), step.into())?, lower))
        }
        _ => None,
    };
    let is_free = view.mapping().is_none_or(|mapping| mapping.is_empty());
    let counts: Vec<_> = (0..lists[0].len()).map(|dimension| count(dimension).filter(|_| is_free)).collect();
    let (outputs, block) = (view.outputs().ids().to_vec(), body(rewriter, op, 0)?);
    if counts.iter().flatten().any(|count| count.0 == 0) {
        return rewriter.replace(op, &outputs);
    }
    let mut single: Vec<_> = (0..counts.len()).filter(|&it| counts[it].is_some_and(|count| count.0 == 1)).collect();
    let runs_once = single.len() == counts.len() && is_free;
    let fills_tensors = rewriter.block(block).last()?.regions().flat_map(Region::blocks).any(|it| it.first().is_some());
    if runs_once && fills_tensors {
        single.clear();
    }
    (lists != old || !single.is_empty()).then_some(())?;
    for &dimension in &single {
        let (variable, start) = (rewriter.argument(block, dimension), constant_index(rewriter, counts[dimension]?.1));
        rewriter.replace_all_uses(variable, start);
    }
    rewriter.remove_arguments(block, &single).ok()?;
    if runs_once && !fills_tensors {
        rewriter.splice(block, &outputs)?;
        return rewriter.replace(op, &outputs);
    }
    for (group, list) in lists.iter().enumerate() {
        let (values, numbers) = MixedIndex::split(&without(list, &single));
        rewriter.set_operand_group(op, group, &values);
        rewriter.set_attribute(op, NAMES[group], Attribute::dense_array(Type::I64, &numbers));
    }
    Some(())
}
