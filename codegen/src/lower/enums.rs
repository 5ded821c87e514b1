//! Enums and bit enums.

use opdef_tablegen::{Diagnostic, Record};
use rustc_hash::FxHashMap;

use super::Lowering;
use super::fields::Fields;
use crate::model::{Case, Enum, EnumId, FlagSyntax};
use crate::names;

impl<'r> Lowering<'r, '_> {
    /// The enum of an `EnumInfo`.
    pub(super) fn enumeration(&mut self, record: Record<'r>) -> EnumId {
        if let Some(&id) = self.enums.get(&record.id()) {
            return id;
        }
        let enumeration = self.defining(record, |this| this.read_enum(record));
        let id = EnumId(self.model.enums.len());
        self.model.enums.push(enumeration);
        self.enums.insert(record.id(), id);
        id
    }

    fn read_enum(&mut self, record: Record<'r>) -> Enum {
        let name = record.text("className");
        let width = record.number("bitwidth").and_then(|width| u32::try_from(width).ok()).unwrap_or(32).clamp(1, 64);
        let flags = record.is_a("BitEnumBase").then(|| FlagSyntax {
            separator: record.text("separator").to_owned(),
            prefers_groups: record.flag("printBitEnumPrimaryGroups"),
        });
        if flags.as_ref().is_some_and(|flags| !["|", ","].contains(&flags.separator.trim())) {
            self.error(self.own_place(record, "separator"), "a separator is `|` or `,`, with any spaces");
        }
        if flags.is_some() && !self.is_imported && record.flag("printBitEnumQuoted") != record.is_a("Attr") {
            let error = Diagnostic::error(self.own_place(record, "printBitEnumQuoted"), "this cannot be changed");
            self.report(error.with_help("an op's format quotes a `BitEnumAttr`, and an `EnumAttr` is not quoted"));
        }
        let cases = self.cases(record, width);
        if let Some(flags) = &flags {
            let is_unreadable = |text: &str| text.contains(flags.separator.trim()) || text.trim() != text;
            let mut bad = cases.iter().filter(|case| case.value != 0);
            if let Some(case) = bad.find(|case| case.spelling.is_empty() || is_unreadable(&case.spelling)) {
                let message = format!("the flag `{}` cannot be spelled \"{}\"", case.symbol, case.spelling);
                let help = "a flag is not empty, and has no separator in it and no space at either end";
                self.report(Diagnostic::error(self.literal(&case.spelling), message).with_help(help));
            }
        }
        if cases.is_empty() {
            self.error(record.span(), format!("the enum `{name}` has no case"));
        }
        Enum {
            about: self.within.clone(),
            home: self.home_by_folder(record),
            name: self.free_name(name, record.text("cppNamespace")),
            qualified_name: format!("{}::{name}", record.text("cppNamespace")),
            errors_use_summary: record.flag("errorsUseSummary") || self.is_imported && !record.is_a("EnumAttrInfo"),
            width,
            cases,
            flags,
        }
    }

    fn cases(&mut self, enumeration: Record<'r>, width: u32) -> Vec<Case> {
        let mut cases = Vec::new();
        let mut firsts = FxHashMap::default();
        for record in enumeration.records("enumerants") {
            let (symbol, spelling) = (record.text("symbol"), record.text("str"));
            let number = record.number("value").unwrap_or_default();
            let value = number.cast_unsigned() & u64::MAX >> (64 - width);
            if width < 64 && !(-1 << (width - 1)..1 << width).contains(&number) {
                self.error(record.span(), format!("the value of `{symbol}`, {number}, does not fit {width} bits"));
            }
            let keys = [
                ("name in Rust", names::type_name(symbol)),
                ("spelling", spelling.into()),
                ("value", value.to_string()),
            ];
            // MLIR's own enums give some values a second name.
            let keys = keys.into_iter().take(if self.is_imported { 2 } else { 3 });
            let clashes: Vec<_> = keys.filter_map(|key| Some((firsts.insert(key.clone(), record)?, key))).collect();
            if let Some((first, (what, key))) = clashes.first() {
                let message =
                    format!("the cases `{}` and `{symbol}` have the same {what}, `{key}`", first.text("symbol"));
                self.report(Diagnostic::error(record.span(), message).with_note(first.span(), "the first is here"));
            }
            cases.push(Case { symbol: symbol.into(), spelling: spelling.into(), value });
        }
        cases
    }
}
