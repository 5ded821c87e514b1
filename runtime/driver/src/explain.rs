//! `--explain` and `--accepts`: answers from the tables that the verifier itself walks.

use std::fmt::Display;

use crate::suggest;
use opdef_runtime::defs::{
    Arity, Attached, Constraint, EffectDef, EffectPart, Implementation, InterfaceDef, OpDef, ParametricDef, Predicate,
    RuleDef, Split, Subject, TypeConstraint, ValueDefs,
};
use opdef_runtime::{Registry, Type};

/// Every operand and result whose constraint admits a type, as its op and its name.
pub fn accepting(registry: &Registry, ty: Type) -> impl Iterator<Item = (&'static OpDef, String)> {
    let slots = registry.ops().flat_map(|op| value_slots(op).map(move |(name, constraint)| (op, name, constraint)));
    slots.filter(move |(.., constraint)| constraint.accepts(ty)).map(|(op, name, _)| (op, name))
}

/// An op's operands and results. One with no name is called after its position, as in `result#0`.
pub fn value_slots(op: &'static OpDef) -> impl Iterator<Item = (String, &'static TypeConstraint)> {
    [("operand", &op.operands), ("result", &op.results)].into_iter().flat_map(|(noun, defs)| {
        defs.groups.iter().enumerate().map(move |(index, group)| (label(group.name, noun, index), group.constraint))
    })
}

fn label(name: &str, noun: &str, index: usize) -> String {
    if name.is_empty() { format!("{noun}#{index}") } else { name.to_owned() }
}

/// Describes the op, named constraint, type, attribute or interface of this name. The error offers names that are close.
pub fn explain(registry: &Registry, name: &str) -> Result<String, String> {
    type Topic<'a> = (String, Box<dyn Fn() -> Page + 'a>);
    let mut topics: Vec<Topic<'_>> = Vec::new();
    for dialect in registry.dialects() {
        for &op in dialect.ops {
            topics.push((op.name.to_owned(), Box::new(move || op_page(op))));
        }
        for &constraint in dialect.type_constraints {
            topics.push((constraint.name.to_owned(), Box::new(move || type_constraint_page(registry, constraint))));
        }
        for &constraint in dialect.attribute_constraints {
            topics.push((constraint.name.to_owned(), Box::new(move || constraint_page(constraint))));
        }
        for &interface in dialect.interfaces {
            topics.push((interface.name.to_owned(), Box::new(move || interface_page(registry, interface))));
        }
        for (sigil, defs) in [('!', dialect.types), ('#', dialect.attributes)] {
            for &def in defs {
                for name in [format!("{sigil}{def:?}"), format!("{def:?}"), def.record.to_owned()] {
                    topics.push((name, Box::new(move || parametric_page(sigil, def))));
                }
            }
        }
    }
    for &interface in opdef_runtime::interfaces::STANDARD.interfaces {
        topics.push((interface.name.to_owned(), Box::new(move || interface_page(registry, interface))));
    }
    let mut pages: Vec<_> = topics.iter().filter(|topic| topic.0 == name).map(|topic| topic.1().0).collect();
    pages.dedup();
    if pages.is_empty() {
        let names = topics.iter().map(|topic| topic.0.as_str());
        return Err(format!(
            "no op, constraint, type, attribute or interface is named '{name}'{}",
            suggest(name, names)
        ));
    }
    Ok(pages.join("\n"))
}

struct Page(String);

impl Page {
    fn new(title: impl Display, source: &str, summary: &str) -> Self {
        let summary = if summary.is_empty() { String::new() } else { format!("  {summary}\n") };
        Self(format!("{title} ({source})\n{summary}"))
    }

    fn section(mut self, heading: &str, lines: impl IntoIterator<Item = String>) -> Self {
        let body: String = lines.into_iter().map(|line| format!("  {line}\n")).collect();
        if !body.is_empty() {
            self.0 += &format!("\n{heading}:\n{body}");
        }
        self
    }
}

fn op_page(op: &'static OpDef) -> Page {
    let holds_segments = |index| [op.operands.split, op.results.split].contains(&Split::Segments(index));
    let attributes = op.attributes.iter().enumerate().filter(|&(index, _)| !holds_segments(index)).map(|(_, def)| {
        let presence = match def.default {
            Some(default) => format!(" (default {})", **default),
            None if def.optional => " (optional)".to_owned(),
            None => String::new(),
        };
        format!("{}{presence}: {}", def.name, cite(def.constraint))
    });
    let part = |name: String, is_variadic: bool, description: &str| {
        let separator = if description.is_empty() { "" } else { ": " };
        format!("{name}{}{separator}{description}", if is_variadic { " (variadic)" } else { "" })
    };
    let regions = op.regions.iter().enumerate();
    let successors = op.successors.iter().enumerate();
    let predicates = op.predicates.iter().map(|it| format!("{} ({}, {})", it.description, it.name, it.source));
    Page::new(op.name, op.source, op.summary)
        .section("Operands", value_lines(&op.operands, "operand"))
        .section("Attributes", attributes)
        .section("Results", value_lines(&op.results, "result"))
        .section("Regions", regions.map(|(at, it)| part(label(it.name, "region", at), it.variadic, it.description)))
        .section(
            "Successors",
            successors.map(|(at, it)| part(label(it.name, "successor", at), it.variadic, it.description)),
        )
        .section("Traits", (!op.traits.is_empty()).then(|| op.traits.join(", ")))
        .section("Interfaces", interface_lines(op.interfaces))
        .section("Effects", effect_lines(op))
        .section("Needs", op.requirements.iter().map(ToString::to_string))
        .section("Conditions", predicates)
        .section("Rules", op.all_rules().flat_map(rule_lines))
}

