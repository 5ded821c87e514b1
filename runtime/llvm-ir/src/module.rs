//! The outline of a module: its functions, their attributes, and its types. The rest is passed over.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::body::Body;
use crate::call::{self, Operand};
use crate::keywords;
use crate::stand_ins::{self, Operands};
use crate::tokens::{Kind, Read, Token, Tokens};
use crate::types::{self, Names};
use opdef_runtime::{Attribute, BlockId, Ir, OpState, Position, Registry, Source, Type, ValueId};

const NOT_LLVM_IR: &str = "this is not LLVM IR: expected a function, a global, a type, attributes or metadata";

/// The words that start something at the top of a module, other than a function's definition or an attribute group.
const DECLARATIONS: [&str; 7] =
    ["declare", "deplibs", "module", "source_filename", "target", "uselistorder", "uselistorder_bb"];

/// `"name"="value"` pairs.
type Attributes<'a> = Vec<(Cow<'a, str>, Cow<'a, str>)>;

struct Reader<'a> {
    tokens: Tokens<'a>,
    ir: Ir,
    operands: Operands,
    names: Names<'a>,
    groups: FxHashMap<&'a str, Attributes<'a>>,
    functions: Vec<(Function<'a>, BlockId)>,
    /// Of the current function. Its calls become ops once all its values are known.
    body: Body<'a>,
}

#[derive(Default)]
struct Function<'a> {
    start: usize,
    attributes: Attributes<'a>,
    groups: Vec<Token<'a>>,
}

pub fn read(registry: &Registry, source: &Arc<Source>, range: Range<usize>) -> Read<Ir> {
    let mut reader = Reader {
        tokens: Tokens::new(source, range.clone())?,
        ir: Ir::new(registry),
        operands: Operands::default(),
        names: Names::default(),
        groups: FxHashMap::default(),
        functions: Vec::new(),
        body: Body::default(),
    };
    if u32::try_from(range.end).is_err() {
        return reader.tokens.error(range.start, "the text is larger than 4 GiB");
    }
    while reader.tokens.next.kind != Kind::End {
        reader.entity()?;
    }
    let mut ir = reader.finish()?;
    ir.set_source(Some(source.clone()));
    Ok(ir)
}

impl<'a> Reader<'a> {
    fn entity(&mut self) -> Read {
        let first = self.tokens.take()?;
        match first.kind {
            Kind::Word if first.text == "define" => return self.function(first.start),
            Kind::Word if first.text == "attributes" => return self.attribute_group(),
            Kind::Word if first.text == "declare" => self.skip_past_name()?,
            Kind::Word if first.text == "target" && self.tokens.eat_word("datalayout")? => {
                self.tokens.expect(b'=')?;
                self.names.read_data_layout(self.tokens.take()?.text);
            }
            Kind::Word if DECLARATIONS.contains(&first.text) => {}
            Kind::Name(sigil) if sigil != b'#' && self.tokens.eat(b'=')? => {
                if sigil == b'%' {
                    self.type_definition(first)?;
                }
            }
            _ => return self.tokens.error(first.start, NOT_LLVM_IR),
        }
        self.skip_rest_of_entity()
    }

    /// An entity can go on over several lines, but what could be a function with its first word misspelt is an error.
    fn skip_rest_of_entity(&mut self) -> Read {
        while !self.is_at_entity()? {
            let token = self.tokens.next;
            let word = token.word();
            let is_known =
                || types::starts_type(&token) || call::is_constant(word) || keywords::is_in_declarations(word);
            if token.kind == Kind::Word && self.tokens.is_at_margin() && !is_known() {
                return self.tokens.error(token.start, NOT_LLVM_IR);
            }
            self.tokens.skip_tree()?;
            if token.kind == Kind::Name(b'@') && self.tokens.next.is(b'(') {
                return self.tokens.error(token.start, NOT_LLVM_IR);
            }
        }
        Ok(())
    }

    /// Whether another entity comes next, or the end of the text.
    fn is_at_entity(&self) -> Read<bool> {
        let next = self.tokens.next;
        let second = || {
            let mut ahead = self.tokens.clone();
            ahead.take().map(|_| ahead.next)
        };
        Ok(match next.kind {
            Kind::End => true,
            Kind::Name(_) => second()?.is(b'='),
            // With a parenthesis, it is a type.
            Kind::Word if next.text == "target" => !second()?.is(b'('),
            _ => matches!(next.word(), "define" | "attributes") || DECLARATIONS.contains(&next.word()),
        })
    }

    /// Skips what stands before a function's name, and the name.
    fn skip_past_name(&mut self) -> Read {
        while self.tokens.next.kind != Kind::Name(b'@') {
            if matches!(self.tokens.next.word(), "define" | "declare") {
                return self.tokens.expected("a function's name");
            }
            self.tokens.skip_tree()?;
        }
        self.tokens.take().map(drop)
    }

