//! Entries are written `key = value`, or as whole attributes.

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, List};

use crate::{DataLayoutEntryAttr, Dialect, EntriesHooks};

fn parse_entry(parser: &mut Parser<'_>) -> ParseResult<DataLayoutEntryAttr> {
    let at = parser.position();
    let key = if let Some(ty) = parser.optional_type()? {
        ty.into()
    } else if let Some(name) = parser.optional_string()? {
        Attribute::string(&name)
    } else {
        let entry = parser.attribute()?.cast();
        return entry.ok_or_else(|| parser.error(at, "invalid kind of attribute specified"));
    };
    parser.expect("=")?;
    DataLayoutEntryAttr::new(key, parser.attribute()?).map_err(|errors| parser.rejected(at, errors))
}

impl EntriesHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Vec<DataLayoutEntryAttr>> {
        if parser.at(">") { Ok(Vec::new()) } else { parser.list(parse_entry) }
    }

    fn print(printer: &mut Printer<'_>, entries: List<DataLayoutEntryAttr>) {
        printer.list(entries, |printer, entry| printer.attribute(entry.key()).text(" = ").attribute(entry.value()));
    }
}
