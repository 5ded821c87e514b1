//! Resolves the format of a type or an attribute.

use std::ops::Range;

use super::Mistake;
use super::ambiguity::Shape;
use super::spacing::Spacer;
use super::syntax::{self, Kind, Node};
use crate::model::{
    Directive, EnumId, Literal, Model, ParameterElement as Element, Parametric, ParametricSyntax, Storage,
};

struct Resolver<'m> {
    model: &'m Model,
    parametric: &'m Parametric,
    /// The parameters read so far, in order.
    read: Vec<usize>,
    spacer: Spacer,
    /// How many other definitions' formats this one is inside.
    depth: usize,
}

/// The shape of a definition's format, unless it is not known or angle brackets enclose it.
pub(super) fn open_shape(model: &Model, parametric: &Parametric, depth: usize) -> Option<Shape> {
    let ParametricSyntax::Format(elements) = &parametric.syntax else { return None };
    if let [Element::Literal(_, first), .., Element::Literal(_, last)] = &elements[..]
        && (first.as_str(), last.as_str()) == ("<", ">")
    {
        return None;
    }
    let nodes = syntax::parse(parametric.format_text.as_deref()?).ok()?;
    let mut resolver = Resolver { model, parametric, read: Vec::new(), spacer: Spacer::START, depth };
    resolver.sequence(&nodes).ok().map(|(_, shape)| shape)
}

/// The brackets that are open after some elements, or else the one that does not pair up. The reader finds the end of a
/// type or an attribute by its brackets.
fn open_brackets<'e>(elements: &'e [Element], mut open: Vec<&'e str>) -> Result<Vec<&'e str>, &'e str> {
    for element in elements {
        match element {
            Element::Literal(_, text) if "<([{".contains(text.as_str()) => open.push(text),
            Element::Literal(_, text) if ">)]}".contains(text.as_str()) => {
                let pair = format!("{}{text}", open.pop().unwrap_or_default());
                if !["<>", "()", "[]", "{}"].contains(&pair.as_str()) {
                    return Err(text);
                }
            }
            Element::Optional { then, otherwise, .. } => {
                let other = open_brackets(otherwise, open.clone())?;
                open = open_brackets(then, open)?;
                if open != other {
                    return Err(if open.len() > other.len() { &open } else { &other }
                        .last()
                        .copied()
                        .unwrap_or_default());
                }
            }
            _ => {}
        }
    }
    Ok(open)
}

pub fn of_parametric(model: &Model, parametric: &Parametric, allows_ambiguity: bool) -> (Vec<Element>, Vec<Mistake>) {
    let mut resolver = Resolver { model, parametric, read: Vec::new(), spacer: Spacer::START, depth: 0 };
    let default = if resolver.written().next().is_some() { "`<` params `>`" } else { "" };
    let text = parametric.format_text.as_deref().unwrap_or(default);
    let (elements, shape) = match syntax::parse(text).and_then(|nodes| resolver.sequence(&nodes)) {
        Ok(resolved) => resolved,
        Err(mistake) => return (Vec::new(), vec![mistake]),
    };
    let omitted = resolver.written().filter(|index| !resolver.read.contains(index)).map(|index| {
        let name = &parametric.parameters[index].name;
        Mistake::new(None, format!("the format omits the parameter `${name}`")).with_help(format!("add `${name}`"))
    });
    let ambiguity = shape.ambiguity(text).filter(|_| !allows_ambiguity);
    let unpaired = open_brackets(&elements, Vec::new()).map_or_else(Some, |open| open.last().copied());
    // Hooks may hold the other bracket.
    let unpaired = unpaired.filter(|_| !super::has_directives(text)).map(|bracket| {
        Mistake::new(None, format!("the literal `{bracket}` lacks its partner"))
            .with_help("the brackets in a type or an attribute must pair up, whichever way each optional group goes")
    });
    (elements, omitted.chain(ambiguity).chain(unpaired).collect())
}

