//! Each edit: its random arguments, whether the model allows it, and what it does there.

use std::collections::BTreeMap;

use opdef::defs::OpDef;
use opdef::{Attribute, BlockId, Ir, Mapping, OpId, OpState, OpView, Position, RegionId, Type};

use crate::model::{Model, ModelBlock, ModelOp, Node};
use crate::{NAMES, Outcome, Run};

type Step = fn(&mut Run) -> Option<()>;

macro_rules! steps {
    ($($step:ident)*) => {
        pub const ALL: &[(&str, Step)] = &[$((stringify!($step), $step)),*];
    };
}

steps! {
    create_op create_op create_op create_region create_block insert insert insert_new_block add_argument
    detach insert_block detach_block split_block inline_block remove_arguments take_region replace_region inline_region
    set_operand set_operands set_operand_group replace_uses set_successor replace_block_uses set_type set_attribute
    erase erase_blocks erase_region replace_op clone_op clone_region rename_symbol insert_symbol
}

/// How many of the first steps only add.
pub const BUILDING: usize = 9;

const SIZES: &str = "operandSegmentSizes";

fn erasure(model: &Model, nodes: &[Node]) -> Outcome {
    if model.is_needed(nodes, &model.values_of(nodes)) { Outcome::Refused } else { Outcome::Done }
}

fn create_op(run: &mut Run) -> Option<()> {
    let branch = opdef::cf::CondBrOp::def();
    let def = [OpDef::unregistered("test.op"), opdef::builtin::ModuleOp::def(), branch][run.random.usize(..3)];
    let count = if def == branch { 1 } else { [0, 1, 2, 11][run.random.usize(..4)] };
    let mut state = OpState::new(def);
    state.operands.extend(run.some_values(count)?);
    state.result_types.extend((0..run.random.u8(..3)).map(|_| run.ty()));
    state.regions.extend((0..run.random.u8(..3)).filter_map(|_| run.region()));
    state.successors.extend((0..run.random.u8(..4) / 3).filter_map(|_| run.block()));
    let mut attributes = BTreeMap::new();
    attributes.extend(run.random.choice(NAMES).map(|name| ("sym_name", Attribute::string(name))));
    attributes.extend(run.random.choice(NAMES).map(|name| ("target", Attribute::symbol(name))));
    attributes.extend((def == branch).then(|| (SIZES, Attribute::dense_array(Type::I32, &[1, 0, 0]))));
    attributes.iter().for_each(|(name, &value)| state.set_attribute(name, value));

    let op = run.edit(|_| !matches!(state.regions[..], [a, b] if a == b), |ir| ir.create_op(&state))?;
    state.regions.iter().for_each(|&region| run.model.take_region(&run.ir, region));
    let results = run.ir.op(op).results().ids().to_vec();
    run.model.types.extend(results.iter().copied().zip(state.result_types));
    let (operands, regions, successors) = (state.operands.to_vec(), state.regions.to_vec(), state.successors.to_vec());
    run.model.ops.insert(op, ModelOp { def, operands, results, regions, successors, attributes });
    Some(())
}

fn create_region(run: &mut Run) -> Option<()> {
    let region = run.edit(|_| true, Ir::create_region)?;
    run.model.regions.insert(region, Vec::new()).map(drop)
}

fn create_block(run: &mut Run) -> Option<()> {
    let block = run.edit(|_| true, Ir::create_block)?;
    run.model.blocks.insert(block, ModelBlock::default()).map(drop)
}

fn is_outside(model: &Model, position: Position, node: Node) -> bool {
    model.locate(position).is_some_and(|(block, _)| !model.within(node).contains(&Node::Block(block)))
}

fn is_outside_for_block(model: &Model, position: opdef::BlockPosition, node: Node) -> bool {
    model.locate_block(position).is_some_and(|(region, _)| !model.within(node).contains(&Node::Region(region)))
}

