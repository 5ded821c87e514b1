//! A source that stays on disk, because its text would take as much memory as its IR.

#![cfg_attr(not(feature = "driver"), expect(dead_code, reason = "only the driver opens files"))]

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::SystemTime;

use super::{Diagnostic, Place, Severity, Source};

/// An open file, read a part at a time. Each read gives `None` if it fails or does not find UTF-8.
pub(crate) struct LargeFile {
    name: String,
    pub length: usize,
    modified: Option<SystemTime>,
    file: Mutex<File>,
    whole: OnceLock<Option<Arc<Source>>>,
}

impl LargeFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        let (name, file) = (path.display().to_string(), File::open(path)?);
        let metadata = file.metadata()?;
        let (length, modified) = (metadata.len() as usize, metadata.modified().ok());
        Ok(Self { name, length, modified, file: Mutex::new(file), whole: OnceLock::new() })
    }

    /// An error if it has been written to since it was opened, so that its parts may not belong together.
    pub fn change(&self) -> Option<Diagnostic> {
        let is_same = |now: Metadata| now.len() == self.length as u64 && now.modified().ok() == self.modified;
        let place = Place::Position(self.name.clone(), 1, 1);
        let error = Diagnostic::new(Severity::Error, place, "the input changed while it was being read");
        (!self.lock().metadata().is_ok_and(is_same)).then_some(error)
    }

    pub fn lock(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn bytes(&self, start: &str, range: Range<usize>) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(start.len() + range.len()).ok()?;
        bytes.extend(start.as_bytes());
        let mut file = self.lock();
        file.seek(SeekFrom::Start(range.start as u64)).ok()?;
        file.by_ref().take(range.len() as u64).read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    /// The text of a range, up to its last ASCII character so that no other is cut in two.
    pub fn part(&self, range: Range<usize>) -> Option<String> {
        let mut bytes = self.bytes("", range)?;
        bytes.truncate(bytes.iter().rposition(u8::is_ascii)? + 1);
        String::from_utf8(bytes).ok()
    }

    /// `start`, followed by the text from an offset on.
    pub fn rest_after(&self, start: &str, offset: usize) -> Option<String> {
        String::from_utf8(self.bytes(start, offset..self.length)?).ok()
    }

    /// All of the text, which is then kept.
    pub fn whole(&self) -> Option<&Arc<Source>> {
        self.whole.get_or_init(|| Some(Arc::new(Source::new(&self.name, self.rest_after("", 0)?)))).as_ref()
    }
}

/// The text that an IR was read from.
#[derive(Clone)]
pub(crate) enum Input {
    InMemory(Arc<Source>),
    OnDisk(Arc<LargeFile>),
}

impl Input {
    pub fn source(&self) -> Option<&Arc<Source>> {
        match self {
            Self::InMemory(source) => Some(source),
            Self::OnDisk(file) => file.whole(),
        }
    }
}
