//! The one place where bytes become text.

use crate::Warning;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, cell::OnceCell, collections::BTreeSet};

/// The encodings to offer a user, by the names that [`encoding_named`] takes and a warning gives.
pub const ENCODINGS: [&str; 11] = [
    "UTF-8",
    "GBK",
    "Big5",
    "Shift_JIS",
    "EUC-JP",
    "EUC-KR",
    "windows-1250",
    "windows-1251",
    "windows-1252",
    "windows-1257",
    "windows-1258",
];

/// Enough text to guess an encoding from. The detector is slow, and a file may have 128 MB.
const SAMPLE_BYTES: usize = 256 << 10;
/// With this many different pairs of bytes a text shows its encoding, and a hint would only overrule it.
const TELLING_PAIRS: usize = 64;
/// Text in a code page is hardly ever valid UTF-8 with this many different letters.
const TELLING_LETTERS: usize = 8;
const PREVIEW_CHARS: usize = 60;

/// How to decode a file's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions<'a> {
    /// The user's choice. Only a byte-order mark outranks it.
    pub encoding: Option<&'static Encoding>,
    /// The user's language, as a tag such as `zh` or `zh-TW`. It guides the guess where a text is short.
    pub language: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such encoding; try {}", ENCODINGS.join(", "))]
pub struct UnknownEncoding;

/// The encoding with this label in the WHATWG Encoding Standard: `gbk`, `sjis`, `cp1251`.
pub fn encoding_named(label: &str) -> Result<&'static Encoding, UnknownEncoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(UnknownEncoding)
}

/// Some words of a file, as one of the [`ENCODINGS`] shows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EncodingPreview {
    pub encoding: String,
    pub text: String,
}

/// What [`decode_text`] gives.
#[derive(Default)]
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Whether the encoding was a guess, and whether some bytes did not fit it.
    pub warnings: Vec<Warning>,
}

/// Decodes bytes in the encoding that a byte-order mark or the caller names, or else in `chardetng`'s guess.
pub fn decode_text<'a>(bytes: &'a [u8], named: Option<&'static Encoding>) -> Decoded<'a> {
    Decoder::default().decode(bytes, named)
}

/// Decodes the texts of one file.
#[derive(Clone, Default)]
pub struct Decoder {
    chosen: Option<&'static Encoding>,
    /// The detector takes its hint as a top-level domain.
    domain: Option<&'static [u8]>,
    /// The first text that was not ASCII, for previews.
    sample: OnceCell<Vec<u8>>,
}

impl Decoder {
    pub fn new(ReadOptions { encoding, language }: ReadOptions) -> Self {
        Self { chosen: encoding, domain: language.and_then(domain_of), sample: OnceCell::new() }
    }

    /// A decoder with the same options, for another file.
    pub fn fresh(&self) -> Self {
        Self { chosen: self.chosen, domain: self.domain, sample: OnceCell::new() }
    }

    /// Decodes a text that is likely to be UTF-8, unless the file names another encoding.
    pub fn decode<'a>(&self, bytes: &'a [u8], named: Option<&'static Encoding>) -> Decoded<'a> {
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let known = marked.or(self.chosen).or(named).or_else(|| is_surely_utf8(bytes).then_some(UTF_8));
        self.decode_as(bytes, known.unwrap_or_else(|| self.guess(bytes, Utf8Detection::Allow)), known.is_none())
    }

