//! A dialect's reference, in Markdown.

use crate::markdown::{blocks, code, fenced, line, one_line};
use crate::model::{
    About, Arity, Check, ConstraintId, Effect, Enum, Field, Implementation, Interface, Method, Model, Op, Parametric,
    Pass, Step, Subject, Syntax, Target,
};
use crate::names;

/// Blocks of Markdown, each to be followed by a blank line.
#[derive(Default)]
struct Page(Vec<String>);

pub fn reference(model: &Model) -> String {
    let (dialect, mut page) = (&model.dialect, Page::default());
    page.introduce(1, &format!("The {} dialect", code(&dialect.name)), &dialect.about);
    page.labelled("Stages, in order", dialect.stages.iter().map(|stage| code(stage)));
    page.section("Ops", model.ops.iter(), |page, op| page.op(model, op));
    for (title, subject) in [("Types", Subject::Type), ("Attributes", Subject::Attribute)] {
        let own = model.parametrics.iter().filter(|it| it.subject == subject && it.dialect == dialect.name);
        page.section(title, own, |page, it| page.parametric(model, it));
    }
    page.section("Enums", model.enums.iter().filter(|it| it.home.is_none()), Page::enumeration);
    page.section("Interfaces", model.interfaces.iter().filter(|it| it.home.is_none()), |page, it| {
        page.interface(model, it)
    });
    page.section("Sets of patterns", model.pattern_sets.iter(), |page, (name, about)| {
        page.introduce(3, &code(name), about)
    });
    page.section("Passes", model.passes.iter(), Page::pass);
    let discardable = [
        ("On ops", &dialect.attribute_rules),
        ("On a function's arguments", &dialect.argument_attribute_rules),
        ("On a function's results", &dialect.result_attribute_rules),
    ];
    page.section("Discardable attributes", discardable.iter().filter(|it| !it.1.is_empty()), |page, it| {
        page.rules(it.0, it.1)
    });
    let constraints =
        model.constraints.iter().filter(|it| it.is_public).map(|it| [code(&it.about.record), line(&it.about.summary)]);
    page.section("Constraints", table(["Name", "Admits"], constraints).into_iter(), |page, table| page.0.push(table));
    page.0.retain(|block| !block.is_empty());
    page.0.join("\n\n") + "\n"
}

/// A table, unless it would have no rows.
fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Option<String> {
    let rows: Vec<_> =
        rows.map(|cells| format!("| {} |", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))).collect();
    (!rows.is_empty()).then(|| format!("| {} |\n|{}\n{}", headings.join(" | "), "---|".repeat(N), rows.join("\n")))
}

impl Page {
    fn section<T>(&mut self, title: &str, items: impl Iterator<Item = T>, mut add: impl FnMut(&mut Self, T)) {
        for (index, item) in items.enumerate() {
            self.0.extend((index == 0).then(|| format!("## {title}")));
            add(self, item);
        }
    }

    fn introduce(&mut self, level: usize, title: &str, about: &About) {
        // A summary is a sentence, even one that starts as a heading, a list or a fence would.
        let summary = line(&about.summary);
        let escape = if summary.starts_with(['#', '>', '-', '+', '*', '~', '=', '|']) { "\\" } else { "" };
        self.0.extend([
            format!("{} {title}", "#".repeat(level)),
            format!("{escape}{summary}"),
            blocks(&about.description),
            crate::coverage::caveat(about),
        ]);
    }

    fn labelled(&mut self, label: &str, items: impl Iterator<Item = String>) {
        let items: Vec<_> = items.collect();
        self.0.extend((!items.is_empty()).then(|| format!("{label}: {}.", items.join(", "))));
    }

