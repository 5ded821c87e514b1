//! Options, and the pipeline from a `.td` file to Rust.

use std::path::{Path, PathBuf};

use opdef_tablegen::{Diagnostic, Loader, Records, Report, Span};

use crate::errors::Errors;
use crate::model::Model;
use crate::{coverage, emit, lower, ods_names, reference};

/// Enough for syn to read the deepest code that is allowed, unoptimised. Only what is used is ever mapped in.
const STACK_SIZE: usize = 512 << 20;

/// The include guard of the part of MLIR's base library that every dialect uses.
const ODS_GUARD: &str = "ATTRTYPEBASE_TD";

/// How to read definitions and generate their code.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Config {
    include_dirs: Vec<PathBuf>,
    defines: Vec<String>,
    library: Option<&'static [(&'static str, &'static str)]>,
    dialect: Option<String>,
    allows_unchecked: bool,
    omits_bindings: bool,
}

/// A dialect whose definitions have passed every check.
pub struct Generated {
    model: Model,
    rust: String,
    warnings: Report,
}

impl Config {
    /// The default options. The base library and the bundled dialects can be included with no more set-up.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a folder to search for included files, like `-I`.
    pub fn include(mut self, folder: impl Into<PathBuf>) -> Self {
        self.include_dirs.push(folder.into());
        self
    }

    /// Defines a preprocessor macro, like `-D`.
    pub fn define(mut self, name: impl Into<String>) -> Self {
        self.defines.push(name.into());
        self
    }

    /// Picks the dialect to generate, where the file has ops of several.
    pub fn dialect(mut self, name: impl Into<String>) -> Self {
        self.dialect = Some(name.into());
        self
    }

    /// Builds an imported dialect although some of its checks or its syntax are C++ that cannot be carried over.
    /// [`Generated::coverage`] lists them, and so does the documentation of each op.
    pub fn allow_unchecked(mut self) -> Self {
        self.allows_unchecked = true;
        self
    }

    /// Loads only what the file includes. By default, one that rests on MLIR's base library also gets the bindings
    /// that importing needs.
    pub fn without_bindings(mut self) -> Self {
        self.omits_bindings = true;
        self
    }

    /// Takes the bundled definitions from memory, as pairs of include path and text, for a tool that is installed
    /// without their files.
    pub fn library(mut self, files: &'static [(&'static str, &'static str)]) -> Self {
        self.library = Some(files);
        self
    }

    /// Reads a TableGen file, which need not define a dialect.
    pub fn load(&self, file: impl AsRef<Path>) -> Result<Records, Report> {
        self.loader().load(file)
    }

    /// The same, for a text that diagnostics call `name`.
    pub fn load_str(&self, name: &str, text: &str) -> Result<Records, Report> {
        self.loader().load_str(name, text)
    }

    fn loader(&self) -> Loader {
        let loader = self.include_dirs.iter().fold(Loader::default(), Loader::include_dir);
        let loader = self.defines.iter().fold(loader, Loader::define).advice(ods_names::advice).prelude("opdef/");
        let loader = if self.omits_bindings { loader } else { loader.epilogue(ODS_GUARD, "import/mod.td") };
        match self.library {
            Some(files) => loader.library(files),
            None => loader.library_dir(opdef_defs::FOLDER),
        }
    }

    /// Checks the definitions of a dialect, and generates its code. An error reports all independent mistakes.
    pub fn generate(&self, records: &Records) -> Result<Generated, Report> {
        std::thread::scope(|scope| {
            match std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, || self.run(records)) {
                Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                Err(cause) => {
                    let error = Diagnostic::error(Span::default(), format!("cannot start a thread: {cause}"));
                    Err(Report::new(records.sources().clone(), vec![error]))
                }
            }
        })
    }

    fn run(&self, records: &Records) -> Result<Generated, Report> {
        let report =
            |errors: &[Diagnostic]| Report::new(records.sources().clone(), [records.messages(), errors].concat());
        let mut errors = Errors::new(records);
        let model = lower::lower(records, self.dialect.as_deref(), &mut errors).ok_or_else(|| report(&errors.list))?;
        let rust = emit::emit(&model, &mut errors);
        errors.list.extend(coverage::refusal(&model).filter(|_| !self.allows_unchecked));
        if !errors.list.is_empty() {
            errors.list.sort_by_key(|error| error.span);
            return Err(report(&errors.list));
        }
        Ok(Generated { model, rust, warnings: report(&[]) })
    }
}

impl Generated {
    /// The dialect's name.
    pub fn name(&self) -> &str {
        &self.model.dialect.name
    }

    /// The code that `include_dialect!` includes.
    pub fn rust(&self) -> &str {
        &self.rust
    }

    /// The Rust paths of the dialects whose code it uses.
    pub fn dependencies(&self) -> &[String] {
        &self.model.dialect.dependencies
    }

    /// A reference for the dialect, in Markdown.
    pub fn markdown(&self) -> String {
        reference::reference(&self.model)
    }

    /// One line for each op: its name, then `complete`, `declared` or `untranslated`, then what is missing, with tabs
    /// between them.
    pub fn coverage(&self) -> String {
        coverage::report(&self.model)
    }

    /// Warnings about the definitions, and what their `dump` statements said.
    pub fn warnings(&self) -> &Report {
        &self.warnings
    }
}
