//! How each level chooses its stone.

use super::{
    Engine, Limits, Question, SearchResult, Solver,
    board::Board,
    evaluator::ClassicalEval,
    limits::Budget,
    movegen::first_non_empty,
    shape::ThreatFlags,
    square::{Square, SquareSet},
};
use crate::Level;
use fastrand::Rng;
use takeback_rules::{grid::Point, row::Position};

/// The fewest nodes from Expert up where the run is not five, which the network does not know.
const MIN_NODES_WITHOUT_NETWORK: u64 = 8000;
/// The table is small, since these levels start each move with an empty one, to play alike on any device.
const LEVEL_MEMORY: usize = 1 << 17;
/// The master's solver stops here, so that a search without limits soon has a move to offer.
const MAX_SOLVER_NODES: u64 = 2_000_000;
/// With fewer stones than this on the board, a level below the master keeps close to them.
const OPENING_STONES: usize = 6;

impl Engine {
    /// A legal stone, or `None` if the game is over. Under an opening rule, call [`Engine::choose_move`].
    ///
    /// `limits` apply only to [`Level::Master`], which calls `progress` with its best move so far.
    pub fn choose_point(
        &mut self,
        position: &Position,
        level: Level,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Point),
    ) -> Option<Point> {
        if position.is_over() {
            return None;
        } else if position.has_gravity() {
            return self.choose_with_gravity(position, level, limits, seed, progress);
        }
        let (board, rng) = (Board::new(position), &mut Rng::with_seed(seed));
        let opening = opening_moves(position, &board);
        let question = |nodes, root_noise| Question {
            root_noise,
            seed,
            search_moves: opening.clone(),
            ..Question::best_move(Limits::nodes(nodes))
        };
        let square = match level {
            Level::Random => any(board.legal_moves(), rng),
            _ if position.is_empty() && is_large(position) => {
                return position.size().step(position.size().centre(), rng.i32(-1..=1), rng.i32(-1..=1));
            }
            // The numbers are chosen with the `ladder` tool, so that no level scores over 90% against the one below.
            Level::Easy => easy(&board, &opening, rng),
            Level::Casual if rng.u8(..100) < 33 => easy(&board, &opening, rng),
            Level::Casual | Level::Medium => medium(&board, &opening, rng),
            Level::Skilled => return self.search_classical(position, &question(220, 60)),
            Level::Tough => return self.search_classical(position, &question(620, 45)),
            Level::Hard => return self.search_classical(position, &question(1200, 30)),
            // With the master's network, Expert needs fewer nodes than Hard.
            Level::Expert => return self.search_afresh(position, question(260, 30)),
            Level::Ace => return self.search_afresh(position, question(1150, 25)),
            Level::Veteran => return self.search_afresh(position, question(4400, 15)),
            Level::Elite => return self.search_afresh(position, question(17_000, 8)),
            Level::Champion => return self.search_afresh(position, question(140_000, 4)),
            Level::Master => return self.master(position, limits, seed, progress),
        };
        square.map(Square::point)
    }

    /// Searches with the classical evaluation and an empty table.
    fn search_classical(&self, position: &Position, question: &Question) -> Option<Point> {
        let mut fresh = Engine::new(LEVEL_MEMORY, self.clock);
        fresh.search_with(&ClassicalEval::default(), position, question, &mut |_| ()).best_move()
    }

    /// Searches with the master's evaluation and an empty table.
    fn search_afresh(&self, position: &Position, mut question: Question) -> Option<Point> {
        if position.rules().run() != 5 {
            question.limits.nodes = question.limits.nodes.max(MIN_NODES_WITHOUT_NETWORK);
        }
        let memory = LEVEL_MEMORY.max(question.limits.nodes as usize * 16);
        Engine::new(memory, self.clock).search(position, &question, &mut |_| ()).best_move()
    }

    fn master(
        &mut self,
        position: &Position,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Point),
    ) -> Option<Point> {
        let question = self.master_question(position, limits, seed);
        let mut report = |answer: &SearchResult| {
            if let Some(best) = answer.best_move() {
                progress(best);
            }
        };
        self.search(position, &question, &mut report).best_move()
    }

    /// The master's question for the search. The solver runs first, on a share of `limits`, and may narrow the moves.
    pub fn master_question(&mut self, position: &Position, limits: Limits, seed: u64) -> Question {
        let budget = Budget::new(limits, self.clock);
        let mut search_moves = Vec::new();
        if position.free_points() <= Solver::ENDGAME_POINTS {
            search_moves = self.solver().best_moves(position, limits.share(0.7).with_depth_as_nodes());
        }
        let solver_limits = limits.share(0.1).with_depth_as_nodes();
        let solver_limits = Limits { nodes: solver_limits.nodes.min(MAX_SOLVER_NODES), ..solver_limits };
        // The search can prune away white's win by a forbidden point that is yet to be made.
        if search_moves.is_empty()
            && position.rules().restricts(!position.turn())
            && let Some(first) = self.solver().winning_move(position, solver_limits)
        {
            return Question { search_moves: vec![first], ..Question::best_move(budget.left()) };
        }
        // The search only picks among moves proved equal, for the one that sets the most problems.
        let limits = if search_moves.is_empty() {
            budget.left()
        } else {
            Limits { nodes: limits.nodes.min(20_000), ..budget.left() }
        };
        let root_noise = match position.size().area() - position.free_points() {
            _ if !search_moves.is_empty() => 100,
            0..3 => 40,
            3..10 => 8,
            _ => 3,
        };
        if has_a_lone_central_stone(position) {
            search_moves = opening_moves(position, &Board::new(position));
        }
        Question { search_moves, root_noise, seed, ..Question::best_move(limits) }
    }
}