    fn op(&mut self, model: &Model, op: &Op) {
        self.introduce(3, &code(&op.name), &op.about);
        self.0.push(match (&op.format_text, &op.syntax) {
            (Some(format), _) => fenced(&format!("{} {}", op.name, one_line(format))),
            (None, Syntax::Generic) => "It is written in generic form.".into(),
            (None, _) => "Hooks read and print it.".into(),
        });
        self.0.extend(table(
            ["Name", "Kind", "Constraint", "Notes"],
            op.fields().map(|field| field_row(model, op, field)),
        ));
        self.labelled("Traits", op.traits.names.iter().map(|name| code(name)));
        self.0.push(interfaces_line(model, &op.traits.implementations));
        self.labelled("Effects", op.effects.iter().flatten().map(|effect| effect_words(op, effect)));
        self.labelled("Its target must be", op.traits.requirements.iter().map(|it| line(&it.0)));
        self.labelled("It is checked that", op.traits.predicates.iter().map(|it| line(&it.about.summary)));
        for check in op.traits.structural_checks.iter().chain(&op.traits.checks) {
            match check {
                Check::HasParent(names) => self.labelled("Its parent is one of", names.iter().map(|name| code(name))),
                Check::Rules(steps) => self.rules("Rules of a trait", steps),
                _ => {}
            }
        }
        self.rules("Rules", &op.rules);
        self.rules("Rules after its regions", &op.region_rules);
        self.rules("Rules on symbols", &op.symbol_rules);
        self.0.extend((op.has_verifier || op.has_region_verifier).then(|| "A hook checks more.".into()));
    }

    fn parametric(&mut self, model: &Model, parametric: &Parametric) {
        let sigil = if parametric.subject == Subject::Type { '!' } else { '#' };
        let name = format!("{sigil}{}.{}", parametric.dialect, parametric.mnemonic);
        self.introduce(3, &code(&name), &parametric.about);
        self.0.extend(parametric.format_text.as_deref().map(|format| fenced(&format!("{name} {}", one_line(format)))));
        let rows = parametric.parameters.iter().map(|it| {
            [code(&it.name), code(&it.type_name) + if it.is_optional { ", optional" } else { "" }, line(&it.summary)]
        });
        self.0.extend(table(["Parameter", "Type", "Notes"], rows));
        self.0.push(interfaces_line(model, &parametric.implementations));
        self.rules("Rules", &parametric.rules);
        self.rules("Rules for an op that has it as a target", &parametric.target_rules);
    }

    fn interface(&mut self, model: &Model, interface: &Interface) {
        self.introduce(3, &code(&interface.name), &interface.about);
        self.labelled("Bases", interface.bases.iter().map(|&base| code(&model[base].name)));
        let rows = interface.methods.iter().map(|method| [code(&signature(method)), line(&method.summary)]);
        self.0.extend(table(["Method", "Notes"], rows));
        let attached = interface.attachments.iter().map(|attachment| match &attachment.target {
            Target::Op(index) => code(&model.named_ops[*index].op.name),
            Target::Constraint(id) => line(&model[*id].about.summary),
        });
        self.labelled("It is attached to", attached);
    }

    fn pass(&mut self, pass: &Pass) {
        self.introduce(3, &code(&format!("--{}", pass.flag)), &pass.about);
        self.labelled("It runs on each", Some(code(&pass.anchor)).filter(|_| !pass.anchor.is_empty()).into_iter());
        let rows = pass.options.iter().map(|option| {
            let default = option.default.as_ref().map(|default| code(&default.text)).unwrap_or_default();
            [code(&option.flag), code(&option.ty.text), default, line(&option.summary)]
        });
        self.0.extend(table(["Option", "Type", "Default", "Notes"], rows));
    }

    fn enumeration(&mut self, enumeration: &Enum) {
        self.introduce(3, &code(&enumeration.name), &enumeration.about);
        let rows = enumeration.cases.iter().map(|case| [code(&case.spelling), case.value.to_string()]);
        self.0.extend(table([if enumeration.flags.is_some() { "Flag" } else { "Case" }, "Value"], rows));
    }

