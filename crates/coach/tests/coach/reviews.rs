//! Reviews of chosen games, tries at their moments, and the saved form of a review.

use crate::{RENJU, engine, game, play_line};
use takeback_coach::{
    GameReview, Goal, KeyMoment, Puzzle, PuzzleVerdict, Shape, TryOutcome, Verdict, VerdictCounts, check_blunder, hint,
    judge_answer, judge_try, review,
};
use takeback_engine::{Engine, system_clock};
use takeback_rules::row::{Position, Rule, Rules, Side};
use test_support::{at, squares};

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
fn each_side_gets_its_own_moments_and_dealt_moves_get_none() {
    let positions = game(Rules::TIC_TAC_TOE, "b2b3a3c1a1a2c3");
    let review = reviewed(&positions, 0);
    assert_eq!((&review.verdicts[..], review.moments.first.len()), (&[(2, Verdict::Losing)][..], 0));
    assert_eq!((review.winner, review.turning_point), (Some(Side::First), Some((2, at("b3"), Verdict::Losing))));
    let one_losing_move = VerdictCounts { losing: 1, ..VerdictCounts::default() };
    assert_eq!(
        (review.verdict_counts.first, review.verdict_counts.second),
        (VerdictCounts::default(), one_losing_move)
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
    }
    assert_eq!(judge_try(&mut engine(), &positions[1], moment, at("b2")).outcome, TryOutcome::Illegal);
}

#[test]
fn the_shortest_proof_comes_first_and_becomes_a_puzzle() {
    // Black ignores an open three, White misses the open four, and Black ignores it again.
    let positions = game(Rules::GOMOKU, "h7h8i9i8e12j8a1a15o1g8f8k8");
    let review = reviewed(&positions, 0);
    let (missed, allowed) = (&review.moments.second[0], &review.moments.first[0]);
    assert_eq!((missed.ply, missed.verdict, missed.proof_length()), (8, Verdict::MissedWin, Some(2)));
    assert_eq!((allowed.verdict, allowed.proof_length()), (Verdict::Losing, Some(2)));
    let is_good = |square| judge_try(&mut engine(), &positions[7], missed, at(square)).is_good();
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
    assert_eq!(first.win_to_find(), None);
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
    assert_eq!((foul.verdict, foul.played, &foul.refutation[..]), (Verdict::Losing, at("h8"), &[][..]));
}

#[test]
fn a_losing_move_comes_with_a_safe_one_and_its_refutation() {
    let positions = game(Rules::TIC_TAC_TOE, "b2b3a3c1a1a2c3");
    let review = reviewed(&positions, 0);
    let moment = &review.moments.second[0];
    assert!(moment.is_safe && squares("a1a3c1c3").contains(&moment.better[0]));
    assert_eq!(play_line(&positions[2], &moment.refutation).winner(), Some(Side::First));
    assert_eq!(review.chances[..3], [50, 50, 100]);
}

#[test]
fn on_a_large_board_only_what_is_proved_is_certain() {
    let review = reviewed(&game(Rules::GOMOKU, "h8i9a1i8o1i7a15i6i5i10"), 0);
    let is_proved = |ply: usize| [ply - 1, ply].iter().any(|&ply| [0, 100].contains(&review.chances[ply]));
    assert!(review.turning_point.is_some());
    assert!(review.verdicts.iter().all(|&(ply, verdict)| (verdict != Verdict::Mistake) == is_proved(ply)));
    for moment in review.moments.first.iter().chain(&review.moments.second) {
        assert_eq!((moment.is_safe, moment.proof_length().is_some()), (false, is_proved(moment.ply)), "{moment:?}");
    }
}

#[test]
fn a_review_blames_a_move_from_before_the_game_was_hopeless() {
    let review = reviewed(&game(Rules::FIVE_IN_A_ROW, "e5e4a1d4a9f4i9c4i1b4"), 0);
    let last_unproved = review.chances.iter().rposition(|&chances| chances != 0).unwrap();
    let from_a_playable_position = |moment: &_| matches!(moment, &KeyMoment { ply, .. } if ply <= last_unproved + 1 && review.chances[ply - 1] >= 25);
    assert!(review.moments.first.iter().any(from_a_playable_position), "{review:?}");
}

