//! Embeds the definitions anew whenever one of them changes.

fn main() {
    println!("cargo::rerun-if-changed={}", opdef_defs::FOLDER);
}
