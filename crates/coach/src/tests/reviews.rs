use super::{NAMES, at, engine, game};
use crate::{
    GameReview, Goal, Puzzle, PuzzleVerdict, TryOutcome, Verdict, check_blunder, hint, i18n, judge_answer, judge_try,
    review,
};
use takeback_engine::{Engine, system_clock};
use takeback_rules::row::{Position, Rule, Rules, Side};

/// White has a proved win from move 14 on, which ends on a point that is forbidden to black.
const RENJU: &str = "h8g8i8i9g10h9f7j9k9j8j10i10i11h12h10g9f9k12j11g12l8m7k8f13";

fn reviewed(positions: &[Position], dealt: usize) -> GameReview {
    review(&mut engine(), positions, dealt, 0, &mut |_| ())
}

#[test]
fn a_move_in_a_lost_position_is_not_blamed_whatever_the_engine_did_before() {
    let (positions, mut done) = (game(Rules::tournament(Rule::Renju), RENJU), Vec::new());
    let first = review(&mut engine(), &positions, 0, 0, &mut |count| done.push(count));
    assert!(first.chances[14] <= 1 && first.verdicts.iter().all(|&(ply, _)| ply < 15), "{first:?}");
    assert!(done.is_sorted() && done.last() == Some(&positions.len()));

    let mut used = Engine::new(1 << 23, system_clock);
    hint(&mut used, &positions[13], None);
    assert_eq!(review(&mut used, &positions, 0, 0, &mut |_| ()), first);
    assert_eq!(serde_json::from_str::<GameReview>(&serde_json::to_string(&first).unwrap()).unwrap(), first);
    assert_eq!(postcard::from_bytes::<GameReview>(&postcard::to_allocvec(&first).unwrap()).unwrap(), first);
}

#[test]
fn a_win_by_a_forbidden_point_is_named_to_both_sides() {
    let positions = game(Rules::tournament(Rule::Renju), RENJU);
    for position in &positions[22..] {
        let text = i18n::coach::hint(&hint(&mut engine(), position, None).unwrap(), NAMES);
        assert!(text.contains("forbidden"), "{text}");
    }
    let last = i18n::coach::hint(&hint(&mut engine(), &positions[24], None).unwrap(), NAMES);
    assert!(last.contains("h11, which is forbidden to Black"), "{last}");
}

#[test]
fn each_side_gets_its_own_moments_and_dealt_moves_get_none() {
    let positions = game(Rules::TIC_TAC_TOE, "b2b3a3c1a1a2c3");
    let review = reviewed(&positions, 0);
    assert_eq!((&review.verdicts[..], review.moments.first.len()), (&[(2, Verdict::Losing)][..], 0));
    assert_eq!(
        [Side::First, Side::Second].map(|side| i18n::review::summary(&review, side, NAMES)),
        ["Black won, with no serious mistake found.", "White lost the game with move 2, b3. In all: 1 losing move."]
    );
    assert_eq!(
        i18n::review::task(&review.moments.second[0], NAMES),
        "At move 2, White played b3, which loses by force. Find a better move."
    );
    assert_eq!(reviewed(&positions, 2).verdicts, []);
}

#[test]
fn a_try_is_good_exactly_when_it_holds() {
    let positions = game(Rules::TIC_TAC_TOE, "b2b3a3c1a1a2c3");
    let moment = &reviewed(&positions, 0).moments.second[0];
    for point in positions[1].legal_moves() {
        let verdict = judge_try(&mut engine(), &positions[1], moment, point);
        let is_corner = point.x != 1 && point.y != 1;
        assert_eq!((verdict.is_good(), verdict.refutation.is_empty()), (is_corner, is_corner), "{point}");
        assert_eq!(i18n::review::try_verdict(&verdict, NAMES).starts_with("Yes"), is_corner);
    }
    assert_eq!(judge_try(&mut engine(), &positions[1], moment, at("b2")).outcome, TryOutcome::Illegal);
}

#[test]
fn the_shortest_proof_comes_first_and_becomes_a_puzzle() {
    // White ignores an open three, Black misses the open four, and White ignores it again.
    let positions = game(Rules::GOMOKU, "h8g9i8h7j8a1a15o1g8f8k8");
    let review = reviewed(&positions, 0);
    let (missed, allowed) = (&review.moments.first[0], &review.moments.second[0]);
    assert_eq!((missed.ply, missed.verdict, missed.proof_length()), (7, Verdict::MissedWin, Some(2)));
    assert_eq!((allowed.verdict, allowed.proof_length()), (Verdict::Losing, Some(2)));
    let is_good = |square| judge_try(&mut engine(), &positions[6], missed, at(square)).is_good();
    assert_eq!(["g8", "k8", "b2"].map(is_good), [true, true, false]);

    for (moment, goal, left) in [(missed, Goal::Win(2), Goal::Win(1)), (allowed, Goal::Hold, Goal::Hold)] {
        let puzzle = Puzzle::from_moment(&positions[moment.ply - 1], moment).unwrap();
        let is_wrong = |point| {
            matches!(
                judge_answer(&mut engine(), &puzzle.start().place(point).unwrap(), left),
                PuzzleVerdict::Wrong { .. }
            )
        };
        assert_eq!((puzzle.goal, is_wrong(moment.better[0]), is_wrong(moment.played)), (goal, false, true));
    }
}

#[test]
fn a_move_that_misses_a_long_win_and_allows_a_short_one_teaches_the_short_one() {
    let positions = game(Rules::GOMOKU, "h9g8i8j7h7k8j9g6i9g9g7h8i7i6k9l9h5m10");
    let review = reviewed(&positions, 0);
    let first = &review.moments.first[0];
    assert_eq!((first.ply, first.proof_length()), (15, Some(2)));
    assert!(first.missed.as_ref().is_some_and(|win| win.length() > 5));
    assert!(i18n::review::task(first, NAMES).contains("loses by force"));
    assert_eq!(Puzzle::from_moment(&positions[14], first).unwrap().goal, Goal::Hold);
}

#[test]
fn no_warning_comes_when_every_move_loses_or_the_move_is_sound() {
    let warns = |moves| check_blunder(&mut engine(), game(Rules::GOMOKU, moves).last().unwrap()).is_some();
    assert_eq!(["h8a1i8a3j8a5", "h8a1i8a3j8k8", "h8a1i8a3j8a5k8a7"].map(warns), [true, false, false]);
}

#[test]
fn a_forbidden_move_in_a_record_is_called_so() {
    let review = reviewed(&game(Rules::tournament(Rule::Renju), "f8a1g8o1h6a15h7o15h8"), 0);
    let foul = review.moments.first.iter().find(|moment| moment.ply == 9).unwrap();
    assert!(i18n::review::answer(foul, NAMES).starts_with("h8 is the losing move: it is forbidden."));
}
