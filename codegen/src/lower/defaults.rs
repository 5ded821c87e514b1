//! Default values, which definitions give as text.

use opdef_tablegen::Diagnostic;

use super::Lowering;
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
            Storage::Bool => (integer(text, "bool"), "`true` or `false`".into()),
            Storage::Integer { rust, .. } => {
                let rust = rust.as_deref().unwrap_or("i128");
                (integer(text, rust), format!("an integer that fits `{rust}`"))
            }
            Storage::Float { .. } => {
                let number = text.trim_end_matches('f').parse().ok().filter(|number: &f64| number.is_finite());
                (number.map(Literal::Float), "a finite number".into())
            }
            Storage::String | Storage::SymbolName | Storage::FlatSymbolRef | Storage::SymbolRef => {
                let inner = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
                (inner.map(|inner| Literal::String(inner.into())), "a string in quotes".into())
            }
            Storage::Enum(id) => return enum_value(text, &self.model[*id]),
            Storage::Dialect(id) if let Some(id) = self.model[*id].wraps => return enum_value(text, &self.model[id]),
            Storage::Array(item) => return self.read_list(text, item),
            Storage::DenseArray(element) if element.starts_with('I') => {
                let rust = Some(if element == "I1" { "bool".into() } else { element.to_lowercase() });
                return self.read_list(text, &Storage::Integer { ty: None, rust });
            }
            Storage::DenseArray(_) => return self.read_list(text, &Storage::Float { ty: None }),
            Storage::Dictionary if text == "{}" => return Ok(Literal::EmptyDictionary),
            _ => return Ok(Literal::Rust(self.code(text))),
        };
        literal.ok_or(expected)
    }

    fn read_list(&mut self, text: &str, item: &Storage) -> Result<Literal, String> {
        let items = text.strip_prefix('{').and_then(|text| text.strip_suffix('}')).ok_or("a list in braces")?;
        let items = items.split(',').filter(|text| !text.trim().is_empty());
        items.map(|text| self.read_literal(text, item)).collect::<Result<_, _>>().map(Literal::List)
    }
}

/// An integer that has the width of a primitive, with either sign.
fn integer(text: &str, rust: &str) -> Option<Literal> {
    let value = match text {
        "true" => 1,
        "false" => 0,
        _ => match text.strip_prefix("0x") {
            Some(digits) => i128::from_str_radix(digits, 16).ok()?,
            None => text.trim_end_matches(['u', 'U', 'l', 'L']).parse().ok()?,
        },
    };
    let width = rust[1..].parse().unwrap_or(1_u32);
    (width == 128 || (-1 << (width - 1)..1 << width).contains(&value)).then_some(Literal::Integer(value))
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
