//! Which rules use the names that a `Let` binds, and so cannot run when it finds nothing.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use rustc_hash::FxHashSet;

use super::condition::closing_brace;
use crate::model::{Code, Step};
use crate::names::is_word_char;

pub type Names = FxHashSet<String>;

fn tokens_of(text: &str) -> Vec<TokenTree> {
    text.parse::<TokenStream>().unwrap_or_default().into_iter().collect()
}

fn is_punct(token: Option<&TokenTree>, any_of: &str) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if any_of.contains(punct.as_char()))
}

/// The variables that a pattern binds.
pub fn bound_by(pattern: &Code) -> Names {
    pattern_names(&tokens_of(&pattern.text))
}

fn pattern_names(tokens: &[TokenTree]) -> Names {
    let mut names = Names::default();
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => names.extend(pattern_names(&Vec::from_iter(group.stream()))),
            // Before a colon stands a module or a field.
            TokenTree::Ident(name) if !is_punct(tokens.get(index + 1), ":") => {
                let name = name.to_string();
                let is_variable = !name.starts_with(char::is_uppercase);
                if is_variable && !["_", "false", "mut", "ref", "true"].contains(&name.as_str()) {
                    names.insert(name);
                }
            }
            _ => {}
        }
    }
    names
}

/// The variables of some code.
#[derive(Default)]
struct Variables {
    /// Those that it takes from the steps before it.
    used: Names,
    /// Those that its outermost `let`s bind.
    bound: Names,
}

impl Variables {
    fn add_code(&mut self, text: &str) {
        self.bound = scan(&tokens_of(text), self.bound.clone(), &mut self.used);
    }

    fn add_message(&mut self, message: &Code) {
        for (start, _) in message.text.match_indices("${") {
            let braces = &message.text[start + 1..];
            scan(&tokens_of(&braces[1..closing_brace(braces).unwrap_or(1)]), Names::default(), &mut self.used);
        }
    }

    /// The variables of a step itself, without those of the steps inside it.
    fn of(step: &Step) -> Self {
        let mut variables = Self::default();
        match step {
            Step::Rule(rule) => {
                variables.add_code(&rule.condition.text);
                // A report stands outside what the condition binds.
                let mut report = Self::default();
                let notes = rule.notes.iter();
                let messages = notes.clone().map(|note| &note.0).chain([&rule.message]).chain(&rule.help);
                messages.for_each(|message| report.add_message(message));
                notes.flat_map(|note| &note.1).chain(&rule.at).for_each(|at| report.add_code(&at.text));
                variables.used.extend(report.used.difference(&variables.bound).cloned());
            }
            Step::When { guard, .. } => variables.add_code(&guard.text),
            Step::ForEach { pattern, items: value, .. } | Step::Let { pattern, value } => {
                variables.add_code(&value.text);
                variables.bound = bound_by(pattern);
            }
            Step::Predicate(_) | Step::Interface { .. } => {}
        }
        variables
    }
}

