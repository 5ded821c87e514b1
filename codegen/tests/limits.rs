//! Extreme definitions get a short error, on a test's ordinary thread.

use opdef_codegen::Config;

#[track_caller]
fn refused(definitions: &str, words: &str) {
    let text = format!("include \"opdef/base.td\"\ndef Lab : Dialect {{ let name = \"lab\"; }}\n{definitions}");
    let config = Config::new();
    let outcome = config.load_str("lab.td", &text).and_then(|records| config.generate(&records));
    let report = outcome.err().expect("the definitions are refused").render(false);
    assert!(report.starts_with("lab.td:") && report.contains(words) && report.len() < 5000, "{report}");
}

/// Defs up to `Last`, in each of which `@` stands for the one before.
fn chain(first: &str, next: &str, length: usize) -> String {
    let link = |n: usize| format!("def D{} : {};\n", n + 1, next.replace('@', &format!("D{n}")));
    format!("def D0 : {first};\n{}defvar Last = D{length};\n", (0..length).map(link).collect::<String>())
}

fn predicate(next: &str, length: usize) -> String {
    chain(r#"RustPred<"a">"#, next, length) + r#"def Mixed : Type<Last, "mixed">;"#
}

fn rules(next: &str, length: usize) -> String {
    chain(r#"Rule<"true", "">"#, next, length) + r#"def Mix : Op<Lab, "mix"> { let rules = [Last]; }"#
}

#[test]
fn predicates_rules_and_constraints_that_nest() {
    let wrapped = r#"defvar A0 = I32Attr;"#.to_owned()
        + &(0..1000).map(|n| format!("defvar A{} = TypedArrayAttrBase<A{n}, \"list\">;\n", n + 1)).collect::<String>()
        + r#"def Mix : Op<Lab, "mix"> { let arguments = (ins A1000:$a); }"#;
    for definitions in [predicate("Neg<@>", 20_000), rules(r#"When<"true", [@]>"#, 20_000), wrapped] {
        refused(&definitions, "nests more than 200 levels deep");
    }
}

#[test]
fn predicates_and_rules_that_double() {
    refused(&predicate("And<[@, @]>", 64), "more than 100000 parts");
    refused(&rules(r#"When<"true", [@, @]>"#, 64), "more than 100000 parts");
    refused(&predicate(r#"SubstLeaves<"a", "aa", @>"#, 64), "longer than 1 MiB");
    refused(&predicate(r#"Concat<"$_inner &&", @, "">"#, 1), "`$_inner` is a reserved name");
}

#[test]
fn cpp_that_nests() {
    for open in ["(", "a<"] {
        refused(&format!(r#"def Mixed : Type<CPred<"{}">, "mixed">;"#, open.repeat(30_000)), "or 100 levels");
    }
}

#[test]
fn code_and_formats_that_nest() {
    let nest = |open: &str, close: &str| open.repeat(200_000) + "a" + &close.repeat(200_000);
    let op = |body: String| format!(r#"def Mix : Op<Lab, "mix"> {{ {body} }}"#);
    for code in [nest("(", ")"), nest("!", ""), nest("", ".a()")] {
        refused(&op(format!(r#"let rules = [Rule<"{code}", "">];"#)), "too deeply nested");
    }
    refused(&op(format!(r#"let assemblyFormat = "{}";"#, nest("(", ")?"))), "nests more than 64 levels deep");
}
