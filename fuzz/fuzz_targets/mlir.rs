//! MLIR text gets diagnostics or, if it verifies, prints as text that reads back the same.

#![no_main]

use opdef::testing::check_round_trips;
use opdef::verify::VerifyOptions;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let registry = opdef_opt::registry().allow_unregistered(true);
    match registry.parse("fuzz.mlir", text).and_then(|ir| ir.verify().map(|_| ir)) {
        Ok(ir) => check_round_trips(&ir, &VerifyOptions::default()).unwrap_or_else(|problem| panic!("{problem}")),
        Err(errors) => assert!(errors.to_string().contains("error: ")),
    }
});
