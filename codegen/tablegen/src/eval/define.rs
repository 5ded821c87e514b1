//! `class`, `def`, `multiclass` and `defm`.

use std::mem::take;
use std::rc::Rc;

use super::errors::{Eval, Failed, Frame};
use super::expand::{Draft, Entry};
use super::{Evaluator, OpenRecord};
use crate::store::{Body, Expansion, Kind, Op, RecordData, Symbol, Template, Type, ValueId};
use crate::syntax::ast::{ClassRef, Expr, Header, Member, Name, Statement};
use crate::{Diagnostic, RecordId, Span};

impl Evaluator {
    pub(super) fn class(&mut self, header: &Header, members: &[Member]) -> Eval<()> {
        let Name { text, span } = header.name;
        let name = self.symbol(text);
        if self.type_aliases.contains_key(&name) {
            return self.error(span, format!("there is already a type called `{text}`"));
        }
        if let Some(&earlier) = self.store.classes.get(&name).filter(|&&earlier| self.yields(earlier, span)) {
            self.store.classes.shift_remove(&name);
            self.store.hidden_classes.insert(name, earlier);
        }
        let was_declared = self.store.classes.contains_key(&name);
        let id = match self.store.classes.get(&name) {
            None => self.new_template(header, ":"),
            Some(&earlier) if self.is_forward_declaration(earlier) => earlier,
            Some(&earlier) => return self.redefined(&format!("class `{text}`"), span, earlier),
        };
        self.store.classes.insert(name, id);
        self.store[id].span = span;
        self.store.template_mut(id).extent = header.extent;
        let name = self.name_variable(id);
        let result = self.in_record(OpenRecord { id, name }, |this| {
            this.declare_parameters(id, &header.parameters)?;
            this.record_body(&header.parents, members).map(drop)
        });
        self.store.template_mut(id).is_broken |= result.is_err();
        if was_declared && !header.parents.is_empty() {
            self.pass_ancestors_down(id)?;
        }
        result
    }

    /// Gives the new superclasses of `class` to the classes that inherited from its forward declaration.
    fn pass_ancestors_down(&mut self, class: RecordId) -> Eval<()> {
        let gained = self.store.template(class).ancestors.clone();
        for index in 0..self.store.classes.len() {
            let ancestors = &mut self.store.template_mut(self.store.classes[index]).ancestors;
            if let Some(at) = ancestors.iter().position(|&ancestor| ancestor == class) {
                ancestors.splice(at..at, gained.iter().copied());
            }
            let steps = 1 + ancestors.len();
            self.charge(steps, self.store[class].span)?;
        }
        Ok(())
    }

    fn is_forward_declaration(&self, class: RecordId) -> bool {
        let body = &self.store[class].body;
        body.slots.is_empty() && body.parents.is_empty() && self.store.template(class).parameters.is_empty()
    }

    pub(super) fn redefined<T>(&mut self, what: &str, span: Span, earlier: RecordId) -> Eval<T> {
        let earlier = &self.store[earlier];
        let first = earlier.trail.last().map_or(earlier.span, |expansion| expansion.span());
        self.report(
            Diagnostic::error(span, format!("{what} is already defined")).with_note(first, "first defined here"),
        )
    }

    fn new_template(&mut self, header: &Header, separator: &str) -> RecordId {
        let name_variable = self.symbol(&[header.name.text, separator, "NAME"].concat());
        let (parameters, ancestors) = Default::default();
        let template = Template { parameters, ancestors, name_variable, extent: header.extent, is_broken: false };
        let record = RecordData::new(self.symbol(header.name.text), header.name.span, Body::default());
        self.store.add_record(RecordData { template: Some(Box::new(template)), ..record })
    }

    fn name_variable(&mut self, template: RecordId) -> ValueId {
        self.store.variable(self.store.template(template).name_variable, Type::STRING)
    }

    fn in_record<T>(&mut self, record: OpenRecord, work: impl FnOnce(&mut Self) -> T) -> T {
        self.record = Some(record);
        let result = self.scoped(Some(record.id), work);
        self.record = None;
        result
    }

    pub(super) fn def(
        &mut self,
        keyword: Span,
        name: Option<&Expr>,
        parents: &[ClassRef],
        members: &[Member],
    ) -> Eval<()> {
        let span = name.map(|name| name.span).or(parents.first().map(|parent| parent.span)).unwrap_or(keyword);
        let (name, made_up_name) = match self.record_name(name)? {
            Some(name) => (name, None),
            None => (self.store.variable(Symbol::NAME, Type::STRING), Some(self.anonymous_name())),
        };
        let arguments =
            self.in_record(OpenRecord { id: RecordId::SCRATCH, name }, |this| this.record_body(parents, members));
        let body = take(&mut self.store[RecordId::SCRATCH].body);
        let arguments = arguments?;
        let anonymous = made_up_name.map(|name| {
            let list = self.store.list(Type::NONE, &arguments);
            (name, if self.store[list].is_concrete { list } else { ValueId::UNSET })
        });
        self.emit(Entry::Def(Draft { name, span, anonymous, body, trail: Vec::new() }))
    }

    /// The name of a `def` or `defm`, unless it is anonymous.
    fn record_name(&mut self, written: Option<&Expr>) -> Eval<Option<ValueId>> {
        let Some(written) = written else { return Ok(None) };
        match self.lower_name(written)? {
            ValueId::UNSET => Ok(None),
            name if self.store[name].ty == Type::STRING => self.qualified(name, written.span).map(Some),
            name => self.mismatch(written.span, "a string as the name", name),
        }
    }

