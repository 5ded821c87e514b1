//! `{-# section: {group: {key: value}} #-}`. Values are checked, and kept as MLIR prints them.

use super::elements::decode_hex;
use super::{ParseResult, Parser};
use crate::Resource;
use crate::text::Printer;

impl<'a> Parser<'a> {
    /// Reads what follows `{-#`.
    pub(super) fn resources(&mut self) -> ParseResult {
        if self.eat("#-}") {
            return Ok(());
        }
        self.each_until("#-}", |parser| {
            let at = parser.position;
            let key = parser.resource_key("expected identifier key in file metadata dictionary")?;
            parser.expect(":")?;
            let section = Resource::SECTIONS.into_iter().find(|&section| section == key);
            let section = section
                .ok_or_else(|| parser.fail(at, format_args!("unknown key '{key}' in file metadata dictionary")))?;
            parser.list_within("{", "}", |parser| parser.resource_group(section))
        })
    }

    fn resource_key(&mut self, complaint: &str) -> ParseResult<&'a str> {
        self.optional_keyword().ok_or_else(|| self.fail_here(complaint))
    }

    fn resource_group(&mut self, section: &'static str) -> ParseResult {
        let (at, is_dialect) = (self.position, section == Resource::SECTIONS[0]);
        let group = self.resource_key("expected identifier key for 'resource' entry")?;
        self.expect(":")?;
        if is_dialect && group != "builtin" {
            let problem = match self.ir.registry().dialect(group) {
                Some(_) => format!("unexpected 'resource' section for dialect '{group}'"),
                None => format!("dialect '{group}' is unknown"),
            };
            return Err(self.fail(at, problem));
        }
        self.list_within("{", "}", |parser| {
            let noun = if is_dialect { "resource" } else { section };
            let key = parser.optional_keyword_or_string()?;
            let key =
                key.ok_or_else(|| parser.fail_here(format_args!("expected identifier key for '{noun}' entry")))?;
            parser.expect(":")?;
            let value = parser.resource_value(&key, is_dialect)?;
            parser.ir.resources.push(Resource { section, group: group.to_owned(), key: key.into_owned(), value });
            Ok(())
        })
    }

    fn resource_value(&mut self, key: &str, must_be_blob: bool) -> ParseResult<String> {
        let at = self.position;
        let text = self.bytes_at(at);
        if must_be_blob || text.as_ref().is_some_and(|text| text.starts_with(b"0x")) {
            if let Some(problem) = blob_problem(key, text.as_ref().and_then(|text| decode_hex(text))) {
                return Err(self.fail(at, problem));
            }
            let digits = text.as_ref().map_or(&[][..], |text| &text[2..]);
            return Ok(format!("\"0x{}\"", String::from_utf8_lossy(digits).to_ascii_uppercase()));
        }
        match text {
            Some(text) => Ok(Printer::capture(|printer| _ = printer.string(text))),
            None if let Some(value) = self.optional_bool() => Ok(value.to_string()),
            None => Err(self.fail(at, format_args!("expected string value for key '{key}'"))),
        }
    }
}

fn blob_problem(key: &str, bytes: Option<Vec<u8>>) -> Option<String> {
    const ALIGNMENT: &str = " to encode alignment in first 4 bytes";
    let detail = match bytes.map(|bytes| bytes.first_chunk().copied().map(u32::from_le_bytes)) {
        None => String::new(),
        Some(None) => ALIGNMENT.to_owned(),
        Some(Some(alignment)) if alignment.count_ones() > 1 => {
            format!("{ALIGNMENT}, but got non-power-of-2 value: {alignment}")
        }
        Some(Some(_)) => return None,
    };
    Some(format!("expected hex string blob for key '{key}'{detail}"))
}
