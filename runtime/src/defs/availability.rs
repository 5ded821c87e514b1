//! What ops need of the target that they are compiled for.

use std::fmt;

use super::{AttributeUse, Findings};
use crate::{Attribute, Op};

/// A target's place on one scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target<'a> {
    /// The name of the `TargetScale`.
    pub scale: &'a str,
    /// The target as users write it, such as `sm_90a`.
    pub name: &'a str,
    /// Its version, such as 90.
    pub version: u32,
}

impl<'a> Target<'a> {
    /// The target whose name is a prefix, its version and perhaps some letters, as `sm_90a` is.
    pub fn numbered(scale: &'a str, prefix: &str, name: &'a str) -> Option<Self> {
        Some(Self {
            scale,
            name,
            version: name.strip_prefix(prefix)?.trim_end_matches(char::is_alphabetic).parse().ok()?,
        })
    }
}

/// What an op needs of its target on one scale.
#[derive(Clone, Copy, Debug)]
pub struct Requirement {
    /// The name of the `TargetScale`.
    pub scale: &'static str,
    /// The words for it, such as `sm_80 or later`.
    pub text: &'static str,
    /// The lowest version that will do.
    pub least: u32,
    /// The names of the only targets that will do; empty if any will.
    pub only: &'static [&'static str],
}

impl Requirement {
    /// Whether the target will do. One on another scale does.
    pub fn is_met_by(&self, target: Target<'_>) -> bool {
        let is_listed = self.only.is_empty() || self.only.contains(&target.name);
        self.scale != target.scale || target.version >= self.least && is_listed
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text)
    }
}

impl<'a> Op<'a> {
    /// The first of its requirements that the target does not meet.
    pub fn unmet_requirement(self, target: Target<'_>) -> Option<&'static Requirement> {
        self.def().requirements.iter().find(|requirement| !requirement.is_met_by(target))
    }

    /// The first op, of this one and those inside it, that needs more than the target has, and what it needs.
    pub fn first_unavailable(self, target: Target<'_>) -> Option<(Op<'a>, &'static Requirement)> {
        self.walk().find_map(|op| Some((op, op.unmet_requirement(target)?)))
    }
}

impl Attribute {
    /// Runs this attribute's `targetRules` on an op that names it as a target.
    pub fn check_as_target(self, op: Op<'_>, findings: &mut Findings) {
        if let Some(check) = self.def().and_then(|def| def.target_rules.check) {
            check(AttributeUse { op, name: "", value: self, on: None }, findings);
        }
    }
}
