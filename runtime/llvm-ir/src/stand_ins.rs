//! Ops that stand for the parts of LLVM IR around the calls.

use opdef_runtime::defs::{AttributeDef, Constraint, OpDef, OpFlags, Predicate, Storage};
use opdef_runtime::{Attribute, BlockId, Ir, OpId, OpState, Origin, Type, ValueId};
use rustc_hash::FxHashMap;

pub static MODULE: OpDef = OpDef { name: "module", flags: OpFlags::EXCERPT, ..OpDef::EMPTY };
pub static FUNCTION: OpDef = OpDef { name: "define", flags: OpFlags::EXCERPT, ..OpDef::EMPTY };
static METADATA: OpDef = OpDef { name: "metadata", flags: OpFlags::EXCERPT, ..OpDef::EMPTY };
static UNDEFINED: OpDef = OpDef { name: "undef", flags: OpFlags::UNDEFINED, ..OpDef::EMPTY };
static CONSTANT: OpDef = OpDef { name: "constant", flags: OpFlags::CONSTANT, ..OpDef::EMPTY };
static INTEGER: OpDef = OpDef {
    name: "constant",
    flags: OpFlags::CONSTANT,
    attributes: &[AttributeDef {
        name: "value",
        constraint: &ANY,
        storage: Storage::Any,
        optional: false,
        default: None,
    }],
    alphabetical: &[0],
    ..OpDef::EMPTY
};
static ANY: Constraint<Attribute> = Constraint::new("", "", "", Predicate::All(&[]));

/// An op whose one region holds a block.
pub fn holder(ir: &mut Ir, mut state: OpState, block: BlockId) -> OpId {
    let region = ir.create_region();
    ir.append_block(region, block);
    state.regions.push(region);
    ir.create_op(&state)
}

/// The values that calls take.
#[derive(Default)]
pub struct Operands {
    integers: FxHashMap<Attribute, ValueId>,
}

impl Operands {
    /// A value with this origin, for a call in a block. The op that defines it is in no block.
    pub fn value(&mut self, ir: &mut Ir, block: BlockId, origin: Origin, ty: Type) -> ValueId {
        let def = match origin {
            Origin::Argument => return ir.add_argument(block, ty),
            Origin::Integer(value) => {
                return *self.integers.entry(value).or_insert_with(|| result(ir, &INTEGER, Some(value), ty));
            }
            Origin::Instruction(opcode) => OpDef::unregistered(opcode),
            Origin::Undefined => &UNDEFINED,
            Origin::Constant => &CONSTANT,
            _ => &METADATA,
        };
        result(ir, def, None, ty)
    }
}

fn result(ir: &mut Ir, def: &'static OpDef, value: Option<Attribute>, ty: Type) -> ValueId {
    let mut state = OpState::new(def);
    state.properties.fill(value);
    state.result_types.push(ty);
    let op = ir.create_op(&state);
    ir.result(op, 0)
}
