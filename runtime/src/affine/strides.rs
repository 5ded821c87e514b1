//! The layouts of memrefs, as strides and an offset.

use super::{AffineExpr, AffineExprKind, AffineMap, AffineOperator};
use crate::{Attribute, AttributeKind, DYNAMIC, Type, TypeKind};

/// Where a memref's elements are: at `offset`, plus each index times its stride. Any number may be [`DYNAMIC`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strides {
    /// One for each dimension, in elements.
    pub strides: Vec<i64>,
    /// In elements.
    pub offset: i64,
}

impl Strides {
    /// The layout with no gaps whose last dimension varies fastest, which a memref has by default.
    pub fn contiguous(shape: &[i64]) -> Self {
        let mut strides = vec![DYNAMIC; shape.len()];
        let mut next = Some(1_i64);
        for (stride, &size) in strides.iter_mut().zip(shape).rev() {
            *stride = next.unwrap_or(DYNAMIC);
            // MLIR leaves the strides outside an empty dimension unknown too.
            next = next.filter(|_| size > 0).and_then(|inner| inner.checked_mul(size));
        }
        Self { strides, offset: 0 }
    }

    /// The attribute `strided<[4, 1], offset: 2>`.
    pub fn to_layout(&self) -> Attribute {
        Attribute::new(AttributeKind::Strided { strides: &self.strides, offset: self.offset })
    }

    /// The map from indices to a position. It has a symbol for each dynamic number, starting with the offset.
    pub fn to_map(&self) -> AffineMap {
        let mut symbols = 0;
        let mut expression = |number: i64| {
            symbols += usize::from(number == DYNAMIC);
            if number == DYNAMIC { AffineExpr::symbol(symbols - 1) } else { number.into() }
        };
        let mut position = expression(self.offset);
        for (index, &stride) in self.strides.iter().enumerate() {
            position = position + AffineExpr::dimension(index) * expression(stride);
        }
        AffineMap::new(self.strides.len(), symbols, &[position])
    }

    fn of_map(map: AffineMap) -> Option<Self> {
        let &[position] = map.results() else { return None };
        let mut strides = vec![AffineExpr::constant(0); map.dimensions()];
        let mut offset = AffineExpr::constant(0);
        // Each part of the position, with what it is multiplied by.
        let mut pending = vec![(position.simplified(), AffineExpr::constant(1))];
        while let Some((part, factor)) = pending.pop() {
            match part.kind() {
                AffineExprKind::Dimension(index) => strides[index] = strides[index] + factor,
                AffineExprKind::Constant(_) | AffineExprKind::Symbol(_) => offset = offset + part * factor,
                AffineExprKind::Binary(AffineOperator::Add, lhs, rhs) => pending.extend([(rhs, factor), (lhs, factor)]),
                AffineExprKind::Binary(AffineOperator::Mul, lhs, rhs) => pending.push((lhs, factor * rhs)),
                AffineExprKind::Binary(..) => return None,
            }
        }
        let number = |expr: AffineExpr| expr.simplified().as_constant().unwrap_or(DYNAMIC);
        Some(Self { strides: strides.into_iter().map(number).collect(), offset: number(offset) })
    }
}

impl Type {
    /// The layout of a memref, unless it is the default one.
    pub fn layout(self) -> Option<Attribute> {
        if let TypeKind::MemRef { layout, .. } = self.kind() { layout } else { None }
    }

    /// The layout of a ranked memref as a map from its indices, unless a dialect defines that layout.
    pub fn layout_map(self) -> Option<AffineMap> {
        let rank = self.rank().filter(|_| self.is_memref())?;
        match self.layout() {
            None => Some(AffineMap::identity(rank)),
            Some(layout) => layout.cast().or_else(|| Some(self.strides()?.to_map())),
        }
    }

    /// The strides and the offset of a ranked memref, if its layout can be put that way.
    pub fn strides(self) -> Option<Strides> {
        let shape = self.shape().filter(|_| self.is_memref())?;
        let Some(layout) = self.layout() else { return Some(Strides::contiguous(shape)) };
        match layout.kind() {
            AttributeKind::Strided { strides, offset } => Some(Strides { strides: strides.to_vec(), offset }),
            _ => match layout.cast::<AffineMap>()? {
                map if map.is_identity() => Some(Strides::contiguous(shape)),
                map => Strides::of_map(map),
            },
        }
    }

    /// Whether this is a ranked memref that has [strides](Self::strides).
    pub fn is_strided_memref(self) -> bool {
        self.is_memref() && self.rank().is_some() && (self.layout().is_none() || self.strides().is_some())
    }
}
