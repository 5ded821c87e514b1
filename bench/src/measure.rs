//! Timing whole processes, and the table of results.

use std::ffi::OsStr;
use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

/// Runs go on for this long, or this many times, and the quickest counts.
const PATIENCE: Duration = Duration::from_secs(6);
const MOST_RUNS: usize = 15;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    time: Duration,
    peak_bytes: u64,
}

pub fn command(program: &str, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

/// Runs a command with its output discarded. It is an error if its success is not as expected.
pub fn run(command: &mut Command, succeeds: bool) -> io::Result<Cost> {
    // On Linux a child's peak memory starts at its parent's, so forget ours.
    let _ = std::fs::write("/proc/self/clear_refs", "5");
    let start = Instant::now();
    let usage = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
    if usage.status.code() != Some(i32::from(!succeeds)) {
        return Err(io::Error::other(format!("{command:?} ended with {}", usage.status)));
    }
    Ok(Cost { time: start.elapsed(), peak_bytes: usage.rusage.maxrss })
}

/// The cost of a peer's commands in turn, unless there are none or they are not installed.
pub fn run_peer(commands: &mut [Command], succeeds: bool) -> io::Result<Option<Cost>> {
    let add =
        |sum: Cost, cost: Cost| Cost { time: sum.time + cost.time, peak_bytes: sum.peak_bytes.max(cost.peak_bytes) };
    match commands.iter_mut().map(|command| run(command, succeeds)).collect::<io::Result<Vec<_>>>() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        costs => Ok(costs?.into_iter().reduce(add)),
    }
}

pub fn quickest(costs: impl IntoIterator<Item = Cost>) -> Option<Cost> {
    costs.into_iter().min_by_key(|cost| cost.time)
}

pub struct Table {
    words: Vec<String>,
}

impl Table {
    pub fn start(words: Vec<String>) -> Self {
        println!("| Work | Time | Peer's | Ratio | Memory | Peer's | Ratio |\n|---|--:|--:|--:|--:|--:|--:|");
        Self { words }
    }

    pub fn wants(&self, name: &str) -> bool {
        self.words.is_empty() || self.words.iter().any(|word| name.contains(word))
    }

    /// Adds a row. The two sides take turns, so that both meet the same machine.
    pub fn compare(&self, name: &str, mut ours: Command, mut peer: Vec<Command>, succeeds: bool) -> io::Result<()> {
        let (start, mut runs) = (Instant::now(), Vec::new());
        while self.wants(name) && runs.len() < MOST_RUNS && (runs.len() < 2 || start.elapsed() < PATIENCE) {
            runs.push((run(&mut ours, succeeds)?, run_peer(&mut peer, succeeds)?));
        }
        self.row(name, quickest(runs.iter().map(|run| run.0)), quickest(runs.iter().filter_map(|run| run.1)));
        Ok(())
    }

    pub fn row(&self, name: &str, ours: Option<Cost>, peer: Option<Cost>) {
        let Some(ours) = ours else { return };
        let cells = |of: fn(Cost) -> f64, unit| match (of(ours), peer.map(of)) {
            (ours, Some(peer)) => format!("{ours:.1} {unit} | {peer:.1} {unit} | {:.1}x", peer / ours),
            (ours, None) => format!("{ours:.1} {unit} | | "),
        };
        let time = cells(|cost| cost.time.as_secs_f64() * 1e3, "ms");
        println!("| {name} | {time} | {} |", cells(|cost| cost.peak_bytes as f64 / 1e6, "MB"));
    }
}
