//! `opdef-tblgen`: what `build.rs` does, and more, from the command line.

#![forbid(unsafe_code)]

mod arguments;
mod new_crate;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::Arguments;
use include_dir::Dir;
use opdef_codegen::tablegen::Records;
use opdef_codegen::{Config, Report};
use opdef_output::Output;

/// The bundled definitions, so that an installed tool needs no files.
static DEFS: Dir<'_> = opdef_defs::with_folder!(include_dir::include_dir);

const WRONG_USAGE: u8 = 2;

/// Why the tool failed.
enum Failure {
    Definitions(Report),
    Usage(String),
    Other(String),
}

impl From<Report> for Failure {
    fn from(report: Report) -> Self {
        Self::Definitions(report)
    }
}

fn main() -> ExitCode {
    let complain = |message| _ = writeln!(io::stderr(), "opdef-tblgen: error: {message}");
    match run(&Arguments::of_process()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Usage(message)) => {
            complain(message);
            return ExitCode::from(WRONG_USAGE);
        }
        Err(Failure::Definitions(report)) => show(&report),
        Err(Failure::Other(message)) => complain(message),
    }
    ExitCode::FAILURE
}

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (config, action) = (config(arguments), &arguments.action);
    let new_crate = action.new_crate.as_deref().zip(arguments.opdef.as_deref());
    if let (Some((folder, opdef)), None) = (new_crate, &arguments.file) {
        return new_crate::create(arguments, folder, opdef, None).map_err(Failure::Other);
    }
    if let Some(file) = arguments.file.as_ref().filter(|file| new_crate.is_some() && !file.is_file()) {
        return Err(Failure::Other(format!("there is no file {} for the new crate to read", file.display())));
    }
    // The process is about to end, and freeing the records one by one would only delay it.
    let records: &Records = Box::leak(load(&config, arguments.file.as_deref())?.into());
    if let Some(output) = arguments.output_file() {
        let root = arguments.file.as_deref().unwrap_or(Path::new("-"));
        opdef_output::check_spares(output, records.sources().files_on_disk().chain([root])).map_err(Failure::Usage)?;
    }
    if action.dump_json {
        show(&Report::new(records.sources().clone(), records.messages().to_vec()));
        return write(arguments, |output| records.write_json(output));
    }
    let generated = config.generate(records)?;
    show(generated.warnings());
    if let Some((folder, opdef)) = new_crate {
        return new_crate::create(arguments, folder, opdef, Some(&generated)).map_err(Failure::Other);
    }
    if action.check {
        return Ok(());
    }
    let text = match (action.gen_doc, action.report) {
        (true, _) => &generated.markdown(),
        (_, true) => &generated.coverage(),
        _ => generated.rust(),
    };
    write(arguments, |output| output.write_all(text.as_bytes()))
}

fn config(arguments: &Arguments) -> Config {
    let folders = std::iter::successors(Some(Vec::from_iter(DEFS.dirs())), |level| {
        Some(Vec::from_iter(level.iter().flat_map(|folder| folder.dirs()))).filter(|below| !below.is_empty())
    });
    let files =
        folders.flatten().flat_map(Dir::files).filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
    let config = Config::new().library(files.collect::<Vec<_>>().leak());
    let config = arguments.include_dirs.iter().fold(config, Config::include);
    let config = arguments.defines.iter().fold(config, Config::define);
    let config = if arguments.allow_unchecked || arguments.action.report { config.allow_unchecked() } else { config };
    let config = if arguments.action.dump_json { config.without_bindings() } else { config };
    arguments.dialect.iter().fold(config, Config::dialect)
}

fn load(config: &Config, file: Option<&Path>) -> Result<Records, Failure> {
    if let Some(file) = file.filter(|&file| file != "-") {
        return Ok(config.load(file)?);
    }
    let text = io::read_to_string(io::stdin())
        .map_err(|cause| Failure::Other(format!("cannot read standard input: {cause}")))?;
    Ok(config.load_str("<stdin>", &text)?)
}

/// Writes to standard error. If that fails there is nowhere to say so, and the exit status still tells.
fn show(report: &Report) {
    let colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let _ = io::stderr().write_all(report.render(colour).as_bytes());
}

fn write(arguments: &Arguments, job: impl FnOnce(&mut Output) -> io::Result<()>) -> Result<(), Failure> {
    Output::with(arguments.output_file(), |output| job(output).map(|()| true)).map(drop).map_err(Failure::Other)
}
