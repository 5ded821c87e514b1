//! Reading and verifying a text, one case at a time.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use crate::passes::Timing;
use crate::{Comparison, expectations, passes, round_trip};
use opdef_passes::Pipeline;
use opdef_runtime::defs::OpFlags;
use opdef_runtime::verify::VerifyOptions;
use opdef_runtime::{Diagnostic, Diagnostics, Ir, Op, Place, PrintOptions, Registry, Severity, Source};

/// What separates the cases of a split input, and their outputs.
pub const SPLIT_MARKER: &str = "// -----";

/// What to do with a text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whether each part between two [`SPLIT_MARKER`]s is a case of its own.
    pub split_input_file: bool,
    /// Whether to compare the diagnostics with the text's `expected-*` comments, and report only the differences.
    pub verify_diagnostics: Option<Comparison>,
    /// Whether valid IR must read back the same from its custom and its generic form.
    pub verify_round_trip: bool,
    /// Whether the text must be one op, which becomes the root even if it is no module.
    pub no_implicit_module: bool,
    /// What becomes of warnings.
    pub warnings: Warnings,
    /// How to verify.
    pub verify: VerifyOptions,
    /// The passes to run on valid IR.
    pub pipeline: Pipeline,
    /// Whether to verify only after the last pass.
    pub verify_only_last: bool,
    /// Whether to print the IR after each pass, to standard error.
    pub print_after_all: bool,
    /// Whether to print each pattern and fold that applies, to standard error.
    pub trace_rewrites: bool,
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
        self.ir.as_ref().map_or(Ok(()), |ir| print(ir, options, out))
    }
}

/// Reads and verifies the cases of a text, each when it is asked for. Line numbers are those of the whole text.
pub fn cases(registry: &Registry, options: &Options, source: Arc<Source>) -> impl Iterator<Item = Case> {
    ranges(options, &source).into_iter().map(move |range| {
        let mut diagnostics = Vec::new();
        let ir = run(registry, options, &source, range, &Timing::default(), |diagnostic| diagnostics.push(diagnostic));
        Case { ir, diagnostics }
    })
}

/// Where the cases of a text are.
pub(crate) fn ranges(options: &Options, source: &Source) -> Vec<Range<usize>> {
    let markers = options.split_input_file.then(|| source.text.match_indices(SPLIT_MARKER));
    let ends = markers.into_iter().flatten().map(|(offset, _)| offset).chain([source.text.len()]);
    let mut start = 0;
    ends.map(|end| std::mem::replace(&mut start, end + SPLIT_MARKER.len())..end).collect()
}

pub(crate) fn print(ir: &Ir, options: &Options, out: &mut impl Write) -> io::Result<()> {
    let Some(root) = ir.root().filter(|root| !root.has(OpFlags::EXCERPT)) else { return Ok(()) };
    root.print(&options.print, out)?;
    out.write_all(b"\n")
}

fn read(registry: &Registry, source: &Arc<Source>, range: Range<usize>) -> Result<Ir, Diagnostics> {
    let read = registry.language_of(&source.name).map_or(Registry::parse_range as _, |language| language.read);
    read(registry, source, range)
}

/// Reads and verifies one case, and gives its IR if that is valid.
pub(crate) fn run(
    registry: &Registry,
    options: &Options,
    source: &Arc<Source>,
    range: Range<usize>,
    timing: &Timing,
    mut report: impl FnMut(Diagnostic),
) -> Option<Ir> {
    if options.split_input_file {
        near_misses(source, range.clone()).filter_map(|warning| options.warnings.apply(warning)).for_each(&mut report);
    }
    let ir = read(registry, source, range.clone());
    let Some(comparison) = options.verify_diagnostics else {
        return verify(ir, options, timing, report);
    };
    let mut to_compare = Vec::new();
    let ir = verify(ir, options, timing, |diagnostic| to_compare.push(diagnostic));
    expectations::compare(source, range, to_compare, comparison).into_iter().for_each(report);
    ir
}

/// Reports what is wrong with what was read, runs the passes, and gives the IR if all went well.
fn verify(
    ir: Result<Ir, Diagnostics>,
    options: &Options,
    timing: &Timing,
    mut report: impl FnMut(Diagnostic),
) -> Option<Ir> {
    let mut is_valid = true;
    let mut sink = |diagnostic| {
        let Some(diagnostic) = options.warnings.apply(diagnostic) else { return };
        is_valid &= !diagnostic.is_error();
        report(diagnostic);
    };
    let ir = ir.map_err(|errors| errors.0.into_iter().for_each(&mut sink)).ok()?;
    ir.verify_each(&options.verify, sink);
    if is_valid
        && options.verify_round_trip
        && let Some(error) = round_trip::first_failure(&ir, &options.verify)
    {
        report(error);
        return None;
    }
    let ir = is_valid.then_some(ir)?;
    let mut ir =
        if options.no_implicit_module { without_implicit_module(ir).map_err(|it| report(*it)).ok()? } else { ir };
    let diagnostics = passes::run(&mut ir, options, timing).unwrap_or_else(|errors| errors.0);
    for diagnostic in diagnostics.into_iter().filter_map(|diagnostic| options.warnings.apply(diagnostic)) {
        is_valid &= !diagnostic.is_error();
        report(diagnostic);
    }
    is_valid.then_some(ir)
}

/// Takes away the module that the reader added. It stays until the op is verified, so that symbols can be looked up.
fn without_implicit_module(mut ir: Ir) -> Result<Ir, Box<Diagnostic>> {
    // No line of the text is line 0.
    let Some(module) = ir.root().filter(|root| matches!(root.place(), Place::Position(_, 0, 0))) else { return Ok(ir) };
    let ops: Vec<_> = module.children().map(Op::id).collect();
    let [op] = ops[..] else {
        let message = format!("source must contain a single top-level operation, found: {}", ops.len());
        return Err(Diagnostic::new(Severity::Error, module.place(), message).into());
    };
    ir.detach(op);
    ir.set_root(op);
    Ok(ir)
}

/// Warns of markers that are a dash or two short, and so join what was meant to be two cases.
fn near_misses(source: &Arc<Source>, range: Range<usize>) -> impl Iterator<Item = Diagnostic> {
    let warn = move |(offset, start): (usize, &str)| {
        let place = Place::Span(source.clone(), range.start + offset..range.start + offset + start.len());
        Diagnostic::new(Severity::Warning, place, "near miss with file split marker")
            .with_help(format!("the marker is `{SPLIT_MARKER}`"))
    };
    source.text[range.start..range.end].match_indices(&SPLIT_MARKER[..SPLIT_MARKER.len() - 2]).map(warn)
}

impl Warnings {
    fn apply(self, mut diagnostic: Diagnostic) -> Option<Diagnostic> {
        match (diagnostic.severity, self) {
            (Severity::Warning, Self::Deny) => diagnostic.severity = Severity::Error,
            (Severity::Warning, Self::Ignore) => return None,
            _ => {}
        }
        Some(diagnostic)
    }
}