impl<'m> Resolver<'m> {
    /// The parameters that the format has to show.
    fn written(&self) -> impl Iterator<Item = usize> + use<'m> {
        let parametric = self.parametric;
        (0..parametric.parameters.len()).filter(|&index| Some(index) != parametric.self_type)
    }

    fn is_optional(&self, index: usize) -> bool {
        self.parametric.parameters[index].is_optional
    }

    fn is_empty_by_default(&self, index: usize) -> bool {
        matches!(&self.parametric.parameters[index].default, Some(Literal::List(items)) if items.is_empty())
    }

    fn sequence(&mut self, nodes: &[Node<'_>]) -> Result<(Vec<Element>, Shape), Mistake> {
        let resolve = |node: &Node<'_>| {
            let (element, shape) = self.element(node)?;
            // An anchor is there, unless it is the first of several parameters. A list has items too, if its default has none.
            let shape = match element {
                _ if !node.is_anchor => shape,
                Element::List(..) => shape,
                Element::Parameter { index, .. } if self.is_empty_by_default(index) => shape.present().present(),
                _ => shape.present(),
            };
            Ok((element, shape))
        };
        let (elements, shapes) = nodes.iter().map(resolve).collect::<Result<_, Mistake>>()?;
        Ok((elements, Shape::Sequence(shapes)))
    }

    fn element(&mut self, node: &Node<'_>) -> Result<(Element, Shape), Mistake> {
        let (inner, is_qualified) = node.without("qualified");
        let range = &node.range;
        Ok(match &inner.kind {
            Kind::Variable(_) => {
                let index = self.parameter(inner, false)?;
                let shape = self.shape(index, range, is_qualified);
                let element = Element::Parameter { spacing: self.spacer.other(), index, is_qualified };
                (element, if self.is_optional(index) { shape.optional() } else { shape })
            }
            _ if is_qualified => return Err(node.mistake("`qualified` takes a parameter")),
            Kind::Literal(text) => {
                (Element::Literal(self.spacer.literal(text), (*text).into()), Shape::token(text, range))
            }
            Kind::Whitespace(text) => {
                self.spacer.whitespace(text);
                (Element::Whitespace(text), Shape::EMPTY)
            }
            Kind::Directive("params", _) => {
                let indices = self.all_parameters(node)?;
                let slot = |index| {
                    let shape = self.shape(index, range, false);
                    if self.is_optional(index) { shape.optional() } else { shape }
                };
                // Those at the end that are optional can go with their commas.
                let required = indices.iter().rposition(|&index| !self.is_optional(index)).unwrap_or(0);
                let shape =
                    indices.iter().enumerate().rfold(Shape::EMPTY, |later, (position, &index)| match position {
                        0 => slot(index).then(later),
                        _ if position <= required => Shape::token(",", range).then(slot(index)).then(later),
                        _ => Shape::token(",", range).then(slot(index)).then(later).optional(),
                    });
                (Element::List(self.spacer.other(), indices), shape)
            }
            Kind::Directive("struct", arguments) => self.structure(node, arguments)?,
            Kind::Custom(name, arguments) => {
                let argument = |node: &Node<'_>| {
                    let (node, is_ref) = node.without("ref");
                    Ok((self.parameter(node, is_ref)?, is_ref))
                };
                let arguments = arguments.iter().map(argument).collect::<Result<_, _>>()?;
                (
                    Element::Custom(self.spacer.other(), Directive { name: (*name).into(), arguments }),
                    Shape::opaque(range),
                )
            }
            Kind::Group(then, otherwise) => self.optional(node, then, otherwise)?,
            _ => return Err(node.mistake("the format of a type or an attribute cannot hold this")),
        })
    }

    /// The shape of a parameter that is there.
    fn shape(&self, index: usize, range: &Range<usize>, is_qualified: bool) -> Shape {
        let (item, is_list) = self.item_shape(index, range, is_qualified);
        if is_list { item.list(range).optional() } else { item }
    }

    /// The shape of a parameter or, with `true`, of each of its items.
    fn item_shape(&self, index: usize, range: &Range<usize>, is_qualified: bool) -> (Shape, bool) {
        let parameter = &self.parametric.parameters[index];
        let (storage, is_list) = match &parameter.storage {
            Storage::Array(item) if parameter.is_bare => (&**item, true),
            storage => (storage, false),
        };
        let one = match storage {
            Storage::Dialect(id) if is_qualified && self.model[*id].self_type.is_none() => Shape::token("#", range),
            Storage::DialectType(_) if is_qualified => Shape::token("!", range),
            _ => Shape::stored(self.model, storage, range, self.depth),
        };
        match storage {
            Storage::Enum(id) if let Some(flags) = &self.model[*id].flags => {
                let more = Shape::token(flags.separator.trim(), range).then(one.clone());
                (one.then(Shape::Repeat(more.into())), is_list)
            }
            _ => (one, is_list),
        }
    }

    /// The shape of `name = value` in a struct. The reader tells a comma in the value from one before the next name.
    fn entry_shape(&self, index: usize, field: &Element, range: &Range<usize>) -> (Shape, bool) {
        let parameter = &self.parametric.parameters[index];
        let has_commas = |id: EnumId| self.model[id].flags.as_ref().is_some_and(|flags| flags.separator.contains(','));
        let (value, has_commas) = match (field, &parameter.storage) {
            (Element::Parameter { .. }, storage @ Storage::Enum(id)) if has_commas(*id) => {
                (Shape::stored(self.model, storage, range, self.depth), true)
            }
            (Element::Parameter { is_qualified, .. }, _) => match self.item_shape(index, range, *is_qualified) {
                (item, true) => (item.optional(), true),
                single => single,
            },
            _ => (Shape::opaque(range), false),
        };
        (Shape::token(&parameter.name, range).then(value), has_commas)
    }

    /// Notes that a parameter is read or, with `is_ref`, used after it has been.
    fn parameter(&mut self, node: &Node<'_>, is_ref: bool) -> Result<usize, Mistake> {
        let Kind::Variable(name) = node.kind else { return Err(node.mistake("expected a parameter")) };
        let names = self.parametric.parameters.iter().map(|parameter| parameter.name.as_str());
        let unknown = || node.mistake(format!("`{}` has no parameter `${name}`", self.parametric.about.record));
        let index = names.clone().position(|own| own == name).ok_or_else(|| unknown().with_suggestion(name, names))?;
        if is_ref && !self.read.contains(&index) && Some(index) != self.parametric.self_type {
            return Err(node.mistake(format!("`ref` comes before `${name}` is read")));
        }
        if is_ref { Ok(index) } else { self.mark_read(index, node) }
    }

    fn mark_read(&mut self, index: usize, node: &Node<'_>) -> Result<usize, Mistake> {
        if self.read.contains(&index) {
            return Err(node.mistake(format!("`${}` is already in the format", self.parametric.parameters[index].name)));
        }
        self.read.push(index);
        Ok(index)
    }

    fn all_parameters(&mut self, node: &Node<'_>) -> Result<Vec<usize>, Mistake> {
        self.written().map(|index| self.mark_read(index, node)).collect()
    }

    fn structure(&mut self, node: &Node<'_>, arguments: &[Node<'_>]) -> Result<(Element, Shape), Mistake> {
        let spacing = self.spacer.other();
        let mut entries = Vec::new();
        for argument in arguments {
            self.spacer = Spacer::TIGHT;
            let start = self.read.len();
            match (self.element(argument)?.0, &self.read[start..]) {
                (Element::List(_, indices), _) => entries.extend(indices.into_iter().map(|index| {
                    (index, Element::Parameter { spacing: crate::model::Spacing::Tight, index, is_qualified: false })
                })),
                (element @ (Element::Parameter { .. } | Element::Custom(..)), &[index]) => {
                    entries.push((index, element))
                }
                _ => return Err(argument.mistake("`struct` takes `params`, parameters, and `custom` of one parameter")),
            }
        }
        self.spacer = Spacer::START;
        let range = &node.range;
        let (shapes, commas): (Vec<_>, Vec<_>) =
            entries.iter().map(|(index, field)| self.entry_shape(*index, field, range)).unzip();
        let entry = shapes.into_iter().rev().reduce(|later, shape| shape.or(later)).unwrap_or(Shape::EMPTY);
        let shape = match entries.iter().filter(|(index, _)| self.is_optional(*index)).count() {
            0 if commas.contains(&true) => entry.list(range),
            0 if entries.len() > 1 => Shape::Sequence(vec![entry.clone(), Shape::token(",", range), entry]),
            0 => entry,
            optional if optional < entries.len() => entry.list(range),
            _ => entry.list(range).optional(),
        };
        Ok((Element::Struct(spacing, entries), shape))
    }

    fn optional(
        &mut self,
        group: &Node<'_>,
        then: &[Node<'_>],
        otherwise: &[Node<'_>],
    ) -> Result<(Element, Shape), Mistake> {
        let (anchor, is_inverted) = syntax::anchor(group, then, otherwise)?;
        let (spacer, start) = (self.spacer, self.read.len());
        let (then_elements, then_shape) = self.sequence(then)?;
        self.spacer = spacer;
        let (else_elements, else_shape) = self.sequence(otherwise)?;
        if let Some(&index) = self.read[start..].iter().find(|&&index| !self.is_optional(index)) {
            let name = &self.parametric.parameters[index].name;
            let mistake = group.mistake(format!("`${name}` is always there, so it cannot be in an optional group"));
            return Err(mistake.with_help("make it an `OptionalParameter` or a `DefaultValuedParameter`"));
        }
        let mut pairs = then.iter().zip(&then_elements).chain(otherwise.iter().zip(&else_elements));
        let anchors = match pairs.find(|(node, _)| node.is_anchor).map(|(_, element)| element) {
            Some(Element::Parameter { index, .. }) => vec![*index],
            Some(Element::List(_, indices)) => indices.clone(),
            Some(Element::Struct(_, entries)) => entries.iter().map(|entry| entry.0).collect(),
            Some(Element::Custom(_, directive)) => {
                directive.arguments.iter().filter(|it| !it.1).map(|it| it.0).collect()
            }
            _ => return Err(anchor.mistake("an anchor holds parameters")),
        };
        let Some(opening) = then.iter().find(|node| !matches!(node.kind, Kind::Whitespace(_))) else {
            return Err(group.mistake("this optional group is empty"));
        };
        if !opening.is_anchor && !matches!(opening.kind, Kind::Literal(_) | Kind::Custom(..)) {
            return Err(opening.mistake("an optional group starts with a literal, or with its anchor"));
        }
        let element = Element::Optional { anchors, is_inverted, then: then_elements, otherwise: else_elements };
        Ok((element, then_shape.opening(&group.range).or(else_shape)))
    }
}
