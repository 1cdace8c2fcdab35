//! Makes puzzles of positions: checks that they are fair, and gives them themes and a rating.

use crate::{
    Crop, ForcedWin, Goal, KeyMoment, PROOF_LIMITS, Puzzle, PuzzleTheme, PuzzleVerdict, Shape, Solution, judge_answer,
    win_for,
};
use takeback_engine::{
    Engine, Limits, Question, board::Board, evaluator::ClassicalEval, score::Score, shape::ThreatFlags,
};
use takeback_rules::{
    grid::Point,
    row::{Position, Rule},
};

/// These limits are far below the judge's, so that the judge is sure to find every line again.
const QUICK: Limits = Limits::nodes(20_000);
/// With more right answers than this, an attack solves itself.
const MAX_SOLUTIONS: usize = 2;
/// A wrong defence must lose within this many moves, or nobody could see why.
const LONGEST_REFUTATION: u8 = 7;
/// A defence that the engine scores lower only puts the end off.
const HOPELESS: Score = -500;

impl Puzzle {
    /// An attack puzzle, if the position has a win in exactly `moves` moves.
    pub fn attack(engine: &mut Engine, position: &Position, moves: u8) -> Option<Self> {
        let (solver, turn, limits) = (engine.solver(), position.turn(), PROOF_LIMITS.share(0.05));
        let proof = solver.forced_win(position, turn, moves, limits).filter(|proof| proof.moves == Some(moves))?;
        Self::described(position, Goal::Win(moves), &ForcedWin::of(position, &proof)?)
    }

    /// Like [`Puzzle::attack`], if the first move is not forced, few moves work, and no shorter win is found.
    pub fn fair_attack(engine: &mut Engine, position: &Position, moves: u8) -> Option<Self> {
        let (board, turn, fewer) = (Board::new(position), position.turn(), moves.checked_sub(1)?);
        let puzzle = Self::attack(engine, position, moves).filter(|_| !board.faces_four())?;
        let solver = engine.solver();
        let threats = board.moves_making(ThreatFlags::FOUR | ThreatFlags::OPEN_THREE);
        let solutions = threats
            .filter_map(|square| position.place(square.point()).ok())
            .filter(|after| solver.forced_win(after, turn, fewer, QUICK.share(0.5)).is_some());
        let is_fair = solutions.count() <= MAX_SOLUTIONS
            && solver.forced_win(position, turn, fewer, PROOF_LIMITS.share(0.1)).is_none();
        is_fair.then_some(puzzle)
    }

    /// A defence puzzle, if just one move holds and every other is proved to lose.
    pub fn defence(engine: &mut Engine, position: &Position) -> Option<Self> {
        let (board, attacker, shapes) = (Board::new(position), !position.turn(), ClassicalEval::default());
        let mut moves: Vec<Point> = position.legal_moves().filter(|_| !board.faces_four()).collect();
        // The likeliest defences first, since a second one ends the work.
        moves.sort_by_key(|&point| -shapes.priority(&board, point.into()));
        let (mut held, mut losses) = (None, Vec::new());
        for after in moves.into_iter().filter_map(|point| position.place(point).ok()) {
            match engine.solver().forced_win(&after, attacker, LONGEST_REFUTATION, QUICK.share(0.25)) {
                Some(proof) => losses.push((proof, after)),
                None if held.is_none() => held = Some(after),
                None => return None,
            }
        }
        let held = held?;
        losses.sort_by_key(|(proof, _)| proof.moves);
        let score = -engine.search(&held, &Question::best_lines(QUICK, 1), &mut |_| ()).score();
        let mut holds = |after: &Position| judge_answer(engine, after, Goal::Hold) == PuzzleVerdict::Solved;
        // The judge starts with no memory of the other moves, so it must find the longest refutations anew.
        if score < HOPELESS || !holds(&held) || losses.iter().rev().take(5).any(|(_, after)| holds(after)) {
            return None;
        }
        if win_for(engine.solver(), &held, attacker, PROOF_LIMITS).is_some() {
            return None;
        }
        let (proof, after) = losses.last()?;
        Self::described(position, Goal::Hold, &ForcedWin::of(after, proof)?)
    }

    /// A puzzle from a reviewed game, made without an engine. `position` is the one before the moment's move.
    ///
    /// `None` if the moment rests on no proof short enough for the judge to find again, if the game was gone
    /// anyway, or if the sides' stones do not alternate.
    pub fn from_moment(position: &Position, moment: &KeyMoment) -> Option<Self> {
        let is_short = |win: &&ForcedWin| (1..=LONGEST_REFUTATION.into()).contains(&win.length());
        let win = moment.win_to_teach().filter(is_short).filter(|_| !moment.was_hopeless)?;
        Self::described(position, if win.winner == moment.side { Goal::Win(win.moves?) } else { Goal::Hold }, win)
    }

    /// Widens the margin, on all sides alike, until the crop holds the solution.
    pub fn with_room_for_solution(mut self, engine: &mut Engine) -> Self {
        let start = self.start();
        if let Some(solution) = Solution::find(engine, &start, self.goal) {
            self.margin = solution.margin(&self.moves, &start);
        }
        self
    }

    /// Gives a puzzle its themes and rating. `win` is the win to find, or the hardest one to prevent.
    fn described(position: &Position, goal: Goal, win: &ForcedWin) -> Option<Self> {
        let moves = position.to_setup().as_moves()?;
        let has = |shape| win.attacks.iter().any(|attack| attack.shape == shape && !attack.is_block);
        // Moves that are not fours leave the defender a choice, and are what people find hard.
        let open_moves = win.attacks.iter().filter(|attack| !attack.shape.has_four()).count();
        let applies = |theme: &PuzzleTheme| match theme {
            PuzzleTheme::Attack => goal != Goal::Hold,
            PuzzleTheme::Defence => goal == Goal::Hold,
            PuzzleTheme::FourInARow => position.has_gravity(),
            _ if position.has_gravity() => false,
            PuzzleTheme::Fours => open_moves == 0 && win.length() > 2,
            PuzzleTheme::FourThree => has(Shape::FourThree),
            PuzzleTheme::TwoThrees => has(Shape::TwoThrees),
            PuzzleTheme::TwoFours => has(Shape::TwoFours),
            PuzzleTheme::QuietMove => has(Shape::Quiet),
            PuzzleTheme::Renju => position.rules().rule() == Rule::Renju,
            PuzzleTheme::ForbiddenPoint => win.turns_on_a_forbidden_point(),
        };
        let rating = 400 + 150 * (win.length() + open_moves).min(16) + 2 * moves.len().min(50);
        let themes = PuzzleTheme::ALL.iter().copied().filter(applies).collect();
        Some(Self {
            rules: position.rules(),
            moves,
            goal,
            themes,
            rating: rating as u16,
            margin: Crop::USUAL_MARGIN,
            is_withdrawn: false,
        })
    }
}