fn insert(run: &mut Run) -> Option<()> {
    let (op, position) = (run.op()?, run.position()?);
    run.edit(|model| is_outside(model, position, Node::Op(op)), |ir| ir.insert(op, position))?;
    run.model.move_ops(&[op], position);
    Some(())
}

fn detach(run: &mut Run) -> Option<()> {
    let op = run.op()?;
    run.edit(|_| true, |ir| ir.detach(op)).map(|()| run.model.detach_op(op))
}

fn insert_new_block(run: &mut Run) -> Option<()> {
    let (position, ty) = (run.block_position()?, run.ty());
    let block = run.edit(|model| model.locate_block(position).is_some(), |ir| ir.insert_new_block(position, &[ty]))?;
    run.model.types.insert(run.ir.argument(block, 0), ty);
    run.model.blocks.insert(block, ModelBlock { arguments: vec![run.ir.argument(block, 0)], ops: Vec::new() });
    run.model.move_blocks(&[block], position);
    Some(())
}

fn insert_block(run: &mut Run) -> Option<()> {
    let (block, position) = (run.block()?, run.block_position()?);
    run.edit(|model| is_outside_for_block(model, position, Node::Block(block)), |ir| ir.insert_block(block, position))?;
    run.model.move_blocks(&[block], position);
    Some(())
}

fn detach_block(run: &mut Run) -> Option<()> {
    let block = run.block()?;
    run.edit(|_| true, |ir| ir.detach_block(block)).map(|()| run.model.detach_block(block))
}

fn split_block(run: &mut Run) -> Option<()> {
    let position = run.position()?;
    let new = run.edit(|model| model.locate(position).is_some(), |ir| ir.split_block(position))?;
    let (old, index) = run.model.locate(position)?;
    let ops = run.model.blocks.get_mut(&old)?.ops.split_off(index);
    run.model.blocks.insert(new, ModelBlock { arguments: Vec::new(), ops });
    run.model.region_of(old).map(|_| run.model.move_blocks(&[new], opdef::BlockPosition::After(old)))
}

fn inline_block(run: &mut Run) -> Option<()> {
    let (block, position) = (run.block()?, run.position()?);
    let ModelBlock { arguments, ops } = run.model.blocks.get(&block).cloned().unwrap_or_default();
    let count = arguments.len() + run.random.usize(..10) / 9;
    let values = run.some_values(count)?;
    let predict = |model: &Model| {
        let suits = count == arguments.len() && values.iter().all(|value| !arguments.contains(value));
        match model.is_needed(&[Node::Block(block)], &[]) {
            _ if !suits || !is_outside(model, position, Node::Block(block)) => Outcome::Panicked,
            true => Outcome::Refused,
            false => Outcome::Done,
        }
    };
    run.attempt(predict, |ir| match position {
        Position::End(into) => ir.merge_blocks(block, into, &values),
        _ => ir.inline_block(block, position, &values),
    })?;
    arguments.iter().zip(values).for_each(|(&old, new)| run.model.replace_uses(old, new, |_| true));
    run.model.move_ops(&ops, position);
    run.model.erase(&[Node::Block(block)]);
    Some(())
}

fn add_argument(run: &mut Run) -> Option<()> {
    let (block, index) = (run.block()?, run.random.usize(..3));
    for _ in 0..[1, 1, 1, 10][run.random.usize(..4)] {
        let ty = run.ty();
        let is_valid = |model: &Model| index <= model.blocks[&block].arguments.len();
        let argument = run.edit(is_valid, |ir| ir.insert_argument(block, index, ty))?;
        run.model.blocks.get_mut(&block)?.arguments.insert(index, argument);
        run.model.types.insert(argument, ty);
    }
    Some(())
}

