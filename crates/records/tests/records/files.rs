//! Reading and writing each format, whole and damaged.

use crate::support::*;
use fastrand::Rng;
use proptest::prelude::*;
use takeback_mines::Layout;
use takeback_records::{
    AnyGame, Format, MAX_BYTES, MAX_GAMES, MAX_MOVES, MAX_NESTING, MAX_SGF_BYTES, Omission, Overrides, ReadError,
    Warning, export,
    game::{GameId, MinesGame, Termination},
    link::LinkError,
    omissions, read_file,
    settings::{Seat, TimeControl, row_preset},
};
use takeback_rules::{
    grid::Size,
    move_string::move_string,
    row::{Rule, Rules, Side},
};
use test_support::{any_rules, at, mutated, rules, seeded, squares};

const SGF: &str =
    "(;GM[4]SZ[15]RU[Renju]PB[Black]PW[White]AB[aa:ab]AW[oo]C[start];W[hh]C[a \\] b](;B[ig];W[gg])(;B[ii]))";
const PSQ: &str = "Piskvorky 20x15, 11:11, 0\n8,8,0\n9,7\n20,1,35\nONE.zip\nTWO.zip\n-1\n2,Standard1\n";
const PLAYOK: &str = "[Event \"?\"]\n[GameType \"61,15\"]\n\n1. h13 i13 2. j13 white 3. -- h12 4.\ng10 1-0\n\n[Event \"?\"]\n[GameType \"61,15\"]\n\n1. a1 0-1\n";
const MBF: &[u8] = &[5, 4, 0, 2, 0, 0, 4, 0];

fn main_line(bytes: impl AsRef<[u8]>) -> String {
    move_string(&current_line(&game(bytes)))
}

