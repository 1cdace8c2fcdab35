//! A book's comments and labels are in the Windows code page of their author, which the file does not name.

use crate::{Warning, formats::encoding::Decoder};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

/// Decodes all of a book's texts together, since one label is too short to guess an encoding from.
pub fn decode<'a>(texts: impl Iterator<Item = &'a [u8]>, decoder: &Decoder) -> (Vec<String>, Vec<Warning>) {
    // A zero is part of no letter in any code page, so it can part the texts. The first one also keeps a text from
    // being taken for a byte-order mark.
    let mut joined = vec![0];
    for text in texts {
        joined.extend(text.iter().filter(|&&byte| byte != 0));
        joined.push(0);
    }
    let decoded = decoder.decode_code_page(&joined);
    (decoded.text.split_terminator('\0').skip(1).map(String::from).collect(), decoded.warnings)
}

/// The first code page that RenLib can show and from which [`decode`] gets the texts back. Otherwise UTF-8.
pub fn encoding_for(texts: &[String]) -> &'static Encoding {
    let reads_back = |encoding: &&'static Encoding| {
        let encode = |text| Some(encoding.encode(text)).filter(|(.., is_lossy)| !is_lossy).map(|(bytes, ..)| bytes);
        let encoded: Option<Vec<_>> = texts.iter().map(String::as_str).map(encode).collect();
        encoded.is_some_and(|encoded| decode(encoded.iter().map(|text| &**text), &Decoder::default()).0 == texts)
    };
    let code_pages = [WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, SHIFT_JIS, BIG5, GBK, EUC_KR];
    code_pages.into_iter().find(reads_back).unwrap_or(UTF_8)
}
