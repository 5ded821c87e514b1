//! Enums and bit enums.

use std::fmt;

use smallvec::{SmallVec, smallvec};

/// The cases of an enum, and how they are written.
pub struct EnumDef {
    /// The name that diagnostics use, such as `::mlir::demo::Mode`.
    pub qualified_name: &'static str,
    /// Its summary.
    pub summary: &'static str,
    /// Whether parse errors call it by its summary.
    pub errors_use_summary: bool,
    /// Each case's spelling and value, as declared.
    pub cases: &'static [(&'static str, u64)],
    /// Present for a bit enum.
    pub flags: Option<FlagSyntax>,
}

/// How a set of flags is written.
pub struct FlagSyntax {
    /// What stands between two flags, with its spaces.
    pub separator: &'static str,
    /// Whether a case that groups several bits is printed in place of its members.
    pub prefers_groups: bool,
}

impl EnumDef {
    /// The value of a case, or of flags joined by the separator.
    pub fn parse(&self, text: &str) -> Option<u64> {
        let case = |text: &str| self.cases.iter().find(|case| case.0 == text).map(|case| case.1);
        let Some(flags) = &self.flags else { return case(text) };
        if text.is_empty() {
            return Some(0);
        }
        let flag = |text: &str| case(text.trim()).filter(|&bits| bits != 0);
        case(text).or_else(|| text.split(flags.separator.trim()).try_fold(0, |bits, text| Some(bits | flag(text)?)))
    }

    /// Whether the value is a case, or a union of flags.
    pub fn is_valid(&self, value: u64) -> bool {
        match self.flags {
            Some(_) => self.cases.iter().filter(|case| case.1 & !value == 0).fold(0, |all, case| all | case.1) == value,
            None => self.cases.iter().any(|case| case.1 == value),
        }
    }

    /// Writes the value as [`EnumDef::parse`] reads it.
    pub fn write(&self, value: u64, out: &mut impl fmt::Write) -> fmt::Result {
        let separator = self.flags.as_ref().map_or("", |flags| flags.separator);
        for (index, spelling) in self.spellings(value).into_iter().enumerate() {
            out.write_str(if index == 0 { "" } else { separator })?;
            out.write_str(spelling)?;
        }
        Ok(())
    }

    /// The case that a value is, or the flags that it is written as. For no flags, that may be the empty string.
    pub(crate) fn spellings(&self, value: u64) -> SmallVec<[&'static str; 4]> {
        let Some(flags) = self.flags.as_ref().filter(|_| value != 0) else {
            return smallvec![self.cases.iter().find(|case| case.1 == value).map_or("", |case| case.0)];
        };
        let contained = self.cases.iter().filter(|case| case.1 != 0 && case.1 & !value == 0);
        if !flags.prefers_groups {
            return contained.map(|case| case.0).collect();
        }
        let groups = contained.clone().rev().filter(|case| case.1.count_ones() > 1);
        let singles = contained.filter(|case| case.1.count_ones() == 1);
        let mut rest = value;
        let mut spellings = SmallVec::new();
        for &(spelling, bits) in groups.clone().chain(singles) {
            if rest & bits == bits {
                spellings.push(spelling);
                rest &= !bits;
            }
        }
        // A bit with no case of its own may be only in a group that overlaps one of those.
        spellings.extend(groups.filter(|case| case.1 & rest != 0).map(|case| case.0));
        spellings
    }
}

/// A generated enum or set of flags.
pub trait Enum: Copy {
    /// Its cases.
    fn def() -> &'static EnumDef;

    /// The number behind the value.
    fn bits(self) -> u64;

    /// The value for a number, if there is one.
    fn from_bits(bits: u64) -> Option<Self>;
}
