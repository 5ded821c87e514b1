//! What makes a builtin type one that the reader refuses. The words are MLIR's.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{DYNAMIC, Type, TypeKind};
use crate::{Attribute, AttributeKind};

/// The width of the widest integer type.
pub(crate) const MAX_WIDTH: u32 = (1 << 24) - 1;

static ANY_IS_MALFORMED: AtomicBool = AtomicBool::new(false);

/// Notes whether a type or an attribute that has just been made has a problem.
pub(crate) fn note_malformed(has_problem: bool) {
    if has_problem {
        ANY_IS_MALFORMED.store(true, Ordering::Relaxed);
    }
}

/// Whether the process has made a malformed type or attribute. Few do, and until then the verifier need not look.
#[inline]
pub(crate) fn any_is_malformed() -> bool {
    ANY_IS_MALFORMED.load(Ordering::Relaxed)
}

/// Whether a text can name a dialect.
pub(crate) fn is_namespace(name: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_$".contains(&byte);
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') && name.bytes().all(is_allowed)
}

impl Type {
    fn is_number(self) -> bool {
        self.is_integer() || self.is_index() || self.is_float()
    }

    fn declares(self, interface: &str) -> bool {
        self.def().is_some_and(|def| def.traits.contains(&interface))
    }

    pub(crate) fn can_be_in_tensor(self) -> bool {
        use TypeKind::*;
        !matches!(self.kind(), Tensor { .. } | MemRef { .. } | None | Tuple(_) | Function { .. })
    }

    pub(crate) fn can_be_in_memref(self) -> bool {
        let is_builtin = self.is_number() || self.complex_element().is_some() || self.is_vector() || self.is_memref();
        is_builtin || self.declares("MemRefElementTypeInterface")
    }
}

impl Attribute {
    pub(crate) fn is_layout(self) -> bool {
        matches!(self.kind(), AttributeKind::AffineMap { .. } | AttributeKind::Strided { .. })
            || self.def().is_some_and(|def| def.traits.contains(&"MemRefLayoutAttrInterface"))
    }

    fn is_memory_space(self) -> bool {
        self.is_integer() || self.is_string() || self.as_dictionary().is_some() || self.def().is_some()
    }
}

impl TypeKind<'_> {
    /// What is wrong with it, apart from the types and attributes in it.
    pub(crate) fn problem(self) -> Option<String> {
        let has_negative_size = |shape: &[i64]| shape.iter().any(|&size| size < 0 && size != DYNAMIC);
        let problem = match self {
            Self::Integer { width, .. } if width > MAX_WIDTH => {
                &format!("integer bitwidth is limited to {MAX_WIDTH} bits")
            }
            Self::Complex(element) if element.bit_width().is_none() => "invalid element type for complex",
            Self::Vector { element, .. } if !element.is_number() && !element.declares("VectorElementTypeInterface") => {
                "failed to verify 'elementType': VectorElementTypeInterface instance"
            }
            Self::Vector { shape, .. } if shape.iter().any(|&size| size <= 0) => {
                let sizes: Vec<_> = shape.iter().map(i64::to_string).collect();
                &format!("vector types must have positive constant sizes but got {}", sizes.join(", "))
            }
            Self::Vector { shape, scalable, .. } if shape.len() != scalable.len() => {
                &format!("number of dims must match, got {} and {}", scalable.len(), shape.len())
            }
            Self::Tensor { shape: Some(shape), .. } if has_negative_size(shape) => "invalid tensor dimension size",
            Self::Tensor { element, .. } if !element.can_be_in_tensor() => "invalid tensor element type",
            Self::Tensor { shape: None, encoding: Some(_), .. } => "cannot apply encoding to unranked tensor",
            Self::MemRef { shape: Some(shape), .. } if has_negative_size(shape) => "invalid memref size",
            Self::MemRef { element, .. } if !element.can_be_in_memref() => "invalid memref element type",
            Self::MemRef { shape, layout: Some(layout), .. } if let Some(problem) = layout_problem(layout, shape) => {
                return Some(problem);
            }
            Self::MemRef { memory_space: Some(space), .. } if !space.is_memory_space() || space.is_layout() => {
                "unsupported memory space Attribute"
            }
            Self::Opaque { dialect, .. } if !is_namespace(dialect) => "invalid dialect namespace",
            _ => return None,
        };
        Some(problem.to_owned())
    }
}

fn layout_problem(layout: Attribute, shape: Option<&[i64]>) -> Option<String> {
    let Some(rank) = shape.map(<[i64]>::len) else {
        return Some("cannot have affine map for unranked memref type".to_owned());
    };
    match layout.kind() {
        AttributeKind::AffineMap { dimensions, .. } if dimensions != rank => {
            Some(format!("memref layout mismatch between rank and affine map: {rank} != {dimensions}"))
        }
        AttributeKind::Strided { strides, .. } if strides.len() != rank => {
            Some("expected the number of strides to match the rank".to_owned())
        }
        _ => (!layout.is_layout()).then(|| "a memref's layout must be an affine map or strides".to_owned()),
    }
}

/// Whether a layout is one for this shape.
pub(super) fn suits(layout: Attribute, shape: Option<&[i64]>) -> bool {
    layout_problem(layout, shape).is_none()
}
