//! The functions that folds and patterns call.

use opdef_runtime::defs::OpFlags;
use opdef_runtime::{Attribute, Block, Op, OpId, Position, Rewriter, Scalar, Type, Value};

use crate::{
    BranchConditionalOp, BranchOp, CompositeConstructOp, CompositeInsertOp, SelectOp, SpirvType, StoreOp, is_composite,
};

/// The elements of two constants of one type, in pairs.
fn pairs(left: Value<'_>, right: Value<'_>) -> Option<Vec<(Scalar, Scalar)>> {
    let (count, left, right) = (left.ty().lanes().try_into().ok()?, left.constant()?, right.constant()?);
    (0..count).map(|index| left.scalar_at(index).zip(right.scalar_at(index))).collect()
}

pub(crate) fn combine(
    left: Value<'_>,
    right: Value<'_>,
    operation: fn(Scalar, Scalar) -> Option<Scalar>,
) -> Option<Attribute> {
    let results: Vec<_> = pairs(left, right)?.into_iter().map(|(a, b)| operation(a, b)).collect::<Option<_>>()?;
    Attribute::from_scalars(left.ty(), &results)
}

pub(crate) fn divides(divisor: Value<'_>, multiple: Value<'_>) -> Option<bool> {
    let pairs = pairs(divisor, multiple)?;
    Some(pairs.iter().all(|&(divisor, multiple)| multiple.remainder(divisor, false).is_some_and(Scalar::is_zero)))
}

/// How many insertions are looked through. A long run of them, with as many reads, would take quadratic time.
const MOST_INSERTIONS: usize = 1024;

/// The value that was put at a path when a composite was built.
pub(crate) fn known_part<'ir>(mut composite: Value<'ir>, path: &[Attribute]) -> Option<Value<'ir>> {
    for _ in 0..MOST_INSERTIONS {
        let source = composite.defining_op()?;
        let Some(insertion) = source.cast::<CompositeInsertOp>() else {
            let [index] = path else { return None };
            let parts = source.cast::<CompositeConstructOp>()?.constituents();
            (composite.ty().member_count()? == parts.len()).then_some(())?;
            return parts.get(index.as_int()?.try_into().ok()?);
        };
        let written = source.attribute("indices")?.as_array()?;
        if written.starts_with(path) || path.starts_with(written) {
            return (written == path).then(|| insertion.object());
        }
        composite = insertion.composite();
    }
    None
}

/// The part of a constant at a path. As in MLIR, a dense value gives only the elements of a list.
pub(crate) fn constant_part(composite: Value<'_>, path: &[Attribute]) -> Option<Attribute> {
    let start = (composite.constant()?, composite.ty());
    let step = |(whole, ty): (Attribute, Type), index: &Attribute| {
        let index = usize::try_from(index.as_int()?).ok()?;
        let member = ty.member(index.try_into().ok()?)?;
        let part = match whole.as_array() {
            Some(items) => *items.get(index)?,
            None => whole.scalar_at(index).filter(|element| element.ty() == member)?.to_attribute(),
        };
        Some((part, member))
    };
    Some(path.iter().try_fold(start, step)?.0)
}

/// The `spirv.Store` of a block that only stores and goes on to `merge`.
fn only_store<'ir>(block: Block<'ir>, merge: Block<'ir>) -> Option<(Op<'ir>, StoreOp<'ir>)> {
    let first = block.first()?;
    let goes_on = first.next()?.is::<BranchOp>() && block.successors().eq([merge]);
    Some((first, first.cast()?)).filter(|_| goes_on && block.arguments().is_empty())
}

/// Turns a selection whose two arms only store through one pointer into a `spirv.Select` and one store.
pub(crate) fn select_and_store(rewriter: &mut Rewriter<'_>, id: OpId) -> Option<()> {
    let selection = rewriter.op(id);
    let body = selection.regions().next().filter(|body| body.blocks().len() == 4 && selection.results().is_empty())?;
    let (header, merge) = (body.entry()?, body.block(3)?);
    let condition = header.first()?.cast::<BranchConditionalOp>()?.condition().id();
    let arm = |index| only_store(header.successors().nth(index)?, merge);
    let ((kept, if_true), (other, if_false)) = (arm(0)?, arm(1)?);
    let ty = if_true.value().ty();
    let is_alike = if_true.ptr() == if_false.ptr() && kept.properties() == other.properties();
    let is_selectable = ty.element_or_self().bit_width().is_some() && (ty.is_vector() || !is_composite(ty));
    (is_alike && is_selectable && header.arguments().is_empty()).then_some(())?;
    let (kept, pointer, if_true, if_false) =
        (kept.id(), if_true.ptr().id(), if_true.value().id(), if_false.value().id());
    let value = rewriter.add_value(SelectOp::build(condition, if_true, if_false));
    rewriter.insert(kept, Position::Before(id));
    rewriter.set_operands(kept, &[pointer, value]);
    rewriter.replace(id, &[])
}

/// Replaces a `spirv.SpecConstantOperation` that no longer computes anything by the value that it yields.
pub(crate) fn unwrap_folded(rewriter: &mut Rewriter<'_>, id: OpId) -> Option<()> {
    let body = rewriter.op(id).regions().next()?.entry()?;
    let value = body.last()?.operands().first()?.id();
    let is_left = |op: &Op<'_>| op.next().is_some();
    let constants = body.ops().filter(is_left).map(|op| op.has(OpFlags::CONSTANT).then(|| op.id()));
    for constant in constants.collect::<Option<Vec<_>>>()? {
        rewriter.insert(constant, Position::Before(id));
    }
    rewriter.replace(id, &[value])
}