    fn rules(&mut self, title: &str, steps: &[Step]) {
        let mut items = Vec::new();
        list_rules(steps, "", &mut items);
        self.0.extend((!items.is_empty()).then(|| format!("{title}:\n\n{}", items.join("\n"))));
    }
}

/// `name(argument: type) -> type`
pub fn signature(method: &Method) -> String {
    let arguments = method.arguments.iter().map(|(name, ty)| format!("{}: {}", names::method(name), ty.text));
    let returns = method.returns.as_ref().map(|ty| format!(" -> {}", ty.text)).unwrap_or_default();
    let signature = format!("{}({}){returns}", names::method(&method.name), arguments.collect::<Vec<_>>().join(", "));
    signature.replace("rt::interfaces::", "").replace("rt::defs::", "")
}

/// A sentence that lists them, unless there are none.
pub fn interfaces_line(model: &Model, implementations: &[Implementation]) -> String {
    let names: Vec<_> = implementations.iter().map(|it| code(&model[it.interface].name)).collect();
    if names.is_empty() { String::new() } else { format!("Interfaces: {}.", names.join(", ")) }
}

fn effect_words(op: &Op, effect: &Effect) -> String {
    let what = code(effect.through.map_or(&effect.resource, |field| op.name_of(field)));
    let condition = effect.condition.as_ref().map(|it| format!(" if {}", code(&it.text))).unwrap_or_default();
    format!("{}s {what}{condition}", effect.kind.to_lowercase())
}

fn field_row(model: &Model, op: &Op, field: Field) -> [String; 4] {
    let described = |constraint: ConstraintId, summary| (&model[constraint].about.summary, summary);
    let (constraint, summary) = match field {
        Field::Operand(index) => {
            described(op.operands.groups[index].constraint, op.operands.groups[index].summary.as_str())
        }
        Field::Result(index) => described(op.results.groups[index].constraint, &op.results.groups[index].summary),
        Field::Attribute(index) => described(op.attributes[index].constraint, &op.attributes[index].summary),
        Field::Region(index) => (&op.regions[index].description, ""),
        Field::Successor(index) => (&op.successors[index].description, ""),
    };
    let arity = match op.arity(field) {
        Arity::Single => "",
        Arity::Optional => "optional ",
        Arity::Variadic => "variadic ",
        Arity::Nested(_) => "nested variadic ",
    };
    let name = Some(op.name_of(field)).filter(|name| !name.is_empty()).map(code).unwrap_or_default();
    [name, format!("{arity}{}", field.noun()), line(constraint), line(summary)]
}

fn list_rules(steps: &[Step], indent: &str, items: &mut Vec<String>) {
    let nest = |heading: String, steps: &[Step], items: &mut Vec<String>| {
        items.extend((!steps.is_empty()).then(|| format!("{indent}- {heading}:")));
        list_rules(steps, &format!("{indent}  "), items);
    };
    for step in steps {
        match step {
            Step::Rule(rule) => {
                let severity = if rule.is_warning { "warning" } else { "error" };
                items.push(format!(
                    "{indent}- {}, or the {severity} {}",
                    code(&rule.condition.text),
                    code(&rule.message.text)
                ));
            }
            Step::Predicate(predicate) => items.push(format!("{indent}- {}", line(&predicate.about.summary))),
            Step::Interface { steps, .. } => list_rules(steps, indent, items),
            Step::When { guard, then, .. } if guard.text == "true" => list_rules(then, indent, items),
            Step::When { guard, then, otherwise } => {
                nest(format!("When {}", code(&guard.text)), then, items);
                nest(format!("Unless {}", code(&guard.text)), otherwise, items);
            }
            Step::ForEach { pattern, items: each, steps } => {
                nest(format!("For {} in {}", code(&pattern.text), code(&each.text)), steps, items)
            }
            Step::Let { pattern, value } => {
                items.push(format!("{indent}- Let {} be {}", code(&pattern.text), code(&value.text)))
            }
        }
    }
}