fn is_large(position: &Position) -> bool {
    position.size().width.min(position.size().height) >= 7
}

/// Near an edge, the master is free to leave a first stone alone.
fn has_a_lone_central_stone(position: &Position) -> bool {
    let size = position.size();
    let is_central = |point| size.step(point, -3, -3).and(size.step(point, 3, 3)).is_some();
    position.free_points() + 1 == size.area()
        && size.points().any(|point| position.stone(point).is_some() && is_central(point))
}

/// The moves that people consider early on, which touch a stone. Empty means no restriction.
fn opening_moves(position: &Position, board: &Board) -> Vec<Point> {
    let size = position.size();
    let stones = size.area() - position.free_points();
    let touches_a_stone = |&point: &Point| size.neighbours(point).any(|near| position.stone(near).is_some());
    match stones {
        // On an empty board the search would only look at the centre.
        0 => position.legal_moves().collect(),
        1..OPENING_STONES if is_large(position) && board.forced_moves().is_none() => {
            position.legal_moves().filter(touches_a_stone).collect()
        }
        _ => Vec::new(),
    }
}

fn squares(points: &[Point]) -> SquareSet {
    points.iter().map(|&point| point.into()).collect()
}

fn any(squares: SquareSet, rng: &mut Rng) -> Option<Square> {
    rng.choice(squares.collect::<Vec<_>>())
}

/// The best move, after each value is lowered at random by up to the share `error`.
fn noisy_best(moves: SquareSet, error: f32, rng: &mut Rng, value: impl Fn(Square) -> i32) -> Option<Square> {
    moves
        .map(|square| ((value(square) + 1) as f32 * (1.0 - error * rng.f32()), square))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, square)| square)
}

/// Easy builds its own lines, nearly always blocks a four, and often overlooks lesser threats.
fn easy(board: &Board, opening: &[Point], rng: &mut Rng) -> Option<Square> {
    if let Some(five) = any(board.moves_making(ThreatFlags::FIVE), rng) {
        return Some(five);
    }
    if board.faces_four() && rng.u8(..10) > 0 {
        return any(board.last_resort_moves(), rng);
    }
    let (shapes, turn) = (ClassicalEval::default(), board.turn());
    let notices = if rng.u8(..10) < 4 { i32::MAX } else { 8 };
    let moves = first_non_empty(&[&|| squares(opening), &|| board.quiet_candidates()]);
    noisy_best(moves, 0.7, rng, |square| {
        let value = shapes.value(board.cell(square).shapes);
        value[turn.index()] + value[(!turn).index()].min(notices)
    })
}

/// Medium answers every four and open three, but does not search.
fn medium(board: &Board, opening: &[Point], rng: &mut Rng) -> Option<Square> {
    let moves = first_non_empty(&[
        &|| board.moves_making(ThreatFlags::FIVE),
        &|| if board.faces_four() { board.blocks() } else { board.moves_making(ThreatFlags::OPEN_FOUR) },
        &|| if board.faces_three() && !board.faces_four() { board.defences() } else { SquareSet::default() },
        &|| squares(opening),
        &|| board.candidates(),
        &|| board.last_resort_moves(),
    ]);
    noisy_best(moves, 0.3, rng, |square| ClassicalEval::default().priority(board, square))
}
