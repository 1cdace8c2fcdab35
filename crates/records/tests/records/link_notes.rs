//! Links that carry a whole annotated game.

use crate::support::*;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use fastrand::Rng;
use flate2::{Compression, write::GzEncoder};
use proptest::prelude::*;
use std::io::Write;
use takeback_records::{
    Format, ReadError,
    game::{GameId, GameInfoField, MAX_LINK_MOVES, RowGame, Termination},
    link::{Fragment, Link, LinkError, MAX_LINK_BYTES, PuzzleSet, find_in},
    settings::{RowOptions, Seat},
};
use takeback_rules::{
    history::NodeId,
    markup::MarkShape,
    row::{OpeningRule, Rule, Rules, Side},
};
use test_support::{any_rules, at, mutated, seeded};

const LESSON: &str = "(;GM[4]SZ[15]RU[renju]PB[Anna]PW[Boris]RE[W+R];B[hh];W[hg];B[ig]C[花月]LB[jf:A]TR[aa:ab](;W[gi];B[jf])(;W[jf]C[other]))";

fn link_to(game: &RowGame) -> String {
    Link::of_row(game).to_fragment().with_notes(game).unwrap().to_string()
}

/// What the page does with a link, in the reader's copy of its game if there is one.
fn follow(link: &str, own: Option<RowGame>) -> Result<RowGame, LinkError> {
    let fragment = Fragment::parse(link);
    let Link::Row { options, setup, moves, ending, .. } = Link::read(&fragment)? else { panic!("{link}") };
    let mut game = own.unwrap_or_else(|| RowGame::with_setup(GameId::START, options, &setup));
    if let Some(notes) = fragment.notes()? {
        notes.add_to(&mut game, 0)?;
    }
    game.follow(&moves, 0).ok();
    ending.into_iter().for_each(|ending| game.follow_ending(ending, 0));
    Ok(game)
}

fn with_json(json: impl AsRef<[u8]>) -> String {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(json.as_ref()).unwrap();
    format!("#/row?size=15x15&moves=h8&notes={}", BASE64_URL_SAFE_NO_PAD.encode(encoder.finish().unwrap()))
}

/// Played with any opening rule, with takebacks, passes, notes, names, promotions and results.
fn annotated_game(rules: Rules, texts: &[String], rng: &mut Rng) -> RowGame {
    let opening = *rng.choice(OpeningRule::ALL.iter().filter(|rule| rule.fits(rules)).collect::<Vec<_>>()).unwrap();
    let opener = Seat::ALL[rng.usize(..2)];
    let mut game = RowGame::new(GameId::START, RowOptions { opening, opener, ..RowOptions::new(rules) });
    let (size, mut nodes) = (rules.size(), vec![NodeId::START]);
    for _ in 0..rng.usize(..80) {
        let (shown, text) = (game.history.shown(), rng.choice(texts).unwrap());
        let point = size.point(rng.usize(..size.area()));
        match rng.u8(..40) {
            0..4 => game.history.jump(nodes[rng.usize(..nodes.len())]),
            4..7 => game.history.edit_note(shown, |note| note.comment.clone_from(text)),
            7 => game.history.edit_note(shown, |note| note.set_label(size, point, text)),
            8 => game.history.edit_note(shown, |note| note.set_shape(size, point, rng.choice(MarkShape::ALL).copied())),
            9 => game.edit_info(GameInfoField::Player(Side::ALL[rng.usize(..2)]), text),
            10 => game.edit_info(GameInfoField::Event, text),
            11 if rng.u8(..3) == 0 => game.edit_info(GameInfoField::Result, rng.choice(["B+", "W+R", "0"]).unwrap()),
            12 if rng.u8(..3) == 0 && shown == game.main_end() && !game.position().is_over() => {
                game.finish_by(Termination::Resignation, Some(opener), 1);
            }
            13 => game.promote(),
            14 => game.name.clone_from(text),
            _ => {
                if let Some(played) = rng.choice(game.position().allowed_moves()) {
                    game.play(played, None).unwrap();
                    game.finish_if_over(1);
                    nodes.push(game.history.shown());
                }
            }
        }
    }
    game.history.jump(nodes[rng.usize(..nodes.len())]);
    game
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn an_annotated_game_goes_through_a_link_whole(
        rules in prop_oneof![any_rules(26), Just(Rules::tournament(Rule::Renju))],
        texts in prop::collection::vec("(?s).{0,40}", 4),
        seed: u64,
    ) {
        let sent = annotated_game(rules, &texts, &mut Rng::with_seed(seed));
        let link = link_to(&sent);
        let message = format!("Look (https://example.org/{link}).");
        let received = follow(find_in(&message, &["row"]).unwrap(), None).unwrap();
        let account = |game: &RowGame| {
            let comments: Vec<String> = all_lines(game).into_iter().map(|(_, comment)| comment).collect();
            (written(game.clone(), Format::Sgf), game.name.clone(), game.shown_key(), game.ending(), comments)
        };
        // The plain link's result is in the usual words.
        prop_assume!(link.contains("notes=") || sent.ending().is_none_or(|ending| ending.sgf_text() == sent.result_text()));
        prop_assert_eq!(account(&received), account(&sent));
        prop_assert_eq!(account(&follow(&link, Some(received)).unwrap()), account(&sent));
        prop_assert_eq!(account(&follow(&link, Some(sent.clone())).unwrap()), account(&sent));
    }
}

#[test]
fn a_plain_game_keeps_its_readable_link() {
    let plain = "#/row?size=9x9&run=5&result=black&by=resignation&game=0&moves=e5d4";
    let mut game = follow(plain, None).unwrap();
    assert_eq!(link_to(&game), plain);
    game.history.jump(NodeId::START);
    assert!(link_to(&game).contains("&notes="));
}

