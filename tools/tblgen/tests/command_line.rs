//! `opdef-tblgen`, as a user runs it.

use std::fs;
use std::path::Path;
use std::process::Command;

const LAMP: &str = r#"include "opdef/base.td"
def Lamp : Dialect {
  let name = "lamp";
  let summary = "Lights | <b>";
}
def Lamp_Colour : I32EnumAttr<"Colour", "a colour", [I32EnumAttrCase<"Warm", 0, "warm">, I32EnumAttrCase<"Cold", 1, "cold">]>;
def Lamp_Bulb : TypeDef<Lamp, "Bulb"> {
  let mnemonic = "bulb";
  let summary = "bulb";
  let parameters = (ins TypeParameter<"u16", "its power">:$watts);
}
def Lamp_LightOp : Op<Lamp, "light", [Pure]> {
  let summary = "Turns a bulb on";
  let description = [{
    It stays on, as in `a<b>` but not in a<b>:

    ```
    lamp.light %bulb : <40>
  }];
  let arguments = (ins Lamp_Bulb:$bulb, Arg<OptionalAttr<I8Attr>, "in percent">:$level, DefaultValuedAttr<Lamp_Colour, "Warm">:$colour);
  let results = (outs I1:$isOn);
  let assemblyFormat = "$bulb (`at` $level^)? attr-dict `:` type($bulb)";
  let rules = [When<"let Some(level) = $level", [Rule<"level <= 100", "cannot be ${level}% on">]>];
}
"#;

/// The exit status, standard output and standard error of a run in a folder that holds `lamp.td`.
fn run_in(folder: &Path, text: &str, arguments: &[&str]) -> (i32, String, String) {
    fs::write(folder.join("lamp.td"), text).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_opdef-tblgen")).args(arguments).current_dir(folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run(text: &str, arguments: &[&str]) -> (i32, String, String) {
    run_in(tempfile::tempdir().unwrap().path(), text, arguments)
}

#[test]
fn generated_rust() {
    let (status, code, errors) = run(LAMP, &["lamp.td"]);
    assert_eq!((status, errors.as_str()), (0, ""));
    // Where the base library defines something is no part of this test.
    let lines =
        code.lines().map(|line| line.split_once("\"opdef/").map_or(line.into(), |(start, _)| format!("{start}...")));
    insta::assert_snapshot!(lines.collect::<Vec<String>>().join("\n"));
}

#[test]
fn generated_reference() {
    insta::assert_snapshot!(run(LAMP, &["lamp.td", "--gen-doc"]).1);
}

#[test]
fn a_file_as_people_save_it_gives_the_same_code() {
    let saved = format!("\u{feff}{}", LAMP.trim_end().replace('\n', "\r\n"));
    assert_eq!(run(&saved, &["lamp.td"]), run(LAMP, &["lamp.td"]));
}

#[test]
fn flags_take_one_dash_or_two() {
    let json = run("#ifdef ON\ndef Lit;\n#endif\n", &["-dump-json", "-DON", "lamp.td"]);
    assert!(json.1.contains(r#""Lit""#));
    assert_eq!(json, run("#ifdef ON\ndef Lit;\n#endif\n", &["--dump-json", "--D=ON", "lamp.td"]));
    assert_eq!(run(LAMP, &["lamp.td", "-check"]), (0, String::new(), String::new()));
    assert_eq!(run("", &["func/dialect.td", "--check"]).0, 0);
    assert_eq!(run("", &["spirv/dialect.td", "--check"]).0, 0, "folders within a dialect are bundled too");
}

#[test]
fn wrong_usage_is_status_2() {
    for arguments in [&["lamp.td", "--check", "--gen-doc"][..], &["--gen-cpp"], &["--new-crate", "lamp"]] {
        assert_eq!(run(LAMP, arguments).0, 2, "{arguments:?}");
    }
}

#[test]
fn a_failure_leaves_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("out.rs"), "before").unwrap();
    let (status, _, errors) = run_in(folder.path(), &LAMP.replace("$level^", "$lvel^"), &["lamp.td", "-o", "out.rs"]);
    assert!(status == 1 && errors.starts_with("lamp.td:22:37: error: "), "{errors}");
    assert_eq!(fs::read_to_string(folder.path().join("out.rs")).unwrap(), "before");
    assert!(run(LAMP, &["absent.td"]).2.starts_with("absent.td:1:1: error: "));
}

#[test]
fn no_source_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("root.td"), "include \"lamp.td\"").unwrap();
    for root in ["lamp.td", "root.td"] {
        let (status, _, errors) = run_in(folder.path(), LAMP, &[root, "-I.", "-o", "./lamp.td"]);
        assert!(status == 2 && errors.contains("'./lamp.td', which is an input"), "{errors}");
        assert_eq!(fs::read_to_string(folder.path().join("lamp.td")).unwrap(), LAMP);
    }
}

#[test]
fn a_new_crate_reads_the_file_where_it_is_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["lamp.td", "-DON", "--new-crate", "match", "--opdef", "file:///somewhere/opdef"];
    assert_eq!(run_in(folder.path(), LAMP, &arguments).0, 0);
    let read = |file| fs::read_to_string(folder.path().join("match").join(file)).unwrap();
    assert!(read("build.rs").contains(".define(\"ON\")") && read("build.rs").contains("lamp.td\")"));
    assert!(read("Cargo.toml").contains("name = \"match-opt\"") && read("src/main.rs").contains("match_dialect::"));
    assert!(read("src/lib.rs").contains("include_dialect!(\"lamp\")"));
    let (status, _, errors) = run_in(folder.path(), LAMP, &arguments);
    assert!(status == 1 && errors.contains("already exists"), "{errors}");
}

#[test]
fn a_new_crate_can_have_bundled_dialects() {
    let folder = tempfile::tempdir().unwrap();
    let with =
        |names| run_in(folder.path(), LAMP, &["--new-crate", "toy", "--opdef", "file:///opdef", "--with", names]);
    let (status, _, errors) = with("arith,sfc");
    assert!(status == 2 && errors.contains("invalid value 'sfc'"), "{errors}");
    assert_eq!(with("scf,func,arith,scf").0, 0);
    let read = |file| fs::read_to_string(folder.path().join("toy").join(file)).unwrap();
    assert!(read("Cargo.toml").contains(r#"features = ["arith", "scf"]"#));
    assert_eq!(read("src/lib.rs").matches(".with(&opdef::").count(), 2);
}

#[test]
fn every_bundled_dialect_can_be_asked_for() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let manifest = fs::read_to_string(root.join("generated/opdef/Cargo.toml")).unwrap();
    let folders = fs::read_dir(root.join("defs")).unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|folder| folder.join("dialect.td").exists()) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        let is_offered =
            manifest.contains(&format!("\n{name} = [")) || manifest.contains(&format!("\nopdef-{name}.workspace"));
        assert!(is_offered, "the crate `opdef` has no feature `{name}`");
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_is_named() {
    let (_, writer) = std::io::pipe().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_opdef-tblgen")).arg("--dump-json").stdout(writer).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(errors.contains("cannot write to standard output: Broken pipe"), "{errors}");
}
