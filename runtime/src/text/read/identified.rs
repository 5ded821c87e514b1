//! Types that have a name and can contain themselves.

use rustc_hash::FxHashMap;

use super::{ParseResult, Parser};
use crate::attributes::Identity;
use crate::defs::ParametricDef;
use crate::{Attribute, Distinct};

/// The identified types of a text.
///
/// A new one is read with a new cell. Once it and all that it contains are whole, the cells give way to those that the
/// process has for the same names and bodies. Such a group is a strongly connected component, found as Tarjan does.
#[derive(Default)]
pub(super) struct Identified {
    cells: FxHashMap<Identity, Distinct>,
    /// Those whose bodies are being read, outermost first.
    open: Vec<Distinct>,
    /// The least index in `open` that the body being read has referred to.
    reach: usize,
    /// Those that have been read, and refer to one that is still open.
    waiting: Vec<(Identity, Distinct)>,
}

impl Identified {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn has_open(&self) -> bool {
        !self.open.is_empty()
    }
}

impl Parser<'_> {
    /// Reads `"name", body` or, within that body, `"name"`. Gives the name, and the cell that holds the body.
    pub fn self_referring(&mut self, def: &'static ParametricDef) -> ParseResult<[Attribute; 2]> {
        let (at, name) = (self.position, self.string()?);
        let cell = match self.enclosing_identified(def, &name) {
            Some(cell) => Some(cell),
            None if self.eat(",") => self.identified(def, &name, Self::attribute)?,
            None => return Err(self.error(at, format_args!("\"{name}\" needs a body, except within its own"))),
        };
        let cell = cell.ok_or_else(|| self.error(at, format_args!("\"{name}\" already has another body")))?;
        Ok([Attribute::string(&name), cell.into()])
    }

    /// The cell of the type with this definition and name, if its body is being read. Only there can the name stand
    /// alone. Such a type holds the cell as a parameter, and so can contain itself.
    pub fn enclosing_identified(&mut self, def: &'static ParametricDef, name: &str) -> Option<Distinct> {
        let Identified { cells, open, reach, .. } = &mut self.identified;
        let cell = *cells.get(&(def, Attribute::string(name)))?;
        *reach = open.iter().position(|&open| open == cell)?.min(*reach);
        Some(cell)
    }

    /// Reads the body of an identified type, and gives its cell. That is `None` if the text has given the name another
    /// body. One name with one body has the same cell in every text.
    pub fn identified(
        &mut self,
        def: &'static ParametricDef,
        name: &str,
        read_body: impl FnOnce(&mut Self) -> ParseResult<Attribute>,
    ) -> ParseResult<Option<Distinct>> {
        let identity = (def, Attribute::string(name));
        let state = &mut self.identified;
        let cell = *state.cells.entry(identity).or_insert_with(Distinct::empty);
        let (depth, first_waiting) = (state.open.len(), state.waiting.len());
        let outer_reach = std::mem::replace(&mut state.reach, depth);
        state.open.push(cell);
        let body = read_body(self);

        let state = &mut self.identified;
        state.open.pop();
        let reach = state.reach;
        state.reach = reach.min(outer_reach);
        let is_new = cell.get().is_none();
        if !cell.fill(body?) {
            return Ok(None);
        }
        state.waiting.extend(is_new.then_some((identity, cell)));
        if reach == depth && is_new {
            let mut group = state.waiting.split_off(first_waiting);
            Distinct::share(&mut group);
            state.cells.extend(group);
        }
        Ok(Some(state.cells[&identity]))
    }
}