fn remove_arguments(run: &mut Run) -> Option<()> {
    let block = run.block()?;
    let indices = [run.random.usize(..2), run.random.usize(..3)];
    let mut removed = Vec::new();
    let predict = |model: &Model| {
        for index in indices {
            let Some(&argument) = model.blocks[&block].arguments.get(index) else { return Outcome::Panicked };
            removed.push(argument);
            if model.is_needed(&[], &removed) {
                return Outcome::Refused;
            }
        }
        Outcome::Done
    };
    run.attempt(predict, |ir| ir.remove_arguments(block, &indices))?;
    run.model.blocks.get_mut(&block)?.arguments.retain(|argument| !removed.contains(argument));
    run.model.types.retain(|value, _| !removed.contains(value));
    Some(())
}

fn take_region(run: &mut Run) -> Option<()> {
    let region = run.region()?;
    run.edit(|_| true, |ir| ir.take_region(region)).map(|()| run.model.take_region(&run.ir, region))
}

fn replace_region(run: &mut Run) -> Option<()> {
    let (op, region) = (run.op()?, run.region()?);
    let is_valid = |model: &Model| {
        !model.ops[&op].regions.is_empty() && !model.within(Node::Region(region)).contains(&Node::Op(op))
    };
    let old = run.edit(is_valid, |ir| ir.replace_region(op, 0, region))?;
    if run.model.ops[&op].regions[0] == region {
        return run.model.regions.insert(old, Vec::new()).map(drop);
    }
    run.model.take_region(&run.ir, region);
    assert_eq!(std::mem::replace(&mut run.model.ops.get_mut(&op)?.regions[0], region), old);
    Some(())
}

fn inline_region(run: &mut Run) -> Option<()> {
    let (region, position) = (run.region()?, run.block_position()?);
    let is_valid = |model: &Model| is_outside_for_block(model, position, Node::Region(region));
    run.edit(is_valid, |ir| ir.inline_region(region, position))?;
    run.model.move_blocks(&run.model.regions[&region].clone(), position);
    Some(())
}

fn set_operand(run: &mut Run) -> Option<()> {
    let (op, value, index) = (run.op()?, run.value()?, run.random.usize(..2));
    run.edit(|model| index < model.ops[&op].operands.len(), |ir| ir.set_operand(op, index, value))?;
    run.model.ops.get_mut(&op)?.operands[index] = value;
    Some(())
}

fn set_operands(run: &mut Run) -> Option<()> {
    let count = run.random.usize(..12);
    let (op, values) = (run.op()?, run.some_values(count)?);
    let is_valid =
        |model: &Model| !model.ops[&op].attributes.contains_key(SIZES) || model.ops[&op].operands.len() == count;
    run.edit(is_valid, |ir| ir.set_operands(op, &values))?;
    run.model.ops.get_mut(&op)?.operands = values;
    Some(())
}

fn set_operand_group(run: &mut Run) -> Option<()> {
    let (group, count) = (run.random.usize(..3), run.random.usize(..4));
    let (op, values) = (run.op()?, run.some_values(count)?);
    let is_valid = |model: &Model| model.ops[&op].attributes.contains_key(SIZES) && (group > 0 || count == 1);
    run.edit(is_valid, |ir| ir.set_operand_group(op, group, &values))?;
    let op = run.model.ops.get_mut(&op)?;
    let mut sizes = op.attributes[SIZES].as_dense_array(Type::I32)?.to_vec();
    let start = sizes[..group].iter().sum::<i64>() as usize;
    op.operands.splice(start..start + sizes[group] as usize, values);
    sizes[group] = count as i64;
    op.attributes.insert(SIZES, Attribute::dense_array(Type::I32, &sizes)).map(drop)
}

fn replace_uses(run: &mut Run) -> Option<()> {
    let (old, new, step) = (run.value()?, run.value()?, run.random.usize(1..3));
    run.edit(|_| true, |ir| ir.replace_uses_if(old, new, |used| used.index % step == 0))?;
    run.model.replace_uses(old, new, |index| index % step == 0);
    Some(())
}

