//! Which types follow from which, for formats and for builders.

use crate::model::{Arity, Field, Inference, Op, Relation, TypeSource};

/// Works out every type that follows from those of the `known` fields, each after its source.
pub fn infer(op: &Op, mut known: Vec<Field>) -> Vec<Inference> {
    let mut inferences = Vec::new();
    loop {
        let unknown = || op.fields().filter(|&field| op.value(field).is_some() && !known.contains(&field));
        let related =
            unknown().find_map(|target| Some(Inference { target, source: related_source(op, target, &known)? }));
        let found = match related {
            Some(inference) => vec![inference],
            None => {
                unknown().filter_map(|target| Some(Inference { target, source: fixed_source(op, target)? })).collect()
            }
        };
        if found.is_empty() {
            return inferences;
        }
        known.extend(found.iter().map(|inference| inference.target));
        inferences.extend(found);
    }
}

/// Operands are there to be counted, but only their types say how many results there are.
fn has_known_count(op: &Op, field: Field) -> bool {
    matches!(field, Field::Operand(_)) || op.arity(field) == Arity::Single
}

fn fixed_source(op: &Op, target: Field) -> Option<TypeSource> {
    op.value(target)?.fixed_type.clone().filter(|_| has_known_count(op, target)).map(TypeSource::Fixed)
}

fn related_source(op: &Op, target: Field, known: &[Field]) -> Option<TypeSource> {
    let is_single = |field| op.arity(field) == Arity::Single;
    let fits = |source| known.contains(&source) && (has_known_count(op, target) || !is_single(source));
    let sources = op.traits.relations.iter().filter_map(|relation| match relation {
        Relation::Same { fields, .. } if fields.contains(&target) => {
            let source = fields.iter().copied().filter(|&source| fits(source)).min_by_key(|&source| !is_single(source));
            Some((source?, None))
        }
        Relation::Derived { from, to, transform } if *to == target => {
            (fits(*from) || transform.is_ranged && known.contains(from)).then(|| (*from, Some(transform.clone())))
        }
        _ => None,
    });
    let (source, transform) = sources.min_by_key(|&(source, _)| !is_single(source))?;
    Some(TypeSource::Field(source, transform))
}

/// Sets how a builder finds the op's result types, and whether the verifier compares them.
pub fn infer_results(op: &mut Op) {
    let results = &op.results.groups;
    if op.computes_results() || results.is_empty() || results.iter().any(|result| result.arity != Arity::Single) {
        return;
    }
    if op.traits.has("FirstAttrDerivedResultType") && !op.attributes.is_empty() {
        let source = || TypeSource::Field(Field::Attribute(0), None);
        op.inferred_results =
            (0..results.len()).map(|index| Inference { target: Field::Result(index), source: source() }).collect();
        return;
    }
    let always_there = op.arguments.iter().copied().filter(|&argument| op.arity(argument) == Arity::Single);
    let mut inferences = infer(op, always_there.collect());
    inferences.retain(|inference| matches!(inference.target, Field::Result(_)));
    let is_sound = |inference: &Inference| match inference.source {
        TypeSource::Field(source, _) => op.arity(source) == Arity::Single,
        _ => true,
    };
    if inferences.len() == results.len() && inferences.iter().all(is_sound) {
        // An exact relation is a predicate too, so it has been checked already.
        let is_loose = |relation: &Relation| matches!(relation, Relation::Same { is_exact: false, .. });
        let is_fixed = |inference: &Inference| matches!(inference.source, TypeSource::Fixed(_));
        op.checks_inferred_results = op.traits.relations.iter().any(is_loose) || inferences.iter().any(is_fixed);
        op.inferred_results = inferences;
    }
}
