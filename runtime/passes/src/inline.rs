//! Inlining.

use opdef_runtime::defs::OpFlags;
use opdef_runtime::interfaces::{
    Callee, DynCallOpInterface, DynCallableOpInterface, DynCastOpInterface, DynInlinableOpInterface,
};
use opdef_runtime::{
    Attribute, Block, BlockId, BlockPosition, Builder, Diagnostics, Ir, Location, Mapping, Op, OpId, OpState, Pass,
    Position, Type, ValueId, defs::OpDef,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::symbol_dce::{referenced, visibility};

opdef_runtime::pass! {
    /// Puts the bodies of functions in place of the calls to them, callees first, and erases the private ones that are
    /// then unused. A recursive call stays.
    InlinePass "inline" on "", "Inline function calls";
    max_growth "max-growth": usize = 2_000_000, parse_option "usize", "Calls stay once inlining has copied this many ops";
    canonicalize "canonicalize": bool = true, parse_option "bool", "Run --canonicalize afterwards";
}

impl Pass for InlinePass {
    fn run(&self, ir: &mut Ir, root: OpId) -> Result<(), Diagnostics> {
        let mut budget = self.max_growth;
        let mut sizes: FxHashMap<OpId, usize> = FxHashMap::default();
        let mut recursive = FxHashSet::default();
        for group in callees_first(ir.op(root)) {
            recursive.extend(group.iter().copied().filter(|&it| calls_in(ir.op(it)).any(|call| call.1.id() == it)));
            for &caller in &group {
                let calls: Vec<_> = calls_in(ir.op(caller)).map(|it| (it.0.id(), it.1.id())).collect();
                // Splitting a block moves the ops after the call, so going backwards moves each only once.
                for &(call, callee) in calls.iter().rev() {
                    // Only the callees of earlier groups have a size yet.
                    let size = sizes.get(&callee).filter(|&&size| size <= budget && !recursive.contains(&callee));
                    if let Some(size) = size.filter(|_| inline_call(ir, call)) {
                        budget -= size;
                    }
                }
            }
            sizes.extend(group.iter().map(|&callable| (callable, ir.op(callable).walk().count())));
        }
        if self.canonicalize {
            crate::CanonicalizePass::default().run(ir, root)?;
        }
        let unused = unused_callables(ir.op(root));
        ir.erase_all(&unused).map_err(|refusal| ir.op(refusal.user).error(&refusal).into())
    }
}

fn is_callable(op: Op<'_>) -> bool {
    op.interface::<DynCallableOpInterface>().is_some_and(|op| op.callable_region().is_some())
}

/// The calls in an op, outside the callables in it, each with the callable that it calls.
fn calls_in(caller: Op<'_>) -> impl Iterator<Item = (Op<'_>, Op<'_>)> {
    let mut open = vec![caller.children()];
    let ops = std::iter::from_fn(move || {
        loop {
            match open.last_mut()?.next() {
                Some(op) if is_callable(op) => {}
                Some(op) => {
                    open.extend((op.regions().len() > 0).then(|| op.children()));
                    return Some(op);
                }
                None => _ = open.pop(),
            }
        }
    });
    ops.filter_map(|op| Some((op, op.interface::<DynCallOpInterface>()?.resolve().filter(|&it| is_callable(it))?)))
}

/// The root and the callables in it, in groups that call each other. A group comes after those that it calls.
fn callees_first(root: Op<'_>) -> Vec<Vec<OpId>> {
    let nodes: Vec<_> = root.walk().filter(|&op| op == root || is_callable(op)).collect();
    let indices: FxHashMap<_, _> = nodes.iter().copied().zip(0..).collect();
    let callees = |&node| calls_in(node).filter_map(|call| indices.get(&call.1).copied()).collect::<Vec<usize>>();
    let mut edges: Vec<_> = nodes.iter().map(callees).collect();

    // This is Gabow's search for strongly connected components, with a stack of its own.
    const DONE: usize = usize::MAX;
    let mut depths: Vec<Option<usize>> = vec![None; nodes.len()];
    let (mut groups, mut unassigned, mut boundaries) = (Vec::new(), Vec::new(), Vec::new());
    let mut path = Vec::new();
    let mut starts = 0..nodes.len();
    while let Some(next) = path.last().map_or_else(|| starts.next().map(Some), |&node: &usize| Some(edges[node].pop()))
    {
        match next.map(|node| (node, depths[node])) {
            Some((node, None)) => {
                depths[node] = Some(unassigned.len());
                boundaries.push(unassigned.len());
                unassigned.push(node);
                path.push(node);
            }
            Some((_, Some(depth))) => while boundaries.pop_if(|boundary| *boundary > depth).is_some() {},
            None => {
                let depth = path.pop().and_then(|node| depths[node]);
                if let Some(boundary) = boundaries.pop_if(|boundary| Some(*boundary) == depth) {
                    let group = unassigned.split_off(boundary);
                    group.iter().for_each(|&node| depths[node] = Some(DONE));
                    groups.push(group.into_iter().map(|node| nodes[node].id()).collect());
                }
            }
        }
    }
    groups
}

/// The private functions with a body that nothing else which stays refers to.
fn unused_callables(root: Op<'_>) -> Vec<OpId> {
    let may_go = |op: Op<'_>| op.has(OpFlags::SYMBOL) && visibility(op) == "private" && is_callable(op);
    let mut used = FxHashSet::default();
    let mut pending = vec![root];
    while let Some(op) = pending.pop() {
        pending.extend(referenced(op).filter(|&symbol| may_go(symbol) && used.insert(symbol)));
        pending.extend(op.children().filter(|&child| !may_go(child)));
    }
    root.walk().skip(1).filter(|&op| may_go(op) && !used.contains(&op)).map(Op::id).collect()
}

/// What inlining one call needs to know.
struct Plan {
    body: opdef_runtime::RegionId,
    arguments: Vec<ValueId>,
    argument_types: Vec<Type>,
    result_types: Vec<Type>,
    /// The op that jumps, if the body has several blocks.
    jump: Option<&'static OpDef>,
    conversion: Option<&'static OpDef>,
}

impl Plan {
    fn new(op: Op<'_>) -> Option<Self> {
        let call = op.interface::<DynCallOpInterface>()?;
        let callee = call.resolve()?.interface::<DynCallableOpInterface>()?;
        let body = callee.callable_region()?;
        let registry = op.ir().registry();
        let plan = Self {
            body: body.id(),
            arguments: call.call_arguments().ids().to_vec(),
            argument_types: body.arguments().types().collect(),
            result_types: callee.result_types(),
            jump: match body.blocks().len() {
                1 => None,
                _ => Some(registry.op(callee.jump_op()?)?),
            },
            conversion: call.conversion_op().and_then(|name| registry.op(name)),
        };
        let fits = |given: &[Type], taken: &[Type]| {
            given.len() == taken.len() && (given == taken || plan.conversion.is_some())
        };
        let has_room = plan.jump.is_none() || takes_several_blocks(op.block()?);
        let returns = |block: Block<'_>| {
            let last = block.last().filter(|last| last.has(OpFlags::RETURN_LIKE));
            last.is_some_and(|last| last.operands().types().eq(plan.result_types.iter().copied()))
        };
        // The ops that end the other blocks must be able to stand in the caller.
        let is_portable = |block: Block<'_>| {
            block.successors().next().is_some() || block.parent().map(Op::def) == op.parent().map(Op::def)
        };
        let is_possible = fits(&call.call_arguments().types().collect::<Vec<_>>(), &plan.argument_types)
            && fits(&plan.result_types, &op.results().types().collect::<Vec<_>>())
            && has_room
            && !op.has(OpFlags::TERMINATOR)
            && !op.ancestors().any(|holder| holder == *callee)
            && body.blocks().all(|block| returns(block) || plan.jump.is_some() && is_portable(block))
            && (callee.has(OpFlags::ISOLATED_FROM_ABOVE) || matches!(call.call_target(), Callee::Value(_)));
        (is_possible && callee.walk().chain([op]).all(|part| agrees(part, op, *callee))).then_some(plan)
    }

    fn convert(&self, builder: &mut Builder<'_>, values: &[ValueId], types: &[Type]) -> Vec<ValueId> {
        let convert = |(&value, &ty): (&ValueId, &Type)| match self.conversion {
            Some(def) if builder.value(value).ty() != ty => {
                let mut state = OpState::new(def);
                state.operands.push(value);
                state.result_types.push(ty);
                builder.add_value(&state)
            }
            _ => value,
        };
        values.iter().zip(types).map(convert).collect()
    }
}

