//! The plainest picture of an IR: lists of ids, searched for every question.

use std::collections::BTreeMap;

use opdef::defs::OpDef;
use opdef::{Attribute, BlockId, BlockPosition, Ir, OpId, OpState, Position, PrintOptions, RegionId, Type, ValueId};

#[derive(Clone)]
pub struct ModelOp {
    pub def: &'static OpDef,
    pub operands: Vec<ValueId>,
    pub results: Vec<ValueId>,
    pub regions: Vec<RegionId>,
    pub successors: Vec<BlockId>,
    pub attributes: BTreeMap<&'static str, Attribute>,
}

#[derive(Clone, Default)]
pub struct ModelBlock {
    pub arguments: Vec<ValueId>,
    pub ops: Vec<OpId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Node {
    Op(OpId),
    Block(BlockId),
    Region(RegionId),
}

#[derive(Default)]
pub struct Model {
    pub ops: BTreeMap<OpId, ModelOp>,
    pub blocks: BTreeMap<BlockId, ModelBlock>,
    pub regions: BTreeMap<RegionId, Vec<BlockId>>,
    pub types: BTreeMap<ValueId, Type>,
}

fn find<K: Copy, V>(map: &BTreeMap<K, V>, test: impl Fn(&V) -> bool) -> Option<K> {
    map.iter().find(|(_, value)| test(value)).map(|(&key, _)| key)
}

fn index_of<T: PartialEq>(list: &[T], item: T) -> usize {
    list.iter().position(|other| *other == item).unwrap()
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort();
    items
}

impl Model {
    pub fn block_of(&self, op: OpId) -> Option<BlockId> {
        find(&self.blocks, |block| block.ops.contains(&op))
    }

    pub fn region_of(&self, block: BlockId) -> Option<RegionId> {
        find(&self.regions, |blocks| blocks.contains(&block))
    }

    pub fn op_of(&self, region: RegionId) -> Option<OpId> {
        find(&self.ops, |op| op.regions.contains(&region))
    }

    pub fn parent(&self, op: OpId) -> Option<OpId> {
        self.op_of(self.region_of(self.block_of(op)?)?)
    }

    /// A node and everything in it.
    pub fn within(&self, node: Node) -> Vec<Node> {
        let children: Vec<_> = match node {
            Node::Op(op) => self.ops[&op].regions.iter().copied().map(Node::Region).collect(),
            Node::Region(region) => self.regions[&region].iter().copied().map(Node::Block).collect(),
            Node::Block(block) => self.blocks[&block].ops.iter().copied().map(Node::Op).collect(),
        };
        std::iter::once(node).chain(children.into_iter().flat_map(|child| self.within(child))).collect()
    }

    pub fn values_of(&self, nodes: &[Node]) -> Vec<ValueId> {
        let own = |node: &Node| match node {
            Node::Op(op) => self.ops[op].results.clone(),
            Node::Block(block) => self.blocks[block].arguments.clone(),
            Node::Region(_) => Vec::new(),
        };
        nodes.iter().flat_map(own).collect()
    }

    /// Whether an op that is not among the nodes uses one of the values, or branches to one of the nodes.
    pub fn is_needed(&self, nodes: &[Node], values: &[ValueId]) -> bool {
        self.ops.iter().filter(|(id, _)| !nodes.contains(&Node::Op(**id))).any(|(_, op)| {
            op.operands.iter().any(|value| values.contains(value))
                || op.successors.iter().any(|&block| nodes.contains(&Node::Block(block)))
        })
    }

    pub fn locate(&self, position: Position) -> Option<(BlockId, usize)> {
        match position {
            Position::Start(block) => Some((block, 0)),
            Position::End(block) => Some((block, self.blocks[&block].ops.len())),
            Position::Before(op) => self.block_of(op).map(|block| (block, index_of(&self.blocks[&block].ops, op))),
            Position::After(op) => self.locate(Position::Before(op)).map(|(block, index)| (block, index + 1)),
        }
    }

    pub fn locate_block(&self, position: BlockPosition) -> Option<(RegionId, usize)> {
        match position {
            BlockPosition::Start(region) => Some((region, 0)),
            BlockPosition::End(region) => Some((region, self.regions[&region].len())),
            BlockPosition::Before(block) => self.region_of(block).map(|it| (it, index_of(&self.regions[&it], block))),
            BlockPosition::After(block) => self.locate_block(BlockPosition::Before(block)).map(|(it, at)| (it, at + 1)),
        }
    }

