//! What an op's definition declares: counts, attributes and constraints.

use super::{Checked, require};
use crate::defs::{Arity, AttributeDef, Split, ValueDef, ValueDefs};
use crate::interfaces::incompatible_results;
use crate::ir::Form;
use crate::{Attribute, Diagnostic, Op, OpView, Type, Values};

impl<'a> Op<'a> {
    /// The typed view, if the op has that definition and its counts and constraints hold, so no accessor can fail.
    #[inline]
    pub fn cast<V: OpView<'a>>(self) -> Option<V> {
        (self.is::<V>() && self.is_well_formed()).then(|| V::wrap(self))
    }

    /// The same, or else an error that says why not.
    pub fn try_cast<V: OpView<'a>>(self) -> Result<V, Box<Diagnostic>> {
        require!(self.is::<V>(), self, "is not a '{}'", V::def().name);
        check_counts(self).and_then(|()| check_arguments(self)).map(|()| V::wrap(self))
    }

    /// The same, but for its results, which it may not have yet.
    pub(crate) fn has_valid_arguments(self) -> bool {
        let def = self.def();
        let regions = Count::of_list(def.regions, |region| region.variadic).check(self, "region", self.regions().len());
        let operands =
            regions.and_then(|()| Count::of_values(&def.operands).check(self, "operand", self.operands().len()));
        operands.and_then(|()| check_attributes(self)).and_then(|()| Side::operands(self).check()).is_ok()
    }

    /// Whether its counts, required attributes and constraints hold.
    pub fn is_well_formed(self) -> bool {
        check_counts(self).is_ok() && check_arguments(self).is_ok()
    }
}

/// The operands or the results of an op.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    op: Op<'a>,
    noun: &'static str,
    defs: &'static ValueDefs,
    values: Values<'a>,
}

/// How many items a list of declarations stands for.
#[derive(Clone, Copy)]
struct Count {
    least: usize,
    is_open: bool,
}

impl Count {
    #[inline]
    fn of_list<T>(list: &[T], is_variadic: impl FnOnce(&T) -> bool) -> Self {
        let is_open = list.last().is_some_and(is_variadic);
        Self { least: list.len() - usize::from(is_open), is_open }
    }

    #[inline]
    fn of_values(defs: &ValueDefs) -> Self {
        if defs.split == Split::Singles {
            return Self { least: defs.groups.len(), is_open: false };
        }
        let least = defs.groups.iter().filter(|group| group.arity == Arity::Single).count();
        Self { least, is_open: least < defs.groups.len() }
    }

    #[inline]
    fn check(self, op: Op<'_>, noun: &str, found: usize) -> Checked {
        if found == self.least || self.is_open && found > self.least { Ok(()) } else { self.fail(op, noun, found) }
    }

    #[cold]
    fn fail(self, op: Op<'_>, noun: &str, found: usize) -> Checked {
        let Self { least, is_open } = self;
        let message = match (noun, is_open, least) {
            ("successor", true, _) => format!("requires at least {least} successors but found {found}"),
            ("successor", false, 1) => format!("requires 1 successor but found {found}"),
            ("successor", false, _) => format!("requires {least} successors but found {found}"),
            ("operand", true, _) => format!("expected {least} or more operands, but found {found}"),
            ("operand", false, 1) => "requires a single operand".to_owned(),
            ("operand", false, 2..) => format!("expected {least} operands, but found {found}"),
            (_, true, _) => format!("expected {least} or more {noun}s"),
            (_, false, 0) => format!("requires zero {noun}s"),
            (_, false, 1) => format!("requires one {noun}"),
            (_, false, _) => format!("expected {least} {noun}s"),
        };
        Err(op.op_error(message).into())
    }
}

#[inline]
pub(super) fn check_counts(op: Op<'_>) -> Checked {
    let Form { def, operand_count, result_count } = *op.form();
    let is_exact = |defs: &ValueDefs, count| defs.split == Split::Singles && defs.groups.len() == count as usize;
    let is_plain = op.data().extras.is_none() && def.regions.is_empty() && def.successors.is_empty();
    if is_plain && is_exact(&def.operands, operand_count) && is_exact(&def.results, result_count) {
        return Ok(());
    }
    check_each_count(op)
}

