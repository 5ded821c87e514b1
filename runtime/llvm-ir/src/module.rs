//! The outline of a module: its functions, their attributes, and where the calls are. The rest is passed over.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::call::{self, Call, Operand};
use crate::stand_ins::{self, Operands};
use crate::tokens::{Kind, Read, Token, Tokens};
use crate::types::{self, Aliases};
use opdef_runtime::defs::OpDef;
use opdef_runtime::{Attribute, BlockId, Ir, OpState, Origin, Position, Registry, Source, Type, ValueId};

/// The words that start something at the top of a module, other than a function's definition or an attribute group.
const DECLARATIONS: [&str; 7] =
    ["declare", "deplibs", "module", "source_filename", "target", "uselistorder", "uselistorder_bb"];

/// `"name"="value"` pairs.
type Attributes<'a> = Vec<(Cow<'a, str>, Cow<'a, str>)>;

struct Reader<'a> {
    tokens: Tokens<'a>,
    ir: Ir,
    operands: Operands,
    aliases: Aliases<'a>,
    groups: FxHashMap<&'a str, Attributes<'a>>,
    functions: Vec<(Function<'a>, BlockId)>,
    /// The opcode that defines each of the current function's names; `None` for an argument.
    locals: FxHashMap<Cow<'a, str>, Option<&'a str>>,
    /// The current function's calls, and where they start. They become ops once all its names are known.
    calls: Vec<(usize, &'static OpDef, Call<'a>)>,
}

#[derive(Default)]
struct Function<'a> {
    start: usize,
    attributes: Attributes<'a>,
    groups: Vec<&'a str>,
}

pub fn read(registry: &Registry, source: &Arc<Source>, range: Range<usize>) -> Read<Ir> {
    let mut reader = Reader {
        tokens: Tokens::new(source, range.clone())?,
        ir: Ir::new(registry),
        operands: Operands::default(),
        aliases: Aliases::default(),
        groups: FxHashMap::default(),
        functions: Vec::new(),
        locals: FxHashMap::default(),
        calls: Vec::new(),
    };
    if u32::try_from(range.end).is_err() {
        return reader.tokens.error(range.start, "the text is larger than 4 GiB");
    }
    while reader.tokens.next.kind != Kind::End {
        reader.entity()?;
    }
    let mut ir = reader.finish();
    ir.set_source(Some(source.clone()));
    Ok(ir)
}

impl<'a> Reader<'a> {
    fn entity(&mut self) -> Read {
        let first = self.tokens.take()?;
        match first.kind {
            Kind::Word if first.text == "define" => return self.function(first.start),
            Kind::Word if first.text == "attributes" => return self.attribute_group(),
            Kind::Word if DECLARATIONS.contains(&first.text) => {}
            Kind::Name(sigil) if sigil != b'#' && self.tokens.eat(b'=')? => {
                if sigil == b'%' {
                    self.type_definition(first)?;
                }
            }
            _ => {
                let message = "this is not LLVM IR: expected a function, a global, a type, attributes or metadata";
                return self.tokens.error(first.start, message);
            }
        }
        // It ends where something starts at the margin, or a function does.
        while !self.tokens.is_at_margin()
            && self.tokens.next.kind != Kind::End
            && !matches!(self.tokens.next.word(), "define" | "attributes")
            && !self.is_at_definition()?
        {
            self.tokens.skip_tree()?;
        }
        Ok(())
    }

    /// Whether `%name =` comes next.
    fn is_at_definition(&self) -> Read<bool> {
        let mut ahead = self.tokens.clone();
        Ok(ahead.next.kind == Kind::Name(b'%') && ahead.take().is_ok() && ahead.next.is(b'='))
    }