    pub fn detach_op(&mut self, op: OpId) {
        self.blocks.values_mut().for_each(|block| block.ops.retain(|&other| other != op));
    }

    pub fn detach_block(&mut self, block: BlockId) {
        self.regions.values_mut().for_each(|blocks| blocks.retain(|&other| other != block));
    }

    pub fn move_ops(&mut self, ops: &[OpId], position: Position) {
        let (block, index) = self.locate(position).unwrap();
        let index = self.blocks[&block].ops[..index].iter().filter(|op| !ops.contains(op)).count();
        ops.iter().for_each(|&op| self.detach_op(op));
        self.blocks.get_mut(&block).unwrap().ops.splice(index..index, ops.iter().copied());
    }

    pub fn move_blocks(&mut self, blocks: &[BlockId], position: BlockPosition) {
        let (region, index) = self.locate_block(position).unwrap();
        let index = self.regions[&region][..index].iter().filter(|block| !blocks.contains(block)).count();
        blocks.iter().for_each(|&block| self.detach_block(block));
        self.regions.get_mut(&region).unwrap().splice(index..index, blocks.iter().copied());
    }

    /// Gives the op that held a region the empty one that the IR has made for it.
    pub fn take_region(&mut self, ir: &Ir, region: RegionId) {
        if let Some(op) = self.op_of(region) {
            let index = index_of(&self.ops[&op].regions, region);
            let empty = ir.region_of(op, index);
            assert!(self.regions.insert(empty, Vec::new()).is_none());
            self.ops.get_mut(&op).unwrap().regions[index] = empty;
        }
    }

    pub fn replace_uses(&mut self, old: ValueId, new: ValueId, condition: impl Fn(usize) -> bool) {
        for (index, operand) in self.ops.values_mut().flat_map(|op| op.operands.iter_mut().enumerate()) {
            if *operand == old && condition(index) {
                *operand = new;
            }
        }
    }

    pub fn erase(&mut self, nodes: &[Node]) {
        for value in self.values_of(nodes) {
            self.types.remove(&value);
        }
        for &node in nodes {
            match node {
                Node::Op(op) => _ = (self.detach_op(op), self.ops.remove(&op)),
                Node::Block(block) => _ = (self.detach_block(block), self.blocks.remove(&block)),
                Node::Region(region) => _ = self.regions.remove(&region),
            }
        }
    }

    pub fn name(&self, op: OpId) -> Option<&'static str> {
        self.ops[&op].attributes.get("sym_name")?.as_str()
    }

    pub fn is_table(&self, op: OpId) -> bool {
        self.ops[&op].def.name == "builtin.module"
    }

    /// The ops of this name in a table.
    pub fn symbols(&self, table: OpId, name: &str) -> Vec<OpId> {
        let ops = self.ops.keys().copied();
        ops.filter(|&op| self.is_table(table) && self.name(op) == Some(name) && self.parent(op) == Some(table))
            .collect()
    }

    /// The ops whose `target` names a symbol. `None` if several have its name, so that it is open which one they mean.
    pub fn symbol_users(&self, symbol: OpId) -> Option<Vec<OpId>> {
        let name = self.name(symbol)?;
        let Some(table) = self.parent(symbol).filter(|&table| self.is_table(table)) else { return Some(Vec::new()) };
        let scope = |user: OpId| {
            std::iter::successors(self.parent(user), |&op| self.parent(op))
                .find(|&op| self.is_table(op))
                .unwrap_or(user)
        };
        let refers = |op: &OpId| self.ops[op].attributes.get("target") == Some(&Attribute::symbol(name));
        let users = self.ops.keys().copied().filter(|op| refers(op) && scope(*op) == table).collect();
        (self.symbols(table, name).len() == 1).then_some(users)
    }

