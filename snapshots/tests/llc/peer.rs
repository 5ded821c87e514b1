//! LLVM's tools, and the targets that they know.

use std::io::{Seek, Write};
use std::process::{Command, Output};
use std::sync::LazyLock;

const LLC: &str = "llc-22";

#[derive(Clone)]
pub struct Target {
    pub chip: String,
    pub ptx: u32,
}

/// Whether LLVM must be there, and the comparison can take a minute.
pub fn is_thorough() -> bool {
    std::env::var_os("OPDEF_REQUIRE_LLVM").is_some()
}

pub fn is_installed() -> bool {
    let is_installed = Command::new(LLC).arg("--version").output().is_ok();
    if !is_installed {
        assert!(!is_thorough(), "{LLC} is not installed");
        // Unlike `eprintln!`, this is not captured.
        _ = writeln!(std::io::stderr(), "{LLC} is not installed, so nothing is compared with it");
    }
    is_installed
}

pub fn run(tool: &str, flags: &[&str], input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    Command::new(tool).args(flags).env("LLVM_DISABLE_SYMBOLIZATION", "1").stdin(file).output().unwrap()
}

fn llc(flags: &[&str], module: &str) -> Output {
    run(LLC, &[&["-O0", "-mtriple=nvptx64-nvidia-cuda"], flags].concat(), module)
}

pub fn compiles(Target { chip, ptx }: &Target, module: &str) -> bool {
    let output = llc(&[&format!("-mcpu={chip}"), &format!("-mattr=+ptx{ptx}")], module);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(!errors.contains("<stdin>:"), "this is not LLVM IR: {errors}");
    output.status.success()
}

/// The names of chips or of versions of PTX, without their prefix, oldest first.
fn listed(prefix: &str) -> Vec<String> {
    let help = String::from_utf8(llc(&["-mcpu=help"], "").stderr).unwrap();
    let words = help.lines().filter_map(|line| line.split_whitespace().next()?.strip_prefix(prefix));
    let mut names: Vec<String> = words.map(str::to_owned).collect();
    names.sort_by_key(|name| (name.trim_end_matches(['a', 'f']).parse::<u32>().unwrap(), name.clone()));
    names.dedup();
    names
}

fn versions() -> Vec<u32> {
    listed("ptx").iter().map(|version| version.parse().unwrap()).collect()
}

/// Each chip with the first version of PTX that has it, which is what `llc` uses if it is told none.
static CHIPS: LazyLock<Vec<Target>> = LazyLock::new(|| {
    let target = |number: String| {
        let chip = format!("sm_{number}");
        let assembly = String::from_utf8(llc(&[&format!("-mcpu={chip}")], "").stdout).unwrap();
        let version = assembly.lines().find_map(|line| line.strip_prefix(".version ")).unwrap();
        Target { chip, ptx: version.replace('.', "").parse().unwrap() }
    };
    listed("sm_").into_iter().map(target).collect()
});

/// Each chip, with the newest version of PTX that has it.
pub fn every_chip() -> Vec<Target> {
    let newest = versions().pop().unwrap();
    // PTX 9.0 renamed sm_101 to sm_110.
    let ptx = |chip: &str| if chip.starts_with("sm_101") { 88 } else { newest };
    CHIPS.iter().map(|Target { chip, .. }| Target { chip: chip.clone(), ptx: ptx(chip) }).collect()
}

/// Each version of PTX, with the newest chip that it has.
pub fn every_version() -> Vec<Target> {
    let target = |ptx| Target { ptx, ..CHIPS.iter().rfind(|chip| chip.ptx <= ptx).unwrap().clone() };
    versions().into_iter().map(target).collect()
}
