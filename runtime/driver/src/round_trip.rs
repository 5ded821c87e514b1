//! `--verify-roundtrip`: printing and reading back must lose nothing.

use opdef_runtime::defs::OpFlags;
use opdef_runtime::verify::VerifyOptions;
use opdef_runtime::{Diagnostic, Ir, Op, PrintOptions, Severity};

/// An error at the root, if its custom or its generic form does not read back the same.
pub(crate) fn first_failure(ir: &Ir, options: &VerifyOptions) -> Option<Diagnostic> {
    let root = ir.root().filter(|root| !root.has(OpFlags::EXCERPT))?;
    [("custom", false), ("generic", true)].into_iter().find_map(|(name, generic)| {
        let form = PrintOptions::default().generic(generic).debug_info(true);
        let problem = check_round_trip(ir, &form, options).err()?;
        Some(Diagnostic::new(Severity::Error, root.place(), format!("the {name} form {problem}")))
    })
}

/// Checks that valid IR reads back the same from one printed form. The error shows the text and what became of it.
pub fn check_round_trip(ir: &Ir, form: &PrintOptions, options: &VerifyOptions) -> Result<(), String> {
    let print = |ir: &Ir, form| ir.root().map(|root| root.to_text(form)).unwrap_or_default();
    let text = print(ir, form);
    let read = ir.registry().parse("<printed>", text.as_str()).and_then(|read| read.verify_with(options).map(|_| read));
    let read = read.map_err(|errors| format!("does not read back:\n{errors}\n\n{text}"))?;
    // The generic form shows everything that the IR holds.
    let whole = form.clone().generic(true).local_scope(true);
    let (before, after) = (print(ir, &whole), print(&read, &whole));
    if before == after || print(&without_defaults(ir), &whole) == print(&without_defaults(&read), &whole) {
        return Ok(());
    }
    let (before, after) = before.lines().zip(after.lines()).find(|(a, b)| a != b).unwrap_or((&before, &after));
    Err(format!("reads back differently:\n- {before}\n+ {after}\n\n{text}"))
}

/// An optional attribute that holds its default means the same as none, and formats leave it out, as MLIR's do.
fn without_defaults(ir: &Ir) -> Ir {
    let mut plain = ir.clone();
    for op in ir.root().into_iter().flat_map(Op::walk) {
        for (def, &value) in op.def().attributes.iter().zip(op.properties()) {
            if def.optional && def.default.is_some_and(|default| value == Some(**default)) {
                plain.remove_attribute(op.id(), def.name);
            }
        }
    }
    plain
}