    /// In a multiclass, a name that does not mention `NAME` gets it as a prefix.
    fn qualified(&mut self, name: ValueId, span: Span) -> Eval<ValueId> {
        match self.multiclass {
            Some(multiclass) if !self.store.mentions(name, self.store.template(multiclass).name_variable) => {
                let prefix = self.name_variable(multiclass);
                self.apply(Op::StrConcat, Type::STRING, &[prefix, name], span, self.reading())
            }
            _ => Ok(name),
        }
    }

    pub(super) fn multiclass(&mut self, header: &Header, body: Option<&[Statement]>) -> Eval<()> {
        let Name { text, span } = header.name;
        let name = self.symbol(text);
        if let Some(&(earlier, _)) = self.multiclasses.get(&name) {
            return self.redefined(&format!("multiclass `{text}`"), span, earlier);
        }
        if body.map_or(header.parents.is_empty(), <[_]>::is_empty) {
            return self.error(span, format!("multiclass `{text}` is empty"));
        }
        let id = self.new_template(header, "::");
        self.multiclass = Some(id);
        self.gathered.push(Vec::new());
        let result = self.scoped(Some(id), |this| {
            this.declare_parameters(id, &header.parameters)?;
            let name = this.name_variable(id);
            for parent in &header.parents {
                let entries = this.expand_multiclass(parent, name)?;
                this.gathered[0].extend(entries);
            }
            this.for_all(body.unwrap_or_default(), |this, statement| match statement {
                Statement::Deftype(name, _) => this.error(name.span, "a `deftype` cannot be inside a multiclass"),
                _ => this.statement(statement),
            })
        });
        self.multiclass = None;
        self.multiclasses.insert(name, (id, self.gathered.pop().unwrap_or_default().into()));
        self.store.template_mut(id).is_broken = result.is_err();
        result
    }

    pub(super) fn defm(&mut self, written: Option<&Expr>, parents: &[ClassRef]) -> Eval<()> {
        let name = match self.record_name(written)? {
            Some(name) => name,
            None => {
                let text = self.anonymous_name();
                let name = self.store.node(Kind::String { text, is_code: false }, Type::STRING, &[]);
                self.qualified(name, parents[0].span)?
            }
        };
        // Classes may follow the multiclasses, and every def inherits from them.
        let is_class = |parent: &ClassRef| {
            self.store.symbols.get(parent.name.text).is_some_and(|name| self.store.classes.contains_key(&name))
        };
        let first_class = parents[1..].iter().position(is_class).map_or(parents.len(), |index| index + 1);
        let mut entries = Vec::new();
        for multiclass in &parents[..first_class] {
            entries.append(&mut self.expand_multiclass(multiclass, name)?);
        }
        for parent in &parents[first_class..] {
            let class = self.class_named(parent.name)?;
            let arguments = self.arguments(class, parent)?;
            self.for_drafts(&mut entries, &mut |this, draft| {
                this.inherit(&mut draft.body, draft.name, class, &arguments, parent.span)
            })?;
        }
        if !self.lets.is_empty() {
            self.for_drafts(&mut entries, &mut |this, draft| this.apply_lets(&mut draft.body, draft.span))?;
        }
        self.for_all(entries, Self::emit)
    }

    fn for_drafts(
        &mut self,
        entries: &mut [Entry],
        work: &mut dyn FnMut(&mut Self, &mut Draft) -> Eval<()>,
    ) -> Eval<()> {
        entries.iter_mut().try_for_each(|entry| match entry {
            Entry::Def(draft) => work(self, draft),
            Entry::Loop(inner) => self.for_drafts(&mut inner.entries, work),
            Entry::Check(_) => Ok(()),
        })
    }

    fn expand_multiclass(&mut self, reference: &ClassRef, name: ValueId) -> Eval<Vec<Entry>> {
        let (multiclass, entries) = self.multiclass_named(reference.name)?;
        let arguments = self.arguments(multiclass, reference)?;
        let mut bindings = self.bind(multiclass, &arguments);
        bindings.push((self.store.template(multiclass).name_variable, name));
        let mut expanded = Vec::new();
        self.within(Frame::Expansion(Expansion::Defm { multiclass, span: reference.span }), |this| {
            this.expand(&entries, &mut bindings, this.gathered.is_empty(), Some(&mut expanded))
        })?;
        Ok(expanded)
    }

    fn multiclass_named(&mut self, Name { text, span }: Name) -> Eval<(RecordId, Rc<[Entry]>)> {
        let name = self.symbol(text);
        match (self.multiclasses.get(&name), self.multiclass) {
            (Some((id, _)), _) if self.store.template(*id).is_broken => Err(Failed),
            (Some(found), _) => Ok(found.clone()),
            // Inside itself, a multiclass stands for what it has defined so far.
            (None, Some(open)) if self.store[open].name == name => Ok((open, self.gathered[0].as_slice().into())),
            _ => self.unknown(text, |this| {
                let error = Diagnostic::error(span, format!("unknown multiclass `{text}`"));
                if this.store.classes.contains_key(&name) {
                    return error.with_help(format!("`{text}` is a class, which `def` instantiates"));
                }
                error.with_suggestion(text, this.multiclasses.keys().map(|&name| &this.store.symbols[name]))
            }),
        }
    }
}
