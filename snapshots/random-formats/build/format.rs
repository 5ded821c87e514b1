//! Arranges the variables of a definition into a format.

use fastrand::Rng;

const LITERALS: [&str; 17] =
    ["a", "b", "c", "to", "x", "red", "i32", ",", ",", ":", "=", "->", "-", "|", "*", "?", "..."];
const BRACKETS: [[&str; 2]; 4] = [["<", ">"], ["(", ")"], ["[", "]"], ["{", "}"]];

/// A variable or a directive.
pub struct Item {
    pub text: String,
    pub may_be_absent: bool,
}

pub fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

pub fn one_in(rng: &mut Rng, odds: usize) -> bool {
    rng.usize(..odds) == 0
}

fn literal(rng: &mut Rng) -> String {
    format!("`{}`", pick(rng, &LITERALS))
}

/// Some text, perhaps with brackets around it, or a literal or whitespace before it.
fn dressed(rng: &mut Rng, text: String) -> String {
    let [open, close] = pick(rng, &BRACKETS);
    match rng.usize(..12) {
        0..3 => format!("`{open}` {text} `{close}`"),
        3..7 => format!("{} {text}", literal(rng)),
        7 => format!("{} {text}", pick(rng, &["``", "` `", "`\\n`", "`a` ``", "`` `x`"])),
        _ => text,
    }
}

/// Takes the next item, if it may be absent.
fn take_absent(items: &mut Vec<Item>) -> Option<String> {
    items.pop_if(|item| item.may_be_absent).map(|item| item.text)
}

fn optional_group(rng: &mut Rng, anchor: &str, items: &mut Vec<Item>) -> String {
    let mut anchored = dressed(rng, format!("{anchor}^"));
    if one_in(rng, 2)
        && let Some(other) = take_absent(items)
    {
        let other = if one_in(rng, 3) { optional_group(rng, &other, items) } else { dressed(rng, other) };
        anchored = if one_in(rng, 4) { format!("{other} {anchored}") } else { format!("{anchored} {other}") };
    }
    if !one_in(rng, 4) {
        return format!("({anchored})?");
    }
    let other = format!("{} {}", literal(rng), take_absent(items).unwrap_or_default());
    if one_in(rng, 3) { format!("({other}):({anchored})?") } else { format!("({anchored}):({other})?") }
}

/// A format that has each item once. Only an op's can have an `oilist`.
pub fn arrange(rng: &mut Rng, mut items: Vec<Item>, has_clauses: bool) -> String {
    rng.shuffle(&mut items);
    let mut elements = Vec::new();
    while let Some(Item { text, may_be_absent }) = items.pop() {
        elements.push(match rng.usize(..6) {
            0 if may_be_absent && has_clauses => {
                let second = take_absent(&mut items).map(|other| format!("| `c` {other}")).unwrap_or_default();
                format!("oilist({} {} {second})", literal(rng), dressed(rng, text))
            }
            0..4 if may_be_absent => optional_group(rng, &text, &mut items),
            _ => dressed(rng, text),
        });
    }
    elements.join(" ")
}
