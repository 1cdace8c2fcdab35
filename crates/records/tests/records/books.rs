//! Books as RenLib writes them, whole and damaged.

use crate::support::*;
use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use takeback_records::{
    AnyGame, BookError, BookWarning, ExportError, Format, Overrides, ReadError, Record, Warning, export, game::RowGame,
    is_pos, prepare_export, read_file,
};
use takeback_rules::{history::NodeId, row::Rule};

/// A book of version 3.0 or 3.4, from its records.
fn lib(records: &[&[u8]]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff", &records.concat()[..]].concat()
}

fn text(bytes: &[u8]) -> Vec<u8> {
    [bytes, &[0, 0][bytes.len() % 2..]].concat()
}

/// A root with a comment, a marked and labelled h8, a pass, a place for a label, and a second first move.
fn sample() -> Vec<u8> {
    let (about, label) = (text(b"Title\x08One\r\nTwo"), text(b"A"));
    lib(&[
        &[0x00, 0x08],
        &about,
        &[0x78, 0x99, 0, 1],
        &text(b"Centre"),
        &label,
        &[0x68, 0x80, 0x00, 0x00, 0x01, 0x40, 0x69, 0xc4, 0xef, 0x43, 0, 1],
        &text(b"far"),
        &[0x77, 0x40],
    ])
}

