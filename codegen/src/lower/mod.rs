//! From records to a checked model.

mod constraint;
mod defaults;
mod effects;
mod enums;
mod fields;
mod imported;
mod inference;
mod interfaces;
mod named_ops;
mod op;
mod op_names;
mod ownership;
mod parametric;
mod passes;
mod patterns;
mod rules;
mod storage;
mod traits;
mod uniqueness;

use std::rc::Rc;

pub use fields::Fields;
use indexmap::IndexSet;
pub use inference::infer;
use opdef_tablegen::{Diagnostic, Record, RecordId, Records, Span};
use ownership::{Owner, Ownership};
use rustc_hash::{FxHashMap, FxHashSet};
pub use traits::flattened;

use crate::errors::Errors;
use crate::import::Bindings;
use crate::model::{About, Code, ConstraintId, Dialect, EnumId, Gap, Home, InterfaceId, Model, ParametricId};
use crate::places::{Places, Trail};

/// How deep predicates and lists of rules may nest.
const DEEPEST_NESTING: usize = 200;
/// How many of them one nest may hold, where each counts as often as it is used.
const LARGEST_NEST: usize = 100_000;

struct Lowering<'r, 'e> {
    records: &'r Records,
    errors: &'e mut Errors<'r>,
    places: Places<'r>,
    dialect: Record<'r>,
    ownership: Ownership<'r>,
    /// Whether the definitions rest on MLIR's base library, and so cannot be changed to suit our stricter checks.
    is_imported: bool,
    bindings: Rc<Bindings<'r>>,
    /// The overlay of each definition that has one.
    overlays: FxHashMap<RecordId, Record<'r>>,
    /// What is missing from the definition being lowered.
    gaps: IndexSet<Gap>,
    /// The Rust names of the imported types, attributes and enums.
    taken: FxHashSet<String>,
    model: Model,
    constraints: FxHashMap<RecordId, ConstraintId>,
    enums: FxHashMap<RecordId, EnumId>,
    parametrics: FxHashMap<RecordId, ParametricId>,
    interfaces: FxHashMap<RecordId, InterfaceId>,
    named_ops: FxHashMap<RecordId, usize>,
    /// Whether only the outline of an op is wanted: its fields, and how its result types follow from them.
    is_outlining: bool,
    /// For each pattern so far that cannot decline, what it tests.
    certain_patterns: Vec<patterns::Certain>,
    /// The definition being lowered.
    within: About,
    /// The innermost record being lowered that is not the base library's.
    site: Span,
    trail: Trail,
    depth: usize,
    /// The size of the current nest so far. Once it is too large it stays so, which cuts all later work short.
    nest_size: usize,
}

/// The model of the dialect called `wanted`, or else of the one that the records are plainly about.
pub fn lower<'r>(records: &'r Records, wanted: Option<&str>, errors: &mut Errors<'r>) -> Option<Model> {
    let dialect = choose_dialect(records, wanted).map_err(|error| errors.list.push(error)).ok()?;
    let places = errors.places;
    let mut lowering = Lowering {
        records,
        errors,
        dialect,
        places,
        ownership: Ownership::new(records, places, dialect),
        is_imported: records.class("Dialect").is_some_and(|class| !places.is_in_base_library(class.span())),
        bindings: Rc::new(Bindings::new(records)),
        overlays: FxHashMap::default(),
        gaps: IndexSet::new(),
        taken: FxHashSet::default(),
        model: Model::default(),
        constraints: FxHashMap::default(),
        enums: FxHashMap::default(),
        parametrics: FxHashMap::default(),
        interfaces: FxHashMap::default(),
        named_ops: FxHashMap::default(),
        is_outlining: false,
        certain_patterns: Vec::new(),
        within: About::default(),
        site: dialect.span(),
        trail: Trail::default(),
        depth: 0,
        nest_size: 0,
    };
    lowering.find_overlays();
    lowering.defining(dialect, Lowering::dialect);
    records.defs().for_each(|def| lowering.definition(def));
    if lowering.is_imported {
        lowering.imported_parametrics();
    }
    lowering.constant_ops();
    lowering.refuse_unreachable_patterns();
    uniqueness::check(&lowering.model, lowering.errors);
    Some(lowering.model)
}

