//! The files in `language/` check themselves with `assert`, so `llvm-tblgen` can confirm them.

use opdef_tablegen::{Loader, Records};

fn load(name: &str) -> Records {
    Loader::default().load(format!("tests/language/{name}.td")).unwrap()
}

#[test]
fn operators() {
    let records = load("operators");
    assert_eq!(records.def("Late").unwrap().get("total").unwrap().as_int(), Some(12));
}

#[test]
fn statements() {
    let records = load("statements");
    let names: Vec<_> = records.instances_of("Register").map(|def| def.name()).collect();
    assert_eq!(names, ["R3", "R2", "R9", "Acc_lo", "hi_Acc", "Acc_carry", "Sum_lo", "hi_Sum"]);
    assert_eq!(records.messages()[0].message, "registers: 8");
}

#[test]
fn json() {
    let mut json = Vec::new();
    load("json").write_json(&mut json).unwrap();
    let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
    insta::with_settings!({ snapshot_path => "language", prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(format!("{json:#}"));
    });
}

#[test]
fn records_remember_the_authors_words() {
    let text = r#"class Unit<string symbol, int power = 1>; def Area { Unit unit = Unit<"m", 2>; }"#;
    let records = Loader::default().load_str("units.td", text).unwrap();
    let area = records.def("Area").unwrap();
    let unit = area.get("unit").unwrap().as_record().unwrap();
    assert!(unit.is_anonymous() && unit.is_a("Unit"));
    assert_eq!(unit.display_name(), r#"Unit<"m", 2>"#);
    assert_eq!(unit.template_args().last().unwrap().as_int(), Some(2));
    assert_eq!(records.sources().text(area.field_span("unit").unwrap()), r#"Unit<"m", 2>"#);
    let literal = records.literal_spans("m")[0];
    assert_eq!(records.sources().locate(literal).to_string(), "units.td:1:72");
}
