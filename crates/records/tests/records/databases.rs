//! RenjuNet's database, BDT, the Chinese championship's text, Yixin-Board's saves and the ORC server's SGF.

use crate::support::*;
use fastrand::Rng;
use takeback_records::{Format, MAX_GAMES, MAX_NESTING, MoveError, ReadError, Record, Warning, export, read_file};
use takeback_rules::{
    grid::Size,
    history::NodeId,
    move_string::{line_string, move_string},
    row::Rule,
};
use test_support::mutated;

const RIF: &str = r#"<?xml version="1.0"?>
<!-- A <club>'s games -->
<database>
<rules><rule id="1" name="Soosyrv-8" category="1"><info>Five.</info></rule><rule id="7" name="Swap2" category="2"/></rules>
<players><player id="4" name="Mari" surname="Kõiv"/><player id="9" name="Li" surname="O&apos;Hara"/></players>
<tournaments>
<tournament id="2" name="Spring &amp; Autumn" year="2019" month="4" start="2019-04-27" rule="1"/>
<tournament id="3" name="Open" year="1998" month="8" start="0000-00-00" rule="7"/>
</tournaments>
<games>
<game id="1" tournament="2" round="F3" rule="1" black="9" white="4" bresult="0" swap="R">
<move>h8 h9 j10
a15 o1</move><info>Lost &lt;on time&gt;</info></game>
<game id="2" tournament="3" round="" black="4" white="5" bresult="0.5"><move>c12 pass d11</move></game>
</games>
</database>
"#;
const BDT: &str = "2019,Spring Cup=[Li,Mari,-,8889AA1FF1,77,R,Lost, on time]\nOpen=[Mari,,=,3C004B,,,]\n";
const CCGC: &str = "{[C5][先手队][后手队][先手胜][2019.04.27 09:30 重庆][春季赛];B(H,8)MARK[1];W(H,9);B(J,10);W(A,15);B(O,1)}\n\
    {[C5][甲][乙][平局][][];B(C,12);W(D,11)}\n";
const SAV: &str = "15\n20\n5\n7 7\n6 7\n5 9\n0 0\n14 14\n";

/// Each game's moves.
fn lines(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let line = |record: Record| {
        let game = row_game(record.play);
        line_string(&game.turns_to(game.main_end()))
    };
    read(bytes).unwrap().into_iter().map(line).collect()
}

/// Each game's rule, players, event, date, result and comment.
fn details(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |record: Record| {
        let game = row_game(record.into_play(0));
        let (rule, info) = (game.rules().rule().to_string(), game.info());
        let comment = game.comment(NodeId::START).into();
        [rule, info.players.first, info.players.second, info.event, info.date, info.result, comment].join("|")
    };
    read(bytes).unwrap().into_iter().map(describe).collect()
}

#[test]
fn a_rif_game_gets_its_names_date_and_rule_from_the_tables() {
    assert_eq!(lines(RIF), ["h8h9j10a15o1", "c12,pass,d11"]);
    assert_eq!(
        details(RIF),
        ["renju|Li O'Hara|Mari Kõiv|Spring & Autumn|2019-04-27|W+|Lost <on time>", "exact|Mari Kõiv||Open|1998-08|0|"]
    );
    assert!(written(game(RIF), Format::Sgf).contains("RO[F3]"));
    let preview = read_file(RIF.as_bytes()).unwrap()[0].preview();
    assert_eq!((&*preview.title, &*preview.date, preview.moves), ("Li O'Hara – Mari Kõiv", "2019-04-27", 5));
}

#[test]
fn bdt_counts_in_hex_from_the_bottom_left() {
    assert_eq!(lines(BDT), ["h8h9j10a15o1", "c12,pass,d11"]);
    assert_eq!(details(BDT), ["renju|Li|Mari|Spring Cup|2019|W+|Lost, on time", "renju|Mari||Open||0|"]);
}

#[test]
fn the_championships_text_is_read_in_gbk_too_and_with_full_width_punctuation() {
    let full_width = CCGC.replace(';', "；").replace(',', "，").replace('(', "（").replace(')', "）");
    for bytes in [CCGC.as_bytes(), &encoding_rs::GBK.encode(CCGC).0, full_width.as_bytes()] {
        assert_eq!(lines(bytes), ["h8h9j10a15o1", "c12d11"]);
        assert_eq!(details(bytes), ["renju|先手队|后手队|春季赛|2019-04-27|B+|", "renju|甲|乙|||0|"]);
    }
    // The result may be all the Chinese that a file has.
    for (words, result) in [("先手胜", "B+"), ("后手胜", "W+"), ("平局", "0")] {
        let text = format!("{{[C5][A][B][{words}][][];B(H,8)}}");
        assert_eq!(details(encoding_rs::GBK.encode(&text).0), [format!("renju|A|B|||{result}|")]);
    }
}

