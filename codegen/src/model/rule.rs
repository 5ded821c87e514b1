//! Declared checks.

use super::{Code, InterfaceId, OpPredicate};

#[derive(Clone)]
pub enum Step {
    Rule(Rule),
    /// A `PredTrait` of a type or an attribute.
    Predicate(OpPredicate),
    /// The checks of an interface, in which `$_self` is `subject` as that interface.
    Interface {
        interface: InterfaceId,
        subject: Code,
        steps: Vec<Step>,
        verify: Option<Code>,
    },
    When {
        guard: Code,
        then: Vec<Step>,
        otherwise: Vec<Step>,
    },
    ForEach {
        pattern: Code,
        items: Code,
        steps: Vec<Step>,
    },
    Let {
        pattern: Code,
        value: Code,
    },
}

#[derive(Clone)]
pub struct Rule {
    pub condition: Code,
    pub message: Code,
    pub at: Option<Code>,
    pub help: Option<Code>,
    /// Each note's message, and the op that it is at.
    pub notes: Vec<(Code, Option<Code>)>,
    pub stops: bool,
    pub names_op: bool,
    pub is_warning: bool,
}
