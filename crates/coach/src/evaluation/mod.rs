//! Live evaluation: a position's chances and best lines, reported at each depth.

mod columns;
mod derived;

use super::{ForcedWin, chances_of, first_side_chances};
use serde::{Deserialize, Serialize};
use takeback_engine::{Engine, Limits, Proof, Question, SearchResult, Solver};
use takeback_rules::{
    grid::Point,
    row::{Finish, Position},
};

const LINES: usize = 3;
const MAX_LINE: usize = 12;

/// Where a line leads, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineOutcome {
    Proved(Finish),
    /// The engine's opinion, in hundredths.
    Chances(u8),
}

/// One of the best lines, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EvaluatedLine {
    /// The moves, of which there is at least one.
    pub moves: Vec<Point>,
    pub outcome: LineOutcome,
}

/// What is proved of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProvedResult {
    #[default]
    Unknown,
    Won(ForcedWin),
    Drawn,
    Over,
}

/// What is known of a position at one depth.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    pub depth: u8,
    /// The first side's chances, in hundredths.
    pub chances: u8,
    pub proved: ProvedResult,
    /// Up to three lines, the best first.
    pub lines: Vec<EvaluatedLine>,
    /// What each free square leads to for the side to move. Empty unless every one is proved.
    pub solved: Vec<(Point, Finish)>,
    /// Under gravity, the winner's moves for each of those squares that is no draw, a disc there included.
    #[serde(default)]
    pub lengths: Vec<(Point, u8)>,
}

/// Evaluates a position. Calls `progress` after each depth, and returns the last evaluation.
pub fn evaluate(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    progress: &mut dyn FnMut(Evaluation),
) -> Evaluation {
    let mut facts = ProvedFacts { position, proof: None, solved: Vec::new() };
    let quick = Question { search_moves: openings(position), ..Question::best_lines(limits.share(0.004), LINES) };
    let quick = engine.search(position, &quick, &mut |_| ());
    progress(facts.describe(&quick));
    if let Some(exact) = columns::solve_each(engine, position, limits) {
        return exact;
    }
    facts.proof = engine.solver().solve(position, limits.share(0.03));
    if facts.proof.is_some() && position.free_points() <= Solver::ENDGAME_POINTS {
        facts.solved = solve_each_move(engine.solver(), position, limits.share(0.02)).unwrap_or_default();
    }
    progress(facts.describe(&quick));
    let is_settled = !facts.solved.is_empty();
    let question = Question::best_lines(
        if is_settled { limits.share(0.004) } else { limits },
        if is_settled { Solver::ENDGAME_POINTS } else { LINES },
    );
    let search_moves = if is_settled { position.legal_moves().collect() } else { openings(position) };
    let answer = engine.search(position, &Question { search_moves, ..question }, &mut |answer| {
        if answer.depth > quick.depth {
            progress(facts.describe(answer));
        }
    });
    facts.describe(&answer)
}

/// The first moves to compare on an empty board, where the search would look only at the centre.
fn openings(position: &Position) -> Vec<Point> {
    let size = position.size();
    let steps = [(0, 0), (1, 0), (1, 1), (0, 1), (2, 0), (2, 2)]
        .into_iter()
        .filter(|_| position.is_empty() && !position.has_gravity());
    steps.filter_map(|(across, up)| size.step(size.centre(), across, up)).collect()
}

fn solve_each_move(solver: &mut Solver, position: &Position, limits: Limits) -> Option<Vec<(Point, Finish)>> {
    let solve =
        |point| Some((point, Finish::of(position.turn(), solver.game_value(&position.place(point).ok()?, limits)?)));
    position.legal_moves().map(solve).collect()
}

/// What the solver has proved, which overrides the search's scores.
struct ProvedFacts<'a> {
    position: &'a Position,
    proof: Option<Proof>,
    solved: Vec<(Point, Finish)>,
}

impl ProvedFacts<'_> {
    fn finish_after(&self, point: Point) -> Option<Finish> {
        let (turn, proof) = (self.position.turn(), self.proof.as_ref());
        let by_proof = proof.filter(|proof| proof.winner == Some(!turn) || proof.line.first() == Some(&point));
        self.solved
            .iter()
            .find(|solved| solved.0 == point)
            .map(|solved| solved.1)
            .or(by_proof.map(|proof| Finish::of(turn, proof.winner)))
    }

    fn describe(&self, answer: &SearchResult) -> Evaluation {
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
        let lines = lines.into_iter().take(LINES).map(|(score, moves)| EvaluatedLine {
            moves: moves.iter().copied().take(MAX_LINE.max(winning_line.map_or(0, |(_, line)| line.len()))).collect(),
            outcome: match self.finish_after(moves[0]) {
                Some(finish) => LineOutcome::Proved(finish),
                None => LineOutcome::Chances(chances_of(turn, first_side_chances(turn, score, None))),
            },
        });
        let proved = match &self.proof {
            _ if self.position.is_over() => ProvedResult::Over,
            Some(proof) => ForcedWin::of(self.position, proof).map_or(ProvedResult::Drawn, ProvedResult::Won),
            None => ProvedResult::Unknown,
        };
        Evaluation {
            depth: answer.depth,
            chances: first_side_chances(turn, answer.score(), self.proof.as_ref()),
            proved,
            lines: lines.collect(),
            solved: self.solved.clone(),
            lengths: Vec::new(),
        }
    }
}
