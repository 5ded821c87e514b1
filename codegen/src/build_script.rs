//! What a build script needs beyond generating: Cargo's folders, its tracking of files, and its way with errors.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::Config;

impl Config {
    /// Writes the code of the dialect in `file` to `OUT_DIR`, and has Cargo watch every file that it includes.
    ///
    /// If the definitions have errors, this prints them and ends the process, which fails the build. To handle
    /// them yourself, use [`Config::load`] and [`Config::generate`].
    pub fn compile(&self, file: impl AsRef<Path>) {
        if let Err(message) = self.try_compile(file.as_ref()) {
            eprintln!("{}", message.trim_end());
            std::process::exit(1);
        }
    }

    /// The same for a dialect that comes with opdef, such as `"func"`.
    pub fn compile_bundled(&self, name: &str) {
        self.compile(Path::new(opdef_defs::FOLDER).join(name).join("dialect.td"));
    }

    fn try_compile(&self, file: &Path) -> Result<(), String> {
        let folder =
            env::var_os("OUT_DIR").ok_or("error: `OUT_DIR` is not set: `Config::compile` is for build scripts")?;
        let records = self.load(file).map_err(|report| report.render(false))?;
        for file in records.sources().files_on_disk() {
            println!("cargo::rerun-if-changed={}", file.display());
        }
        let generated = self.generate(&records).map_err(|report| report.render(false))?;
        for line in generated.warnings().render(false).lines() {
            println!("cargo::warning={line}");
        }
        let path = PathBuf::from(folder).join(format!("{}.rs", generated.name()));
        if fs::read(&path).is_ok_and(|old| old == generated.rust().as_bytes()) {
            return Ok(());
        }
        fs::write(&path, generated.rust()).map_err(|cause| format!("error: cannot write {}: {cause}", path.display()))
    }
}