fn set_successor(run: &mut Run) -> Option<()> {
    let (op, block) = (run.op()?, run.block()?);
    run.edit(|model| !model.ops[&op].successors.is_empty(), |ir| ir.set_successor(op, 0, block))?;
    run.model.ops.get_mut(&op)?.successors[0] = block;
    Some(())
}

fn replace_block_uses(run: &mut Run) -> Option<()> {
    let (old, new) = (run.block()?, run.block()?);
    run.edit(|_| true, |ir| ir.replace_block_uses(old, new))?;
    run.model.ops.values_mut().flat_map(|op| &mut op.successors).filter(|it| **it == old).for_each(|it| *it = new);
    Some(())
}

fn set_type(run: &mut Run) -> Option<()> {
    let (value, ty) = (run.value()?, run.ty());
    run.edit(|_| true, |ir| ir.set_type(value, ty))?;
    run.model.types.insert(value, ty).map(drop)
}

fn set_attribute(run: &mut Run) -> Option<()> {
    let op = run.op()?;
    for name in ["sym_name", "target", "v", "w", "x", "y", "z"] {
        let text = run.random.choice(NAMES).filter(|_| run.random.u8(..4) > 0);
        let value = text.map(if name == "target" { Attribute::symbol } else { Attribute::string });
        let set = |ir: &mut Ir| match value {
            Some(value) => ir.set_attribute(op, name, value),
            None => _ = ir.remove_attribute(op, name),
        };
        run.edit(|_| true, set)?;
        run.model.ops.get_mut(&op)?.attributes.remove(name);
        run.model.ops.get_mut(&op)?.attributes.extend(value.map(|value| (name, value)));
    }
    Some(())
}

fn erase(run: &mut Run) -> Option<()> {
    let ops: Vec<OpId> = (0..run.random.u8(1..3)).map(|_| run.op()).collect::<Option<_>>()?;
    let nodes = |model: &Model| ops.iter().flat_map(|&op| model.within(Node::Op(op))).collect::<Vec<_>>();
    run.attempt(|model| erasure(model, &nodes(model)), |ir| ir.erase_all(&ops))?;
    run.model.erase(&nodes(&run.model));
    Some(())
}

fn erase_blocks(run: &mut Run) -> Option<()> {
    let blocks: Vec<BlockId> = (0..run.random.u8(1..3)).map(|_| run.block()).collect::<Option<_>>()?;
    let nodes = |model: &Model| blocks.iter().flat_map(|&block| model.within(Node::Block(block))).collect::<Vec<_>>();
    run.attempt(|model| erasure(model, &nodes(model)), |ir| ir.erase_blocks(&blocks))?;
    run.model.erase(&nodes(&run.model));
    Some(())
}

fn erase_region(run: &mut Run) -> Option<()> {
    let region = run.region()?;
    run.attempt(|model| erasure(model, &model.within(Node::Region(region))), |ir| ir.erase_region(region))?;
    run.model.take_region(&run.ir, region);
    run.model.erase(&run.model.within(Node::Region(region)));
    Some(())
}

fn replace_op(run: &mut Run) -> Option<()> {
    let op = run.op()?;
    let results = run.model.ops.get(&op).map(|op| op.results.clone()).unwrap_or_default();
    let count = results.len() + run.random.usize(..10) / 9;
    let values = run.some_values(count)?;
    let is_valid = |model: &Model| {
        let nodes = model.within(Node::Op(op));
        let goes = |value| model.values_of(&nodes).contains(value);
        count == results.len() && !values.iter().any(goes) && !model.is_needed(&nodes, &model.values_of(&nodes[1..]))
    };
    run.edit(is_valid, |ir| ir.replace_op(op, &values))?;
    results.iter().zip(values).for_each(|(&old, new)| run.model.replace_uses(old, new, |_| true));
    run.model.erase(&run.model.within(Node::Op(op)));
    Some(())
}

