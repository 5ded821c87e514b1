//! What a build script needs beyond generating: Cargo's folders, its tracking of files, and its way with errors.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs, io};

use opdef_tablegen::Sources;

use crate::{Config, Generated};

/// The folder in `OUT_DIR` that has a folder for each dialect that `compile` has written.
const NOTES: &str = "opdef-dialects";

/// The dialects that this run of the build script has written, by name: each one's file and code.
static COMPILED: Mutex<BTreeMap<String, (PathBuf, String)>> = Mutex::new(BTreeMap::new());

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
        let generated = self.generate(&records).map_err(|report| report.render(false))?;
        for line in generated.warnings().render(false).lines() {
            println!("cargo::warning={line}");
        }
        let folder = Path::new(&folder);
        let cannot_write = |cause| format!("error: cannot write in {}: {cause}", folder.display());
        let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
        if compiled.is_empty() {
            remove_earlier_output(folder).map_err(cannot_write)?;
        }
        let name = generated.name();
        let (first, rust) = compiled.entry(name.into()).or_insert_with(|| (file.into(), generated.rust().into()));
        if rust != generated.rust() {
            return Err(format!(
                "error: two calls of `compile` define a dialect called '{name}', from {} and from {}\n  \
                 = help: rename one, or include both files in one that is compiled once",
                first.display(),
                file.display()
            ));
        }
        write_output(folder, &generated, records.sources()).map_err(cannot_write)
    }
}

/// Removes the dialects of the last run, so that `include_dialect!` cannot find one that has been renamed.
fn remove_earlier_output(folder: &Path) -> io::Result<()> {
    let Ok(dialects) = fs::read_dir(folder.join(NOTES)) else { return Ok(()) };
    for dialect in dialects {
        let code = folder.join(dialect?.file_name()).with_extension("rs");
        if code.exists() {
            fs::remove_file(code)?;
        }
    }
    Ok(())
}

fn write_output(folder: &Path, generated: &Generated, sources: &Sources) -> io::Result<()> {
    let notes = folder.join(NOTES).join(generated.name());
    fs::create_dir_all(&notes)?;
    for file in sources.files_on_disk() {
        println!("cargo::rerun-if-changed={}", file.display());
    }
    #[cfg(unix)]
    watch_absent_files(&notes, sources)?;
    fs::write(folder.join(generated.name()).with_extension("rs"), generated.rust())
}

/// Has Cargo run the script again once a new file would be read in place of an included one.
///
/// Cargo reruns every time if it watches a path that is absent, and after any edit if it watches the folder around it.
/// But in a folder that it watches, it passes over a link until the link's target exists.
#[cfg(unix)]
fn watch_absent_files(folder: &Path, sources: &Sources) -> io::Result<()> {
    for link in fs::read_dir(folder)? {
        fs::remove_file(link?.path())?;
    }
    for (index, path) in sources.absent_files().enumerate() {
        std::os::unix::fs::symlink(std::path::absolute(path)?, folder.join(index.to_string()))?;
    }
    // Making the links must not count as a change.
    fs::File::open(folder)?.set_modified(std::time::UNIX_EPOCH)?;
    println!("cargo::rerun-if-changed={}", folder.display());
    Ok(())
}
