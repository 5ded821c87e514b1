//! A format as it is written.

use std::ops::Range;

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pair;

use super::{Mistake, is_keyword};

const DEEPEST_NESTING: usize = 64;
const PUNCTUATION: [&str; 18] =
    ["->", "...", ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "?", "+", "-", "*", "|"];
const DIRECTIVES: [&str; 15] = [
    "attr-dict",
    "attr-dict-with-keyword",
    "operands",
    "params",
    "prop-dict",
    "regions",
    "results",
    "successors",
    "custom",
    "functional-type",
    "oilist",
    "qualified",
    "ref",
    "struct",
    "type",
];
/// The directives before this index take no arguments.
const FIRST_CALL: usize = 8;

#[derive(pest_derive::Parser)]
#[grammar = "format/format.pest"]
struct Grammar;

pub struct Node<'f> {
    pub kind: Kind<'f>,
    pub range: Range<usize>,
    pub is_anchor: bool,
}

pub enum Kind<'f> {
    Literal(&'f str),
    /// What is printed: nothing, a space or a line break.
    Whitespace(&'static str),
    Text(String),
    Variable(&'f str),
    Directive(&'f str, Vec<Node<'f>>),
    Custom(&'f str, Vec<Node<'f>>),
    Group(Vec<Node<'f>>, Vec<Node<'f>>),
    Clauses(Vec<Vec<Node<'f>>>),
}

impl<'f> Node<'f> {
    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake::new(self.range.clone(), message)
    }

    /// The one argument of a directive of this name, and `true`; or else the node itself.
    pub fn without(&self, directive: &str) -> (&Node<'f>, bool) {
        match &self.kind {
            Kind::Directive(name, arguments) if *name == directive && arguments.len() == 1 => (&arguments[0], true),
            _ => (self, false),
        }
    }
}

/// The one anchor of an optional group, and whether it is in the else branch.
pub fn anchor<'n, 'f>(
    group: &Node<'_>,
    then: &'n [Node<'f>],
    otherwise: &'n [Node<'f>],
) -> Result<(&'n Node<'f>, bool), Mistake> {
    let branches = then.iter().map(|node| (node, false)).chain(otherwise.iter().map(|node| (node, true)));
    let mut anchors = branches.filter(|(node, _)| node.is_anchor);
    let help = "put `^` after the element whose presence decides whether the group is printed";
    let first = anchors.next().ok_or_else(|| group.mistake("this optional group has no anchor").with_help(help))?;
    anchors.next().map_or(Ok(first), |(second, _)| Err(second.mistake("an optional group has only one anchor")))
}

pub fn parse(text: &str) -> Result<Vec<Node<'_>>, Mistake> {
    check_depth(text)?;
    let mut pairs = Grammar::parse(Rule::format, text).map_err(|error| {
        let (InputLocation::Pos(start) | InputLocation::Span((start, _))) = error.location;
        let is_open =
            matches!(error.variant, ErrorVariant::ParsingError { positives, .. } if positives.contains(&Rule::close));
        let (length, message) = match text[start..].chars().next() {
            Some(c @ ('`' | '"')) => (1, format!("this {c} is never closed")),
            Some(c) => (c.len_utf8(), format!("`{c}` is not expected here")),
            None if is_open => (0, "a `)` is missing".into()),
            None => (0, "the format ends too soon".into()),
        };
        Mistake::new(start..start + length, message)
            .with_help("keywords and punctuation that the IR shows go in backticks")
    })?;
    pairs.next().map_or(Ok(Vec::new()), |pair| nodes(pair.into_inner(), false))
}

fn check_depth(text: &str) -> Result<(), Mistake> {
    let outside_literals = text.split('`').step_by(2).flat_map(str::bytes);
    let mut depths = outside_literals.scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(byte == b'(')).saturating_sub(usize::from(byte == b')'));
        Some(*depth)
    });
    let too_deep = || Mistake::new(None, format!("this format nests more than {DEEPEST_NESTING} levels deep"));
    if depths.any(|depth| depth > DEEPEST_NESTING) { Err(too_deep()) } else { Ok(()) }
}

fn nodes<'f>(pairs: impl Iterator<Item = Pair<'f, Rule>>, may_anchor: bool) -> Result<Vec<Node<'f>>, Mistake> {
    pairs.filter(|pair| pair.as_rule() == Rule::element).map(|element| node(element, may_anchor)).collect()
}

fn node(element: Pair<'_, Rule>, may_anchor: bool) -> Result<Node<'_>, Mistake> {
    let mut parts = element.into_inner();
    let pair = parts.next().expect("the grammar gives an element its content");
    let start = pair.as_span().start();
    let range = start..start + pair.as_str().trim_end().len();
    let is_anchor = parts.next().is_some();
    if is_anchor && !may_anchor {
        return Err(Mistake::new(range, "`^` marks the anchor of an optional group, and this is not directly in one"));
    }
    Ok(Node { kind: kind(pair, range.clone())?, range, is_anchor })
}

fn kind(pair: Pair<'_, Rule>, range: Range<usize>) -> Result<Kind<'_>, Mistake> {
    let (rule, text, inner) = (pair.as_rule(), pair.as_str(), pair.into_inner());
    let name = inner.peek().map_or("", |first| first.as_str());
    let sequences = || inner.clone().filter(|pair| pair.as_rule() == Rule::sequence).map(Pair::into_inner);
    let mistake = |message: String| Mistake::new(range.clone(), message);
    Ok(match rule {
        Rule::literal => match &text[1..text.len() - 1] {
            "" => Kind::Whitespace(""),
            " " => Kind::Whitespace(" "),
            "\\n" | "\n" => Kind::Whitespace("\n"),
            literal if is_keyword(literal) || PUNCTUATION.contains(&literal) => Kind::Literal(literal),
            _ => {
                let help = format!("a literal is one keyword, or one of {}", PUNCTUATION.join(" "));
                return Err(mistake(format!("{text} cannot be read as one token")).with_help(help));
            }
        },
        Rule::text => Kind::Text(text[1..text.len() - 1].replace("\\\"", "\"").replace("\\\\", "\\")),
        Rule::variable => Kind::Variable(&text[1..]),
        Rule::group if inner.clone().next_back().is_some_and(|last| last.as_rule() == Rule::question) => {
            let mut branches = sequences().map(|pairs| nodes(pairs, true));
            let mut branch = || branches.next().unwrap_or(Ok(Vec::new()));
            Kind::Group(branch()?, branch()?)
        }
        Rule::group => return Err(mistake("an optional group ends with `?`".into())),
        Rule::oilist => Kind::Clauses(sequences().map(|pairs| nodes(pairs, false)).collect::<Result<_, _>>()?),
        Rule::custom => Kind::Custom(name, nodes(inner, false)?),
        Rule::call => Kind::Directive(name, nodes(inner, false)?),
        _ if DIRECTIVES[..FIRST_CALL].contains(&text) => Kind::Directive(text, Vec::new()),
        _ if DIRECTIVES.contains(&text) => {
            return Err(mistake(format!("`{text}` needs its arguments, in parentheses")));
        }
        _ => {
            let help = "a keyword goes in backticks, and a variable starts with `$`";
            return Err(mistake(format!("there is no directive `{text}`"))
                .with_help(help)
                .with_suggestion(text, DIRECTIVES));
        }
    })
}
