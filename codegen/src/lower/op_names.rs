//! The ops that traits such as `HasParent` name.

use opdef_tablegen::{Diagnostic, Record};

use super::Lowering;
use super::fields::Fields;
use crate::import::canonical;
use crate::names;

/// `dialect.mnemonic`
pub fn whole_name(op: Record<'_>) -> String {
    let dialect = op.record("opDialect").map_or("", |dialect| dialect.text("name"));
    format!("{dialect}.{}", op.text("opName"))
}

/// Whether a namespace, such as `mlir::toy`, stands for the dialect of an op. The empty one stands for any.
fn is_in_namespace(op: Record<'_>, namespace: &str) -> bool {
    let Some(dialect) = op.record("opDialect") else { return false };
    let declared = canonical(dialect.text("cppNamespace"));
    namespace.is_empty()
        || declared == namespace
        || declared.ends_with(&format!("::{namespace}"))
        || names::unqualified(namespace).eq_ignore_ascii_case(dialect.text("name"))
}

impl Lowering<'_, '_> {
    /// The whole name of an op that a trait names by that, or by its `def` with any namespace.
    pub(super) fn op_name(&mut self, name: &str) -> Option<String> {
        if self.is_outlining {
            return Some(name.to_owned());
        }
        let found = if name.contains('.') { self.op_by_whole_name(name) } else { self.op_by_def(name) };
        found.map_err(|error| self.report(error)).ok()
    }

    /// Only this dialect's ops are all known, so the name of another's is taken on trust.
    fn op_by_whole_name(&self, name: &str) -> Result<String, Diagnostic> {
        let dialect = &self.model.dialect;
        let is_ours = name.split_once('.').is_some_and(|(prefix, _)| prefix == dialect.name);
        if !is_ours || dialect.allows_unknown_ops {
            return Ok(name.to_owned());
        }
        let known: Vec<_> = self.records.instances_of("Op").map(whole_name).collect();
        if known.iter().any(|known| known == name) {
            return Ok(name.to_owned());
        }
        let error = Diagnostic::error(self.literal(name), format!("no op is called `{name}`"));
        Err(error.with_suggestion(name, known.iter().map(String::as_str)))
    }

    fn op_by_def(&self, name: &str) -> Result<String, Diagnostic> {
        let class = canonical(name);
        let (namespace, wanted) = class.rsplit_once("::").unwrap_or(("", class));
        let ops = self.records.instances_of("Op").filter(|&op| is_in_namespace(op, namespace));
        let called = ops.clone().filter(|op| names::unprefixed(op.name()) == wanted || op.name() == wanted);
        let own = called.clone().find(|op| op.record("opDialect") == Some(self.dialect));
        let bound = self.records.instances_of("BindOp").find(|bound| canonical(bound.text("cppType")) == class);
        // `::mlir::ModuleOp` is MLIR's, even where the dialect has a `ModuleOp` too.
        if let Some(bound) = bound.filter(|_| own.is_none() || name != wanted) {
            return Ok(bound.text("opName").to_owned());
        }
        let candidates: Vec<_> = own.map_or_else(|| called.map(whole_name).collect(), |own| vec![whole_name(own)]);
        let message = match &candidates[..] {
            [only] => return Ok(only.clone()),
            [first, second, ..] => format!("`{name}` could be '{first}' or '{second}'"),
            [] => format!("no op is called `{name}`"),
        };
        let help = r#"name an op by its `def`, or in full as "dialect.mnemonic""#;
        let error = Diagnostic::error(self.literal(name), message).with_help(help);
        let others = ops.map(|op| names::unprefixed(op.name())).filter(|_| candidates.is_empty());
        Err(error.with_suggestion(wanted, others))
    }
}
