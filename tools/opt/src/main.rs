//! `opdef-opt`: reads, verifies and prints IR.

fn main() -> std::process::ExitCode {
    opdef::driver::main(opdef_opt::registry())
}
