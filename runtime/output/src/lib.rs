//! Where a tool prints. A file is written beside its place and then renamed, so it is never seen half done.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

const BUFFER_SIZE: usize = 1 << 16;

/// Standard output or a file.
pub struct Output {
    /// `None` is standard output.
    path: Option<PathBuf>,
    /// Opened at the first write, so that a run that is stopped while it reads leaves nothing behind.
    writer: Option<BufWriter<Box<dyn Write>>>,
    draft: Option<Draft>,
}

/// A file that is deleted unless it takes its target's place.
struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Drop for Draft {
    fn drop(&mut self) {
        // After the rename there is nothing to remove.
        let _ = fs::remove_file(&self.path);
    }
}

impl Output {
    /// Runs a job that writes to the file at `path`, or else to standard output, and says whether it passed. Only then
    /// does a file change. An error is a message that names the target and the cause.
    pub fn with(path: Option<&Path>, job: impl FnOnce(&mut Self) -> io::Result<bool>) -> Result<bool, String> {
        let mut output = Self { path: path.map(Path::to_owned), writer: None, draft: None };
        job(&mut output).and_then(|passed| output.finish(passed).map(|()| passed)).map_err(|cause| {
            let target = path.map_or("standard output".to_owned(), |path| format!("'{}'", path.display()));
            format!("cannot write to {target}: {cause}")
        })
    }

    /// Flushes what was written and, if the run `passed`, puts the file in its place.
    fn finish(mut self, passed: bool) -> io::Result<()> {
        if passed || self.writer.is_some() {
            self.flush()?;
        }
        self.writer = None;
        self.draft.take_if(|_| passed).map_or(Ok(()), |draft| fs::rename(&draft.path, &draft.target))
    }

    fn writer(&mut self) -> io::Result<&mut impl Write> {
        let writer = match self.writer.take() {
            Some(writer) => writer,
            None => BufWriter::with_capacity(BUFFER_SIZE, self.open()?),
        };
        Ok(self.writer.insert(writer))
    }

    fn open(&mut self) -> io::Result<Box<dyn Write>> {
        let Some(path) = &self.path else { return Ok(Box::new(io::stdout().lock())) };
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            metadata => Some(metadata?),
        };
        // Devices and pipes cannot be replaced, nor can a file that is reached through an open descriptor.
        let is_descriptor = |path: &Path| path.starts_with("/dev/fd") || path.starts_with("/proc");
        if existing.as_ref().is_some_and(|file| !file.is_file()) || links(path).any(|link| is_descriptor(&link)) {
            return Ok(Box::new(File::options().append(true).open(path)?));
        }
        if existing.is_some() {
            // Renaming would otherwise replace a file that may not be written.
            File::options().write(true).open(path)?;
        }
        let target = links(path).last().unwrap_or_default();
        let draft = target.with_file_name(format!(".opdef-{}.tmp", std::process::id()));
        let file = File::create_new(&draft)?;
        self.draft = Some(Draft { path: draft, target });
        existing.map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))?;
        Ok(Box::new(file))
    }
}

/// A path, then what each symbolic link on the way to its file points at. The file need not exist.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    std::iter::successors(Some(path.to_owned()), |link| Some(link.parent()?.join(fs::read_link(link).ok()?)))
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer()?.flush()
    }
}
