//! Ops of any dialect that patterns and attachments name.

use opdef_tablegen::Record;

use super::Lowering;
use super::fields::Fields;
use super::ownership::rust_path;
use crate::model::{NamedOp, Op};

impl<'r> Lowering<'r, '_> {
    /// The index of an op among the model's named ones.
    pub(super) fn named_op(&mut self, record: Record<'r>) -> usize {
        if let Some(&index) = self.named_ops.get(&record.id()) {
            return index;
        }
        let dialect = record.record("opDialect").filter(|&dialect| dialect != self.dialect);
        let path = dialect.and_then(|dialect| rust_path(self.records, dialect));
        if let Some(dialect) = dialect.filter(|_| path.is_none()) {
            let message =
                format!("the dialect '{}' has no `rustPath`, so its ops cannot be named", dialect.text("name"));
            self.error(self.site, message);
        }
        // Its code may call functions that only its own crate has, so none of that may be generated here.
        let was_outlining = std::mem::replace(&mut self.is_outlining, true);
        let mut op =
            Op { name: super::op_names::whole_name(record), view: super::op::view_of(record), ..Op::default() };
        self.defining(record, |this| {
            let errors = this.errors.list.len();
            this.fields(&mut op, record);
            if this.errors.list.len() == errors {
                op.traits = this.traits(&op, record);
                super::inference::infer_results(&mut op);
            }
        });
        self.is_outlining = was_outlining;
        let home = self.home(path);
        self.model.named_ops.push(NamedOp { op, home });
        self.named_ops.insert(record.id(), self.model.named_ops.len() - 1);
        self.model.named_ops.len() - 1
    }
}
