//! Prints the records of a `.td` file as JSON: `dump_json [-IDIR] [-DNAME] FILE`.

use std::process::ExitCode;

use opdef_tablegen::Loader;

fn main() -> std::io::Result<ExitCode> {
    let mut loader = Loader::default();
    let mut file = String::new();
    for argument in std::env::args().skip(1) {
        match argument.split_at_checked(2) {
            Some(("-I", folder)) => loader = loader.include_dir(folder),
            Some(("-D", name)) => loader = loader.define(name),
            _ if argument == "--dump-json" => {}
            _ => file = argument,
        }
    }
    match loader.load(file) {
        Ok(records) => records.write_json(std::io::stdout()).map(|()| ExitCode::SUCCESS),
        Err(report) => {
            eprint!("{report}");
            Ok(ExitCode::FAILURE)
        }
    }
}
