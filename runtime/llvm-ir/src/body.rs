//! A function's parameters and instructions: what defines each of its values, and its calls of declared intrinsics.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::call::{self, Call};
use crate::tokens::{Kind, Read, Token, Tokens};
use crate::types::{self, Names};
use crate::{keywords, results};
use opdef_runtime::defs::OpDef;
use opdef_runtime::{Origin, Registry, Type};

#[derive(Default)]
pub struct Body<'a> {
    locals: FxHashMap<Local<'a>, Definition<'a>>,
    /// What the next value or block without a name is called.
    next_number: u32,
    is_in_block: bool,
    /// The calls, and where they start.
    pub calls: Vec<(usize, &'static OpDef, Call<'a>)>,
}

#[derive(PartialEq, Eq, Hash)]
enum Local<'a> {
    Numbered(u32),
    Named(Cow<'a, str>),
}

impl<'a> Local<'a> {
    fn of(name: Token<'a>) -> Self {
        name.text.parse().map_or_else(|_| Self::Named(name.unescaped()), Self::Numbered)
    }
}

/// Few values reach an intrinsic, so a type is read only when it is asked for.
#[derive(Clone, Copy)]
struct Definition<'a> {
    /// `None` for a parameter.
    opcode: Option<&'a str>,
    /// Where the parameter starts, or what follows the opcode.
    position: usize,
}

impl<'a> Body<'a> {
    /// Forgets the last function, and reads the parameters of the next.
    pub fn read_parameters(&mut self, tokens: &mut Tokens<'a>) -> Read {
        // Clearing takes as long as the table is large, so one huge function must not slow all that follow.
        self.locals.shrink_to(self.locals.len());
        self.locals.clear();
        self.next_number = 0;
        self.is_in_block = false;
        tokens.expect(b'(')?;
        while !tokens.eat(b')')? {
            let first = tokens.next;
            let mut name = None;
            tokens.skip_tree()?;
            while !tokens.eat(b',')? && !tokens.next.is(b')') {
                name = Some(tokens.next).filter(|token| token.kind == Kind::Name(b'%'));
                tokens.skip_tree()?;
            }
            if first.word() != "..." {
                self.define(name, Definition { opcode: None, position: first.start });
            }
        }
        Ok(())
    }

    /// Reads from the opening brace to the closing one.
    pub fn read_blocks(&mut self, tokens: &mut Tokens<'a>, names: &Names<'_>, registry: &Registry) -> Read {
        let open = tokens.take()?.start;
        // While a call's callee is still to come: where it starts, and what follows its opcode.
        let mut call = None;
        while !tokens.eat(b'}')? {
            let token = tokens.next;
            match token.kind {
                Kind::End | Kind::Word if matches!(token.text, "" | "define") => {
                    return tokens.error(open, "this function is never closed");
                }
                Kind::Label => {
                    self.claim(Some(tokens.take()?));
                    self.is_in_block = true;
                }
                Kind::Name(b'%') => {
                    tokens.take()?;
                    if tokens.eat(b'=')? {
                        call = self.instruction(Some(token), tokens, names)?.map(|rest| (token.start, rest));
                    }
                }
                Kind::Word if results::starts_instruction(tokens)? => {
                    call = self.instruction(None, tokens, names)?.map(|rest| (token.start, rest));
                }
                Kind::Name(b'@')
                    if let Some((start, rest)) = call.take()
                        && let Some(def) = crate::intrinsic(registry, &token.unescaped()) =>
                {
                    *tokens = tokens.rewound_to(rest)?;
                    self.calls.push((start, def, call::read(tokens, names)?));
                }
                _ => tokens.skip_tree()?,
            }
        }
        Ok(())
    }

    /// Reads an opcode, and defines the result. For a call, gives the position after the opcode.
    fn instruction(
        &mut self,
        name: Option<Token<'a>>,
        tokens: &mut Tokens<'a>,
        names: &Names<'_>,
    ) -> Read<Option<usize>> {
        if keywords::is_tail(tokens.next.word()) {
            tokens.take()?;
        }
        if tokens.next.kind != Kind::Word {
            return tokens.expected("an instruction");
        }
        let opcode = tokens.take()?.text;
        if opcode == "atomicrmw" {
            // The name of its operation can be an opcode too.
            types::skip_flags(tokens)?;
        }
        if !self.is_in_block {
            self.claim(None);
        }
        self.is_in_block = !keywords::is_terminator(opcode);

        let position = tokens.next.start;
        let is_call = keywords::is_call(opcode);
        let is_void = || is_call && types::read_next(&mut tokens.clone(), names).is_ok_and(|ty| ty == Type::NONE);
        if name.is_some() || !keywords::gives_nothing(opcode) && !is_void() {
            self.define(name, Definition { opcode: Some(opcode), position });
        }
        Ok(is_call.then_some(position))
    }

    /// What a value or a block is called. One without a name takes the next number.
    fn claim(&mut self, name: Option<Token<'a>>) -> Local<'a> {
        let local = name.map_or(Local::Numbered(self.next_number), Local::of);
        if let Local::Numbered(number) = local {
            self.next_number = number.saturating_add(1);
        }
        local
    }

    fn define(&mut self, name: Option<Token<'a>>, definition: Definition<'a>) {
        let local = self.claim(name);
        self.locals.insert(local, definition);
    }

    /// What defines a value, which must have the type that a call states.
    pub fn origin(&self, name: Token<'a>, stated: Type, tokens: &Tokens<'a>, names: &Names<'_>) -> Read<Origin> {
        let Some(&Definition { opcode, position }) = self.locals.get(&Local::of(name)) else {
            return tokens.error(name.start, format_args!("use of undefined value '%{}'", name.text));
        };
        let mut definition = tokens.rewound_to(position)?;
        let actual = match opcode {
            Some(opcode) => results::type_of(opcode, definition, names)?,
            None => Some(types::read(&mut definition, names, 0)?),
        };
        if let Some(actual) = actual.filter(|&actual| actual != stated) {
            let [actual, stated] = [actual, stated].map(types::spelled);
            return tokens.error(
                name.start,
                format_args!("'%{}' defined with type '{actual}' but expected '{stated}'", name.text),
            );
        }
        Ok(opcode.map_or(Origin::Argument, |opcode| Origin::Instruction(OpDef::unregistered(opcode).name)))
    }
}