#[test]
fn the_released_form_of_notes_opens() {
    let json = r#"{"name":"Lesson","players":{"first":"Anna","second":"Boris"},"details":[["EV","Club"]],
        "tree":"h8 i9 j10 < < h9","notes":[[4,"Better",[["LB","aa:A"]]]],"main":3,"result":"W+R","book":false}"#;
    let sgf = written(follow(&with_json(json), None).unwrap(), Format::Sgf).replace('\n', "");
    assert!(sgf.ends_with("PB[Anna]PW[Boris]EV[Club]RE[W+R];B[hh](;W[ig];B[jf])(;W[hg]LB[aa:A]C[Better]))"), "{sgf}");
}

#[test]
fn a_link_replaces_nothing_that_its_reader_has_written() {
    let mut own = game("(;GM[4]SZ[15]RU[renju]PB[Me];B[hh];W[hg];B[ig]C[花]LB[jf:mine]CR[aa];W[oo])");
    own.history.jump(NodeId::START);
    let link = link_to(&game(LESSON));
    let joined = follow(&link, Some(own)).unwrap();
    let third = joined.history.line().nth(3).unwrap();
    let (note, size) = (joined.history.note(third).unwrap(), joined.rules().size());
    assert_eq!((&*note.comment, note.labels(size)), ("花\n花月", [(at("j10"), "mine")].into()));
    assert_eq!(note.shapes(size), [(at("a15"), MarkShape::Circle), (at("a14"), MarkShape::Triangle)].into());
    assert_eq!((joined.names().first, joined.names().second), ("Me", "Boris"));
    assert_eq!((stones_to(&joined, joined.main_end()).pop(), joined.ending()), (Some(at("o1")), None));
    assert_eq!(all_lines(&follow(&link, Some(joined.clone())).unwrap()), all_lines(&joined));
}

#[test]
fn a_book_stays_a_book() {
    for result in ["null", r#""""#] {
        let json = format!(r#"{{"tree":"h8 i9 < h9","main":2,"result":{result},"book":true}}"#);
        assert!(follow(&with_json(json), None).unwrap().state.is_book, "{result}");
    }
}

#[test]
fn a_file_that_holds_the_link_has_the_whole_game() {
    let lesson = game(LESSON);
    assert_eq!(written(game(link_to(&lesson)), Format::Sgf), written(lesson, Format::Sgf));
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_notes_is_told() {
    let link = link_to(&game(LESSON));
    for end in link.find("notes=").unwrap() + 7..link.len() {
        assert_eq!(follow(&link[..end], None).err(), Some(LinkError::Damaged), "{}", &link[..end]);
    }
    assert_eq!(read(&link[..link.len() - 9]).err(), Some(ReadError::from(LinkError::Damaged)));
}

#[test]
fn notes_that_make_no_sense_or_pass_a_limit_are_refused() {
    let refusal = |json: &str| follow(&with_json(json), None).err();
    for json in [
        "[[[",
        r#"{"tree":"<"}"#,
        r#"{"tree":"h8 h8"}"#,
        r#"{"tree":"h8 < h8"}"#,
        r#"{"tree":"z99"}"#,
        r#"{"tree":"h8","main":2}"#,
        r#"{"tree":"h8","notes":[[2,"",[]]]}"#,
        r#"{"tree":"h8","notes":[[1,"a",[]],[1,"b",[]]]}"#,
    ] {
        assert_eq!(refusal(json), Some(LinkError::Damaged), "{json}");
    }
    assert_eq!(refusal(&" ".repeat(20 * MAX_LINK_BYTES)), Some(LinkError::TooLarge));
    assert_eq!(refusal(&format!(r#"{{"tree":"{}"}}"#, "h8 ".repeat(MAX_LINK_MOVES + 1))), Some(LinkError::TooLarge));

    let mut wordy = game(LESSON);
    set_comment(&mut wordy, NodeId::START, &"x".repeat(MAX_LINK_BYTES));
    assert_eq!(Fragment::new("row").with_notes(&wordy), Err(LinkError::TooLarge));
}

#[test]
fn mutated_notes_never_panic() {
    let json = r#"{"tree":"h8 i9 pass < < h9","notes":[[2,"x",[["TR","aa:cc"]]]],"main":3,"result":"B+"}"#;
    let mut rng = Rng::with_seed(2);
    let opened = (0..5000).filter(|_| read(with_json(mutated(json.as_bytes(), &mut rng))).is_ok()).count();
    assert!((50..5000).contains(&opened), "{opened}");
}

#[test]
fn a_set_keeps_its_title_and_its_puzzles_whatever_their_stones() {
    let links = ["#/puzzle?win=2&moves=h8a1i8a3j8a5", "#/puzzle?size=9x9&goal=hold&black=c5d5e5&turn=white"];
    let puzzles = links.map(|link| if let Ok(Link::Puzzle(puzzle)) = link.parse() { puzzle } else { panic!("{link}") });
    assert_eq!(puzzles.clone().map(|puzzle| Link::Puzzle(puzzle).to_string()), links);
    let mut set = PuzzleSet { title: "Week 3: «fours»!".into(), puzzles: puzzles.to_vec() };
    let back = |set: &PuzzleSet| PuzzleSet::read(&Fragment::parse(&set.to_fragment().to_string()));
    assert_eq!(back(&set).as_ref(), Ok(&set));
    set.puzzles.resize(PuzzleSet::MAX_PUZZLES + 1, puzzles[0].clone());
    assert_eq!((back(&set), back(&PuzzleSet::default())), (Err(LinkError::TooLarge), Err(LinkError::Damaged)));
}
