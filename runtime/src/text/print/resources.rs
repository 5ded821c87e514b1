//! `{-# ... #-}`, which follows the outermost op.

use rustc_hash::FxHashMap;

use super::Printer;
use crate::Resource;

impl Printer<'_> {
    /// Writes the blobs that the text has used, in the order of their first uses, and then every external resource.
    pub(super) fn resources(&mut self, resources: &[Resource]) {
        let (blobs, mut external): (Vec<_>, Vec<_>) =
            resources.iter().partition(|it| it.section == Resource::SECTIONS[0]);
        // Of two blobs with one key, the last counts.
        let mut blobs: FxHashMap<_, _> = blobs.into_iter().map(|blob| (blob.key.as_str(), blob)).collect();
        let mut shown: Vec<_> = self.used_resources.iter().filter_map(|key| blobs.remove(key)).collect();
        let mut first_mentions = FxHashMap::default();
        for (index, resource) in external.iter().enumerate() {
            first_mentions.entry(&resource.group).or_insert(index);
        }
        external.sort_by_key(|resource| first_mentions[&resource.group]);
        shown.extend(external);
        if shown.is_empty() {
            return;
        }
        self.text("\n{-#");
        self.block_of(shown.chunk_by(|a, b| a.section == b.section), |printer, section| {
            printer.text(section[0].section).text(": {");
            printer.block_of(section.chunk_by(|a, b| a.group == b.group), |printer, group| {
                printer.keyword_or_string(&group[0].group).text(": {");
                printer.block_of(group, |printer, entry| {
                    _ = printer.keyword_or_string(&entry.key).text(": ").text(&entry.value)
                });
                printer.text("}");
            });
            printer.text("}");
        });
        self.text("#-}\n");
    }

    /// Writes items on indented lines of their own, with commas between them.
    fn block_of<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        self.indented(|printer| {
            for (index, item) in items.into_iter().enumerate() {
                print(printer.text(if index == 0 { "" } else { "," }).newline(), item);
            }
        });
        self.newline();
    }
}
