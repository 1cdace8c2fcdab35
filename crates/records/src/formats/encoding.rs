//! The one place where bytes become text.

use crate::Warning;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

/// Enough text to guess an encoding from. The detector is slow, and a file may have 16 MB.
const SAMPLE_BYTES: usize = 256 << 10;

/// What [`decode_text`] gives.
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Whether the encoding was a guess, and whether some bytes did not fit it.
    pub warnings: Vec<Warning>,
}

/// Decodes bytes in the encoding that a byte-order mark or the caller names, or else in `chardetng`'s guess.
pub fn decode_text<'a>(bytes: &'a [u8], named: Option<&'static Encoding>) -> Decoded<'a> {
    let named = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(named);
    let encoding = named.unwrap_or_else(|| {
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(None, Utf8Detection::Allow)
    });
    let (text, is_malformed) = encoding.decode_with_bom_removal(bytes);
    let guess = (named.is_none() && encoding != UTF_8).then(|| Warning::AssumedEncoding(encoding.name().into()));
    Decoded { text, warnings: guess.into_iter().chain(is_malformed.then_some(Warning::DamagedText)).collect() }
}
