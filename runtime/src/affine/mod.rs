//! Affine expressions, and the maps and sets that are made of them.

mod arithmetic;
mod expr;
mod linear;
mod map;
mod set;
mod strides;

pub use expr::{AffineExpr, AffineExprKind, AffineOperator};
pub use map::AffineMap;
pub use set::{AffineConstraint, IntegerSet};
pub use strides::Strides;

/// Makes a wrapper of one kind of attribute behave as the generated views do.
macro_rules! attribute_view {
    ($view:ident, $is_one:ident) => {
        impl $crate::FromAttribute for $view {
            fn from_attribute(attribute: $crate::Attribute) -> Option<Self> {
                attribute.$is_one().then_some(Self(attribute))
            }
        }

        impl $crate::IntoAttribute for $view {
            fn into_attribute(self, _: &$crate::defs::Storage) -> $crate::Attribute {
                self.0
            }
        }

        impl From<$view> for $crate::Attribute {
            fn from(view: $view) -> Self {
                view.0
            }
        }

        impl std::ops::Deref for $view {
            type Target = $crate::Attribute;

            fn deref(&self) -> &$crate::Attribute {
                &self.0
            }
        }

        impl std::fmt::Display for $view {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}
use attribute_view;