fn takes_several_blocks(block: Block<'_>) -> bool {
    let Some((region, holder)) = block.region().zip(block.parent()) else { return false };
    let is_limited = holder.def().regions.get(region.position()).is_some_and(|def| def.accepts.is_some());
    let flags = OpFlags::SINGLE_BLOCK.with(OpFlags::UNREGISTERED).with(OpFlags::GRAPH_REGIONS);
    region.blocks().len() > 1 || !holder.has(flags) && !is_limited
}

/// Whether the call, the callee or an op in that has no objection.
fn agrees(op: Op<'_>, call: Op<'_>, callee: Op<'_>) -> bool {
    // In another table, the same reference would mean another symbol.
    let keeps_its_symbols = || call.symbol_table() == callee.symbol_table() || op.symbol_references().is_empty();
    !op.has(OpFlags::UNREGISTERED)
        && op.attribute("no_inline").is_none()
        && op.interface::<DynInlinableOpInterface>().is_none_or(|op| op.allows_inlining(call))
        && (op == call || op == callee || keeps_its_symbols())
}

/// Puts a copy of the callee's body in place of a call, if all the ops concerned allow it, and says whether they did.
/// Each new op has a call-site location.
pub fn inline_call(ir: &mut Ir, call: OpId) -> bool {
    let Some(plan) = Plan::new(ir.op(call)) else { return false };
    let wanted: Vec<_> = ir.op(call).results().types().collect();
    let mut builder = Builder::before(ir, call);
    let arguments = plan.convert(&mut builder, &plan.arguments, &plan.argument_types);
    let refuses = |value: &ValueId| {
        let cast = builder.value(*value).defining_op().filter(|_| !plan.arguments.contains(value));
        cast.and_then(Op::interface::<DynCastOpInterface>)
            .is_some_and(|it| !it.is_well_formed() || !it.are_cast_compatible())
    };
    if arguments.iter().any(refuses) {
        let casts = arguments.iter().filter(|value| !plan.arguments.contains(value));
        let casts: Vec<_> = casts.filter_map(|&value| builder.value(value).defining_op()).map(Op::id).collect();
        _ = builder.erase_all(&casts);
        return false;
    }

    let copy = builder.create_region();
    builder.clone_region(plan.body, BlockPosition::End(copy), &mut Mapping::default());
    let caller = builder.op(call).location();
    mark_as_called_from(&mut builder, copy, caller);
    let blocks: Vec<_> = builder.region(copy).blocks().map(Block::id).collect();
    let results = match plan.jump {
        None => splice_block(&mut builder, blocks[0], &arguments),
        Some(jump) => splice_blocks(&mut builder, call, &blocks, &arguments, &plan.result_types, jump),
    };
    let results = plan.convert(&mut builder, &results, &wanted);
    builder.replace_op(call, &results);
    ir.erase_region(copy).expect("all its blocks have moved");
    true
}

