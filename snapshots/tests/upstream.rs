//! Runs our inputs through `mlir-opt` 22, which must give the same errors or print the same text.
//!
//! A case with a comment `// DIFFERS: words` is left out, provided that `docs/differences.md` has those words.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, fs};

use opdef::driver::{self, Options, SPLIT_MARKER};
use opdef::testing::Input;
use opdef::{Registry, Source};

const PEER: &str = "mlir-opt-22";

/// Each error as `line: message`, and then each case's printed text.
type Outcome = Vec<String>;

fn error(line: &str, message: &str) -> String {
    let message = message.lines().next().unwrap_or_default().trim_end();
    // The fix to SPIR-V's float types, which is newer than the peer, adds these words to each vector's description.
    let message = if message.contains("'spirv.") { &message.replace(" of ranks 1", "") } else { message };
    format!("{line:>5}: {message}")
}

fn ours(registry: &Registry, options: &Options, text: &str) -> Outcome {
    let (mut errors, mut printed) = (Vec::new(), Vec::new());
    for case in driver::cases(registry, options, Arc::new(Source::new("<stdin>", text))) {
        let here = case.diagnostics.iter().filter(|it| it.is_error() && it.file() == Some("<stdin>"));
        errors.extend(here.map(|it| error(&it.line().unwrap_or_default().to_string(), &it.message)));
        printed.push(
            case.ir
                .iter()
                .filter_map(|ir| ir.root())
                .map(|root| root.to_text(&options.print).trim().to_owned())
                .collect(),
        );
    }
    errors.sort();
    [errors, printed].concat()
}

fn theirs(registry: &Registry, options: &Options, text: &str) -> Outcome {
    let print = &options.print;
    let pipeline = format!("--pass-pipeline={:?}", options.pipeline);
    let flags = [
        (true, "--split-input-file"),
        (registry.allows_unregistered(), "--allow-unregistered-dialect"),
        (!options.pipeline.is_empty(), pipeline.as_str()),
        (print.generic, "--mlir-print-op-generic"),
        (print.debug_info, "--mlir-print-debuginfo"),
        (print.local_scope, "--mlir-print-local-scope"),
    ];
    let mut command = Command::new(PEER);
    command.args(flags.iter().filter(|flag| flag.0).map(|flag| flag.1)).env("LLVM_DISABLE_SYMBOLIZATION", "1");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let parse = |line: &str| {
        let (place, message) = line.strip_prefix("<stdin>:")?.split_once(": error: ")?;
        Some(error(place.split(':').next()?, message))
    };
    let mut outcome: Vec<_> = String::from_utf8_lossy(&output.stderr).lines().filter_map(parse).collect();
    outcome.sort();
    outcome.extend(String::from_utf8_lossy(&output.stdout).split(SPLIT_MARKER).map(|text| text.trim().to_owned()));
    outcome.extend(output.status.code().is_none().then(|| format!("{PEER} crashed")));
    outcome
}

/// The text with its documented differences blanked, so that the other cases keep their lines.
fn comparable(text: &str, differences: &str) -> String {
    let case = |case: &str| match case.lines().find_map(|line| line.trim().strip_prefix("// DIFFERS: ")) {
        Some(words) => {
            assert!(differences.contains(words), "docs/differences.md does not say: {words}");
            "\n".repeat(case.matches('\n').count())
        }
        None => case.to_owned(),
    };
    text.split(SPLIT_MARKER).map(case).collect::<Vec<_>>().join(SPLIT_MARKER)
}

#[test]
fn mlir_opt_agrees() {
    if Command::new(PEER).arg("--version").output().is_err() {
        assert!(env::var_os("OPDEF_REQUIRE_LLVM").is_none(), "{PEER} is not installed");
        // Unlike `eprintln!`, this is not captured.
        return writeln!(std::io::stderr(), "{PEER} is not installed, so nothing is compared with it").unwrap();
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let differences = fs::read_to_string(root.join("../docs/differences.md")).unwrap();
    let mut report = String::new();
    for input in Input::find(&root.join("inputs")).unwrap().iter().filter(|input| input.name.ends_with(".mlir")) {
        let (source, registry, options) = input.load(&opdef_opt::registry()).unwrap();
        let text = comparable(&source.text, &differences);
        for generic in [false, true] {
            let mut options = options.clone();
            options.verify_diagnostics = None;
            options.print.generic = generic;
            // The peer has no `dce`, and numbers and cleans up differently as it inlines.
            if ["dce", "inline"].iter().any(|pass| format!("{:?}", options.pipeline) == format!("any({pass})")) {
                options.pipeline = Default::default();
            }
            let (ours, theirs) = (ours(&registry, &options, &text), theirs(&registry, &options, &text));
            let lines = |outcome: &Outcome| outcome.join("\n-----\n") + "\n";
            if ours != theirs {
                let (ours, theirs) = (lines(&ours), lines(&theirs));
                let difference = similar::TextDiff::from_lines(&theirs, &ours);
                report += &difference.unified_diff().context_radius(0).header(PEER, &input.name).to_string();
                break;
            }
        }
    }
    assert!(report.is_empty(), "{report}");
}
