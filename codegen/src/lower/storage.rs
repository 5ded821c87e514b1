//! Which kind of attribute holds a value.

use std::ops::RangeInclusive;

use opdef_tablegen::Record;

use super::Lowering;
use super::fields::Fields;
use crate::model::Storage;
use crate::names;

/// The builtin kinds that have no Rust type of their own, and the test for each.
const OTHER_KINDS: [(&str, &str); 6] = [
    ("DenseElementsAttr", "$_self.is_dense_elements() || $_self.is_dense_strings()"),
    ("DenseFPElementsAttr", "$_self.is_dense_elements() && $_self.ty()?.element()?.is_float()"),
    (
        "DenseIntElementsAttr",
        "$_self.is_dense_elements() && let it = $_self.ty()?.element()? && (it.is_integer() || it.is_index())",
    ),
    ("ElementsAttr", "$_self.is_elements()"),
    ("LocationAttr", "$_self.is_location()"),
    ("TypedAttr", Storage::HAS_TYPE),
];

impl<'r> Lowering<'r, '_> {
    /// The storage of an `Attr`.
    pub(super) fn storage(&mut self, attr: Record<'r>) -> Storage {
        let base =
            std::iter::successors(Some(attr), |attr| attr.record("baseAttr")).take(super::DEEPEST_NESTING).last();
        let attr = base.unwrap_or(attr);
        if attr.is_a("AttrDef") && (!self.is_imported || attr.given_text("mnemonic").is_some()) {
            return Storage::Dialect(self.parametric(attr));
        }
        if attr.is_a("EnumInfo") {
            return Storage::Enum(self.enumeration(attr));
        }
        let value_type = attr.record("valueType");
        match names::unqualified(attr.text("storageType")) {
            "UnitAttr" => Storage::Unit,
            "BoolAttr" => Storage::Bool,
            "IntegerAttr" => Storage::Integer {
                ty: value_type.and_then(|ty| self.fixed_type(ty)),
                rust: value_type.and_then(rust_integer),
                values: value_type.and_then(integer_values).unwrap_or(signed_values(64)),
            },
            "FloatAttr" => Storage::Float {
                ty: value_type.and_then(|ty| self.fixed_type(ty)),
                largest: largest_float(value_type.map_or("", Record::name)),
            },
            "StringAttr" if attr.name() == "SymbolNameAttr" => Storage::SymbolName,
            "StringAttr" => Storage::String,
            "FlatSymbolRefAttr" => Storage::FlatSymbolRef,
            "SymbolRefAttr" => Storage::SymbolRef,
            "AffineMapAttr" => Storage::View("AffineMap"),
            "IntegerSetAttr" => Storage::View("IntegerSet"),
            "TypeAttr" => Storage::Type,
            "DictionaryAttr" => Storage::Dictionary,
            "ArrayAttr" => {
                let item = attr.record("elementAttr").map(|item| self.inside(item, |this| this.storage(item)));
                Storage::Array(item.unwrap_or_default().into())
            }
            "DenseBoolArrayAttr" => Storage::DenseArray("I1".into()),
            name => match name.strip_prefix("Dense").and_then(|name| name.strip_suffix("ArrayAttr")) {
                Some(element @ ("I8" | "I16" | "I32" | "I64" | "F32" | "F64")) => Storage::DenseArray(element.into()),
                _ if let Some(kind) = OTHER_KINDS.iter().find(|kind| kind.0 == name) => Storage::Other(kind.1.into()),
                _ => {
                    self.class_storage(attr.text("storageType"), self.dialect.text("cppNamespace")).unwrap_or_default()
                }
            },
        }
    }
}

/// The primitive for integers of a type. As in ODS, a signless one reads as unsigned.
fn rust_integer(ty: Record<'_>) -> Option<String> {
    if ty.name() == "Index" {
        return Some("i64".into());
    }
    let width = u64::try_from(ty.number("bitwidth")?).ok().filter(|&width| width <= 64)?;
    let sign = if ty.is_a("SI") { 'i' } else { 'u' };
    Some(match width {
        _ if ty.is_a("AnyI") => "i128".into(),
        1 if ty.is_a("I") => "bool".into(),
        _ => format!("{sign}{}", width.next_power_of_two().max(8)),
    })
}

/// The numbers of a signed type. Defaults have at most 127 bits, so a wider type counts as that.
pub fn signed_values(width: u32) -> RangeInclusive<i128> {
    let greatest = i128::MAX >> (128 - width.clamp(1, 128));
    !greatest..=greatest
}

/// The numbers that either reading of a signless type gives.
pub fn signless_values(width: u32) -> RangeInclusive<i128> {
    *signed_values(width).start()..=*signed_values(width.saturating_add(1)).end()
}

fn integer_values(ty: Record<'_>) -> Option<RangeInclusive<i128>> {
    let width = u32::try_from(ty.number("bitwidth")?).ok()?;
    Some(if ty.is_a("SI") {
        signed_values(width)
    } else if ty.is_a("UI") {
        0..=*signless_values(width).end()
    } else {
        signless_values(width)
    })
}

/// The greatest number of the float type whose `def` has this name.
pub fn largest_float(name: &str) -> f64 {
    match name {
        "F16" => 65504.0,
        "BF16" | "TF32" | "F32" => f32::MAX.into(),
        _ => f64::MAX,
    }
}
