//! Replaces variables with their values, and evaluates what that unblocks.

use std::mem::{replace, take};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Evaluator;
use super::errors::Eval;
use crate::store::{Body, Check, Kind, Op, Slot, Symbol, Type, ValueId, Values, variable_mask};
use crate::{RecordId, Span, limits};

/// A later binding hides an earlier one of the same variable.
pub type Bindings = SmallVec<[(Symbol, ValueId); 8]>;

/// Decides what operators that look at the set of defs may conclude.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Outside any record.
    Outside,
    /// In a record that is not complete, so more defs may come first.
    InRecord,
    /// The last chance, usually because this def is being completed.
    Final(Option<RecordId>),
}

impl Stage {
    pub fn is_final(self) -> bool {
        matches!(self, Self::Final(_))
    }

    /// The stage for work that is done on the side.
    pub fn provisional(self) -> Self {
        match self {
            Self::Final(Some(_)) => Self::InRecord,
            Self::Final(None) => Self::Outside,
            other => other,
        }
    }
}

/// What variables mean during one substitution.
pub struct Env {
    bindings: SmallVec<[Binding; 8]>,
    /// The def whose fields are variables too.
    def: Option<RecordId>,
    /// A field is `None` while it is being resolved, which ends a cycle.
    fields: FxHashMap<Symbol, Option<ValueId>>,
    /// Covers every variable that may be replaced.
    mask: u32,
    base_stage: Stage,
    here: Position,
}

struct Binding {
    name: Symbol,
    value: ValueId,
    /// A value may mention the other variables, as a default does earlier parameters.
    state: State,
}

#[derive(PartialEq)]
enum State {
    Raw,
    Resolving,
    Resolved,
}

/// What depends on where in a value the walk is.
struct Position {
    stage: Stage,
    /// Whether a bit that refers to an unset bit stays a reference.
    keeps_unset_bits: bool,
    /// Variables bound by the operators around.
    hidden: SmallVec<[Symbol; 4]>,
}

impl Position {
    fn top(stage: Stage) -> Self {
        Self { stage, keeps_unset_bits: matches!(stage, Stage::Final(Some(_))), hidden: SmallVec::new() }
    }
}

impl Env {
    pub fn new(pairs: &[(Symbol, ValueId)], stage: Stage) -> Self {
        let def = if let Stage::Final(def) = stage { def } else { None };
        let mut mask = if def.is_some() { u32::MAX } else { 0 };
        let mut bindings = SmallVec::with_capacity(pairs.len());
        for &(name, value) in pairs {
            mask |= variable_mask(name);
            bindings.push(Binding { name, value, state: State::Raw });
        }
        Self { bindings, def, fields: FxHashMap::default(), mask, base_stage: stage, here: Position::top(stage) }
    }

    pub fn values(&self) -> impl Iterator<Item = ValueId> {
        self.bindings.iter().map(|binding| binding.value)
    }
}

impl Evaluator {
    /// The stage of the text being read.
    pub(super) fn reading(&self) -> Stage {
        if self.record.is_some() { Stage::InRecord } else { Stage::Outside }
    }

    pub(super) fn substitute(&mut self, body: &mut Body, env: &mut Env) -> Eval<()> {
        for (index, slot) in body.slots.iter_mut().enumerate() {
            if self.store[slot.value].variables & env.mask != 0 {
                let (&name, field) = body.layout.get_index(index).expect("each slot has a field");
                slot.value = self.resolve_slot(name, field.ty, *slot, env)?;
            }
        }
        for check in &mut body.checks {
            *check = self.resolve_check(*check, env)?;
        }
        Ok(())
    }

    pub(super) fn resolve_slot(&mut self, name: Symbol, ty: Type, slot: Slot, env: &mut Env) -> Eval<ValueId> {
        let value = self.resolve(slot.value, env)?;
        if value == slot.value { Ok(value) } else { self.field_value(name, ty, value, slot.span) }
    }

