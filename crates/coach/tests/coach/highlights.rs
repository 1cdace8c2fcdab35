//! What a review shows a player: threats that were missed, the best move, and the accuracy.

use crate::{engine, game};
use takeback_coach::{GameReview, Highlight, HighlightKind, HintReason, Performance, Shape, review};
use takeback_rules::row::{Rules, Side};
use test_support::squares;

fn highlights(rules: Rules, moves: &str, side: Side) -> Vec<Highlight> {
    let positions = game(rules, moves);
    Performance::new(&review(&mut engine(), &positions, 0, 0, &mut |_| ()), &positions, 0, side).highlights()
}

#[test]
fn white_is_shown_an_ignored_open_three_however_badly_the_game_stood() {
    for moves in ["h8h9i8i9j8a1g8", "h8a1i8a3j8a5k8a7l8", "h8g9i8h7j8a1g8"] {
        let all = highlights(Rules::GOMOKU, moves, Side::Second);
        let at_six: Vec<_> = all.iter().filter(|highlight| highlight.ply == 6).map(|found| &found.kind).collect();
        let ignored = match at_six[..] {
            [HighlightKind::Task(moment)] => moment.ignored.clone(),
            [HighlightKind::MissedThreat(threat)] => {
                assert_eq!(threat.blocks, squares("g8k8"));
                Some((threat.shape, threat.stones.clone()))
            }
            _ => None,
        };
        assert_eq!(ignored, Some((Shape::OpenThree, squares("h8i8j8"))), "{moves}: {all:?}");
        // Nothing stops an open four, so ignoring it is no task.
        assert!(all.iter().all(|highlight| highlight.ply <= 6), "{moves}: {all:?}");
    }
}

#[test]
fn the_best_move_starts_the_win_or_else_defends_and_is_never_a_bad_one() {
    let best = |moves, side| {
        highlights(Rules::TIC_TAC_TOE, moves, side).into_iter().find_map(|highlight| match highlight.kind {
            HighlightKind::Best(best) => Some((highlight.ply, best.reason, best.is_winning)),
            _ => None,
        })
    };
    assert_eq!(best("b2b3a3c1a1a2c3", Side::First), Some((3, HintReason::Makes(Shape::Four), true)));
    assert_eq!(best("b2b3a3", Side::Second), None);
    assert_eq!(best("b2b3a3c1a1a2c3", Side::Second), Some((4, HintReason::BlocksFour { other_gap: None }, false)));
}

#[test]
fn accuracy_is_the_share_of_its_chances_that_the_average_move_kept() {
    let positions = game(Rules::GOMOKU, "h8h9i8i9a1a2");
    let review = GameReview { chances: vec![80, 40, 70, 96, 98, 49, 49], ..GameReview::default() };
    let accuracy = |dealt, side| Performance::new(&review, &positions, dealt, side).accuracy();
    // Black keeps a half, all and a half. White keeps a half, moves once without hope, and keeps all.
    assert_eq!([accuracy(0, Side::First), accuracy(0, Side::Second)], [Some(67), Some(75)]);
    assert_eq!([accuracy(1, Side::First), accuracy(5, Side::First)], [Some(75), None]);
}
