//! A dialect that uses every feature of the generator.

opdef::include_dialect!("sampler");

mod hooks;
