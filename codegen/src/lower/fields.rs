//! Reading a record's fields. One that is missing or unset reads as empty, so one reader serves both base libraries.

use opdef_tablegen::{Record, Span, Value};

pub trait Fields<'r>: Copy {
    fn value(self, field: &str) -> Option<Value<'r>>;

    /// Where a field was last set, or else the record's name.
    fn place(self, field: &str) -> Span;

    fn text(self, field: &str) -> &'r str {
        self.value(field).and_then(Value::as_str).unwrap_or_default()
    }

    /// A text that is not blank.
    fn given_text(self, field: &str) -> Option<&'r str> {
        Some(self.text(field)).filter(|text| !text.trim().is_empty())
    }

    fn flag(self, field: &str) -> bool {
        self.value(field).and_then(Value::as_bool).unwrap_or_default()
    }

    fn number(self, field: &str) -> Option<i64> {
        self.value(field)?.as_int()
    }

    fn record(self, field: &str) -> Option<Record<'r>> {
        self.value(field)?.as_record()
    }

    fn items(self, field: &str) -> impl Iterator<Item = Value<'r>> + use<'r, Self> {
        self.value(field).and_then(Value::as_list).into_iter().flatten()
    }

    fn records(self, field: &str) -> impl Iterator<Item = Record<'r>> + use<'r, Self> {
        self.items(field).filter_map(Value::as_record)
    }

    fn texts(self, field: &str) -> impl Iterator<Item = &'r str> + use<'r, Self> {
        self.items(field).filter_map(Value::as_str)
    }
}

impl<'r> Fields<'r> for Record<'r> {
    fn value(self, field: &str) -> Option<Value<'r>> {
        self.get(field)
    }

    fn place(self, field: &str) -> Span {
        self.field_span(field).unwrap_or(self.span())
    }
}

/// The name of a def or, if it has none, of its class.
pub fn name_or_class(record: Record<'_>) -> &str {
    record.direct_superclasses().next().filter(|_| record.is_anonymous()).unwrap_or(record).name()
}

/// What a value is, in words that follow "is".
pub fn kind_of(value: Value<'_>) -> &'static str {
    const KINDS: [(&str, &str); 9] = [
        ("TypeConstraint", "a type constraint"),
        ("Attr", "an attribute constraint"),
        ("AttrConstraint", "a condition that confines an attribute"),
        ("Region", "a region constraint"),
        ("Successor", "a successor constraint"),
        ("EnumInfo", "an enum"),
        ("AttrOrTypeParameter", "a parameter of a type or an attribute"),
        ("Trait", "a trait"),
        ("Pred", "a predicate"),
    ];
    match value {
        Value::Record(record) => {
            KINDS.iter().find(|kind| record.is_a(kind.0)).map_or("another kind of def", |kind| kind.1)
        }
        Value::String(_) => "a string",
        Value::Unset => "unset",
        _ => "a plain value",
    }
}
