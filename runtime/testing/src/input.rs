//! A test's input file, and its snapshot.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use regex_lite::Regex;

use crate::check_round_trips;
use opdef_driver::{self as driver, Comparison, Options, SPLIT_MARKER};
use opdef_runtime::defs::OpFlags;
use opdef_runtime::{Registry, Source};

/// A file of cases, split at `// -----`. A line `// FLAGS: ...` or `; FLAGS: ...` gives the opt tool's flags for all
/// of them.
#[derive(Clone, Debug)]
pub struct Input {
    /// Where it is.
    pub path: PathBuf,
    /// Its path within the suite's folder, with `/` on every system. Diagnostics show this.
    pub name: String,
}

impl Input {
    /// The `.mlir` and `.ll` files in and under a folder, sorted by name.
    pub fn find(folder: &Path) -> io::Result<Vec<Self>> {
        let mut inputs = Vec::new();
        for entry in folder.read_dir()? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if path.is_dir() {
                let inside = Self::find(&path)?.into_iter();
                inputs.extend(inside.map(|input| Self { name: format!("{name}/{}", input.name), ..input }));
            } else if path.extension().is_some_and(|extension| extension == "mlir" || extension == "ll") {
                inputs.push(Self { path, name });
            }
        }
        inputs.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(inputs)
    }

    /// Its text, and the registry and options that its flags ask for.
    pub fn load(&self, registry: &Registry) -> Result<(Arc<Source>, Registry, Options), String> {
        let source = driver::read_file(&self.path, self.name.clone()).map_err(|errors| errors.to_string())?;
        let flags: Vec<_> = directives(&source, "FLAGS:").collect();
        let (registry, mut options) =
            driver::parse_flags(&flags, registry).map_err(|error| format!("{}: FLAGS: {error}", self.name))?;
        options.split_input_file = true;
        Ok((source, registry, options))
    }

    /// Each case's diagnostics and, if it is valid, its printed form.
    ///
    /// It is an error if a valid case fails [`check_round_trips`], or if an `expected-*` comment is not met.
    pub fn snapshot(&self, registry: &Registry) -> Result<String, String> {
        // Without this, adding a line to a definition would change every snapshot that cites what is below it.
        static DEFINITION_LINE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\.td:\d+").expect("it is a pattern"));
        let (source, registry, options) = self.load(registry)?;
        check_expectations(&registry, &options, &source)?;
        let mut parts = Vec::new();
        for case in driver::cases(&registry, &options, source) {
            let diagnostics: String = case.diagnostics.iter().map(|diagnostic| format!("{diagnostic}\n")).collect();
            let mut part = DEFINITION_LINE.replace_all(&diagnostics, ".td").into_owned();
            if let Some((ir, root)) = case.ir.as_ref().and_then(|ir| Some((ir, ir.root()?)))
                && !root.has(OpFlags::EXCERPT)
            {
                check_round_trips(ir, &options.verify).map_err(|error| format!("case {}: {error}", parts.len() + 1))?;
                part = format!("{part}{}\n", root.to_text(&options.print).trim_end());
            }
            parts.push(part);
        }
        Ok(parts.join(&format!("\n{SPLIT_MARKER}\n\n")))
    }
}

/// The words of each comment line that starts with `name`.
fn directives<'a>(source: &'a Source, name: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = source.text.trim_start_matches('\u{feff}').lines();
    let comments = lines.map(str::trim_start).filter(|line| line.starts_with(['/', ';']));
    let texts = comments.filter_map(move |line| line.trim_start_matches(['/', ';']).trim_start().strip_prefix(name));
    texts.flat_map(str::split_whitespace)
}

/// Holds the diagnostics against the `expected-*` comments. Other diagnostics are left to the snapshot, unless the flags
/// or a lit `RUN:` line say `--verify-diagnostics`.
fn check_expectations(registry: &Registry, options: &Options, source: &Arc<Source>) -> Result<(), String> {
    let of_flag = |word| driver::parse_flags(&[word], registry).ok()?.1.verify_diagnostics;
    let asked = options.verify_diagnostics.or_else(|| directives(source, "RUN:").find_map(of_flag));
    let mut options = options.clone();
    options.verify_diagnostics = Some(asked.unwrap_or(Comparison::OnlyExpected));
    let failed = driver::cases(registry, &options, source.clone()).filter(|case| !case.passed());
    let errors: String = failed.flat_map(|case| case.diagnostics).map(|error| format!("{error}\n")).collect();
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}
