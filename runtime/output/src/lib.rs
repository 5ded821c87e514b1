//! Where a tool prints. A file is written beside its place and then renamed, so it is never seen half done.

#![forbid(unsafe_code)]

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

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
    path: TempPath,
    target: PathBuf,
}

/// Refuses an output file that is one of the inputs under any name. The input `-` is standard input.
pub fn check_spares<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<(), String> {
    let resolve = |path: &Path| fs::canonicalize(path).ok().filter(|path| path.is_file());
    let Some(replaced) = resolve(output) else { return Ok(()) };
    let mut inputs = inputs.into_iter().map(|input| if input == "-" { Path::new("/dev/stdin") } else { input });
    if inputs.any(|input| resolve(input).as_ref() == Some(&replaced)) {
        return Err(format!("-o would replace '{}', which is an input; write to another file", output.display()));
    }
    Ok(())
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
        self.draft.take_if(|_| passed).map_or(Ok(()), |draft| Ok(draft.path.persist(draft.target)?))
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
        let folder = target.parent().unwrap_or(&target);
        // `create_new` gives the permissions of an ordinary new file, where tempfile's own are private.
        let draft =
            tempfile::Builder::new().prefix(".opdef-").suffix(".tmp").make_in(folder, |path| File::create_new(path))?;
        let (file, path) = draft.into_parts();
        self.draft = Some(Draft { path, target });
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
