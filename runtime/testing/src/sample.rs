//! A copy of an op and of what it is computed from, on which a pattern can be tried again.

use fastrand::Rng;
use opdef_runtime::defs::{OpDef, OpFlags};
use opdef_runtime::rewriting::{IntoScalar, Scalar};
use opdef_runtime::{Attribute, BlockId, Ir, Op, OpId, OpState, Position, Type, ValueId};
use rustc_hash::FxHashMap;

use crate::meaning::has_meaning;

/// Values further than this from the root are arguments.
const DEPTH: usize = 5;
/// Keeps the results alive, so that they can be found again after a rewrite.
const SINK: &str = "results.are";

#[derive(Clone)]
pub struct Sample {
    pub ir: Ir,
    pub block: BlockId,
    pub root: OpId,
    pub sink: OpId,
}

impl PartialEq for Sample {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Sample {
    /// Gives `None` unless the op has a meaning.
    pub fn of(op: Op<'_>) -> Option<Self> {
        has_meaning(op).then_some(())?;
        let (mut ir, body) = Ir::module(&op.ir().registry().clone().allow_unregistered(true));
        let mut holder = OpState::new(OpDef::unregistered("sample.of"));
        holder.regions.push(ir.create_region());
        let block = ir.append_new_block(holder.regions[0], &[]);
        let holder = ir.create_op(&holder);
        ir.insert(holder, Position::End(body));
        let root = copy(op, 0, &mut ir, block, &mut FxHashMap::default());
        let mut sink = OpState::new(OpDef::unregistered(SINK));
        sink.operands.extend_from_slice(ir.op(root).results().ids());
        let sink = ir.create_op(&sink);
        ir.insert(sink, Position::End(block));
        Some(Self { ir, block, root, sink })
    }

    pub fn root_name(&self) -> &'static str {
        self.ir.op(self.root).name()
    }

    /// Its block.
    pub fn text(&self) -> String {
        let text = self.ir.root().map(|root| root.to_string()).unwrap_or_default();
        let lines: Vec<_> = text.lines().collect();
        lines.get(2..lines.len().saturating_sub(2)).unwrap_or_default().join("\n")
    }

    /// The same with some other constants and flags, if that is valid.
    pub fn varied(&self, random: &mut Rng) -> Option<Self> {
        let mut sample = self.clone();
        let mut numbers = Vec::new();
        for op in self.ir.block(self.block).ops() {
            for (def, &value) in op.def().attributes.iter().zip(op.properties()) {
                let varied = match def.storage.enum_def() {
                    Some(cases) => {
                        let mut case = || random.choice(cases.cases).map_or(0, |case| case.1);
                        let bits = if cases.flags.is_some() { case() | case() } else { case() };
                        def.storage.integer(bits.into())
                    }
                    None => {
                        let Some((ty, old)) = value.and_then(|value| value.ty().zip(value.scalar_at(0))) else {
                            continue;
                        };
                        numbers.push(old);
                        let new = interesting(old.ty(), &numbers, random)?;
                        numbers.push(new);
                        Attribute::from_scalars(ty, &[new])?
                    }
                };
                if random.bool() {
                    sample.ir.set_attribute(op.id(), def.name, varied);
                }
            }
        }
        sample.ir.verify().is_ok().then_some(sample)
    }
}

fn copy(op: Op<'_>, depth: usize, ir: &mut Ir, block: BlockId, copies: &mut FxHashMap<ValueId, ValueId>) -> OpId {
    let mut state = OpState::new(op.def());
    for operand in op.operands().iter() {
        let source = operand.defining_op().filter(|&op| op.has(OpFlags::CONSTANT) || depth < DEPTH && has_meaning(op));
        if let Some(source) = source.filter(|_| !copies.contains_key(&operand.id())) {
            copy(source, depth + 1, ir, block, copies);
        }
        state.operands.push(*copies.entry(operand.id()).or_insert_with(|| ir.add_argument(block, operand.ty())));
    }
    state.result_types.extend(op.results().types());
    state.properties = op.properties().into();
    let new = ir.create_op(&state);
    ir.insert(new, Position::End(block));
    copies.extend(op.results().ids().iter().copied().zip(ir.op(new).results().ids().iter().copied()));
    new
}

/// A number at which rewrites tend to go wrong: at an edge of its type, or near one of some others.
pub fn interesting(ty: Type, others: &[Scalar], random: &mut Rng) -> Option<Scalar> {
    let any = Scalar::from_bits(ty, random.u128(..))?;
    let other = random.choice(others).filter(|other| other.ty() == ty).copied().unwrap_or(any);
    if ty.is_float() {
        let special = [0.0, 1.0, 0.5, 2.0, 3.0, 0.1, 1e-40, 1e30, f64::INFINITY, f64::NAN];
        let number = [any, other, random.choice(special)?.into_scalar(ty)?][random.usize(..6).min(2)];
        return Some(if random.bool() { -number } else { number });
    }
    let sign = any.with_bits(1 << any.width().saturating_sub(1));
    let power = any.with_bits(1 << random.u32(..any.width().max(1)));
    let small = any.with_bits(random.u128(..=u128::from(any.width())));
    let base =
        random.choice([any, other, -other, sign - other, sign, power, small, any.with_bits(0), any.with_bits(0)])?;
    Some(base + any.with_bits(random.choice([0, 0, 1, u128::MAX])?))
}
