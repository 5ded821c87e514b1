//! `cargo run --release -p opdef-bench [WORD...]` prints a table of times and peak memory, ours beside LLVM's.
//! With words, it runs only the rows whose names contain one.

#![forbid(unsafe_code)]

mod builds;
mod measure;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use measure::{Table, command};
use opdef_bench::{OPS, SHAPES, dialect_of, llvm_ir, passes};

/// Where Debian keeps LLVM 22's headers and `.td` files.
const LLVM_INCLUDE: &str = "/usr/lib/llvm-22/include";

struct Bench {
    root: PathBuf,
    scratch: tempfile::TempDir,
    table: Table,
}

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").canonicalize()?;
    if !command("cargo", ["build", "--release", "-q"]).current_dir(&root).status()?.success() {
        return Err(io::Error::other("the tools do not build"));
    }
    let bench = Bench { root, scratch: tempfile::tempdir()?, table: Table::start(std::env::args().skip(1).collect()) };
    // Small rows come first, because a child's peak memory is at least what this process holds.
    bench.tblgen()?;
    bench.opt()?;
    bench.builds()
}

impl Bench {
    fn tool(&self, name: &str) -> Command {
        Command::new(self.root.join("target/release").join(name))
    }

    fn file(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.scratch.path().join(name);
        std::fs::write(&path, text).map(|()| path)
    }

    fn opt(&self) -> io::Result<()> {
        let compare = |name: &str, input: &Path, flags: &[&str], succeeds| {
            let mut tools = [self.tool("opdef-opt"), Command::new("mlir-opt-22")];
            tools.iter_mut().for_each(|tool| _ = tool.arg(input).args(flags));
            let [ours, peer] = tools;
            self.table.compare(name, ours, vec![peer], succeeds)
        };
        compare("One test file", &self.root.join("snapshots/inputs/func.mlir"), &["--split-input-file"], false)?;
        for shape in SHAPES.iter().filter(|shape| self.table.wants(shape.name)) {
            let input = self.file("input.mlir", &(shape.text)(OPS))?;
            compare(shape.name, &input, shape.flags, shape.is_valid)?;
        }
        let name = "SPIR-V, ten times the ops";
        if self.table.wants(name) {
            let input = self.file("input.mlir", &(SHAPES[0].text)(10 * OPS))?;
            compare(name, &input, &[], true)?;
        }
        let (usual, large) = (passes::OPS, 10 * passes::OPS);
        for (words, ops, size) in [
            ("many functions", usual, 100),
            ("one function", usual, usual),
            ("many functions, ten times the ops", large, 100),
            ("one function, ten times the ops", large, large),
        ] {
            let name = format!("`--canonicalize --cse`, {words}");
            if self.table.wants(&name) {
                let input = self.file("input.mlir", &passes::live_code(ops, size))?;
                compare(&name, &input, &["--canonicalize", "--cse"], true)?;
            }
        }
        let name = "LLVM IR, 50 MB";
        if self.table.wants(name) {
            let (input, mut ours) = (self.file("input.ll", &llvm_ir(50 << 20))?, self.tool("opdef-opt"));
            let mut peer = command("opt-22", ["-passes=verify", "-disable-output"]);
            [&mut ours, &mut peer].into_iter().for_each(|tool| _ = tool.arg(&input));
            self.table.compare(name, ours, vec![peer], true)?;
        }
        Ok(())
    }

    fn tblgen(&self) -> io::Result<()> {
        let ours = |arguments: &[&str]| {
            let mut tool = self.tool("opdef-tblgen");
            tool.args(arguments);
            tool
        };
        let spirv = format!("{LLVM_INCLUDE}/mlir/Dialect/SPIRV/IR/SPIRVOps.td");
        let generate = |action| command("mlir-tblgen-22", [action, "-I", LLVM_INCLUDE, &spirv]);
        let peers = ["-gen-op-decls", "-gen-op-defs"].map(generate).into();
        self.table.compare("`--gen-rust`, SPIR-V", ours(&["spirv/dialect.td"]), peers, true)?;
        for file in [spirv.clone(), format!("{LLVM_INCLUDE}/llvm/IR/Intrinsics.td")] {
            let name = format!("`--dump-json`, {}", file.rsplit('/').next().unwrap_or_default());
            let arguments = ["--dump-json", "-I", LLVM_INCLUDE, &file];
            self.table.compare(&name, ours(&arguments), vec![command("llvm-tblgen-22", arguments)], true)?;
        }
        for ops in [300, 3000] {
            let file = self.file("many.td", &dialect_of(ops))?;
            self.table.compare(
                &format!("`--gen-rust`, {ops} ops"),
                ours(&[&file.to_string_lossy()]),
                Vec::new(),
                true,
            )?;
        }
        Ok(())
    }
}
