//! Each file in `errors/` is refused, with the text in the snapshot beside it.

use opdef_tablegen::Loader;

#[test]
fn refused_files() {
    let loader = Loader::default().library(&[("lib/shapes.td", "")]);
    for entry in std::fs::read_dir("tests/errors").unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "td") {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let text = std::fs::read_to_string(&path).unwrap();
            let report = loader.load_str(&format!("{name}.td"), &text).expect_err(name).to_string();
            insta::with_settings!({ snapshot_path => "errors", prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(name, report);
            });
        }
    }
}

#[test]
fn a_long_line_is_cut_to_the_part_that_matters() {
    let ones = "1, ".repeat(10_000);
    let report = Loader::default().load_str("long.td", &format!("defvar all = [{ones}two, {ones}1];")).unwrap_err();
    let text = report.to_string();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], "long.td:1:30015: error: unknown name `two`");
    assert_eq!(lines[2].find("two"), lines[3].find("^^^"));
    assert!(text.len() < 500, "{text}");
}
