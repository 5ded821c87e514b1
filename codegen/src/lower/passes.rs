//! Passes.

use opdef_tablegen::{Diagnostic, Record};

use super::Lowering;
use super::fields::Fields;
use crate::model::{Pass, PassOption};
use crate::names;

/// The C++ types that ODS's options have most, and their Rust names.
const TYPES: [(&str, &str); 6] = [
    ("unsigned", "u32"),
    ("int", "i32"),
    ("int64_t", "i64"),
    ("uint64_t", "u64"),
    ("double", "f64"),
    ("std::string", "String"),
];

impl<'r> Lowering<'r, '_> {
    pub(super) fn pass(&mut self, record: Record<'r>) -> Pass {
        let flag = self.flag(record);
        let name = names::type_name(if record.is_anonymous() { &flag } else { names::unprefixed(record.name()) });
        let anchor = record.given_text("anchor").and_then(|name| self.op_name(name));
        let options = record.records("options").map(|it| self.inside(it, |this| Some(this.pass_option(it))));
        let options: Vec<_> = options.flatten().collect();
        let place = self.own_place(record, "options");
        self.check_names(options.iter().map(|option| (option.name.as_str(), place)));
        for (index, option) in options.iter().enumerate() {
            if options[..index].iter().any(|earlier| earlier.flag == option.flag) {
                self.error(place, format!("two options have the flag '{}'", option.flag));
            }
        }
        Pass {
            about: self.within.clone(),
            name: if name.ends_with("Pass") && name != "Pass" { name } else { name + "Pass" },
            flag,
            anchor: anchor.unwrap_or_default(),
            options,
            run: self.given_code(record, "run"),
        }
    }

    fn pass_option(&mut self, record: Record<'r>) -> PassOption {
        let ty = record.text("type");
        PassOption {
            name: record.text("cppName").to_owned(),
            flag: self.flag(record),
            summary: record.text("description").to_owned(),
            ty: self.code(TYPES.iter().find(|known| known.0 == ty).map_or(ty, |known| known.1)),
            is_list: record.is_a("ListOption"),
            default: self.given_code(record, "defaultValue"),
        }
    }

    fn flag(&mut self, record: Record<'r>) -> String {
        let flag = record.text("argument");
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        if !flag.starts_with(|c: char| c.is_ascii_alphabetic()) || !flag.chars().all(is_allowed) {
            let error = Diagnostic::error(self.literal(flag), format!("'{flag}' cannot be a flag"));
            self.report(error.with_help("start with a letter, and use letters, digits, `-` and `_`"));
        }
        flag.to_owned()
    }
}
