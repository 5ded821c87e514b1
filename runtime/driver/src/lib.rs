//! The opt tool, for any set of dialects. [`main`] is the whole tool, and [`cases`] is its work on one text.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod arguments;
mod case;
mod expectations;
mod explain;
mod input;
mod passes;
mod round_trip;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub use arguments::parse_flags;
use arguments::{Action, Arguments};
pub use case::{Case, Options, SPLIT_MARKER, Warnings, cases};
pub use expectations::Comparison;
pub use explain::{accepting, explain, value_slots};
pub use input::read_file;
use opdef_output::Output;
use passes::Timing;
pub use round_trip::check_round_trip;

use opdef_runtime::{Diagnostic, Ir, Place, Registry, Severity, parallel};

const WRONG_USAGE: u8 = 2;

/// Runs an opt tool that knows these dialects, on the process's arguments and standard streams.
pub fn main(registry: Registry) -> ExitCode {
    let mut words = std::env::args_os();
    let path = PathBuf::from(words.next().unwrap_or_default());
    let name = path.file_stem().map_or("opdef-opt".into(), |stem| stem.to_string_lossy());
    let outcome = Arguments::parse(words, &registry).and_then(|arguments| {
        if arguments.disables_threading {
            parallel::disable();
        }
        let colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let start = std::time::Instant::now();
        let tool =
            Tool { name: &name, registry: arguments.configure(registry), arguments, colour, timing: Timing::default() };
        let outcome = tool.run();
        if tool.arguments.times_passes {
            complain(tool.timing.report(start.elapsed()));
        }
        outcome
    });
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(message) => {
            complain(format!("{name}: error: {message}\nRun `{name} --help` for usage.\n"));
            ExitCode::from(WRONG_USAGE)
        }
    }
}

/// Writes to standard error. If that fails there is nowhere to say so, and the exit status still tells.
fn complain(text: impl AsRef<[u8]>) {
    let _ = io::stderr().write_all(text.as_ref());
}

fn standard_error() -> impl Write {
    io::BufWriter::with_capacity(1 << 16, io::stderr())
}

struct Tool<'a> {
    name: &'a str,
    registry: Registry,
    arguments: Arguments,
    colour: bool,
    timing: Timing,
}

impl Tool<'_> {
    /// Says whether all went well, or else how the tool was used wrongly.
    fn run(&self) -> Result<bool, String> {
        let registry = &self.registry;
        let answer = match &self.arguments.action {
            Action::Verify => return Ok(self.verify_files()),
            Action::Print => return Ok(self.write(|output| self.print_files(output))),
            Action::Help => arguments::help(self.name, registry),
            Action::Version => format!("{} (opdef {})\n", self.name, env!("CARGO_PKG_VERSION")),
            Action::ShowDialects => {
                let names: Vec<_> = registry.dialects().iter().map(|dialect| dialect.name).collect();
                format!("Available Dialects: {}\n", names.join(","))
            }
            Action::Accepts(text) => {
                let ty = registry
                    .parse_type(text)
                    .map_err(|errors| format!("'{text}' is not a type: {}", errors[0].message))?;
                accepting(registry, ty).map(|(op, name)| format!("{}\t{name}\n", op.name)).collect()
            }
            Action::Explain(name) => explain(registry, name)?,
        };
        Ok(self.write(|output| output.write_all(answer.as_bytes()).map(|()| true)))
    }

    /// Runs a job that writes the output and says whether it succeeded. A failure to write is reported.
    fn write(&self, job: impl FnOnce(&mut Output) -> io::Result<bool>) -> bool {
        Output::with(self.arguments.output.as_deref(), job).unwrap_or_else(|message| {
            if self.arguments.json {
                self.report(&Diagnostic::new(Severity::Error, Place::Unknown, message), &mut standard_error());
            } else {
                complain(format!("{}: error: {message}\n", self.name));
            }
            false
        })
    }

    /// Reads and verifies a file, and says whether it passed. Each case's IR, if valid, goes to `each`.
    fn check(
        &self,
        path: &Path,
        log: &mut impl Write,
        mut each: impl FnMut(Option<Ir>) -> io::Result<()>,
    ) -> io::Result<bool> {
        let (options, mut passed) = (&self.arguments.options, true);
        let mut finish = |mut ir: Option<Ir>| {
            // Printing needs the text only for locations, and can use its memory.
            ir.iter_mut().filter(|_| !options.print.debug_info).for_each(|ir| ir.set_source(None));
            each(ir)
        };
        let source = match input::read(path) {
            Ok(source) => source,
            Err(errors) => {
                errors.iter().for_each(|error| self.report(error, log));
                return finish(None).map(|()| false);
            }
        };
        let ranges = case::ranges(options, &source);
        for (source, range) in std::iter::repeat_n(source, ranges.len()).zip(ranges) {
            let ir = case::run(&self.registry, options, &source, range, &self.timing, |diagnostic| {
                passed &= !diagnostic.is_error();
                self.report(&diagnostic, log);
            });
            let _ = log.flush();
            drop(source);
            finish(ir)?;
        }
        Ok(passed)
    }

    fn print_files(&self, output: &mut Output) -> io::Result<bool> {
        let (mut passed, mut is_first, mut log) = (true, true, standard_error());
        for path in &self.arguments.files {
            passed &= self.check(path, &mut log, |ir| {
                if self.registry.language_of(path).is_none() && !std::mem::take(&mut is_first) {
                    writeln!(output, "{SPLIT_MARKER}")?;
                }
                ir.map_or(Ok(()), |ir| case::print(&ir, &self.arguments.options, output))
            })?;
        }
        Ok(passed)
    }

    fn verify_files(&self) -> bool {
        let (files, mut passed) = (&self.arguments.files, true);
        let verify =
            |file: &PathBuf, mut log: &mut dyn Write| matches!(self.check(file, &mut log, |_| Ok(())), Ok(true));
        if let [file] = &files[..] {
            return verify(file, &mut standard_error());
        }
        let job = |file: &PathBuf| {
            let mut log = Vec::new();
            (verify(file, &mut log), log)
        };
        parallel::in_order(files, job, |_, (has_passed, log)| {
            complain(log);
            passed &= has_passed;
            true
        });
        passed
    }

    fn report(&self, diagnostic: &Diagnostic, log: &mut impl Write) {
        let _ = match self.arguments.json {
            true => writeln!(log, "{}", diagnostic.json()),
            false => writeln!(log, "{}", diagnostic.render(self.colour)),
        };
    }
}

/// "; did you mean ...?" with the candidates that are spelt most like a word, or nothing if none is close.
fn suggest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> String {
    let word = word.to_lowercase();
    let distance = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let is_tail = candidate.strip_suffix(&word).is_some_and(|head| head.ends_with(['.', '_', '-']));
        if is_tail { 0 } else { strsim::osa_distance(&word, &candidate) }
    };
    let mut close: Vec<_> = candidates.map(|candidate| (distance(candidate), candidate)).collect();
    close.sort_unstable();
    close.dedup();
    let least = close.first().map_or(0, |&(distance, _)| distance).min(word.len() / 3);
    let names: Vec<_> =
        close.iter().take(3).filter(|entry| entry.0 <= least).map(|(_, name)| format!("'{name}'")).collect();
    if names.is_empty() { String::new() } else { format!("; did you mean {}?", names.join(" or ")) }
}