    fn type_definition(&mut self, name: Token<'a>) -> Read {
        if !self.tokens.eat_word("type")? {
            return self.tokens.expected("'type', since this is outside any function");
        }
        if !self.tokens.eat_word("opaque")? {
            self.names.definitions.insert(name.text, self.tokens.next.start);
            let ty = types::read(&mut self.tokens, &self.names, 0)?;
            let is_struct = ty.llvm_spelling().is_some_and(|spelling| spelling.starts_with(['{', '<']));
            self.names.aliases.extend((!is_struct).then_some((name.text, ty)));
        }
        Ok(())
    }

    fn attribute_group(&mut self) -> Read {
        let name = self.tokens.take()?;
        self.tokens.expect(b'=')?;
        self.tokens.expect(b'{')?;
        let mut attributes = Vec::new();
        while !self.tokens.eat(b'}')? {
            self.attribute(&mut attributes)?;
        }
        self.groups.entry(name.text).or_default().append(&mut attributes);
        Ok(())
    }

    /// Keeps a string attribute, and passes over anything else.
    fn attribute(&mut self, attributes: &mut Attributes<'a>) -> Read {
        if self.tokens.next.kind != Kind::String {
            return self.tokens.skip_tree();
        }
        let name = self.tokens.take()?;
        if self.tokens.eat(b'=')? {
            attributes.push((name.unescaped(), self.tokens.take()?.unescaped()));
        }
        Ok(())
    }

    fn function(&mut self, start: usize) -> Read {
        let mut function = Function { start, ..Function::default() };
        self.skip_past_name()?;
        self.body.read_parameters(&mut self.tokens)?;
        while !self.tokens.next.is(b'{') {
            match self.tokens.next.kind {
                Kind::End => return self.tokens.expected("the function's body"),
                Kind::Name(b'#') => function.groups.push(self.tokens.take()?),
                // Metadata written in place has braces of its own.
                Kind::Name(b'!') if self.tokens.next.text.is_empty() => {
                    self.tokens.take()?;
                    self.tokens.skip_tree()?;
                }
                Kind::Word if matches!(self.tokens.next.text, "prefix" | "prologue") => {
                    self.tokens.take()?;
                    types::read(&mut self.tokens, &self.names, 0)?;
                    self.tokens.skip_tree()?;
                }
                _ => self.attribute(&mut function.attributes)?,
            }
        }
        self.body.read_blocks(&mut self.tokens, &self.names, self.ir.registry())?;
        if !self.body.calls.is_empty() {
            let block = self.create_calls()?;
            self.functions.push((function, block));
        }
        Ok(())
    }

    /// A block with an op for each call of the current function.
    fn create_calls(&mut self) -> Read<BlockId> {
        let block = self.ir.create_block();
        let mut named: FxHashMap<(&str, Type), ValueId> = FxHashMap::default();
        for (start, def, call) in std::mem::take(&mut self.body.calls) {
            let mut state = OpState::new(def).written_at(start as u32);
            state.result_types.extend(call.result);
            for (ty, operand) in call.operands {
                state.operands.push(match operand {
                    Operand::Known(origin) => self.operands.value(&mut self.ir, block, origin, ty),
                    Operand::Local(name) if let Some(&value) = named.get(&(name.text, ty)) => value,
                    Operand::Local(name) => {
                        let origin = self.body.origin(name, ty, &self.tokens, &self.names)?;
                        let value = self.operands.value(&mut self.ir, block, origin, ty);
                        named.insert((name.text, ty), value);
                        value
                    }
                });
            }
            let op = self.ir.create_op(&state);
            self.ir.insert(op, Position::End(block));
        }
        Ok(block)
    }

    fn finish(mut self) -> Read<Ir> {
        let top = self.ir.create_block();
        for (function, block) in std::mem::take(&mut self.functions) {
            // LLVM passes over such a group, but it may be the one that was to name the target.
            if let Some(group) = function.groups.iter().find(|group| !self.groups.contains_key(group.text)) {
                return self
                    .tokens
                    .error(group.start, format_args!("use of undefined attribute group '#{}'", group.text));
            }
            let shared = function.groups.iter().flat_map(|group| &self.groups[group.text]);
            let mut state = OpState::new(&stand_ins::FUNCTION).written_at(function.start as u32);
            for (name, value) in shared.chain(&function.attributes) {
                state.set_attribute(name, Attribute::string(value));
            }
            let op = stand_ins::holder(&mut self.ir, state, block);
            self.ir.insert(op, Position::End(top));
        }
        let root = stand_ins::holder(&mut self.ir, OpState::new(&stand_ins::MODULE), top);
        self.ir.set_root(root);
        Ok(self.ir)
    }
}
