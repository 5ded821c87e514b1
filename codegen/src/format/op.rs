//! Resolves an op's format.

use super::ambiguity::Shape;
use super::op_coverage::{Coverage, Mention, arity, members};
use super::spacing::Spacer;
use super::syntax::{self, Kind, Node};
use super::{Mistake, op_shape};
use crate::model::{Argument, Arity, Clause, Directive, Element, Field, Format, Group, Model, Op, Split};

/// The checks that a format is excused from.
#[derive(Clone, Copy)]
pub struct Leniency {
    pub allows_ambiguity: bool,
    /// Whether an optional attribute may stand outside any optional group.
    pub allows_bare_optionals: bool,
}

struct Resolver<'m> {
    model: &'m Model,
    op: &'m Op,
    leniency: Leniency,
    coverage: Coverage<'m>,
    spacer: Spacer,
    has_prop_dict: bool,
    /// The attributes that say how the values that the format reads one group at a time divide.
    implied_sizes: Vec<usize>,
    /// What a directive such as `operands` has read as one list.
    read_together: Vec<Mention>,
    mistakes: Vec<Mistake>,
}

/// Where an element stands.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    Top,
    /// First in an optional group, where the reader looks for it.
    Opening,
    /// Elsewhere in an optional group or a clause.
    Inside,
}

type Resolved = (Element, Shape);

pub fn of_op(model: &Model, op: &Op, text: &str, leniency: Leniency) -> (Format, Vec<Mistake>) {
    let mut format = Format { elements: Vec::new(), inferred: Vec::new(), elided: Vec::new() };
    let nodes = match syntax::parse(text) {
        Ok(nodes) => nodes,
        Err(mistake) => return (format, vec![mistake]),
    };
    let mut resolver = Resolver {
        model,
        op,
        leniency,
        coverage: Coverage::new(op),
        spacer: Spacer::START,
        has_prop_dict: has_prop_dict(&nodes),
        implied_sizes: Vec::new(),
        read_together: Vec::new(),
        mistakes: Vec::new(),
    };
    let (elements, shape) = resolver.sequence(&nodes, Position::Top, None);
    if !resolver.mistakes.is_empty() {
        return (format, resolver.mistakes);
    }
    let (inferred, mut mistakes) = resolver.coverage.finish();
    if !leniency.allows_ambiguity {
        mistakes.extend(shape.then(Shape::token("loc", &(0..0))).ambiguity(text));
    }
    let is_printed = |&index: &usize| resolver.coverage.has(Mention::Field(Field::Attribute(index)));
    format.elided =
        (0..op.attributes.len()).filter(|index| is_printed(index) || resolver.implied_sizes.contains(index)).collect();
    (Format { elements, inferred, ..format }, mistakes)
}

