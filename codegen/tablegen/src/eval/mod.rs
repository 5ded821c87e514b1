//! Runs statements to produce records.
//!
//! Each expression is type-checked once, where it is written, and becomes a value (`lower`). Operators are evaluated
//! as soon as their operands allow (`fold`); the rest wait for variables to be replaced (`resolve`). That happens when
//! a class is inherited (`body`), when a loop or multiclass is expanded (`expand`), and last of all, for references to
//! fields, when a def is complete (`finish`).

mod arguments;
mod body;
mod define;
mod errors;
mod expand;
mod finish;
mod fold;
mod lower;
mod poison;
mod resolve;
mod scope;
mod statement;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::body::Assignment;
use self::errors::{Errors, Eval, Frame};
use self::expand::Entry;
use self::scope::Scope;
use crate::loader::Advice;
use crate::store::{Body, FxIndexMap, RecordData, Store, Symbol, Type, ValueId};
use crate::syntax::ast::Statement;
use crate::{Diagnostic, RecordId, Sources, Span};

/// Adds what goes wrong to `diagnostics`, and carries on with the next statement.
pub fn evaluate<'a>(
    statements: impl Iterator<Item = Statement<'a>>,
    advice: Option<Advice>,
    prelude: Option<(&'static str, Sources)>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Store {
    let mut evaluator = Evaluator { advice, prelude, ..Evaluator::default() };
    let scratch = evaluator.store.add_record(RecordData::new(Symbol::NAME, Span::default(), Body::default()));
    debug_assert_eq!(scratch, RecordId::SCRATCH);
    for statement in statements {
        if evaluator.statement(&statement).is_err() && evaluator.errors.is_halted {
            break;
        }
    }
    diagnostics.append(&mut evaluator.errors.diagnostics);
    evaluator.store.sort_spans();
    evaluator.store
}

#[derive(Default)]
struct Evaluator {
    store: Store,
    errors: Errors,
    poison: poison::Poison,
    /// The folder whose names other files may take.
    prelude: Option<(&'static str, Sources)>,
    advice: Option<Advice>,

    /// Top-level `defvar`s and `defset`s.
    globals: FxHashMap<Symbol, ValueId>,
    /// Where the value of each `defvar` is written, by its name and that value.
    defvar_spans: FxHashMap<(Symbol, ValueId), Span>,
    type_aliases: FxHashMap<Symbol, Type>,
    multiclasses: FxHashMap<Symbol, (RecordId, Rc<[Entry]>)>,
    /// The def that each `Class<arguments>` stands for.
    instances: FxHashMap<ValueId, Eval<ValueId>>,
    regexes: FxHashMap<Symbol, regex_lite::Regex>,
    anonymous_names: usize,
    /// See `limits::TOTAL_WEIGHT`.
    total_weight: u64,

    // What encloses the text being read, outermost first.
    scopes: Vec<Scope>,
    lets: Vec<Eval<Assignment>>,
    defsets: Vec<Defset>,
    multiclass: Option<RecordId>,
    /// What the enclosing multiclass, loops and `if`s have gathered so far.
    gathered: Vec<Vec<Entry>>,
    record: Option<OpenRecord>,
    /// The variables of `!foreach`, `!filter` and `!foldl`.
    bound: FxIndexMap<Symbol, ValueId>,

    // What is being evaluated.
    frames: Vec<Frame>,
    instantiation_depth: usize,
    evaluation_depth: usize,
}

/// The class or def whose body is being read.
#[derive(Clone, Copy)]
struct OpenRecord {
    id: RecordId,
    /// What `NAME` means in the classes that it inherits from.
    name: ValueId,
}

struct Defset {
    element: Type,
    defs: Vec<ValueId>,
    span: Span,
}

impl Evaluator {
    fn symbol(&mut self, text: &str) -> Symbol {
        self.store.symbols.intern(text)
    }

    /// Whether a record of the prelude gives up its name to what is being defined at a place outside it.
    fn yields(&self, earlier: RecordId, span: Span) -> bool {
        self.prelude.as_ref().is_some_and(|(folder, sources)| {
            let is_inside = |span| sources.locate_line(span).include_path.starts_with(folder);
            is_inside(self.store[earlier].span) && !is_inside(span)
        })
    }

    /// Frees a name that a def of the prelude has, for what is being defined at a place outside it.
    fn take_from_prelude(&mut self, name: Symbol, span: Span) {
        if self.store.defs.get(&name).is_some_and(|&earlier| self.yields(earlier, span)) {
            self.store.defs.shift_remove(&name);
        }
    }

    fn anonymous_name(&mut self) -> Symbol {
        self.anonymous_names += 1;
        self.symbol(&format!("anonymous_{}", self.anonymous_names - 1))
    }
}
