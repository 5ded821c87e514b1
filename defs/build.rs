//! Writes a macro that names this folder, so that a tool can embed the files without this crate depending on them.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let folder = env!("CARGO_MANIFEST_DIR");
    let code = format!(
        "/// Calls a macro with [`FOLDER`] as a string literal.\n\
         #[macro_export]\n\
         macro_rules! with_folder {{ ($($callback:ident)::+) => {{ $($callback)::+!({folder:?}) }}; }}"
    );
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("with_folder.rs"), code)
}
