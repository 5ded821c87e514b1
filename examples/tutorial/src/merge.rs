use opdef::{Ir, Op, Position, ValueId};

use crate::{Rounding, ShiftOp};

/// Turns a shift of a shift into one shift, where neither rounds.
pub fn merge_shifts(ir: &mut Ir) {
    let ops: Vec<_> = ir.root().into_iter().flat_map(Op::walk).map(Op::id).collect();
    for op in ops {
        let Some((input, bits)) = merged(ir.op(op)) else { continue };
        let shift = ShiftOp::build(input, bits).insert(ir, Position::Before(op));
        ir.replace_all_uses(ir.result(op, 0), ir.result(shift, 0));
        ir.erase(op).expect("its uses have been replaced");
    }
}

fn merged(op: Op<'_>) -> Option<(ValueId, u32)> {
    let outer = op.cast::<ShiftOp>()?;
    let inner = outer.input().defining_op()?.cast::<ShiftOp>()?;
    let bits = outer.bits() + inner.bits();
    let is_exact = [outer, inner].iter().all(|shift| shift.rounding() == Rounding::Down);
    (is_exact && bits < 32).then(|| (inner.input().id(), bits))
}
