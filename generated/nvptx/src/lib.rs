//! Checks for the NVPTX intrinsics on 16-bit floats, in LLVM IR.

opdef_runtime::include_dialect!("nvptx");

use opdef_runtime::Op;
use opdef_runtime::defs::Target;

/// The chip and the PTX version that a function names, if it does.
fn targets(function: Op<'_>) -> [Option<Target<'static>>; 2] {
    let attribute = |name| function.attribute(name)?.as_str();
    let features = attribute("target-features")
        .unwrap_or_default()
        .split(',')
        .filter_map(|feature| feature.trim().strip_prefix('+'));
    let latest = |scale, prefix| {
        features
            .clone()
            .filter_map(|feature| Target::numbered(scale, prefix, feature))
            .max_by_key(|target| target.version)
    };
    let chip = attribute("target-cpu").and_then(|cpu| Target::numbered("SM", "sm_", cpu));
    [chip.or_else(|| latest("SM", "sm_")), latest("PTX", "ptx")]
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
