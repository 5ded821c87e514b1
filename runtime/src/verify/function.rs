//! Functions.

use super::report::Report;
use super::{Checked, require};
use crate::defs::{AttributeCheck, AttributeUse, DialectDef, Signature, TraitCheck};
use crate::{Attribute, Op, Type, traits};

impl Op<'_> {
    /// The argument and result types of a function whose declared constraints hold.
    pub fn signature(self) -> Option<Signature> {
        self.def().checks.iter().find_map(|check| match check {
            TraitCheck::Function(signature) if self.is_well_formed() => Some(signature(self)),
            _ => None,
        })
    }
}

pub(super) fn check(op: Op<'_>, (inputs, results): &Signature, report: &mut Report) -> Checked {
    check_attributes(op, "arg_attrs", "argument", inputs, |dialect| dialect.argument_attribute_rules.check, report)?;
    check_attributes(op, "res_attrs", "result", results, |dialect| dialect.result_attribute_rules.check, report)?;
    require!(op.regions().len() == 1, op, "expects one region");
    let entry = op.region(0).entry().filter(|_| !op.has_trait(traits::ChecksOwnEntryBlock));
    let Some(entry) = entry else { return Ok(()) };
    let count = inputs.len();
    require!(
        entry.arguments().len() == count,
        op,
        "entry block must have {count} arguments to match function signature"
    );
    for (index, (actual, &declared)) in entry.arguments().types().zip(inputs).enumerate() {
        require!(
            actual == declared,
            op,
            "type of entry block argument #{index}('{actual}') must match the type of the corresponding argument in \
             function signature('{declared}')"
        );
    }
    Ok(())
}

fn check_attributes(
    op: Op<'_>,
    list: &str,
    noun: &str,
    types: &[Type],
    rules_of: fn(&DialectDef) -> Option<AttributeCheck>,
    report: &mut Report,
) -> Checked {
    let Some(dictionaries) = op.attribute(list).and_then(Attribute::as_array) else { return Ok(()) };
    let (found, expected) = (dictionaries.len(), types.len());
    require!(
        found == expected,
        op,
        "expects {noun} attribute array to have the same number of elements as the number of function {noun}s, got \
         {found}, but expected {expected}"
    );
    for (index, (dictionary, &ty)) in dictionaries.iter().zip(types).enumerate() {
        let Some(entries) = dictionary.as_dictionary() else {
            let message = format!("expects {noun} attribute dictionary to be a DictionaryAttr, but got `{dictionary}`");
            return Err(op.op_error(message).into());
        };
        for &(name, value) in entries {
            require!(name.contains('.'), op, "{noun}s may only have dialect attributes");
            if let Some(rules) = op.ir().registry().dialect_of(name).and_then(rules_of) {
                report.run(op, |findings| rules(AttributeUse { op, name, value, on: Some((index, ty)) }, findings))?;
            }
        }
    }
    Ok(())
}
