//! What the interfaces and the pass leave to Rust.

use opdef::{Attribute, Diagnostics, Ir, Op, OpId, Pass, Severity, Type};

use crate::{DyeOp, DyeOpTimedHooks, DynTimed, Legible, LegibleForStrAttr, TimePass, Timed};

impl<'a> DyeOpTimedHooks<'a> for DyeOp<'a> {
    fn is_quick(self) -> bool {
        self.baths() == 0
    }
}

impl<'a> Timed<'a> for opdef::func::ReturnOp<'a> {
    fn minutes(self, _: u32) -> u32 {
        1
    }
}

impl Legible for LegibleForStrAttr {
    fn words(self) -> String {
        self.as_str().unwrap_or_default().to_owned()
    }
}

impl Pass for TimePass {
    fn run(&self, ir: &mut Ir, function: OpId) -> Result<(), Diagnostics> {
        if self.weavers == 0 {
            return Err(ir.op(function).error("nobody is there to do the work").into());
        }
        let counted = ir.op(function).walk().filter(|op| !self.skipped.iter().any(|name| name == op.name()));
        let minutes: u32 = counted.filter_map(Op::interface::<DynTimed>).map(|op| op.minutes(self.weavers)).sum();
        if minutes > 100 {
            ir.warn(ir.op(function).diagnostic(Severity::Warning, "this takes long"));
        }
        ir.set_attribute(function, &self.name, Attribute::integer(Type::I32, minutes));
        Ok(())
    }
}
