use opdef::{Attribute, Diagnostics, Ir, Op, OpId, Pass, Severity, Type};

use crate::{BudgetPass, DynTimed};

/// How long the ops directly inside an op take.
pub fn cycles_in(op: Op<'_>) -> u64 {
    op.children().filter_map(Op::interface::<DynTimed>).fold(0, |sum, op| sum.saturating_add(op.cycles()))
}

impl Pass for BudgetPass {
    fn run(&self, ir: &mut Ir, function: OpId) -> Result<(), Diagnostics> {
        let cycles = cycles_in(ir.op(function));
        if cycles > self.limit {
            ir.warn(ir.op(function).diagnostic(Severity::Warning, format!("takes {cycles} cycles")));
        }
        ir.set_attribute(function, "calc.cycles", Attribute::integer(Type::I64, cycles));
        Ok(())
    }
}
