//! The sentences of hints, warnings and reviews say what the coach found.

use crate::{i18n, modes::row::text};
use takeback_coach::{
    ForcedWin, GameReview, Hint, HintReason, KeyMoment, Shape, Verdict, check_blunder, hint, hint_within, judge_try,
    review,
};
use takeback_engine::{Engine, Limits, system_clock};
use takeback_rules::{
    grid::Point,
    move_string::read_move_string,
    row::{BySide, Position, Rule, Rules, Side},
};

const NAMES: BySide<&str> = BySide { first: "Black", second: "White" };
const TIC_TAC_TOE_GAME: &str = "b2b3a3c1a1a2c3";
/// At move 15, Black misses a long win and allows a short one.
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

fn reviewed(positions: &[Position]) -> GameReview {
    review(&mut engine(), positions, 0, 0, &mut |_| ())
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

/// Each length that the text gives is that of one of `wins`, and the line that it spells out is the first one's.
fn check_wins(wins: &[&ForcedWin], text: &str) {
    for claimed in text.split("a forced win in ").skip(1) {
        let mut lengths = wins.iter().filter_map(|win| win.moves);
        assert!(lengths.any(|moves| claimed.starts_with(&format!("{moves} moves"))), "{text}");
    }
    let Some(win) = wins.first().filter(|win| win.moves > Some(1)) else { return };
    let Some((_, line)) = text.rsplit_once(" moves: ") else { return };
    let mut attacks = win.attacks.iter();
    for part in line.split(". ").next().unwrap().split(", then ") {
        let (part, forbidden) = part.split_once("whose only block, ").map_or((part, None), |(a, b)| (a, Some(b)));
        let forbidden = forbidden.and_then(|rest| rest.split(',').next()?.parse().ok());
        for point in part.split([' ', ',', '.']).filter_map(|word| word.parse::<Point>().ok()) {
            let attack = attacks.next().unwrap();
            let name = if attack.is_block { "block" } else { shape_name(attack.shape) };
            assert!(attack.point == point && part.contains(name) && forbidden == attack.forbidden_block, "{text}");
        }
    }
}

fn check_hint(hint: &Hint) {
    let text = i18n::coach::hint(hint, NAMES);
    assert!(text.starts_with(&format!("Play {}. ", hint.point)), "{text}");
    if let HintReason::Makes(shape) | HintReason::Prevents(shape) = hint.reason {
        assert!(text.contains(shape_name(shape)), "{text}");
    }
    check_wins(&Vec::from_iter(&hint.win), &text);
    let nudge = i18n::coach::nudge_idea(hint, NAMES);
    assert!(!nudge.contains(&hint.point.to_string()), "{nudge}");
    assert!(i18n::coach::nudge_area(hint, NAMES).starts_with(&nudge), "{nudge}");
}

fn check_moment(moment: &KeyMoment) {
    let answer = text::review::answer(moment, NAMES);
    assert_eq!(answer.contains("losing move"), moment.verdict == Verdict::Losing, "{answer}");
    check_wins(&Vec::from_iter(moment.missed.iter().chain(&moment.allowed)), &answer);
    assert_eq!(text::review::exercise(moment, NAMES).contains("missed"), moment.win_to_find().is_some());
}

#[test]
fn a_hint_names_its_square_its_shape_and_its_line_and_a_nudge_keeps_the_square_back() {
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
    assert!(text.contains("a5") && text.contains("a forced win in 2 moves"), "{text}");
    check_wins(&[&blunder.win], &text);
}

#[test]
fn a_review_sums_up_each_side_and_sets_the_loser_an_exercise() {
    let review = reviewed(&positions(Rules::TIC_TAC_TOE, TIC_TAC_TOE_GAME));
    assert_eq!(
        [Side::First, Side::Second].map(|side| text::review::summary(&review, side, NAMES)),
        ["Black won, with no serious mistake found.", "White lost the game with move 2, b3. In all: 1 losing move."]
    );
    assert_eq!(
        text::review::exercise(&review.moments.second[0], NAMES),
        "At move 2, White played b3, which loses by force. Find a better move."
    );
}

#[test]
fn only_a_try_that_holds_is_answered_with_yes() {
    let positions = positions(Rules::TIC_TAC_TOE, TIC_TAC_TOE_GAME);
    let moment = &reviewed(&positions).moments.second[0];
    for point in positions[1].legal_moves() {
        let text = text::review::try_verdict(&judge_try(&mut engine(), &positions[1], moment, point), NAMES);
        let is_corner = point.x != 1 && point.y != 1;
        assert_eq!(text.starts_with("Yes"), is_corner, "{text}");
    }
}

#[test]
fn a_move_that_misses_a_long_win_and_allows_a_short_one_is_called_losing() {
    let review = reviewed(&positions(Rules::GOMOKU, GOMOKU_GAME));
    assert!(text::review::exercise(&review.moments.first[0], NAMES).contains("loses by force"));
    review.moments.first.iter().chain(&review.moments.second).for_each(check_moment);
}

#[test]
fn a_missed_win_is_called_so() {
    // White ignores an open three, and Black misses the open four.
    let review = reviewed(&positions(Rules::FIVE_IN_A_ROW, "d5c6e5d4f5a1a9i1c5b5g5"));
    assert!(review.moments.first.iter().any(|moment| moment.win_to_find().is_some()));
    review.moments.first.iter().chain(&review.moments.second).for_each(check_moment);
}

#[test]
fn a_forbidden_move_in_a_record_is_called_so() {
    let review = reviewed(&positions(Rules::tournament(Rule::Renju), "f8a1g8o1h6a15h7o15h8"));
    let foul = review.moments.first.iter().find(|moment| moment.ply == 9).unwrap();
    assert!(text::review::answer(foul, NAMES).starts_with("h8 is the losing move: it is forbidden."));
}
