//! Writes random definitions, drops those that the generator refuses, and compiles the rest.
//!
//! `FORMAT_SEED` picks other definitions, and `FORMAT_COUNT` says how many of each kind to try.

mod format;
mod ops;
mod parametrics;

use std::path::Path;
use std::{env, fs};

use fastrand::Rng;
use opdef_codegen::Config;

const PREAMBLE: &str = include_str!("preamble.td");

fn setting(name: &str, default: u64) -> u64 {
    println!("cargo::rerun-if-env-changed={name}");
    env::var(name).map_or(default, |text| text.parse().expect("a setting is a number"))
}

/// Adds those of some definitions, one to a line, that are not refused.
fn add_accepted(text: &mut String, mut lines: Vec<String>) {
    let config = Config::new();
    let first = text.lines().count() + 1;
    loop {
        let whole = format!("{text}{}\n", lines.join("\n"));
        let records = config.load_str("random.td", &whole).unwrap_or_else(|report| panic!("{}", report.render(false)));
        let Err(report) = config.generate(&records) else { return *text = whole };
        let refused: Vec<_> =
            report.diagnostics().iter().map(|it| report.sources().locate_line(it.span).line).collect();
        let count = lines.len();
        lines = (first..).zip(lines).filter(|(number, _)| !refused.contains(number)).map(|(_, line)| line).collect();
        assert!(lines.len() < count, "{}", report.render(false));
    }
}

/// The names of the types and attributes that have been accepted so far.
fn defined(text: &str) -> Vec<String> {
    let names = text.lines().filter_map(|line| line.strip_prefix("def ")?.split(' ').next());
    names.filter(|name| name.ends_with("Type") || name.ends_with("Attr")).map(str::to_owned).collect()
}

fn main() {
    let mut rng = Rng::with_seed(setting("FORMAT_SEED", 1));
    let count = setting("FORMAT_COUNT", 300);
    let mut text = PREAMBLE.to_owned();
    // The second round can hold those of the first.
    for numbers in [0..count / 2, count / 2..count] {
        let known = defined(&text);
        add_accepted(&mut text, numbers.map(|number| parametrics::definition(&mut rng, number, &known)).collect());
    }
    let known = defined(&text);
    add_accepted(&mut text, (0..count).map(|number| ops::definition(&mut rng, number, &known)).collect());

    let folder = env::var("OUT_DIR").unwrap();
    let config = Config::new();
    let generated = config.generate(&config.load_str("random.td", &text).unwrap()).unwrap();
    fs::write(Path::new(&folder).join("random.rs"), generated.rust()).unwrap();
    fs::write(Path::new(&folder).join("random.td"), text).unwrap();
}
