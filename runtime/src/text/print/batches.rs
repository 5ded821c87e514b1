//! Printing a long run of ops, or of aliases, on several threads.

use std::io::{self, Write};

use super::Printer;
use crate::{Op, parallel};

/// About how many ops, nested ones included, a thread prints at a time.
pub(super) const BATCH_OPS: usize = parallel::FEWEST_OPS / 8;

/// Deep indentation can make a batch's text any size. Past this, it is printed straight to the output.
const LONGEST_TEXT: usize = 2 << 20;

/// The text of a batch.
struct Text(Vec<u8>);

impl Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() > LONGEST_TEXT { Err(io::ErrorKind::OutOfMemory.into()) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A guess at how many ops an op holds. The reader numbers each op just after those inside it, but an edit can put any
/// number anywhere, so a large guess is checked.
fn size(op: Op<'_>) -> usize {
    if op.regions().len() == 0 {
        return 1;
    }
    let guess = op.previous().map_or(usize::MAX, |previous| op.id().index().abs_diff(previous.id().index()));
    if guess <= BATCH_OPS / 16 {
        return guess;
    }
    match op.walk().take(BATCH_OPS).count() {
        BATCH_OPS => guess.max(BATCH_OPS),
        count => count,
    }
}

/// Neighbouring ops, and about how many they hold.
struct Batch<'a> {
    first: Op<'a>,
    length: usize,
    size: usize,
}

impl<'a> Batch<'a> {
    fn ops(&self) -> impl Iterator<Item = Op<'a>> + use<'a> {
        std::iter::successors(Some(self.first), |op| op.next()).take(self.length)
    }
}

fn batches<'a>(ops: impl Iterator<Item = Op<'a>>) -> Vec<Batch<'a>> {
    let mut batches = Vec::<Batch<'a>>::new();
    for (op, size) in ops.map(|op| (op, size(op))) {
        match batches.last_mut().filter(|last| last.size.saturating_add(size) <= BATCH_OPS) {
            Some(last) => (last.length, last.size) = (last.length + 1, last.size + size),
            None => batches.push(Batch { first: op, length: 1, size }),
        }
    }
    batches
}

impl Printer<'_> {
    /// Writes each op on a new line.
    #[inline]
    pub(super) fn lines<'a>(&mut self, ops: impl Iterator<Item = Op<'a>>) {
        for op in ops {
            self.newline().op(op);
            self.flush_if_full();
        }
    }

    /// The same, for very many. An op that is large in itself is printed here, and its contents are shared out in turn.
    pub(super) fn lines_in_batches<'a>(&mut self, ops: impl Iterator<Item = Op<'a>>) {
        self.in_batches(&batches(ops), |batch| batch.size, |printer, batch| printer.lines(batch.ops()));
    }

    /// Prints batches of about `size` lines each, in order.
    pub(super) fn in_batches<T: Sync>(
        &mut self,
        batches: &[T],
        size: fn(&T) -> usize,
        print: impl Fn(&mut Printer<'_>, &T) + Sync,
    ) {
        let (options, names, aliases) = (self.options.clone(), self.names.clone(), self.aliases.clone());
        let (level, default_dialect) = (self.level, self.default_dialect);
        let print_apart = |batch: &T| {
            let mut text =
                Text(Vec::with_capacity(Some(size(batch)).filter(|&size| size < parallel::FEWEST_OPS)? * 64));
            let (sink, options, names, aliases) =
                (Some(&mut text as _), options.clone(), names.clone(), aliases.clone());
            let mut printer = Printer { sink, options, names, aliases, level, default_dialect, ..Printer::default() };
            print(&mut printer, batch);
            printer.flush();
            let used_resources = printer.used_resources;
            // Distinct attributes are numbered in the order of the whole text.
            (printer.error.is_none() && printer.distinct.is_empty()).then_some((text.0, used_resources))
        };
        parallel::in_order(batches, print_apart, |batch, text| {
            match text {
                Some((text, used_resources)) => {
                    self.pass_on(&text);
                    self.used_resources.extend(used_resources);
                }
                None => print(self, batch),
            }
            self.error.is_none()
        });
    }
}
