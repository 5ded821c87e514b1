//! Expands loops and multiclasses, whose contents are gathered once and then copied for each set of values.

use super::Evaluator;
use super::errors::{Eval, Frame};
use super::resolve::{Bindings, Env, Stage};
use crate::store::{Body, Check, Expansion, Kind, Op, Symbol, ValueId};
use crate::{RecordId, Span};

#[derive(Clone)]
pub enum Entry {
    Def(Draft),
    Loop(Loop),
    Check(Check),
}

/// A def that may still depend on the variables of loops and multiclasses.
#[derive(Clone)]
pub struct Draft {
    pub name: ValueId,
    pub span: Span,
    /// The name to give an anonymous def if it is still free, and its `RecordData::anonymous`.
    pub anonymous: Option<(Symbol, ValueId)>,
    pub body: Body,
    pub trail: Vec<Expansion>,
}

/// A `foreach`, or without a variable one branch of an `if`.
#[derive(Clone)]
pub struct Loop {
    pub variable: Option<Symbol>,
    pub list: ValueId,
    pub span: Span,
    pub entries: Vec<Entry>,
}

/// Where expanded entries go. Without one, they take effect.
type Sink<'s> = Option<&'s mut Vec<Entry>>;

impl Evaluator {
    /// Hands an entry to whatever encloses it.
    pub(super) fn emit(&mut self, entry: Entry) -> Eval<()> {
        let in_loop = self.gathered.len() > usize::from(self.multiclass.is_some());
        match entry {
            Entry::Loop(entry) if !in_loop => {
                let mut multiclass = self.gathered.pop();
                let result = self.expand_loop(&entry, &mut Bindings::new(), multiclass.is_none(), multiclass.as_mut());
                self.gathered.extend(multiclass);
                result
            }
            entry => match self.gathered.last_mut() {
                Some(gathered) => {
                    gathered.push(entry);
                    Ok(())
                }
                None => self.deliver(entry, None),
            },
        }
    }

    fn deliver(&mut self, entry: Entry, sink: Sink) -> Eval<()> {
        match (entry, sink) {
            (entry, Some(sink)) => {
                sink.push(entry);
                Ok(())
            }
            (Entry::Def(draft), None) => self.finish_draft(draft),
            (Entry::Check(check), None) => self.run_check(check),
            (Entry::Loop(_), None) => unreachable!("a loop is put off only when there is somewhere to keep it"),
        }
    }

    /// `is_last` says that no enclosing loop or multiclass is left to supply values.
    pub(super) fn expand(
        &mut self,
        entries: &[Entry],
        bindings: &mut Bindings,
        is_last: bool,
        mut sink: Sink,
    ) -> Eval<()> {
        self.for_all(entries, |this, entry| {
            let expanded = match entry {
                Entry::Loop(inner) => return this.expand_loop(inner, bindings, is_last, sink.as_deref_mut()),
                Entry::Def(draft) => Entry::Def(this.expand_draft(draft, bindings)?),
                Entry::Check(check) => {
                    let check = this.resolve_check(*check, &mut Env::new(bindings, Stage::Outside))?;
                    // Run now if this is the last chance to say which `defm` it belongs to.
                    if is_last && sink.is_some() && check.condition.is_some_and(|it| this.store.to_int(it) == Some(0)) {
                        return this.run_check(check);
                    }
                    this.charge(20, check.span)?;
                    Entry::Check(check)
                }
            };
            this.deliver(expanded, sink.as_deref_mut())
        })
    }

    fn expand_draft(&mut self, draft: &Draft, bindings: &Bindings) -> Eval<Draft> {
        let mut draft = draft.clone();
        let size = 2 * draft.body.slots.len() + 3 * (draft.body.checks.len() + draft.trail.len() + self.frames.len());
        self.charge(40 + size, draft.span)?;
        let env = &mut Env::new(bindings, Stage::InRecord);
        draft.name = self.resolve(draft.name, env)?;
        let frame = Frame::Def { name: draft.name, span: draft.span, id: RecordId::SCRATCH };
        self.store[RecordId::SCRATCH].body.parents = draft.body.parents.clone();
        let result = self.with_trail(&draft.trail, frame, |this| this.substitute(&mut draft.body, env));
        self.store[RecordId::SCRATCH].body.parents.clear();
        result?;
        draft.trail.extend(self.frames.iter().rev().filter_map(|frame| match frame {
            Frame::Expansion(expansion) => Some(expansion),
            _ => None,
        }));
        Ok(draft)
    }

    /// Runs `work` inside the expansions that a def has been through, and then `frame`.
    pub(super) fn with_trail<T>(&mut self, trail: &[Expansion], frame: Frame, work: impl FnOnce(&mut Self) -> T) -> T {
        let depth = self.frames.len();
        self.frames.extend(trail.iter().rev().copied().map(Frame::Expansion));
        let result = self.within(frame, work);
        self.frames.truncate(depth);
        result
    }

    fn expand_loop(&mut self, entry: &Loop, bindings: &mut Bindings, is_last: bool, mut sink: Sink) -> Eval<()> {
        let &Loop { variable, span, ref entries, .. } = entry;
        let list = self.loop_list(entry, bindings, is_last)?;
        let Some(values) = self.store.as_list(list).map(<[_]>::to_vec) else {
            let Some(sink) = sink.filter(|_| !is_last) else {
                return match variable {
                    Some(_) => self.mismatch(span, "a list whose length is known by now", list),
                    None => self.mismatch(span, "a condition that is a known number", self.store.children(list)[0]),
                };
            };
            let mut put_off = Loop { variable, list, span, entries: Vec::new() };
            self.charge(20, span)?;
            self.expand(entries, bindings, false, Some(&mut put_off.entries))?;
            return self.deliver(Entry::Loop(put_off), Some(sink));
        };
        self.for_all(values, |this, value| {
            this.charge(4 + bindings.len(), span)?;
            let Some(variable) = variable else { return this.expand(entries, bindings, is_last, sink.as_deref_mut()) };
            bindings.push((variable, value));
            let frame = Frame::Expansion(Expansion::Foreach { variable, value, span });
            let result = this.within(frame, |this| this.expand(entries, bindings, is_last, sink.as_deref_mut()));
            bindings.pop();
            result
        })
    }

    fn loop_list(&mut self, entry: &Loop, bindings: &Bindings, is_last: bool) -> Eval<ValueId> {
        let list = self.resolve(entry.list, &mut Env::new(bindings, Stage::Outside))?;
        match (self.store[list].kind, self.store.children(list)) {
            // The number of defs cannot wait, so a condition such as `!exists` is settled now. The arms can wait.
            (Kind::Op(Op::If, span), &[condition, then, otherwise]) if is_last => {
                let condition = self.resolve(condition, &mut Env::new(bindings, Stage::Final(None)))?;
                self.apply(Op::If, self.store[list].ty, &[condition, then, otherwise], span, Stage::Outside)
            }
            _ => Ok(list),
        }
    }
}
