fn main() {
    opdef_codegen::Config::new().compile("src/calc.td");
}