fn warnings(text: &str) -> String {
    opened(text).warnings.iter().map(Warning::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn move_strings_are_read_however_they_are_spaced() {
    for text in [
        "h8i9j10",
        "H8 I9\nJ10",
        "1. h8 i9 2. j10 1-0",
        "1.h8 2.i9 3.j10",
        "h8, i9, j10",
        "h8-i9-j10",
        "https://example.org/#/h8i9j10",
        "http://example.org/?a=1&m=h8%20i9+j10",
    ] {
        assert_eq!(main_line(text), "h8i9j10", "{text}");
    }
    assert!(warnings("h8").contains("15x15 was assumed") && warnings("h8").contains("freestyle was assumed"));
    assert_eq!(game("https://example.org/games/#/row?size=3x3&moves=b2").rules(), Rules::TIC_TAC_TOE);
}

#[test]
fn psq_counts_from_the_top_and_its_last_line_is_no_move() {
    assert_eq!((main_line(PSQ), game(PSQ).rules()), ("h8i9t15".into(), rules(20, 15, 5, Rule::Exact)));
    assert!(warnings(PSQ).contains("exact was assumed"));
}

#[test]
fn playok_drops_the_choice_of_colours_and_has_many_games() {
    assert_eq!(
        (main_line(PLAYOK), read(PLAYOK).unwrap().len(), game(PLAYOK).rules().rule()),
        ("h13i13j13h12g10".into(), 2, Rule::Exact)
    );
}

#[test]
fn sgf_keeps_variations_comments_and_set_up_stones() {
    let game = game(SGF);
    assert_eq!(
        (move_string(&current_line(&game)), all_lines(&game).len(), game.rules().rule()),
        ("h8i9g9".into(), 5, Rule::Renju)
    );
    assert_eq!(game.history.line().take(2).map(|id| game.comment(id)).collect::<Vec<_>>(), ["start", "a ] b"]);
    assert_eq!(game.start().to_setup().stones, [squares("a15a14"), squares("o1")]);
}

#[test]
fn sgf_is_read_as_real_files_bend_it() {
    for text in [
        "(;GM[1]B[hh]W[ig])",
        "notes (old) (\n;GM[5]5A[gg][hh];B[hh];W[ig];) --- (the end)",
        "(;GaMe[4]SiZe[15];Black[hh];White[ig])",
        "(;B[hh];W[ig];B[h",
    ] {
        assert_eq!(main_line(text), "h8i9", "{text}");
    }
    assert_eq!(main_line("(;SZ[20];B[tt])"), "t1");
    let turn = |text| game(text).start().turn();
    assert_eq!(
        ["(;AB[aa]AW[bb])", "(;AB[aa][cc]AW[bb])", "(;AB[aa]PL[B])", "(;AB[aa]AW[bb];W[cc])"].map(turn),
        [Side::First, Side::Second, Side::First, Side::Second]
    );
}

#[test]
fn line_ends_encodings_and_letter_case_change_nothing() {
    for text in [SGF, PSQ, PLAYOK, "h8 i9"] {
        let loose = format!("\n\n{}\n\n", text.replace('\n', "\r\n\r\n"));
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{loose}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let saved_as = [
            format!("\u{feff}{loose}").into(),
            text.to_uppercase().into(),
            text.to_lowercase().into(),
            text.replace('\n', "\r").into(),
        ];
        for bytes in saved_as.into_iter().chain([
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
        ]) {
            assert_eq!(
                (main_line(&bytes), game(&bytes).rules()),
                (main_line(text), game(text).rules()),
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn a_record_that_goes_wrong_keeps_the_moves_before_and_gives_the_number() {
    let cases = [
        ("h8 i9 h8 a1", "taken"),
        ("h8 i9 a27", "outside"),
        ("(;B[hh];W[ig];W[aa])", "out of turn"),
        ("Piskvorky 15x15, 1:1, 0\n8,8\n9,7\n0,0\n", "outside"),
        ("Piskvorky 15x15, 1:1, 0\n8,8\n9,7\n1;1\n2,2\n", "cannot be read"),
    ];
    for (text, cause) in cases {
        assert_eq!(main_line(text), "h8i9", "{text}");
        assert!(warnings(text).contains("Move 3 ") && warnings(text).contains(cause), "{text}");
    }
    assert!(warnings("a1b1a2b2a3b3a4b4a5b5").contains("Move 10 "));
    assert_eq!(
        game("(;RU[4];B[fh];W[aa];B[gh];W[ac];B[hj];W[ae];B[hi];W[ag];B[hh])").position().winner(),
        Some(Side::Second)
    );
}

#[test]
fn a_file_with_passes_opens_whole() {
    for text in ["h8 i9 pass a1", "h8i9\nPASS\na1", "(;B[hh];W[ig];B[];W[ao])", "(;B[hh];W[ig];B[tt];W[ao])"] {
        assert_eq!(game(text).position().side_at("a1".parse().unwrap()), Some(Side::Second), "{text}");
        assert!(!warnings(text).contains("Move"), "{text}");
    }
    assert!(game("h8 i9\npass pass").position().is_over());
}

#[test]
fn what_is_not_a_game_is_refused_with_its_cause() {
    let cases: [(&[u8], &str); 10] = [
        (b" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\x01\x02\x03\x04\x05", "binary"),
        (b"see you at the club", "“see” is not a move"),
        (b"h8 is my favourite", "“is” is not a move"),
        (b"(;SZ[99999])", "too large"),
        (b"(;SZ[27])", "3 to 26"),
        (b"(;GM[2];B[aa])", "another game"),
        (&[30, 16, 0, 99, 1, 2, 3], "202 bytes"),
        (&[5, 4, 0, 2, 1, 1, 1, 1], "Mine 2"),
    ];
    for (bytes, cause) in cases {
        let refusal = read(bytes).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_limits_are_kept_and_what_is_within_them_opens() {
    let nested = |depth| format!("(;{}{})", "(;".repeat(depth), ")".repeat(depth));
    assert!(read(nested(MAX_NESTING)).is_ok() && read("h8".repeat(MAX_MOVES)).is_ok());
    assert_eq!(read(nested(MAX_NESTING + 1)).err(), Some(ReadError::TooDeep));
    assert_eq!(read("h8".repeat(MAX_MOVES + 1)).err(), Some(ReadError::TooManyMoves));
    assert_eq!(read("(;B[aa])".repeat(MAX_GAMES + 1)).err(), Some(ReadError::TooManyGames));
    assert_eq!(read(vec![b' '; MAX_BYTES + 1]).err(), Some(ReadError::TooLarge));
}

#[test]
fn the_sgf_of_a_book_opens_though_it_is_larger_than_any_book() {
    let comment = vec![b']'; MAX_BYTES * 3 / 4];
    let book = [b"\xffRenLib\xff\x03\x00", &[0xff; 10][..], b"\x78\x48", &comment, b"\0\0"].concat();
    let sgf = export(&read(book).unwrap()[0].play, "", Format::Sgf).unwrap().bytes;
    assert!(sgf.len() > MAX_BYTES);
    assert!(export(&read(sgf.clone()).unwrap()[0].play, "", Format::Sgf).unwrap().bytes == sgf);
    assert_eq!(takeback_records::check_size(&sgf, MAX_SGF_BYTES as u64 + 1), Err(ReadError::SgfTooLarge));
}

#[test]
fn mbf_reads_back_the_same() {
    let board = Layout::from_hex(Size::new(5, 4), "88000").unwrap();
    assert_eq!(
        export(&AnyGame::Mines(MinesGame::on_board(GameId::START, board.clone(), None, 0)), "", Format::Mbf)
            .unwrap()
            .bytes,
        MBF
    );
    assert!(matches!(&read(MBF).unwrap()[0].play, AnyGame::Mines(game) if game.state.fixed == Some(board)));
}

#[test]
fn an_export_says_what_it_leaves_out() {
    use Omission::*;
    let left_out = |text, format| export(&opened(text).play, "", format).unwrap().omissions;
    assert_eq!(left_out(SGF, Format::Moves), [Branches, Setup, FirstMover, Comments, Rule, Players]);
    assert_eq!(left_out("(;W[hh];B[ii])", Format::Moves), [FirstMover]);
    assert_eq!(left_out("(;PB[Ann]DT[2020];B[hh]CR[aa])", Format::Lib), [Rule, OtherAnnotations, Players, Details]);
    assert_eq!(left_out("#/mines?size=5x4&layout=88000&start=b3", Format::Mbf), [StartSquare(at("b3"))]);
    for (text, format) in [(SGF, Format::Sgf), ("h8", Format::Psq), ("h8", Format::Moves)] {
        assert_eq!(left_out(text, format), []);
    }
}

#[test]
fn every_format_but_sgf_names_the_game_info_that_it_loses() {
    use Omission::*;
    let five = ";B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae]";
    let cases: [(&str, &[Omission]); 9] = [
        ("(;PB[Ann]PW[Bo];B[hh])", &[Players]),
        ("(;GN[Final]DT[2020]RE[W+R];B[hh])", &[Name, Result, Details]),
        (&format!("(;RE[B+]{five})"), &[]),
        (&format!("(;RE[W+T]{five})"), &[Result]),
        ("(;RE[?];B[hh])", &[]),
        ("(;RE[Void];B[hh])", &[Result]),
        ("#/row?size=15x15&clock=5,3&moves=h8", &[Clock]),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\nA.zip\nB.zip\n-1\n", &[Name, Players]),
        ("[Black \"a\"]\n[White \"b\"]\n1. h8 1-0", &[Name, Players]),
    ];
    for (text, lost) in cases {
        for format in [Format::Psq, Format::Moves, Format::Lib] {
            let mut omitted = omissions(&opened(text).into_play(0), format).unwrap();
            omitted.retain(|&omission| omission != Rule);
            assert_eq!(omitted, lost, "{text} as {format}");
        }
    }
    let mut resigned = game("h8i9");
    resigned.finish_by(Termination::Resignation, Some(Seat::One), 1);
    assert_eq!(omissions(&AnyGame::Row(resigned), Format::Moves).unwrap(), [Result]);
    let on_a_choice = opened("(;RU[4]OPENING[swap];B[hh];W[ig];B[jj];CHOICE[white]C[safer];W[aa])").play;
    assert_eq!(omissions(&on_a_choice, Format::Lib).unwrap(), [OpeningRule, ChoiceNotes]);
}

#[test]
fn the_list_of_omissions_fails_just_where_writing_would() {
    for text in [SGF, PSQ, "h8", "#/mines", "#/mines?size=5x4&layout=88000&start=b3"] {
        let play = opened(text).play;
        for &format in Format::ALL {
            let error = takeback_records::prepare_export(&play, "", format, None).err();
            assert_eq!(omissions(&play, format).err(), error, "{text} as {format}");
            assert!(format.holds(&play) || error.is_some(), "{text} as {format}");
        }
    }
}

#[test]
fn a_link_in_a_file_keeps_its_clock_and_its_levels() {
    let game = game("#/row?second=skilled&clock=5,3&moves=e5");
    assert_eq!(game.state.options.clock, Some(TimeControl::new(5, 3)));
    assert_eq!(game.state.options.players.two.to_string(), "skilled");
    assert!(written(game, Format::Sgf).contains("TM[300]OT[3 fischer]"));
}

#[test]
fn a_link_that_holds_no_game_is_refused_as_such() {
    let key = "ab12cd34ef56ab78cd90ef12ab34cd56";
    for route in ["daily?board=expert&day=5", "practice", "learn?lesson=four", &format!("live?host={key}&key=a{key}")] {
        let error = read(format!("https://example.org/#/{route}")).err();
        assert!(matches!(error, Some(ReadError::Link(LinkError::Route(_)))), "{route}: {error:?}");
    }
    assert_eq!(main_line("https://example.org/#/viewer?line=h8i9"), "h8i9");
}

#[test]
fn exact_caro_is_never_taken_for_caro() {
    for text in ["(;SZ[15]RU[9];B[hh])", "#/row?rule=caro-exact"] {
        let game = game(text);
        assert_eq!((game.rules().rule(), row_preset(game.rules())), (Rule::CaroExact, None));
        assert!(written(game, Format::Sgf).contains("RU[caro-exact]"));
    }
    assert!(row_preset(Rules::tournament(Rule::Caro)).is_some());
}

#[test]
fn a_resigned_game_is_written_with_its_own_line_first() {
    let mut game = game("(;SZ[15];B[hh](;W[ii])(;W[aa]))");
    game.finish_by(Termination::Resignation, Some(Seat::One), 1);
    game.history.jump(*game.history.preorder().last().unwrap());
    let sgf = written(game, Format::Sgf);
    assert!(sgf.contains("RE[W+R]") && main_line(&sgf) == "h8i7", "{sgf}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_format_reads_back_what_it_can_hold(rules in any_rules(26), seed: u64, text in "[a-z\\]\\[\\\\();<>é天][ -~\n]{0,12}[a-z\\]\\\\]") {
        let mut original = random_tree(rules, &mut Rng::with_seed(seed));
        let shown = original.history.shown();
        set_comment(&mut original, shown, &text);
        original.promote();
        let written = |format| export(&AnyGame::Row(original.clone()), &text, format).unwrap().bytes;
        let (name, back) = (read(written(Format::Sgf)).unwrap().remove(0).name, game(written(Format::Sgf)));
        prop_assert_eq!((all_lines(&back), current_line(&back), back.rules(), name), (all_lines(&original), current_line(&original), rules, text.clone()));
        for format in [Format::Psq, Format::Moves] {
            let overrides = Overrides { size: (format == Format::Moves).then_some(rules.size()), run: Some(rules.run()), rule: (format == Format::Moves).then_some(rules.rule()) };
            let back = row_game(read_file(&written(format)).unwrap()[0].open(overrides).unwrap().play);
            prop_assert_eq!((back.rules(), current_line(&back)), (rules, current_line(&original)));
        }
    }
}

#[test]
fn a_mutated_file_is_refused_or_opens_as_a_game_that_can_be_written_again() {
    let (mut rng, mut opened) = (Rng::with_seed(1), 0);
    for original in [
        SGF.as_bytes(),
        PSQ.as_bytes(),
        PLAYOK.as_bytes(),
        MBF,
        b"1. h8 i9 2. j10",
        b"http://example.org/#/mines?size=5x4&layout=88000&start=a1",
    ] {
        for _ in 0..4000 {
            for record in read(mutated(original, &mut rng)).unwrap_or_default() {
                opened += 1;
                if let AnyGame::Row(original) = &record.play {
                    let back = game(export(&record.play, &record.name, Format::Sgf).unwrap().bytes);
                    assert_eq!(
                        (current_line(&back), back.start().to_setup()),
                        (current_line(original), original.start().to_setup())
                    );
                }
            }
        }
    }
    assert!(opened > 5000);
    assert_eq!(game("(;SZ[3:26];B[cz])").rules().size(), Size::new(3, 26));
}

#[test]
fn sgf_gives_back_the_details_of_a_game_and_its_marks() {
    let written = |sgf: &str| written(row_game(opened(sgf).into_play(0)), Format::Sgf);
    let resigned = "(;SZ[15]RU[4]DT[2020-01-01]EV[Cup [a\\]]RE[W+R];B[hh];W[ii]N[Opening])";
    assert!(
        written(resigned).contains("DT[2020-01-01]EV[Cup [a\\]]RE[W+R]") && written(resigned).contains("C[Opening]")
    );
    let won = written("(;SZ[3]RE[W+R];B[aa];W[ba];B[ab];W[bb];B[ac])");
    assert!(won.contains("RE[W+R]") && !won.contains("B+"));
    assert!(written("(;SZ[3];B[aa];W[ba];B[ab];W[bb];B[ac])").contains("RE[B+]"));
    assert_eq!(warnings(resigned), "");
    let marked = "(;SZ[15]RU[4];B[hh]LB[aa:A])";
    assert!(warnings(marked).is_empty() && written(marked).contains("LB[aa:A]"));
}

#[test]
fn text_that_only_looks_like_a_game_is_refused_and_a_game_with_a_loose_end_is_not() {
    for text in [
        "[Event \"x\"]\n\n1. e4 e5 2. Nf3 Bb5+ 3. O-O",
        "[Event \"x\"]\n\n1. e4 e5 2. Nf3",
        "https://example.org/p/?g=gm123",
        "b2 or not b2",
        "A1 B2 C3 are my favourite cells",
        "1. e4 e5 2. d4 d5 3. Nf3 Nc6",
    ] {
        assert!(matches!(read(text), Err(ReadError::NotAMove(_))), "{text}");
    }
    for text in ["h8 i9 j10 resign", "h8i9j10k"] {
        assert!(main_line(text) == "h8i9j10" && warnings(text).contains("Move 4"), "{text}");
    }
    for end in ["h8i9.", "h8i9 your turn", "h8 i9", "h8i9>"] {
        assert_eq!(main_line(format!("See https://example.org/#/row?size=15x15&moves={end}")), "h8i9", "{end}");
    }
    assert!(matches!(read("https://example.org/#/mines?size=5x4&layout=88000.").unwrap()[0].play, AnyGame::Mines(_)));
}

#[test]
fn damage_near_the_end_of_a_game_is_warned_of() {
    for damaged in ["20;1,35", "20,1,3.5", "20,"] {
        let text = PSQ.replace("20,1,35", damaged);
        assert!(warnings(&text).contains("Move 3") && warnings(&text).contains("exact was assumed"), "{damaged}");
    }
    assert!(warnings("(;B[aa];W[bb]);B[cc];W[dd])").contains("closing bracket"));
    assert_eq!(stones_to_shown(&game("(;B[hh](;W[];B[cc])(;W[dd];B[ee]))")), squares("h8c13"));
}

#[test]
fn playok_moves_can_be_wrapped_at_any_letter() {
    let (tags, moves) = ("[GameType \"61,15\"]\n", "1. h13 i13 2. j13 white 3. -- h12 10. g10 1-0");
    assert_eq!(main_line(format!("{tags}{}", moves.replace(' ', "\n\n"))), "h13i13j13h12g10");
    for (at, line_break) in (0..moves.len()).flat_map(|at| [(at, "\n"), (at, "\n\n")]) {
        let text = format!("{tags}{}{line_break}{}", &moves[..at], &moves[at..]);
        assert_eq!((main_line(&text), warnings(&text)), ("h13i13j13h12g10".into(), String::new()), "{text}");
    }
}

#[test]
fn an_option_outranks_a_size_or_run_that_cannot_be_read() {
    let overrides = Overrides { size: Some(Size::new(9, 9)), run: Some(4), rule: None };
    for sgf in ["(;SZ[x];B[aa])", "(;RUN[x];B[aa])"] {
        let record = read_file(sgf.as_bytes()).unwrap()[0].open(overrides).unwrap();
        assert_eq!(row_game(record.play).rules(), rules(9, 9, 4, Rule::Freestyle));
    }
}

#[test]
fn a_text_that_is_cut_off_anywhere_says_so_and_invents_no_move() {
    let playok = "[Black \"a\"]\n[GameType \"61,15\"]\n\n1. h13 i12 2. j1 white 3. -- f1\n4. g10 a1\n1 5. c7\n1/2-1/2";
    let psq = "Piskvorky 20x20, 11:11, 0\r\n8,12,0\r\n19,20,150\r\n12,1,35\r\n7,7,0\r\nA.zip\r\nB.zip\r\n-1";
    for text in [playok, psq, SGF] {
        let whole = current_line(&game(text));
        assert!(!opened(text).warnings.contains(&Warning::Truncated), "{text}");
        for cut in (0..text.len()).map(|length| &text[..length]) {
            for record in read(cut).unwrap_or_default() {
                let says_so = [Warning::Truncated, Warning::UnreadableTag].iter().any(|w| record.warnings.contains(w));
                assert!(says_so && whole.starts_with(&current_line(&row_game(record.play))), "{cut}");
            }
        }
    }
}

#[test]
fn a_text_that_is_cut_off_keeps_each_move_that_is_certain() {
    let (playok, psq) = ("[GameType \"61,15\"]\n1. h8 ", "Piskvorky 15x15, 0:0, 0\n");
    let cases = [
        (playok, "i1", "h8"),
        (playok, "i1 ", "h8i1"),
        (playok, "i1 2", "h8i1"),
        (playok, "i2", "h8i2"),
        (playok, "i12", "h8i12"),
        (psq, "8,8,0\n9,1", "h8"),
        (psq, "8,8,0\n9,1,", "h8i15"),
        (psq, "8,8,0\n9,1\n", "h8i15"),
        (psq, "8,8\n9,1", "h8i15"),
    ];
    for (head, moves, kept) in cases {
        let text = format!("{head}{moves}");
        assert!(main_line(&text) == kept && opened(&text).warnings.contains(&Warning::Truncated), "{text}");
    }
    assert_eq!(
        (main_line(format!("{playok}i1 *")), warnings(&format!("{playok}i1 *"))),
        ("h8i1".into(), String::new())
    );
}

#[test]
fn an_assumed_board_grows_only_to_keep_more_moves() {
    let cases = [
        ("h8 i9 o15", 15, 3),
        ("h8 i9 p16 j10", 19, 4),
        ("h8 p1 a20", 20, 3),
        ("h8 z1", 26, 2),
        ("h8 p16 a27 t20", 19, 2),
        ("h8 h8 p16", 15, 1),
        ("a1b1a2b2a3b3a4b4a5 p16", 15, 9),
        ("(;B[hh];W[pp])", 19, 2),
        ("(;AB[ss];W[hh])", 19, 1),
        ("(;B[hh];W[tt];B[aa])", 15, 3),
    ];
    for (text, side, moves) in cases {
        let (game, size) = (game(text), Size::new(side, side));
        assert_eq!((game.rules().size(), game.history.move_count()), (size, moves), "{text}");
        assert!(opened(text).warnings.contains(&Warning::AssumedSize(size)), "{text}");
    }
    assert_eq!(game("(;SZ[15];B[hh];W[pp])").history.move_count(), 1);
    let given = Overrides { size: Some(Size::new(15, 15)), ..Overrides::default() };
    assert_eq!(row_game(read_file(b"h8 p16").unwrap()[0].open(given).unwrap().play).history.move_count(), 1);
}

#[test]
fn a_backup_is_refused_as_such_whatever_links_it_holds() {
    let backup = "{\n \"version\": 2,\n \"data\": [{\"puzzle\": \"#/puzzle?win=1&moves=h8a1i8a3j8a5k8a7\"}]}";
    let utf16 = format!("\u{feff}{backup}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [backup.into(), utf16, [backup.as_bytes(), &vec![b' '; MAX_BYTES]].concat()] {
        assert_eq!(read(bytes).err(), Some(ReadError::Backup));
    }
}
