//! Definitions, with the assembly formats and rule code in them, give Rust or diagnostics.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let config = opdef_codegen::Config::new();
    match config.load_str("fuzz.td", text).and_then(|records| config.generate(&records)) {
        Ok(generated) => assert!(!generated.rust().is_empty() && !generated.markdown().is_empty()),
        Err(report) => assert!(report.to_string().contains("error: ")),
    }
});
