//! Reading files as people really save them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The ways in which a library makes a board or a market.
pub(crate) struct Readers<T, E> {
    pub(crate) most_mib: u64,
    pub(crate) builtin: fn(&str) -> Result<T, E>,
    pub(crate) toml: fn(&str) -> Result<T, E>,
    pub(crate) json: fn(&str) -> Result<T, E>,
}

impl<T, E: std::error::Error + Send + Sync + 'static> Readers<T, E> {
    /// A built-in by its name, or else a file.
    pub(crate) fn load(&self, source: &Path) -> Result<T> {
        match (self.builtin)(&source.to_string_lossy()) {
            Ok(builtin) => Ok(builtin),
            Err(unknown) if is_bare_word(source) => {
                bail!("{unknown} (or name a .toml or .json file)")
            }
            Err(_) => self.read(source).with_context(|| source.display().to_string()),
        }
    }

    fn read(&self, path: &Path) -> Result<T> {
        let text = decode(bytes(path, self.most_mib)?)?;
        // TOML cannot start with a brace, so a wrong or doubled extension does no harm.
        let json = text.trim_start().starts_with('{') || has_extension(path, "json");
        Ok(if json { self.json } else { self.toml }(&text)?)
    }
}

fn is_bare_word(path: &Path) -> bool {
    path.extension().is_none() && path.components().count() <= 1 && !path.exists()
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// A whole file, or a refusal as soon as it is past the limit.
pub(crate) fn bytes(path: &Path, most_mib: u64) -> Result<Vec<u8>> {
    let (file, limit) = (File::open(path).context("cannot open it")?, most_mib << 20);
    let size = file.metadata().map_or(0, |file| file.len());
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve(size as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes).context("cannot read it")?;
    }
    if size.max(bytes.len() as u64) > limit {
        bail!("the file is too large; the limit is {most_mib} MiB");
    }
    Ok(bytes)
}

/// Text in UTF-8, UTF-16 or Windows-1252, with `\n` at the end of each line.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String> {
    let text = match Encoding::for_bom(&bytes).or_else(|| unmarked_utf16(&bytes)) {
        Some((encoding, mark)) => {
            let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
            let damaged =
                || format!("its {} is damaged or cut short; save it again", encoding.name());
            text.with_context(damaged)?.trim_start_matches('\u{feff}').to_owned()
        }
        None => String::from_utf8(bytes).or_else(|error| windows_1252(error.as_bytes()))?,
    };
    // One vectorised pass tells that most files need neither of the next two.
    if text.bytes().fold(true, |all, byte| all & (byte != 0) & (byte != b'\r')) {
        return Ok(text);
    }
    if text.contains('\0') {
        bail!("this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Latin text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let start = &bytes[..bytes.len().min(200)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (0, odd) if odd > start.len() / 4 => Some((UTF_16LE, 0)),
        (even, 0) if even > start.len() / 4 => Some((UTF_16BE, 0)),
        _ => None,
    }
}

/// Every byte means something in Windows-1252, so look for signs that it is something else.
fn windows_1252(bytes: &[u8]) -> Result<String> {
    let accents = |text: &str| text.chars().filter(|c| !c.is_ascii()).count();
    let as_utf8: usize = bytes.utf8_chunks().map(|chunk| accents(chunk.valid())).sum();
    let broken = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    if as_utf8 >= broken {
        let line = 1 + bytes[..Encoding::utf8_valid_up_to(bytes)]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        bail!("line {line} is not {}, but other lines are; type its accents again", UTF_8.name());
    }
    let text =
        WINDOWS_1252.decode_without_bom_handling(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    // The Mac's and DOS's accented letters fall where Windows has symbols and rare capitals.
    let is_odd = |before: char, c: char| {
        ('\u{80}'..'\u{a0}').contains(&c) || (before.is_lowercase() && "‚ƒ„†‡ˆ‰ŠŒŽ‹•˜".contains(c))
    };
    match text.lines().position(|line| {
        " ".chars().chain(line.chars()).zip(line.chars()).any(|(a, b)| is_odd(a, b))
    }) {
        Some(at) => {
            bail!("line {} is in an old Mac or DOS encoding; save the file as UTF-8", at + 1)
        }
        None => Ok(text),
    }
}
