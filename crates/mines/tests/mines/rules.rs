//! Moves, layouts and fields.

use crate::layout;
use takeback_mines::{
    Deal, Field, FieldError, Layout, Move, Outcome, Position, Refusal, SquareState,
    recording::{Click, ClickKind, Recording, note_click},
};
use takeback_rules::{
    grid::Size,
    history::{History, Snapshot},
};
use test_support::*;

fn played(rows: &[&str], start: &str, moves: &[&str]) -> Result<Position, Refusal> {
    let layout = layout(rows);
    let (flags, moves): (Vec<&str>, Vec<&str>) = moves.iter().partition(|played| played.starts_with("first "));
    let early = flags.iter().map(|played| played["first ".len()..].parse().unwrap());
    let all =
        early.chain([Move::Deal(at(start), layout.clone())]).chain(moves.iter().map(|played| played.parse().unwrap()));
    all.into_iter().try_fold(Position::new(layout.field()), |position, played| position.play(&played))
}

const TWO_MINES: [&str; 4] = ["*...*", ".....", ".....", "....."];

#[test]
fn a_flood_leaves_a_wrong_flag_standing_and_the_game_winnable() {
    let position = played(&TWO_MINES, "a1", &["first flag c2"]).unwrap();
    assert_eq!(
        (position.state_at(at("c2")), position.outcome(), position.mines_left()),
        (SquareState::Flagged, None, 1)
    );
    assert_eq!(position.play(&Move::Open(at("c2"))).err(), Some(Refusal::Flagged(at("c2"))));
    assert_eq!(
        played(&TWO_MINES, "a1", &["first flag c2", "unflag c2", "open c2"]).unwrap().outcome(),
        Some(Outcome::Won)
    );
}

#[test]
fn a_chord_needs_the_right_number_of_flags_and_trusts_them() {
    assert_eq!(played(&TWO_MINES, "b3", &["chord b3"]).err(), Some(Refusal::WrongFlagCount(at("b3"))));
    assert_eq!(
        played(&TWO_MINES, "b3", &["flag a4", "flag b4", "chord b3"]).err(),
        Some(Refusal::WrongFlagCount(at("b3")))
    );
    assert_eq!(played(&TWO_MINES, "b3", &["flag a4", "chord b3"]).unwrap().outcome(), Some(Outcome::Won));
    assert_eq!(played(&TWO_MINES, "b3", &["flag b4", "chord b3"]).unwrap().outcome(), Some(Outcome::Lost(at("a4"))));
}

#[test]
fn nothing_follows_the_end_and_there_is_one_deal() {
    assert_eq!(played(&TWO_MINES, "a4", &["open b1"]).err(), Some(Refusal::Over));
    assert_eq!(played(&TWO_MINES, "b3", &["deal a1 5x4 88000"]).err(), Some(Refusal::Misfit(at("a1"))));
    assert_eq!(
        Position::new(Field::USUAL).play(&Move::Deal(at("a1"), layout(&TWO_MINES))).err(),
        Some(Refusal::Misfit(at("a1")))
    );
}

#[test]
fn the_largest_board_floods_in_one_move() {
    let layout = Layout::new(Size::new(100, 100), |point| point == at("a100")).unwrap();
    assert_eq!(
        Position::new(layout.field()).play(&Move::Deal(at("cv1"), layout)).unwrap().outcome(),
        Some(Outcome::Won)
    );
}

#[test]
fn bbbv_counts_openings_and_the_numbers_that_none_uncovers() {
    assert_eq!(
        [&TWO_MINES[..], &["...", ".*.", "..."], &["..*..", "..*.."], &["*..*", "....", "...."]]
            .map(|rows| layout(rows).bbbv()),
        [1, 8, 2, 3]
    );
}

#[test]
fn layouts_are_hexadecimal_high_bit_first() {
    assert_eq!(layout(&["*..", "..*"]).to_hex(), "84");
    let read = |hex| Layout::from_hex(Size::new(3, 2), hex);
    assert_eq!(read("84"), Ok(layout(&["*..", "..*"])));
    assert!(matches!(
        [read("8"), read("85"), read("00"), read("8g")],
        [
            Err(FieldError::Length { .. }),
            Err(FieldError::Outside(_)),
            Err(FieldError::OneSided),
            Err(FieldError::NotHex(_))
        ]
    ));
}

#[test]
fn a_field_leaves_room_for_what_its_deal_promises() {
    let fits = |width, height, mines, deal| Field::new(Size::new(width, height), mines, deal).is_ok();
    assert!(fits(5, 5, 24, Deal::Safe) && fits(5, 5, 16, Deal::NoGuess) && fits(2, 5, 4, Deal::Opening));
    assert!(
        !fits(5, 5, 25, Deal::Safe)
            && !fits(5, 5, 17, Deal::Opening)
            && !fits(5, 5, 0, Deal::Safe)
            && !fits(3, 3, 1, Deal::NoGuess)
            && !fits(101, 5, 1, Deal::Safe)
    );
}

#[test]
fn clicks_are_saved_in_the_released_form() {
    let click = Click { at: 70, kind: ClickKind::Chord, point: Some(at("b3")), is_wasted: true };
    let json = r#"{"at":70,"asked":"chord","point":"b3","is_wasted":true}"#;
    assert_eq!(serde_json::to_string(&click).unwrap(), json);

    let mut history = History::new(Position::new(layout(&TWO_MINES).field()));
    let dealt = history.play(Move::Deal(at("b3"), layout(&TWO_MINES))).unwrap();
    note_click(&mut history, click);
    let attachments = &history.note(dealt).unwrap().attachments;
    assert_eq!(attachments.get("wasted 70 0").unwrap(), r#"[70,"chord","b3"]"#);
    history.play(Move::Flag(at("a4"))).unwrap();
    note_click(&mut history, Click::of(&Move::Flag(at("a4")), 90));
    assert_eq!(Recording::of(&history).unwrap().0.clicks[1], click);
}
