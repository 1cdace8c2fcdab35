//! Follows each exercise's tip as a learner would, and holds that it leads to a square that is accepted.

use crate::{
    gravity::winning_squares,
    lessons::{mines_exercises, move_for, row_exercises},
    oracle::Oracle,
};
use takeback_coach::{
    Shape,
    lessons::{Feedback, MinesAim, MinesExercise, RowExercise, Tip},
};
use takeback_mines::SquareState;
use takeback_rules::{
    grid::Point,
    row::{Position, Side, win_lines},
};

/// Where a tip leads.
enum Lead {
    /// Each of these has to be accepted.
    Squares(Vec<Point>),
    /// The tip only says where to look, so one of these has to be.
    Area(Vec<Point>),
}

impl Lead {
    fn is_sound(&self, is_accepted: impl Fn(&Point) -> bool) -> bool {
        match self {
            Self::Squares(points) => !points.is_empty() && points.iter().all(is_accepted),
            Self::Area(points) => points.iter().any(is_accepted),
        }
    }
}

/// Each win line that `side` can still fill, and how many of its stones that has.
fn open_lines(task: &Position, side: Side) -> Vec<(Vec<Point>, usize)> {
    let lines = win_lines(task.size().width, task.size().height, 5).into_iter().map(|line| line.points().collect());
    let count = |line: &Vec<Point>, side| line.iter().filter(|&&at| task.side_at(at) == Some(side)).count();
    lines.filter(|line| count(line, !side) == 0).map(|line| (line.clone(), count(&line, side))).collect()
}

fn longest_lines(task: &Position, side: Side) -> Vec<Point> {
    let lines = open_lines(task, side);
    let most = lines.iter().map(|line| line.1).max();
    lines.into_iter().filter(|line| Some(line.1) == most).flat_map(|line| line.0).collect()
}

fn follow_row_tip(exercise: &RowExercise) -> Lead {
    let (task, side) = (exercise.task(), exercise.task().turn());
    let shape = |side, point| Oracle::new(&task, side).shape_at(point);
    let crosses = |side, point| Oracle::new(&task, side).threatened_lines(point) > 1;
    let squares = |fits: &dyn Fn(Point) -> bool| {
        Lead::Squares(task.size().points().filter(|&point| task.side_at(point).is_none() && fits(point)).collect())
    };
    let drops = |fits: &dyn Fn(&Position) -> bool| squares(&|point| task.place(point).is_ok_and(|next| fits(&next)));
    match exercise.tip {
        Tip::Fork => squares(&|point| crosses(side, point)),
        Tip::MostLines => {
            let lines =
                |point| win_lines(3, 3, 3).into_iter().filter(|line| line.points().any(|at| at == point)).count();
            squares(&|point| task.legal_moves().all(|other| lines(other) <= lines(point)))
        }
        Tip::HarmlessBlock => squares(&|point| {
            let next = task.place(point).unwrap();
            let block = next.legal_moves().find(|&gap| Oracle::new(&next, side).wins_at(gap));
            block.is_some_and(|block| !Oracle::new(&next, !side).shape_at(block).is_double())
        }),
        Tip::FillTheGap => squares(&|point| shape(side, point) == Shape::Five),
        Tip::LongestLine => Lead::Area([longest_lines(&task, side), longest_lines(&task, !side)].concat()),
        Tip::OpenThree => squares(&|point| shape(side, point) == Shape::OpenThree),
        Tip::OpenFour => squares(&|point| shape(side, point) == Shape::OpenFour),
        Tip::Crossing => squares(&|point| crosses(side, point) || crosses(!side, point)),
        Tip::BlackCrossing => squares(&|point| crosses(Side::First, point)),
        Tip::FourThatBuilds => squares(&|point| {
            let through: Vec<_> = open_lines(&task, side).into_iter().filter(|line| line.0.contains(&point)).collect();
            let with = |stones| through.iter().filter(move |line| line.1 == stones).map(|line| &line.0);
            with(3).any(|four| with(2).any(|three| three.iter().filter(|at| four.contains(at)).count() == 1))
        }),
        Tip::ForbiddenGap => squares(&|point| {
            let next = task.place(point).unwrap();
            next.forbidden().into_iter().any(|gap| Oracle::new(&next, side).wins_at(gap))
        }),
        Tip::ReadySquare => Lead::Area([side, !side].map(|side| winning_squares(&task, side)).concat()),
        Tip::TwoWays => {
            drops(&|next| winning_squares(next, side).len() > 1 && next.threats().iter().any(|it| it.is_four))
        }
        Tip::SquareUnder => drops(&|next| !next.has_winning_move()),
        Tip::OwnRows => drops(&|next| {
            winning_squares(next, side)
                .iter()
                .any(|&gap| usize::from(gap.y) % 2 == side.index() && !next.is_supported(gap))
        }),
        tip => panic!("{tip:?} is a tip of Minesweeper"),
    }
}

