//! The types of a conversion, and the casts between converted ops and the others.

use std::cell::RefCell;

use opdef_runtime::defs::OpDef;
use opdef_runtime::rewriting::TypeConversion;
use opdef_runtime::{Builder, Ir, Op, OpId, OpState, Position, Type, TypeKind, Value, ValueId};

pub const CAST: &str = "builtin.unrealized_conversion_cast";

pub type TypeRule<'c> = dyn Fn(Type) -> Option<Type> + 'c;

pub struct Casts<'c> {
    rule: &'c TypeRule<'c>,
    def: &'static OpDef,
    made: RefCell<Vec<OpId>>,
}

impl<'c> Casts<'c> {
    pub fn new(ir: &Ir, rule: &'c TypeRule<'c>) -> Self {
        let def = ir.registry().op(CAST).unwrap_or_else(|| OpDef::unregistered(CAST));
        Self { rule, def, made: RefCell::default() }
    }

    pub fn is_cast(&self, op: Op<'_>) -> bool {
        op.def() == self.def && op.operands().len() == 1 && op.results().len() == 1
    }

    /// The earliest value of a type that a value has been cast from, which may be itself.
    fn origin(&self, value: Value<'_>, ty: Type) -> Option<ValueId> {
        // In a graph, casts can form a ring.
        const LONGEST_CHAIN: usize = 64;
        let chain = std::iter::successors(Some(value), |value| {
            value.defining_op().filter(|&op| self.is_cast(op))?.operands().first()
        });
        chain.take(LONGEST_CHAIN).filter(|value| value.ty() == ty).last().map(Value::id)
    }

    /// Removes the casts that undo each other or are not used, and gives the others.
    pub fn resolve(self, ir: &mut Ir) -> Vec<OpId> {
        let mut casts = self.made.take();
        loop {
            let count = casts.len();
            casts.retain(|&cast| {
                if ir.is_erased(cast) {
                    return false;
                }
                let result = ir.value(ir.result(cast, 0));
                match self.origin(result, result.ty()).filter(|&origin| origin != result.id()) {
                    Some(origin) => ir.replace_op(cast, &[origin]),
                    None if result.is_used() => return true,
                    None => _ = ir.erase(cast),
                }
                false
            });
            if casts.len() == count {
                return casts;
            }
        }
    }
}

impl TypeConversion for Casts<'_> {
    fn convert(&self, ty: Type) -> Option<Type> {
        let converted = (self.rule)(ty)?;
        let TypeKind::Function { inputs, results } = converted.kind() else { return Some(converted) };
        let all = |types: &[Type]| {
            types
                .iter()
                .map(|&part| if ty == converted { self.convert(part) } else { Some(part) })
                .collect::<Option<Vec<_>>>()
        };
        Some(Type::function(&all(inputs)?, &all(results)?))
    }

    fn cast(&self, builder: &mut Builder<'_>, value: ValueId, ty: Type) -> ValueId {
        // An op that uses one value twice needs only one cast.
        let latest = self.made.borrow().last().filter(|&&cast| !builder.is_erased(cast)).map(|&cast| builder.op(cast));
        let is_at_hand =
            |cast: &Op<'_>| cast.next().is_some_and(|next| builder.position() == Position::Before(next.id()));
        let repeated = latest
            .filter(|cast| is_at_hand(cast) && cast.operands().ids() == [value])
            .and_then(|it| it.results().first());
        let known = self.origin(builder.value(value), ty).or(repeated.filter(|it| it.ty() == ty).map(Value::id));
        known.unwrap_or_else(|| {
            let mut state = OpState::new(self.def);
            state.operands.push(value);
            state.result_types.push(ty);
            let cast = builder.add(&state);
            self.made.borrow_mut().push(cast);
            builder.result(cast, 0)
        })
    }
}