fn has_prop_dict(nodes: &[Node<'_>]) -> bool {
    nodes.iter().any(|node| match &node.kind {
        Kind::Custom(_, arguments) => has_prop_dict(arguments),
        kind => matches!(kind, Kind::Directive("prop-dict", _)),
    })
}

impl Resolver<'_> {
    /// Resolves some nodes. `flag` is one of them that is a unit attribute which the others stand for.
    fn sequence(
        &mut self,
        nodes: &[Node<'_>],
        mut position: Position,
        flag: Option<&Node<'_>>,
    ) -> (Vec<Element>, Shape) {
        let (mut elements, mut shapes) = (Vec::new(), Vec::new());
        for node in nodes {
            let is_flag = flag.is_some_and(|flag| std::ptr::eq(flag, node));
            match if is_flag { self.flag(node) } else { self.element(node, position) } {
                Ok((element, shape)) => {
                    elements.push(element);
                    shapes.push(if position == Position::Opening || node.is_anchor { shape.present() } else { shape });
                }
                Err(mistake) => self.mistakes.push(mistake),
            }
            if position == Position::Opening && !matches!(node.kind, Kind::Whitespace(_)) {
                position = Position::Inside;
            }
        }
        (elements, Shape::Sequence(shapes))
    }

    fn element(&mut self, node: &Node<'_>, position: Position) -> Result<Resolved, Mistake> {
        let (inner, is_qualified) = node.without("qualified");
        let element = match &inner.kind {
            Kind::Directive("type", _) => {
                let group = self.types(inner.without("type").0, false)?;
                self.check_may_be_empty(node, group, position)?;
                Element::Type { spacing: self.spacer.other(), group, is_qualified }
            }
            Kind::Variable(_) | Kind::Directive("operands" | "results" | "regions" | "successors", _) => {
                self.variable(inner, position, is_qualified)?
            }
            _ if is_qualified => return Err(node.mistake("`qualified` takes an attribute or a `type(...)`")),
            Kind::Literal(text) => Element::Literal(self.spacer.literal(text), (*text).into()),
            Kind::Whitespace(text) => {
                self.spacer.whitespace(text);
                Element::Whitespace(text)
            }
            Kind::Group(then, otherwise) => return self.optional(node, then, otherwise),
            Kind::Clauses(clauses) => return self.clauses(node, clauses),
            Kind::Custom(name, arguments) => {
                let arguments = arguments.iter().map(|argument| self.argument(argument)).collect::<Result<_, _>>()?;
                Element::Custom(self.spacer.other(), Directive { name: (*name).into(), arguments })
            }
            Kind::Directive("functional-type", arguments) if let [inputs, results] = &arguments[..] => {
                let (inputs, results) = (self.types(inputs, false)?, self.types(results, false)?);
                Element::FunctionalType(self.spacer.other(), inputs, results)
            }
            Kind::Directive(name @ ("attr-dict" | "attr-dict-with-keyword" | "prop-dict"), _) => {
                self.dictionary(node, name, position)?
            }
            Kind::Directive("functional-type", _) => {
                return Err(node.mistake("`functional-type` takes inputs and results"));
            }
            Kind::Directive("qualified", _) => return Err(node.mistake("`qualified` takes one argument")),
            Kind::Directive("ref", _) | Kind::Text(_) => {
                return Err(node.mistake("this can only be an argument of `custom`"));
            }
            Kind::Directive(name, _) => {
                return Err(node.mistake(format!("`{name}` is for types and attributes, not ops")));
            }
        };
        let shape = op_shape::of(self.model, self.op, &element, &node.range);
        Ok((element, shape))
    }

    fn dictionary(&mut self, node: &Node<'_>, name: &str, position: Position) -> Result<Element, Mistake> {
        if position != Position::Top {
            return Err(node.mistake(format!("`{name}` cannot be left out, so it cannot be in an optional group")));
        }
        self.spacer.dictionary();
        let has_properties = !self.has_prop_dict;
        let (mention, element) = match name {
            "prop-dict" => (Mention::PropDict, Element::PropDict),
            _ => (Mention::AttrDict, Element::AttrDict { has_keyword: name != "attr-dict", has_properties }),
        };
        self.coverage.note(mention, node, false).map(|()| element)
    }

    fn variable(&mut self, node: &Node<'_>, position: Position, is_qualified: bool) -> Result<Element, Mistake> {
        let group = self.values(node, false)?;
        let Group::Field(Field::Attribute(index)) = group else {
            self.check_may_be_empty(node, group, position)?;
            return Ok(Element::Group(self.spacer.other(), group));
        };
        let attribute = &self.op.attributes[index];
        if position == Position::Top && attribute.may_be_absent() && !self.leniency.allows_bare_optionals {
            let name = &attribute.name;
            let mistake =
                node.mistake(format!("the optional attribute `${name}` is printed outside an optional group"));
            return Err(mistake.with_help(format!("write `(${name}^)?`, so that nothing is printed when it is absent")));
        }
        let is_required = position == Position::Inside;
        Ok(Element::Attribute { spacing: self.spacer.other(), index, is_qualified, is_required })
    }

    fn check_may_be_empty(&self, node: &Node<'_>, group: Group, position: Position) -> Result<(), Mistake> {
        match group {
            Group::Field(field @ (Field::Operand(_) | Field::Result(_) | Field::Successor(_)))
                if position != Position::Top && self.op.arity(field) == Arity::Single =>
            {
                Err(node.mistake(format!(
                    "`${}` is always there, so it cannot be in an optional group",
                    self.op.name_of(field)
                )))
            }
            _ => Ok(()),
        }
    }

    /// What a variable or a directive such as `operands` names.
    fn group(&self, node: &Node<'_>) -> Result<Group, Mistake> {
        let op = self.op;
        Ok(match node.kind {
            Kind::Variable(name) => Group::Field(op.field(name).ok_or_else(|| {
                let names: Vec<_> = op.fields().map(|field| format!("${}", op.name_of(field))).collect();
                let mistake = node.mistake(format!("this op declares no `${name}`"));
                mistake.with_suggestion(&format!("${name}"), names.iter().map(String::as_str))
            })?),
            Kind::Directive("operands", _) => Group::Operands,
            Kind::Directive("results", _) => Group::Results,
            Kind::Directive("regions", _) => Group::Regions,
            Kind::Directive("successors", _) => Group::Successors,
            _ => return Err(node.mistake("expected one variable, `operands` or `results`")),
        })
    }

    /// Notes that a group itself is read.
    fn values(&mut self, node: &Node<'_>, is_ref: bool) -> Result<Group, Mistake> {
        let (op, group) = (self.op, self.group(node)?);
        match group {
            Group::Results | Group::Field(Field::Result(_)) => {
                return Err(node
                    .mistake("a format shows only the types of results")
                    .with_help("put it in `type(...)`"));
            }
            Group::Field(field @ Field::Operand(_)) => {
                self.implied_sizes.extend(if let Split::Segments(sizes) = op.operands.split {
                    Some(sizes)
                } else {
                    None
                });
                self.implied_sizes.extend(if let Arity::Nested(sizes) = op.arity(field) { Some(sizes) } else { None });
            }
            _ => {}
        }
        self.note_each(group, Mention::Field, node, is_ref)
    }

    /// Notes that a group's types are read.
    fn types(&mut self, node: &Node<'_>, is_ref: bool) -> Result<Group, Mistake> {
        let (op, group) = (self.op, self.group(node)?);
        match group {
            Group::Operands | Group::Results | Group::Field(Field::Operand(_)) => {}
            Group::Field(Field::Result(_)) => {
                self.implied_sizes.extend(if let Split::Segments(sizes) = op.results.split {
                    Some(sizes)
                } else {
                    None
                });
            }
            _ => return Err(node.mistake("only operands and results have a type that a format can show")),
        }
        self.note_each(group, Mention::Type, node, is_ref)
    }

    fn note_each(
        &mut self,
        group: Group,
        of: fn(Field) -> Mention,
        node: &Node<'_>,
        is_ref: bool,
    ) -> Result<Group, Mistake> {
        for mention in members(self.op, group).map(of) {
            self.coverage.note(mention, node, is_ref)?;
            if !is_ref && !matches!(group, Group::Field(_)) {
                self.read_together.push(mention);
            }
        }
        Ok(group)
    }

    fn argument(&mut self, node: &Node<'_>) -> Result<(Argument, bool), Mistake> {
        let (node, is_ref) = node.without("ref");
        let argument = match &node.kind {
            Kind::Text(text) => return Ok((Argument::Text(text.clone()), true)),
            Kind::Directive("type", _) => Argument::Type(self.types(node.without("type").0, is_ref)?),
            Kind::Directive("attr-dict", _) => {
                self.coverage.note(Mention::AttrDict, node, is_ref).map(|()| Argument::Dictionary)?
            }
            Kind::Directive("prop-dict", _) => {
                self.coverage.note(Mention::PropDict, node, is_ref).map(|()| Argument::Dictionary)?
            }
            Kind::Variable(_) | Kind::Directive("operands" | "results" | "regions" | "successors", _) => {
                Argument::Group(self.values(node, is_ref)?)
            }
            _ => {
                let message = "`custom` takes variables, `operands`, `regions`, `successors`, `type(...)`, `attr-dict`, \
                               `prop-dict`, `ref(...)` and strings";
                return Err(node.mistake(message));
            }
        };
        let mention = match argument {
            Argument::Group(Group::Field(field)) => Some(Mention::Field(field)),
            Argument::Type(Group::Field(field)) => Some(Mention::Type(field)),
            _ => None,
        };
        if is_ref && mention.is_some_and(|mention| self.read_together.contains(&mention)) {
            let mistake =
                node.mistake("this is read only with all the others of its kind, so `ref` cannot single it out");
            return Err(mistake.with_help("refer to them all, as in `ref(operands)`, or read each by its name"));
        }
        Ok((argument, is_ref))
    }

    fn is_flag(&self, node: &Node<'_>) -> bool {
        matches!(self.group(node), Ok(Group::Field(Field::Attribute(index))) if self.op.attributes[index].is_flag())
    }

    fn flag(&mut self, node: &Node<'_>) -> Result<Resolved, Mistake> {
        let Group::Field(Field::Attribute(index)) = self.values(node, false)? else { unreachable!("`is_flag` holds") };
        Ok((Element::Flag(index), Shape::EMPTY))
    }

    /// The groups that a node reads, whether or not they can be absent.
    fn contents(&self, node: &Node<'_>) -> Vec<Group> {
        match &node.kind {
            Kind::Directive("ref", _) => Vec::new(),
            Kind::Directive(_, nodes) | Kind::Custom(_, nodes) if !nodes.is_empty() => {
                nodes.iter().flat_map(|node| self.contents(node)).collect()
            }
            Kind::Group(then, otherwise) => then.iter().chain(otherwise).flat_map(|node| self.contents(node)).collect(),
            _ => match self.group(node) {
                Ok(group @ (Group::Regions | Group::Successors)) => members(self.op, group).map(Group::Field).collect(),
                group => group.into_iter().collect(),
            },
        }
    }

    fn can_be_absent(&self, group: Group) -> bool {
        matches!(group, Group::Field(Field::Region(_))) || arity(self.op, group) != Arity::Single
    }

    fn optional(&mut self, group: &Node<'_>, then: &[Node<'_>], otherwise: &[Node<'_>]) -> Result<Resolved, Mistake> {
        let (anchor, is_inverted) = syntax::anchor(group, then, otherwise)?;
        let is_visible = |node: &&Node<'_>| !matches!(node.kind, Kind::Whitespace(_));
        let opening = then.iter().find(is_visible).ok_or_else(|| group.mistake("this optional group is empty"))?;
        let is_first =
            std::ptr::eq(anchor, opening) || otherwise.first().is_some_and(|first| std::ptr::eq(anchor, first));
        let flag = (!is_first && self.is_flag(anchor)).then_some(anchor);
        let mistakes = self.mistakes.len();
        let (then_elements, then_shape) = self.sequence(then, Position::Opening, flag);
        let (else_elements, else_shape) = self.sequence(otherwise, Position::Inside, flag);
        let anchors = self.contents(anchor);
        if self.mistakes.len() == mistakes
            && (anchors.is_empty() || !anchors.iter().all(|&group| self.can_be_absent(group)))
        {
            return Err(anchor.mistake("an anchor must be optional or variadic, have a default, or be a region"));
        }
        let is_recognisable = match opening.kind {
            Kind::Literal(_) => true,
            Kind::Group(..) | Kind::Clauses(_) => false,
            _ => self.contents(opening).into_iter().all(|group| self.can_be_absent(group)),
        };
        if self.mistakes.len() == mistakes && !is_recognisable {
            return Err(
                opening.mistake("an optional group starts with a literal, or with something that may be absent")
            );
        }
        Ok((
            Element::Optional { anchors, is_inverted, then: then_elements, otherwise: else_elements },
            then_shape.opening(&group.range).or(else_shape),
        ))
    }

    fn clauses(&mut self, list: &Node<'_>, clauses: &[Vec<Node<'_>>]) -> Result<Resolved, Mistake> {
        let (mut resolved, mut shapes) = (Vec::new(), Vec::new());
        for nodes in clauses {
            let [first @ Node { kind: Kind::Literal(_), .. }, rest @ ..] = &nodes[..] else {
                return Err(nodes.first().unwrap_or(list).mistake("each clause of an `oilist` starts with a literal"));
            };
            let flag = if let [only] = rest { Some(only).filter(|only| self.is_flag(only)) } else { None };
            let (elements, shape) = self.sequence(nodes, Position::Inside, flag);
            let anchors: Vec<_> = rest.iter().flat_map(|node| self.contents(node)).collect();
            if self.mistakes.is_empty()
                && (anchors.is_empty() || !anchors.iter().all(|&group| self.can_be_absent(group)))
            {
                return Err(
                    first.mistake("a clause may be left out, so it holds variables that may be absent, and no others")
                );
            }
            resolved.push(Clause { anchors, elements });
            shapes.push(shape);
        }
        let any = shapes.into_iter().rev().reduce(|later, shape| shape.or(later)).unwrap_or(Shape::EMPTY);
        Ok((Element::Clauses(resolved), Shape::Repeat(any.into())))
    }
}
