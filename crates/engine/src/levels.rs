//! The levels of play.

use super::{
    Answer, Engine, Limits, Question, Solver,
    board::Board,
    evaluator::ShapeCount,
    limits::Budget,
    root::{first_with_any, last_stand},
    shape::Threat,
    spot::{Spot, SpotSet},
};
use crate::Level;
use fastrand::Rng;
use takeback_rules::{grid::Point, row::Position};

// Chosen with `examples/ladder.rs`, so that each of these scores 75 to 90% against the one below.
const SKILLED_NODES: u64 = 220;
const HARD_NODES: u64 = 1200;
/// Fewer than `hard`'s, since `expert` has the master's network.
const EXPERT_NODES: u64 = 260;
/// The network knows only a run of five.
const EXPERT_NODES_BY_SHAPES: u64 = 8000;
/// Small, since these levels start each move with an empty table, to play alike on any device.
const LEVEL_MEMORY: usize = 1 << 17;
/// The master's solver stops here, so that a search without limits soon has a move to offer.
const MAX_NODES_FOR_A_WIN: u64 = 2_000_000;
/// With fewer stones than this on the board, a level below the master keeps close to them.
const OPENING_STONES: usize = 6;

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
        let opening = opening_moves(position, &board);
        let question =
            |nodes, whim| Question { whim, seed, among: opening.clone(), ..Question::best_move(Limits::nodes(nodes)) };
        let spot = match level {
            Level::Random => any(board.legal_moves(), rng),
            _ if position.is_empty() && is_roomy(position) => {
                return position.size().step(position.size().centre(), rng.i32(-1..=1), rng.i32(-1..=1));
            }
            Level::Easy => easy(&board, &opening, rng),
            Level::Medium => medium(&board, &opening, rng),
            Level::Skilled => return self.by_shapes(position, &question(SKILLED_NODES, 60)),
            Level::Hard => return self.by_shapes(position, &question(HARD_NODES, 30)),
            Level::Expert if position.rules().run() != 5 => {
                return self.by_shapes(position, &question(EXPERT_NODES_BY_SHAPES, 30));
            }
            Level::Expert => {
                let question = question(EXPERT_NODES, 30);
                return Engine::new(LEVEL_MEMORY, self.clock).search(position, &question, &mut |_| ()).best_move();
            }
            Level::Master => return self.master(position, limits, seed, progress),
        };
        spot.map(Spot::point)
    }

    /// A search that judges by fixed weights for shapes, without the network.
    fn by_shapes(&self, position: &Position, question: &Question) -> Option<Point> {
        let mut fresh = Engine::new(LEVEL_MEMORY, self.clock);
        fresh.search_with(&ShapeCount::default(), position, question, &mut |_| ()).best_move()
    }

    fn master(
        &mut self,
        position: &Position,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Point),
    ) -> Option<Point> {
        let question = self.masters_question(position, limits, seed);
        let mut report = |answer: &Answer| {
            if let Some(best) = answer.best_move() {
                progress(best);
            }
        };
        self.search(position, &question, &mut report).best_move()
    }

    /// What the master asks of the search, once the solver has had its share of the limits.
    pub fn masters_question(&mut self, position: &Position, limits: Limits, seed: u64) -> Question {
        let budget = Budget::new(limits, self.clock);
        let mut among = Vec::new();
        if position.free_points() <= Solver::FEW_POINTS {
            among = self.solver().best_moves(position, limits.share(0.7).with_depth_as_nodes());
        }
        let for_a_win = limits.share(0.1).with_depth_as_nodes();
        let for_a_win = Limits { nodes: for_a_win.nodes.min(MAX_NODES_FOR_A_WIN), ..for_a_win };
        // The network sees no forbidden points, so the search can prune away white's win by one.
        if among.is_empty()
            && position.rules().restricts(!position.turn())
            && let Some(first) = self.solver().winning_move(position, for_a_win)
        {
            return Question { among: vec![first], ..Question::best_move(budget.left()) };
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
        if has_a_lone_central_stone(position) {
            among = opening_moves(position, &Board::new(position));
        }
        Question { among, whim, seed, ..Question::best_move(limits) }
    }
}

fn is_roomy(position: &Position) -> bool {
    position.size().width.min(position.size().height) >= 7
}

/// Near an edge, the master is free to leave a first stone alone.
fn has_a_lone_central_stone(position: &Position) -> bool {
    let size = position.size();
    let is_central = |point| size.step(point, -3, -3).and(size.step(point, 3, 3)).is_some();
    position.free_points() + 1 == size.area()
        && size.points().any(|point| position.stone(point).is_some() && is_central(point))
}

/// The moves that people consider early on: those that touch a stone. Empty where any move will do.
fn opening_moves(position: &Position, board: &Board) -> Vec<Point> {
    let size = position.size();
    let stones = size.area() - position.free_points();
    let touches_a_stone = |&point: &Point| size.neighbours(point).any(|near| position.stone(near).is_some());
    match stones {
        // On an empty board the search would only look at the centre.
        0 => position.legal_moves().collect(),
        1..OPENING_STONES if is_roomy(position) && board.forced_moves().is_none() => {
            position.legal_moves().filter(touches_a_stone).collect()
        }
        _ => Vec::new(),
    }
}

fn spots(points: &[Point]) -> SpotSet {
    points.iter().map(|&point| point.into()).collect()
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
fn easy(board: &Board, opening: &[Point], rng: &mut Rng) -> Option<Spot> {
    if let Some(five) = any(board.moves_making(Threat::FIVE), rng) {
        return Some(five);
    }
    if board.faces_four() && rng.u8(..10) > 0 {
        return any(last_stand(board), rng);
    }
    let (shapes, turn) = (ShapeCount::default(), board.turn());
    let notices = if rng.u8(..10) < 4 { i32::MAX } else { 8 };
    let moves = first_with_any(&[&|| spots(opening), &|| board.free_moves()]);
    by_eye(moves, 0.7, rng, |spot| {
        let worth = shapes.worth(board.cell(spot).shapes);
        worth[turn.index()] + worth[(!turn).index()].min(notices)
    })
}

/// Answers every four and open three, but looks no further than this move.
fn medium(board: &Board, opening: &[Point], rng: &mut Rng) -> Option<Spot> {
    let moves = first_with_any(&[
        &|| board.moves_making(Threat::FIVE),
        &|| if board.faces_four() { board.blocks() } else { board.moves_making(Threat::OPEN_FOUR) },
        &|| if board.faces_three() && !board.faces_four() { board.defences() } else { SpotSet::default() },
        &|| spots(opening),
        &|| board.candidates(),
        &|| last_stand(board),
    ]);
    by_eye(moves, 0.3, rng, |spot| ShapeCount::default().priority(board, spot))
}
