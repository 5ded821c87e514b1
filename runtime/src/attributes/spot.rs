//! A file can name a point of its own for every op. Interning each would cost more than reading the op.

use super::{Attribute, Location};

const ORIGIN: (u32, u32) = (0, 0);

/// An attribute that, if it is a point in a file, has not been interned. Equal attributes are equal spots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    /// For a point, the origin of its file; or else the attribute itself.
    pub base: Attribute,
    pub point: (u32, u32),
}

impl Spot {
    /// What it is made of, if it is a location.
    #[inline]
    pub fn as_location(self) -> Option<Location<'static>> {
        match self.base.as_location()? {
            Location::File { file, .. } if self.point != ORIGIN => {
                Some(Location::File { file, start: self.point, end: self.point })
            }
            other => Some(other),
        }
    }

    #[inline]
    pub fn intern(self) -> Attribute {
        (self.point != ORIGIN).then(|| self.as_location()).flatten().map_or(self.base, Attribute::from)
    }
}

impl From<Location<'_>> for Spot {
    #[inline]
    fn from(location: Location<'_>) -> Self {
        match location {
            Location::File { file, start, end } if start == end => {
                Self { base: Location::File { file, start: ORIGIN, end: ORIGIN }.into(), point: start }
            }
            _ => Self { base: location.into(), point: ORIGIN },
        }
    }
}

impl From<Attribute> for Spot {
    #[inline]
    fn from(attribute: Attribute) -> Self {
        match attribute.as_location() {
            Some(location @ Location::File { start, end, .. }) if start == end => location.into(),
            _ => Self { base: attribute, point: ORIGIN },
        }
    }
}
