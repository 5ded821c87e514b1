//! Checks for the NVPTX intrinsics on 16-bit floats, in LLVM IR.

#![forbid(unsafe_code)]

opdef_runtime::include_dialect!("nvptx");

use opdef_runtime::Op;
use opdef_runtime::defs::Target;

/// A string attribute of the function that makes a call, unless it is empty.
fn function_attribute(call: Op<'_>, name: &str) -> Option<&'static str> {
    call.parent()?.attribute(name)?.as_str().filter(|value| !value.is_empty())
}

/// The target features that the function turns on and that start with `prefix`.
fn features(call: Op<'_>, prefix: &'static str) -> impl Iterator<Item = &'static str> {
    let listed = function_attribute(call, "target-features").unwrap_or_default().split(',');
    listed.filter_map(|feature| feature.trim().strip_prefix('+')).filter(move |name| name.starts_with(prefix))
}

/// The first version of PTX that has a chip.
fn first_ptx(chips: &[(u32, &str)], chip: &str) -> Option<u32> {
    chips.iter().find(|row| row.1 == chip).map(|row| row.0)
}

fn unknown_chip(chips: &[(u32, &str)], call: Op<'_>) -> Option<&'static str> {
    let mut names = function_attribute(call, "target-cpu").into_iter().chain(features(call, "sm"));
    names.find(|name| first_ptx(chips, name).is_none())
}

fn unreadable_ptx(call: Op<'_>) -> Option<&'static str> {
    features(call, "ptx").find(|name| !name["ptx".len()..].parse::<u32>().is_ok_and(|version| version >= 32))
}

/// The chip that the function names as its processor, or else the latest among its features.
fn chip(call: Op<'_>) -> Option<Target<'static>> {
    let read = |name| Target::numbered("SM", "sm_", name);
    match function_attribute(call, "target-cpu") {
        Some(name) => read(name),
        None => features(call, "sm").filter_map(read).max_by_key(|chip| chip.version),
    }
}

fn ptx(call: Op<'_>) -> Option<Target<'static>> {
    features(call, "ptx").filter_map(|name| Target::numbered("PTX", "ptx", name)).max_by_key(|ptx| ptx.version)
}

/// The chip and the PTX version that the function names, if it does.
fn targets(call: Op<'_>) -> impl Iterator<Item = Target<'static>> + Clone {
    chip(call).into_iter().chain(ptx(call))
}

fn spelled(target: Target<'_>) -> String {
    if target.scale == "PTX" {
        format!("PTX {}.{}", target.version / 10, target.version % 10)
    } else {
        target.name.into()
    }
}

fn all_of(items: impl Iterator<Item: ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" and ")
}
