//! The five levels of play.

use super::{
    Engine, Limits, Question, Solver,
    board::Board,
    evaluator::ShapeCount,
    limits::Budget,
    root::{first_with_any, last_stand},
    shape::Threat,
    spot::{Spot, SpotSet},
};
use crate::{
    grid::Point,
    row::{Position, Rule},
    settings::Level,
};
use fastrand::Rng;

const HARD_NODES: u64 = 1200;
/// Small, since `hard` starts each move with an empty table, to play alike on any device.
const HARD_MEMORY: usize = 1 << 17;

impl Engine {
    /// A legal move, or `None` if the game is over.
    ///
    /// `limits` bind `master` alone, which tells `progress` of its best move so far.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Point),
    ) -> Option<Point> {
        if position.is_over() {
            return None;
        }
        let (board, rng) = (Board::new(position), &mut Rng::with_seed(seed));
        let spot = match level {
            Level::Random => any(board.legal_moves(), rng),
            _ if position.is_empty() && position.size().width.min(position.size().height) >= 7 => {
                return position.size().step(position.size().centre(), rng.i32(-1..=1), rng.i32(-1..=1));
            }
            Level::Easy => easy(&board, rng),
            Level::Medium => medium(&board, rng),
            Level::Hard => {
                let question = Question {
                    whim: 30,
                    seed,
                    among: first_moves(position),
                    ..Question::best_move(Limits::nodes(HARD_NODES))
                };
                let mut fresh = Engine::new(HARD_MEMORY, self.clock);
                return fresh.search_with(&ShapeCount::default(), position, &question, &mut |_| ()).best_move();
            }
            Level::Master => return self.master(position, limits, seed, progress),
        };
        spot.map(Spot::point)
    }

    fn master(
        &mut self,
        position: &Position,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Point),
    ) -> Option<Point> {
        let budget = Budget::new(limits, self.clock);
        let mut among = Vec::new();
        if position.free_points() <= Solver::FEW_POINTS {
            among = self.solver().best_moves(position, limits.share(0.7));
        }
        // The network sees no forbidden points, so the search can prune away a win that turns on one.
        if among.is_empty()
            && position.rules().rule() == Rule::Renju
            && let Some(first) = self.solver().winning_move(position, limits.share(0.15))
        {
            return Some(first);
        }
        // The search only picks among moves proved equal, for the one that sets the most problems.
        let limits =
            if among.is_empty() { budget.left() } else { Limits { nodes: limits.nodes.min(20_000), ..budget.left() } };
        let whim = match position.size().area() - position.free_points() {
            _ if !among.is_empty() => 100,
            0..3 => 40,
            3..10 => 8,
            _ => 3,
        };
        let question = Question { among, whim, seed, ..Question::best_move(limits) };
        self.search(position, &question, &mut |answer| answer.best_move().into_iter().for_each(&mut *progress))
            .best_move()
    }
}

/// On an empty board the search would only look at the centre.
fn first_moves(position: &Position) -> Vec<Point> {
    if position.is_empty() { position.legal_moves().collect() } else { Vec::new() }
}

fn any(spots: SpotSet, rng: &mut Rng) -> Option<Spot> {
    rng.choice(spots.collect::<Vec<_>>())
}

/// The move that looks best, when each one's worth is misjudged by up to `error` of itself.
fn by_eye(moves: SpotSet, error: f32, rng: &mut Rng, worth: impl Fn(Spot) -> i32) -> Option<Spot> {
    moves
        .map(|spot| ((worth(spot) + 1) as f32 * (1.0 - error * rng.f32()), spot))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, spot)| spot)
}

/// Builds its own lines, mostly blocks a four, and often overlooks anything less.
fn easy(board: &Board, rng: &mut Rng) -> Option<Spot> {
    if let Some(five) = any(board.moves_making(Threat::FIVE), rng) {
        return Some(five);
    }
    if board.faces_four() && rng.u8(..10) > 0 {
        return any(last_stand(board), rng);
    }
    let (shapes, turn) = (ShapeCount::default(), board.turn());
    let notices = if rng.u8(..10) < 4 { i32::MAX } else { 8 };
    by_eye(board.free_moves(), 0.7, rng, |spot| {
        let worth = shapes.worth(board.cell(spot).shapes);
        worth[turn.index()] + worth[(!turn).index()].min(notices)
    })
}

/// Answers every four and open three, but looks no further than this move.
fn medium(board: &Board, rng: &mut Rng) -> Option<Spot> {
    let moves = first_with_any(&[
        &|| board.moves_making(Threat::FIVE),
        &|| if board.faces_four() { board.blocks() } else { board.moves_making(Threat::OPEN_FOUR) },
        &|| if board.faces_three() && !board.faces_four() { board.defences() } else { SpotSet::default() },
        &|| board.candidates(),
        &|| last_stand(board),
    ]);
    by_eye(moves, 0.3, rng, |spot| ShapeCount::default().appeal(board, spot))
}