#[test]
fn a_sav_gives_the_height_and_the_row_first() {
    assert_eq!((lines(SAV), game(SAV).rules().size()), (vec!["h8h9j10a15o1".into()], Size::new(20, 15)));
    assert_eq!(opened(SAV).warnings, [Warning::AssumedRule(Rule::Freestyle)]);
    assert_eq!(lines("15\n15\n0\n"), [""]);
}

#[test]
fn the_orc_server_has_the_rule_in_the_games_name() {
    let rule = |properties: &str| {
        let record = opened(format!("(;GM[5]SZ[15]{properties};B[hh])"));
        (!record.assumed.rule).then(|| row_game(record.play).rules().rule())
    };
    assert_eq!(rule("GN[Li-Mari(B) : Yamaguchi rule]"), Some(Rule::Renju));
    assert_eq!(rule("GN[Li-Mari(B) : RIF rule]RU[1]"), Some(Rule::Exact));
    assert_eq!(rule("GN[Round 2: Rifat – Carol]"), None);
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    for text in [RIF, BDT, CCGC, SAV] {
        let loose = format!("\n\n{}\n\n", text.replace('\n', " \r\n\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{loose}").encode_utf16().flat_map(bytes).collect();
        let saved_as: [Vec<u8>; 6] = [
            format!("\u{feff}{loose}").into(),
            format!("Club games\n(spring 2019)\n\n{text}").into(),
            text.replace('\n', "\r").into(),
            text.trim_end().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in saved_as {
            let found = (lines(&bytes), details(&bytes), opened(&bytes).warnings);
            assert_eq!(found, (lines(text), details(text), opened(text).warnings), "{}", bytes.escape_ascii());
        }
        assert_eq!([lines(text.to_uppercase()), lines(text.to_lowercase())], [lines(text), lines(text)]);
    }
}

#[test]
fn a_file_that_is_cut_off_says_so_and_invents_no_move() {
    for text in [RIF, BDT, CCGC, SAV] {
        let whole: Vec<_> =
            read(text).unwrap().into_iter().map(|record| current_line(&row_game(record.play))).collect();
        let mut opened = 0;
        // Any less, such as `{[C5`, is a move string.
        for length in 5..text.trim_end().len() {
            let cut = &text.as_bytes()[..length];
            let Ok(records) = read(cut) else { continue };
            let says_so = records.iter().any(|record| record.warnings.contains(&Warning::Truncated));
            for (record, whole) in records.into_iter().zip(&whole) {
                let line = current_line(&row_game(record.play));
                assert!(whole.starts_with(&line) && (says_so || line == *whole), "{}", cut.escape_ascii());
            }
            // Only the formats that have no end mark can be cut between games unseen.
            assert!(says_so || text != RIF, "{length}");
            opened += 1;
        }
        assert!(opened > 10, "{text}");
    }
}

#[test]
fn a_bad_move_or_tag_costs_no_other_game() {
    let damaged = [RIF.replace("j10", "j?"), BDT.replace("AA", "A?"), CCGC.replace("(J,10)", "(J)")];
    for text in damaged {
        let records = read(&text).unwrap();
        assert_eq!(records[0].warnings, [Warning::CutShort { number: 3, cause: MoveError::Unreadable }], "{text}");
        assert_eq!((&*lines(&text)[0], records[1].warnings.len()), ("h8h9", 0));
    }
    assert_eq!(details(RIF.replace("&amp;", "&")), details(RIF));
    let bad_tag = RIF.replace("<game id=\"2\"", "<!game");
    assert_eq!((lines(&bad_tag).len(), opened(&bad_tag).warnings), (1, vec![Warning::UnreadableTag]));
}

#[test]
fn a_database_has_limits_above_renjunets_size() {
    let games = |count| format!("<database>{}</database>", "<game><move>h8</move></game>".repeat(count));
    assert_eq!(read_file(games(MAX_GAMES).as_bytes()).map(|games| games.len()), Ok(MAX_GAMES));
    assert_eq!(read_file(games(MAX_GAMES + 1).as_bytes()).err(), Some(ReadError::TooManyGames));
    assert_eq!(read_file(BDT.repeat(MAX_GAMES / 2 + 1).as_bytes()).err(), Some(ReadError::TooManyGames));
    assert_eq!(read(format!("<database>{}", "<a>".repeat(MAX_NESTING))).err(), Some(ReadError::TooDeep));
    assert_eq!(read("<database></database>").err(), Some(ReadError::NoMoves));
}

#[test]
fn a_mutated_file_is_refused_or_opens_as_games_that_can_be_written_again() {
    let mut rng = Rng::with_seed(1);
    for text in [RIF, BDT, CCGC, SAV] {
        let mut opened = 0;
        for _ in 0..4000 {
            for record in read(mutated(text.as_bytes(), &mut rng)).unwrap_or_default() {
                let again = game(export(&record.play, &record.name, Format::Sgf).unwrap().bytes);
                assert_eq!(move_string(&current_line(&again)), move_string(&current_line(&row_game(record.play))));
                opened += 1;
            }
        }
        assert!(opened > 100, "{text}");
    }
}
