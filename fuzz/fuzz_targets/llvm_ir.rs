//! LLVM IR passes or gets diagnostics.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(errors) = opdef_opt::registry().parse_llvm_ir("fuzz.ll", text).and_then(|ir| ir.verify()) {
        assert!(errors.to_string().contains("error: "));
    }
});
