//! Running a block, with each op's `ScalarFold` as its meaning.

use opdef_runtime::defs::OpFlags;
use opdef_runtime::rewriting::{Fold, Scalar};
use opdef_runtime::{Block, Op, Value, ValueId};
use rustc_hash::FxHashMap;

/// Why a block gives no results.
pub enum Stop {
    /// Some op's behaviour is undefined for its operands, or its fold leaves them out.
    Undefined(&'static str),
    /// Some op has no `ScalarFold`.
    Unknown,
}

fn scalar_fold(op: Op<'_>) -> Option<&'static Fold> {
    op.def().folds.iter().map(|def| &def.fold).find(|fold| matches!(fold, Fold::Scalar { .. }))
}

pub fn has_meaning(op: Op<'_>) -> bool {
    scalar_fold(op).is_some() && op.regions().len() == 0 && op.successors().len() == 0
}

/// The operands of the block's last op. A vector or a tensor is one element of it.
pub fn run(block: Block<'_>, arguments: &[Scalar]) -> Result<Vec<Scalar>, Stop> {
    let mut values: FxHashMap<ValueId, Scalar> =
        block.arguments().ids().iter().copied().zip(arguments.iter().copied()).collect();
    let operands_of = |op: Op<'_>, values: &FxHashMap<_, Scalar>| {
        op.operands().ids().iter().map(|id| values.get(id).copied().ok_or(Stop::Unknown)).collect::<Result<Vec<_>, _>>()
    };
    for op in block.ops().filter(|op| op.next().is_some()) {
        let results = evaluate(op, &operands_of(op, &values)?)?;
        values.extend(op.results().ids().iter().copied().zip(results));
    }
    operands_of(block.last().ok_or(Stop::Unknown)?, &values)
}

fn evaluate(op: Op<'_>, operands: &[Scalar]) -> Result<Vec<Scalar>, Stop> {
    let poison = |result: Value<'_>| Some(Scalar::from_bits(result.ty().element_or_self(), 0)?.poisoned_if(true));
    let all_poison = || op.results().iter().map(poison).collect::<Option<_>>().ok_or(Stop::Unknown);
    if op.has(OpFlags::POISON) {
        return all_poison();
    }
    if let Some(constant) = op.constant() {
        return Ok(vec![constant.scalar_at(0).ok_or(Stop::Unknown)?]);
    }
    let Some(&Fold::Scalar { results, is_poison, spreads_poison }) = scalar_fold(op) else { return Err(Stop::Unknown) };
    if spreads_poison && operands.iter().any(|it| it.is_poison()) || is_poison.is_some_and(|holds| holds(op, operands))
    {
        return all_poison();
    }
    Ok(results(op, operands).ok_or(Stop::Undefined(op.name()))?.into_vec())
}

/// Whether a rewrite may turn one result into another. Poison may become anything, and one NaN is as good as another.
pub fn is_refined_by(before: Scalar, after: Scalar) -> bool {
    before.is_poison() || before == after || !after.is_poison() && before.is_nan() && after.is_nan()
}
