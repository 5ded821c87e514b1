//! Holds what NVVM ops and NVPTX intrinsics need of a target against what `llc` 22 compiles.

mod nvptx;
mod nvvm;
mod peer;

use std::collections::HashSet;

use peer::{Target, compiles};

/// One use of an op or an intrinsic, and the function in LLVM IR that it amounts to.
struct Case {
    label: String,
    function: String,
}

/// Where `llc` disagrees with us. `verdicts` says which of the cases we accept on a target.
///
/// All that we accept on a target is compiled in one run. `llc` stops at its first failure, so each refusal takes a run
/// of its own. Of the cases that have the same verdicts, only the first is therefore tried on every target that refuses
/// it, and the others on the newest. That is for a thorough run; otherwise the first is tried on the newest alone.
///
/// A refusal is not tried if the label holds one of `unchecked`.
fn disagreements(
    cases: &[Case],
    targets: &[Target],
    unchecked: &[&str],
    verdicts: impl Fn(&Target) -> Vec<bool>,
) -> Vec<String> {
    let table: Vec<Vec<bool>> = targets.iter().map(verdicts).collect();
    let mut runs: Vec<(&Target, Vec<&Case>, bool)> = Vec::new();
    for (target, row) in targets.iter().zip(&table) {
        let accepted = cases.iter().zip(row).filter(|&(_, &is_accepted)| is_accepted);
        runs.push((target, accepted.map(|(case, _)| case).collect(), true));
    }
    let mut seen = HashSet::new();
    let is_checked = |case: &Case| !unchecked.iter().any(|name| case.label.contains(name));
    for (index, case) in cases.iter().enumerate().filter(|(_, case)| is_checked(case)) {
        let refusing: Vec<usize> = (0..targets.len()).filter(|&target| !table[target][index]).collect();
        let count = match (seen.insert(refusing.clone()), peer::is_thorough()) {
            (true, true) => refusing.len(),
            (false, false) => 0,
            _ => 1,
        };
        runs.extend(refusing.iter().rev().take(count).map(|&target| (&targets[target], vec![case], false)));
    }

    let mut found = Vec::new();
    let run = |(target, cases, is_accepted): &(&Target, Vec<&Case>, bool)| culprits(target, cases, *is_accepted);
    opdef::parallel::in_order(&runs, run, |_, lines| {
        found.extend(lines);
        true
    });
    found
}

/// Those of the cases for which `llc` does not give our verdict.
fn culprits(target: &Target, cases: &[&Case], is_accepted: bool) -> Vec<String> {
    let module: String = cases.iter().map(|case| case.function.as_str()).collect();
    if compiles(target, &module) == is_accepted {
        return Vec::new();
    }
    if let [case] = cases {
        let verdicts = if is_accepted { "accepted, but llc fails" } else { "refused, but llc compiles it" };
        return vec![format!("{} with PTX {}: {verdicts}: {}", target.chip, target.ptx, case.label)];
    }
    let (first, second) = cases.split_at(cases.len() / 2);
    [culprits(target, first, is_accepted), culprits(target, second, is_accepted)].concat()
}

/// For each line of a text, whether it is free of errors.
fn valid_lines(text: &str, ir: &opdef::Ir) -> Vec<bool> {
    let errors = ir.verify().err().map_or(Vec::new(), |errors| errors.0);
    let wrong: HashSet<usize> = errors.iter().map(|error| error.line().unwrap()).collect();
    (1..=text.lines().count()).map(|line| !wrong.contains(&line)).collect()
}
