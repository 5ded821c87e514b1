//! How long Cargo takes, with its default profile.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::measure::{Cost, command, quickest, run, run_peer};
use crate::{Bench, LLVM_INCLUDE};

/// Upstream's generated SPIR-V ops, with the declarations that their hand-written file would give them.
const UPSTREAM_UNIT: &str = r#"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"
using namespace mlir;
namespace mlir::spirv {
bool isNestedInFunctionOpInterface(Operation *);
bool isDirectInModuleLikeOp(Operation *);
bool isNestedInGraphARMOpInterface(Operation *);
Type getUnaryOpResultType(Type);
template <class... T> ParseResult parseImageOperands(T &&...);
template <class... T> void printImageOperands(T &&...);
template <class... T> ParseResult parseSwitchOpCases(T &&...);
template <class... T> void printSwitchOpCases(T &&...);
}
#define GET_OP_CLASSES
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.cpp.inc"
"#;

fn build(package: &Path) -> io::Result<Cost> {
    run(command("cargo", ["build"]).current_dir(package).env_remove("CARGO_TARGET_DIR"), true)
}

/// The quickest of a few builds, each after one more op of a class is added to a file.
fn build_with_more_ops(package: &Path, file: &str, class: &str) -> io::Result<Option<Cost>> {
    let add_and_build = |index| {
        let op =
            format!(r#"def Bench_Probe{index}Op : {class}<"Probe{index}"> {{ let arguments = (ins I32:$value); }}"#);
        writeln!(File::options().append(true).open(package.join(file))?, "{op}")?;
        build(package)
    };
    (0..3).map(add_and_build).collect::<io::Result<Vec<_>>>().map(quickest)
}

impl Bench {
    pub fn builds(&self) -> io::Result<()> {
        let name = "`cargo build` after adding a SPIR-V op";
        if self.table.wants(name) {
            // In a clone, so that the checkout is never edited.
            let clone = self.scratch.path().join("clone");
            run(
                command("git", ["clone".as_ref(), self.root.as_os_str(), clone.as_os_str()]).current_dir(&self.root),
                true,
            )?;
            build(&clone)?;
            let ours = build_with_more_ops(&clone, "defs/spirv/dialect.td", "SPIRV_Op")?;
            let mut compile = command("g++", ["-std=c++17", "-O0", "-c", "-o", "/dev/null", "-I", LLVM_INCLUDE]);
            compile.arg(self.file("ops.cpp", UPSTREAM_UNIT)?);
            let peer =
                if Path::new(LLVM_INCLUDE).join("mlir").is_dir() { run_peer(&mut [compile], true)? } else { None };
            self.table.row(name, ours, peer);
            fs::remove_dir_all(clone)?;
        }
        if self.table.wants("A new crate") {
            let package = self.scratch.path().join("toy");
            run(self.tool("opdef-tblgen").arg("--new-crate").arg(&package).arg("--opdef").arg(&self.root), true)?;
            run(command("cargo", ["fetch"]).current_dir(&package), true)?;
            self.table.row("A new crate, from cold", Some(build(&package)?), None);
            self.table.row(
                "A new crate, after adding an op",
                build_with_more_ops(&package, "src/toy.td", "Toy_Op")?,
                None,
            );
        }
        Ok(())
    }
}
