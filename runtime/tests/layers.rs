//! Each layer of the runtime uses only those before it.

use std::fs;
use std::path::{Path, PathBuf};

fn files(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn no_module_names_a_later_layer() {
    let text = ["text::", "Parser", "Printer", "PrintOptions"];
    let link = ["verify::", ".verify(", ".is_well_formed("];
    let of_ir = ["types", "attributes", "affine", "ir"].map(|module| (module, [&text[..], &link].concat()));
    for (module, forbidden) in
        of_ir.into_iter().chain(["verify", "building", "interfaces", "rewriting"].map(|module| (module, text.to_vec())))
    {
        for file in files(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
            let code = fs::read_to_string(&file).unwrap();
            assert_eq!(forbidden.iter().find(|&name| code.contains(name)), None, "{}", file.display());
        }
    }
}
