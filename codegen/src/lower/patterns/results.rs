//! What a pattern builds.

use opdef_tablegen::{Dag, Diagnostic, Record, Value};

use super::{Compiled, Compiler, Entry, content_of, content_of_results, directive, entries};
use crate::lower::fields::{Fields, kind_of};
use crate::model::{Arity, Code, Construction, Content, Field, Op, PatternStep, Register, ResultTypes, Storage};

/// Whether a result builds just what a source matches.
pub fn is_same_dag(source: Dag<'_>, result: Value<'_>) -> bool {
    let Some(result) = result.as_dag() else { return false };
    let is_same = |((name, matched), (used, built)): (Entry<'_>, Entry<'_>)| match (matched, built) {
        (Value::Dag(matched), Value::Unset) => used.is_some() && (matched.name() == used || name == used),
        (Value::Dag(matched), _) => is_same_dag(matched, built),
        (_, Value::Unset) => used.is_some() && name == used,
        _ => matched.as_record().is_some() && matched.as_record() == built.as_record(),
    };
    let given: Vec<_> = entries(result).into_iter().filter(|it| directive(it.1, "location").is_none()).collect();
    source.operator().as_record() == result.operator().as_record()
        && given.len() == source.args().len()
        && entries(source).into_iter().zip(given).all(is_same)
}

/// How many results an op has, if all have as many.
fn result_count(op: &Op) -> Option<usize> {
    op.results.groups.iter().all(|result| result.arity == Arity::Single).then_some(op.results.groups.len())
}

