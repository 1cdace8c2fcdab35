//! The sentences of hints and warnings say what the coach found.

use crate::i18n;
use takeback_coach::{ForcedWin, Hint, HintReason, Shape, check_blunder, hint, hint_within};
use takeback_engine::{Engine, Limits, system_clock};
use takeback_rules::{
    move_string::read_move_string,
    row::{BySide, Position, Rule, Rules},
};

const NAMES: BySide<&str> = BySide { first: "Black", second: "White" };
const GOMOKU_GAME: &str = "h9g8i8j7h7k8j9g6i9g9g7h8i7i6k9l9h5m10";
/// White wins through a point that is forbidden to Black.
const RENJU_GAME: &str = "h8g8i8i9g10h9f7j9k9j8j10i10i11h12h10g9f9k12j11g12l8m7k8f13";

fn engine() -> Engine {
    Engine::new(1 << 20, system_clock)
}

/// Every position of a game, from the empty board.
fn positions(rules: Rules, moves: &str) -> Vec<Position> {
    let mut positions = vec![Position::new(rules)];
    for (ply, point) in read_move_string(moves).unwrap().into_iter().enumerate() {
        positions.push(positions[ply].place_as_recorded(point).unwrap());
    }
    positions
}

/// How five in a row names a shape.
fn shape_name(shape: Shape) -> &'static str {
    match shape {
        Shape::Quiet => "quiet move",
        Shape::OpenThree => "open three",
        Shape::Four => "four",
        Shape::TwoThrees => "two open threes",
        Shape::FourThree => "a four and an open three",
        Shape::OpenFour => "an open four",
        Shape::TwoFours => "two fours",
        Shape::Five => "five",
    }
}

/// The length that the text gives is the win's, and so is the shape that it is said to lead to.
fn check_win(win: &ForcedWin, text: &str) {
    if let Some((_, claimed)) = text.split_once("a sure win in ") {
        assert!(claimed.starts_with(&format!("{} moves", win.moves.unwrap())), "{text}");
    }
    if text.contains("forbidden to block") {
        assert!(win.turns_on_a_forbidden_point(), "{text}");
    } else if let Some((_, claimed)) = text.split_once("The trick is ") {
        assert!(
            win.attacks.iter().any(|attack| attack.shape.is_double() && claimed.starts_with(shape_name(attack.shape))),
            "{text}"
        );
    }
}

fn check_hint(hint: &Hint) {
    let text = i18n::coach::hint(hint, NAMES);
    assert!(text.starts_with(&format!("Play {}. ", hint.point)), "{text}");
    if let HintReason::Makes(shape) | HintReason::Prevents(shape) = hint.reason {
        assert!(text.contains(shape_name(shape)), "{text}");
    }
    hint.win.iter().for_each(|win| check_win(win, &text));
    for early in [i18n::coach::hint_idea(hint, NAMES), i18n::coach::hint_area(hint, NAMES)] {
        assert!(!early.contains(&hint.point.to_string()) && early.contains("Hint again"), "{early}");
    }
}

#[test]
fn a_hint_names_its_square_its_shape_and_its_win_but_only_on_the_third_press() {
    let mut engine = engine();
    for position in positions(Rules::GOMOKU, GOMOKU_GAME).iter().filter(|position| !position.is_over()) {
        check_hint(&hint_within(&mut engine, position, None, Limits::nodes(20_000)).unwrap());
    }
}

#[test]
fn a_win_by_a_forbidden_point_is_named_to_both_sides() {
    let mut text = String::new();
    for position in &positions(Rules::tournament(Rule::Renju), RENJU_GAME)[22..] {
        let hint = hint(&mut engine(), position, None).unwrap();
        check_hint(&hint);
        text = i18n::coach::hint(&hint, NAMES);
        assert!(text.contains("forbidden"), "{text}");
    }
    assert!(text.contains("h11, which is forbidden to Black"), "{text}");
}

#[test]
fn a_blunder_warning_gives_the_win_that_the_move_allows() {
    let blunder = check_blunder(&mut engine(), positions(Rules::GOMOKU, "h8a1i8a3j8a5").last().unwrap()).unwrap();
    let text = i18n::coach::blunder_warning(&blunder, NAMES);
    assert!(text.contains("a sure win in 2 moves") && text.contains("an open four"), "{text}");
    check_win(&blunder.win, &text);
}
