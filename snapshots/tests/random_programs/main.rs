//! Random `arith` and `scf` programs must mean the same after `--canonicalize --cse`.
//!
//! `PROGRAM_SEED` and `PROGRAM_COUNT` choose other programs.

mod interpreter;
mod program;

use std::env;
use std::io::Write;
use std::process::{Command, Stdio};

use fastrand::Rng;
use opdef::Ir;
use opdef::passes::{CanonicalizePass, CsePass, Pipeline};

use interpreter::{Number, run};

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().unwrap())
}

fn programs() -> Vec<String> {
    let first = setting("PROGRAM_SEED", 0);
    (first..first + setting("PROGRAM_COUNT", 300)).map(program::random).collect()
}

fn read(text: &str) -> Ir {
    let ir = opdef_opt::registry().parse("random.mlir", text).unwrap();
    ir.verify().unwrap_or_else(|errors| panic!("{errors}\n{text}"));
    ir
}

fn simplified(text: &str) -> Ir {
    let mut ir = read(text);
    let pipeline = Pipeline::new().then(CanonicalizePass::default()).then(CsePass {});
    pipeline.run(&mut ir).unwrap_or_else(|errors| panic!("{errors}\n{text}"));
    ir
}

#[test]
fn simplifying_keeps_the_meaning() {
    let (mut random, mut compared) = (Rng::with_seed(7), 0);
    for text in programs() {
        let (before, after) = (read(&text), simplified(&text));
        let [old, new] = [&before, &after].map(|ir| ir.root().unwrap().children().next().unwrap());
        for _ in 0..40 {
            let types = old.region(0).arguments().types();
            let arguments: Vec<_> = types.map(|ty| Number::new(ty, program::number(&mut random))).collect();
            // A program whose behaviour is undefined may become anything, and so may a result that is poison.
            let Some(wanted) = run(old, &arguments) else { continue };
            let got = run(new, &arguments);
            let agrees =
                |got: &Vec<Number>| wanted.iter().zip(got).all(|(wanted, got)| wanted.is_poison() || wanted == got);
            assert!(
                got.as_ref().is_some_and(agrees),
                "for {arguments:?}, {wanted:?} became {got:?}\n{before}\n{after}"
            );
            compared += wanted.iter().filter(|number| !number.is_poison()).count();
        }
    }
    assert!(compared as u64 > 20 * setting("PROGRAM_COUNT", 300), "only {compared} results were defined");
}

#[test]
fn no_more_ops_are_left_than_mlir_leaves() {
    let text = programs().concat();
    let mut command = Command::new("mlir-opt-22");
    let Ok(mut peer) = command.args(["--canonicalize", "--cse"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
    else {
        return assert!(env::var_os("OPDEF_REQUIRE_LLVM").is_none(), "mlir-opt-22 is not installed");
    };
    peer.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let theirs = read(&String::from_utf8(peer.wait_with_output().unwrap().stdout).unwrap());
    let [all, ours, theirs] = [read(&text), simplified(&text), theirs].map(|ir| ir.root().unwrap().walk().count());
    println!("of {all} ops, we leave {ours} and mlir-opt leaves {theirs}");
    assert!(ours * 100 <= theirs * 102, "we leave {ours} ops, and mlir-opt {theirs}");
}