    pub fn assert_matches(&self, ir: &Ir) {
        let uses_in = |list: &[ValueId], op, value| -> Vec<_> {
            list.iter().enumerate().filter(|(_, other)| **other == value).map(|(index, _)| (op, index)).collect()
        };
        for (&id, op) in &self.ops {
            let real = ir.op(id);
            assert_eq!((real.operands().ids(), real.results().ids()), (&op.operands[..], &op.results[..]));
            assert!(real.results().iter().all(|result| result.defining_op() == Some(real)));
            assert_eq!(real.regions().map(RegionId::from).collect::<Vec<_>>(), op.regions);
            assert_eq!(real.successors().map(BlockId::from).collect::<Vec<_>>(), op.successors);
            assert_eq!(real.block().map(BlockId::from), self.block_of(id));
            assert!(op.attributes.iter().all(|(name, &value)| real.attribute(name) == Some(value)));
            if let Some(users) = self.symbol_users(id) {
                assert_eq!(sorted(real.symbol_uses().iter().map(|used| used.0.id())), users);
            }
            for name in crate::NAMES.iter().filter(|_| self.is_table(id)) {
                let (found, symbols) = (real.lookup_symbol_in(*name), self.symbols(id, name));
                assert!(found.map_or(symbols.is_empty(), |found| symbols.contains(&found.id())));
            }
        }
        for (&id, block) in &self.blocks {
            let real = ir.block(id);
            assert_eq!(real.ops().map(OpId::from).collect::<Vec<_>>(), block.ops);
            let backwards = std::iter::successors(real.last(), |op| op.previous()).map(OpId::from);
            assert!(backwards.eq(block.ops.iter().rev().copied()));
            assert_eq!(real.arguments().ids(), block.arguments);
            assert!(real.arguments().iter().all(|argument| argument.block() == Some(real)));
            assert_eq!(real.region().map(RegionId::from), self.region_of(id));
            let branches = self.ops.iter().flat_map(|(&op, it)| it.successors.iter().map(move |&target| (op, target)));
            let predecessors = branches.filter(|branch| branch.1 == id).filter_map(|branch| self.block_of(branch.0));
            assert_eq!(sorted(real.predecessors().map(BlockId::from)), sorted(predecessors));
        }
        for (&id, blocks) in &self.regions {
            let real = ir.region(id);
            assert_eq!(&real.blocks().map(BlockId::from).collect::<Vec<_>>(), blocks);
            assert!(real.blocks().rev().map(BlockId::from).eq(blocks.iter().rev().copied()));
            assert_eq!(real.parent().map(OpId::from), self.op_of(id));
        }
        for (&id, &ty) in &self.types {
            assert_eq!(ir.value(id).ty(), ty);
            let uses = self.ops.iter().flat_map(|(&op, it)| uses_in(&it.operands, op, id));
            assert_eq!(sorted(ir.value(id).uses().map(|used| (used.op.id(), used.index))), sorted(uses));
        }
        self.assert_same_text(ir);
    }

    /// Builds the model anew, with nothing ever moved or erased, and compares the text.
    fn assert_same_text(&self, ir: &Ir) {
        let mut fresh = Ir::new(ir.registry());
        let scratch = fresh.create_block();
        let placeholder = fresh.add_argument(scratch, Type::NONE);
        let regions: BTreeMap<_, _> = self.regions.keys().map(|&id| (id, fresh.create_region())).collect();
        let blocks: BTreeMap<_, _> = self.blocks.keys().map(|&id| (id, fresh.create_block())).collect();
        let (mut ops, mut values) = (BTreeMap::new(), BTreeMap::new());
        for (id, op) in &self.ops {
            let mut state = OpState::new(op.def);
            state.operands.extend(op.operands.iter().map(|_| placeholder));
            state.result_types.extend(op.results.iter().map(|result| self.types[result]));
            state.regions.extend(op.regions.iter().map(|region| regions[region]));
            state.successors.extend(op.successors.iter().map(|block| blocks[block]));
            op.attributes.iter().for_each(|(name, &value)| state.set_attribute(name, value));
            ops.insert(id, fresh.create_op(&state));
            values.extend(op.results.iter().zip(fresh.op(ops[id]).results().ids().to_vec()));
        }
        for (id, block) in &self.blocks {
            values.extend(block.arguments.iter().map(|it| (it, fresh.add_argument(blocks[id], self.types[it]))));
            block.ops.iter().for_each(|op| fresh.insert(ops[op], Position::End(blocks[id])));
        }
        for (id, list) in &self.regions {
            list.iter().for_each(|block| fresh.append_block(regions[id], blocks[block]));
        }
        for (id, op) in &self.ops {
            op.operands.iter().enumerate().for_each(|(index, value)| fresh.set_operand(ops[id], index, values[value]));
        }
        let generic = PrintOptions::default().generic(true);
        for id in self.ops.keys().filter(|&&id| self.parent(id).is_none()) {
            assert_eq!(ir.op(*id).to_text(&generic), fresh.op(ops[id]).to_text(&generic));
        }
    }
}
