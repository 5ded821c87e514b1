//! Printing and reading back must lose nothing.

use opdef_driver::check_round_trip;
use opdef_runtime::verify::VerifyOptions;
use opdef_runtime::{Attribute, Ir, Op, PrintOptions};

/// Checks that valid IR reads back the same from its custom form, from its generic form, with its locations, and with
/// one more discardable attribute on every op. The error shows the text and what became of it.
pub fn check_round_trips(ir: &Ir, options: &VerifyOptions) -> Result<(), String> {
    let mut marked = ir.clone();
    for op in ir.root().into_iter().flat_map(Op::walk) {
        marked.set_attribute(op.id(), "round_trip.mark", Attribute::unit());
    }
    let custom = PrintOptions::default;
    [
        ("custom form", ir, custom()),
        ("generic form", ir, custom().generic(true)),
        ("custom form with locations", ir, custom().debug_info(true)),
        ("custom form with an extra attribute on every op", &marked, custom()),
    ]
    .into_iter()
    .try_for_each(|(name, ir, form)| {
        check_round_trip(ir, &form, options).map_err(|problem| format!("the {name} {problem}"))
    })
}
