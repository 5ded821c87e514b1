//! Finds and reads files.

use std::collections::BTreeSet;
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
    /// The paths at which an included file was looked for before it was found.
    pub absent: BTreeSet<PathBuf>,
    ids: FxHashMap<Origin, usize>,
}

impl<'l> Files<'l> {
    pub fn new(loader: &'l Loader) -> Self {
        Self { loader, all: Vec::new(), absent: BTreeSet::new(), ids: FxHashMap::default() }
    }

    pub fn open_root(&mut self, root: Root) -> Result<usize, String> {
        match root {
            Root::Text { name, text } => self.add(name.into(), name, Origin::Memory, Ok(text.into())),
            Root::Path(path) => {
                let embedded = if path.exists() { None } else { self.embedded(path) };
                self.open(embedded.unwrap_or_else(|| Origin::Disk(path.into())), &root.name())
            }
        }
    }

    /// Searches where `llvm-tblgen` does, then beside the including file, then in the library. A file of the library
    /// looks there first, so that no file of the user's replaces a part of it by accident.
    pub fn open_include(&mut self, written: &str, includer: usize) -> Result<usize, String> {
        let includer = &self.all[includer];
        let sibling = Path::new(&includer.name).with_file_name("").join(written);
        let is_embedded = matches!(includer.origin, Origin::Library(_));
        let is_in_library = is_embedded || self.loader.library_dir.as_ref().is_some_and(|it| sibling.starts_with(it));
        let beside = if is_embedded { self.embedded(&sibling) } else { on_disk(&sibling) };
        let in_library = self.in_library(written);
        if let Some(origin) = in_library.clone().or(beside).filter(|_| is_in_library) {
            return self.open(origin, written);
        }
        let mut paths = vec![PathBuf::from(written)];
        paths.extend(self.loader.include_dirs.iter().map(|folder| folder.join(written)));
        paths.extend((!is_embedded).then_some(sibling));
        self.absent.extend(paths.iter().take_while(|path| !path.is_file()).filter(|path| !path.exists()).cloned());
        let origin = (paths.iter().find_map(|path| on_disk(path)))
            .or(in_library)
            .or_else(|| paths.into_iter().find(|path| path.exists()).map(Origin::Disk));
        self.open(origin.ok_or_else(|| not_found(written))?, written)
    }

    pub fn open_in_library(&mut self, written: &str) -> Result<usize, String> {
        self.open(self.in_library(written).ok_or_else(|| not_found(written))?, written)
    }

    pub fn library_names(&self) -> impl Iterator<Item = &'static str> {
        self.loader.library.iter().map(|&(name, _)| name)
    }

    fn in_library(&self, written: &str) -> Option<Origin> {
        self.embedded(Path::new(written)).or_else(|| on_disk(&self.loader.library_dir.as_ref()?.join(written)))
    }

    fn embedded(&self, path: &Path) -> Option<Origin> {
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

fn on_disk(path: &Path) -> Option<Origin> {
    path.is_file().then(|| Origin::Disk(path.into()))
}

fn not_found(written: &str) -> String {
    format!("could not find include file `{written}`")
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
