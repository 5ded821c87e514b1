//! Reports errors, with the chain of instantiations that led to them.

use rustc_hash::FxHashSet;

use super::Evaluator;
use crate::store::{Expansion, Kind, Symbol, ValueId};
use crate::{Diagnostic, Note, RecordId, Span, limits};

/// Says that an error has been reported, either just now or for something that this depends on.
#[derive(Clone, Copy)]
pub struct Failed;

pub type Eval<T> = Result<T, Failed>;

#[derive(Default)]
pub struct Errors {
    pub diagnostics: Vec<Diagnostic>,
    /// Each error's span and its frames' spans, so that a loop does not repeat itself.
    seen: FxHashSet<Vec<Span>>,
    /// The last place where work was counted, for an error that has no place of its own.
    latest: Span,
    /// Set once going on is pointless.
    pub is_halted: bool,
}

/// Something under way.
#[derive(Clone, Copy)]
pub enum Frame {
    /// Applying a class to its arguments.
    Class(RecordId, Span),
    /// Working on a def, whose parents are those of the record `id`.
    Def {
        name: ValueId,
        span: Span,
        id: RecordId,
    },
    Expansion(Expansion),
}

impl Frame {
    fn span(&self) -> Span {
        match *self {
            Self::Class(_, span) | Self::Def { span, .. } => span,
            Self::Expansion(expansion) => expansion.span(),
        }
    }
}

/// A long chain is cut down to this many notes at each end.
const CHAIN_ENDS: usize = 6;

impl Evaluator {
    pub(super) fn within<T>(&mut self, frame: Frame, work: impl FnOnce(&mut Self) -> T) -> T {
        self.frames.push(frame);
        let result = work(self);
        self.frames.pop();
        result
    }

    pub(super) fn error<T>(&mut self, span: Span, message: impl Into<String>) -> Eval<T> {
        self.report(Diagnostic::error(span, message))
    }

    pub(super) fn report<T>(&mut self, error: Diagnostic) -> Eval<T> {
        self.record_error(error);
        Err(Failed)
    }

    /// Reports that a limit was passed, and ends the run.
    pub(super) fn halt<T>(&mut self, span: Span, message: String) -> Eval<T> {
        self.errors.seen.clear();
        self.record_error(Diagnostic::error(span, message));
        self.errors.is_halted = true;
        Err(Failed)
    }

    fn record_error(&mut self, mut error: Diagnostic) {
        if error.span == Span::default() {
            error.span = self.frames.last().map_or(self.errors.latest, Frame::span);
        }
        let key = self.frames.iter().map(Frame::span).chain([error.span]).collect();
        // Wording an error is far more work than a step.
        self.store.steps += 100;
        if self.errors.is_halted || !self.errors.seen.insert(key) {
            return;
        }
        error.notes.splice(0..0, self.chain(error.span));
        if self.errors.seen.len() >= limits::ERRORS {
            error.notes.push(Note { span: error.span, message: format!("stopping after {} errors", limits::ERRORS) });
            self.errors.is_halted = true;
        }
        self.errors.diagnostics.push(error);
    }

    /// How evaluation came to `span`, innermost first.
    fn chain(&self, span: Span) -> Vec<Note> {
        let store = &self.store;
        let mut notes: Vec<Note> = Vec::new();
        for frame in self.frames.iter().rev() {
            if let Frame::Class(record, _) | Frame::Def { id: record, .. } = *frame {
                notes.extend(self.inheritance_path(record, notes.last().map_or(span, |note| note.span)));
            }
            let message = match *frame {
                Frame::Class(class, _) => format!("in class `{}`, instantiated here", store.name_of(class)),
                Frame::Def { name, .. } => format!("in {}", self.describe_def(name)),
                Frame::Expansion(Expansion::Defm { multiclass, .. }) => {
                    format!("in multiclass `{}`, instantiated here", store.name_of(multiclass))
                }
                Frame::Expansion(Expansion::Foreach { variable, value, .. }) => {
                    format!("in the iteration where `{}` is `{}`", &store.symbols[variable], store.describe(value))
                }
            };
            if frame.span() != notes.last().map_or(span, |note| note.span) {
                notes.push(Note { span: frame.span(), message });
            }
        }
        if notes.len() > 2 * CHAIN_ENDS + 1 {
            let hidden = CHAIN_ENDS..notes.len() - CHAIN_ENDS;
            let summary = Note { span: notes[CHAIN_ENDS].span, message: format!("in {} more levels", hidden.len()) };
            notes.splice(hidden, [summary]);
        }
        notes
    }

    /// The steps down from the class whose text holds `span` to `record`.
    fn inheritance_path(&self, mut record: RecordId, span: Span) -> Vec<Note> {
        let store = &self.store;
        let mut notes = Vec::new();
        if let Some(owner) = store.ancestors(record).find(|&class| store.template(class).extent.contains(span)) {
            while let Some(parent) = store[record].body.parents.iter().find(|it| store.class_is_a(it.class, owner)) {
                let message = format!("in class `{}`, instantiated here", store.name_of(parent.class));
                notes.push(Note { span: parent.span, message });
                record = parent.class;
            }
        }
        notes.reverse();
        notes
    }

    fn describe_def(&self, name: ValueId) -> String {
        match self.store.as_str(name) {
            Some(name) if !name.contains("anonymous_") => format!("def `{name}`"),
            _ if self.store[name].kind == Kind::Variable(Symbol::NAME) => "this unnamed def".into(),
            _ => "this def".into(),
        }
    }

    /// A value and its type, as a message quotes them.
    pub(super) fn typed(&self, value: ValueId) -> String {
        match value {
            ValueId::UNSET => "`?`".into(),
            _ => {
                format!("`{}` of type `{}`", self.store.describe(value), self.store.describe_type(self.store[value].ty))
            }
        }
    }

    pub(super) fn mismatch<T>(&mut self, span: Span, expected: &str, found: ValueId) -> Eval<T> {
        self.error(span, format!("expected {expected}, found {}", self.typed(found)))
    }

    /// Counts work that makes no value, and stops the run when there has been too much of any kind.
    pub(super) fn charge(&mut self, steps: usize, span: Span) -> Eval<()> {
        self.store.steps += steps;
        if span != Span::default() {
            self.errors.latest = span;
        }
        if self.store.steps > limits::STEPS {
            return self.halt(span, format!("evaluation takes more than {} steps", limits::STEPS));
        }
        Ok(())
    }

    /// Passes a new value on if it is within the limits.
    pub(super) fn bounded(&mut self, value: ValueId, span: Span) -> Eval<ValueId> {
        let node = &self.store[value];
        if node.depth as usize > limits::VALUE_DEPTH {
            return self.halt(span, format!("this value is nested more than {} levels deep", limits::VALUE_DEPTH));
        }
        if node.weight > limits::VALUE_WEIGHT {
            return self.halt(span, format!("this value is larger than {} MiB", limits::VALUE_WEIGHT >> 20));
        }
        self.charge(0, span).map(|()| value)
    }

    pub(super) fn check_list_length(&mut self, length: u128, span: Span) -> Eval<()> {
        if length > limits::LIST_LENGTH as u128 {
            return self.halt(span, format!("this makes {length} elements, and the limit is {}", limits::LIST_LENGTH));
        }
        Ok(())
    }

    pub(super) fn check_string_length(&mut self, bytes: usize, span: Span) -> Eval<()> {
        if bytes > limits::STRING_BYTES {
            return self.halt(span, format!("this string is longer than {} MiB", limits::STRING_BYTES >> 20));
        }
        Ok(())
    }
}
