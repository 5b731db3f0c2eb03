//! Reading a file within a limit, and turning its bytes into text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::{Encoding, UTF_8};

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    /// It is not there, or not ours to read.
    #[error("cannot open it: {0}")]
    Open(io::Error),
    /// Reading failed halfway, or it is a folder.
    #[error("cannot read it: {0}")]
    Read(io::Error),
    /// It has more than this many MiB.
    #[error("the file is too large; the limit is {0} MiB")]
    TooLarge(u64),
    /// Some bytes mean nothing in this encoding.
    #[error("its {0} is damaged or cut short; save it again as UTF-8")]
    Damaged(&'static str),
    /// It holds zero bytes, as text does not.
    #[error("this is not text, or it is UTF-16 without a byte-order mark; save it as UTF-8")]
    NotText,
}

/// The text of a file.
#[derive(Debug)]
pub struct Decoded<'a> {
    /// Every line ends in `\n`, whatever it ended in.
    pub text: Cow<'a, str>,
    /// How it was read.
    pub encoding: &'static Encoding,
}

/// A whole file.
///
/// # Errors
/// If it cannot be read, or as soon as it is past the limit.
pub fn bytes(path: &Path, max_mib: u64) -> Result<Vec<u8>, InputError> {
    let file = File::open(path).map_err(InputError::Open)?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    if size > max_mib << 20 {
        return Err(InputError::TooLarge(max_mib));
    }

    read(file, size as usize, max_mib)
}

/// All of standard input.
///
/// # Errors
/// As for [`bytes`].
pub fn standard_input(max_mib: u64) -> Result<Vec<u8>, InputError> {
    read(std::io::stdin().lock(), 0, max_mib)
}

/// A pipe has no size beforehand, so the limit is checked on what comes.
fn read(source: impl Read, size: usize, max_mib: u64) -> Result<Vec<u8>, InputError> {
    let limit = max_mib << 20;
    let mut bytes = Vec::with_capacity(size + 1);
    source.take(limit + 1).read_to_end(&mut bytes).map_err(InputError::Read)?;
    if bytes.len() as u64 > limit {
        return Err(InputError::TooLarge(max_mib));
    }
    Ok(bytes)
}

/// Decodes by the byte-order mark, or else in this encoding, or else as a browser would guess on a
/// Dutch site.
///
/// # Errors
/// If the bytes are not text in that encoding.
pub fn decode<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
) -> Result<Decoded<'a>, InputError> {
    let encoding = encoding.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"nl"), Utf8Detection::Allow)
    });

    let (mut text, encoding, is_damaged) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(InputError::NotText);
    }
    if is_damaged {
        return Err(InputError::Damaged(encoding.name()));
    }

    // A file that was saved twice can have a second byte-order mark.
    if text.contains('\r') || text.starts_with('\u{feff}') {
        text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").into();
    }
    Ok(Decoded { text, encoding })
}

/// Whether the path ends in this extension, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
