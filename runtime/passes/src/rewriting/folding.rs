//! Folding one op, by its own folds and by its traits.

use opdef_runtime::defs::OpFlags;
use opdef_runtime::rewriting::{FoldDef, Folded, Folding, Rewrite, Rewriter, ValueList};
use opdef_runtime::{Change, Ir, Op, OpId, Value, ValueId};

/// Applies the first of an op's folds that has a result, or else what `Commutative`, `Idempotent` or `Involution` allows.
/// Names what it has applied.
#[inline]
pub fn fold(ir: &mut Ir, op: OpId) -> Option<Rewrite> {
    if let Some(fold) = ir.op(op).def().folds.iter().find(|fold| apply_fold(ir, op, fold).is_some()) {
        return Some(fold.rewrite());
    }
    let of_trait = |name| Rewrite { name, source: "" };
    if let Some(operands) = with_constants_last(ir.op(op)) {
        let name = of_trait("Commutative");
        apply(ir, op, name, |ir| {
            ir.set_operands(op, &operands);
            Some(())
        });
        return Some(name);
    }
    let (name, value) = repeated(ir.op(op))?;
    apply(ir, op, of_trait(name), |ir| replace(ir, op, &Folding::from_slice(&[Folded::Value(value)])))
        .then(|| of_trait(name))
}

/// Applies one fold of an op. Gives `None`, with nothing changed, if that has no result.
pub fn apply_fold(ir: &mut Ir, op: OpId, fold: &FoldDef) -> Option<()> {
    let folding = fold.apply(ir.op(op))?;
    apply(ir, op, fold.rewrite(), |ir| replace(ir, op, &folding)).then_some(())
}

fn apply(ir: &mut Ir, op: OpId, name: Rewrite, edit: impl FnOnce(&mut Ir) -> Option<()>) -> bool {
    ir.announce(Change::Matched(op, name));
    edit(ir).inspect(|()| ir.announce(Change::Applied(name))).is_some()
}

/// Fails, with nothing changed, if a constant cannot be made or a value has another type than its result.
fn replace(ir: &mut Ir, op: OpId, folding: &Folding) -> Option<()> {
    let mut rewriter = Rewriter::new(ir, op, None);
    let made = |(index, &folded)| rewriter.materialize(op, index, folded);
    let values: ValueList = folding.iter().enumerate().map_while(made).collect();
    let results = rewriter.op(op).results();
    if rewriter.values(&values).types().eq(results.types()) && !values.iter().any(|it| results.ids().contains(it)) {
        return rewriter.replace(op, &values);
    }
    let constants = values.iter().zip(folding).filter(|(_, folded)| !matches!(folded, Folded::Value(_)));
    let constants: Vec<_> = constants.filter_map(|(&value, _)| ir.value(value).defining_op()).map(Op::id).collect();
    _ = ir.erase_all(&constants);
    None
}

/// The operands of a commutative op in their new order, if a constant stands before another value.
#[inline]
fn with_constants_last(op: Op<'_>) -> Option<ValueList> {
    let is_constant = |value: &Value<'_>| value.defining_op().is_some_and(|op| op.has(OpFlags::CONSTANT));
    let operands = op.operands().iter();
    if !op.has(OpFlags::COMMUTATIVE) || operands.clone().is_sorted_by_key(|value| is_constant(&value)) {
        return None;
    }
    let sorted = operands.clone().filter(|value| !is_constant(value)).chain(operands.clone().filter(is_constant));
    // Operands of several types cannot trade places.
    sorted.clone().map(Value::ty).eq(op.operands().types()).then(|| sorted.map(Value::id).collect())
}

/// What an op gives that is applied to its own result, or to one value twice.
#[inline]
fn repeated(op: Op<'_>) -> Option<(&'static str, ValueId)> {
    if !op.has(OpFlags::IDEMPOTENT.with(OpFlags::INVOLUTION)) {
        return None;
    }
    let first = op.operands().first()?;
    let inner = first.defining_op().filter(|inner| inner.def() == op.def() && inner.properties() == op.properties());
    match op.operands().ids() {
        [_] if op.has(OpFlags::INVOLUTION) => Some(("Involution", inner?.operands().first()?.id())),
        [_] => inner.map(|_| ("Idempotent", first.id())),
        [a, b] => (a == b && op.has(OpFlags::IDEMPOTENT)).then_some(("Idempotent", *a)),
        _ => None,
    }
}