/// Adds the variables that some tokens use to `used`, and gives those that are bound at their end.
fn scan(tokens: &[TokenTree], mut bound: Names, used: &mut Names) -> Names {
    // A `let` binds only once its value has ended.
    let mut pending = Names::default();
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        let before = |distance| index.checked_sub(distance).map(|at| &tokens[at]);
        let rest = &tokens[index + 1..];
        let until = |end| rest.iter().position(|token| is_punct(Some(token), end)).unwrap_or(rest.len());
        let starts_closure = before(1).is_none_or(|it| is_punct(Some(it), ",=") || it.to_string() == "move");
        match token {
            TokenTree::Ident(name) if name == "let" => {
                pending.extend(pattern_names(&rest[..until("=")]));
                index += until("=");
            }
            TokenTree::Punct(bar) if bar.as_char() == '|' && starts_closure => {
                let parameters: Vec<_> =
                    rest[..until("|")].iter().filter(|it| !is_punct(Some(it), ":")).cloned().collect();
                bound.extend(pattern_names(&parameters));
                index += until("|") + 1;
            }
            TokenTree::Punct(punct) => {
                let is_and = punct.as_char() == '&' && punct.spacing() == Spacing::Joint && is_punct(rest.first(), "&");
                if is_and || punct.as_char() == ';' {
                    bound.extend(pending.drain());
                }
            }
            TokenTree::Ident(name) => {
                let is_member = is_punct(before(1), ".") && !is_punct(before(2), ".");
                let is_in_path = is_punct(before(1), ":") && is_punct(before(2), ":");
                if !is_member && !is_in_path && !is_punct(before(1), "$") && !bound.contains(&name.to_string()) {
                    used.insert(name.to_string());
                }
            }
            // `$_has(name)` and its kin name a field.
            TokenTree::Group(_) if is_punct(before(2), "$") && before(1).is_some_and(is_function) => {}
            TokenTree::Group(group) => {
                let mut inner = bound.clone();
                inner.extend(pending.iter().filter(|_| group.delimiter() == Delimiter::Brace).cloned());
                scan(&Vec::from_iter(group.stream()), inner, used);
            }
            // A format string can hold a variable.
            TokenTree::Literal(literal) => {
                let text = literal.to_string();
                let names = text.split('{').skip(1).filter_map(|rest| rest.split(|c| !is_word_char(c)).next());
                used.extend(names.filter(|&name| !bound.contains(name)).map(str::to_owned));
            }
        }
        index += 1;
    }
    bound.extend(pending);
    bound
}

fn is_function(name: &TokenTree) -> bool {
    super::code::FUNCTIONS.contains(&name.to_string().as_str())
}

/// The names that a step binds for the rest of its list.
fn exported(step: &Step) -> Names {
    match step {
        Step::Let { .. } => Variables::of(step).bound,
        Step::Rule(rule) if rule.stops => Variables::of(step).bound,
        _ => Names::default(),
    }
}

fn mentions(step: &Step, names: &Names) -> bool {
    let any = |steps: &[Step]| steps.iter().any(|step| mentions(step, names));
    !Variables::of(step).used.is_disjoint(names)
        || match step {
            Step::When { then, otherwise, .. } => any(then) || any(otherwise),
            Step::ForEach { steps, .. } => any(steps),
            _ => false,
        }
}

/// A `Let` that binds no name is a guard for the rest of its list.
fn is_guard(step: &Step) -> bool {
    matches!(step, Step::Let { pattern, .. } if bound_by(pattern).is_empty())
}

/// How many of the steps after a `Let` must be in the scope of its names.
pub fn reach(mut names: Names, later: &[Step]) -> usize {
    if names.is_empty() || later.iter().any(is_guard) {
        return later.len();
    }
    let mut count = 0;
    for (index, step) in later.iter().enumerate() {
        if mentions(step, &names) {
            names.extend(later[count..=index].iter().flat_map(exported));
            count = index + 1;
        }
    }
    count
}

/// The steps that can run without some names.
pub fn without(mut missing: Names, steps: &[Step]) -> Vec<Step> {
    let mut kept = Vec::new();
    for step in steps {
        let Variables { used, bound } = Variables::of(step);
        if !used.is_disjoint(&missing) {
            if is_guard(step) {
                break;
            }
            missing.extend(exported(step));
            continue;
        }
        let mut step = step.clone();
        match &mut step {
            Step::When { then, otherwise, .. } => {
                *then = without(&missing - &bound, then);
                *otherwise = without(missing.clone(), otherwise);
            }
            Step::ForEach { steps, .. } => *steps = without(&missing - &bound, steps),
            _ => {}
        }
        missing = &missing - &exported(&step);
        kept.push(step);
    }
    while let Some(Step::Let { .. }) = kept.last() {
        kept.pop();
    }
    kept
}
