//! An op: its results, its name, and its generic form.

use smallvec::SmallVec;

use super::locations::Located;
use super::names::Named;
use super::types::integer_parts;
use super::{Failed, OperandUse, ParseResult, ParsedGroups, Parser};
use crate::defs::{OpDef, OpFlags, Split, Syntax};
use crate::ir::OpKey;
use crate::text::joined;
use crate::{Attribute, BlockId, OpState, Type};

impl Parser<'_> {
    /// Reads an op into the end of a block.
    pub(super) fn op(&mut self, block: BlockId) -> ParseResult {
        let start = self.position;
        let mut names = SmallVec::<[(OperandUse, u32); 2]>::new();
        if self.peek() == b'%' {
            self.each(|parser| parser.result_name().map(|name| names.push(name)))?;
            self.require("=", "expected '=' after SSA name")?;
        }
        self.names_results = !names.is_empty();
        let (at, is_generic) = (self.position, self.peek() == b'"');
        let def = if is_generic { self.quoted_op_name()? } else { self.bare_op_name()? };
        let mut groups = self.spare_groups.pop().unwrap_or_else(|| Box::new(ParsedGroups::new(def)));
        groups.reset(def);
        groups.state.offset = at as u32;
        if is_generic { self.generic_op(&mut groups.state) } else { self.custom_op(&mut groups, at) }?;
        fill_segments(&mut groups.state);
        let op = self.ir.create_op(&groups.state).key;
        self.spare_groups.push(groups);
        if !is_generic && !self.ir.infer_through_interface(op) {
            return Err(self.fail(at, format_args!("'{}' op failed to infer returned types", def.name)));
        }
        self.ir.append_new_op(block.key, op);
        let location = self.trailing_location()?;
        if let Some(location) = location {
            self.locate(Located::Op(op), location);
        }
        while let Some((_, argument)) = self.arguments_to_locate.pop_if(|entry| entry.0 == at) {
            if let Some(location) = location {
                self.locate(Located::Argument(argument.key), location);
            }
        }
        self.bind_results(start, &names, op)
    }

    /// Reads an op in generic form, without names for its results, that stands within another op's own syntax.
    /// It goes at the end of a block.
    pub fn wrapped_op(&mut self, block: BlockId) -> ParseResult {
        if self.peek() != b'"' {
            return Err(self.missing("expected operation name in quotes"));
        }
        let outer = self.custom_op.take();
        let result = self.op(block);
        self.custom_op = outer;
        result
    }

    #[inline]
    fn result_name(&mut self) -> ParseResult<(OperandUse, u32)> {
        let name = self.optional_value_name().ok_or_else(|| self.missing("expected valid ssa identifier"))?;
        if !self.eat(":") {
            return Ok((name, 1));
        }
        let count =
            self.optional_whole_number(false).ok_or_else(|| self.missing("expected integer number of results"))?;
        match count.magnitude().and_then(|count| count.try_into().ok()) {
            Some(count @ 1..) => Ok((name, count)),
            _ => Err(self.fail(count.at, "expected named operation to have at least 1 result")),
        }
    }

    #[inline]
    fn bind_results(&mut self, at: usize, names: &[(OperandUse, u32)], op: OpKey) -> ParseResult {
        let count = op.of(&self.ir).results().len();
        let named: usize = names.iter().map(|name| name.1 as usize).sum();
        if named > 0 && named != count {
            return Err(match count {
                0 => self.fail(at, "cannot name an operation with no results"),
                _ => self.fail(at, format_args!("operation defines {count} results but was provided {named} to bind")),
            });
        }
        let mut start = 0;
        for &(name, count) in names {
            let first = op.of(&self.ir).results().ids()[start as usize].key;
            self.define_values(name, Named { first, start, count })?;
            start += count;
        }
        Ok(())
    }

    #[inline]
    fn bare_op_name(&mut self) -> ParseResult<&'static OpDef> {
        let (at, word) = (self.position, self.peek_word());
        if word.is_empty() {
            return Err(self.missing("expected operation name in quotes"));
        }
        // What a name means depends on the default dialect.
        let context = self.default_dialect.as_ptr().addr() ^ self.default_dialect.len().reverse_bits();
        let end = Some(at + word.len());
        self.cached(
            |parser| &mut parser.op_cache,
            context,
            end,
            |parser| {
                if integer_parts(word).is_some() {
                    return Err(parser.missing("expected operation name in quotes"));
                }
                parser.pass(word);
                let name =
                    if word.contains('.') { word.to_owned() } else { format!("{}.{word}", parser.default_dialect) };
                parser.ir.registry().op(&name).ok_or_else(|| parser.unknown_op(at, word, &name))
            },
        )
    }

    #[cold]
    fn unknown_op(&mut self, at: usize, word: &str, name: &str) -> Failed {
        let tried = if word == name { String::new() } else { format!(" (tried '{name}' as well)") };
        let registry = self.ir.registry();
        if registry.dialect_of(name).is_some() {
            return self.fail(at, format_args!("custom op '{word}' is unknown{tried}"));
        }
        let dialect = name.split('.').next().unwrap_or_default();
        let note = format!("Available dialects: {}", joined(registry.dialects().iter().map(|dialect| dialect.name)));
        self.fail_with_note(at, format_args!("Dialect `{dialect}' not found for custom op '{word}' {tried}"), at, note)
    }

    #[inline]
    fn quoted_op_name(&mut self) -> ParseResult<&'static OpDef> {
        let (at, end) = (self.position, self.string_end(self.position).ok());
        self.cached(
            |parser| &mut parser.op_cache,
            0,
            end,
            |parser| {
                let name = parser.string()?;
                let registry = parser.ir.registry();
                let is_known = registry.dialect(name.split('.').next().unwrap_or_default()).is_some();
                if name.is_empty() {
                    Err(parser.fail(at, "empty operation name is invalid"))
                } else if name.contains('\0') {
                    Err(parser.fail(at, "null character not allowed in operation name"))
                } else if is_known || registry.allows_unregistered() {
                    Ok(registry.op(&name).unwrap_or_else(|| OpDef::unregistered(&name)))
                } else {
                    Err(parser.fail_here(
                        "operation being parsed with an unregistered dialect. If this is intended, please use \
                         -allow-unregistered-dialect with the MLIR tool used",
                    ))
                }
            },
        )
    }

    #[inline]
    fn custom_op(&mut self, groups: &mut ParsedGroups, at: usize) -> ParseResult {
        let def = groups.state.def;
        self.custom_op = Some((def.name, at));
        let outer_dialect = std::mem::replace(&mut self.default_dialect, def.default_dialect);
        let result = match &def.syntax {
            Syntax::Format(format) => self.formatted_op(format, groups),
            Syntax::Custom(read, _) => read(self, &mut groups.state),
            Syntax::Generic => Err(self.error(at, "has no custom assembly form")),
        };
        (self.custom_op, self.default_dialect) = (None, outer_dialect);
        result
    }

    fn generic_op(&mut self, state: &mut OpState) -> ParseResult {
        self.require("(", "expected '(' to start operand list")?;
        let operands: SmallVec<[_; 8]> = if self.peek() == b'%' { self.list(Self::operand)? } else { SmallVec::new() };
        self.require(")", "expected ')' to end operand list")?;
        if self.at("[") {
            if !state.def.flags.has(OpFlags::TERMINATOR.with(OpFlags::UNREGISTERED)) {
                return Err(self.fail_here("successors in non-terminator"));
            }
            self.pass("[");
            self.each_until("]", |parser| parser.successor().map(|block| state.successors.push(block)))?;
        }
        let properties = self.optional_properties()?;
        if self.eat("(") {
            self.each(|parser| parser.region(&[]).map(|region| state.regions.push(region)))?;
            self.require(")", "expected ')' to end region list")?;
        }
        let dictionary = self.optional_dictionary()?;
        self.require(":", "expected ':' followed by operation type")?;
        let (at, mut types) = (self.position, SmallVec::<[Type; 8]>::new());
        if self.peek() == b'(' {
            self.function_type_parts(|ty| types.push(ty), |ty| state.result_types.push(ty))?;
        } else {
            let ty = Some(self.ty()?)
                .filter(|ty| ty.is_function())
                .ok_or_else(|| self.fail(at, "expected function type"))?;
            types.extend_from_slice(ty.inputs());
            state.result_types.extend_from_slice(ty.results());
        }
        if operands.len() != types.len() {
            let (expected, found, plural) = (operands.len(), types.len(), if operands.len() == 1 { " " } else { "s" });
            return Err(self.fail(at, format_args!("expected {expected} operand type{plural} but had {found}")));
        }
        self.resolve_all(&operands, &types, at, state)?;
        if let Some(dictionary) = dictionary {
            if properties.is_none() {
                self.check_declared(state.def, dictionary, state.offset as usize)?;
            }
            self.add_attributes(dictionary, state)?;
        }
        properties.map_or(Ok(()), |properties| self.add_properties(properties, state))
    }
}

/// Segment sizes that were left out are all zero.
#[inline]
fn fill_segments(state: &mut OpState) {
    for side in [&state.def.operands, &state.def.results] {
        if let Split::Segments(index) = side.split {
            state.properties[index]
                .get_or_insert_with(|| Attribute::dense_array(Type::I32, &vec![0; side.groups.len()]));
        }
    }
}
