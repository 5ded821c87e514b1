//! Symbols and their tables.

use super::report::Report;
use super::{Checked, VerifyOptions, require, search};
use crate::defs::OpFlags;
use crate::{Diagnostic, Op};

pub(super) fn check_definition(op: Op<'_>, optional: bool, is_declaration: Option<fn(Op<'_>) -> bool>) -> Checked {
    let name = op.attribute("sym_name");
    if optional && name.is_none() {
        return Ok(());
    }
    require!(name.is_some_and(|name| name.is_string()), op, "requires string attribute 'sym_name'");
    require!(name.and_then(|name| name.as_str()).is_some(), op, "has a 'sym_name' that is not UTF-8");
    let mut is_public = true;
    if let Some(given) = op.attribute("sym_visibility") {
        require!(
            given.is_string(),
            op,
            "requires visibility attribute 'sym_visibility' to be a string attribute, but got {given}"
        );
        require!(
            matches!(given.as_str(), Some("public" | "private" | "nested")),
            op,
            r#"visibility expected to be one of ["public", "private", "nested"], but got {given}"#
        );
        is_public = given.as_str() == Some("public");
    }
    let is_exported_declaration = is_public && is_declaration.is_some_and(|test| test(op));
    require!(!is_exported_declaration, op, "symbol declaration cannot have public visibility");
    require!(op.results().is_empty(), op, "symbols must not have results");
    let is_in_table = op.parent().is_none_or(|parent| parent.has(OpFlags::SYMBOL_TABLE.with(OpFlags::UNREGISTERED)));
    require!(is_in_table, op, "symbol's parent must have the SymbolTable trait");
    Ok(())
}

/// Checks that a table's names are unique.
pub(super) fn check_table(table: Op<'_>) -> Checked {
    require!(table.regions().len() == 1, table, "Operations with a 'SymbolTable' must have exactly one region");
    require!(table.region(0).blocks().len() == 1, table, "Operations with a 'SymbolTable' must have exactly one block");
    if let Some((first, second)) = table.repeated_symbol() {
        let name = second.symbol_name().unwrap_or_default();
        let error = second.error(format_args!("redefinition of symbol named '{name}'"));
        return Err(error.with_note(first.place(), "see existing symbol definition here").into());
    }
    Ok(())
}

/// Runs the symbol rules of the ops in a table's scope.
pub(super) fn check_uses(table: Op<'_>, report: &mut Report) -> Checked {
    search(table, |op| !op.has(OpFlags::SYMBOL_TABLE), |op| report.run_rules(op, &op.def().symbol_rules))
}

/// Runs those that the table around an op would run on it and its contents.
pub(super) fn check_uses_from(op: Op<'_>, options: &VerifyOptions) -> Vec<Diagnostic> {
    let mut report = Report::new(options);
    let mut checked = report.run_rules(op, &op.def().symbol_rules);
    if checked.is_ok() && !op.has(OpFlags::SYMBOL_TABLE) {
        checked = check_uses(op, &mut report);
    }
    report.diagnostics.extend(checked.err().map(|error| *error));
    report.diagnostics
}
