//! The move and the reason of a hint, in chosen positions.

use crate::{RENJU, engine, game};
use takeback_coach::{Hint, HintReason, Shape, hint};
use takeback_rules::row::{Rule, Rules};
use test_support::{after, at, set_up, squares};

fn hinted(own: &str, opposing: &str) -> Hint {
    hint(&mut engine(), &set_up(Rule::Freestyle, own, opposing), None).unwrap()
}

#[test]
fn a_hint_gives_the_reason() {
    for (own, opposing, expected, reason) in [
        ("h8i8j8k8", "g8", "l8", HintReason::Wins),
        ("g8", "h8i8j8k8", "l8", HintReason::BlocksFour { other_gap: None }),
        ("a1o1h12", "h8i8j8", "g8k8", HintReason::StopsThree),
        ("e8f8g8h6h7", "d8a1a3", "h8", HintReason::Makes(Shape::FourThree)),
        ("b1c1d1e3e4e5g6h7", "a1e6o1o15a15d3i8", "e1", HintReason::Makes(Shape::TwoFours)),
    ] {
        let hint = hinted(own, opposing);
        assert!(hint.reason == reason && squares(expected).contains(&hint.point), "{hint:?}");
    }
    let quiet = hinted("h8", "i9");
    assert!(matches!(quiet.reason, HintReason::LinesUp { .. }) && quiet.win.is_none(), "{quiet:?}");
}

#[test]
fn on_a_small_board_a_hint_keeps_the_proved_result() {
    let hinted = |moves| hint(&mut engine(), &after(Rules::TIC_TAC_TOE, moves), None);
    assert_eq!(hinted("a1").unwrap().reason, HintReason::HoldsTheDraw);
    assert!(!hinted("b2b3").unwrap().line.is_empty());
    assert_eq!(hinted("a1b1a2b2a3"), None);
}

#[test]
fn a_hint_tells_when_one_block_is_not_enough() {
    let hint = hinted("a1", "h8i8j8k8");
    let HintReason::BlocksFour { other_gap: Some(gap) } = hint.reason else { panic!("{hint:?}") };
    assert_eq!(squares("g8l8"), [hint.point.min(gap), hint.point.max(gap)]);
}

#[test]
fn a_win_by_a_forbidden_point_is_shown_to_both_sides() {
    let positions = game(Rules::tournament(Rule::Renju), RENJU);
    let hinted = |ply: usize| hint(&mut engine(), &positions[ply], None).unwrap();
    for ply in [22, 23] {
        assert!(hinted(ply).win.is_some_and(|win| win.turns_on_a_forbidden_point()), "{ply}");
    }
    assert_eq!(hinted(24).reason, HintReason::BlockForbidden { gap: at("h11") });
}
