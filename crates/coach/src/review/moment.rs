//! One move worth learning from: what it allowed or missed, and what was better.

use super::assessment::is_hopeless;
use crate::{
    Assessment, Assessor, ForcedWin, Shape, Verdict, chances_of, first_side_chances, is_small, shapes::left_standing,
    unproved_line, win_for,
};
use serde::{Deserialize, Serialize};
use takeback_engine::Question;
use takeback_rules::{
    grid::Point,
    row::{Position, Side},
};

/// If this many of the engine's favourites all lose, the position counts as lost.
const ALTERNATIVES: usize = 5;

/// A bad move of a game, which the player is asked to improve on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyMoment {
    /// The move's ply. The task is set in the position before it.
    pub ply: usize,
    /// How many earlier plies were an opening rule's choices, which players do not count as moves.
    #[serde(default)]
    pub choices: usize,
    /// The side that played the move.
    pub side: Side,
    pub verdict: Verdict,
    pub played: Point,
    /// The better line, from the position before the move. It is never empty.
    pub better: Vec<Point>,
    /// The line that punishes the move, from the position after it.
    pub refutation: Vec<Point>,
    /// The win that `better` is the line of.
    pub missed: Option<ForcedWin>,
    /// The win that `refutation` is the line of.
    pub allowed: Option<ForcedWin>,
    /// The other side's threat that the move left standing, and its stones.
    pub ignored: Option<(Shape, Vec<Point>)>,
    /// Whether `better` is proved not to lose.
    pub is_safe: bool,
    /// The mover's chances with the better move, in hundredths.
    pub chances_before: u8,
    /// The mover's chances after the move that was played.
    pub chances_after: u8,
    /// Whether the engine thought the position hopeless, though the solver proves no loss. That makes no task.
    #[serde(rename = "was_gone")]
    pub was_hopeless: bool,
}

impl KeyMoment {
    /// The move's number, as players count it.
    pub fn number(&self) -> usize {
        self.ply.saturating_sub(self.choices)
    }

    /// The winner's moves in the proof that the moment teaches. `None` if it rests only on the engine's opinion.
    pub fn proof_length(&self) -> Option<usize> {
        self.win_to_teach().map(ForcedWin::length)
    }

    /// Like [`KeyMoment::proof_length`], less the moves that only block a four.
    pub fn attacking_moves(&self) -> Option<usize> {
        self.win_to_teach().map(ForcedWin::attacking_moves)
    }

    /// The win to find or to stop. Of a move that both missed one and allowed one, the easier is asked for.
    pub(crate) fn win_to_teach(&self) -> Option<&ForcedWin> {
        self.missed.iter().chain(&self.allowed).min_by_key(|win| win.difficulty())
    }

    /// The missed win, if the task is to find it.
    pub fn win_to_find(&self) -> Option<&ForcedWin> {
        self.win_to_teach().filter(|win| win.winner == self.side)
    }
}

/// A move of the game, with what is known on either side of it.
pub(super) struct PlayedMove<'a> {
    pub ply: usize,
    pub point: Point,
    pub before: (&'a Position, &'a Assessment),
    pub after: (&'a Position, &'a Assessment),
}

/// A move that was not played.
struct Alternative {
    line: Vec<Point>,
    is_safe: bool,
    chances: u8,
}

impl Assessor<'_> {
    /// The moment for a move with a verdict. `None` if no better move is found.
    pub(super) fn moment(&mut self, played: &PlayedMove, verdict: Verdict) -> Option<KeyMoment> {
        let ((position, before), (next, after)) = (played.before, played.after);
        let side = position.turn();
        let win = |position, assessment: &Assessment, winner| {
            ForcedWin::of(position, assessment.proof.as_ref()?).filter(|win| win.winner == winner)
        };
        let (missed, allowed) = (win(position, before, side), win(next, after, !side));
        let better = match verdict {
            Verdict::Losing if missed.is_none() => self.alternative(position, played.point)?,
            _ => Alternative {
                line: if missed.is_some() { before.line.clone() } else { unproved_line(&before.line) },
                is_safe: before.proof.is_some(),
                chances: chances_of(side, before.chances),
            },
        };
        better.line.first().filter(|&&first| first != played.point)?;
        Some(KeyMoment {
            ply: played.ply,
            choices: played.ply.saturating_sub(played.after.0.turns()),
            side,
            verdict,
            played: played.point,
            better: better.line,
            refutation: if allowed.is_some() { after.line.clone() } else { unproved_line(&after.line) },
            ignored: left_standing(position, next).filter(|_| allowed.is_some()),
            missed,
            allowed,
            is_safe: better.is_safe,
            chances_before: better.chances,
            chances_after: chances_of(side, after.chances),
            was_hopeless: is_hopeless(better.chances.min(chances_of(side, before.chances))),
        })
    }

    /// The best other move after which no win is proved for the opponent.
    fn alternative(&mut self, position: &Position, played: Point) -> Option<Alternative> {
        let turn = position.turn();
        let search_moves =
            if is_small(position) { self.engine.solver().best_moves(position, self.limits) } else { Vec::new() };
        let is_safe = !search_moves.is_empty();
        let question = Question { search_moves, ..Question::best_lines(self.limits.share(0.8), ALTERNATIVES) };
        let answer = self.engine.search(position, &question, &mut |_| ());
        answer.lines.into_iter().filter(|line| line.moves[0] != played).find_map(|line| {
            let after = position.place(line.moves[0]).ok()?;
            let holds = is_safe || win_for(self.engine.solver(), &after, !turn, self.limits.share(1.5)).is_none();
            let chances = if is_safe { 50 } else { chances_of(turn, first_side_chances(turn, line.score, None)) };
            holds.then(|| Alternative { line: unproved_line(&line.moves), is_safe, chances })
        })
    }
}
