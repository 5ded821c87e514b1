//! What ops do to memory, and whether they can run early.

use smallvec::SmallVec;

use super::{DynConditionallySpeculatable, DynMemoryEffectOpInterface, EffectKind, Resource};
use crate::defs::{EffectDef, EffectPart, OpFlags};
use crate::{Attribute, Op, Value};

/// One thing that an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect<'a> {
    /// What is done.
    pub kind: EffectKind,
    /// To which resource.
    pub resource: Resource,
    /// Through which operand or result, if that is known.
    pub value: Option<Value<'a>>,
    /// Through which symbol, if that is known.
    pub symbol: Option<Attribute>,
}

impl<'a> Effect<'a> {
    /// An effect anywhere in the default resource.
    pub fn new(kind: EffectKind) -> Self {
        Self { kind, resource: Resource::DEFAULT, value: None, symbol: None }
    }

    /// The same, through a value.
    #[must_use]
    pub fn on(self, value: Value<'a>) -> Self {
        Self { value: Some(value), ..self }
    }
}

/// A list of effects.
pub type Effects<'a> = SmallVec<[Effect<'a>; 2]>;

/// Whether an op can run where the program would not have run it: it ends, and its behaviour is defined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speculatability {
    /// It cannot.
    NotSpeculatable,
    /// It can.
    Speculatable,
    /// It can, if the ops inside it can.
    RecursivelySpeculatable,
}

/// `true` is [`Speculatability::Speculatable`].
impl From<bool> for Speculatability {
    fn from(can: bool) -> Self {
        if can { Self::Speculatable } else { Self::NotSpeculatable }
    }
}

impl<'a> Op<'a> {
    /// What the op does to memory, apart from the ops inside it. `None` if it does not say, and so may do anything.
    pub fn own_effects(self) -> Option<Effects<'a>> {
        let computed = self.interface::<DynMemoryEffectOpInterface>();
        if self.def().effects.is_none() && computed.is_none() && !self.has(OpFlags::RECURSIVE_EFFECTS) {
            return None;
        }
        let mut effects = computed.map_or_else(Effects::new, |op| op.get_effects().into());
        for def in self.def().effects.unwrap_or_default() {
            if def.applies.is_none_or(|applies| applies(self)) {
                self.add_effects(def, &mut effects);
            }
        }
        Some(effects)
    }

    fn add_effects(self, def: &EffectDef, effects: &mut Effects<'a>) {
        let effect = Effect { resource: def.resource, ..Effect::new(def.kind) };
        match def.through {
            EffectPart::Whole => effects.push(effect),
            EffectPart::Operand(index) => effects.extend(self.operand_group(index).iter().map(|it| effect.on(it))),
            EffectPart::Result(index) => effects.extend(self.result_group(index).iter().map(|it| effect.on(it))),
            EffectPart::Symbol(index) => {
                effects.extend(self.properties()[index].map(|symbol| Effect { symbol: Some(symbol), ..effect }));
            }
        }
    }

    /// Whether a test holds for the op and, where `descends` says so, for the ops inside, at any depth.
    #[inline]
    fn holds_within(self, descends: impl Fn(Op<'a>) -> bool, mut test: impl FnMut(Op<'a>) -> bool) -> bool {
        let mut open = Vec::new();
        let mut op = self;
        while test(op) {
            if op.regions().len() > 0 && descends(op) {
                open.push(op.children());
            }
            op = loop {
                let Some(children) = open.last_mut() else { return true };
                match children.next() {
                    Some(next) => break next,
                    None => _ = open.pop(),
                }
            };
        }
        false
    }

    /// Whether the effects of the op, and of those inside it if it has theirs, are known and pass a test.
    #[inline]
    fn has_only_effects(self, mut test: impl FnMut(&[Effect<'a>]) -> bool) -> bool {
        let passes = |op: Op<'a>| match op.def().effects {
            Some([]) if op.def().interfaces.is_empty() => true,
            _ => op.own_effects().is_some_and(|effects| test(&effects)),
        };
        self.holds_within(|op| op.has(OpFlags::RECURSIVE_EFFECTS), passes)
    }

    /// Its own effects and, with `RecursiveMemoryEffects`, those of the ops inside it. `None` if any are unknown.
    pub fn effects(self) -> Option<Effects<'a>> {
        let mut all = Effects::new();
        let gather = |effects: &[Effect<'a>]| {
            all.extend_from_slice(effects);
            true
        };
        self.has_only_effects(gather).then_some(all)
    }

    /// Whether it is known to have no effect on memory.
    #[inline]
    pub fn has_no_effects(self) -> bool {
        self.has_only_effects(<[_]>::is_empty)
    }

    /// Whether it can go once nothing uses its results. It then only reads, or works on what it allocates itself, and is
    /// neither a terminator nor a symbol.
    #[inline]
    pub fn is_removable(self) -> bool {
        let is_harmless = |effects: &[Effect<'a>]| {
            let is_allocated = |value| effects.iter().any(|it| it.kind == EffectKind::Allocate && it.value == value);
            let is_own = |effect: &Effect<'a>| effect.value.is_some() && is_allocated(effect.value);
            effects.iter().all(|effect| effect.kind == EffectKind::Read || is_own(effect))
        };
        !self.has(OpFlags::TERMINATOR.with(OpFlags::SYMBOL)) && self.has_only_effects(is_harmless)
    }

    /// Whether it is [removable](Op::is_removable), and nothing uses its results.
    #[inline]
    pub fn is_dead(self) -> bool {
        !self.results().iter().any(Value::is_used) && self.is_removable()
    }

    fn speculatability(self) -> Speculatability {
        match self.interface::<DynConditionallySpeculatable>() {
            Some(op) => op.get_speculatability(),
            None if self.has(OpFlags::RECURSIVELY_SPECULATABLE) => Speculatability::RecursivelySpeculatable,
            None => self.has(OpFlags::ALWAYS_SPECULATABLE).into(),
        }
    }

    /// Whether it can run where the program would not have run it, apart from its effects on memory.
    pub fn is_speculatable(self) -> bool {
        self.holds_within(
            |op| op.speculatability() == Speculatability::RecursivelySpeculatable,
            |op| op.speculatability() != Speculatability::NotSpeculatable,
        )
    }

    /// Whether it has no effects and is speculatable, so that it can move anywhere that its operands allow.
    pub fn is_pure(self) -> bool {
        self.has_no_effects() && self.is_speculatable()
    }
}