fn mark_as_called_from(ir: &mut Ir, region: opdef_runtime::RegionId, caller: Attribute) {
    let ops: Vec<_> = ir.region(region).blocks().flat_map(Block::ops).flat_map(Op::walk).collect();
    let blocks = ir.region(region).blocks().chain(ops.iter().flat_map(|op| op.regions()).flat_map(|it| it.blocks()));
    let arguments: Vec<_> =
        blocks.flat_map(|block| block.arguments().iter()).map(|it| (it.id(), it.location())).collect();
    for (op, callee) in ops.iter().map(|op| (op.id(), op.location())).collect::<Vec<_>>() {
        ir.set_location(op, Location::CallSite { callee, caller });
    }
    for (argument, callee) in arguments {
        ir.set_argument_location(argument, Location::CallSite { callee, caller });
    }
}

/// Moves the ops of a body's one block to the insertion point, and gives what it returned.
fn splice_block(builder: &mut Builder<'_>, block: BlockId, arguments: &[ValueId]) -> Vec<ValueId> {
    let exit = builder.block(block).last().expect("the plan has seen it return").id();
    let position = builder.position();
    builder.inline_block(block, position, arguments).expect("nothing branches to an entry");
    let results = builder.op(exit).operands().ids().to_vec();
    builder.erase(exit).expect("a return has no results");
    results
}

/// Splits the caller's block before the call, puts a body's blocks between the halves, and gives what it returns.
fn splice_blocks(
    builder: &mut Builder<'_>,
    call: OpId,
    blocks: &[BlockId],
    arguments: &[ValueId],
    result_types: &[Type],
    jump: &'static OpDef,
) -> Vec<ValueId> {
    let before = builder.current_block();
    let rest = builder.split_block(Position::Before(call));
    let results: Vec<_> = result_types.iter().map(|&ty| builder.add_argument(rest, ty)).collect();
    let location = builder.op(call).location();
    results.iter().for_each(|&result| builder.set_argument_location(result, location));
    for &block in blocks {
        builder.insert_block(block, BlockPosition::Before(rest));
        let Some(exit) = builder.block(block).last().filter(|last| last.has(OpFlags::RETURN_LIKE)) else { continue };
        let mut state = OpState::new(jump);
        state.operands.extend_from_slice(exit.operands().ids());
        state.successors.push(rest);
        let exit = exit.id();
        Builder::before(builder, exit).add(&state);
        builder.erase(exit).expect("a return has no results");
    }
    builder.inline_block(blocks[0], Position::End(before), arguments).expect("nothing branches to an entry");
    results
}
