//! Files as people and other programs really write them.

use crate::support::*;
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use takeback_records::{BinaryKind, Format, GamePreview, MoveError, ReadError, Record, Warning, read_file};
use takeback_rules::{
    grid::Size,
    history::NodeId,
    move_string::move_string,
    row::{Rule, Side},
};

fn main_line(bytes: impl AsRef<[u8]>) -> String {
    move_string(&stones_to_shown(&game(bytes)))
}

fn first_comment(bytes: impl AsRef<[u8]>) -> String {
    let game = game(bytes);
    game.comment(game.history.next(NodeId::START).unwrap()).into()
}

#[test]
fn sgf_is_read_in_its_own_encoding_whatever_it_declares() {
    // The second byte of 表 in Shift-JIS, and of 功 in Big5, is a backslash.
    let comments = [
        (SHIFT_JIS, "ここで黒が四三を作ります。次の図は変化の一覧表"),
        (EUC_KR, "흑이 여기에 두면 백은 막을 수 없습니다"),
        (BIG5, "黑棋在這裡連續進攻，最後獲得成功"),
        (GBK, "黑棋在这里连续进攻，白棋无法防守"),
        (WINDOWS_1251, "Белые не успевают закрыть тройку"),
        (WINDOWS_1252, "Les blancs ont déjà perdu, à cause du côté"),
    ];
    for (encoding, comment) in comments {
        for declared in ["", "CA[UTF-8]", "CA[nonsense]", &format!("CA[{}]", encoding.name())] {
            let sgf = format!("(;{declared}SZ[15]RU[0];B[hh]C[{comment}];W[ii])");
            let bytes = encoding.encode(&sgf).0;
            assert_eq!((first_comment(&bytes), main_line(&bytes)), (comment.into(), "h8i7".into()), "{sgf}");
            let guessed =
                (!declared.contains(encoding.name())).then(|| Warning::AssumedEncoding(encoding.name().into()));
            assert_eq!(opened(&bytes).warnings, Vec::from_iter(guessed), "{sgf}");
        }
    }
}

#[test]
fn a_byte_order_mark_is_believed_and_damage_under_it_is_said() {
    let bytes = b"\xef\xbb\xbf(;SZ[15]RU[0];B[hh]C[Jos\xc3\xa9 \xe9];W[ii])";
    assert_eq!((first_comment(bytes), opened(bytes).warnings), ("José \u{fffd}".into(), vec![Warning::DamagedText]));
}

#[test]
fn a_bare_bracket_stays_in_its_comment() {
    let comments = [
        "as in [3] or [4] above",
        "[a]",
        "[1][2] and more",
        "good :] move",
        "(see [1]) and (see [2])",
        "first [1]; then [2]; done",
        "player[3d]: hello\nother[2k]: hi",
        "an open [ bracket",
        "图[1]和图[2]",
    ];
    for comment in comments {
        for rest in [";W[ii])", "BM[1];W[ii])", "\n(;W[ii])(;W[aa]))", " ;\nW [ii]) notes [old]", ";w[ii])"] {
            let sgf = format!("(;B[hh]C[{comment}]{rest}");
            assert_eq!((first_comment(&sgf), main_line(&sgf)), (comment.into(), "h8i7".into()), "{sgf}");
        }
        let two_games = format!("(;B[hh]C[{comment}])\nThe next game\n(;B[aa])");
        assert_eq!((first_comment(&two_games), read_file(two_games.as_bytes()).unwrap().len()), (comment.into(), 2));
    }
}

#[test]
fn any_comment_is_written_so_that_it_reads_back() {
    let pieces = ["[", "]", "\\", ";", "(", ")", "B", "W[aa]", " ", "x", "\n"];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let comment = format!("a{}", (0..8).map(|_| rng.choice(pieces).unwrap()).collect::<String>());
        let mut original = game("(;B[hh]BM[1](;W[ii]DO[])(;W[aa]))");
        let nodes = original.history.preorder();
        let commented = rng.usize(..nodes.len());
        set_comment(&mut original, nodes[commented], comment.trim());
        let sgf = written(original, Format::Sgf);
        let back = game(&sgf);
        assert_eq!(back.history.preorder().len(), nodes.len(), "{sgf}");
        assert_eq!(back.comment(back.history.preorder()[commented]), comment.trim(), "{sgf}");
    }
}

