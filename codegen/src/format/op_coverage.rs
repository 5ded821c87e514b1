//! What an op's format has mentioned, so that it spells out each part once, and all that cannot be inferred.

use super::Mistake;
use super::syntax::Node;
use crate::model::{Arity, Field, Group, Inference, Op};

#[derive(Clone, Copy, PartialEq)]
pub enum Mention {
    Field(Field),
    Type(Field),
    AttrDict,
    PropDict,
}

pub struct Coverage<'o> {
    op: &'o Op,
    mentions: Vec<Mention>,
}

pub fn arity(op: &Op, group: Group) -> Arity {
    if let Group::Field(field) = group { op.arity(field) } else { Arity::Variadic }
}

pub fn members(op: &Op, group: Group) -> impl Iterator<Item = Field> {
    op.fields().filter(move |&field| match (group, field) {
        (Group::Field(wanted), _) => field == wanted,
        (Group::Operands, Field::Operand(_)) | (Group::Results, Field::Result(_)) => true,
        (Group::Regions, Field::Region(_)) | (Group::Successors, Field::Successor(_)) => true,
        _ => false,
    })
}

impl<'o> Coverage<'o> {
    pub fn new(op: &'o Op) -> Self {
        Self { op, mentions: Vec::new() }
    }

    pub fn has(&self, mention: Mention) -> bool {
        self.mentions.contains(&mention)
    }

    /// Notes that a node reads something or, with `is_ref`, uses what has been read.
    pub fn note(&mut self, mention: Mention, node: &Node<'_>, is_ref: bool) -> Result<(), Mistake> {
        match (self.has(mention), is_ref) {
            (true, false) => return Err(node.mistake(format!("{} is already in the format", self.describe(mention)))),
            (false, true) => return Err(node.mistake(format!("`ref` comes before {} is read", self.describe(mention)))),
            (false, false) => self.mentions.push(mention),
            (true, true) => {}
        }
        Ok(())
    }

    fn describe(&self, mention: Mention) -> String {
        match mention {
            Mention::Field(field) if self.op.name_of(field).is_empty() => {
                format!("{} #{}", field.noun(), field.index())
            }
            Mention::Field(field) => format!("the {} `${}`", field.noun(), self.op.name_of(field)),
            Mention::Type(field) => format!("the type of {}", self.describe(Mention::Field(field))),
            Mention::AttrDict => "`attr-dict`".into(),
            Mention::PropDict => "`prop-dict`".into(),
        }
    }

    /// The types that the format leaves to be inferred, and the mistakes of omission.
    pub fn finish(&self) -> (Vec<Inference>, Vec<Mistake>) {
        let op = self.op;
        let is_known = |&field: &Field| match field {
            Field::Attribute(index) => !op.attributes[index].may_be_absent(),
            _ => self.has(Mention::Type(field)),
        };
        let mut inferred = crate::lower::infer(op, op.fields().filter(is_known).collect());
        // A method computes all the results or none.
        let is_result = |field: &Field| matches!(field, Field::Result(_));
        let is_computed = op.computes_results() && !op.fields().filter(is_result).any(|field| is_known(&field));
        inferred.retain(|inference| !is_computed || !is_result(&inference.target));
        let is_known = |field: &Field| is_known(field) || is_computed && is_result(field);
        let omission =
            |mention, help| Mistake::new(None, format!("the format omits {}", self.describe(mention))).with_help(help);
        let mut mistakes = Vec::new();
        for field in op.fields() {
            let name = op.name_of(field);
            let spelling = if name.is_empty() { format!("{}s", field.noun()) } else { format!("${name}") };
            if !matches!(field, Field::Result(_) | Field::Attribute(_)) && !self.has(Mention::Field(field)) {
                mistakes.push(omission(Mention::Field(field), format!("add `{spelling}`")));
            }
            if op.value(field).is_some() && !is_known(&field) && !inferred.iter().any(|it| it.target == field) {
                let help = format!("it cannot be inferred: add `type({spelling})`, or a trait such as `AllTypesMatch`");
                mistakes.push(omission(Mention::Type(field), help));
            }
        }
        if !self.has(Mention::AttrDict) {
            mistakes.push(omission(Mention::AttrDict, "any op can carry more attributes, and this prints them".into()));
        }
        (inferred, mistakes)
    }
}