    /// Decodes a text from a program that writes in its user's Windows code page, and does not name it.
    pub fn decode_code_page<'a>(&self, bytes: &'a [u8]) -> Decoded<'a> {
        let chosen = self.chosen.filter(|encoding| encoding.is_ascii_compatible());
        let known = chosen.or(bytes.is_ascii().then_some(UTF_8));
        self.decode_as(bytes, known.unwrap_or_else(|| self.guess_code_page(bytes)), known.is_none())
    }

    pub fn guess_code_page(&self, bytes: &[u8]) -> &'static Encoding {
        // A few Chinese letters can be valid UTF-8 by chance: 胜 in GBK is ʤ.
        let local = (self.domain.is_some() && !is_surely_utf8(bytes))
            .then(|| self.guess(bytes, Utf8Detection::Deny))
            .filter(|encoding| !encoding.is_single_byte() && fits(encoding, bytes));
        local.unwrap_or_else(|| self.guess(bytes, Utf8Detection::Allow))
    }

    fn decode_as<'a>(&self, bytes: &'a [u8], encoding: &'static Encoding, is_guess: bool) -> Decoded<'a> {
        if self.sample.get().is_none() && !bytes.is_ascii() {
            self.sample.get_or_init(|| sample_of(bytes).to_vec());
        }
        let (text, is_malformed) = encoding.decode_with_bom_removal(bytes);
        let guess = is_guess.then(|| Warning::AssumedEncoding(encoding.name().into()));
        Decoded { text, warnings: guess.into_iter().chain(is_malformed.then_some(Warning::DamagedText)).collect() }
    }

    fn guess(&self, bytes: &[u8], utf8: Utf8Detection) -> &'static Encoding {
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        let pairs = bytes[..end].windows(2).filter(|pair| !pair[0].is_ascii());
        detector.guess(self.domain.filter(|_| !has_distinct(pairs, TELLING_PAIRS)), utf8)
    }

    /// The first words that are not ASCII, in each of the [`ENCODINGS`]. Empty if all that was decoded is ASCII.
    pub fn previews(&self) -> Vec<EncodingPreview> {
        let preview = |name: &str| {
            let (text, _) = encoding_named(name).ok()?.decode_without_bom_handling(self.sample.get()?);
            let mut seen = BTreeSet::new();
            let words = text.split(|symbol: char| symbol.is_ascii() && !symbol.is_ascii_alphabetic());
            let words: Vec<&str> = words.filter(|word| !word.is_ascii() && seen.insert(*word)).collect();
            let text = words.join(" ").chars().filter(|symbol| !symbol.is_control()).take(PREVIEW_CHARS).collect();
            Some(EncodingPreview { encoding: name.into(), text })
        };
        ENCODINGS.into_iter().filter_map(preview).collect()
    }
}

pub fn fits(encoding: &'static Encoding, bytes: &[u8]) -> bool {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

/// Whether the bytes are ASCII, or UTF-8 that no code page would give by chance. Their last letter may be cut off.
pub fn is_surely_utf8(bytes: &[u8]) -> bool {
    let whole = match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => &bytes[..error.valid_up_to()],
        _ => bytes,
    };
    str::from_utf8(whole).is_ok_and(|text| {
        let letters = || text.chars().filter(|letter| !letter.is_ascii());
        let is_in_a_latin_word = |pair: &[u8]| pair[0].is_ascii_alphabetic() && matches!(pair[1], 0xc3..=0xc5);
        bytes.is_ascii()
            || whole.windows(2).any(is_in_a_latin_word)
            || letters().any(|letter| letter.len_utf8() > 2)
            || has_distinct(letters(), TELLING_LETTERS)
    })
}

fn has_distinct<T: Ord>(mut items: impl Iterator<Item = T>, count: usize) -> bool {
    let mut seen = BTreeSet::new();
    items.any(|item| seen.insert(item) && seen.len() == count)
}

/// A few kilobytes, from just before the first byte that is not ASCII.
fn sample_of(bytes: &[u8]) -> &[u8] {
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let sample = &rest[..rest.len().min(4096)];
    // No encoding has these bytes inside a letter.
    let last_break = sample.iter().rposition(|&byte| byte < b'0').filter(|&at| at > sample.len() / 2);
    &sample[..last_break.filter(|_| sample.len() < rest.len()).unwrap_or(sample.len())]
}

fn domain_of(language: &str) -> Option<&'static [u8]> {
    let tag = language.to_ascii_lowercase();
    let mut subtags = tag.split(['-', '_']);
    Some(match subtags.next()? {
        "zh" if subtags.any(|subtag| matches!(subtag, "hant" | "tw" | "hk" | "mo")) => b"tw",
        "zh" => b"cn",
        "ja" => b"jp",
        "ko" => b"kr",
        "vi" => b"vn",
        "ru" | "uk" | "be" | "bg" => b"ru",
        "cs" | "pl" | "sk" | "hu" => b"cz",
        "es" => b"es",
        _ => return None,
    })
}