/// Copies nodes in the model, under the ids that the mapping gives.
fn copy(run: &mut Run, nodes: &[Node], mapping: &Mapping) {
    let Run { model, ir, .. } = run;
    let values = |list: &[_]| list.iter().map(|&value| mapping.value(value)).collect();
    let blocks = |list: &[_]| list.iter().map(|&block| mapping.block(block)).collect::<Vec<_>>();
    for value in model.values_of(nodes) {
        assert!(model.types.insert(mapping.value(value), model.types[&value]).is_none());
    }
    for &node in nodes {
        if let Node::Block(id) = node {
            let ops = model.blocks[&id].ops.iter().map(|&op| mapping.op(op).unwrap()).collect();
            model.blocks.insert(mapping.block(id), ModelBlock { arguments: values(&model.blocks[&id].arguments), ops });
        } else if let Node::Op(id) = node {
            let (old, new) = (model.ops[&id].clone(), mapping.op(id).unwrap());
            let regions: Vec<_> = ir.op(new).regions().map(RegionId::from).collect();
            for (old, &new) in old.regions.iter().zip(&regions) {
                model.regions.insert(new, blocks(&model.regions[old]));
            }
            let (operands, results, successors) =
                (values(&old.operands), values(&old.results), blocks(&old.successors));
            model.ops.insert(new, ModelOp { operands, results, successors, regions, ..old });
        }
    }
}

fn clone_op(run: &mut Run) -> Option<()> {
    let op = run.op().filter(|_| run.model.ops.len() < 30)?;
    let mut mapping = Mapping::default();
    run.edit(|_| true, |ir| ir.clone_op(op, &mut mapping))?;
    copy(run, &run.model.within(Node::Op(op)), &mapping);
    Some(())
}

fn clone_region(run: &mut Run) -> Option<()> {
    let (region, position) = (run.region().filter(|_| run.model.ops.len() < 30)?, run.block_position()?);
    let mut mapping = Mapping::default();
    run.edit(|model| model.locate_block(position).is_some(), |ir| ir.clone_region(region, position, &mut mapping))?;
    copy(run, &run.model.within(Node::Region(region)), &mapping);
    let blocks: Vec<_> = run.model.regions[&region].iter().map(|&block| mapping.block(block)).collect();
    run.model.move_blocks(&blocks, position);
    Some(())
}

fn rename_symbol(run: &mut Run) -> Option<()> {
    let (op, name) = (run.op().filter(|_| !run.is_stale)?, run.random.choice(NAMES)?);
    let users = run.model.symbol_users(op)?;
    let is_taken = run.model.parent(op).is_some_and(|table| run.model.symbols(table, name).iter().any(|&it| it != op));
    assert_eq!(run.edit(|_| true, |ir| ir.rename_symbol(op, name))?.is_err(), is_taken);
    for user in users.iter().filter(|_| !is_taken) {
        run.model.ops.get_mut(user)?.attributes.insert("target", Attribute::symbol(name));
    }
    run.model.ops.get_mut(&op).filter(|_| !is_taken)?.attributes.insert("sym_name", Attribute::string(name)).map(drop)
}

fn insert_symbol(run: &mut Run) -> Option<()> {
    let (op, position) = (run.op()?, run.position()?);
    let table =
        |model: &Model| model.op_of(model.region_of(model.locate(position)?.0)?).filter(|&it| model.is_table(it));
    let is_valid =
        |model: &Model| model.name(op).is_some() && table(model).is_some() && is_outside(model, position, Node::Op(op));
    let name = run.edit(is_valid, |ir| ir.insert_symbol(op, position))?;
    let table = table(&run.model)?;
    let is_taken = run.model.symbols(table, run.model.name(op)?).iter().any(|&other| other != op);
    assert_eq!(run.model.name(op) != Some(name), is_taken);
    run.model.move_ops(&[op], position);
    run.model.ops.get_mut(&op)?.attributes.insert("sym_name", Attribute::string(name));
    assert_eq!(run.model.symbols(table, name), [op]);
    Some(())
}
