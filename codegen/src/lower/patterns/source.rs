//! What a pattern matches.

use opdef_tablegen::{Dag, Diagnostic, Record, Value};

use super::{Compiled, Compiler, Entry, MOST_EITHERS, content_of_results, directive, entries};
use crate::lower::constraint::subject_of;
use crate::lower::fields::{Fields, kind_of};
use crate::model::{Content, Field, Literal, PatternStep, Register, Storage, Subject};

impl<'r> Compiler<'_, 'r, '_> {
    pub(super) fn source(&mut self, dag: Dag<'r>) -> Compiled<()> {
        let root = self.operator(dag)?;
        if !root.is_a("Op") {
            return self.fail(format!("a source starts with an op, and `{}` is none", root.display_name()));
        }
        self.pattern.root = self.lowering.named_op(root);
        let register =
            self.register(content_of_results(self.op(self.pattern.root)), "root".into(), Some(self.pattern.root));
        self.match_op(dag, self.pattern.root, register)
    }

    fn match_op(&mut self, dag: Dag<'r>, op: usize, holder: Register) -> Compiled<()> {
        self.pattern.benefit += 1;
        self.bind(dag.name(), holder)?;
        let entries = self.ordered_entries(dag)?;
        let fields = self.argument_fields(op);
        if entries.len() != fields.len() {
            return self.wrong_count(op, entries.len());
        }
        // Whatever the patterns of one op go on to test, they start alike, and then test the ops before anything else.
        let mut operands: Vec<_> =
            fields.iter().map(|&it| matches!(it, Field::Operand(_)).then(|| self.load(holder, op, it))).collect();
        let (dags, leaves): (Vec<_>, Vec<_>) =
            (0..entries.len()).partition(|&index| entries[index].1.as_dag().is_some());
        for index in dags.into_iter().chain(leaves) {
            if !matches!(entries[index], (None, Value::Unset)) {
                let register = operands[index].take().unwrap_or_else(|| self.load(holder, op, fields[index]));
                self.nested(|this| this.match_entry(entries[index], register))?;
            }
        }
        Ok(())
    }

    /// The operands and attributes that a dag gives, in order.
    pub(super) fn argument_fields(&self, op: usize) -> Vec<Field> {
        let op = self.op(op);
        op.arguments
            .iter()
            .copied()
            .filter(|field| !matches!(field, Field::Attribute(index) if op.holds_sizes(*index)))
            .collect()
    }

    pub(super) fn wrong_count<T>(&mut self, op: usize, given: usize) -> Compiled<T> {
        let (fields, op) = (self.argument_fields(op), self.op(op));
        let names: Vec<_> = fields.iter().map(|&field| format!("`${}`", op.name_of(field))).collect();
        let message = format!("'{}' has {} arguments, but this pattern gives it {given}", op.name, names.len());
        let help = format!(
            "its operands and attributes are {}",
            if names.is_empty() { "none".into() } else { names.join(", ") }
        );
        self.report(Diagnostic::error(self.place, message).with_help(help))
    }

    /// The arguments of a dag, with the two of each `either` in the order that this table has.
    fn ordered_entries(&mut self, dag: Dag<'r>) -> Compiled<Vec<Entry<'r>>> {
        let mut ordered = Vec::new();
        for entry in entries(dag) {
            match directive(entry.1, "either").map(entries).as_deref() {
                None => ordered.push(entry),
                Some(_) if self.eithers == MOST_EITHERS => {
                    return self.fail(format!("a pattern can have `either` at most {MOST_EITHERS} times"));
                }
                Some(&[first, second]) => {
                    ordered.extend(if self.swaps >> self.eithers & 1 == 0 { [first, second] } else { [second, first] });
                    self.eithers += 1;
                }
                Some(_) => return self.fail("`either` takes two operands"),
            }
        }
        Ok(ordered)
    }

    fn match_entry(&mut self, (name, value): Entry<'r>, register: Register) -> Compiled<()> {
        match value {
            Value::Unset => {}
            Value::Record(record) => self.constrain(record, register)?,
            Value::Dag(dag) => self.match_dag(dag, register)?,
            other => return self.fail(format!("{} cannot stand in a source; use a `ConstantAttr`", kind_of(other))),
        }
        self.bind(name, register)
    }

    fn match_dag(&mut self, dag: Dag<'r>, register: Register) -> Compiled<()> {
        let operator = self.operator(dag)?;
        let path = self.registers[register].path.clone();
        let is_attribute = matches!(self.registers[register].content, Content::Attribute { .. });
        if operator.is_a("NativeCodeCall") {
            self.take_apart(dag, operator, register)
        } else if is_attribute {
            self.fail(format!("`{}` stands where the op has an attribute", operator.display_name()))
        } else if operator.is_a("Op") {
            let op = self.lowering.named_op(operator);
            self.test(format!("{path} from {}", self.op(op).name), PatternStep::DefinedBy(register, op));
            let holder = self.register(content_of_results(self.op(op)), format!("{path}.op"), Some(op));
            self.match_op(dag, op, holder)
        } else if operator.name() == "variadic" && matches!(self.registers[register].content, Content::Values) {
            let entries = self.ordered_entries(dag)?;
            self.test(format!("{path} has {}", entries.len()), PatternStep::Length(register, entries.len()));
            for (index, entry) in entries.into_iter().enumerate() {
                self.step(PatternStep::Element(register, index));
                let element = self.register(Content::Value, format!("{path}[{index}]"), None);
                self.nested(|this| this.match_entry(entry, element))?;
            }
            self.bind(dag.name(), register)
        } else {
            self.fail(format!("`{}` cannot stand for this operand in a source", operator.display_name()))
        }
    }

    /// A `NativeCodeCall` in a source. What it gives are attributes, but for those that a type or a dag constrains.
    fn take_apart(&mut self, dag: Dag<'r>, operator: Record<'r>, register: Register) -> Compiled<()> {
        let entries = entries(dag);
        let content = |this: &mut Self, value: Value<'r>| match value {
            Value::Dag(_) => Content::Value,
            Value::Record(record) if subject_of(record) == Some(Subject::Type) => Content::Value,
            Value::Record(record) if record.is_a("Attr") => {
                Content::Attribute { storage: this.lowering.storage(record), may_be_absent: false }
            }
            _ => Content::Attribute { storage: Storage::Any, may_be_absent: false },
        };
        let contents: Vec<_> = entries.iter().map(|entry| content(self, entry.1)).collect();
        let code = self.native_code(operator);
        let path = format!("{}.({})", self.registers[register].path, code.text);
        let subject = self.argument("_self".into(), register);
        self.test(path.clone(), PatternStep::Native(code, vec![subject], contents.clone()));
        let first = self.registers.len();
        for (index, content) in contents.into_iter().enumerate() {
            self.register(content, format!("{path}{index}"), None);
        }
        (first..).zip(entries).try_for_each(|(part, entry)| self.nested(|this| this.match_entry(entry, part)))?;
        self.bind(dag.name(), register)
    }

