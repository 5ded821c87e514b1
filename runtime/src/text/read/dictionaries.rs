//! Dictionaries, and how their entries become an op's attributes and properties.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::{ParseResult, Parser};
use crate::defs::{OpDef, OpFlags, Split};
use crate::{Attribute, Diagnostic, OpState, Severity, Type};

/// Up to this many keys, looking through them all is the quickest way to find a duplicate.
const FEW_KEYS: usize = 16;

impl<'a> Parser<'a> {
    /// Reads `{name = value, flag}`.
    pub fn dictionary(&mut self) -> ParseResult<Attribute> {
        let end = self.closing(self.position, b'{', b'}');
        self.cached(|parser| &mut parser.attribute_cache, 0, end, Self::new_dictionary)
    }

    /// Reads the dictionary that comes next.
    #[inline]
    pub fn optional_dictionary(&mut self) -> ParseResult<Option<Attribute>> {
        self.at("{").then(|| self.dictionary()).transpose()
    }

    fn new_dictionary(&mut self) -> ParseResult<Attribute> {
        self.require("{", "expected '{' in attribute dictionary")?;
        let mut entries = SmallVec::<[(Cow<'a, str>, Attribute); 8]>::new();
        let mut later_keys = FxHashSet::default();
        if !self.at("}") {
            self.each(|parser| {
                let at = parser.position;
                let key = parser.optional_keyword_or_string()?;
                let key = key.ok_or_else(|| parser.missing("expected attribute name"))?;
                if key.is_empty() {
                    return Err(parser.fail(at, "expected valid attribute name"));
                }
                if entries.iter().take(FEW_KEYS).any(|entry| entry.0 == key)
                    || entries.len() >= FEW_KEYS && !later_keys.insert(key.clone())
                {
                    return Err(parser.fail(at, format_args!("duplicate key '{key}' in dictionary attribute")));
                }
                entries.push((key, if parser.eat("=") { parser.attribute()? } else { Attribute::unit() }));
                Ok(())
            })?;
        }
        self.require("}", "expected '}' in attribute dictionary")?;
        Ok(Attribute::dictionary(entries.iter().map(|(key, value)| (key.as_ref(), *value))))
    }

    /// Reads the dictionary that comes next into an op's declared and discardable attributes.
    #[inline]
    pub fn attributes(&mut self, state: &mut OpState) -> ParseResult {
        self.optional_dictionary()?.map_or(Ok(()), |dictionary| self.add_attributes(dictionary, state))
    }

    /// The same, for `attributes {...}`.
    pub fn attributes_with_keyword(&mut self, state: &mut OpState) -> ParseResult {
        self.optional_keyword_dictionary()?.map_or(Ok(()), |dictionary| self.add_attributes(dictionary, state))
    }

    pub(in crate::text) fn optional_keyword_dictionary(&mut self) -> ParseResult<Option<Attribute>> {
        self.eat("attributes").then(|| self.dictionary()).transpose()
    }

    /// Makes a dictionary's entries an op's declared and discardable attributes. None replaces another value.
    pub fn add_attributes(&mut self, dictionary: Attribute, state: &mut OpState) -> ParseResult {
        let earlier = state.attributes.len();
        for &(name, value) in dictionary.as_dictionary().unwrap_or_default() {
            let conflicts = match declared_index(state.def, name) {
                Some(index) => state.properties[index].replace(value).is_some_and(|other| other != value),
                None => {
                    state.attributes.push((name, value));
                    state.attributes[..earlier].iter().any(|entry| entry.0 == name)
                }
            };
            if conflicts {
                let message = format!("attribute '{name}' occurs more than once in the attribute list");
                return Err(self.error(state.offset as usize, message));
            }
        }
        Ok(())
    }

    /// Checks the entries of a dictionary that are declared attributes.
    pub(super) fn check_declared(&mut self, def: &OpDef, dictionary: Attribute, at: usize) -> ParseResult {
        for &(name, value) in dictionary.as_dictionary().unwrap_or_default() {
            let Some(index) = def.attribute_index(name).filter(|&index| segment_count(def, index).is_none()) else {
                continue;
            };
            let constraint = def.attributes[index].constraint;
            if !constraint.accepts(value) {
                let prefix = self.custom_op.map(|(name, _)| format!("custom op '{name}' ")).unwrap_or_default();
                let (op, words) = (def.name, constraint.description);
                let message = format!("{prefix}'{op}' op attribute '{name}' failed to satisfy constraint: {words}");
                let error = Diagnostic::new(Severity::Error, self.place(at), message);
                return Err(self.report(error.with_help(constraint.explain(value))));
            }
        }
        Ok(())
    }

    /// Reads the `<{...}>` that comes next.
    #[inline]
    pub(super) fn optional_properties(&mut self) -> ParseResult<Option<Attribute>> {
        if !self.eat("<") {
            return Ok(None);
        }
        let properties = self.attribute()?;
        self.require(">", "expected '>' to close properties")?;
        Ok(Some(properties))
    }

    /// Fills an op's property slots from what stood in `<...>`.
    pub(super) fn add_properties(&mut self, properties: Attribute, state: &mut OpState) -> ParseResult {
        fill_properties(properties, state).map_err(|problem| {
            let message = format!("invalid properties {properties} for op {}: {problem}", state.def.name);
            self.fail(state.offset as usize, message)
        })
    }
}

fn fill_properties(properties: Attribute, state: &mut OpState) -> Result<(), String> {
    let def = state.def;
    if def.flags.has(OpFlags::UNREGISTERED) {
        state.properties[0] = Some(properties);
        return Ok(());
    }
    if def.attributes.is_empty() {
        return Err("this operation does not support properties".to_owned());
    }
    let mut unknown = None;
    for &(name, value) in properties.as_dictionary().ok_or("expected DictionaryAttr to set properties")? {
        let Some(index) = declared_index(def, name) else {
            unknown = unknown.or(Some(name));
            continue;
        };
        if let Some(count) = segment_count(def, index) {
            let found = value.as_dense_array(Type::I32).ok_or("expected DenseI32ArrayAttr for key `value`")?.len();
            if found != count {
                return Err(format!("size mismatch in attribute conversion: {found} vs {count}"));
            }
        } else if !def.attributes[index].storage.admits(value) {
            return Err(format!("Invalid attribute `{name}` in property conversion: {value}"));
        }
        if state.properties[index].replace(value).is_some_and(|other| other != value) {
            return Err(format!("`{name}` is also given outside the properties, with another value"));
        }
    }
    unknown.map_or(Ok(()), |name| Err(format!("unknown property `{name}`")))
}

fn declared_index(def: &OpDef, name: &str) -> Option<usize> {
    def.attribute_index(match name {
        "operand_segment_sizes" => "operandSegmentSizes",
        "result_segment_sizes" => "resultSegmentSizes",
        _ => name,
    })
}

/// How many sizes the attribute at an index holds, if it divides operands or results.
fn segment_count(def: &OpDef, index: usize) -> Option<usize> {
    [&def.operands, &def.results].iter().find(|side| side.split == Split::Segments(index)).map(|side| side.groups.len())
}
