//! Reading and verifying a text, one case at a time.

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::expectations;
use crate::verify::VerifyOptions;
use crate::{Diagnostic, Diagnostics, Ir, Place, PrintOptions, Registry, Severity, Source};

/// What separates the cases of a split input, and their outputs.
pub const SPLIT_MARKER: &str = "// -----";

/// What to do with a text.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Whether each part between two [`SPLIT_MARKER`]s is a case of its own.
    pub split_input_file: bool,
    /// Whether to compare the diagnostics with the text's `expected-*` comments, and report only the differences.
    pub verify_diagnostics: bool,
    /// What becomes of warnings.
    pub warnings: Warnings,
    /// How to verify.
    pub verify: VerifyOptions,
    /// How to print.
    pub print: PrintOptions,
}

/// What becomes of warnings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Warnings {
    /// They are reported.
    #[default]
    Report,
    /// They are errors.
    Deny,
    /// They are dropped.
    Ignore,
}

/// The outcome of one input, or of one part of a split input.
#[derive(Debug)]
pub struct Case {
    /// Its IR, if that is valid.
    pub ir: Option<Ir>,
    /// What there is to report.
    pub diagnostics: Vec<Diagnostic>,
}

impl Case {
    /// Whether there is no error to report.
    pub fn passed(&self) -> bool {
        !self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// Writes what `mlir-opt` would: the IR if it is valid, or else nothing. Nor is LLVM IR printed.
    pub fn print(&self, options: &Options, out: &mut impl Write) -> io::Result<()> {
        let Some(root) = self.ir.as_ref().filter(|ir| !ir.is_llvm_ir()).and_then(Ir::root) else { return Ok(()) };
        root.print(&options.print, out)?;
        out.write_all(b"\n")
    }
}

/// Reads and verifies the cases of a text, each when it is asked for. Line numbers are those of the whole text.
pub fn cases(registry: &Registry, options: &Options, source: Arc<Source>) -> impl Iterator<Item = Case> {
    let markers = options.split_input_file.then(|| source.text.match_indices(SPLIT_MARKER));
    let ends = markers.into_iter().flatten().map(|(offset, _)| offset).chain([source.text.len()]);
    let mut start = 0;
    let ranges: Vec<_> = ends.map(|end| std::mem::replace(&mut start, end + SPLIT_MARKER.len())..end).collect();
    ranges.into_iter().map(move |range| run(registry, options, &source, range))
}

/// Whether a file's name says that it is LLVM IR.
pub(super) fn is_llvm_ir(name: impl AsRef<Path>) -> bool {
    name.as_ref().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ll"))
}

fn read(registry: &Registry, source: &Arc<Source>, range: Range<usize>) -> Result<Ir, Diagnostics> {
    if is_llvm_ir(&source.name) {
        registry.parse_llvm_ir_range(source, range)
    } else {
        registry.parse_range(source, range)
    }
}

fn run(registry: &Registry, options: &Options, source: &Arc<Source>, range: Range<usize>) -> Case {
    let verified = read(registry, source, range.clone()).and_then(|ir| Ok((ir.verify_with(&options.verify)?, ir)));
    let mut case = match verified {
        Ok((diagnostics, ir)) => Case { ir: Some(ir), diagnostics },
        Err(Diagnostics(diagnostics)) => Case { ir: None, diagnostics },
    };
    options.warnings.apply(&mut case.diagnostics);
    if !case.passed() {
        case.ir = None;
    }
    if options.verify_diagnostics {
        case.diagnostics = expectations::compare(source, range.clone(), case.diagnostics);
    }
    if options.split_input_file {
        let mut warnings = near_misses(source, range);
        options.warnings.apply(&mut warnings);
        case.diagnostics.splice(..0, warnings);
    }
    case
}

/// Warns of markers that are a dash or two short, and so join what was meant to be two cases.
fn near_misses(source: &Arc<Source>, range: Range<usize>) -> Vec<Diagnostic> {
    let warn = |(offset, start): (usize, &str)| {
        let place = Place::Span(source.clone(), range.start + offset..range.start + offset + start.len());
        Diagnostic::new(Severity::Warning, place, "near miss with file split marker")
            .with_help(format!("the marker is `{SPLIT_MARKER}`"))
    };
    source.text[range.clone()].match_indices(&SPLIT_MARKER[..SPLIT_MARKER.len() - 2]).map(warn).collect()
}

impl Warnings {
    fn apply(self, diagnostics: &mut Vec<Diagnostic>) {
        diagnostics.retain_mut(|diagnostic| {
            if diagnostic.severity == Severity::Warning && self == Self::Deny {
                diagnostic.severity = Severity::Error;
            }
            diagnostic.severity != Severity::Warning || self != Self::Ignore
        });
    }
}