fn interface_lines(implementations: &[Implementation]) -> impl Iterator<Item = String> {
    implementations.iter().map(|it| format!("{} ({})", it.interface.name, it.interface.source))
}

fn effect_lines(op: &OpDef) -> Vec<String> {
    let line = |effect: &EffectDef| {
        let what = match effect.through {
            EffectPart::Whole => effect.resource.0.to_owned(),
            EffectPart::Operand(index) => label(op.operands.groups[index].name, "operand", index),
            EffectPart::Result(index) => label(op.results.groups[index].name, "result", index),
            EffectPart::Symbol(index) => op.attributes[index].name.to_owned(),
        };
        format!("{} {what}{}", effect.kind, if effect.applies.is_some() { ", under a condition" } else { "" })
    };
    op.effects.unwrap_or_default().iter().map(line).collect()
}

fn interface_page(registry: &Registry, interface: &InterfaceDef) -> Page {
    let ops = registry.ops().filter(|op| interface.methods_of(op).is_some()).map(|op| op.name.to_owned());
    let parametrics = registry.dialects().iter().flat_map(|dialect| dialect.types.iter().chain(dialect.attributes));
    let parametrics = parametrics.filter(|def| def.interfaces.iter().any(|it| std::ptr::eq(it.interface, interface)));
    let attached = interface.attachments.iter().filter_map(|(to, _)| match to {
        Attached::Op(_) => None,
        Attached::Types(constraint) => Some(cite(constraint)),
        Attached::Attributes(constraint) => Some(cite(constraint)),
    });
    Page::new(interface.name, interface.source, interface.summary)
        .section("Methods", interface.methods.iter().map(|&method| method.to_owned()))
        .section("Implemented by", ops.chain(parametrics.map(|def| format!("{def:?}"))).chain(attached))
}

fn value_lines(defs: &ValueDefs, noun: &str) -> impl Iterator<Item = String> {
    defs.groups.iter().enumerate().map(move |(index, group)| {
        let arity = if group.arity == Arity::Optional { " (optional)" } else { "" };
        format!("{}{arity}: {}", label(group.name, noun, index), cite(group.constraint))
    })
}

fn cite<T>(constraint: &Constraint<T>) -> String {
    format!("{} ({}, {})", constraint.description, constraint.name, constraint.source)
}

fn rule_lines(rule: &RuleDef) -> impl Iterator<Item = String> {
    let condition = rule.condition.split_whitespace().collect::<Vec<_>>().join(" ");
    let condition = (!condition.is_empty()).then(|| format!("  unless {condition}"));
    std::iter::once(format!("{}: {} ({})", rule.severity, rule.message, rule.source)).chain(condition)
}

fn constraint_page<T: Subject>(constraint: &Constraint<T>) -> Page {
    let mut parts = Vec::new();
    list_parts(&constraint.predicate, &mut parts);
    Page::new(constraint.name, constraint.source, constraint.description).section("Built from", parts)
}

fn list_parts<T>(predicate: &Predicate<T>, lines: &mut Vec<String>) {
    match predicate {
        Predicate::Test(..) => {}
        Predicate::All(list) | Predicate::Any(list) => list.iter().for_each(|predicate| list_parts(predicate, lines)),
        Predicate::Not(predicate) => {
            let start = lines.len();
            list_parts(predicate, lines);
            lines[start..].iter_mut().for_each(|line| line.insert_str(0, "not "));
        }
        Predicate::Is(constraint) => lines.push(cite(constraint)),
        Predicate::Types(noun, _, constraint) => lines.push(format!("{noun}: {}", cite(constraint))),
        Predicate::Attributes(noun, _, constraint) => lines.push(format!("{noun}: {}", cite(constraint))),
    }
}

fn type_constraint_page(registry: &Registry, constraint: &'static TypeConstraint) -> Page {
    let uses = registry.ops().filter_map(|op| {
        let slots = value_slots(op).filter(|(_, used)| relies_on(used, constraint));
        let names: Vec<_> = slots.map(|(name, _)| name).collect();
        (!names.is_empty()).then(|| format!("{}: {}", op.name, names.join(", ")))
    });
    constraint_page(constraint).section("Used by", uses)
}

fn relies_on(constraint: &TypeConstraint, part: &TypeConstraint) -> bool {
    fn mentions(predicate: &Predicate<Type>, part: &TypeConstraint) -> bool {
        match predicate {
            Predicate::Test(..) | Predicate::Attributes(..) => false,
            Predicate::All(list) | Predicate::Any(list) => list.iter().any(|predicate| mentions(predicate, part)),
            Predicate::Not(predicate) => mentions(predicate, part),
            Predicate::Is(constraint) | Predicate::Types(_, _, constraint) => relies_on(constraint, part),
        }
    }
    (constraint.name, constraint.source) == (part.name, part.source) || mentions(&constraint.predicate, part)
}

fn parametric_page(sigil: char, def: &ParametricDef) -> Page {
    let parameters = def.parameters.iter().map(|parameter| {
        let presence = if parameter.optional { " (optional)" } else { "" };
        format!("{}{presence}: {}", parameter.name, parameter.constraint.map_or(parameter.type_name.to_owned(), cite))
    });
    let cases = def.parameters.iter().filter_map(|parameter| {
        let cases: Vec<_> = parameter.storage.enum_def()?.cases.iter().map(|case| case.0).collect();
        Some(format!("{}: {}", parameter.name, cases.join(", ")))
    });
    Page::new(format_args!("{sigil}{def:?}"), def.source, def.summary)
        .section("Parameters", parameters)
        .section("Cases", cases)
        .section("Traits", (!def.traits.is_empty()).then(|| def.traits.join(", ")))
        .section("Interfaces", interface_lines(def.interfaces))
        .section("Rules", def.rules.defs.iter().copied().flat_map(rule_lines))
}
