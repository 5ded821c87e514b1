//! `--new-crate`: a Cargo package for a dialect.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use opdef_codegen::Generated;

use crate::arguments::Arguments;

/// Files for a new dialect and for one that exists, as pairs of path and text. In both, `toy` stands for a name.
const STARTER: [(&str, &str); 7] = [
    ("src/toy.td", include_str!("../template/starter/toy.td")),
    ("tests/snapshots.rs", include_str!("../template/starter/snapshots.rs")),
    ("tests/inputs/example.mlir", include_str!("../template/starter/example.mlir")),
    ("tests/inputs/example.mlir.snap", include_str!("../template/starter/example.mlir.snap")),
    ("tests/inputs/errors.mlir", include_str!("../template/starter/errors.mlir")),
    ("tests/inputs/errors.mlir.snap", include_str!("../template/starter/errors.mlir.snap")),
    ("tests/inputs/toy.accepted-types.snap", include_str!("../template/starter/toy.accepted-types.snap")),
];
const EXISTING: [(&str, &str); 3] = [
    ("tests/snapshots.rs", include_str!("../template/existing/snapshots.rs")),
    ("tests/inputs/example.mlir", include_str!("../template/existing/example.mlir")),
    ("tests/inputs/example.mlir.snap", include_str!("../template/existing/example.mlir.snap")),
];

/// Names that the package, its library or a starter dialect cannot have, besides Rust's keywords.
const TAKEN: [&str; 10] = ["alloc", "build", "builtin", "cf", "core", "func", "gen", "opdef", "std", "test"];

/// The bundled dialects that every registry has, and that therefore have no feature.
const ALWAYS_THERE: [&str; 3] = ["builtin", "cf", "func"];

struct Package<'a> {
    arguments: &'a Arguments,
    folder: PathBuf,
    name: &'a str,
    /// The name of its library, and of a starter dialect.
    library: String,
}

/// Writes the package, for a dialect that has been checked or else for a starter one. No file is overwritten.
pub fn create(arguments: &Arguments, folder: &Path, opdef: &str, dialect: Option<&Generated>) -> Result<(), String> {
    let package = Package::new(arguments, folder)?;
    let files = package.files(opdef, dialect)?;
    if let Some((path, _)) = files.iter().find(|(path, _)| folder.join(path).exists()) {
        return Err(format!("{} already exists, so nothing was written", folder.join(path).display()));
    }
    files.iter().try_for_each(|(path, text)| {
        let path = folder.join(path);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, text));
        written.map_err(|cause| format!("cannot write {}: {cause}", path.display()))
    })
}

fn absolute(path: &Path) -> Result<PathBuf, String> {
    let found = path.canonicalize().or_else(|_| std::path::absolute(path));
    found.map_err(|cause| format!("cannot find {}: {cause}", path.display()))
}

