//! Readers of languages other than MLIR, which live in crates of their own.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::{Diagnostic, Diagnostics, Ir, Place, Registry, Severity, Source};

/// A language whose files are read as IR so that rules can check them. Such IR is not printed.
pub struct Language {
    /// How the names of its files end, without the dot.
    pub extension: &'static str,
    /// Reads a part of a source.
    pub read: ReadRange,
}

type ReadRange = fn(&Registry, &Arc<Source>, Range<usize>) -> Result<Ir, Diagnostics>;

impl Registry {
    /// The same set, which can also read this language.
    #[must_use]
    pub fn with_language(mut self, language: &'static Language) -> Self {
        Arc::make_mut(&mut self.languages).push(language);
        self
    }

    /// The language of a file, going by its name; `None` for MLIR.
    pub fn language_of(&self, file: impl AsRef<Path>) -> Option<&'static Language> {
        let extension = file.as_ref().extension()?;
        self.languages.iter().copied().rfind(|language| extension.eq_ignore_ascii_case(language.extension))
    }

    /// Reads the calls of declared intrinsics in LLVM IR text, which diagnostics call `name`. This needs the language
    /// of `.ll` files, which `opdef::registry()` has.
    pub fn parse_llvm_ir(&self, name: &str, text: impl Into<String>) -> Result<Ir, Diagnostics> {
        let Some(language) = self.language_of("any.ll") else {
            let error = Diagnostic::new(Severity::Error, Place::Unknown, "this registry cannot read LLVM IR");
            return Err(error.with_help("add `.with_language(&opdef::llvm_ir::LANGUAGE)`").into());
        };
        let source = Arc::new(Source::new(name, text));
        (language.read)(self, &source, 0..source.text.len())
    }
}
