//! How the files around a dialect, and the runs of a build script before it, affect what is generated.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use opdef_codegen::Config;

fn dialect(name: &str, rest: &str) -> String {
    format!("include \"opdef/base.td\"\ndef Lab : Dialect {{ let name = \"{name}\"; }}\n{rest}")
}

fn write(folder: &Path, path: &str, text: &str) {
    let path = folder.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn folders_can_have_the_names_of_the_base_librarys() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "import/types.td", r#"def Heat : I32Enum<"Heat", "", [I32EnumCase<"Low", 0>]>;"#);
    write(folder.path(), "opdef/mine.td", "def Lab_Small : AnyTypeOf<[I1, I8]>;");
    write(folder.path(), "opdef/rules.td", "This file is no part of the base library.");
    write(folder.path(), "lab.td", &dialect("lab", "include \"import/types.td\"\ninclude \"opdef/mine.td\""));
    let config = Config::new().include(folder.path());
    let generated = config.generate(&config.load(folder.path().join("lab.td")).unwrap()).unwrap();
    assert!(generated.rust().contains("Heat") && generated.rust().contains("Lab_Small"));
}

#[test]
fn a_class_called_rust_pred_does_not_end_an_import() {
    let ods = Path::new(env!("CARGO_MANIFEST_DIR")).join("../snapshots/imported/defs");
    let config = Config::new().include(ods).allow_unchecked();
    let coverage = |text| config.generate(&config.load_str("root.td", text).unwrap()).unwrap().coverage();
    assert_eq!(coverage("include \"kiln.td\"\nclass RustPred;"), coverage("include \"kiln.td\""));
}

/// Stands in for a build script, when another test runs it as a process.
#[test]
#[ignore = "other tests run it"]
fn build_script() {
    for file in std::env::var("DIALECTS").unwrap_or_default().split_whitespace() {
        Config::new().include("first").include("second").compile(file);
    }
}

fn build(folder: &Path, files: &str) -> Output {
    fs::create_dir_all(folder.join("out")).unwrap();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["build_script", "--exact", "--ignored", "--nocapture"]).current_dir(folder);
    command.env("OUT_DIR", folder.join("out")).env("DIALECTS", files).output().unwrap()
}

#[test]
fn a_renamed_dialect_leaves_no_code_behind() {
    let folder = tempfile::tempdir().unwrap();
    let exists = |name: &str| folder.path().join("out").join(name).exists();
    write(folder.path(), "out/other.rs", "");
    write(folder.path(), "kept.td", &dialect("kept", ""));
    for name in ["old", "new"] {
        write(folder.path(), "lab.td", &dialect(name, ""));
        assert!(build(folder.path(), "kept.td lab.td").status.success());
    }
    assert_eq!(["old.rs", "new.rs", "kept.rs", "other.rs"].map(exists), [false, true, true, true]);
}

#[test]
fn two_dialects_cannot_have_one_name() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "a.td", &dialect("lab", r#"def Stir : Op<Lab, "stir">;"#));
    write(folder.path(), "b.td", &dialect("lab", r#"def Mix : Op<Lab, "mix">;"#));
    let output = build(folder.path(), "a.td b.td");
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && errors.contains("'lab', from a.td and from b.td"), "{errors}");
}

#[test]
#[cfg(unix)]
fn cargo_watches_where_a_file_would_shadow_an_include() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "second/shared.td", "");
    write(folder.path(), "lab.td", &dialect("lab", "include \"shared.td\""));
    let output = String::from_utf8(build(folder.path(), "lab.td").stdout).unwrap();
    let watched = output.lines().filter_map(|line| Some(line.split_once("cargo::rerun-if-changed=")?.1));
    let links = watched.map(Path::new).find(|path| path.is_dir()).unwrap();
    let present = || fs::read_dir(links).unwrap().filter(|link| link.as_ref().unwrap().path().exists()).count();
    assert_eq!(present(), 0);
    write(folder.path(), "first/shared.td", "");
    write(folder.path(), "shared.td", "");
    assert_eq!(present(), 2);
}

#[test]
fn a_file_keeps_its_own_meaning_of_a_name_in_the_base_library() {
    let text = r#"include "opdef/base.td"
def Lab : Dialect { let name = "lab"; }
class Pattern<string name> : Op<Lab, name>;
def Pass : Pattern<"pass">;"#;
    let config = opdef_codegen::Config::new();
    let generated = config.generate(&config.load_str("lab.td", text).unwrap()).unwrap();
    assert!(generated.rust().contains("\"lab.pass\""));
}
