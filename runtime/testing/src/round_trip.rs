//! Printing and reading back must lose nothing.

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
        ("generic form", ir, PrintOptions { generic: true, ..custom() }),
        ("custom form with locations", ir, PrintOptions { debug_info: true, ..custom() }),
        ("custom form with an extra attribute on every op", &marked, custom()),
    ]
    .into_iter()
    .try_for_each(|(name, ir, form)| check(ir, &form, options).map_err(|problem| format!("the {name} {problem}")))
}

fn check(ir: &Ir, form: &PrintOptions, options: &VerifyOptions) -> Result<(), String> {
    let print = |ir: &Ir, form| ir.root().map(|root| root.to_text(form)).unwrap_or_default();
    let text = print(ir, form);
    let read = ir.registry().parse("<printed>", text.as_str()).and_then(|read| read.verify_with(options).map(|_| read));
    let read = read.map_err(|errors| format!("does not read back:\n{errors}\n\n{text}"))?;
    // The generic form shows everything that the IR holds.
    let whole = PrintOptions { generic: true, debug_info: form.debug_info, local_scope: true };
    let (before, after) = (print(ir, &whole), print(&read, &whole));
    if before == after {
        return Ok(());
    }
    let (before, after) = before.lines().zip(after.lines()).find(|(a, b)| a != b).unwrap_or((&before, &after));
    Err(format!("reads back differently:\n- {before}\n+ {after}\n\n{text}"))
}
