//! Types that follow from the rest of an op.

use smallvec::SmallVec;

use super::{Ir, Op, OpState};
use crate::defs::{Arity, Group, Inference, OpDef, OpFlags, Transform, TypeSource, ValueDef};
use crate::{Attribute, Type};

pub(crate) type Types = SmallVec<[Type; 4]>;

impl Inference {
    /// Lists the target's types, and says whether it could. For operands, `count` is how many there are.
    #[inline]
    pub(crate) fn derive<I: Iterator<Item = Type>>(
        &self,
        def: &OpDef,
        types_of: impl FnOnce(Group) -> I,
        properties: &[Option<Attribute>],
        count: Option<usize>,
        types: &mut Types,
    ) -> bool {
        let is_single = |group| def.value_def(group).is_some_and(|value| value.arity == Arity::Single);
        let is_list =
            |group| def.value_def(group).is_none_or(|it| matches!(it.arity, Arity::Variadic | Arity::Nested(_)));
        let attribute = |index: usize| properties[index].or_else(|| Some(**def.attributes[index].default?));
        let mut add = |source, transform: Option<Transform>| match transform {
            Some(transform) => transform(source, &mut |ty| types.push(ty)),
            None => {
                types.push(source);
                true
            }
        };
        let is_derived = match self.source {
            _ if count == Some(0) => return true,
            TypeSource::Fixed(ty) => add(**ty, None),
            TypeSource::Value(group, transform) => {
                // A transform may rely on its source's constraint.
                let constrained = transform.and(def.value_def(group));
                let mut add = |ty| constrained.is_none_or(|value| value.constraint.accepts(ty)) && add(ty, transform);
                let mut sources = types_of(group);
                if !is_single(self.target) && (count.is_none() || is_list(group) && is_list(self.target)) {
                    return sources.all(add);
                }
                sources.next().is_some_and(&mut add)
            }
            TypeSource::Attribute(index, transform) => match attribute(index).and_then(crate::support::type_of) {
                Some(ty) => add(ty, transform),
                None => count.is_none() && !is_single(self.target),
            },
        };
        if let (&[only], Some(count @ 2..)) = (&types[..], count) {
            types.resize(count, only);
        }
        is_derived
    }
}

/// The types of each declared result.
fn infer_results(def: &OpDef, operands: &[Type], properties: &[Option<Attribute>]) -> Option<SmallVec<[Types; 2]>> {
    let mut results: SmallVec<[Types; 2]> = def.results.groups.iter().map(|_| Types::new()).collect();
    for inference in def.inferred_results {
        let types_of = |group| match group {
            Group::Operand(index) => operands.get(def.operands.range(operands.len(), index, properties)).unwrap_or(&[]),
            Group::Operands => operands,
            Group::Result(index) => &results[index][..],
            Group::Results => &[],
        };
        let mut types = Types::new();
        inference.derive(def, |group| types_of(group).iter().copied(), properties, None, &mut types).then_some(())?;
        if let Group::Result(index) = inference.target {
            results[index] = types;
        }
    }
    (!def.inferred_results.is_empty()).then_some(results)
}

impl Op<'_> {
    /// The result types that follow from its operands and attributes, if its definition says how and they allow it.
    #[inline]
    pub fn inferred_result_types(self) -> Option<SmallVec<[Type; 4]>> {
        let (def, properties) = (self.def(), self.properties());
        // The verifier asks this of most ops, and most have one result, which needs no lists.
        if let [only] = def.inferred_results {
            let mut types = Types::new();
            return only.derive(def, |group| self.values(group).types(), properties, None, &mut types).then_some(types);
        }
        let operands: SmallVec<[_; 8]> = self.operands().types().collect();
        Some(infer_results(def, &operands, properties)?.iter().flatten().copied().collect())
    }
}

impl OpState {
    /// Sets the result types to those that follow from the operands and attributes, and says whether it could.
    pub fn infer_result_types(&mut self, ir: &Ir) -> bool {
        let operands: SmallVec<[_; 8]> = self.operands.iter().map(|&operand| ir.value(operand).ty()).collect();
        let Some(results) = infer_results(self.def, &operands, &self.properties) else { return false };
        if let crate::defs::Split::Segments(index) = self.def.results.split {
            let sizes: Vec<_> = results.iter().map(|types| types.len() as i64).collect();
            self.properties[index] = Some(Attribute::dense_array(Type::I32, &sizes));
        }
        self.result_types = results.iter().flatten().copied().collect();
        true
    }
}

impl Op<'_> {
    /// Why its result types do not follow from the rest, if its definition says that they should.
    pub fn inference_problem(self) -> Option<String> {
        let def = self.def();
        if self.has(OpFlags::INFERS_RESULTS) && self.results().is_empty() {
            let cause = self.operands().types().map(|ty| format!("'{ty}'")).collect::<Vec<_>>().join(", ");
            return Some(format!("`infer_result_types` finds none for its attributes and operands ({cause})"));
        }
        let types_of = |group| self.values(group).types();
        let fails =
            |inference: &&Inference| !inference.derive(def, types_of, self.properties(), None, &mut Types::new());
        let inference = def.inferred_results.iter().find(fails).filter(|_| self.inferred_result_types().is_none())?;
        let cause = match inference.source {
            TypeSource::Value(group, _) => match (def.value_def(group), types_of(group).next()) {
                (Some(ValueDef { name, constraint, .. }), Some(ty)) if !constraint.accepts(ty) => {
                    format!("'{name}' must be {}, but got '{ty}'", constraint.description)
                }
                (value, Some(ty)) => format!("none follows from '{}' of type '{ty}'", value.map_or("", |it| it.name)),
                (value, None) => format!("'{}' is missing", value.map_or("operands", |value| value.name)),
            },
            TypeSource::Attribute(index, _) => {
                let name = def.attributes[index].name;
                match self.properties()[index] {
                    Some(value) => format!("none follows from '{name}', which is {value}"),
                    None => format!("attribute '{name}' is missing"),
                }
            }
            TypeSource::Fixed(_) => return None,
        };
        Some(format!("the result type cannot be inferred, because {cause}"))
    }
}
