//! The best moves of a position, deepening live.

use super::{ForcedWin, chances_of, first_side_chances};
use serde::{Deserialize, Serialize};
use takeback_engine::{Answer, Engine, Limits, Proof, Question, Solver};
use takeback_rules::{
    grid::Point,
    row::{Finish, Position},
};

const LINES: usize = 3;
const LONGEST_LINE: usize = 12;

/// Where a line leads, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    Proved(Finish),
    /// The engine's opinion, in hundredths.
    Chances(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedLine {
    /// Never empty.
    pub moves: Vec<Point>,
    pub outlook: Outlook,
}

/// What is proved of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    #[default]
    Open,
    Won(ForcedWin),
    Drawn,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    pub depth: u8,
    /// The first side's, in hundredths.
    pub chances: u8,
    pub standing: Standing,
    /// Up to three, the best first.
    pub lines: Vec<RatedLine>,
    /// What each free square leads to for the side to move. Empty unless every one is proved.
    pub solved: Vec<(Point, Finish)>,
}

/// Tells `progress` of each depth, and returns the last.
pub fn evaluate(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    progress: &mut dyn FnMut(Evaluation),
) -> Evaluation {
    let mut known = Known { position, proof: None, solved: Vec::new() };
    let glance = Question { among: openings(position), ..Question::best_lines(limits.share(0.004), LINES) };
    let glance = engine.search(position, &glance, &mut |_| ());
    progress(known.describe(&glance));
    known.proof = engine.solver().solve(position, limits.share(0.03));
    if known.proof.is_some() && position.free_points() <= Solver::FEW_POINTS {
        known.solved = solve_each_move(engine.solver(), position, limits.share(0.02)).unwrap_or_default();
    }
    progress(known.describe(&glance));
    let is_settled = !known.solved.is_empty();
    let question = Question::best_lines(
        if is_settled { limits.share(0.004) } else { limits },
        if is_settled { Solver::FEW_POINTS } else { LINES },
    );
    let among = if is_settled { position.legal_moves().collect() } else { openings(position) };
    let answer = engine.search(position, &Question { among, ..question }, &mut |answer| {
        if answer.depth > glance.depth {
            progress(known.describe(answer));
        }
    });
    known.describe(&answer)
}

/// On an empty board the search would only look at the centre.
fn openings(position: &Position) -> Vec<Point> {
    let size = position.size();
    let steps = [(0, 0), (1, 0), (1, 1), (0, 1), (2, 0), (2, 2)].into_iter().filter(|_| position.is_empty());
    steps.filter_map(|(across, up)| size.step(size.centre(), across, up)).collect()
}

fn solve_each_move(solver: &mut Solver, position: &Position, limits: Limits) -> Option<Vec<(Point, Finish)>> {
    let solve = |point| Some((point, Finish::of(position.turn(), solver.value(&position.place(point).ok()?, limits)?)));
    position.legal_moves().map(solve).collect()
}

struct Known<'a> {
    position: &'a Position,
    proof: Option<Proof>,
    solved: Vec<(Point, Finish)>,
}

impl Known<'_> {
    fn finish_after(&self, point: Point) -> Option<Finish> {
        let (turn, proof) = (self.position.turn(), self.proof.as_ref());
        let by_proof = proof.filter(|proof| proof.winner == Some(!turn) || proof.line.first() == Some(&point));
        self.solved
            .iter()
            .find(|solved| solved.0 == point)
            .map(|solved| solved.1)
            .or(by_proof.map(|proof| Finish::of(turn, proof.winner)))
    }

    fn describe(&self, answer: &Answer) -> Evaluation {
        let turn = self.position.turn();
        let winning_line = self
            .proof
            .as_ref()
            .filter(|proof| proof.winner == Some(turn) && !proof.line.is_empty())
            .map(|proof| (0, &proof.line));
        let searched = answer.lines.iter().map(|line| (line.score, &line.moves));
        let others = searched.filter(|(_, moves)| winning_line.is_none_or(|(_, winning)| winning[0] != moves[0]));
        let mut lines: Vec<_> = winning_line.into_iter().chain(others).collect();
        lines.sort_by_key(|(_, moves)| self.finish_after(moves[0]).unwrap_or(Finish::Draw));
        let lines = lines.into_iter().take(LINES).map(|(score, moves)| RatedLine {
            moves: moves
                .iter()
                .copied()
                .take(LONGEST_LINE.max(winning_line.map_or(0, |(_, line)| line.len())))
                .collect(),
            outlook: match self.finish_after(moves[0]) {
                Some(finish) => Outlook::Proved(finish),
                None => Outlook::Chances(chances_of(turn, first_side_chances(turn, score, None))),
            },
        });
        let standing = match &self.proof {
            _ if self.position.is_over() => Standing::Over,
            Some(proof) => ForcedWin::of(self.position, proof).map_or(Standing::Drawn, Standing::Won),
            None => Standing::Open,
        };
        Evaluation {
            depth: answer.depth,
            chances: first_side_chances(turn, answer.score(), self.proof.as_ref()),
            standing,
            lines: lines.collect(),
            solved: self.solved.clone(),
        }
    }
}
