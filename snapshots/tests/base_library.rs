//! `docs/base-library.md` is made from the comments in `defs/opdef`. `INSTA_UPDATE=always` rewrites it.

use std::fs;
use std::path::Path;

const INTRODUCTION: &str = "# The base library

`include \"opdef/base.td\"` gives these classes and defs. Most have the names, and derive the descriptions, that ODS gives
them. [Definitions](definitions.md) shows how they fit together, and [Rules](rules.md) explains the code in them.

A test makes this page from the comments in `defs/opdef`.
";

/// The names that a comment covers, and its words.
type Entry = (Vec<String>, String);

/// `Name` or `Name<parameters>`, from a statement that may run over several lines.
fn signature(statement: &str) -> String {
    let mut depth = 0;
    let ends = |c: char| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        depth == 0 && ":;{".contains(c)
    };
    statement.split(ends).next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn entries(text: &str) -> Vec<Entry> {
    let mut entries = Vec::<Entry>::new();
    // A comment covers what follows it, up to a blank line: the classes and defs, or else the fields.
    let (mut is_open, mut is_for_fields, mut class, mut previous) = (false, false, String::new(), "");
    for line in text.lines() {
        let rest = &text[line.as_ptr().addr() - text.as_ptr().addr()..];
        if let Some(words) = line.trim_start().strip_prefix("/// ") {
            if !previous.trim_start().starts_with("/// ") {
                entries.push(Entry::default());
            }
            entries.last_mut().unwrap().1 += &format!("{words} ");
            (is_open, is_for_fields) = (true, line.starts_with(' '));
        } else if let Some(statement) = ["class ", "def "].iter().find_map(|keyword| rest.strip_prefix(keyword)) {
            let name = signature(statement);
            class = name.split('<').next().unwrap().to_owned();
            if is_open && !is_for_fields && !name.is_empty() {
                entries.last_mut().unwrap().0.push(name);
            }
        } else if let Some((declaration, _)) = line.split_once(" = ").filter(|_| is_open && is_for_fields) {
            entries.last_mut().unwrap().0.push(format!("{class}.{}", declaration.rsplit(' ').next().unwrap()));
        }
        is_open &= !line.is_empty();
        previous = line;
    }
    entries
}

fn section(text: &str) -> String {
    let title =
        text.lines().next().and_then(|line| line.strip_prefix("//! ")).expect("each file starts with its title");
    let row = |(names, words): Entry| {
        let names: Vec<_> = names.iter().map(|name| format!("`{name}`")).collect();
        format!("| {} | {} |\n", names.join("<br>").replace('|', "\\|"), words.trim_end().replace('|', "\\|"))
    };
    format!("\n## {title}\n\n| Name | Meaning |\n|---|---|\n{}", entries(text).into_iter().map(row).collect::<String>())
}

#[test]
fn the_reference_is_up_to_date() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let read = |path: &str| fs::read_to_string(root.join(path)).unwrap_or_default();
    let base = read("defs/opdef/base.td");
    let files = base.lines().filter_map(|line| line.strip_prefix("include \"")?.strip_suffix('"'));
    let page = files.fold(INTRODUCTION.to_owned(), |page, file| page + &section(&read(&format!("defs/{file}"))));
    if std::env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
        fs::write(root.join("docs/base-library.md"), &page).unwrap();
    }
    assert!(read("docs/base-library.md") == page, "docs/base-library.md is stale: run with INSTA_UPDATE=always");
}
