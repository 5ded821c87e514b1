//! Which blocks dominate which, by Lengauer and Tarjan's algorithm. The simpler iterative ones are quadratic on a
//! long chain of blocks that share an exit.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use super::{Block, BlockKey, Ir, Region, SideTable};

/// Dominance among the blocks of the regions that have been analysed.
pub(crate) struct Dominators {
    /// By block.
    spans: SideTable<Span>,
    /// The reachable blocks of the region at hand, in depth-first order. These lists are kept for their memory.
    nodes: Nodes,
    links: Links,
    unvisited: Vec<(BlockKey, u32)>,
    path: Vec<u32>,
}

/// A block's subtree, as a range of positions in the dominator tree's preorder. It is empty if the block is unreachable.
/// During the analysis, `start` is the block's node.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    size: u32,
    immediate: Option<BlockKey>,
}

struct Node {
    block: BlockKey,
    /// Its parent in the search, and then an ancestor further up as paths are compressed.
    ancestor: u32,
    /// The node with the least semidominator on the path up to `ancestor`.
    best: u32,
    semidominator: u32,
    dominator: u32,
    predecessors: Link,
    /// The nodes that it is the semidominator of.
    bucket: Link,
    /// Where the next child's span starts.
    next_position: u32,
}

/// A node is named by 32 bits, since a function can have a block for every op.
struct Nodes(Vec<Node>);

impl Nodes {
    fn count(&self) -> u32 {
        self.0.len() as u32
    }
}

impl Index<u32> for Nodes {
    type Output = Node;

    fn index(&self, node: u32) -> &Node {
        &self.0[node as usize]
    }
}

impl IndexMut<u32> for Nodes {
    fn index_mut(&mut self, node: u32) -> &mut Node {
        &mut self.0[node as usize]
    }
}

/// Linked lists of nodes, as a node and the rest of its list.
struct Links(Vec<(u32, Link)>);

/// One more than an index into the links.
type Link = Option<NonZeroU32>;

impl Links {
    fn prepend(&mut self, list: &mut Link, node: u32) {
        self.0.push((node, *list));
        *list = NonZeroU32::new(self.0.len() as u32);
    }

    fn split(&self, list: Link) -> Option<(u32, Link)> {
        list.map(|link| self.0[link.get() as usize - 1])
    }
}

impl Dominators {
    pub fn new(ir: &Ir, is_whole: bool) -> Self {
        let spans = SideTable::new(ir.blocks.len(), is_whole);
        Self { spans, nodes: Nodes(Vec::new()), links: Links(Vec::new()), unvisited: Vec::new(), path: Vec::new() }
    }

    pub fn is_reachable(&self, block: BlockKey) -> bool {
        self.spans.get(block).size > 0
    }

    pub fn immediate(&self, block: BlockKey) -> Option<BlockKey> {
        self.spans.get(block).immediate
    }

    /// Whether every path from the entry to `later` passes through `earlier`, which is in the same region.
    pub fn dominates(&self, earlier: BlockKey, later: BlockKey) -> bool {
        let (outer, inner) = (self.spans.get(earlier), self.spans.get(later));
        inner.size == 0 || (outer.start..outer.start + outer.size).contains(&inner.start)
    }

    pub fn analyse(&mut self, region: Region<'_>) {
        let Some(entry) = region.entry() else { return };
        self.number_blocks(entry);
        self.find_dominators();
        self.assign_spans();
    }

    fn number_blocks(&mut self, entry: Block<'_>) {
        self.nodes.0.clear();
        self.links.0.clear();
        self.unvisited.push((entry.key, 0));
        while let Some((block, from)) = self.unvisited.pop() {
            if !self.is_reachable(block) {
                let node = self.nodes.count();
                *self.spans.at(block) = Span { start: node, size: 1, immediate: None };
                self.nodes.0.push(Node {
                    block,
                    ancestor: from,
                    best: node,
                    semidominator: node,
                    dominator: 0,
                    predecessors: None,
                    bucket: None,
                    next_position: 1,
                });
                let successors = block.of(entry.ir()).successors().filter(|to| to.region() == entry.region());
                self.unvisited.extend(successors.map(|to| (to.key, node)));
            }
            let list = &mut self.nodes[self.spans.get(block).start].predecessors;
            self.links.prepend(list, from);
        }
    }

    fn find_dominators(&mut self) {
        for node in (0..self.nodes.count()).rev() {
            let mut link = self.nodes[node].bucket;
            while let Some((waiting, next)) = self.links.split(link) {
                let best = self.best_above(waiting, node);
                self.nodes[waiting].dominator = if self.nodes[best].semidominator < node { best } else { node };
                link = next;
            }
            let mut link = self.nodes[node].predecessors;
            while let Some((predecessor, next)) = self.links.split(link) {
                let best = self.best_above(predecessor, node);
                self.nodes[node].semidominator = self.nodes[node].semidominator.min(self.nodes[best].semidominator);
                link = next;
            }
            let semidominator = self.nodes[node].semidominator;
            self.links.prepend(&mut self.nodes[semidominator].bucket, node);
        }
        for node in 1..self.nodes.count() {
            let Node { dominator, semidominator, .. } = self.nodes[node];
            if dominator != semidominator {
                self.nodes[node].dominator = self.nodes[dominator].dominator;
            }
        }
    }

    /// Of a node and its ancestors that come after `current`, the one with the least semidominator.
    fn best_above(&mut self, node: u32, current: u32) -> u32 {
        let mut top = node;
        while self.nodes[top].ancestor > current {
            self.path.push(top);
            top = self.nodes[top].ancestor;
        }
        while let Some(below) = self.path.pop() {
            let Node { ancestor, best, .. } = self.nodes[top];
            if self.nodes[best].semidominator < self.nodes[self.nodes[below].best].semidominator {
                self.nodes[below].best = best;
            }
            self.nodes[below].ancestor = ancestor;
            top = below;
        }
        self.nodes[node].best
    }

    fn assign_spans(&mut self) {
        for node in self.nodes.0.iter().skip(1).rev() {
            let size = self.spans.get(node.block).size;
            self.spans.at(self.nodes[node.dominator].block).size += size;
        }
        for node in 1..self.nodes.count() {
            let Node { block, dominator, .. } = self.nodes[node];
            let span = self.spans.at(block);
            span.immediate = Some(self.nodes[dominator].block);
            span.start = self.nodes[dominator].next_position;
            self.nodes[dominator].next_position += span.size;
            self.nodes[node].next_position = span.start + 1;
        }
    }
}