#[test]
fn a_game_that_was_hopeless_long_before_its_proof_turned_earlier_and_sets_no_task_there() {
    let moves = "g7h8i7j7i8i9h7g6f7e7i6j5i5i4j4h6j9l11f6e10f8f5f10f9e9k11l12j12g11h12d8c7d10c11c8e8d7d11c12i12g12h11g10\
        i11j11h10h9k13g9l14";
    let positions = game(Rules::GOMOKU, moves);
    let review = reviewed(&positions, 0);
    let tasks = review.moments_of(Side::First);
    assert!(review.chances[23..].iter().all(|&chances| chances <= 5), "{review:?}");
    assert!(review.verdicts.contains(&(39, Verdict::Losing)), "{review:?}");
    let (turned, _, verdict) = review.turning_point.unwrap();
    assert!(turned == 23 && verdict == Verdict::Mistake && review.chances[turned - 1] > 5, "{review:?}");
    assert!(tasks.iter().any(|moment| moment.ply == turned));
    assert!(tasks.iter().all(|moment| review.chances[moment.ply - 1] > 5), "{review:?}");
    let late = review.late_losing_move().unwrap();
    assert_eq!((late.ply, Puzzle::from_moment(&positions[38], late)), (39, None));
    assert_eq!(review.clone().checked_against_chances(), review);
}

#[test]
fn a_saved_review_is_held_to_its_own_chances() {
    let with_chances = |chances| {
        let json = SAVED_REVIEW.replace("50,50,50,50,100,100", chances);
        let review = serde_json::from_str::<GameReview>(&json).unwrap().checked_against_chances();
        assert_eq!((&review.verdicts[..], review.moments.second.len()), (&[(4, Verdict::Losing)][..], 1));
        (review.moments_of(Side::Second).len(), review.turning_point.map(|(.., verdict)| verdict))
    };
    assert_eq!(with_chances("50,50,50,50,100,100"), (1, Some(Verdict::Losing)));
    assert_eq!(with_chances("50,90,98,98,100,100"), (0, None));
    // Some hope came back after the move, and then all of it.
    assert_eq!(with_chances("50,50,50,50,100,70"), (1, Some(Verdict::Mistake)));
    assert_eq!(with_chances("50,50,50,50,100,40"), (1, None));
    assert_eq!(with_chances(""), (0, None));
}

#[test]
fn a_review_names_the_threat_that_was_overlooked() {
    let review = reviewed(&game(Rules::GOMOKU, "h8h9i8i9j8a1g8"), 0);
    let moment = review.moments.second.iter().find(|moment| moment.played == at("a1")).unwrap();
    assert_eq!((moment.verdict, &moment.ignored), (Verdict::Losing, &Some((Shape::OpenThree, squares("h8i8j8")))));
}

/// Reviews are saved with their games, so the names in this JSON may never change. It is from a real backup.
const SAVED_REVIEW: &str = concat!(
    r#"{"chances":[50,50,50,50,100,100],"verdicts":[[4,"losing"]],"effort":0,"moments":{"first":[],"second":["#,
    r#"{"ply":4,"choices":0,"side":"second","verdict":"losing","played":"a2","better":["a1","a2","c2","b1","b3"],"#,
    r#""refutation":["a1"],"missed":null,"allowed":{"winner":"first","moves":1,"#,
    r#""blows":[{"point":"a1","shape":"Five","is_block":false,"forbidden_block":null}],"run":3},"#,
    r#""ignored":["Four",["b2","c3"]],"is_safe":true,"chances_before":50,"chances_after":0,"was_gone":false}]},"#,
    r#""tallies":{"first":{"losing":0,"missed_wins":0,"mistakes":0},"#,
    r#""second":{"losing":1,"missed_wins":0,"mistakes":0}},"#,
    r#""winner":"first","is_over":true,"turned":[4,"a2","losing"]}"#,
);

#[test]
fn a_review_that_a_release_saved_is_read_and_written_unchanged() {
    let review: GameReview = serde_json::from_str(SAVED_REVIEW).unwrap();
    assert_eq!(serde_json::to_string(&review).unwrap(), SAVED_REVIEW);
    assert_eq!(review.turning_point, Some((4, at("a2"), Verdict::Losing)));
    // Older reviews lack this field.
    assert_eq!(serde_json::from_str::<GameReview>(&SAVED_REVIEW.replace(r#""choices":0,"#, "")).unwrap(), review);
}
