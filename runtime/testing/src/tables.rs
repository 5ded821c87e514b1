//! Texts that put a whole dialect's constraints up for review.

use std::collections::BTreeMap;

use opdef_driver::value_slots;
use opdef_runtime::defs::DialectDef;
use opdef_runtime::{Diagnostics, Registry};

/// Each named constraint and its description, one a line, sorted by name.
pub fn constraint_descriptions(dialect: &DialectDef) -> String {
    let types = dialect.type_constraints.iter().map(|constraint| (constraint.name, constraint.description));
    let attributes = dialect.attribute_constraints.iter().map(|constraint| (constraint.name, constraint.description));
    let mut all: Vec<_> = types.chain(attributes).collect();
    all.sort_unstable();
    all.into_iter().map(|(name, description)| format!("{name}: {description}\n")).collect()
}

/// The dialect's operands and results, grouped by which of the probe types they admit, one op a line.
///
/// Each line starts with its group's probes in short, `x` for one that is admitted. So when a shared constraint widens,
/// the difference lists every op that it reaches, even if the whole group moves together.
pub fn accepted_types(registry: &Registry, dialect: &DialectDef, probes: &[&str]) -> Result<String, Diagnostics> {
    let types = probes.iter().map(|probe| registry.parse_type(probe)).collect::<Result<Vec<_>, _>>()?;
    let mut groups: BTreeMap<Vec<bool>, BTreeMap<&str, Vec<String>>> = BTreeMap::new();
    for op in dialect.ops {
        for (name, constraint) in value_slots(op) {
            let admitted = types.iter().map(|&ty| constraint.accepts(ty)).collect();
            groups.entry(admitted).or_default().entry(op.name).or_default().push(name);
        }
    }
    let sections = groups.iter().rev().map(|(admitted, ops)| {
        let names: Vec<_> =
            probes.iter().zip(admitted).filter(|&(_, &admits)| admits).map(|(&probe, _)| probe).collect();
        let heading = if names.is_empty() { "none of the probes".to_owned() } else { names.join(" | ") };
        let marks: String = admitted.iter().map(|&admits| if admits { 'x' } else { '.' }).collect();
        let lines: String = ops.iter().map(|(op, names)| format!("  {marks}  {op}: {}\n", names.join(", "))).collect();
        format!("{heading}\n{lines}")
    });
    Ok(format!("Probes: {}\n\n{}", probes.join(" | "), sections.collect::<Vec<_>>().join("\n")))
}
