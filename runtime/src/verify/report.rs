//! Turning what checks find into diagnostics.

use super::{Checked, VerifyOptions};
use crate::defs::{Finding, Findings, OpCheck, Rules};
use crate::{Diagnostic, Op};

/// The diagnostics so far, and where rules report.
pub(super) struct Report {
    pub diagnostics: Vec<Diagnostic>,
    findings: Findings,
}

impl Report {
    pub fn new(options: &VerifyOptions) -> Self {
        Self { diagnostics: Vec::new(), findings: Findings { list: Vec::new(), stage: options.stage.clone() } }
    }

    #[inline]
    pub fn run_rules(&mut self, op: Op<'_>, rules: &Rules<OpCheck>) -> Checked {
        rules.check.map_or(Ok(()), |check| self.run(op, |findings| check(op, findings)))
    }

    /// Runs rules about an op. If they find an error, the last finding is returned and the others are recorded.
    #[inline]
    pub fn run(&mut self, op: Op<'_>, rules: impl FnOnce(&mut Findings)) -> Checked {
        rules(&mut self.findings);
        if self.findings.list.is_empty() { Ok(()) } else { self.record(op) }
    }

    #[cold]
    fn record(&mut self, op: Op<'_>) -> Checked {
        let failed = self.findings.failed();
        self.diagnostics.extend(self.findings.list.drain(..).map(|finding| diagnose(op, finding)));
        self.diagnostics.pop_if(|_| failed).map_or(Ok(()), |last| Err(last.into()))
    }
}

fn diagnose(checked: Op<'_>, finding: Finding) -> Diagnostic {
    let op = finding.at.map_or(checked, |id| checked.ir().op(id));
    let mut diagnostic = if finding.names_op { op.op_error(finding.message) } else { op.error(finding.message) };
    diagnostic.severity = finding.severity;
    for (at, message) in finding.notes {
        diagnostic = diagnostic.with_note(at.map_or(op, |id| op.ir().op(id)).place(), message);
    }
    match finding.help {
        Some(help) => Diagnostic { rule: finding.rule, ..diagnostic.with_help(help) },
        None => diagnostic.with_rule(finding.rule),
    }
}