#[test]
fn properties_that_are_not_used_are_written_back_on_their_nodes() {
    let sgf = "(;SZ[15]KM[0]AN[a][b]5A[gg][hh];B[hh]BL[59.5]TE[2](;W[ii]BM[1]DO[]LB[aa:A][bb:\\]])(;W[jj]XY[z]))";
    let once = written(game(sgf), Format::Sgf);
    for kept in ["AN[a][b]KM[0]5A[gg][hh]", ";B[hh]BL[59.5]TE[2]", ";W[ii]BM[1]DO[]LB[aa:A][bb:\\]]", ";W[jj]XY[z]"] {
        assert!(once.contains(kept), "{kept} in {once}");
    }
    assert_eq!(written(game(&once), Format::Sgf), once);
}

#[test]
fn a_kept_property_cannot_pose_as_a_move() {
    let mut original = game("h8");
    let smuggled = [("W", "aa"), ("X[];W", "aa"), ("AB", "bb")].map(|(name, value)| (name.into(), value.into()));
    original.history.edit_note(original.history.end(), |note| note.properties.extend(smuggled));
    assert!(written(original, Format::Sgf).ends_with(";B[hh])\n"));
}

#[test]
fn only_so_many_properties_are_kept() {
    let sgf = format!("(;SZ[15]RU[0];B[hh]X{};W[ii])", "[]".repeat(1_000_001));
    assert_eq!(opened(sgf).warnings, [Warning::TooManyProperties]);
}

#[test]
fn a_side_line_that_is_won_does_not_replace_the_result() {
    let mut explored = game("(;SZ[3]RE[W+Resign];B[aa];W[ba](;B[cc])(;B[ab];W[bb];B[ac]))");
    explored.history.jump(*explored.history.preorder().last().unwrap());
    assert_eq!(explored.position().winner(), Some(Side::First));
    let sgf = written(explored, Format::Sgf);
    assert!(sgf.contains("RE[W+Resign]") && sgf.matches("RE[").count() == 1, "{sgf}");
}

#[test]
fn rules_are_known_by_their_names_and_numbers() {
    let names = [
        ("Swap2", Rule::Exact),
        ("Gomoku swap 2", Rule::Exact),
        ("Freestyle Swap2", Rule::Freestyle),
        ("Renju, swap 2", Rule::Renju),
        ("8", Rule::Caro),
        ("9", Rule::CaroExact),
        ("Standard Caro", Rule::CaroExact),
    ];
    for (name, rule) in names {
        assert_eq!(game(format!("(;RU[{name}])")).rules().rule(), rule, "{name}");
    }
    for rule in Rule::WITHOUT_GRAVITY {
        for format in [Format::Sgf, Format::Psq] {
            let text = written(game(format!("(;RU[{rule}];B[hh])")), format);
            assert_eq!(game(&text).rules().rule(), rule, "{text}");
        }
    }
}

#[test]
fn moves_may_have_any_separator_and_any_width() {
    for separator in ["_", "/", "|", ":", " -> ", "→", " – ", "、", "。", "・", "ー", "\u{3000}", "\t", "\",\"", "!? "]
    {
        let text = ["h8", "i9", "j10"].join(separator);
        assert_eq!((main_line(&text), opened(&text).name), ("h8i9j10".into(), String::new()), "{text}");
    }
    for text in [
        "ｈ８ｉ９ｊ１０",
        "１．Ｈ８　Ｉ９　２．Ｊ１０",
        "① h8 ② i9 ③ j10",
        "[\"h8\", \"i9\", \"j10\"]",
        "1: h8 2: i9 3: j10",
    ] {
        assert_eq!(main_line(text), "h8i9j10", "{text}");
    }
}

