//! Includes, macros, and files as editors save them.

use std::fs;

use opdef_tablegen::Loader;

fn json(text: &str) -> String {
    let mut json = Vec::new();
    Loader::default().load_str("menu.td", text).unwrap().write_json(&mut json).unwrap();
    String::from_utf8(json).unwrap()
}

fn as_saved(text: &str) -> [String; 3] {
    [format!("\u{feff}{text}"), text.replace('\n', "\r\n"), text.trim_end().into()]
}

#[test]
fn editors_change_no_record() {
    let text = "#ifndef MENU\n// Entrées\ndef Dish { string name = \"crème\"; code steps = [{\nstir\n}]; }\n#endif\n";
    assert!(json(text).contains(r#""name":"crème","steps":"\nstir\n""#));
    for saved in as_saved(text).into_iter().chain([text.replace(' ', "\t")]) {
        assert_eq!(json(&saved), json(text), "{saved:?}");
    }
}

#[test]
fn editors_change_no_error() {
    let text = "def Dish {\tstring name = \"crème\"; int price = free; }\n";
    let error = |text: &str| Loader::default().load_str("menu.td", text).unwrap_err().to_string();
    assert!(error(text).starts_with("menu.td:1:47: error: unknown name `free`"));
    for saved in as_saved(text) {
        assert_eq!(error(&saved), error(text), "{saved:?}");
    }
}

#[test]
fn an_empty_file_has_no_records() {
    assert_eq!(json(""), "{\"!instanceof\":{},\"!tablegen_json_version\":1}\n");
}

#[test]
fn includes_come_from_folders_then_siblings_then_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("first")).unwrap();
    fs::write(path("root.td"), r#"include "a.td" include "b.td" include "c.td""#).unwrap();
    fs::write(path("first/a.td"), "def FolderA;").unwrap();
    fs::write(path("a.td"), "def SiblingA;").unwrap();
    fs::write(path("b.td"), "def SiblingB;").unwrap();
    let loader = Loader::default().include_dir(path("first")).library(&[("b.td", "def B;"), ("c.td", "def C;")]);
    let records = loader.load(path("root.td")).unwrap();
    assert_eq!(records.defs().map(|def| def.name()).collect::<Vec<_>>(), ["FolderA", "SiblingB", "C"]);
    assert_eq!(records.sources().files_on_disk().collect::<Vec<_>>(), ["root.td", "first/a.td", "b.td"].map(path));
}

#[test]
fn macros_choose_text() {
    let text = "#ifdef FAST\ndef Hare;\n#else\n#define SLOW\n#endif\n#ifdef SLOW // why\ndef Tortoise;\n#endif";
    let only_def = |loader: Loader| format!("{:?}", loader.load_str("race.td", text).unwrap());
    assert_eq!(only_def(Loader::default().define("FAST")), "[Hare]");
    assert_eq!(only_def(Loader::default()), "[Tortoise]");
}

#[test]
fn an_unreadable_file_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let error = |name: &str| Loader::default().load(folder.path().join(name)).unwrap_err().to_string();
    fs::write(folder.path().join("latin1.td"), b"\n// caf\xe9").unwrap();
    assert!(error("latin1.td").contains("latin1.td`: line 2 is not UTF-8 text"));
    assert!(error("absent.td").contains("absent.td:1:1: error: cannot read"));
    assert!(error(".").contains(":1:1: error: cannot read"));
}
