fn main() {
    let config = opdef_codegen::Config::new().include("defs");
    config.compile("defs/clay.td");
    config.allow_unchecked().compile("defs/kiln_overlay.td");
}
