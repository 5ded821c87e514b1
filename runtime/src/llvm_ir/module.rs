//! The outline of a module: its functions, their attributes, and where the calls are. The rest is passed over.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Origin;
use super::call::{self, Operand};
use super::tokens::{Kind, Read, Token, Tokens};
use super::types::{self, Aliases};
use crate::defs::OpDef;
use crate::diagnostics::Input;
use crate::intern::intern_str;
use crate::{Attribute, BlockId, Ir, OpId, OpState, Position, Registry, Source, ValueId};

/// The words that start something at the top of a module, other than a function's definition or an attribute group.
const DECLARATIONS: [&str; 7] =
    ["declare", "deplibs", "module", "source_filename", "target", "uselistorder", "uselistorder_bb"];

/// `"name"="value"` pairs.
type Attributes<'a> = Vec<(Cow<'a, str>, Cow<'a, str>)>;

struct Reader<'a> {
    tokens: Tokens<'a>,
    ir: Ir,
    origins: Vec<Origin>,
    aliases: Aliases<'a>,
    groups: FxHashMap<&'a str, Attributes<'a>>,
    functions: Vec<Function<'a>>,
    /// The opcode that defines each of the current function's names; `None` for an argument.
    locals: FxHashMap<Cow<'a, str>, Option<&'a str>>,
    /// The current function's operands that are names.
    uses: Vec<(ValueId, Token<'a>)>,
}

#[derive(Default)]
struct Function<'a> {
    start: usize,
    attributes: Attributes<'a>,
    groups: Vec<&'a str>,
    /// Its calls, if it has any.
    block: Option<BlockId>,
}

pub fn read(registry: &Registry, source: &Arc<Source>, range: Range<usize>) -> Read<Ir> {
    let mut reader = Reader {
        tokens: Tokens::new(source, range.clone())?,
        ir: Ir::new(registry),
        origins: Vec::new(),
        aliases: Aliases::default(),
        groups: FxHashMap::default(),
        functions: Vec::new(),
        locals: FxHashMap::default(),
        uses: Vec::new(),
    };
    if u32::try_from(range.end).is_err() {
        return reader.tokens.error(range.start, "the text is larger than 4 GiB");
    }
    while reader.tokens.next.kind != Kind::End {
        reader.entity()?;
    }
    let mut ir = reader.finish();
    ir.input = Some(Input::InMemory(source.clone()));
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
        self.body(&mut function)?;
        self.resolve_uses()?;
        self.functions.extend(function.block.is_some().then_some(function));
        Ok(())
    }

    fn body(&mut self, function: &mut Function<'a>) -> Read {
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
                Kind::Name(b'@') if let Some((start, from)) = call.take() => self.call(function, token, start, from)?,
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

    /// Makes an op of the call that starts at `start`, if its callee is declared. `from` is just after its opcode.
    fn call(&mut self, function: &mut Function<'a>, callee: Token<'a>, start: usize, from: Tokens<'a>) -> Read {
        let Some(def) = self.ir.registry().intrinsic(&callee.unescaped()) else { return Ok(()) };
        self.tokens = from;
        let call = call::read(&mut self.tokens, &self.aliases)?;
        let block = *function.block.get_or_insert_with(|| self.ir.create_block());
        let mut state =
            OpState { offset: start as u32, result_types: call.result.into_iter().collect(), ..OpState::new(def) };
        for (ty, operand) in call.operands {
            let value = self.ir.add_argument(block, ty);
            self.origins.resize(value.index() + 1, Origin::Other);
            match operand {
                Operand::Local(name) => self.uses.push((value, name)),
                Operand::Known(origin) => self.origins[value.index()] = origin,
            }
            state.operands.push(value);
        }
        let op = self.ir.create_op(&state);
        self.ir.insert(op, Position::End(block));
        Ok(())
    }

    fn resolve_uses(&mut self) -> Read {
        for (value, name) in self.uses.drain(..) {
            self.origins[value.index()] = match self.locals.get(&name.unescaped()) {
                Some(Some(opcode)) => Origin::Instruction(intern_str(opcode)),
                Some(None) => Origin::Argument,
                // What is given no name gets the next number.
                None if name.text.parse::<u32>().is_ok() => Origin::Instruction(""),
                None => return self.tokens.error(name.start, format_args!("use of undefined value '%{}'", name.text)),
            };
        }
        Ok(())
    }

    fn finish(mut self) -> Ir {
        let top = self.ir.create_block();
        for function in std::mem::take(&mut self.functions) {
            let shared = function.groups.iter().filter_map(|group| self.groups.get(group)).flatten();
            let mut state = OpState { offset: function.start as u32, ..OpState::new(OpDef::unregistered("define")) };
            shared
                .chain(&function.attributes)
                .for_each(|(name, value)| state.set_attribute(name, Attribute::string(value)));
            let op = holder(&mut self.ir, state, function.block);
            self.ir.insert(op, Position::End(top));
        }
        let root = holder(&mut self.ir, OpState::new(OpDef::unregistered("module")), Some(top));
        self.ir.set_root(root);
        self.ir.origins = Some(self.origins);
        self.ir
    }
}

fn is_tail(word: &str) -> bool {
    matches!(word, "tail" | "musttail" | "notail")
}

/// An op whose one region holds a block.
fn holder(ir: &mut Ir, mut state: OpState, block: Option<BlockId>) -> OpId {
    let region = ir.create_region();
    block.into_iter().for_each(|block| ir.append_block(region, block));
    state.regions.push(region);
    ir.create_op(&state)
}
