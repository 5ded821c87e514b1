use opdef::passes::{Conversion, Patterns};
use opdef::rewriting::Rewriter;
use opdef::{OpId, Type};
use opdef_arith::constant_index;
use opdef_scf::ForOp;

use crate::{FixedType, RepeatOp, patterns};

pub fn conversion() -> Conversion<'static> {
    Conversion::new(Patterns::new().with_set(patterns::Lowering))
        .legal("arith")
        .legal("scf")
        .retype("func")
        .types(|ty| Some(if ty.is::<FixedType>() { Type::I32 } else { ty }))
}

/// Makes a `repeat` an `scf.for`, whose body also takes a counter.
pub fn repeat(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let repeat = rewriter.op(op).cast::<RepeatOp>()?;
    let (times, start, body, block) =
        (repeat.times(), repeat.start().id(), repeat.body().id(), repeat.body().entry()?.id());
    let start = rewriter.adapt(start)?;
    let [lower, upper, step] = [0, times.into(), 1].map(|number| constant_index(rewriter, number));
    let lowered = rewriter.add(ForOp::build(&[Type::I32], lower, upper, step, &[start]));
    rewriter.convert_arguments(body)?;
    rewriter.insert_argument(block, 0, Type::INDEX);
    rewriter.replace_region(lowered, 0, body);
    let result = rewriter.result(lowered, 0);
    rewriter.replace(op, &[result])
}