    fn test(&mut self, words: String, step: PatternStep) {
        self.tests.insert(words);
        self.step(step);
    }

    /// Gives a register a name. A name that is used again requires the two to be equal.
    fn bind(&mut self, name: Option<&'r str>, register: Register) -> Compiled<()> {
        let Some(name) = name else { return Ok(()) };
        let first = *self.names.entry(name).or_insert(register);
        if first == register {
            return Ok(());
        }
        let is_attribute = |register: Register| matches!(self.registers[register].content, Content::Attribute { .. });
        if is_attribute(first) != is_attribute(register) {
            return self
                .report(Diagnostic::error(self.place_of(name), format!("`${name}` is both a value and an attribute")));
        }
        let mut paths = [&self.registers[first].path, &self.registers[register].path];
        paths.sort();
        self.test(format!("{paths:?} are equal"), PatternStep::Same(first, register));
        Ok(())
    }

    fn constrain(&mut self, record: Record<'r>, register: Register) -> Compiled<()> {
        let words = format!("{} is {}", self.registers[register].path, record.name());
        let is_attribute = matches!(self.registers[register].content, Content::Attribute { .. });
        match subject_of(record) {
            _ if ["AnyType", "AnyAttr"].contains(&record.name()) => {}
            None if record.is_a("ConstantAttr") && is_attribute => {
                let (literal, storage) = self.constant(record)?;
                self.test(words, PatternStep::Equals(register, literal, storage));
            }
            Some(subject) if (subject == Subject::Attribute) == is_attribute => {
                let constraint = self.lowering.constraint(record);
                self.test(words, PatternStep::Meets(register, constraint));
            }
            None if record.is_a("Constraint") => self.require(record, vec![("_self".into(), register)]),
            _ => {
                let subject = if is_attribute { "an attribute" } else { "a value" };
                let (name, kind) = (record.display_name(), kind_of(Value::Record(record)));
                return self.fail(format!("`{name}` is {kind}, so it cannot constrain {subject}"));
            }
        }
        Ok(())
    }

    pub(super) fn constant(&mut self, record: Record<'r>) -> Compiled<(Literal, Storage)> {
        let Some(attr) = record.record("attr") else { return self.fail("a `ConstantAttr` needs an attribute") };
        let storage = self.lowering.storage(attr);
        let literal = match storage {
            Storage::Unit => Some(Literal::Rust(self.lowering.code("Attribute::unit()"))),
            _ => {
                self.lowering.inside(record, |this| this.default_value("ConstantAttr", record.text("value"), &storage))
            }
        };
        literal.map(|literal| (literal, storage)).ok_or(super::Failed)
    }

    /// An entry of `preds`.
    pub(super) fn condition(&mut self, value: Value<'r>) -> Compiled<()> {
        let Some(dag) = value.as_dag() else { return self.fail("a condition is a dag, as in `(F32 $x)`") };
        let constraint = self.operator(dag)?;
        let mut subjects = Vec::new();
        for (index, entry) in entries(dag).into_iter().enumerate() {
            let (Some(name), Value::Unset) = entry else { return self.fail("a condition takes only names") };
            subjects.push((format!("_{index}"), self.lookup(name)?));
        }
        let own = dag.name().map(|name| self.lookup(name)).transpose()?;
        let only = own.or(subjects.first().map(|subject| subject.1));
        if !constraint.is_a("Constraint") || subject_of(constraint).is_some() {
            let Some(register) = only.filter(|_| subjects.len() + usize::from(own.is_some()) == 1) else {
                return self.fail(format!("`{}` is about one name", constraint.display_name()));
            };
            return self.constrain(constraint, register);
        }
        subjects.extend(only.map(|register| ("_self".to_owned(), register)));
        self.require(constraint, subjects);
        Ok(())
    }

    fn require(&mut self, constraint: Record<'r>, subjects: Vec<(String, Register)>) {
        let paths: Vec<_> = subjects.iter().map(|subject| &self.registers[subject.1].path).collect();
        let words = format!("{} of {paths:?}", constraint.name());
        let predicate = self.lowering.inside(constraint, |this| this.predicate_of(constraint, None));
        let summary = constraint.given_text("summary").map_or_else(|| constraint.display_name(), str::to_owned);
        let arguments = subjects.into_iter().map(|(variable, register)| self.argument(variable, register)).collect();
        self.test(words, PatternStep::Condition(predicate, summary, arguments));
    }
}