#[test]
fn words_above_the_moves_are_the_title() {
    let titled = [
        ("Club night, round 2\nh8 i9 j10", "Club night, round 2"),
        ("D4 opening\n2024-01-05\n\nMoves:\n1. h8 i9\n2. j10", "D4 opening"),
        ("Game 2: h8 i9 j10", "Game 2"),
        ("第１局：ｈ８ｉ９ｊ１０", "第１局"),
        ("Gomoku 15x15, date: today\nh8i9j10", "Gomoku 15x15, date: today"),
        ("From https://example.org/games\nh8 i9 j10", "From https://example.org/games"),
    ];
    for (text, title) in titled {
        let Record { name, warnings, .. } = opened(text);
        assert_eq!((main_line(text), name), ("h8i9j10".into(), title.into()));
        assert!(matches!(warnings[0], Warning::AssumedTitle(_)), "{text}");
    }
    assert_eq!(main_line("h8 i9 j10\nWhite gave up after this move."), "h8i9j10");
    assert_eq!(main_line("My game\n\nPiskvorky 15x15, 0:0, 0\n8,8\n9,7"), "h8i9");
    assert_eq!(main_line("My games\n[GameType \"61,15\"]\n1. h8 white 2. -- i9"), "h8i9");
    for prose in ["We meet in room\nB2", "Dear all,\nsee you at b2 or c3", "start h8 i9\nj10 k7"] {
        assert!(matches!(read_file(prose.as_bytes()), Err(ReadError::NotAMove(_))), "{prose}");
    }
}

#[test]
fn psq_is_written_as_a_game_between_two_people() {
    let psq = written(game("h8 i9"), Format::Psq);
    assert_eq!(psq, "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\nhomo-1\nhomo-2\n-1\n0,freestyle\n");
    assert_eq!((opened(&psq).name, game(&psq).state.details.to_vec()), (String::new(), Vec::new()));
}

#[test]
fn playok_and_psq_keep_their_details() {
    let playok = "[Event \"?\"]\n[Site \"PlayOK\"]\n[Date \"2021.03.04\"]\n[Black \"a\"]\n[White \"b\"]\n1. h8 i9 1-0";
    assert!(written(game(playok), Format::Sgf).contains("PC[PlayOK]DT[2021-03-04]"));
    let heading = GamePreview { title: "a – b".into(), date: "2021-03-04".into(), moves: 2 };
    assert_eq!(read_file(playok.as_bytes()).unwrap()[0].preview(), heading);
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n2,Renju_2\n";
    assert_eq!(*game(psq).state.details, [("EV".into(), "Renju_2".into())]);
}

#[test]
fn warnings_and_errors_cross_to_the_page_as_they_are() {
    let warnings = opened("h8 i9 h8").warnings;
    let taken = MoveError::Refused(takeback_rules::row::Refusal::Taken("h8".parse().unwrap()));
    let cut_short = Warning::CutShort { number: 3, cause: taken };
    assert_eq!(warnings, [Warning::AssumedSize(Size::new(15, 15)), Warning::AssumedRule(Rule::Freestyle), cut_short]);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&warnings).unwrap()), Ok(warnings));

    let faulty: [&[u8]; 6] = [b"%PDF", b"(;SZ[27])", b"(;RUN[x])", b"(;SZ[15]AB[zz])", b"(;AB[7])", b"#/row?rule=go"];
    for bytes in faulty {
        let error = read(bytes).err().unwrap();
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&error).unwrap()), Ok(error));
    }
    assert_eq!(read(b"%PDF").err(), Some(ReadError::Binary(BinaryKind::Pdf)));
}

#[test]
fn utf_8_is_read_as_such_under_a_stale_declaration() {
    let sgf = "(;CA[ISO-8859-1]SZ[15]RU[0];B[hh]C[José];W[ii])";
    assert_eq!((first_comment(sgf), opened(sgf).warnings), ("José".into(), vec![]));
}