#[inline(never)]
fn check_each_count(op: Op<'_>) -> Checked {
    let def = op.def();
    Count::of_list(def.regions, |region| region.variadic).check(op, "region", op.regions().len())?;
    Count::of_values(&def.results).check(op, "result", op.results().len()).map_err(|error| with_cause(op, *error))?;
    Count::of_list(def.successors, |successor| successor.variadic).check(op, "successor", op.successors().len())?;
    if !def.successors.is_empty() && op.successors().any(|to| to.region() != op.block().and_then(|from| from.region()))
    {
        return Err(op.error("reference to block defined in another region").into());
    }
    Count::of_values(&def.operands).check(op, "operand", op.operands().len())
}

/// Checks everything from attributes to successors, on an op whose counts hold.
#[inline]
pub(super) fn check_constraints(op: Op<'_>) -> Checked {
    check_arguments(op)?;
    let def = op.def();
    if let Some(predicate) = def.predicates.iter().find(|predicate| !(predicate.holds)(op)) {
        let error = op.op_error(format_args!("failed to verify that {}", predicate.description));
        return Err(error.with_help(format!("required by {} ({})", predicate.name, predicate.source)).into());
    }
    if def.regions.is_empty() && def.successors.is_empty() { Ok(()) } else { check_regions_and_successors(op) }
}

fn check_regions_and_successors(op: Op<'_>) -> Checked {
    let def = op.def();
    // The last declaration stands for all the rest, since only it can be variadic.
    for ((index, region), def) in op.regions().enumerate().zip(repeating_last(def.regions)) {
        let name = || if def.name.is_empty() { String::new() } else { format!("('{}') ", def.name) };
        let (holds, words) = (def.accepts.is_none_or(|accepts| accepts(region)), def.description);
        require!(holds, op, "region #{index} {}failed to verify constraint: {words}", name());
    }
    for ((index, successor), def) in op.successors().enumerate().zip(repeating_last(def.successors)) {
        let (holds, words) = (def.accepts.is_none_or(|accepts| accepts(successor)), def.description);
        require!(holds, op, "successor #{index} ('{})' failed to verify constraint: {words}", def.name);
    }
    Ok(())
}

/// Compares the results with the types that follow from the operands. MLIR gives two errors where they differ.
pub(super) fn check_inferred_results(op: Op<'_>, diagnostics: &mut Vec<Diagnostic>) -> Checked {
    match op.inferred_result_types() {
        Some(inferred) if op.results().types().eq(inferred.iter().copied()) => return Ok(()),
        Some(inferred) => diagnostics.push(op.op_error(incompatible_results(op, &inferred))),
        None => {}
    }
    Err(with_cause(op, op.op_error("failed to infer returned types")))
}

#[cold]
fn with_cause(op: Op<'_>, error: Diagnostic) -> Box<Diagnostic> {
    Diagnostic { help: op.inference_problem(), ..error }.into()
}

fn repeating_last<T>(list: &[T]) -> impl Iterator<Item = &T> {
    list.iter().chain(list.last().into_iter().cycle())
}

#[inline]
fn check_arguments(op: Op<'_>) -> Checked {
    if !op.def().attributes.is_empty() {
        check_attributes(op)?;
    }
    Side::operands(op).check()?;
    Side::results(op).check()
}

fn check_attributes(op: Op<'_>) -> Checked {
    let (def, properties) = (op.def(), op.properties());
    // Absent segment sizes are all zero.
    let holds_segments = |index| [def.operands.split, def.results.split].contains(&Split::Segments(index));
    for &index in def.alphabetical {
        let AttributeDef { name, optional, default, .. } = def.attributes[index];
        let is_fine = properties[index].is_some() || optional || default.is_some() || holds_segments(index);
        require!(is_fine, op, "requires attribute '{name}'");
    }
    for (def, &value) in def.attributes.iter().zip(properties) {
        if let Some(value) = value.filter(|&value| !def.constraint.accepts(value) || !def.storage.admits(value)) {
            return Err(wrong_attribute(op, def, value).into());
        }
    }
    Ok(())
}

#[cold]
fn wrong_attribute(op: Op<'_>, def: &AttributeDef, value: Attribute) -> Diagnostic {
    let message = format!("attribute '{}' failed to satisfy constraint: {}", def.name, def.constraint.description);
    op.op_error(message).with_help(def.constraint.explain(value))
}

impl<'a> Side<'a> {
    #[inline]
    pub fn operands(op: Op<'a>) -> Self {
        Self { op, noun: "operand", defs: &op.def().operands, values: op.operands() }
    }

