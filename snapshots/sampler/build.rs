fn main() {
    opdef_codegen::Config::new().include("defs").define("WITH_VOCABULARY").compile("defs/dialect.td");
}
