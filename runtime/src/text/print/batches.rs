//! Printing a long run of ops on several threads.

use std::io::{self, Write};
use std::iter::Peekable;

use super::Printer;
use crate::{Op, parallel};

/// About how many ops, nested ones included, a thread prints at a time.
const BATCH_OPS: usize = parallel::FEWEST_OPS / 4;

/// Deep indentation can make a batch's text any size. Past this, it is printed straight to the output.
const LONGEST_TEXT: usize = 4 << 20;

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

/// A guess at how many ops an op holds. The reader numbers each op just after those inside it.
fn size(op: Op<'_>) -> usize {
    op.previous().map_or(usize::MAX, |previous| op.id().index().abs_diff(previous.id().index()))
}

/// Takes small ops, until they make a batch.
fn batch<'a>(ops: &mut Peekable<impl Iterator<Item = Op<'a>>>) -> Vec<Op<'a>> {
    let mut total = 0;
    let next = || ops.next_if(|&op| total < BATCH_OPS && size(op) <= BATCH_OPS).inspect(|&op| total += size(op));
    std::iter::from_fn(next).collect()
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
        let mut ops = ops.peekable();
        while ops.peek().is_some() && self.is_shareable {
            let batches = (0..parallel::threads()).map(|_| batch(&mut ops)).filter(|batch| !batch.is_empty());
            let batches: Vec<_> = batches.collect();
            let Self { options, names, aliases, level, default_dialect, .. } = &*self;
            let texts = parallel::map(&batches, |batch| {
                let (mut text, options, names) =
                    (Text(Vec::with_capacity(LONGEST_TEXT / 4)), options.clone(), names.clone());
                let mut printer = Printer {
                    sink: Some(&mut text),
                    options,
                    names,
                    aliases: aliases.clone(),
                    level: *level,
                    default_dialect,
                    ..Printer::default()
                };
                printer.lines(batch.iter().copied());
                printer.flush();
                // Distinct attributes are numbered in the order of the whole text.
                (printer.error.is_none() && printer.distinct.is_empty()).then_some(text.0)
            });
            for (batch, text) in batches.into_iter().zip(texts) {
                self.is_shareable &= text.is_some();
                match text {
                    Some(text) => self.pass_on(&text),
                    None => self.lines(batch.into_iter()),
                }
            }
            self.lines(ops.next().into_iter());
        }
        self.lines(ops);
    }
}