    #[inline]
    pub fn results(op: Op<'a>) -> Self {
        Self { op, noun: "result", defs: &op.def().results, values: op.results() }
    }

    /// Checks that there is at least one value.
    #[inline]
    pub fn check_not_empty(self) -> Checked {
        Count { least: 1, is_open: true }.check(self.op, self.noun, self.values.len())
    }

    #[inline(always)]
    fn check(self) -> Checked {
        if self.defs.split != Split::Singles {
            return self.check_groups();
        }
        for (index, (group, ty)) in self.defs.groups.iter().zip(self.values.types()).enumerate() {
            self.check_type(group, index, ty)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn check_groups(self) -> Checked {
        let Self { op, noun, .. } = self;
        self.check_segments()?;
        if self.defs.split == Split::Equal && !op.discardable_attributes().is_empty() {
            self.check_given_sizes()?;
        }
        let mut start = 0;
        for (index, group) in self.defs.groups.iter().enumerate() {
            let values = op.group(self.defs, self.values, index);
            let found = values.len();
            match group.arity {
                Arity::Single => {
                    require!(found == 1, op, "{noun} group starting at #{start} requires 1 element, but found {found}");
                }
                Arity::Optional => require!(
                    found <= 1,
                    op,
                    "{noun} group starting at #{start} requires 0 or 1 element, but found {found}"
                ),
                Arity::Nested(sizes) => check_sizes(op, sizes, group.name, found)?,
                Arity::Variadic => {}
            }
            (start..).zip(values.types()).try_for_each(|(index, ty)| self.check_type(group, index, ty))?;
            start += found;
        }
        let total = self.values.len();
        require!(start == total, op, "{noun} count ({total}) does not divide equally among the variadic groups");
        Ok(())
    }

    /// A builder that is given unequal groups for equal ones records their sizes in a discardable attribute.
    fn check_given_sizes(self) -> Checked {
        let name = if self.noun == "operand" { "operandSegmentSizes" } else { "resultSegmentSizes" };
        let sizes = self.op.attribute(name).and_then(|sizes| sizes.as_dense_array(Type::I32)).unwrap_or_default();
        match self.defs.unequal_groups(self.noun, |index| sizes.get(index).map_or(0, |&size| size as usize)) {
            Some(problem) => Err(self.op.op_error(problem).into()),
            None => Ok(()),
        }
    }

    /// Checks the attribute that holds the sizes of the groups, if there is one.
    pub fn check_segments(self) -> Checked {
        let Split::Segments(attribute) = self.defs.split else { return Ok(()) };
        let Self { op, noun, .. } = self;
        check_sizes(op, attribute, noun, self.values.len())?;
        let (name, expected) = (op.def().attributes[attribute].name, self.defs.groups.len());
        let found = op.property::<&[i64]>(attribute).map_or(expected, <[_]>::len);
        require!(
            found == expected,
            op,
            "'{name}' attribute for specifying {noun} segments must have {expected} elements, but got {found}"
        );
        Ok(())
    }

    #[inline]
    fn check_type(self, group: &ValueDef, index: usize, ty: Type) -> Checked {
        if group.constraint.accepts(ty) { Ok(()) } else { Err(wrong_type(self.op, self.noun, group, index, ty)) }
    }
}

#[cold]
fn wrong_type(op: Op<'_>, noun: &str, group: &ValueDef, index: usize, ty: Type) -> Box<Diagnostic> {
    let message = format!("{noun} #{index} must be {}, but got '{ty}'", group.constraint.description);
    op.op_error(message).with_help(group.constraint.explain(ty)).into()
}

/// Checks that the sizes in an attribute add up to the number of values that they divide.
fn check_sizes(op: Op<'_>, attribute: usize, what: &str, count: usize) -> Checked {
    let name = op.def().attributes[attribute].name;
    let Some(sizes) = op.properties()[attribute].map_or(Some(&[][..]), |sizes| sizes.as_dense_array(Type::I32)) else {
        return Err(op.op_error(format_args!("requires dense i32 array attribute '{name}'")).into());
    };
    require!(sizes.iter().all(|&size| size >= 0), op, "'{name}' attribute cannot have negative elements");
    let total: i128 = sizes.iter().copied().map(i128::from).sum();
    require!(
        total == count as i128,
        op,
        "{what} count ({count}) does not match with the total size ({total}) specified in attribute '{name}'"
    );
    Ok(())
}
