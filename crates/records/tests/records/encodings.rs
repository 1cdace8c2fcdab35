//! Texts that are too short to show their encoding: the hint, the user's choice and its preview.

use crate::support::*;
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251};
use takeback_records::{ENCODINGS, Overrides, ReadOptions, Warning, encoding_named, encoding_previews, read_file_with};

const SHORT_TEXTS: [(&str, &Encoding, &str); 7] = [
    ("zh", GBK, "胜"),
    ("zh-CN", GBK, "黑必胜"),
    ("zh-TW", BIG5, "黑勝"),
    ("ja", SHIFT_JIS, "○"),
    ("ja", SHIFT_JIS, "黒勝"),
    ("ko", EUC_KR, "흑승"),
    ("ru", WINDOWS_1251, "Победа"),
];

/// A book of one move, with a comment.
fn book(encoding: &'static Encoding, comment: &str) -> Vec<u8> {
    let text = encoding.encode(comment).0;
    [b"\xffRenLib\xff\x03\x00", &[0xff; 10][..], b"\x78\x48", &text, &[0, 0][text.len() % 2..]].concat()
}

/// The last move's comment, and the encoding if it was guessed.
fn comment_and_guess(bytes: &[u8], options: ReadOptions) -> (String, Option<String>) {
    let record = read_file_with(bytes, options).unwrap()[0].open(Overrides::default()).unwrap();
    let guess = record.warnings.into_iter().find_map(|warning| match warning {
        Warning::AssumedEncoding(name) => Some(name),
        _ => None,
    });
    let game = row_game(record.play);
    (game.comment(game.history.end()).into(), guess)
}

#[test]
fn the_users_language_guides_the_guess_and_a_guess_is_always_said() {
    for (language, encoding, text) in SHORT_TEXTS {
        let options = ReadOptions { language: Some(language), encoding: None };
        assert_eq!(comment_and_guess(&book(encoding, text), options), (text.into(), Some(encoding.name().into())));
        assert!(comment_and_guess(&book(encoding, text), ReadOptions::default()).1.is_some(), "{text}");
    }
}

#[test]
fn an_sgf_that_is_utf_8_only_by_chance_is_said_to_be_guessed() {
    let sgf = GBK.encode("(;B[hh]C[胜])").0;
    assert_eq!(comment_and_guess(&sgf, ReadOptions::default()), ("ʤ".into(), Some("UTF-8".into())));
}

#[test]
fn the_users_language_does_not_overrule_a_text_that_shows_its_encoding() {
    let texts = [
        (
            GBK,
            "黑棋在这里连续进攻，白棋无法防守。如果先冲四再做活三，对方只能挡住一边，于是形成四三取胜的局面，请读者自己研究其余变化",
        ),
        (encoding_rs::UTF_8, "黑必胜"),
    ];
    for (encoding, text) in texts {
        for language in ["ja", "ko", "ru", "es", "en"] {
            let options = ReadOptions { language: Some(language), encoding: None };
            assert_eq!(comment_and_guess(&book(encoding, text), options).0, text, "{language}");
        }
    }
}

#[test]
fn a_chosen_encoding_outranks_all_but_a_byte_order_mark() {
    for (_, encoding, text) in SHORT_TEXTS {
        let options = ReadOptions { language: Some("es"), encoding: Some(encoding) };
        let sgf = format!("(;CA[ISO-8859-1];B[hh]C[{text}])");
        for bytes in [book(encoding, text), encoding.encode(&sgf).0.into(), format!("\u{feff}{sgf}").into()] {
            assert_eq!(comment_and_guess(&bytes, options), (text.into(), None));
        }
    }
}

#[test]
fn a_preview_shows_the_text_in_each_encoding() {
    for (_, encoding, text) in SHORT_TEXTS {
        let sgf = format!("(;SZ[15];B[hh]C[{text}];W[ii])");
        for bytes in [book(encoding, text), encoding.encode(&sgf).0.into()] {
            let previews = encoding_previews(&bytes);
            assert!(previews.iter().map(|preview| &preview.encoding).eq(ENCODINGS));
            assert!(previews.iter().any(|preview| preview.encoding == encoding.name() && preview.text == text));
        }
    }
    assert_eq!(encoding_previews(&book(GBK, "plain")), []);
}

#[test]
fn each_offered_encoding_has_the_name_that_a_warning_gives() {
    assert_eq!(ENCODINGS.map(|name| encoding_named(name).unwrap().name()), ENCODINGS);
}