impl<'r> Compiler<'_, 'r, '_> {
    /// Builds the results, of which the last replace the root's.
    pub(super) fn results(&mut self, results: &[Value<'r>]) -> Compiled<()> {
        let counts = results.iter().map(|&result| self.value_count(result)).collect::<Compiled<Vec<_>>>()?;
        let wanted = result_count(self.op(self.pattern.root));
        // With a variadic list on either side, the last result stands for all that is left.
        let (mut first, mut left) = (results.len(), wanted.unwrap_or(1));
        let mut starts = vec![None; results.len()];
        while left > 0 && first > 0 {
            first -= 1;
            let Some(rest) = left.checked_sub(counts[first].filter(|_| wanted.is_some()).unwrap_or(left)) else {
                break;
            };
            left = rest;
            starts[first] = Some(left);
        }
        if let Some(wanted) = wanted.filter(|_| left > 0) {
            let name = &self.op(self.pattern.root).name;
            return self
                .fail(format!("'{name}' has {wanted} results, and the last of these do not add up to as many values"));
        }
        let mut replacements = Vec::new();
        for (&result, start) in results.iter().zip(starts) {
            let registers = self.built_values((None, result), start)?;
            replacements.extend(registers.into_iter().filter(|_| start.is_some()));
        }
        if replacements.contains(&0) {
            return self.fail("this pattern rewrites an op to itself, so it would apply for ever");
        }
        self.pattern.replacements = Some(replacements);
        Ok(())
    }

    /// How many values a result gives, if that is known.
    fn value_count(&mut self, result: Value<'r>) -> Compiled<Option<usize>> {
        let Some(dag) = result.as_dag() else { return self.fail("a result is a dag") };
        let operator = self.operator(dag)?;
        if operator.is_a("Op") && !dag.name().is_some_and(|name| name.contains("__")) {
            let op = self.lowering.named_op(operator);
            return Ok(result_count(self.op(op)));
        }
        let is_list =
            |name: &str| self.names.get(name).is_some_and(|&it| !matches!(self.registers[it].content, Content::Value));
        Ok(match operator.name() {
            "replaceWithValue" | "variadic" if dag.args().filter_map(|it| it.0).any(is_list) => None,
            "replaceWithValue" | "variadic" => Some(dag.args().len()),
            _ => Some(operator.number("numReturns").unwrap_or(1).max(0) as usize),
        })
    }

    /// The registers of the values that an entry stands for. `replaced` is the first of the root's results that they replace.
    pub(super) fn built_values(&mut self, entry: Entry<'r>, replaced: Option<usize>) -> Compiled<Vec<Register>> {
        let dag = match entry {
            (None, Value::Unset) => return Ok(Vec::new()),
            (Some(name), Value::Unset) => return self.named(name, false).map(|register| vec![register]),
            (_, Value::Dag(dag)) => dag,
            (_, other) => return self.fail(format!("{} cannot stand for a value in a result", kind_of(other))),
        };
        let operator = self.operator(dag)?;
        self.nested(|this| match operator.name() {
            "replaceWithValue" | "variadic" => {
                let lists = entries(dag).into_iter().map(|entry| this.built_values(entry, None));
                Ok(lists.collect::<Compiled<Vec<_>>>()?.concat())
            }
            _ if operator.is_a("Op") => this.build_op(dag, operator, replaced).map(|register| vec![register]),
            _ => {
                let content = match operator.number("numReturns") {
                    Some(0) => None,
                    Some(1) => Some(Content::Value),
                    _ => Some(Content::Values),
                };
                Ok(this.call(dag, operator, content)?.into_iter().collect())
            }
        })
    }

    fn named(&mut self, name: &str, wants_attribute: bool) -> Compiled<Register> {
        let register = self.lookup(name)?;
        let is_attribute = matches!(self.registers[register].content, Content::Attribute { .. });
        if is_attribute == wants_attribute {
            return Ok(register);
        }
        let [has, wanted] = [is_attribute, wants_attribute].map(|it| if it { "an attribute" } else { "a value" });
        self.report(Diagnostic::error(self.place_of(name), format!("`${name}` is {has}, but {wanted} is needed here")))
    }

    fn built_attribute(&mut self, entry: Entry<'r>, content: Content) -> Compiled<Option<Register>> {
        match entry {
            (None, Value::Unset) => Ok(None),
            (Some(name), Value::Unset) => self.named(name, true).map(Some),
            (_, Value::Record(record)) if record.is_a("ConstantAttr") => {
                let (literal, storage) = self.constant(record)?;
                self.step(PatternStep::Constant(literal, storage.clone()));
                Ok(Some(self.register(Content::Attribute { storage, may_be_absent: false }, String::new(), None)))
            }
            (_, Value::Dag(dag)) => {
                let operator = self.operator(dag)?;
                self.nested(|this| this.call(dag, operator, Some(content)))
            }
            (_, other) => {
                self.fail(format!("{} cannot stand for an attribute in a result; use a `ConstantAttr`", kind_of(other)))
            }
        }
    }

    pub(super) fn native_code(&mut self, operator: Record<'r>) -> Code {
        self.lowering.inside(operator, |this| this.code(operator.text("expression")))
    }

    /// A `NativeCodeCall` in a result, which gives `content`.
    fn call(&mut self, dag: Dag<'r>, operator: Record<'r>, content: Option<Content>) -> Compiled<Option<Register>> {
        if !operator.is_a("NativeCodeCall") {
            return self.fail(format!("`{}` cannot stand here in a result", operator.display_name()));
        }
        let mut arguments = Vec::new();
        for (index, entry) in entries(dag).into_iter().enumerate() {
            let is_op = entry.1.as_dag().and_then(|dag| dag.operator().as_record()).is_some_and(|it| it.is_a("Op"));
            let register = match entry {
                (Some(name), Value::Unset) => Some(self.lookup(name)?),
                _ if is_op => self.built_values(entry, None)?.pop(),
                _ => self.built_attribute(entry, Content::Attribute { storage: Storage::Any, may_be_absent: false })?,
            };
            let Some(register) = register else { return self.fail("a `NativeCodeCall` cannot be given `?`") };
            arguments.push(self.argument(format!("_{index}"), register));
        }
        let code = self.native_code(operator);
        self.step(PatternStep::Native(code, arguments, content.iter().cloned().collect()));
        let register = content.map(|content| self.register(content, String::new(), None));
        register.map_or(Ok(()), |register| self.name_result(dag.name(), register))?;
        Ok(register)
    }

    fn name_result(&mut self, name: Option<&'r str>, register: Register) -> Compiled<()> {
        match name.filter(|name| self.names.insert(name, register).is_some()) {
            Some(name) => self.report(Diagnostic::error(self.place_of(name), format!("`${name}` is bound twice"))),
            None => Ok(()),
        }
    }

    fn build_op(&mut self, dag: Dag<'r>, record: Record<'r>, replaced: Option<usize>) -> Compiled<Register> {
        let op = self.lowering.named_op(record);
        let named = self.op(op);
        let is_nested = named.operands.groups.iter().any(|group| matches!(group.arity, Arity::Nested(_)));
        if !named.regions.is_empty() || !named.successors.is_empty() || is_nested {
            let message =
                format!("'{}' has regions, successors or lists of lists, which a dag cannot give", named.name);
            return self.report(Diagnostic::error(self.place, message).with_help("build it in a `RustPattern`"));
        }
        let mut given = entries(dag);
        let mut take =
            |name| given.extract_if(.., |it| directive(it.1, name).is_some()).filter_map(|it| it.1.as_dag()).last();
        let (types, location) = (take("returnType"), take("location"));
        let fields = self.argument_fields(op);
        let may_be_left_out =
            |field: &Field| matches!(field, Field::Attribute(_)) && self.op(op).arity(*field) == Arity::Optional;
        if !fields.get(given.len()..).is_some_and(|rest| rest.iter().all(may_be_left_out)) {
            return self.wrong_count(op, given.len());
        }
        let mut construction = Construction {
            op,
            operands: Vec::new(),
            attributes: Vec::new(),
            types: ResultTypes::Inferred,
            locations: Vec::new(),
            location_name: String::new(),
        };
        for (entry, field) in given.into_iter().zip(fields) {
            if matches!(entry, (None, Value::Unset)) && self.op(op).arity(field) == Arity::Single {
                return self.fail(format!("'{}' needs its `${}`", self.op(op).name, self.op(op).name_of(field)));
            }
            if let Field::Attribute(index) = field {
                let register = self.built_attribute(entry, content_of(self.op(op), field))?;
                construction.attributes.extend(register.map(|register| (index, register)));
            } else {
                construction.operands.push(self.built_values(entry, None)?);
            }
        }
        let is_picked = dag.name().is_some_and(|name| name.contains("__"));
        construction.types = self.result_types(op, types, replaced.filter(|_| !is_picked))?;
        for entry in location.map(entries).unwrap_or_default() {
            match entry {
                (_, Value::String(name)) => name.clone_into(&mut construction.location_name),
                _ => construction.locations.extend(self.built_values(entry, None)?),
            }
        }
        self.step(PatternStep::Build(construction));
        let register = self.register(content_of_results(self.op(op)), String::new(), Some(op));
        // `$name__1` names the op, and stands for that one result.
        let stem = dag.name().map(|name| name.rsplit_once("__").map_or(name, |(stem, _)| stem));
        self.name_result(stem, register)?;
        dag.name().map_or(Ok(register), |name| self.lookup(name))
    }

    fn result_types(&mut self, op: usize, given: Option<Dag<'r>>, replaced: Option<usize>) -> Compiled<ResultTypes> {
        let named = self.op(op);
        let is_inferred =
            named.results.groups.is_empty() || !named.inferred_results.is_empty() || named.computes_results();
        let Some(given) = given else {
            return match replaced {
                _ if is_inferred => Ok(ResultTypes::Inferred),
                Some(start) => Ok(ResultTypes::Root(start)),
                None => {
                    let error = Diagnostic::error(
                        self.place,
                        format!("the result type of '{}' cannot be inferred", named.name),
                    );
                    self.report(
                        error.with_help(r#"end its dag with `(returnType $value)` or `(returnType "Type::I32")`"#),
                    )
                }
            };
        };
        let mut registers = Vec::new();
        for entry in entries(given) {
            let code = match entry.1 {
                Value::String(text) => Some(self.lowering.code(text)),
                Value::Record(constraint) => self.lowering.fixed_type(constraint),
                _ => None,
            };
            match (code, entry.1.as_dag()) {
                (Some(code), _) => {
                    self.step(PatternStep::Native(code, Vec::new(), vec![Content::Types]));
                    registers.push(self.register(Content::Types, String::new(), None));
                }
                (_, Some(dag)) => {
                    let operator = self.operator(dag)?;
                    registers.extend(self.nested(|this| this.call(dag, operator, Some(Content::Types)))?);
                }
                _ => registers.extend(self.built_values(entry, None)?),
            }
        }
        Ok(ResultTypes::Of(registers))
    }
}