    pub(super) fn resolve_check(&mut self, check: Check, env: &mut Env) -> Eval<Check> {
        let condition = check.condition.map(|condition| self.resolve(condition, env)).transpose()?;
        Ok(Check { condition, message: self.resolve(check.message, env)?, ..check })
    }

    #[inline]
    pub(super) fn resolve(&mut self, value: ValueId, env: &mut Env) -> Eval<ValueId> {
        let node = &self.store[value];
        if node.is_concrete || (node.variables & env.mask == 0 && !env.here.stage.is_final()) {
            return Ok(value);
        }
        self.descend(|this| this.resolve_node(value, env))
    }

    /// Takes one step of a recursion that the input controls.
    pub(super) fn descend(&mut self, work: impl FnOnce(&mut Self) -> Eval<ValueId>) -> Eval<ValueId> {
        self.store.steps += 1;
        if self.evaluation_depth >= limits::EVALUATION_DEPTH {
            let message = format!("evaluation goes more than {} levels deep", limits::EVALUATION_DEPTH);
            return self.halt(Span::default(), message);
        }
        self.evaluation_depth += 1;
        let result = work(self);
        self.evaluation_depth -= 1;
        result
    }

    fn resolve_node(&mut self, value: ValueId, env: &mut Env) -> Eval<ValueId> {
        let (kind, ty) = (self.store[value].kind, self.store[value].ty);
        if let Kind::Variable(name) = kind {
            return Ok(self.resolve_variable(name, env)?.unwrap_or(value));
        }
        let mut parts = Values::from_slice(self.store.children(value));
        match kind {
            Kind::Bits => self.resolve_bits(&mut parts, env)?,
            Kind::Instance(..) => self.resolve_aside(&mut parts, &[], env.here.stage.provisional(), env)?,
            Kind::Op(op, _) => {
                if let Some(result) = self.resolve_operands(op, &mut parts, env)? {
                    return Ok(result);
                }
            }
            _ => self.resolve_all(&mut parts, env)?,
        }
        let stage = env.here.stage;
        let waits_for_final =
            matches!(kind, Kind::Op(Op::Cast | Op::ExistsOfType(_) | Op::Instances | Op::Head | Op::Tail, _));
        if *parts == *self.store.children(value) && !(waits_for_final && stage.is_final()) {
            return self.charge(parts.len(), Span::default()).map(|()| value);
        }
        match kind {
            Kind::BitOf(index) => Ok(self.store.bit_of(parts[0], index as usize)),
            Kind::Field(name, span) => self.field_of(parts[0], name, ty, span, env.def),
            Kind::Instance(class, span) => self.instance(class, &parts, span),
            Kind::Op(op, span) => self.apply(op, ty, &parts, span, stage),
            _ => {
                let rebuilt = self.store.node(kind, ty, &parts);
                self.bounded(rebuilt, Span::default())
            }
        }
    }

    fn resolve_all(&mut self, parts: &mut [ValueId], env: &mut Env) -> Eval<()> {
        for part in parts {
            *part = self.resolve(*part, env)?;
        }
        Ok(())
    }

    /// Resolves the body of an operator that binds `variables`, or the arguments of a class.
    fn resolve_aside(&mut self, parts: &mut [ValueId], variables: &[ValueId], stage: Stage, env: &mut Env) -> Eval<()> {
        let outer = (replace(&mut env.here.stage, stage), take(&mut env.here.keeps_unset_bits));
        let hidden = env.here.hidden.len();
        env.here.hidden.extend(variables.iter().map(|&variable| self.variable_name(variable)));
        let result = self.resolve_all(parts, env);
        env.here.hidden.truncate(hidden);
        (env.here.stage, env.here.keeps_unset_bits) = outer;
        result
    }

    pub(super) fn variable_name(&self, variable: ValueId) -> Symbol {
        let Kind::Variable(name) = self.store[variable].kind else { unreachable!("operators bind only variables") };
        name
    }

