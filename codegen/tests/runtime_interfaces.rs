//! The runtime holds the generated code of the base library's interfaces and traits. `INSTA_UPDATE=always` rewrites it.

use std::fs;
use std::path::Path;

const ROOT: &str = r#"
include "opdef/base.td"
def Standard : Dialect { let name = "standard"; bit isBaseLibrary = true; }
"#;

#[test]
fn the_runtimes_copy_is_up_to_date() {
    let config = opdef_codegen::Config::new();
    let generated = config.generate(&config.load_str("standard.td", ROOT).unwrap()).unwrap();
    // Without line numbers, only a change to an interface changes the file.
    let lines = regex_lite::Regex::new(r"\.td:\d+").unwrap();
    let code = format!("// Generated from defs/opdef. Do not edit.\n\n{}", lines.replace_all(generated.rust(), ".td"));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../runtime/src/interfaces/generated.rs");
    if std::env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
        fs::write(&path, &code).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap() == code, "{} is stale: run with INSTA_UPDATE=always", path.display());
}
