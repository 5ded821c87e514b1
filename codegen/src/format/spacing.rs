//! Where a format prints spaces. Each element's neighbours decide, by the rules that MLIR's printers follow.

use crate::model::Spacing;

/// What the last element leaves for the next.
#[derive(Clone, Copy)]
pub struct Spacer {
    wants_space: bool,
    after_punctuation: bool,
}

impl Spacer {
    pub const START: Self = Self { wants_space: true, after_punctuation: false };
    /// After a separator that has printed its own space.
    pub const TIGHT: Self = Self { wants_space: false, after_punctuation: true };

    pub fn literal(&mut self, text: &str) -> Spacing {
        let hugging = if self.after_punctuation { ">)}]," } else { "<>(){}[]," };
        let is_one_of = |characters: &str| text.len() == 1 && characters.contains(text);
        let spacing = space_if(self.wants_space && !is_one_of(hugging));
        *self = Self { wants_space: !is_one_of("<({["), after_punctuation: !super::is_keyword(text) };
        spacing
    }

    pub fn whitespace(&mut self, text: &str) {
        if text != "\n" {
            *self = Self { wants_space: false, after_punctuation: text.is_empty() };
        }
    }

    /// A dictionary prints its own space, since it is often empty.
    pub fn dictionary(&mut self) {
        self.after_punctuation = false;
    }

    pub fn other(&mut self) -> Spacing {
        let spacing = space_if(self.wants_space || !self.after_punctuation);
        *self = Self::START;
        spacing
    }
}

fn space_if(condition: bool) -> Spacing {
    if condition { Spacing::Space } else { Spacing::Tight }
}
