//! A book's texts are in the Windows code page of whoever wrote it, which the file does not name.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

/// Enough to tell an encoding by. The detector is slow, and a book may have megabytes of comments.
const SAMPLE_BYTES: usize = 64 << 10;
const GROUPS: usize = 7;

fn guess<'a>(texts: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for text in texts {
        detector.feed(text, false);
        detector.feed(b"\n", false);
    }
    detector.guess(None, Utf8Detection::Allow)
}

/// One damaged comment makes the detector rule the right encoding out. So groups of texts vote first, and the
/// detector then sees only those that fit the winner.
pub fn detected<'a>(texts: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut room = SAMPLE_BYTES;
    let sample: Vec<&[u8]> = (texts.filter(|text| !text.is_ascii()))
        .map_while(|text| {
            let part = &text[..text.len().min(SAMPLE_BYTES)];
            room = room.checked_sub(part.len())?;
            Some(part)
        })
        .collect();
    let group = |first| sample.iter().copied().skip(first).step_by(GROUPS);
    let vote = |first| (guess(group(first)), group(first).map(<[u8]>::len).sum::<usize>());
    let votes: Vec<_> = (0..GROUPS.min(sample.len())).map(vote).collect();
    let weight = |candidate| votes.iter().filter(|vote| vote.0 == candidate).map(|vote| vote.1).sum::<usize>();
    let Some(winner) = votes.iter().map(|vote| vote.0).max_by_key(|&candidate| weight(candidate)) else { return UTF_8 };
    let fits = |text: &&[u8]| winner.decode_without_bom_handling_and_without_replacement(text).is_some();
    if sample.iter().any(fits) { guess(sample.iter().copied().filter(fits)) } else { winner }
}

/// A code page that RenLib can show, if one holds all the texts and will be known again. Otherwise UTF-8.
pub fn fitting(texts: &[String]) -> &'static Encoding {
    let special: Vec<&String> = texts.iter().filter(|text| !text.is_ascii()).collect();
    let will_do = |&encoding: &&'static Encoding| {
        let encode =
            |&text| Some(encoding.encode(String::as_str(text))).filter(|(.., lacks)| !lacks).map(|parts| parts.0);
        let encoded: Option<Vec<_>> = special.iter().map(encode).collect();
        encoded.is_some_and(|encoded| detected(encoded.iter().map(|text| &**text)) == encoding)
    };
    [WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, SHIFT_JIS, BIG5, GBK, EUC_KR].into_iter().find(will_do).unwrap_or(UTF_8)
}