impl<'a> Package<'a> {
    fn new(arguments: &'a Arguments, folder: &'a Path) -> Result<Self, String> {
        let name = folder.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        if !name.starts_with(|c: char| c.is_ascii_alphabetic())
            || name.contains(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c))
        {
            return Err(format!(
                "'{name}' cannot name a package: start with a letter, and use letters, digits, `-` and `_`"
            ));
        }
        let library = name.replace('-', "_").to_lowercase();
        let is_free = syn::parse_str::<syn::Ident>(&library).is_ok()
            && !TAKEN.contains(&library.as_str())
            && !library.starts_with("opdef_");
        Ok(Self {
            arguments,
            folder: absolute(folder)?,
            name,
            library: if is_free { library } else { library + "_dialect" },
        })
    }

    /// What `--with` adds. Each is a feature of `opdef`, and a module of it.
    fn extra_dialects(&self) -> BTreeSet<&str> {
        self.arguments.with.iter().map(String::as_str).filter(|name| !ALWAYS_THERE.contains(name)).collect()
    }

    fn files(&self, opdef: &str, dialect: Option<&Generated>) -> Result<Vec<(String, String)>, String> {
        let library = &self.library;
        let name = dialect.map_or(library.as_str(), Generated::name);
        let extras = self.extra_dialects();
        let listed: String = extras.iter().map(|extra| format!(" `{extra}`,")).collect();
        let separator = if extras.is_empty() { "" } else { "\n        " };
        let added: String = extras.iter().map(|extra| format!("{separator}.with(&opdef::{extra}::DIALECT)")).collect();
        let lib = format!(
            "//! The `{name}` dialect.\n\n\
             opdef::include_dialect!({name:?});\n\n\
             /// A registry with this dialect,{listed} `builtin`, `func` and `cf`.\n\
             pub fn registry() -> opdef::Registry {{\n    opdef::registry(){added}{separator}.with(&DIALECT)\n}}\n"
        );
        let main = format!(
            "//! Reads, verifies and prints IR.\n\n\
             fn main() -> std::process::ExitCode {{\n    opdef::driver::main({library}::registry())\n}}\n"
        );
        let own = [
            ("Cargo.toml", self.manifest(opdef, dialect.map_or(&[], Generated::dependencies))?),
            ("build.rs", self.build_script()?),
            ("src/lib.rs", lib),
            ("src/main.rs", main),
        ];
        let ignored =
            (!self.folder.join(".gitignore").exists()).then(|| (".gitignore", "/target\n*.snap.new\n".to_owned()));
        let own = own.into_iter().chain(ignored).map(|(path, text)| (path.to_owned(), text));
        let template = if dialect.is_some() { &EXISTING[..] } else { &STARTER };
        Ok(own.chain(template.iter().map(|(path, text)| (self.renamed(path), self.renamed(text)))).collect())
    }

    /// A template's text for this package. In a snapshot, the marks under an op's name grow with the name.
    fn renamed(&self, text: &str) -> String {
        let prefix = self.library[..1].to_uppercase() + &self.library[1..].replace('_', "");
        let marks = format!(" {}", "^".repeat(self.library.len()));
        text.replace("toy", &self.library).replace("Toy_", &format!("{prefix}_")).replace(" ^^^", &marks)
    }

    fn manifest(&self, opdef: &str, dependencies: &[String]) -> Result<String, String> {
        let is_url = opdef.contains("://");
        let checkout = absolute(Path::new(opdef))?;
        if !is_url && !checkout.join("codegen/Cargo.toml").is_file() {
            return Err(format!(
                "'{opdef}' is neither a checkout of opdef nor a git URL such as file:///path/to/opdef"
            ));
        }
        let source = |folder: &str| {
            if is_url { format!("git = {opdef:?}") } else { format!("path = {:?}", checkout.join(folder)) }
        };
        let dependency = |path: &String| {
            let name = path.trim_start_matches("::").split("::").next().unwrap_or(path);
            match name.strip_prefix("opdef_") {
                Some(dialect) => format!("opdef-{dialect} = {{ {} }}\n", source(&format!("generated/{dialect}"))),
                None => format!("# Add the crate `{name}`, whose dialect this one builds on.\n"),
            }
        };
        let Self { name, library, .. } = self;
        let extras = Vec::from_iter(self.extra_dialects());
        // A `.td` file that includes one of those generates code that names its crate.
        let crates = dependencies.iter().cloned().chain(extras.iter().map(|dialect| format!("opdef_{dialect}")));
        let others: String = crates.map(|path| dependency(&path)).collect::<BTreeSet<_>>().into_iter().collect();
        let (runtime, codegen) = (source("generated/opdef"), source("codegen"));
        let features = if extras.is_empty() { String::new() } else { format!(", features = {extras:?}") };
        Ok(format!(
            r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[lib]
name = "{library}"

[[bin]]
name = "{name}-opt"
path = "src/main.rs"
required-features = ["tool"]

[[test]]
name = "snapshots"
harness = false

[features]
default = ["tool"]
# The opt tool and the passes. A crate that needs only the dialect leaves this out, and compiles neither.
tool = ["opdef/driver"]

[dependencies]
opdef = {{ {runtime}{features} }}
{others}
[build-dependencies]
opdef-codegen = {{ {codegen} }}

[dev-dependencies]
opdef = {{ {runtime}, features = ["testing"] }}

# Remove this to make the package a member of a workspace around it.
[workspace]
"#
        ))
    }

    /// It reads the definitions where they are, with the options that they were just checked with.
    fn build_script(&self) -> Result<String, String> {
        let path = |path: &Path| {
            absolute(path)
                .map(|path| path.strip_prefix(&self.folder).map_or(path.clone(), |inside| Path::new(".").join(inside)))
        };
        let arguments = self.arguments;
        let mut calls = Vec::new();
        for folder in &arguments.include_dirs {
            calls.push(format!(".include({:?})", path(folder)?));
        }
        calls.extend(arguments.defines.iter().map(|name| format!(".define({name:?})")));
        calls.extend(arguments.dialect.iter().map(|name| format!(".dialect({name:?})")));
        calls.extend(arguments.allow_unchecked.then(|| ".allow_unchecked()".to_owned()));
        let file = arguments.file.as_deref().map_or(Ok(self.renamed(STARTER[0].0).into()), path)?;
        calls.push(format!(".compile({file:?})"));
        let separator = if calls.len() > 1 { "\n        " } else { "" };
        Ok(format!("fn main() {{\n    opdef_codegen::Config::new(){separator}{};\n}}\n", calls.join(separator)))
    }
}
