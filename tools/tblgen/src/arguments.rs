//! The command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Args, CommandFactory, Parser};

const EXAMPLES: &str = "\
Examples:
  opdef-tblgen --new-crate toy --opdef ../opdef    Start a dialect in a crate of its own
  opdef-tblgen toy.td --check                      Report the mistakes in its definitions
  opdef-tblgen toy.td --gen-doc -o toy.md          Write its reference
  opdef-tblgen spirv/dialect.td                    Show the code of a bundled dialect

Exit status: 0 on success, 1 for an error in the input, 2 for wrong usage.";

/// Checks TableGen definitions of a dialect, and generates from them.
#[derive(Parser)]
#[command(name = "opdef-tblgen", version, after_help = EXAMPLES, args_override_self = true)]
pub struct Arguments {
    /// The root .td file; standard input if it is `-` or not given
    pub file: Option<PathBuf>,

    /// Search this folder for included files
    #[arg(short = 'I', alias = "I", value_name = "DIR")]
    pub include_dirs: Vec<PathBuf>,

    /// Define a preprocessor macro
    #[arg(short = 'D', alias = "D", value_name = "NAME")]
    pub defines: Vec<String>,

    /// Write to this file, which is left as it was on failure
    #[arg(short, alias = "o", value_name = "OUT")]
    pub output: Option<PathBuf>,

    /// The dialect to generate, where the file has ops of several
    #[arg(long, value_name = "NAME")]
    pub dialect: Option<String>,

    /// Build an imported dialect although --report shows gaps
    #[arg(long)]
    pub allow_unchecked: bool,

    /// Where the new crate finds opdef: a checkout, or a git URL
    #[arg(long, value_name = "PATH_OR_GIT_URL", requires = "new_crate")]
    pub opdef: Option<String>,

    /// Bundled dialects that the new crate's tool also knows
    #[arg(long, value_name = "DIALECTS", value_delimiter = ',', value_parser = PossibleValuesParser::new(bundled_dialects()), requires = "new_crate")]
    pub with: Vec<String>,

    #[command(flatten, next_help_heading = "Actions")]
    pub action: Action,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct Action {
    /// The code that build.rs would write, formatted (the default)
    #[arg(long)]
    pub gen_rust: bool,

    /// Report errors in the definitions and write nothing
    #[arg(long)]
    pub check: bool,

    /// The records, in llvm-tblgen's JSON
    #[arg(long)]
    pub dump_json: bool,

    /// A Markdown reference for the dialect
    #[arg(long)]
    pub gen_doc: bool,

    /// One line for each op: whether it is complete, declared or untranslated, and what is missing
    #[arg(long)]
    pub report: bool,

    /// A Cargo package for the dialect, or for a starter one if no file is given
    #[arg(long, value_name = "DIR", requires = "opdef", conflicts_with = "output")]
    pub new_crate: Option<PathBuf>,
}

fn bundled_dialects() -> Vec<&'static str> {
    let folders = crate::DEFS.dirs().filter(|folder| folder.contains(folder.path().join("dialect.td")));
    folders.filter_map(|folder| folder.path().to_str()).collect()
}

impl Arguments {
    /// The file to write; `None` is standard output.
    pub fn output_file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    /// The process's arguments. As in LLVM's tools, a long flag can have one dash.
    pub fn of_process() -> Self {
        let mut command = Self::command();
        command.build();
        let is_long = |name: &str| command.get_arguments().any(|argument| argument.get_long() == Some(name));
        let with_two_dashes = |word: OsString| match word.to_str().and_then(|word| word.strip_prefix('-')) {
            Some(flag) if flag.split('=').next().is_some_and(is_long) => format!("--{flag}").into(),
            _ => word,
        };
        Self::parse_from(std::env::args_os().map(with_two_dashes))
    }
}
