//! From a path to text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use opdef_runtime::{Diagnostic, Diagnostics, Place, Severity, Source};

const LARGEST_INPUT: u64 = 1 << 30;

/// Files that are not text, by how they start, with what to do about each.
const BINARY_FORMATS: &[(&[u8], &str, &str)] = &[
    (b"ML\xefR", "MLIR bytecode", "`mlir-opt` turns it into text"),
    (b"BC\xc0\xde", "LLVM bitcode", "`llvm-dis` turns it into text"),
    (b"\xde\xc0\x17\x0b", "LLVM bitcode", "`llvm-dis` turns it into text"),
    (b"\x03\x02\x23\x07", "a SPIR-V binary", "`mlir-translate --deserialize-spirv` turns it into text"),
    (b"\xff\xfe", "UTF-16", "save it as UTF-8"),
    (b"\xfe\xff", "UTF-16", "save it as UTF-8"),
];

/// Reads a file, or standard input for `-`.
pub(crate) fn read(path: &Path) -> Result<Arc<Source>, Diagnostics> {
    read_file(path, if path == "-" { "<stdin>".into() } else { path.display().to_string() })
}

/// Reads a file, with the name that diagnostics show.
pub fn read_file(path: &Path, name: String) -> Result<Arc<Source>, Diagnostics> {
    let error = |message| Diagnostic::new(Severity::Error, Place::Position(name.clone(), 1, 1), message);
    let bytes = read_bytes(path).map_err(|cause| error(format!("cannot read the input: {cause}")))?;
    if let Some((_, format, advice)) = BINARY_FORMATS.iter().find(|(magic, ..)| bytes.starts_with(magic)) {
        return Err(error(format!("the input is {format}, not UTF-8 text")).with_help(*advice).into());
    }
    match String::from_utf8(bytes) {
        Ok(text) => Ok(Arc::new(Source::new(name, text))),
        Err(invalid) => {
            let (bytes, offset) = (invalid.as_bytes(), invalid.utf8_error().valid_up_to());
            let place = Place::Span(Arc::new(Source::new(name, String::from_utf8_lossy(bytes))), offset..offset);
            let message = format!("the input is not UTF-8 text: it has the byte 0x{:02X} here", bytes[offset]);
            Err(Diagnostic::new(Severity::Error, place, message).with_help("save it as UTF-8").into())
        }
    }
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let check_size = |size| match size {
        ..=LARGEST_INPUT => Ok(()),
        _ => Err(io::Error::other(format!("it is larger than the limit of {} GiB", LARGEST_INPUT >> 30))),
    };
    let mut bytes = Vec::new();
    let reader: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin().lock())
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        check_size(size)?;
        bytes.try_reserve_exact(size as usize)?;
        Box::new(file)
    };
    check_size(reader.take(LARGEST_INPUT + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}
