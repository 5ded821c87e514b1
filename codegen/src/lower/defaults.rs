//! Default values, which definitions give as text.

use std::ops::RangeInclusive;

use opdef_tablegen::Diagnostic;

use super::Lowering;
use super::storage::{largest_float, signed_values};
use crate::model::{Enum, Literal, Storage};
use crate::names;

impl Lowering<'_, '_> {
    /// Reads the default of the attribute or parameter called `name`.
    pub(super) fn default_value(&mut self, name: &str, text: &str, storage: &Storage) -> Option<Literal> {
        let literal = self.read_literal(text, storage);
        let refusal = |expected| {
            let message = format!("`{text}` cannot be the default of `${name}`");
            self.report(Diagnostic::error(self.literal(text), message).with_help(format!("expected {expected}")));
        };
        literal.map_err(refusal).ok()
    }

    /// The value, or else the words for what was expected.
    pub(super) fn read_literal(&mut self, text: &str, storage: &Storage) -> Result<Literal, String> {
        let text = text.trim();
        let (literal, expected) = match storage {
            Storage::Unit => (None, "no default: a `UnitAttr` that is left out is false".into()),
            Storage::Bool => (self.integer(text, &(0..=1))?, "`true` or `false`".into()),
            Storage::Integer { values, .. } => {
                (self.integer(text, values)?, format!("an integer from {} to {}", values.start(), values.end()))
            }
            Storage::Float { largest, .. } => {
                // A little more still rounds to the largest.
                let fits = |number: &f64| number.is_finite() && number.abs() <= largest * (1.0 + 1e-8);
                let number = text.strip_suffix('f').unwrap_or(text).parse().ok().filter(fits);
                (number.map(Literal::Float), "a finite number that its type can hold".into())
            }
            Storage::String | Storage::SymbolName | Storage::FlatSymbolRef | Storage::SymbolRef => {
                let string = syn::parse_str::<syn::LitStr>(text).ok().filter(|_| !has_octal_escape(text));
                (string.map(|it| Literal::String(it.value())), "a string in quotes, with Rust's escapes".into())
            }
            Storage::Enum(id) => return enum_value(text, &self.model[*id]),
            Storage::Dialect(id) if let Some(id) = self.model[*id].wraps => return enum_value(text, &self.model[id]),
            Storage::Array(item) => return self.read_list(text, item),
            Storage::DenseArray(element) => return self.read_list(text, &dense_item(element)),
            Storage::Dictionary if text == "{}" => return Ok(Literal::EmptyDictionary),
            _ => return Ok(Literal::Rust(self.code(text))),
        };
        literal.ok_or(expected)
    }

    fn read_list(&mut self, text: &str, item: &Storage) -> Result<Literal, String> {
        let items = text.strip_prefix('{').and_then(|text| text.strip_suffix('}')).ok_or("a list in braces")?;
        let items = list_items(items).filter(|text| !text.trim().is_empty());
        items.map(|text| self.read_literal(text, item)).collect::<Result<_, _>>().map(Literal::List)
    }

    /// An integer as C++ writes it, if it is one of `values`.
    fn integer(&self, text: &str, values: &RangeInclusive<i128>) -> Result<Option<Literal>, String> {
        let (sign, unsigned) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
        let (radix, digits) = match unsigned.trim_end_matches(['u', 'U', 'l', 'L']) {
            "true" => (10, "1"),
            "false" => (10, "0"),
            hex if hex.starts_with("0x") || hex.starts_with("0X") => (16, &hex[2..]),
            binary if binary.starts_with("0b") => (2, &binary[2..]),
            octal if octal.len() > 1 && octal.starts_with('0') && self.is_imported => (8, octal),
            octal if octal.len() > 1 && octal.starts_with('0') => {
                return Err("no leading zero, which means octal in C++ and nothing in Rust".into());
            }
            decimal => (10, decimal),
        };
        let magnitude = u128::from_str_radix(digits, radix).ok().and_then(|it| i128::try_from(it).ok());
        Ok(magnitude.map(|magnitude| sign * magnitude).filter(|value| values.contains(value)).map(Literal::Integer))
    }
}

/// What one item of a dense array can be. Accessors read integers as signed.
fn dense_item(element: &str) -> Storage {
    match element.strip_prefix('I').and_then(|width| width.parse().ok()) {
        Some(1) => Storage::Bool,
        Some(width) => Storage::Integer { ty: None, rust: None, values: signed_values(width) },
        None => Storage::Float { ty: None, largest: largest_float(element) },
    }
}

/// Splits at the commas that are outside strings and brackets.
fn list_items(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let mut in_string = false;
    let mut is_escaped = false;
    text.split(move |c| {
        in_string ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        if !in_string {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        }
        c == ',' && depth == 0 && !in_string
    })
}

/// `\012` is one character in C++, and three in Rust.
fn has_octal_escape(text: &str) -> bool {
    let text = text.replace(r"\\", "");
    text.split(r"\0").skip(1).any(|rest| rest.starts_with(|c: char| c.is_digit(8)))
}

fn enum_value(text: &str, enumeration: &Enum) -> Result<Literal, String> {
    let cases = &enumeration.cases;
    let case = |text: &str| {
        let name = names::unqualified(text);
        let by_symbol = cases.iter().find(|case| case.symbol == name);
        by_symbol.or(cases.iter().find(|case| case.spelling == name)).map(|case| case.value)
    };
    let value = match enumeration.flags {
        Some(_) if text == "{}" => Some(0),
        Some(_) => text.split('|').try_fold(0, |bits, text| Some(bits | case(text)?)),
        None => case(text),
    };
    value.map(|value| Literal::Integer(value.into())).ok_or_else(|| {
        let symbols: Vec<_> = cases.iter().take(12).map(|case| format!("`{}`", case.symbol)).collect();
        format!("a case of `{}`, such as {}", enumeration.name, symbols.join(", "))
    })
}
