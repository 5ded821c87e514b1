//! Random types and attributes.

use fastrand::Rng;

use crate::format::{Item, arrange, one_in, pick};

/// The name of each type that a parameter can have, and a default for it.
const KINDS: [(&str, &str); 14] = [
    ("i64", "1"),
    ("u8", "0"),
    ("bool", "true"),
    ("f32", "1.0"),
    ("String", "\"a\""),
    ("Color", "red"),
    ("Bars", "up"),
    ("Commas", "up"),
    ("APInt", "1"),
    ("Type", ""),
    ("Attribute", ""),
    ("IntegerAttr", ""),
    ("ArrayAttr", ""),
    ("DenseI32ArrayAttr", "{1}"),
];

/// A parameter's declaration, and whether it may be left out.
fn parameter(rng: &mut Rng, known: &[String]) -> (String, bool) {
    let (name, default) = if one_in(rng, 4) { (pick(rng, known), "") } else { (pick(rng, &KINDS).0.to_owned(), "?") };
    let default = KINDS.iter().find(|kind| kind.0 == name && !default.is_empty()).map_or("", |kind| kind.1);
    match rng.usize(..10) {
        0..3 => (format!(r#"OptionalParameter<"{name}">"#), true),
        3..5 if !default.is_empty() => (format!(r#"DefaultValuedParameter<"{name}", [{{ {default} }}]>"#), true),
        5 => (format!(r#"ArrayRefParameter<"{name}">"#), false),
        6 if default.is_empty() || rng.bool() => (format!(r#"OptionalArrayRefParameter<"{name}">"#), true),
        6 => (format!(r#"DefaultValuedParameter<"Vec<{name}>", [{{ {{{default}}} }}]>"#), true),
        _ => (format!(r#""{name}""#), false),
    }
}

pub fn definition(rng: &mut Rng, number: u64, known: &[String]) -> String {
    let mut declarations = Vec::new();
    let mut items = Vec::new();
    for index in 0..rng.usize(1..4) {
        let (declaration, may_be_absent) = parameter(rng, known);
        declarations.push(format!("{declaration}:$p{index}"));
        let text = if one_in(rng, 8) { format!("qualified($p{index})") } else { format!("$p{index}") };
        items.push(Item { text, may_be_absent });
    }
    let may_be_absent = items.iter().all(|item| item.may_be_absent);
    let variables: Vec<_> = items.iter().map(|item| item.text.as_str()).collect();
    let items = match rng.usize(..6) {
        0 => vec![Item { text: "params".into(), may_be_absent }],
        1 => vec![Item { text: format!("struct({})", variables.join(", ")), may_be_absent }],
        _ => items,
    };
    let format = arrange(rng, items, false);
    let format = if one_in(rng, 3) { format } else { format!("`<` {format} `>`") };
    let kind = pick(rng, &["Type", "Attr"]);
    format!(
        r#"def R{number}{kind} : {kind}Def<Random, "R{number}"> {{ let mnemonic = "r{number}"; let parameters = (ins {}); let assemblyFormat = [{{ {format} }}]; }}"#,
        declarations.join(", ")
    )
}
