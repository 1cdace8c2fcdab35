//! The coach in four in a row, where all that it says is exact.

use crate::{engine, game};
use fastrand::Rng;
use takeback_coach::{
    HintReason, PuzzleTheme, Rating, Shape, Verdict, daily_puzzle, evaluate, first_release_daily_puzzle, hint,
    next_puzzle, puzzles, review,
};
use takeback_engine::{Level, Limits};
use takeback_rules::{
    grid::Point,
    row::{DIRECTIONS, Finish, Position, Rules, Side},
};
use test_support::{after, at};

/// The empty squares, at any height, where a disc of `side` would make four.
pub fn winning_squares(position: &Position, side: Side) -> Vec<Point> {
    let run = |from: Point, dx, dy| {
        let is_own =
            |n: &i32| position.size().step(from, n * dx, n * dy).and_then(|at| position.side_at(at)) == Some(side);
        (1..4).take_while(is_own).count()
    };
    let wins = |&point: &Point| DIRECTIONS.iter().any(|&(dx, dy)| run(point, dx, dy) + run(point, -dx, -dy) >= 3);
    position.size().points().filter(|&point| position.stone(point).is_none()).filter(wins).collect()
}

/// What the last move made, with no difference between the kinds of double threat.
pub fn shape(position: &Position) -> Shape {
    let squares = winning_squares(position, !position.turn());
    match squares.into_iter().filter(|&square| position.is_supported(square)).count() {
        _ if position.winner().is_some() => Shape::Five,
        0 => Shape::Quiet,
        1 => Shape::Four,
        _ => Shape::TwoFours,
    }
}

#[test]
fn the_empty_board_has_the_published_value_of_each_column() {
    let evaluation = evaluate(&mut engine(), &Position::new(Rules::FOUR_IN_A_ROW), Limits::NONE, &mut |_| ());
    let column = |square| {
        let finish = evaluation.solved.iter().find(|solved| solved.0 == at(square)).unwrap().1;
        (finish, evaluation.lengths.iter().find(|length| length.0 == at(square)).map(|length| length.1))
    };
    let expected = [(Finish::Loss, Some(20)), (Finish::Loss, Some(21)), (Finish::Draw, None), (Finish::Win, Some(21))];
    assert_eq!(["a1", "b1", "c1", "d1"].map(column), expected);
    assert_eq!((evaluation.chances, evaluation.lines[0].moves.len()), (100, 41));
}

#[test]
fn a_review_blames_the_moves_that_changed_the_result() {
    let (mut engine, positions) = (engine(), game(Rules::FOUR_IN_A_ROW, "d1d2c1e1b1a1d3d4c2c3e2f1b2a2f2"));
    let mut finish =
        |ply: usize, side| Finish::of(side, engine.solver().game_value(&positions[ply], Limits::NONE).unwrap());
    let mut changed: Vec<(usize, Verdict)> = (1..positions.len())
        .filter_map(|ply| match [ply - 1, ply].map(|at| finish(at, positions[ply - 1].turn())) {
            [Finish::Win | Finish::Draw, Finish::Loss] => Some((ply, Verdict::Losing)),
            [Finish::Win, Finish::Draw] => Some((ply, Verdict::MissedWin)),
            _ => None,
        })
        .collect();
    let review = review(&mut engine, &positions, 0, 0, &mut |_| ());
    assert!(!changed.is_empty() && review.chances.iter().all(|chances| [0, 50, 100].contains(chances)));
    // Move 12 keeps a win, but passes over one at hand.
    changed.insert(1, (12, Verdict::MissedWin));
    assert_eq!(review.verdicts, changed);
}

#[test]
fn a_hint_keeps_the_result_and_its_reason_is_true() {
    let (mut engine, mut rng, mut reasons) = (engine(), Rng::with_seed(1), [0; 3]);
    for _ in 0..25 {
        let mut position = after(Rules::FOUR_IN_A_ROW, "d1d2d3d4c1e1c2e2e3c3d5e4");
        while let Some(hint) = hint(&mut engine, &position, None) {
            let (next, side) = (position.place(hint.point).unwrap(), hint.side);
            let own = winning_squares(&next, side);
            let above = |point: Point| Point { y: point.y + 1, ..point };
            let [had, has] = [&position, &next].map(|it| engine.solver().game_value(it, Limits::NONE));
            assert!(had.is_some() && had == has);
            match hint.reason {
                HintReason::StacksThreats => {
                    assert!(own.iter().any(|&lower| own.contains(&above(lower))));
                    reasons[0] += 1;
                }
                HintReason::ThreatOnOwnRow { gap } => {
                    assert!(own.contains(&gap) && usize::from(gap.y) % 2 == side.index());
                    reasons[1] += 1;
                }
                HintReason::AvoidsSquareUnder { square } => {
                    assert!(square != hint.point && position.place(square).unwrap().has_winning_move());
                    reasons[2] += 1;
                }
                HintReason::Makes(made) if made.has_four() => assert!(shape(&next).has_four()),
                HintReason::BlocksFour { .. } => assert!(winning_squares(&position, !side).contains(&hint.point)),
                _ => {}
            }
            let played = engine.choose_point(&position, Level::Medium, Limits::NONE, rng.u64(..), &mut |_| ());
            position = position.place(played.unwrap()).unwrap();
        }
    }
    assert!(reasons.iter().all(|&count| count > 0), "{reasons:?}");
}

#[test]
fn its_puzzles_come_only_when_they_are_asked_for() {
    let all = puzzles();
    let has_gravity = |index: Option<usize>| all[index.unwrap()].rules.has_gravity();
    assert!(
        !(20_000..21_000)
            .any(|day| has_gravity(daily_puzzle(&all, day)) || has_gravity(first_release_daily_puzzle(&all, day)))
    );
    for theme in PuzzleTheme::ALL.iter().copied().map(Some).chain([None]) {
        let next = next_puzzle(&all, Rating::default(), theme, |_| false, 1);
        assert_eq!(has_gravity(next), theme == Some(PuzzleTheme::FourInARow));
    }
}
