//! Creating and changing IR.
//!
//! Every edit checks all that it is given before it changes anything, so a panic leaves the IR as it was.

mod blocks;
mod clone;
mod create;
mod erase;
mod operands;
mod ops;

pub use blocks::BlockPosition;
pub use clone::Mapping;
pub use create::OpState;
pub use erase::StillUsed;
pub use operands::OperandGroup;
pub(crate) use operands::sizes;
pub use ops::Position;

use super::{BlockKey, Ir, OpKey, RegionKey};

/// A node of the IR's tree.
#[derive(Clone, Copy, PartialEq)]
enum Node {
    Op(OpKey),
    Block(BlockKey),
    Region(RegionKey),
}

impl Ir {
    /// Panics if moving a node into another would make it hold itself.
    #[track_caller]
    fn check_outside(&self, destination: Node, moved: Node) {
        let mut holders = std::iter::successors(Some(destination), |&node| match node {
            Node::Op(op) => self.ops[op].parent.map(Node::Block),
            Node::Block(block) => self.blocks[block].parent.map(Node::Region),
            Node::Region(region) => self.regions[region].parent.map(Node::Op),
        });
        if holders.any(|holder| holder == moved) {
            match moved {
                Node::Op(op) => panic!("cannot put '{}' inside itself", op.of(self).name()),
                Node::Block(_) => panic!("cannot put a block inside itself"),
                Node::Region(_) => panic!("cannot put a region inside itself"),
            }
        }
    }
}