    /// Returns the operator's result if the first operand settles it, since the others may then be in error.
    fn resolve_operands(&mut self, op: Op, operands: &mut [ValueId], env: &mut Env) -> Eval<Option<ValueId>> {
        match (op, operands) {
            (Op::If | Op::And | Op::Or, [first, rest @ ..]) => {
                *first = self.resolve(*first, env)?;
                match (op, self.store.to_int(*first)) {
                    (Op::If, Some(condition)) => return self.resolve(rest[usize::from(condition == 0)], env).map(Some),
                    (Op::And, Some(int @ 0)) | (Op::Or, Some(int @ -1)) => return Ok(Some(self.store.int(int))),
                    _ => self.resolve_all(rest, env)?,
                }
            }
            (Op::Foreach | Op::Filter, [variable, list, body @ ..]) => {
                *list = self.resolve(*list, env)?;
                self.resolve_aside(body, &[*variable], env.here.stage, env)?;
            }
            (Op::Foldl, [start, list, total, item, body @ ..]) => {
                (*start, *list) = (self.resolve(*start, env)?, self.resolve(*list, env)?);
                self.resolve_aside(body, &[*total, *item], env.here.stage, env)?;
            }
            (_, operands) => self.resolve_all(operands, env)?,
        }
        Ok(None)
    }

    fn resolve_bits(&mut self, bits: &mut [ValueId], env: &mut Env) -> Eval<()> {
        // Neighbours are usually bits of the same value.
        let mut last = (ValueId::UNSET, ValueId::UNSET);
        for bit in bits {
            let (source, index) = match self.store[*bit].kind {
                Kind::BitOf(index) => (self.store.children(*bit)[0], index as usize),
                _ => (*bit, 0),
            };
            if source != last.0 {
                last = (source, self.resolve(source, env)?);
            }
            if last.1 != source {
                let new = self.store.bit_of(last.1, index);
                if new != ValueId::UNSET || !env.here.keeps_unset_bits {
                    *bit = new;
                }
            }
        }
        Ok(())
    }

    fn resolve_variable(&mut self, name: Symbol, env: &mut Env) -> Eval<Option<ValueId>> {
        if env.here.hidden.contains(&name) {
            return Ok(None);
        }
        if let Some(def) = env.def {
            return self.resolve_field(def, name, env);
        }
        let Some(index) = env.bindings.iter().rposition(|binding| binding.name == name) else { return Ok(None) };
        let Binding { value, ref mut state, .. } = env.bindings[index];
        match state {
            State::Resolving => return Ok(None),
            State::Raw if self.store[value].variables & env.mask != 0 => *state = State::Resolving,
            _ => return Ok(Some(value)),
        }
        let value = self.resolve_from_top(value, env)?;
        env.bindings[index] = Binding { name, value, state: State::Resolved };
        Ok(Some(value))
    }

    fn resolve_field(&mut self, def: RecordId, name: Symbol, env: &mut Env) -> Eval<Option<ValueId>> {
        let value = match self.store[def].body.slot(name) {
            None if name == Symbol::NAME => {
                let own_name = Kind::String { text: self.store[def].name, is_code: false };
                return Ok(Some(self.store.node(own_name, Type::STRING, &[])));
            }
            None | Some(Slot { value: ValueId::UNSET, .. }) => return Ok(None),
            Some(slot) if self.store[slot.value].is_concrete => return Ok(Some(slot.value)),
            Some(slot) => slot.value,
        };
        if let Some(&known) = env.fields.get(&name) {
            return Ok(known);
        }
        env.fields.insert(name, None);
        let value = self.resolve_from_top(value, env)?;
        env.fields.insert(name, Some(value));
        Ok(Some(value))
    }

    /// A variable's value does not depend on where the variable is used.
    fn resolve_from_top(&mut self, value: ValueId, env: &mut Env) -> Eval<ValueId> {
        let use_site = replace(&mut env.here, Position::top(env.base_stage));
        let result = self.resolve(value, env);
        env.here = use_site;
        result
    }
}