fn choose_dialect<'r>(records: &'r Records, wanted: Option<&str>) -> Result<Record<'r>, Diagnostic> {
    let dialects = records.instances_of("Dialect");
    let error = |message| Diagnostic::error(Span::default(), message);
    if let Some(name) = wanted {
        let names = dialects.clone().map(|dialect| dialect.text("name"));
        let missing = || error(format!("no dialect here is called '{name}'")).with_suggestion(name, names);
        return dialects.clone().find(|dialect| dialect.text("name") == name).ok_or_else(missing);
    }
    let file = |span| records.sources().locate_line(span).file;
    let in_root = |def: &Record<'_>| file(def.instantiations().last().unwrap_or(def.span())) == file(Span::default());
    let owner = |def: Record<'r>| def.record("opDialect").or(def.record("dialect"));
    let ops = records.instances_of("Op");
    let mut of_root = ops.clone().filter(in_root).filter_map(owner);
    if let Some(first) = of_root.next() {
        return of_root.find(|&other| other != first).map_or(Ok(first), |second| {
            let message = format!("this file has ops of both '{}' and '{}'", first.text("name"), second.text("name"));
            Err(Diagnostic::error(second.span(), message).with_help("pick one with `--dialect`, or `Config::dialect`"))
        });
    }
    let last = dialects.clone().filter(in_root).last().or(ops.last().and_then(owner)).or(dialects.last());
    let help = r#"start with `include "opdef/base.td"` and `def Toy : Dialect { let name = "toy"; }`"#;
    last.ok_or_else(|| error("this file defines no dialect".to_owned()).with_help(help))
}