    fn type_definition(&mut self, name: Token<'a>) -> Read {
        if !self.tokens.eat_word("type")? {
            return self.tokens.expected("'type', since this is outside any function");
        }
        if !self.tokens.eat_word("opaque")? {
            let ty = types::read(&mut self.tokens, &self.aliases, 0)?;
            let is_struct = ty.llvm_spelling().is_some_and(|spelling| spelling.starts_with(['{', '<']));
            self.aliases.extend((!is_struct).then_some((name.text, ty)));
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
        while self.tokens.next.kind != Kind::Name(b'@') {
            self.tokens.skip_tree()?;
        }
        self.tokens.take()?;
        // Clearing takes as long as the table is large, so one huge function must not slow all that follow.
        self.locals.shrink_to(self.locals.len());
        self.locals.clear();
        self.tokens.take_tree(|token| {
            self.locals.extend((token.kind == Kind::Name(b'%')).then(|| (token.unescaped(), None)))
        })?;
        while !self.tokens.next.is(b'{') {
            match self.tokens.next.kind {
                Kind::End => return self.tokens.expected("the function's body"),
                Kind::Name(b'#') => function.groups.push(self.tokens.take()?.text),
                Kind::Word if matches!(self.tokens.next.text, "prefix" | "prologue") => {
                    self.tokens.take()?;
                    types::read(&mut self.tokens, &self.aliases, 0)?;
                    self.tokens.skip_tree()?;
                }
                _ => self.attribute(&mut function.attributes)?,
            }
        }
        self.body()?;
        if !self.calls.is_empty() {
            let block = self.create_calls()?;
            self.functions.push((function, block));
        }
        Ok(())
    }

    fn body(&mut self) -> Read {
        let open = self.tokens.take()?.start;
        // Where the instruction starts, if it has a name; and for a call, the place after its opcode.
        let (mut named_at, mut call) = (None, None);
        let mut depth = 1_usize;
        while depth > 0 {
            let token = self.tokens.take()?;
            match token.kind {
                Kind::Name(b'%') if self.tokens.eat(b'=')? => {
                    let opcode = self.tokens.next.word();
                    self.locals.insert(token.unescaped(), Some(if is_tail(opcode) { "call" } else { opcode }));
                    (named_at, call) = (Some(token.start), None);
                    continue;
                }
                Kind::Word if is_tail(token.text) => {
                    named_at.get_or_insert(token.start);
                    continue;
                }
                Kind::Word if matches!(token.text, "call" | "invoke" | "callbr") => {
                    call = Some((named_at.unwrap_or(token.start), self.tokens.clone()));
                }
                Kind::Word if token.text == "define" => {
                    return self.tokens.error(open, "this function is never closed");
                }
                Kind::Name(b'@') if let Some((start, from)) = call.take() => self.call(token, start, from)?,
                // These belong to an attribute or a type before the callee, or else hold an indirect call's arguments.
                Kind::Punctuation(b'(') if call.is_some() => {
                    self.skip_rest_of_parentheses()?;
                    let next = self.tokens.next;
                    call.take_if(|_| next.starts_line && next.kind == Kind::Word && !types::starts_type(&next));
                }
                Kind::Punctuation(b'{') => depth += 1,
                Kind::Punctuation(b'}') => depth -= 1,
                Kind::End => return self.tokens.error(open, "this function is never closed"),
                _ => {}
            }
            named_at = None;
        }
        Ok(())
    }

    fn skip_rest_of_parentheses(&mut self) -> Read {
        while !self.tokens.eat(b')')? {
            self.tokens.skip_tree()?;
        }
        Ok(())
    }

    /// Reads the call that starts at `start`, if its callee is declared. `from` is just after its opcode.
    fn call(&mut self, callee: Token<'a>, start: usize, from: Tokens<'a>) -> Read {
        let Some(def) = crate::intrinsic(self.ir.registry(), &callee.unescaped()) else { return Ok(()) };
        self.tokens = from;
        self.calls.push((start, def, call::read(&mut self.tokens, &self.aliases)?));
        Ok(())
    }

    /// A block with an op for each call of the current function.
    fn create_calls(&mut self) -> Read<BlockId> {
        let block = self.ir.create_block();
        let mut named: FxHashMap<(&str, Type), ValueId> = FxHashMap::default();
        for (start, def, call) in std::mem::take(&mut self.calls) {
            let mut state = OpState::new(def).written_at(start as u32);
            state.result_types.extend(call.result);
            for (ty, operand) in call.operands {
                state.operands.push(match operand {
                    Operand::Known(origin) => self.operands.value(&mut self.ir, block, origin, ty),
                    Operand::Local(name) if let Some(&value) = named.get(&(name.text, ty)) => value,
                    Operand::Local(name) => {
                        let origin = self.origin_of(name)?;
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

    fn origin_of(&self, name: Token<'a>) -> Read<Origin> {
        match self.locals.get(&name.unescaped()) {
            Some(Some(opcode)) => Ok(Origin::Instruction(OpDef::unregistered(opcode).name)),
            Some(None) => Ok(Origin::Argument),
            // What is given no name gets the next number.
            None if name.text.parse::<u32>().is_ok() => Ok(Origin::Instruction("")),
            None => self.tokens.error(name.start, format_args!("use of undefined value '%{}'", name.text)),
        }
    }

    fn finish(mut self) -> Ir {
        let top = self.ir.create_block();
        for (function, block) in std::mem::take(&mut self.functions) {
            let shared = function.groups.iter().filter_map(|group| self.groups.get(group)).flatten();
            let mut state = OpState::new(&stand_ins::FUNCTION).written_at(function.start as u32);
            for (name, value) in shared.chain(&function.attributes) {
                state.set_attribute(name, Attribute::string(value));
            }
            let op = stand_ins::holder(&mut self.ir, state, block);
            self.ir.insert(op, Position::End(top));
        }
        let root = stand_ins::holder(&mut self.ir, OpState::new(&stand_ins::MODULE), top);
        self.ir.set_root(root);
        self.ir
    }
}

fn is_tail(word: &str) -> bool {
    matches!(word, "tail" | "musttail" | "notail")
}
