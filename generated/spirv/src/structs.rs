//! What a struct type is made of.

use opdef_runtime::{Attribute, AttributeKind, Type};

use crate::Decoration;

/// A decoration, and its value if it has one.
pub type Decorated = (Decoration, Option<Attribute>);

/// One member of a struct.
#[derive(Clone, Debug, PartialEq)]
pub struct StructMember {
    /// Its type.
    pub ty: Type,
    /// Where it starts, in bytes.
    pub offset: Option<u32>,
    /// Its decorations.
    pub decorations: Vec<Decorated>,
}

/// The `body` of a [`StructType`](crate::StructType).
///
/// It is held as `[members, decorations]`, where a member is `[type, decorations]` and perhaps an offset, and a
/// decoration is `[number]` and perhaps a value. A named struct holds that in a cell, so that it can refer to itself.
#[derive(Clone, Copy)]
pub struct StructBody(Option<Attribute>);

impl StructBody {
    /// The attribute for these contents. The order of decorations does not matter.
    pub fn attribute(members: &[StructMember], decorations: &[Decorated]) -> Attribute {
        let pack_member = |member: &StructMember| {
            let offset = member.offset.map(number);
            array([member.ty.into(), pack_decorations(&member.decorations)].into_iter().chain(offset))
        };
        array([array(members.iter().map(pack_member)), pack_decorations(decorations)])
    }

    /// Reads a struct's `body`.
    pub fn of(body: Attribute) -> Self {
        Self(if let AttributeKind::Distinct(cell) = body.kind() { cell.get() } else { Some(body) })
    }

    /// How many members there are.
    pub fn member_count(self) -> usize {
        self.part(0).len()
    }

    /// The type of the member at `index`.
    pub fn member_type(self, index: usize) -> Option<Type> {
        items(*self.part(0).get(index)?).first()?.as_type()
    }

    /// The members, in order.
    pub fn members(self) -> impl Iterator<Item = StructMember> {
        self.part(0).iter().filter_map(|&member| {
            let [ty, decorations, offset @ ..] = items(member) else { return None };
            let offset = offset.first().and_then(|offset| offset.cast());
            Some(StructMember { ty: ty.as_type()?, offset, decorations: unpack(items(*decorations)).collect() })
        })
    }

    /// The decorations of the struct as a whole.
    pub fn decorations(self) -> impl Iterator<Item = Decorated> {
        unpack(self.part(1))
    }

    /// The decorations of the members and of the whole.
    pub(crate) fn all_decorations(self) -> impl Iterator<Item = Decorated> {
        self.members().flat_map(|member| member.decorations).chain(self.decorations())
    }

    fn part(self, index: usize) -> &'static [Attribute] {
        self.0.and_then(|body| items(body).get(index)?.as_array()).unwrap_or_default()
    }
}

fn number(value: u32) -> Attribute {
    Attribute::integer(Type::I32, value)
}

fn array(items: impl IntoIterator<Item = Attribute>) -> Attribute {
    Attribute::array(&Vec::from_iter(items))
}

fn items(array: Attribute) -> &'static [Attribute] {
    array.as_array().unwrap_or_default()
}

fn pack_decorations(decorations: &[Decorated]) -> Attribute {
    let mut sorted = decorations.to_vec();
    sorted.sort_by_key(|&(decoration, _)| decoration);
    array(sorted.into_iter().map(|(decoration, value)| array([number(decoration as u32)].into_iter().chain(value))))
}

fn unpack(decorations: &'static [Attribute]) -> impl Iterator<Item = Decorated> {
    decorations.iter().filter_map(|&packed| Some((items(packed).first()?.cast()?, items(packed).get(1).copied())))
}
