//! Puts syntax errors into plain words.

use pest::error::{Error, ErrorVariant, InputLocation};

use super::{Rule, STATEMENT_KEYWORDS, leading_word};
use crate::diagnostic::abridged;
use crate::{Diagnostic, Span};

/// What to ask for when a rule was tried. The first entry that applies is the most telling.
const EXPECTATIONS: &[(&[Rule], &str)] = &[
    (&[Rule::want_member], "a field, `let` or `}`"),
    (&[Rule::want_statement_or_end], "a statement or `}`"),
    (&[Rule::want_statement], "a statement such as `def` or `class`"),
    (&[Rule::want_body], "`{` or `;`"),
    (&[Rule::want_block], "`{`"),
    (&[Rule::want_colon], "`:` and a multiclass"),
    (&[Rule::want_type, Rule::declaration], "a type"),
    (&[Rule::want_value, Rule::value, Rule::named_value, Rule::case_value, Rule::range, Rule::ranges], "a value"),
    (&[Rule::arguments, Rule::list_slice, Rule::bit_slice], "a value"),
    (&[Rule::want_semicolon], "`;`"),
    (&[Rule::want_comma], "`,` and a message"),
    (&[Rule::want_equals], "`=`"),
    (&[Rule::want_in], "`in`"),
    (&[Rule::want_then], "`then`"),
    (&[Rule::want_angle], "`>`"),
    (&[Rule::want_open_angle], "`<`"),
    (&[Rule::want_open_paren], "`(`"),
    (&[Rule::want_close_angle], "`,` or `>`"),
    (&[Rule::want_close_brace], "`,` or `}`"),
    (&[Rule::want_close_paren], "`,` or `)`"),
    (&[Rule::want_close_square], "`,` or `]`"),
    (&[Rule::dag_name, Rule::lone_dag_name], "a `$name`"),
    (&[Rule::integer], "a number"),
];

/// The position and wording of an error in the statement that starts at `start`.
pub fn explain(text: &str, start: usize, error: &Error<Rule>) -> (usize, Diagnostic) {
    let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
    let at = text.len() - text[start + offset..].trim_ascii_start().len();
    let tried = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives,
        ErrorVariant::CustomError { message } => return (at, Diagnostic::error(Span::new(at..at), message)),
    };
    let expectation = EXPECTATIONS.iter().find(|(rules, _)| rules.iter().any(|rule| tried.contains(rule)));
    let expected = expectation.map_or("a name", |&(_, words)| words);

    let before = text[..at].trim_ascii_end();
    let Some(first) = text[at..].chars().next() else {
        let last = Span::new(before.len().saturating_sub(1)..before.len());
        return (at, Diagnostic::error(last, format!("expected {expected} after this, found the end of the file")));
    };
    let (found, length) = match leading_word(&text[at..]) {
        _ if first == '"' => ("a string".into(), 1),
        "" => (format!("`{first}`"), first.len_utf8()),
        word => (format!("`{}`", abridged(word, 60)), word.len()),
    };
    let mut error = Diagnostic::error(Span::new(at..at + length), format!("expected {expected}, found {found}"));
    if tried.contains(&Rule::want_statement) || tried.contains(&Rule::want_statement_or_end) {
        error = match first {
            ';' if before.ends_with('}') => error.with_help("a closing `}` takes no `;`"),
            '#' => {
                error.with_help("the directives are #define, #ifdef, #ifndef, #else and #endif, at the start of a line")
            }
            _ => error.with_suggestion(leading_word(&text[at..]), STATEMENT_KEYWORDS.into_iter().chain(["include"])),
        };
    } else if tried.contains(&Rule::want_semicolon) && text[before.len()..at].contains('\n') {
        error = error.with_note(Span::new(before.len() - 1..before.len()), "the `;` belongs after this");
    }
    (at, error)
}

/// The names that unparsable `text` probably meant to declare, and whether each is only the start of a name.
pub fn declared_names(text: &str) -> Vec<(&str, bool)> {
    let words = || text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    // The first word may be a misspelt keyword, and `defset` puts a type before its name.
    let mut names: Vec<_> = words().nth(1).map(|name| (name, false)).into_iter().collect();
    let has_paste = text.contains('#');
    for ((keyword, name), after_type) in words().zip(words().skip(1)).zip(words().skip(3).chain([""; 2])) {
        match keyword {
            "class" | "multiclass" | "defvar" | "deftype" => names.push((name, false)),
            "def" => names.push((name, has_paste)),
            "defm" => names.push((name, true)),
            "defset" => names.push((after_type, false)),
            _ => {}
        }
    }
    names
}
