//! The type of an instruction's result, which the text seldom states outright.

use crate::keywords;
use crate::tokens::{Kind, Read, Tokens};
use crate::types::{self, Names, foreign};
use opdef_runtime::{Type, TypeKind};

/// The result's type, from the tokens after the opcode. `None` if it cannot be told.
pub fn type_of(opcode: &str, mut tokens: Tokens<'_>, names: &Names<'_>) -> Read<Option<Type>> {
    let tokens = &mut tokens;
    Ok(Some(match opcode {
        _ if keywords::gives_first_type(opcode) || keywords::is_call(opcode) => types::read_next(tokens, names)?,
        _ if keywords::is_cast(opcode) => {
            while !tokens.eat_word("to")? {
                tokens.skip_tree()?;
            }
            types::read(tokens, names, 0)?
        }
        "icmp" | "fcmp" => shaped_like(types::read_next(tokens, names)?, Type::I1),
        "extractelement" => types::read_next(tokens, names)?.element_or_self(),
        "atomicrmw" | "select" | "va_arg" => next_operand(tokens, names)?,
        "shufflevector" => {
            let element = next_operand(tokens, names)?.element_or_self();
            shaped_like(next_operand(tokens, names)?, element)
        }
        "cmpxchg" => foreign(&format!("{{ {} , i1 }}", types::spelled(next_operand(tokens, names)?))),
        "alloca" => allocated_pointer(tokens, names)?,
        "getelementptr" => {
            // One vector among the indices makes the result a vector.
            let mut ty = next_operand(tokens, names)?;
            while skip_to_next_operand(tokens)? && types::starts_type(&tokens.next) {
                let index = types::read(tokens, names, 0)?;
                ty = if index.is_vector() { shaped_like(index, ty.element_or_self()) } else { ty };
            }
            ty
        }
        "extractvalue" => return member(tokens, names),
        "catchpad" | "catchswitch" | "cleanuppad" => foreign("token"),
        _ => return Ok(None),
    }))
}

/// The element, or a vector of it if the model is a vector.
fn shaped_like(model: Type, element: Type) -> Type {
    match model.kind() {
        TypeKind::Vector { shape, scalable, .. } => Type::new(TypeKind::Vector { shape, scalable, element }),
        _ => element,
    }
}

/// Goes past the next comma, and gives the type there.
fn next_operand(tokens: &mut Tokens<'_>, names: &Names<'_>) -> Read<Type> {
    tokens.skip_item()?;
    tokens.expect(b',')?;
    types::read(tokens, names, 0)
}

/// Goes past the next comma, if the instruction has one.
fn skip_to_next_operand(tokens: &mut Tokens<'_>) -> Read<bool> {
    while !tokens.eat(b',')? {
        let is_over = matches!(tokens.next.kind, Kind::Label | Kind::Punctuation(b')' | b'}'));
        if is_over || starts_instruction(tokens)? {
            return Ok(false);
        }
        tokens.skip_tree()?;
    }
    Ok(true)
}

/// Whether an opcode comes next, and does not start a constant expression. That has a parenthesis before any type.
pub fn starts_instruction(tokens: &Tokens<'_>) -> Read<bool> {
    let word = tokens.next.word();
    if keywords::is_call(word) || keywords::is_tail(word) || keywords::gives_nothing(word) {
        return Ok(true);
    }
    if !keywords::is_opcode(word) {
        return Ok(false);
    }
    let mut ahead = tokens.clone();
    ahead.take()?;
    while ahead.next.kind == Kind::Word && !types::starts_type(&ahead.next) && !keywords::is_opcode(ahead.next.text) {
        ahead.take()?;
    }
    Ok(!ahead.next.is(b'('))
}

fn allocated_pointer(tokens: &mut Tokens<'_>, names: &Names<'_>) -> Read<Type> {
    while skip_to_next_operand(tokens)? {
        if tokens.eat_word("addrspace")? {
            return types::address_space(tokens, names).map(types::pointer);
        }
    }
    Ok(types::pointer(0))
}

/// Follows an `extractvalue`'s indices through the text of its type.
fn member(indices: &mut Tokens<'_>, names: &Names<'_>) -> Read<Option<Type>> {
    let mut ty = indices.clone();
    while skip_to_next_operand(indices)? && indices.next.kind == Kind::Word {
        let index: u32 = indices.number()?;
        if ty.next.kind == Kind::Name(b'%') {
            let Some(&start) = names.definitions.get(ty.next.text) else { return Ok(None) };
            ty = ty.rewound_to(start)?;
        }
        ty.eat(b'<')?;
        if ty.eat(b'[')? {
            ty.number::<u64>()?;
            ty.eat_word("x")?;
        } else if ty.eat(b'{')? {
            for _ in 0..index {
                ty.skip_item()?;
                if !ty.eat(b',')? {
                    return Ok(None);
                }
            }
        } else {
            return Ok(None);
        }
    }
    types::read(&mut ty, names, 0).map(Some)
}
