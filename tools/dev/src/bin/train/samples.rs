//! Turns self-play games into what the network learns from.

use takeback_engine::{
    board::Board,
    network::weights::head_for,
    score::{is_decisive, win_rate},
    square::Square,
};
use takeback_rules::{
    grid::{Point, Size},
    row::{Position, Side},
};
use takeback_tools::SelfPlayGame;

pub struct EmptyPoint {
    pub at: Point,
    pub patterns: [u16; 4],
    pub may_be_forbidden: bool,
}

pub struct Sample {
    pub size: Size,
    /// The empty points: first the moves that a search would rank, then the others that are in line with a stone.
    pub points: Box<[EmptyPoint]>,
    /// How many of `points` are moves.
    pub moves: usize,
    /// The move that the search chose, unless every move loses.
    pub best: Option<usize>,
    pub turn: Side,
    pub head: usize,
    /// The share of the points that the side to move should expect.
    pub value: f32,
}

/// The λ of the TD(λ) target: how much of a position's value comes from the next position's, and not from its own
/// search.
const TD_LAMBDA: f32 = 0.85;

pub fn from_game(game: &SelfPlayGame, is_silent: impl Fn(u16) -> bool) -> Vec<Sample> {
    let mut board = Board::new(&Position::new(game.rules));
    for turn in &game.plies {
        board.play(turn.played.into());
    }
    let mut samples = Vec::new();
    let mut later_value = None;
    for turn in game.plies.iter().rev() {
        board.undo();
        let Some((best, score)) = turn.searched else { break };
        // What followed a stray move says nothing of this position.
        let value = match later_value.filter(|_| best == turn.played && !is_decisive(score)) {
            Some(later) => TD_LAMBDA * (1.0 - later) + (1.0 - TD_LAMBDA) * win_rate(score),
            None => win_rate(score),
        };
        later_value = Some(value);
        if board.is_tactical() {
            continue;
        }
        let moves = board.candidates();
        let patterns = |square: Square| board.cell(square).patterns;
        let rest = board
            .free_squares()
            .filter(|&square| !moves.contains(square) && !patterns(square).into_iter().all(&is_silent));
        let point = |square: Square| EmptyPoint {
            at: square.point(),
            patterns: patterns(square),
            may_be_forbidden: board.may_forbid(board.cell(square)),
        };
        samples.push(Sample {
            size: game.rules.size(),
            points: moves.clone().chain(rest).map(point).collect(),
            moves: moves.clone().count(),
            best: moves.clone().position(|square| square == best.into()).filter(|_| score > 0 || !is_decisive(score)),
            turn: board.turn(),
            head: head_for(game.rules.rule(), board.turn()),
            value,
        });
    }
    samples
}
