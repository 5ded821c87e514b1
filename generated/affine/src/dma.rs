//! The parts of a DMA op, whose operands are one list.

use opdef_runtime::{AffineMap, Op, Value, Values};

use crate::split;

/// The attributes that hold an op's maps, in the order of its operands.
pub const DMA_START: &[&str] = &["src_map", "dst_map", "tag_map"];
pub const DMA_WAIT: &[&str] = &["tag_map"];

/// `%memref[%indices]`
pub struct Access<'a> {
    name: &'static str,
    pub memref: Value<'a>,
    pub map: AffineMap,
    pub indices: Values<'a>,
}

pub struct Transfer<'a> {
    pub accesses: Vec<Access<'a>>,
    /// The number of elements, and then any stride and the number of elements in each.
    pub others: Values<'a>,
}

impl Access<'_> {
    pub fn noun(&self) -> &'static str {
        match self.name {
            "src_map" => "source",
            "dst_map" => "destination",
            _ => "tag",
        }
    }
}

impl<'a> Transfer<'a> {
    pub fn of(op: Op<'a>, maps: &[&'static str]) -> Option<Self> {
        let mut accesses = Vec::new();
        let mut others = op.operands();
        for &name in maps {
            let map: AffineMap = op.attribute(name)?.cast()?;
            let memref = others.first().filter(|_| others.len() > map.inputs())?;
            let indices;
            (indices, others) = split(split(others, 1).1, map.inputs());
            accesses.push(Access { name, memref, map, indices });
        }
        Some(Self { accesses, others })
    }

    /// Each index, with what a message calls it.
    pub fn labelled_indices(&self) -> impl Iterator<Item = (&'static str, Value<'a>)> {
        self.accesses.iter().flat_map(|access| {
            let label = match access.name {
                _ if self.accesses.len() == 1 => "index",
                "src_map" => "src index",
                "dst_map" => "dst index",
                _ => "tag index",
            };
            access.indices.iter().map(move |index| (label, index))
        })
    }
}
