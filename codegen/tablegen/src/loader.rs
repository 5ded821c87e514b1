//! The entry point: options, and the pipeline from a file to records.

use std::path::{Path, PathBuf};

use crate::syntax::{self, Root};
use crate::{Diagnostic, Records, Report, Severity, Sources, Span, eval, limits};

/// Gives the help for a name that is not defined, if it has any.
pub(crate) type Advice = fn(&str) -> Option<&'static str>;

/// Reads TableGen files.
#[derive(Clone, Debug, Default)]
pub struct Loader {
    pub(crate) include_dirs: Vec<PathBuf>,
    pub(crate) defines: Vec<String>,
    pub(crate) library: Vec<(&'static str, &'static str)>,
    pub(crate) library_dir: Option<PathBuf>,
    advice: Option<Advice>,
    prelude: Option<&'static str>,
    pub(crate) epilogue: Option<(&'static str, &'static str)>,
}

impl Loader {
    /// Adds a folder to search for included files, like `-I`.
    pub fn include_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.include_dirs.push(folder.into());
        self
    }

    /// Defines a preprocessor macro, like `-D`.
    pub fn define(mut self, name: impl Into<String>) -> Self {
        self.defines.push(name.into());
        self
    }

    /// Adds embedded files, as pairs of include path and text. They are searched after every folder, except for
    /// what they include themselves.
    pub fn library(mut self, files: &'static [(&'static str, &'static str)]) -> Self {
        self.library.extend(files);
        self
    }

    /// The same for a library that is a folder on disk.
    pub fn library_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.library_dir = Some(folder.into());
        self
    }

    /// Lets other files define anew a name that the files under this include folder have defined. Such a library can
    /// then gain names without breaking its users. [`Records::class`] still gives the library's class.
    pub fn prelude(mut self, folder: &'static str) -> Self {
        self.prelude = Some(folder);
        self
    }

    /// Sets what to say, in place of "did you mean", about some classes, defs and fields that are not defined.
    pub fn advice(mut self, help_for: fn(&str) -> Option<&'static str>) -> Self {
        self.advice = Some(help_for);
        self
    }

    /// Includes a file of the library after the root one, if that has defined the macro `guard`.
    pub fn epilogue(mut self, guard: &'static str, include_path: &'static str) -> Self {
        self.epilogue = Some((guard, include_path));
        self
    }

    /// Evaluates the file at `path`, or the library file of that name when there is none on disk.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Records, Report> {
        self.load_on_deep_stack(Root::Path(path.as_ref()))
    }

    /// Evaluates `text`, calling it `name` in diagnostics.
    pub fn load_str(&self, name: &str, text: &str) -> Result<Records, Report> {
        self.load_on_deep_stack(Root::Text { name, text })
    }

    fn load_on_deep_stack(&self, root: Root) -> Result<Records, Report> {
        std::thread::scope(|scope| match limits::spawn_deep(scope, || self.run(root)) {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(cause) => {
                let error = Diagnostic::error(Span::default(), format!("cannot start a thread: {cause}"));
                Err(Report::new(Sources::unread(&root.name()), vec![error]))
            }
        })
    }

    fn run(&self, root: Root) -> Result<Records, Report> {
        let has_errors = |all: &[Diagnostic]| all.iter().any(|diagnostic| diagnostic.severity == Severity::Error);
        let (program, sources, mut diagnostics) = syntax::preprocess(self, root);
        if has_errors(&diagnostics) {
            return Err(Report::new(sources, diagnostics));
        }
        let prelude = self.prelude.map(|folder| (folder, sources.clone()));
        let store = eval::evaluate(program.statements(), self.advice, prelude, &mut diagnostics);
        if has_errors(&diagnostics) {
            return Err(Report::new(sources, diagnostics));
        }
        Ok(Records::new(store, sources, diagnostics))
    }
}
