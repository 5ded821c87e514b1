//! Resolves the format of a type or an attribute.

use super::Mistake;
use super::ambiguity::Shape;
use super::spacing::Spacer;
use super::syntax::{self, Kind, Node};
use crate::model::{Directive, Model, ParameterElement as Element, Parametric, Storage};

struct Resolver<'m> {
    model: &'m Model,
    parametric: &'m Parametric,
    /// The parameters read so far, in order.
    read: Vec<usize>,
    spacer: Spacer,
}

pub fn of_parametric(model: &Model, parametric: &Parametric, allows_ambiguity: bool) -> (Vec<Element>, Vec<Mistake>) {
    let mut resolver = Resolver { model, parametric, read: Vec::new(), spacer: Spacer::START };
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
    (elements, omitted.chain(ambiguity).collect())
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

    fn sequence(&mut self, nodes: &[Node<'_>]) -> Result<(Vec<Element>, Shape), Mistake> {
        let resolve = |node: &Node<'_>| {
            self.element(node).map(|(element, shape)| (element, if node.is_anchor { shape.present() } else { shape }))
        };
        let (elements, shapes) = nodes.iter().map(resolve).collect::<Result<_, _>>()?;
        Ok((elements, Shape::Sequence(shapes)))
    }

    fn element(&mut self, node: &Node<'_>) -> Result<(Element, Shape), Mistake> {
        let (inner, is_qualified) = node.without("qualified");
        let range = &node.range;
        Ok(match &inner.kind {
            Kind::Variable(_) => {
                let index = self.parameter(inner, false)?;
                let shape = self.shape(index, node);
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
                let rest = |later: Shape, &index: &usize| {
                    let next = Shape::token(",", range).then(self.shape(index, node)).then(later);
                    if self.is_optional(index) { next.optional() } else { next }
                };
                let first = indices.first().map_or(Shape::EMPTY, |&index| self.shape(index, node));
                let shape = first.then(indices.iter().skip(1).rfold(Shape::EMPTY, rest));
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

    fn shape(&self, index: usize, node: &Node<'_>) -> Shape {
        let parameter = &self.parametric.parameters[index];
        let stored = |storage| Shape::stored(self.model, storage, &node.range);
        match &parameter.storage {
            Storage::Array(item) if parameter.is_bare => stored(item).list(&node.range),
            Storage::Enum(id) if self.model[*id].flags.as_ref().is_some_and(|flags| flags.separator.contains(',')) => {
                stored(&parameter.storage).list(&node.range)
            }
            storage => stored(storage),
        }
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
        let key = |&(index, _): &(usize, _)| Shape::token(&self.parametric.parameters[index].name, &node.range);
        let entry = entries.iter().map(key).reduce(Shape::or).unwrap_or(Shape::EMPTY);
        let shape = match entries.iter().filter(|(index, _)| self.is_optional(*index)).count() {
            0 => entry,
            optional if optional < entries.len() => entry.list(&node.range),
            _ => entry.list(&node.range).optional(),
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
        if then.is_empty() {
            return Err(group.mistake("this optional group is empty"));
        }
        let element = Element::Optional { anchors, is_inverted, then: then_elements, otherwise: else_elements };
        Ok((element, then_shape.opening(&group.range).or(else_shape)))
    }
}
