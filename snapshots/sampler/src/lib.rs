//! A dialect that uses every feature of the generator.

#![forbid(unsafe_code)]

opdef::include_dialect!("sampler");

mod hooks;
mod interfaces;

/// The target that the op around this one names on a scale, such as `machine = "m3x"`.
fn target_of(op: opdef::Op<'_>, scale: &'static str) -> std::option::Option<opdef::defs::Target<'static>> {
    let name = op.parent()?.attribute(scale)?.as_str()?;
    Some(opdef::defs::Target { scale, name, version: name.trim_matches(char::is_alphabetic).parse().ok()? })
}
