//! Proves that each exercise's answers are just the moves that meet its aim.

use crate::{engine, oracle::Oracle, play_line};
use takeback_coach::{
    Shape, hint,
    lessons::{Exercises, Feedback, MinesAim, MinesExercise, RowAim, RowExercise, Tip, Topic},
};
use takeback_engine::{Limits, Solver};
use takeback_mines::{
    Move, SquareState,
    hint::{Conclusion, Technique, explain},
    odds::Odds,
};
use takeback_rules::{
    grid::{Point, join_squares},
    history::Snapshot,
    row::{Position, Side},
};
use test_support::{at, squares};

pub fn row_exercises() -> impl Iterator<Item = (Topic, RowExercise)> {
    Topic::ALL.iter().flat_map(|&topic| match topic.exercises() {
        Exercises::Row(all) => all.into_iter().map(|exercise| (topic, exercise)).collect(),
        Exercises::Mines(_) => Vec::new(),
    })
}

pub fn mines_exercises() -> impl Iterator<Item = (Topic, MinesExercise)> {
    Topic::ALL.iter().flat_map(|&topic| match topic.exercises() {
        Exercises::Mines(all) => all.into_iter().map(|exercise| (topic, exercise)).collect(),
        Exercises::Row(_) => Vec::new(),
    })
}

pub fn move_for(aim: MinesAim, point: Point) -> Move {
    match aim {
        MinesAim::Open => Move::Open(point),
        MinesAim::Flag => Move::Flag(point),
        MinesAim::Chord => Move::Chord(point),
    }
}

fn meets(solver: &mut Solver, task: &Position, aim: RowAim, point: Point) -> bool {
    let Ok(next) = task.place(point) else { return aim == RowAim::FindForbidden && task.foul(point).is_some() };
    let side = task.turn();
    let shape = if task.has_gravity() { crate::gravity::shape(&next) } else { Oracle::new(task, side).shape_at(point) };
    let mut wins = |side: Side, moves| solver.forced_win(&next, side, moves, Limits::nodes(200_000)).is_some();
    match aim {
        RowAim::Make(wanted) => {
            (shape == wanted || task.has_gravity() && shape.is_double() && wanted.is_double())
                && (!shape.is_double() || wins(side, 3))
        }
        RowAim::WinByFours(moves) => shape.has_four() && wins(side, moves - 1),
        RowAim::Defend => !wins(!side, Solver::MAX_WIN_MOVES),
        RowAim::FindForbidden => false,
        RowAim::OwnRow => {
            let is_on_own_row = |gap: Point| usize::from(gap.y) % 2 == side.index() && !next.is_supported(gap);
            crate::gravity::winning_squares(&next, side).into_iter().any(is_on_own_row) && wins(side, 21)
        }
        RowAim::Trap => shape == Shape::Four && wins(side, 1),
    }
}

fn sorted(points: impl Iterator<Item = Point>) -> String {
    let mut points: Vec<Point> = points.collect();
    points.sort_unstable();
    join_squares(&points)
}

#[test]
fn the_solver_agrees_with_every_answer_of_five_in_a_row() {
    let (mut engine, mut listed, mut proved) = (engine(), Vec::new(), Vec::new());
    for (topic, exercise) in row_exercises() {
        let (task, shown) = (exercise.task(), play_line(&Position::new(exercise.rules), &exercise.moves));
        let points = || task.size().points();
        listed.push((topic, sorted(points().filter(|&point| exercise.judge(&task, point) == Feedback::Right))));
        proved.push((topic, sorted(points().filter(|&point| meets(engine.solver(), &task, exercise.aim, point)))));
        assert!(!exercise.answers.is_empty() && !shown.is_over());
        assert_eq!(exercise.judge(&shown, exercise.answers[0]) == Feedback::TakeBackFirst, topic == Topic::Takeback);
        assert_eq!(!exercise.to_take_back().is_empty(), topic == Topic::Takeback);
    }
    assert_eq!(listed, proved);
}

