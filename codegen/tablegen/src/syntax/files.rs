//! Finds and reads files.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use crate::source::{File, Origin};
use crate::{Loader, limits};

/// Where a load starts.
#[derive(Clone, Copy)]
pub enum Root<'a> {
    Path(&'a Path),
    Text { name: &'a str, text: &'a str },
}

impl Root<'_> {
    pub fn name(self) -> String {
        match self {
            Root::Path(path) => path.display().to_string(),
            Root::Text { name, .. } => name.into(),
        }
    }
}

/// The files read so far, each once. A file's id is its index, and errors are ready-made messages.
pub struct Files<'l> {
    loader: &'l Loader,
    pub all: Vec<File>,
    ids: FxHashMap<Origin, usize>,
}

impl<'l> Files<'l> {
    pub fn new(loader: &'l Loader) -> Self {
        Self { loader, all: Vec::new(), ids: FxHashMap::default() }
    }

    pub fn open_root(&mut self, root: Root) -> Result<usize, String> {
        match root {
            Root::Text { name, text } => self.add(name.into(), name, Origin::Memory, Ok(text.into())),
            Root::Path(path) => {
                let embedded = if path.exists() { None } else { self.in_library(path) };
                self.open(embedded.unwrap_or_else(|| Origin::Disk(path.into())), &root.name())
            }
        }
    }

    /// Searches where `llvm-tblgen` does, then beside the including file, then in the library.
    pub fn open_include(&mut self, written: &str, includer: usize) -> Result<usize, String> {
        let includer = &self.all[includer];
        let sibling = Path::new(&includer.name).with_file_name("").join(written);
        let is_embedded = matches!(includer.origin, Origin::Library(_));
        let in_folders = self.loader.include_dirs.iter().map(|folder| folder.join(written));
        let mut on_disk =
            [PathBuf::from(written)].into_iter().chain(in_folders).chain((!is_embedded).then(|| sibling.clone()));
        let origin = (on_disk.clone().find(|path| path.is_file()).map(Origin::Disk))
            .or_else(|| self.in_library(Path::new(written)))
            .or_else(|| self.in_library(&sibling).filter(|_| is_embedded))
            .or_else(|| on_disk.find(|path| path.exists()).map(Origin::Disk))
            .ok_or_else(|| format!("could not find include file `{written}`"))?;
        self.open(origin, written)
    }

    pub fn library_names(&self) -> impl Iterator<Item = &'static str> {
        self.loader.library.iter().map(|&(name, _)| name)
    }

    fn in_library(&self, path: &Path) -> Option<Origin> {
        self.loader.library.iter().find(|(name, _)| Path::new(name) == path).map(|(name, _)| Origin::Library(name))
    }

    fn open(&mut self, origin: Origin, written: &str) -> Result<usize, String> {
        if let Some(&id) = self.ids.get(&origin) {
            return Ok(id);
        }
        let (name, text) = match &origin {
            Origin::Disk(path) => (path.display().to_string(), read(path)),
            _ => {
                let found = self.loader.library.iter().find(|(name, _)| origin == Origin::Library(name));
                let &(name, text) = found.expect("the origin came from the library");
                (name.into(), Ok(text.into()))
            }
        };
        self.add(name, written, origin, text)
    }

    /// Lists even a file that could not be read, since a build must rerun when it changes.
    fn add(&mut self, name: String, written: &str, origin: Origin, text: io::Result<String>) -> Result<usize, String> {
        let id = self.all.len();
        let (text, result) = match text.and_then(normalize) {
            Ok(text) => (text, Ok(id)),
            Err(cause) => (String::new(), Err(format!("cannot read `{name}`: {cause}"))),
        };
        self.ids.insert(origin.clone(), id);
        self.all.push(File::new(name, written, origin, text));
        result
    }
}

fn read(path: &Path) -> io::Result<String> {
    let file = std::fs::File::open(path)?;
    let most = limits::FILE_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
    file.take(most).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    String::from_utf8(bytes).map_err(|error| {
        let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
        io::Error::other(format!("line {line} is not UTF-8 text"))
    })
}

fn check_size(bytes: usize) -> io::Result<()> {
    if bytes > limits::FILE_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MiB", limits::FILE_BYTES >> 20)));
    }
    Ok(())
}

/// Undoes what editors add: a byte-order mark and carriage returns.
fn normalize(text: String) -> io::Result<String> {
    check_size(text.len())?;
    Ok(if text.starts_with('\u{feff}') || text.contains('\r') {
        text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    })
}
