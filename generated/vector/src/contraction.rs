//! The loops that a `contract` stands for.

use opdef_runtime::{AffineMap, List, Op, Type};

use crate::{Axis, IteratorType, axes, element_of, vector_of};

struct Loop {
    kind: IteratorType,
    /// The dimensions of the two operands that it runs over.
    lhs: Option<Axis>,
    rhs: Option<Axis>,
}

pub struct Contraction {
    loops: Vec<Loop>,
    /// The loop behind each dimension of the result.
    result: Vec<usize>,
}

/// The maps of the two operands and of the accumulator.
pub fn indexing_maps(op: Op<'_>) -> Option<[AffineMap; 3]> {
    let &[lhs, rhs, result] = op.attribute("indexing_maps")?.as_array()? else { return None };
    Some([lhs.cast()?, rhs.cast()?, result.cast()?])
}

impl Loop {
    fn extent(&self) -> Axis {
        self.lhs.or(self.rhs).unwrap_or((1, false))
    }
}

impl Contraction {
    /// There is none unless each map picks some of the loops.
    pub fn of(op: Op<'_>) -> Option<Self> {
        let kinds: List<IteratorType> = op.attribute("iterator_types")?.cast()?;
        let [lhs, rhs, result] = indexing_maps(op)?;
        let mut loops: Vec<_> = kinds.iter().map(|kind| Loop { kind, lhs: None, rhs: None }).collect();
        for (position, axis) in lhs.positions()?.into_iter().zip(axes(op.operands().get(0)?.ty())) {
            loops.get_mut(position)?.lhs = Some(axis);
        }
        for (position, axis) in rhs.positions()?.into_iter().zip(axes(op.operands().get(1)?.ty())) {
            loops.get_mut(position)?.rhs = Some(axis);
        }
        let result = result.positions().filter(|_| result.dimensions() == loops.len())?;
        Some(Self { loops, result })
    }

    /// For each loop of this kind that runs over both operands, their two sizes.
    pub fn shared(&self, kind: IteratorType) -> impl Iterator<Item = (i64, i64)> {
        self.loops.iter().filter(move |it| it.kind == kind).filter_map(|it| Some((it.lhs?.0, it.rhs?.0)))
    }

    pub fn are_all_used(&self) -> bool {
        self.loops.iter().all(|it| it.lhs.or(it.rhs).is_some())
    }

    /// Whether every dimension of both operands is summed over.
    pub fn gives_scalar(&self) -> bool {
        let is_summed = |it: &Loop| it.kind == IteratorType::Reduction && it.lhs.is_some() && it.rhs.is_some();
        self.loops.iter().filter(|it| it.lhs.or(it.rhs).is_some()).all(is_summed)
    }

    /// The result's type, with the sizes that the operands give it.
    pub fn result_type(&self, given: Type) -> Type {
        let scalable = given.scalable_dims().iter().copied().chain(std::iter::repeat(false));
        vector_of(self.result.iter().map(|&position| self.loops[position].extent().0).zip(scalable), element_of(given))
    }

    /// A mask has a dimension for each loop.
    pub fn mask_type(&self) -> Type {
        vector_of(self.loops.iter().map(|it| it.rhs.unwrap_or(it.extent())), Type::I1)
    }
}
