//! The lessons of Minesweeper.

use super::{Feedback, Tip, Topic, squares};
use takeback_mines::{Field, Layout, Move, Position};
use takeback_rules::{
    grid::{Point, Size},
    history::Snapshot,
};

/// The kind of move that an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinesAim {
    /// Open a square that is certainly safe.
    Open,
    /// Flag a square that is certainly a mine.
    Flag,
    Chord,
}

/// A position of Minesweeper with one move to find.
#[derive(Clone, Debug)]
pub struct MinesExercise {
    pub field: Field,
    pub start: Position,
    pub aim: MinesAim,
    /// Every square on which the aim's kind of move is right.
    pub answers: Vec<Point>,
    pub tip: Tip,
}

impl MinesExercise {
    /// `picture` has the rows from the top: `.` is open, `?` covered, `*` a covered mine and `F` a flagged one.
    fn new(picture: &str, aim: MinesAim, answers: &str, tip: Tip) -> Option<Self> {
        let rows: Vec<&str> = picture.split(' ').collect();
        let (size, symbols) = (Size::new(rows[0].len() as u8, rows.len() as u8), rows.concat().into_bytes());
        let symbol = |point| symbols[size.index(point)];
        let layout = Layout::new(size, |point| matches!(symbol(point), b'*' | b'F')).ok()?;
        let first = size.points().find(|&point| symbol(point) == b'.')?;
        let field = layout.field();
        let mut start = Position::new(field).play(&Move::Deal(first, layout)).ok()?;
        for point in size.points() {
            // A flood may have opened the square already.
            start = match symbol(point) {
                b'.' => start.play(&Move::Open(point)).unwrap_or(start),
                b'F' => start.play(&Move::Flag(point)).ok()?,
                _ => start,
            };
        }
        Some(Self { field, start, aim, answers: squares(answers), tip })
    }

    /// Judges a move from `start`. A lucky guess is not right.
    pub fn judge(&self, played: &Move) -> Feedback {
        let point = played.point();
        match (self.aim, played) {
            _ if self.start.play(played).is_err() => Feedback::Refused(point),
            (MinesAim::Open, Move::Open(_)) if !self.answers.contains(&point) => Feedback::NotProvedSafe(point),
            (MinesAim::Flag, Move::Flag(_)) if !self.answers.contains(&point) => Feedback::NotProvedMine(point),
            (MinesAim::Open, Move::Open(_)) | (MinesAim::Flag, Move::Flag(_)) => Feedback::Right,
            // Every flag in a lesson is right, so any chord that the rules allow is safe.
            (MinesAim::Open | MinesAim::Chord, Move::Chord(_)) => Feedback::Right,
            _ => Feedback::OtherKindOfMove(self.aim),
        }
    }
}

/// A topic's exercises. A topic of five in a row has none here.
pub(super) fn exercises(topic: Topic) -> Vec<MinesExercise> {
    use MinesAim::{Chord, Flag, Open};
    let exercises: &[(&str, MinesAim, &str)] = match topic {
        Topic::Counting => &[
            ("..*?? ..??* ..*?* ..... .....", Flag, "c3 c5 e3"),
            ("..*?? ..??* ..F?* ..... .....", Open, "c4 d3"),
            ("?*?? *??* **?* ....", Flag, "a2 b2 d2"),
        ],
        Topic::FlagsAndChords => {
            &[("..... ..... *?*.. *??.. ??*..", Flag, "a3 c1 c3"), ("..... ..... *?F.. *??.. ??*..", Chord, "c4 d3")]
        }
        Topic::OneOne => &[("?*??* *??*? ..... .....", Open, "c3"), ("..*? ..?* ..?? ..*?", Open, "c2 c3")],
        Topic::OneTwo => {
            &[("*???*? ?*?**? ...... ......", Flag, "b3 d3 e3"), ("..?* ..*? ..*? ..?? ..*? ..?*", Open, "c1 c3 c6")]
        }
        Topic::OneTwoOne => {
            &[("*???* ?*?*? ..... .....", Flag, "b3 d3"), ("..?* ..*? ..?? ..*? ..??", Open, "c1 c3 c5")]
        }
        Topic::MineCount => &[("?? *? .. ..", Open, "a4 b4"), ("..?** ..***", Flag, "d1 d2 e1 e2")],
        _ => &[],
    };
    let tip = |aim| match (topic, aim) {
        (Topic::OneOne, _) => Tip::EdgeOne,
        (Topic::OneTwo | Topic::OneTwoOne, Flag) => Tip::PastTheTwo,
        (Topic::OneTwo | Topic::OneTwoOne, _) => Tip::PastTheOne,
        (Topic::MineCount, _) => Tip::MinesLeft,
        _ => Tip::CountNeighbours,
    };
    exercises
        .iter()
        .filter_map(|&(picture, aim, answers)| MinesExercise::new(picture, aim, answers, tip(aim)))
        .collect()
}
