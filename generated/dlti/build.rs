fn main() {
    opdef_codegen::Config::new().compile_bundled("dlti");
}
