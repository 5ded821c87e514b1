//! `opdef-opt`: reads, verifies and prints IR.

#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
    opdef::driver::main(opdef_opt::registry())
}
