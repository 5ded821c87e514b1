//! C++ as it is written.

use std::iter::Peekable;

use pest::Parser;
use pest::iterators::{Pair, Pairs};

use super::Translated;

/// These bound the depth of every recursion over an expression.
const LONGEST_TEXT: usize = 1 << 16;
const DEEPEST_NESTING: i32 = 100;

/// The binary operators, loosest first.
const PRECEDENCE: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

#[derive(pest_derive::Parser)]
#[grammar = "import/cpp.pest"]
struct Grammar;

pub enum Expr<'c> {
    Integer(&'c str),
    Float(&'c str),
    /// With its quotes. Its escapes mean the same in Rust.
    Text(&'c str),
    /// Without its `$`.
    Variable(&'c str),
    Name(Name),
    Braces(Vec<Expr<'c>>),
    Lambda(Vec<&'c str>, Box<Block<'c>>),
    Member(Box<Expr<'c>>, Name),
    Call(Box<Expr<'c>>, Vec<Expr<'c>>),
    Index(Box<[Expr<'c>; 2]>),
    Unary(&'c str, Box<Expr<'c>>),
    Binary(&'c str, Box<[Expr<'c>; 2]>),
    Choice(Box<[Expr<'c>; 3]>),
}

pub struct Name {
    /// Its words, joined by `::`.
    pub path: String,
    /// The types in its angle brackets.
    pub arguments: Vec<Name>,
}

pub struct Block<'c> {
    pub statements: Vec<Statement<'c>>,
    pub result: Expr<'c>,
}

pub enum Statement<'c> {
    Local(&'c str, Expr<'c>),
    /// An `if` that returns.
    Exit(Expr<'c>, Block<'c>),
}

pub fn parse(text: &str) -> Translated<Expr<'_>> {
    read(Rule::whole, text).map(expression)
}

/// The block that a text starts with.
pub fn parse_block(text: &str) -> Translated<Block<'_>> {
    read(Rule::body, text).map(block)
}

fn read(rule: Rule, text: &str) -> Translated<Pair<'_, Rule>> {
    let mut depths = text.bytes().scan(0, |depth, byte| {
        *depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
        Some(*depth)
    });
    // Each `<` is first tried as the start of a type's arguments, which no parenthesis can be part of.
    let angles = text.split(['(', ')']).map(|stretch| stretch.matches('<').count()).max().unwrap_or(0);
    if text.len() > LONGEST_TEXT || angles > DEEPEST_NESTING as usize || depths.any(|depth| depth > DEEPEST_NESTING) {
        return Err(format!("C++ of more than {LONGEST_TEXT} bytes or {DEEPEST_NESTING} levels"));
    }
    Grammar::parse(rule, text).map(|mut pairs| next(&mut pairs)).map_err(|error| {
        let (pest::error::InputLocation::Pos(at) | pest::error::InputLocation::Span((at, _))) = error.location;
        format!("the C++ syntax at `{}`", text[at..].split_whitespace().take(3).collect::<Vec<_>>().join(" "))
    })
}

fn next<'c>(pairs: &mut impl Iterator<Item = Pair<'c, Rule>>) -> Pair<'c, Rule> {
    pairs.next().expect("the grammar has this part")
}

/// The parts of a pair that carry meaning.
fn parts(pair: Pair<'_, Rule>) -> impl DoubleEndedIterator<Item = Pair<'_, Rule>> {
    pair.into_inner().filter(|part| !matches!(part.as_rule(), Rule::returns | Rule::specifier))
}

fn expression(pair: Pair<'_, Rule>) -> Expr<'_> {
    let text = pair.as_str();
    match pair.as_rule() {
        Rule::integer => Expr::Integer(text),
        Rule::float => Expr::Float(text),
        Rule::text => Expr::Text(text),
        Rule::variable => Expr::Variable(&text[1..]),
        Rule::name => Expr::Name(name(pair)),
        Rule::braces => Expr::Braces(parts(pair).map(expression).collect()),
        Rule::binary => binary(&mut pair.into_inner().peekable(), 0),
        Rule::unary => unary(pair.into_inner().peekable()),
        Rule::lambda => {
            let parameters = parts(pair.clone()).filter(|part| part.as_rule() == Rule::parameter);
            let names = parameters.map(|parameter| next(&mut parts(parameter).rev()).as_str()).collect();
            Expr::Lambda(names, block(next(&mut parts(pair).rev())).into())
        }
        _ => match Box::try_from(parts(pair).map(expression).collect::<Vec<_>>()) {
            Ok(branches) => Expr::Choice(branches),
            Err(mut only) => only.remove(0),
        },
    }
}

fn binary<'c>(pairs: &mut Peekable<Pairs<'c, Rule>>, level: usize) -> Expr<'c> {
    let Some(operators) = PRECEDENCE.get(level) else { return expression(next(pairs)) };
    let mut left = binary(pairs, level + 1);
    while let Some(operator) = pairs.next_if(|operator| operators.contains(&operator.as_str())) {
        left = Expr::Binary(operator.as_str(), [left, binary(pairs, level + 1)].into());
    }
    left
}

fn unary(mut pairs: Peekable<Pairs<'_, Rule>>) -> Expr<'_> {
    let prefixes: Vec<_> = std::iter::from_fn(|| pairs.next_if(|pair| pair.as_rule() == Rule::prefix)).collect();
    let primary = expression(next(&mut pairs));
    let operand = pairs.fold(primary, |operand, suffix| match suffix.as_rule() {
        Rule::member => Expr::Member(operand.into(), name(next(&mut parts(suffix)))),
        Rule::index => Expr::Index([operand, expression(suffix)].into()),
        Rule::braces => Expr::Call(operand.into(), vec![expression(suffix)]),
        _ => Expr::Call(operand.into(), parts(suffix).map(expression).collect()),
    });
    prefixes.iter().rfold(operand, |operand, prefix| Expr::Unary(prefix.as_str(), operand.into()))
}

fn name(pair: Pair<'_, Rule>) -> Name {
    let (words, templates): (Vec<_>, Vec<_>) = parts(pair).partition(|part| part.as_rule() == Rule::word);
    let types = templates.into_iter().flat_map(parts).filter(|argument| argument.as_rule() == Rule::name);
    Name { path: words.iter().map(Pair::as_str).collect::<Vec<_>>().join("::"), arguments: types.map(name).collect() }
}

fn block(pair: Pair<'_, Rule>) -> Block<'_> {
    let mut parts = parts(pair);
    let result = expression(next(&mut parts.by_ref().rev()));
    Block { statements: parts.map(statement).collect(), result }
}

fn statement(pair: Pair<'_, Rule>) -> Statement<'_> {
    let (rule, mut parts) = (pair.as_rule(), parts(pair));
    let first = expression(next(&mut parts));
    if rule == Rule::exit {
        let body = next(&mut parts);
        let lone = |result| Block { statements: Vec::new(), result: expression(result) };
        return Statement::Exit(first, if body.as_rule() == Rule::block { block(body) } else { lone(body) });
    }
    let (variable, value) = (next(&mut parts).as_str(), next(&mut parts));
    Statement::Local(
        variable,
        match value.as_rule() {
            Rule::call => Expr::Call(first.into(), value.into_inner().map(expression).collect()),
            _ => expression(value),
        },
    )
}
