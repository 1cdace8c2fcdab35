//! A nudge promises no more than the position holds.

use crate::i18n::coach::{nudge_area, nudge_idea};
use takeback_coach::hint;
use takeback_engine::{Engine, system_clock};
use takeback_rules::{
    move_string::read_move_string,
    row::{BySide, Position, Rules},
};

fn nudges(moves: &str) -> [String; 2] {
    let points = read_move_string(moves).unwrap().into_iter();
    let position = points.fold(Position::new(Rules::GOMOKU), |position, point| position.place(point).unwrap());
    let hint = hint(&mut Engine::new(1 << 20, system_clock), &position, None).unwrap();
    [nudge_idea, nudge_area].map(|nudge| nudge(&hint, BySide { first: "Black", second: "White" }))
}

#[test]
fn a_nudge_asks_for_a_defence_only_where_there_is_one() {
    assert_eq!(nudges("h8g9i8h7j8")[0], "Black has an open three. Stop it.");
    // Two open threes, an open four, and a four with an open three.
    for moves in ["f8a1g8o1h6a15h7o15h8", "h8a1i8o1j8a15k8", "e8d8f8a1g8o1h6a15h7o15h8"] {
        for nudge in nudges(moves) {
            assert!(nudge.starts_with("Whatever is played, Black has a "), "{moves}: {nudge}");
        }
    }
}
