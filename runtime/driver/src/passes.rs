//! Running the passes, and showing what they do.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use opdef_passes::{Finished, RunOptions};
use opdef_runtime::defs::OpFlags;
use opdef_runtime::{Change, Diagnostic, Diagnostics, Ir, Listener};

use crate::{Options, complain};

/// How long each pass has taken, over all its runs.
#[derive(Default)]
pub(crate) struct Timing(Mutex<Vec<(&'static str, Duration)>>);

impl Timing {
    fn add(&self, flag: &'static str, time: Duration) {
        let mut times = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match times.iter_mut().find(|entry| entry.0 == flag) {
            Some(entry) => entry.1 += time,
            None => times.push((flag, time)),
        }
    }

    /// A table in the layout of `mlir-opt`'s.
    pub fn report(&self, total: Duration) -> String {
        let times = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let rest = total.saturating_sub(times.iter().map(|entry| entry.1).sum());
        let row = |&(name, time): &(&str, Duration)| {
            format!("  {:8.4} ({:5.1}%)  {name}\n", time.as_secs_f64(), 100.0 * time.div_duration_f64(total))
        };
        let rows: String = times.iter().chain(&[("Rest", rest), ("Total", total)]).map(row).collect();
        let rule = format!("==={}===", "-".repeat(73));
        format!(
            "{rule}\n{:^79}\n{rule}\n  Total Execution Time: {:.4} seconds\n\n  ----Wall Time----  ----Name----\n{rows}",
            "... Execution time report ...",
            total.as_secs_f64()
        )
    }
}

/// Prints each rewrite. It holds the start of the line, since the op may be gone by then.
#[derive(Default)]
struct Trace(String);

impl Listener for Trace {
    fn notice(&mut self, ir: &Ir, change: Change) {
        match change {
            Change::Matched(op, _) => {
                let op = ir.op(op);
                let place = op.place().position().map(|(file, line, column)| format!("{file}:{line}:{column}: "));
                self.0 = format!("{}'{}'", place.unwrap_or_default(), op.name());
            }
            Change::Applied(rewrite) => complain(format!("{} rewritten by {rewrite}\n", self.0)),
            _ => {}
        }
    }
}

/// Runs the pipeline on valid IR.
pub(crate) fn run(ir: &mut Ir, options: &Options, timing: &Timing) -> Result<Vec<Diagnostic>, Diagnostics> {
    if options.pipeline.is_empty() {
        return Ok(Vec::new());
    }
    if let Some(root) = ir.root().filter(|root| root.has(OpFlags::EXCERPT)) {
        return Err(root.error("passes run on MLIR, and this file is in another language").into());
    }
    let mut run_options = RunOptions::default();
    run_options.verify_each = (!options.verify_only_last).then(|| options.verify.clone());
    let mut observe = |Finished { pass, op, time, .. }: Finished<'_>| {
        timing.add(pass.flag, time);
        if options.print_after_all {
            // Without the verifier, the IR may be such that only the generic form can show it.
            let is_invalid = options.verify_only_last && op.verify_with(&options.verify).is_err();
            let form = options.print.clone().generic(options.print.generic || is_invalid);
            let text = op.to_text(&form.local_scope(options.print.local_scope || op.parent().is_some()));
            complain(format!("// -----// IR Dump After {0} ({0}) //----- //\n{1}\n\n", pass.flag, text.trim_end()));
        }
    };
    if options.trace_rewrites {
        ir.listen(Trace::default());
    }
    let warnings = options.pipeline.run_with(ir, &run_options, &mut observe);
    ir.stop_listening::<Trace>();
    let warnings = warnings?;
    if options.verify_only_last {
        ir.verify_with(&options.verify)?;
    }
    Ok(warnings)
}