impl<'r> Lowering<'r, '_> {
    fn dialect(&mut self) {
        let record = self.dialect;
        let name = record.text("name");
        if !crate::format::is_keyword(name) || name.contains('.') {
            let help = r#"give it one of letters, digits and `_`, as in `let name = "toy";`"#;
            let problem = if name.is_empty() { "has no name".to_owned() } else { format!("cannot be called '{name}'") };
            self.report(
                Diagnostic::error(self.own_place(record, "name"), format!("this dialect {problem}")).with_help(help),
            );
        }
        self.model.dialect = Dialect {
            name: name.to_owned(),
            about: self.within.clone(),
            is_base_library: record.flag("isBaseLibrary"),
            intrinsic_prefix: record.text("intrinsicPrefix").trim_end_matches('.').to_owned(),
            stages: record.records("stages").map(|stage| stage.text("stageName").to_owned()).collect(),
            allows_unknown_ops: record.flag("allowUnknownOperations"),
            unknown_type: record.text("unknownTypeMessage").to_owned(),
            unknown_attribute: record.text("unknownAttributeMessage").to_owned(),
            ..Dialect::default()
        };
        self.model.dialect.about.gaps = self.dialect_gaps();
        let record = self.rust_side(record);
        self.model.dialect.attribute_rules = self.steps(record, "attributeRules");
        self.model.dialect.argument_attribute_rules = self.steps(record, "argumentAttributeRules");
        self.model.dialect.result_attribute_rules = self.steps(record, "resultAttributeRules");
    }

    /// Lowers a def if it is the dialect's own. The others are lowered when something refers to them.
    fn definition(&mut self, def: Record<'r>) {
        if def.is_a("Op") {
            if def.record("opDialect") == Some(self.dialect) {
                let (mut op, gaps) = self.gaps_of(|this| this.defining(def, |this| this.op(def)));
                op.about.gaps = gaps;
                self.model.ops.push(op);
            }
            return;
        }
        if !self.is_imported && def.is_a("AttrOrTypeDef") && def.record("dialect") == Some(self.dialect) {
            self.parametric(def);
        }
        if !def.is_anonymous() && def.is_a("EnumInfo") && self.ownership.of(def) == Owner::Own {
            self.enumeration(def);
        }
        if !self.is_imported {
            self.other_definition(def);
        }
        // An import has only the constraints that it uses, since nothing would report the gaps of the others.
        if !self.is_imported
            && !def.is_anonymous()
            && constraint::subject_of(def).is_some()
            && self.ownership.of(def) == Owner::Own
        {
            self.constraint(def);
        }
    }

    fn other_definition(&mut self, def: Record<'r>) {
        if def.is_a("AnyPattern") || def.is_a("PatternSet") {
            if !matches!(self.ownership.of(def), Owner::Other(_)) {
                self.defining(def, |this| this.pattern_or_set(def));
            }
            return;
        }
        if def.is_a("Attachment") {
            return self.defining(def, |this| this.attachment(def));
        }
        let is_trait = def.is_a("Trait") && !def.is_anonymous();
        let is_own = || self.model.dialect.is_base_library || self.ownership.of(def) == Owner::Own;
        if !(is_trait || def.is_a("Pass") || def.is_a("NativeTrait")) || !is_own() {
            return;
        }
        if def.is_a("Pass") {
            let pass = self.defining(def, |this| this.pass(def));
            self.model.passes.push(pass);
        } else if let Some(name) = traits::own_names(def).next() {
            self.model.traits.insert(name.to_owned(), def.text("summary").to_owned());
        }
        if def.is_a("Interface") {
            self.interface(def);
        }
    }

    /// Runs a job whose errors belong to a definition.
    fn defining<T>(&mut self, record: Record<'r>, job: impl FnOnce(&mut Self) -> T) -> T {
        let about = self.about(record);
        let outer = std::mem::replace(&mut self.within, about);
        let site = std::mem::replace(&mut self.site, record.span());
        let trail = std::mem::replace(&mut self.trail, Trail::default().then(record.id(), record.span()));
        let result = job(self);
        self.within = outer;
        self.site = site;
        self.trail = trail;
        result
    }

    /// Runs a job on a record that may hold others of its kind. Too deep or large a nest gives an error and the default.
    fn inside<T: Default>(&mut self, record: Record<'r>, job: impl FnOnce(&mut Self) -> T) -> T {
        if self.depth == DEEPEST_NESTING {
            self.error(self.site, format!("this nests more than {DEEPEST_NESTING} levels deep"));
            return T::default();
        }
        self.nest_size = if self.depth == 0 && self.nest_size <= LARGEST_NEST { 1 } else { self.nest_size + 1 };
        if self.nest_size == LARGEST_NEST + 1 {
            self.error(self.site, format!("this is part of a predicate or a rule with more than {LARGEST_NEST} parts"));
        }
        if self.nest_size > LARGEST_NEST && self.depth > 0 {
            return T::default();
        }
        let site = self.site;
        self.site = self.written_at(record).unwrap_or(site);
        let inner = self.trail.then(record.id(), self.site);
        let trail = std::mem::replace(&mut self.trail, inner);
        self.depth += 1;
        let result = job(self);
        self.depth -= 1;
        self.site = site;
        self.trail = trail;
        result
    }

    /// Where the definition being lowered got a record from, unless that is the base library.
    fn written_at(&self, record: Record<'_>) -> Option<Span> {
        match record.instance_spans() {
            several @ [_, _, ..] => self.places.along(&self.trail, several),
            _ => Some(record.span()).filter(|&span| !self.places.is_in_base_library(span)),
        }
    }

    fn about(&self, record: Record<'_>) -> About {
        let span = self.written_at(record).unwrap_or(record.span());
        About {
            record: fields::name_or_class(record).to_owned(),
            span,
            instantiations: record.instantiations().collect(),
            source: self.errors.label(span),
            summary: record.text("summary").to_owned(),
            description: record.text("description").to_owned(),
            gaps: Vec::new(),
        }
    }

    /// Where the author set a field or, if the base library did, the record's name.
    fn own_place(&self, record: Record<'_>, field: &str) -> Span {
        let places = [record.place(field), record.span()];
        places.into_iter().find(|&span| !self.places.is_in_base_library(span)).unwrap_or(self.site)
    }

    /// Notes that another dialect's code is used.
    fn home(&mut self, path: Option<&str>) -> Home {
        let dependencies = &mut self.model.dialect.dependencies;
        dependencies.extend(path.filter(|&path| !dependencies.iter().any(|known| known == path)).map(str::to_owned));
        path.map(str::to_owned)
    }

    fn home_by_folder(&mut self, record: Record<'_>) -> Home {
        self.home(if let Owner::Other(path) = self.ownership.of(record) { Some(path) } else { None })
    }

    /// Takes a text as code, and lowers the defs that it mentions.
    fn code(&mut self, text: &str) -> Code {
        for rest in text.split('$').skip(1).take(if self.is_outlining { 0 } else { usize::MAX }) {
            self.global(rest.split(|c| !crate::names::is_word_char(c)).next().unwrap_or(rest));
        }
        let code = Code { text: text.to_owned(), span: self.site, trail: self.trail.clone() };
        if !self.is_imported {
            self.check_trait_names(&code);
        }
        code
    }

    fn given_code(&mut self, record: Record<'_>, field: &str) -> Option<Code> {
        record.given_text(field).map(|text| self.code(text))
    }

    fn report(&mut self, error: Diagnostic) {
        self.errors.push(error, &self.within);
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    /// Where a string that the current record was given was written.
    fn literal(&self, text: &str) -> Span {
        self.places.literal(&self.trail, text).unwrap_or(self.site)
    }
}