fn follow_mines_tip(exercise: &MinesExercise) -> Lead {
    let (start, size) = (&exercise.start, exercise.start.size());
    let around = |point, state| size.neighbours(point).filter(move |&at| start.state_at(at) == state);
    let covered = |point| around(point, SquareState::Covered);
    let showing = |number| size.points().filter(move |&at| start.state_at(at) == SquareState::Number(number));
    // The covered squares that a `far` touches, and the `near` beside it does not.
    let past = |near: &dyn Fn(Point) -> bool, far| {
        let beside = |at: Point| size.neighbours(at).filter(move |next| next.x == at.x || next.y == at.y);
        let pairs = showing(far).flat_map(|far| beside(far).filter(|&at| near(at)).map(move |near| (near, far)));
        let unshared = |(near, far)| covered(far).filter(move |&at| covered(near).all(|shared| shared != at));
        Lead::Squares(pairs.flat_map(unshared).collect())
    };
    let shows = |at, number| start.state_at(at) == SquareState::Number(number);
    match exercise.tip {
        Tip::CountNeighbours => {
            let settled = (1..=8).flat_map(|number| showing(number).map(move |at| (at, usize::from(number))));
            let found = settled.flat_map(|(at, number)| {
                let left = number - around(at, SquareState::Flagged).count();
                match exercise.aim {
                    MinesAim::Flag if left == covered(at).count() => covered(at).collect(),
                    MinesAim::Open if left == 0 => covered(at).collect(),
                    MinesAim::Chord if left == 0 && covered(at).count() > 0 => vec![at],
                    _ => Vec::new(),
                }
            });
            Lead::Squares(found.collect())
        }
        Tip::EdgeOne => past(&|at| shows(at, 1) && size.neighbours(at).count() < 8, 1),
        Tip::PastTheOne => past(&|at| shows(at, 2), 1),
        Tip::PastTheTwo => past(&|at| shows(at, 1), 2),
        // The count tells of the squares that touch no number.
        Tip::MinesLeft => {
            let is_inland =
                |&at: &Point| (size.neighbours(at)).all(|near| start.state_at(near) == SquareState::Covered);
            Lead::Squares(size.points().filter(is_inland).collect())
        }
        tip => panic!("{tip:?} is a tip of five in a row"),
    }
}

#[test]
fn whatever_a_tip_points_at_is_accepted() {
    for (topic, exercise) in row_exercises() {
        let is_accepted = |&point: &Point| exercise.judge(&exercise.task(), point) == Feedback::Right;
        assert!(follow_row_tip(&exercise).is_sound(is_accepted), "{topic} {:?} {:?}", exercise.aim, exercise.tip);
    }
    for (topic, exercise) in mines_exercises() {
        let is_accepted = |&point: &Point| exercise.judge(&move_for(exercise.aim, point)) == Feedback::Right;
        assert!(follow_mines_tip(&exercise).is_sound(is_accepted), "{topic} {:?} {:?}", exercise.aim, exercise.tip);
    }
}
