//! No part of the base library is accepted and then ignored: each field changes what is generated, or is refused.

use std::collections::BTreeSet;

use opdef_codegen::Config;
use opdef_codegen::tablegen::{Record, Records, Value};

const SPECIMENS: &str = include_str!("honoured.td");

/// The fields that have no effect, as `Specimen.field` or, for every specimen, `field`.
const NO_EFFECT: &[&str] = &[
    // Accepted for ODS's sake, as the base library says.
    "cppNamespace",
    "dependentDialects",
    "genSpecializedAttr",
    "useDefaultAttributePrinterParser",
    "useDefaultTypePrinterParser",
    // These keep an argument for other definitions to read.
    "Choice.allowedTypes",
    "Confined.baseType",
    "Half.bitwidth",
    // It counts values, and this one gives an attribute.
    "Next.numReturns",
    // Only other dialects use it.
    "Lab.rustPath",
    // It matters only for the ops of other dialects.
    "Scripted.builds",
    // An enum or an `AttrDef` decides its own storage, and only a number has a type to leave out.
    "HeatAttr.storageType",
    "HeatAttr.valueType",
    "Items.valueType",
    "Label.storageType",
    "Label.valueType",
    "Plain.valueType",
    "Tools.storageType",
    "Tools.valueType",
];

/// The classes that only compute a value for other classes to read.
const FUNCTIONS: [&str; 4] = ["Alternatives", "CasesSummary", "Joined", "RustArray"];

fn load(text: &str) -> Option<Records> {
    Config::new().load_str("specimens.td", text).ok()
}

/// The generated code and docs, or the errors.
fn outcome(records: &Records) -> Result<(String, String), String> {
    let generated = Config::new().generate(records).map_err(|report| report.render(false))?;
    Ok((generated.rust().to_owned(), generated.markdown()))
}

/// Other values that a field with this one might take. Some may be of the wrong type.
fn other_values(value: Value<'_>) -> &'static [&'static str] {
    match value {
        Value::Bit(_) => &["0", "1"],
        Value::Int(_) => &["3", "33"],
        Value::String(_) => &[r#""probe""#, r#""""#, r#""IntegerType""#],
        Value::List(_) => &[
            "[]",
            "[rule]",
            "[Marker]",
            r#"[NativeTrait<"Probe">]"#,
            r#"["probe"]"#,
            "[(ins)]",
            "[Stir]",
            r#"[Fold<"$a">]"#,
            r#"[InterfaceMethod<"", "u32", "probe">]"#,
            r#"[Method<"probe", "1">]"#,
        ],
        Value::Dag(_) => &["(ins I8:$probe)"],
        _ => &[r#""probe""#, r#"RustPred<"false">"#, "I16", "StrAttr", "Tools", "Later", "?"],
    }
}

fn specimen_lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = SPECIMENS.lines().filter(|line| line.ends_with('}'));
    lines.filter_map(|line| Some((line.strip_prefix("def ")?.split(' ').next()?, line)))
}

#[test]
fn each_field_has_an_effect() {
    let records = load(SPECIMENS).unwrap();
    let usual = Ok(outcome(&records).unwrap_or_else(|errors| panic!("{errors}")));
    let mut unlisted = BTreeSet::new();
    let mut unneeded = BTreeSet::from_iter(NO_EFFECT.iter().copied());
    for (name, line) in specimen_lines() {
        for (field, value) in records.def(name).unwrap().fields() {
            let changed = |other| format!("{} let {field} = {other}; }}", line.trim_end_matches('}'));
            let mut variants = other_values(value).iter().filter_map(|it| load(&SPECIMENS.replace(line, &changed(it))));
            if variants.any(|variant| outcome(&variant) != usual) {
                continue;
            }
            let entry = format!("{name}.{field}");
            match NO_EFFECT.iter().find(|&&listed| listed == entry || listed == field) {
                Some(listed) => _ = unneeded.remove(listed),
                None => _ = unlisted.insert(entry),
            }
        }
    }
    assert!(unlisted.is_empty(), "these are ignored: {unlisted:?}");
    assert!(unneeded.is_empty(), "these are listed, but have an effect: {unneeded:?}");
}

#[test]
fn each_class_that_declares_a_field_has_a_specimen() {
    let records = load(SPECIMENS).unwrap();
    let tried: Vec<_> = specimen_lines().flat_map(|(name, _)| records.def(name).unwrap().superclasses()).collect();
    let is_tried = |class: Record<'_>, field| {
        class.superclasses().chain([class]).any(|it| it.get(field).is_some() && tried.contains(&it))
    };
    let is_of_base_library =
        |class: &Record<'_>| records.sources().locate(class.span()).include_path.starts_with("opdef/");
    let lacking = records
        .classes()
        .filter(is_of_base_library)
        .filter(|&class| !class.fields().all(|(field, _)| is_tried(class, field)));
    let lacking: Vec<_> = lacking.map(Record::name).filter(|name| !FUNCTIONS.contains(name)).collect();
    assert!(lacking.is_empty(), "honoured.td has no def of {lacking:?}");
}

/// Every other class passes its arguments on to those, so it is honoured if it drops none.
#[test]
fn each_class_uses_its_arguments() {
    let records = load(SPECIMENS).unwrap();
    let mut unused = Vec::new();
    for class in records.classes() {
        let file = std::fs::read_to_string(records.sources().locate(class.span()).file).unwrap();
        let line = records.sources().locate(class.span()).line;
        let mut lines = file.lines().skip(line - 1);
        let header = lines.next().unwrap();
        let statement: Vec<_> = [header].into_iter().chain(lines.take_while(|it| it.starts_with(' '))).collect();
        let words: Vec<_> =
            statement.iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
        let is_unused = |parameter: &&str| words.iter().filter(|&word| word == parameter).count() < 2;
        unused
            .extend(class.template_params().filter(is_unused).map(|parameter| format!("{}.{parameter}", class.name())));
    }
    assert!(unused.is_empty(), "these are dropped: {unused:?}");
}
