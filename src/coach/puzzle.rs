//! "Win in N" puzzles: the collection, and the judging of a try.

use super::{Names, a_forced_win};
use crate::{
    engine::{Engine, Limits, Question, Solver},
    grid::Point,
    record::{link::Link, move_string, read_move_string},
    row::Position,
};
use serde::{Deserialize, Serialize};
use std::fmt;

keyword_enum! {
    Grade, "grade" { Easy = "easy", Medium = "medium", Hard = "hard", Expert = "expert" }
}

/// Counted in nodes, so that a move is judged alike on any device.
pub const PROOF_LIMITS: Limits = Limits::nodes(1_500_000);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub grade: Grade,
    /// The moves that the player has to win in, the winning one included.
    pub win: u8,
    pub moves: Vec<Point>,
}

impl Puzzle {
    /// The easiest first.
    pub fn all() -> Vec<Self> {
        let read = |line: &str| {
            let [grade, win, moves] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
            Some(Self { grade: grade.parse().ok()?, win: win.parse().ok()?, moves: read_move_string(moves).ok()? })
        };
        include_str!("puzzles.txt").lines().filter_map(read).collect()
    }

    pub fn link(&self) -> Link {
        Link::Puzzle { moves: self.moves.clone(), win: self.win }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.grade, self.win, move_string(&self.moves))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    /// The win is still forced. The defence that lasts longest follows.
    Right {
        defence: Point,
    },
    Wrong {
        text: String,
        refutation: Vec<Point>,
    },
}

/// Judges the position after the player's move, with `moves_left` more of them to win in.
pub fn judge(engine: &mut Engine, position: &Position, moves_left: u8, names: Names) -> Judgement {
    let (defender, quick) = (position.turn(), PROOF_LIMITS.share(0.1));
    let proof = engine.solver().forced_win(position, !defender, moves_left, PROOF_LIMITS);
    let mut search = |lines| engine.search(position, &Question::best_lines(quick, lines), &mut |_| ());
    if let Some(defence) = proof.and_then(|proof| proof.line.first().copied().or_else(|| search(1).best_move())) {
        return Judgement::Right { defence };
    }
    let (name, mut replies) = (names[defender.index()], search(4).lines);
    if let Some(proof) = engine.solver().forced_win(position, defender, Solver::LONGEST_WIN, quick) {
        return Judgement::Wrong {
            text: format!("That lets {name} in, with {}.", a_forced_win(&proof)),
            refutation: proof.line,
        };
    }
    let mut holds = |reply| {
        position
            .place(reply)
            .is_ok_and(|after| engine.solver().forced_win(&after, !defender, moves_left, quick).is_none())
    };
    let best = replies.iter().position(|line| holds(line.moves[0])).unwrap_or(0);
    let refutation: Vec<Point> = replies.drain(..).nth(best).into_iter().flat_map(|line| line.moves).take(5).collect();
    let text = match (refutation.first(), moves_left) {
        (None, _) => "That ends the game without a win.".into(),
        (Some(_), 0) => "That was the last move, and it does not win.".into(),
        (Some(reply), 1) => format!("{name} answers {reply}, and there is no win with the one move left."),
        (Some(reply), _) => {
            format!("{name} answers {reply}, and the solver finds no win in the {moves_left} moves left.")
        }
    };
    Judgement::Wrong { text, refutation }
}
