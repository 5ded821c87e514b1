//! Source files, and positions in them.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// A byte range in one source file. Spans order as the text was read, with includes in place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    // Offsets into the preprocessed text, which `Sources` maps back to files.
    start: u32,
    end: u32,
}

impl Span {
    pub(crate) fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub(crate) fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// Without `bytes` at each end.
    pub(crate) fn trimmed(self, bytes: usize) -> Self {
        Self::new(self.start as usize + bytes..self.end as usize - bytes)
    }

    pub(crate) fn contains(self, inner: Self) -> bool {
        self.start <= inner.start && inner.end <= self.end
    }

    /// The items of a sorted list that start inside this span.
    pub(crate) fn starts_inside<T>(self, sorted: &[T], span_of: impl Fn(&T) -> Self) -> &[T] {
        let rest = &sorted[sorted.partition_point(|item| span_of(item).start < self.start)..];
        &rest[..rest.partition_point(|item| span_of(item).start < self.end)]
    }

    /// A part of a literal's span, given as byte offsets into its [`Sources::text`].
    pub fn slice(self, range: Range<usize>) -> Self {
        let at = |offset: usize| (self.start as usize).saturating_add(offset).min(self.end as usize);
        Self::new(at(range.start)..at(range.end.max(range.start)))
    }
}

/// Where a span starts. Displays as `FILE:LINE:COLUMN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location<'s> {
    /// The path that the file was read from, or a library file's include path.
    pub file: &'s str,
    /// The path as written in the first `include` of the file, or the root file's path.
    pub include_path: &'s str,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
}

impl fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Disk(PathBuf),
    Library(&'static str),
    Memory,
}

pub(crate) struct File {
    pub name: String,
    pub include_path: String,
    pub origin: Origin,
    pub text: Arc<String>,
    line_starts: OnceLock<Vec<u32>>,
}

impl File {
    pub fn new(name: String, include_path: &str, origin: Origin, text: String) -> Self {
        Self { name, include_path: include_path.into(), origin, text: Arc::new(text), line_starts: OnceLock::new() }
    }

    /// The number of the line that holds `offset`, and where that line starts.
    fn line_at(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(self.text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect()
        });
        let line = starts.partition_point(|&start| start as usize <= offset);
        (line, starts[line - 1] as usize)
    }
}

/// From `start` on, the preprocessed text is a copy of `file` from `offset` on.
pub(crate) struct Segment {
    pub start: u32,
    pub file: u32,
    pub offset: u32,
}

/// The files that a load read. Cheap to clone.
#[derive(Clone)]
pub struct Sources(Arc<Loaded>);

struct Loaded {
    files: Vec<File>,
    segments: Vec<Segment>,
    absent: BTreeSet<PathBuf>,
}

impl Sources {
    pub(crate) fn new(files: Vec<File>, segments: Vec<Segment>, absent: BTreeSet<PathBuf>) -> Self {
        Self(Arc::new(Loaded { files, segments, absent }))
    }

    /// Stands in for a root file that could not be read, so that the default span names it.
    pub(crate) fn unread(name: &str) -> Self {
        let file = File::new(name.into(), name, Origin::Memory, String::new());
        Self::new(vec![file], vec![Segment { start: 0, file: 0, offset: 0 }], BTreeSet::new())
    }

    /// The text that `span` covers.
    pub fn text(&self, span: Span) -> &str {
        let (file, start) = self.position(span.start);
        if span.end <= span.start {
            return "";
        }
        let (last_file, last) = self.position(span.end - 1);
        let end = if std::ptr::eq(file, last_file) && last >= start { last + 1 } else { file.text.len() };
        &file.text[start..file.text.ceil_char_boundary(end)]
    }

    /// Where `span` starts.
    pub fn locate(&self, span: Span) -> Location<'_> {
        let (file, offset) = self.position(span.start);
        let (line, line_start) = file.line_at(offset);
        let column = file.text[line_start..offset].chars().count() + 1;
        Location { file: &file.name, include_path: &file.include_path, line, column }
    }

    /// Every file that was read from disk, for `cargo::rerun-if-changed`.
    pub fn files_on_disk(&self) -> impl Iterator<Item = &Path> {
        self.0.files.iter().filter_map(|file| match &file.origin {
            Origin::Disk(path) => Some(path.as_path()),
            _ => None,
        })
    }

    /// The paths at which a new file would be read in place of one that was included.
    pub fn absent_files(&self) -> impl Iterator<Item = &Path> {
        self.0.absent.iter().map(PathBuf::as_path)
    }

    /// Whether `span` lies in a file given to [`Loader::library`](crate::Loader::library).
    pub fn is_library(&self, span: Span) -> bool {
        matches!(self.position(span.start).0.origin, Origin::Library(_))
    }

    /// Where the line of `span` starts. Unlike [`locate`](Self::locate), it takes no longer on a long line.
    pub fn locate_line(&self, span: Span) -> Location<'_> {
        let (file, offset) = self.position(span.start);
        Location { file: &file.name, include_path: &file.include_path, line: file.line_at(offset).0, column: 1 }
    }

    /// The line on which `span` starts, split at that point.
    pub(crate) fn split_line(&self, span: Span) -> (&str, &str) {
        let (file, offset) = self.position(span.start);
        (&file.text[file.line_at(offset).1..offset], file.text[offset..].lines().next().unwrap_or(""))
    }

    fn position(&self, at: u32) -> (&File, usize) {
        let Loaded { files, segments, .. } = &*self.0;
        let segment = &segments[segments.partition_point(|segment| segment.start <= at) - 1];
        let file = &files[segment.file as usize];
        (file, file.text.floor_char_boundary((segment.offset + (at - segment.start)) as usize))
    }
}

impl fmt::Debug for Sources {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.0.files.iter().map(|file| &file.name)).finish()
    }
}