#[test]
fn no_move_that_wins_as_soon_as_the_answer_is_refused() {
    let (mut engine, mut tasks) = (engine(), 0);
    for (topic, exercise) in row_exercises()
        .filter(|(_, exercise)| exercise.aim != RowAim::FindForbidden && exercise.tip != Tip::SquareUnder)
    {
        let task = exercise.task();
        let mut moves_left_after = |point, most| {
            let next = task.place(point).ok()?;
            engine.solver().forced_win(&next, task.turn(), most, Limits::nodes(20_000))?.moves
        };
        let Some(most) = exercise.answers.iter().filter_map(|&answer| moves_left_after(answer, 4)).max() else {
            continue;
        };
        for point in task.legal_moves().filter(|&point| moves_left_after(point, most).is_some()) {
            assert_eq!(exercise.judge(&task, point), Feedback::Right, "{topic} {:?}", exercise.aim);
        }
        tasks += 1;
    }
    assert!(tasks >= 12, "only {tasks} tasks are won");
}

#[test]
fn exact_odds_agree_with_every_answer_of_minesweeper() {
    let (mut listed, mut proved) = (Vec::new(), Vec::new());
    for (topic, exercise) in mines_exercises() {
        let (start, view) = (&exercise.start, exercise.start.view());
        let (odds, points) = (Odds::of(&view).unwrap(), || start.size().points());
        let meets = |&point: &Point| match exercise.aim {
            MinesAim::Open => odds.chance(&view, point) == Some(0.0),
            MinesAim::Flag => odds.chance(&view, point) == Some(1.0) && start.state_at(point) == SquareState::Covered,
            MinesAim::Chord => start.play(&Move::Chord(point)).is_ok(),
        };
        listed.push((topic, sorted(exercise.answers.iter().copied())));
        proved.push((topic, sorted(points().filter(meets))));
        for point in points() {
            assert_eq!(
                exercise.judge(&move_for(exercise.aim, point)) == Feedback::Right,
                exercise.answers.contains(&point),
                "{topic}"
            );
        }
        assert!(!exercise.answers.is_empty() && start.outcome().is_none());
        assert!(start.flags().into_iter().all(|flag| odds.chance(&view, flag) == Some(1.0)));
        let needed = match topic {
            Topic::Counting | Topic::FlagsAndChords => Technique::OneNumber,
            Topic::MineCount => Technique::MineCount,
            _ => Technique::TwoNumbers,
        };
        let hint = explain(&view, &[]);
        let hardest =
            hint.steps.iter().map(|step| step.technique).max().filter(|_| hint.conclusion == Conclusion::Safe);
        assert!(
            hardest == Some(needed) || (exercise.aim == MinesAim::Flag && topic == Topic::MineCount),
            "{topic} {hint:?}"
        );
    }
    assert_eq!(listed, proved);
}

#[test]
fn every_lesson_has_a_few_positions_and_a_reply_to_a_wrong_try() {
    let topics: Vec<Topic> =
        row_exercises().map(|found| found.0).chain(mines_exercises().map(|found| found.0)).collect();
    assert!(Topic::ALL.iter().all(|topic| topics.iter().filter(|&other| other == topic).count() >= 2));
    let (_, exercise) =
        row_exercises().find(|(topic, exercise)| *topic == Topic::Four && exercise.aim == RowAim::Defend).unwrap();
    assert_eq!(exercise.judge(&exercise.task(), at("b6")), Feedback::Leaves(Shape::Four, squares("g2g3g4g6")));
}

#[test]
fn a_try_that_loses_slowly_has_a_line_to_show() {
    let (mut engine, mut lines) = (engine(), 0);
    for (topic, exercise) in row_exercises() {
        let task = exercise.task();
        for point in task.legal_moves().filter(|&point| exercise.judge(&task, point).loses_slowly()) {
            let after = task.place(point).unwrap();
            let line = hint(&mut engine, &after, None).unwrap().line;
            assert_eq!(play_line(&after, &line).winner(), Some(after.turn()), "{topic} {point}");
            lines += 1;
        }
    }
    assert!(lines > 100, "only {lines} lines");
}

#[test]
fn the_next_lesson_follows_the_furthest_that_is_done_and_then_fills_the_gaps() {
    let next = |done: &[Topic]| Topic::next_to_learn(|topic| done.contains(&topic));
    assert_eq!(next(&[]), Some(Topic::Fork));
    assert_eq!(next(&[Topic::Five, Topic::Four]), Some(Topic::OpenThree));
    assert_eq!(next(&[Topic::Fork, Topic::MineCount]), Some(Topic::PerfectPlay));
    assert_eq!(next(Topic::ALL), None);
}