fn line(game: &RowGame, end: NodeId) -> String {
    game.history.moves_to(end).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn lines(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let game = game(bytes);
    let ends = game.history.preorder().into_iter().filter(|&id| game.history.children(id).is_empty());
    ends.map(|end| line(&game, end)).collect()
}

/// All but the one about the rule, which every book has.
fn warnings(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let warnings = opened(bytes).warnings.into_iter().filter(|warning| !matches!(warning, Warning::AssumedRule(_)));
    warnings.map(|warning| warning.to_string()).collect()
}

fn refusal(bytes: &[u8]) -> ReadError {
    read_file(bytes).err().expect("it opens")
}

fn sgf(game: RowGame) -> String {
    let sgf = written(game, Format::Sgf);
    sgf.split_once("RUN[5]").unwrap().1.replace('\n', "")
}

fn rewritten(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let Record { play, opens_at, .. } = opened(bytes);
    prepare_export(&play, "", Format::Lib, opens_at).unwrap().into_bytes()
}

fn lines_as_a_book(game: RowGame) -> Result<Vec<String>, ExportError> {
    export(&AnyGame::Row(game), "", Format::Lib).map(|book| lines(book.bytes))
}

#[test]
fn a_book_opens_with_its_comments_labels_marks_and_passes() {
    assert_eq!(lines(sample()), ["h8 h9 pass a15", "h8 i9", "g8"]);
    let game = game(sample());
    assert_eq!((game.comment(NodeId::START), game.rules().rule()), ("Title\nOne\nTwo", Rule::Renju));
    assert_eq!(line(&game, opened(sample()).opens_at.unwrap()), "h8 i9");
    assert_eq!(
        sgf(game),
        "BOOK[1]LB[hh:A]TR[hh]C[TitleOneTwo](;B[hh]LB[oo:far]C[Centre](;W[hg];B[];W[aa])(;W[ig]))(;B[gh]))"
    );
    assert_eq!(warnings(sample()), [""; 0]);
}

#[test]
fn a_book_is_written_as_it_was_read() {
    assert_eq!(rewritten(sample()), sample());
}

#[test]
fn the_quirks_of_real_books_make_no_difference() {
    let records: &[u8] = &[0x78, 0x00, 0x68, 0xc0, 0x69, 0x40];
    let repeated = lib(&[&[0x78, 0x80, 0x68, 0x40, 0x78, 0x00, 0x69, 0x40]]);
    for book in [lib(&[records]), records.to_vec(), lib(&[records, b"\n"]), lib(&[records, &[0; 9]]), repeated] {
        assert_eq!((lines(&book), warnings(&book)), (vec!["h8 h9".into(), "h8 i9".into()], vec![]), "{book:x?}");
    }
    for position in [[0x78, 0x00, 0x68, 0x80, 0x69, 0x00], [0x78, 0x80, 0x68, 0x80, 0x69, 0x40]] {
        assert_eq!((lines(lib(&[&position])), warnings(lib(&[&position]))), (vec!["h8 h9 i9".into()], vec![]));
    }
    assert_eq!(sgf(game(lib(&[&[0x78, 0x20], b"Ol\xe4\0", &[0x68, 0x40]]))), "BOOK[1];B[hh]C[Old];W[hg])");
}

/// A line along the top row, with a comment on each move.
fn commented(comments: &[Vec<u8>]) -> Vec<u8> {
    let records = (1..).zip(comments).map(|(point, comment)| [&[point, 0x08], &text(comment)[..]].concat());
    lib(&[&records.collect::<Vec<_>>().concat()])
}

fn comments(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let game = game(bytes);
    game.history.line().skip(1).map(|id| game.comment(id).into()).collect()
}

#[test]
fn comments_are_read_and_written_in_the_code_page_of_their_language() {
    let samples = [
        (SHIFT_JIS, "ここで黒が四三を作ります。次の図は変化の一覧表"),
        (EUC_KR, "흑이 여기에 두면 백은 막을 수 없습니다"),
        (GBK, "黑棋在这里连续进攻，白棋无法防守"),
        (WINDOWS_1251, "Белые не успевают закрыть тройку"),
        (WINDOWS_1252, "Les blancs ont déjà perdu, à cause du côté"),
        (UTF_8, "Đen thắng, 黒の勝ち, 흑승"),
    ];
    for (encoding, comment) in samples {
        let encoded = encoding.encode(comment).0.into_owned();
        let book = commented(&[b"plain".to_vec(), encoded.clone()]);
        assert_eq!(comments(&book), ["plain", comment]);
        assert!(rewritten(&book).ends_with(&text(&encoded)), "{comment}");
    }
}

#[test]
fn a_broken_comment_leaves_the_moves_and_the_other_comments_in_their_places() {
    let broken = GBK.encode("黑棋在这里连续进攻").0[..5].to_vec();
    let book = commented(&[b"before".to_vec(), broken, Vec::new(), b"after".to_vec()]);
    let comments = comments(&book);
    assert_eq!((comments.len(), &*comments[0], &*comments[2], &*comments[3]), (4, "before", "", "after"));
    assert!(opened(&book).warnings.iter().any(|warning| matches!(warning, Warning::AssumedEncoding(_))));
}

#[test]
fn a_warning_says_which_line_it_means() {
    let taken = lib(&[&[0x78, 0x00, 0x68, 0xc0, 0x69, 0x00, 0x78, 0x00, 0x01, 0x40]]);
    assert_eq!(lines(&taken), ["h8 h9", "h8 i9"]);
    assert_eq!(warnings(&taken), ["In the line h8 i9: Move 3 and what follows it are left out. h8 is already taken."]);

    let cut = lib(&[&[0x78, 0x00, 0x68, 0xc0, 0x69, 0x80, 0x01, 0x00]]);
    assert_eq!(warnings(&cut), [format!("In the line h8 i9 a15: {}", BookWarning::CutOff)]);
    let too_long = lib(&[&[0x78, 0x40, 0x68, 0x00, 0x69, 0x40]]);
    assert_eq!(warnings(&too_long), [format!("In the line h8: {}", BookWarning::BytesAfterEnd(4))]);
}

#[test]
fn a_book_that_is_cut_anywhere_says_so() {
    let book = sample();
    // Until the first line has ended, whole records look like a saved position.
    let end_of_first_line = book.windows(2).position(|pair| pair == [0x01, 0x40]).unwrap() + 2;
    for length in 2..book.len() - 1 {
        match read_file(&book[..length]) {
            Err(error) => assert_eq!((length < 22, error), (true, ReadError::Book(BookError::CutOff))),
            Ok(_) if length <= end_of_first_line && length % 2 == 0 => {}
            Ok(_) => assert!(warnings(&book[..length]).concat().contains("cut off"), "{length}"),
        }
    }
}

#[test]
fn a_pos_file_is_told_by_its_shape() {
    assert_eq!(lines([5, 0x70, 0x71, 0xf0, 0x00, 0xe0]), ["h8 i8 pass a15 o1"]);
    // These begin as a backup does, as a line of text does, and as a move string does.
    assert!(is_pos(&[2, b'{', 0x70]) && lines([2, b'{', 0x70]) == ["d7 h8"]);
    assert_eq!(lines(b"\npqabcRSTUo"), ["h8 i8 h9 i9 j9 h10 i10 j10 k10 g8"]);
    assert_eq!(lines(b"\nh8i9j7k6\r\n"), ["h8 i9 j7 k6"]);

    assert_eq!(refusal(&[5, 0x70, 0x71]), ReadError::Book(BookError::PosTooShort));
    assert_eq!(refusal(&[1, 0x70, 0x71]), ReadError::Book(BookError::PosTooLong));
    assert!(warnings([3, 0x70, 0x71, 0x71]).concat().contains("i8 is already taken"));
    assert!(matches!(refusal(b"opening notes"), ReadError::NotAMove(_)));
    assert!(matches!(refusal(&[3, 0x10, 0x11, 0x11]), ReadError::Binary(_)));
}

#[test]
fn a_game_becomes_a_book_as_far_as_a_book_can_hold_it() {
    let book = |sgf: &str| lines_as_a_book(game(sgf));
    assert_eq!(book("(;SZ[15]AB[hh]AW[hg];B[])"), Ok(vec!["h8 h9 pass".into()]));
    assert_eq!(book("#/row?size=15x15&opening=swap&moves=h8,i9,k6,white,a1"), Ok(vec!["h8 i9 k6 a1".into()]));
    assert_eq!(book("(;SZ[15]AB[hh][aa]PL[B])"), Err(ExportError::BookSetup));
    assert_eq!(book("(;SZ[19];B[hh])"), Err(ExportError::BookBoard));

    let mut game = game(sample());
    game.history.jump(game.history.children(NodeId::START)[1]);
    assert_eq!(lines_as_a_book(game.clone()).unwrap()[2], "g8");
    game.promote();
    assert_eq!(lines_as_a_book(game).unwrap(), ["g8", "h8 h9 pass a15", "h8 i9"]);
}

#[test]
fn whatever_a_mutated_file_opens_as_can_be_written_and_read_again() {
    let mut rng = fastrand::Rng::with_seed(15);
    let (mut read, mut refused) = (0, 0);
    for original in [sample(), vec![5, 0x70, 0x71, 0xf0, 0x00, 0xe0], vec![0x78, 0x00, 0x68, 0xc0, 0x69, 0x40]] {
        for _ in 0..400 {
            let mut bytes = original.clone();
            for _ in 0..rng.usize(1..4) {
                let at = rng.usize(..bytes.len());
                match rng.u8(..4) {
                    0 => bytes[at] = rng.u8(..),
                    1 => bytes[at] ^= 1 << rng.u8(..8),
                    2 => bytes.insert(at, rng.u8(..)),
                    _ => bytes.truncate(at + 1),
                }
            }
            match read_file(&bytes).and_then(|entries| entries[0].open(Overrides::default())) {
                Ok(Record { play: AnyGame::Row(_), .. }) => {
                    assert_eq!(lines(rewritten(&bytes)), lines(&bytes), "{bytes:x?}");
                    read += 1;
                }
                Ok(_) => {}
                Err(error) => {
                    let has_signature = bytes.starts_with(b"\xffRenLib\xff");
                    assert!(!has_signature || error.to_string().contains("RenLib book"), "{error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(read > 300 && refused > 300, "{read} {refused}");
}
