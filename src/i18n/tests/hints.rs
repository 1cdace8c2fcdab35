//! A hint's idea promises no more than the position holds.

use crate::i18n::coach::{hint_area, hint_idea};
use takeback_coach::hint;
use takeback_engine::{Engine, system_clock};
use takeback_rules::{
    move_string::read_move_string,
    row::{BySide, Position, Rules},
};

fn ideas(moves: &str) -> [String; 2] {
    let points = read_move_string(moves).unwrap().into_iter();
    let position = points.fold(Position::new(Rules::GOMOKU), |position, point| position.place(point).unwrap());
    let hint = hint(&mut Engine::new(1 << 20, system_clock), &position, None).unwrap();
    [hint_idea, hint_area].map(|idea| idea(&hint, BySide { first: "Black", second: "White" }))
}

#[test]
fn an_idea_asks_for_a_defence_only_where_there_is_one() {
    assert_eq!(ideas("h8g9i8h7j8")[0], "Black has an open three. Stop it. Press Hint again to see where.");
    // Two open threes, an open four, and a four with an open three.
    for moves in ["f8a1g8o1h6a15h7o15h8", "h8a1i8o1j8a15k8", "e8d8f8a1g8o1h6a15h7o15h8"] {
        for idea in ideas(moves) {
            assert!(idea.starts_with("Whatever you play, Black has a "), "{moves}: {idea}");
        }
    }
}
