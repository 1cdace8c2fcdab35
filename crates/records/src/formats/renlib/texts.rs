//! A book's comments and labels are in the Windows code page of their author, which the file does not name.
//!
//! They are decoded and encoded together, since one label is too short to guess an encoding from. A zero is part of no
//! letter in any code page, so one comes before each text. It also keeps the first from being taken for a byte-order mark.

use crate::{Warning, formats::encoding::Decoder};
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use std::borrow::Cow;

pub fn decode<'a>(texts: impl Iterator<Item = &'a [u8]>, decoder: &Decoder) -> (String, Vec<Warning>) {
    let mut joined = Vec::new();
    for text in texts {
        joined.push(0);
        joined.extend(text.iter().filter(|&&byte| byte != 0));
    }
    joined.push(0);
    let decoded = decoder.decode_code_page(&joined);
    (decoded.text.into_owned(), decoded.warnings)
}

pub fn split(joined: &str) -> impl Iterator<Item = &str> {
    joined.split('\0').skip(1)
}

/// Encodes in the first code page that RenLib can show and from which [`decode`] gets the texts back. Otherwise in UTF-8.
pub fn encode(joined: &str) -> Cow<'_, [u8]> {
    let code_pages = [WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, SHIFT_JIS, BIG5, GBK, EUC_KR];
    let encoded = code_pages.into_iter().map(|encoding| encoding.encode(joined));
    let mut whole = encoded.filter_map(|(bytes, _, is_lossy)| (!is_lossy).then_some(bytes));
    let reads_back = |bytes: &Cow<[u8]>| {
        let guess = Decoder::default().guess_code_page(bytes);
        let texts = bytes.split(|&byte| byte == 0).map(|text| guess.decode_without_bom_handling(text).0);
        texts.eq(joined.split('\0'))
    };
    whole.find(reads_back).unwrap_or(joined.as_bytes().into())
}
