//! The computer's part in an opening rule: it proposes, chooses, declares, offers and keeps.
//!
//! The computer decides one move at a time, from the position alone, so any of its moves can be taken back.

mod offers;

use super::{Engine, Limits, PvLine, Question, RankBy, board::Board, ranking::without_mirror_images, score::Score};
use crate::Level;
use fastrand::Rng;
use offers::OpeningAhead;
use takeback_rules::{
    grid::Point,
    row::{Move, Position, RequiredAction, Side, Zone},
};

/// A lead smaller than this is no reason to take a side, where the rule allows something else.
const SLIGHT: Score = 25;
/// Below this score, the computer answers a pass with a pass, which draws.
const HOPELESS: Score = -400;
/// How many of the most even stones a proposal is drawn from, before the last swap and before an earlier one.
const FEW_PROPOSALS: usize = 4;
const MANY_PROPOSALS: usize = 12;
/// The even stone often lies just beyond the sensible moves. Further out, stones are all equally useless.
const FAR_SQUARES: usize = 36;
/// How many of white's favourite fourth moves are weighed against the fifth moves that they allow.
const FOURTH_MOVES: usize = 4;

impl Engine {
    /// Any kind of move that the position calls for, or `None` if the game is over.
    ///
    /// An ordinary stone is left to [`Engine::choose_point`]. During an opening, `limits` apply to every level.
    pub fn choose_move(
        &mut self,
        position: &Position,
        level: Level,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Point),
    ) -> Option<Move> {
        if position.is_over() {
            return None;
        }
        if position.must_pass() {
            return Some(Move::Pass);
        }
        let budget = self.budget(limits);
        let (nodes, noise) = skill(level);
        let limits = Limits { nodes: limits.nodes.min(nodes), ..limits };
        let mut turn = OpeningDecision { engine: self, position, limits, noise, rng: Rng::with_seed(seed) };
        let is_ordinary = match position.required_action() {
            RequiredAction::Play => true,
            RequiredAction::Place { zone, .. } => zone == Zone::Anywhere && OpeningAhead::of(position).is_plain(),
            _ => false,
        };
        if level != Level::Random && turn.would_take_a_draw() {
            Some(Move::Pass)
        } else if is_ordinary {
            self.choose_point(position, level, budget.left(), seed, progress).map(Move::Place)
        } else if level == Level::Random {
            turn.rng.choice(position.allowed_moves())
        } else {
            turn.in_opening()
        }
    }
}

/// A level's most nodes for one decision, and the noise that it adds to a score.
fn skill(level: Level) -> (u64, Score) {
    match level {
        Level::Random | Level::Easy => (20_000, 80),
        Level::Casual | Level::Medium => (50_000, 65),
        Level::Skilled => (100_000, 50),
        Level::Tough | Level::Hard => (200_000, 35),
        Level::Expert | Level::Ace => (400_000, 20),
        Level::Veteran | Level::Elite | Level::Champion => (400_000, 10),
        Level::Master => (u64::MAX, 5),
    }
}

/// The state of one decision during an opening.
struct OpeningDecision<'a> {
    engine: &'a mut Engine,
    position: &'a Position,
    limits: Limits,
    noise: Score,
    rng: Rng,
}

impl OpeningDecision<'_> {
    fn with_noise(&mut self, score: Score) -> Score {
        score + self.rng.i32(-self.noise..=self.noise)
    }

    fn would_take_a_draw(&mut self) -> bool {
        let quick = Question::best_lines(Limits { nodes: 5000, ..self.limits.share(0.1) }, 1);
        self.position.follows_a_pass() && self.engine.search(self.position, &quick, &mut |_| ()).score() < HOPELESS
    }

    fn in_opening(&mut self) -> Option<Move> {
        let ahead = OpeningAhead::of(self.position);
        match self.position.required_action() {
            RequiredAction::Place { left: 2.., .. } => self.random_near_stone().map(Move::Place),
            RequiredAction::Place { .. } if ahead.swaps > 0 => self.even_stone(&ahead).map(Move::Place),
            RequiredAction::Place { .. } if ahead.has_offers() => self.fourth_stone(&ahead).map(Move::Place),
            RequiredAction::Place { .. } | RequiredAction::Play => self.best_allowed(self.limits).map(Move::Place),
            RequiredAction::Choose { or } => Some(self.choice(or, &ahead)),
            RequiredAction::Declare { max } => {
                let scores = self.engine.scores_by_offer_count(self.position, max, self.limits);
                (1..=max)
                    .zip(scores)
                    .min_by_key(|&(_, score)| self.with_noise(score).abs())
                    .map(|(count, _)| Move::Declare(count))
            }
            // Taking the best allowed move each time gives the best set. The offers share one move's time.
            RequiredAction::Offer { left } => {
                let count = usize::from(left) + self.position.offers().len();
                self.best_allowed(self.limits.share(1.0 / count as f64)).map(Move::Offer)
            }
            RequiredAction::Keep => self.worst_offer().map(Move::Keep),
        }
    }

    /// The allowed squares in random order, split into those near a stone and the rest.
    fn squares(&mut self) -> (Vec<Point>, Vec<Point>) {
        let near = Board::new(self.position).near_squares();
        let mut squares: Vec<Point> = self.position.allowed_squares().collect();
        self.rng.shuffle(&mut squares);
        without_mirror_images(self.position, squares).into_iter().partition(|&point| near.contains(point.into()))
    }

    /// Any natural stone will do, since the same player's later stone will balance the position.
    fn random_near_stone(&mut self) -> Option<Point> {
        let size = self.position.size();
        let middle = Zone::Within(size.width.min(size.height) / 2);
        let (near, far) = self.squares();
        let central = far.iter().find(|&&point| middle.contains(point, size));
        near.first().or(central).or(far.first()).copied()
    }

    /// The stone that leaves the position most even, since the other player will choose a side.
    fn even_stone(&mut self, ahead: &OpeningAhead) -> Option<Point> {
        let (mut squares, mut far) = self.squares();
        let stones = self.position.to_setup().stones.concat();
        let distance = |a: Point, b: Point| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y));
        far.sort_by_key(|&point| stones.iter().map(|&stone| distance(point, stone)).min());
        squares.extend(far.into_iter().take(FAR_SQUARES));
        if squares.len() == 1 {
            return squares.pop();
        }
        let is_last_swap = ahead.is_swap_final;
        let keep = if is_last_swap { FEW_PROPOSALS } else { MANY_PROPOSALS };
        let mut ranked = self.rank_for_white(&squares, RankBy::Even, keep, ahead);
        // Variety is worth a little imbalance, and much more if there is another swap to come.
        let most = ranked.first()?.score.abs() + SLIGHT + self.noise;
        ranked.retain(|line| !is_last_swap || line.score.abs() <= most);
        self.rng.choice(ranked).map(|line| line.moves[0])
    }

    /// White's best fourth stone is the one that leaves black too few good fifth moves.
    fn fourth_stone(&mut self, ahead: &OpeningAhead) -> Option<Point> {
        let question = self.question(self.limits.share(0.3), FOURTH_MOVES);
        let favourites: Vec<Point> =
            self.engine.search_at_least_one_ply(self.position, question).iter().map(|line| line.moves[0]).collect();
        self.limits = self.limits.share(0.7);
        let ranked = self.rank_for_white(&favourites, RankBy::Best, FOURTH_MOVES, ahead);
        self.noisy_best(ranked)
    }

    fn worst_offer(&mut self) -> Option<Point> {
        let ranked = self.rank_for_white(self.position.offers(), RankBy::Best, FEW_PROPOSALS, &OpeningAhead::NOTHING);
        self.noisy_best(ranked)
    }

    fn noisy_best(&mut self, ranked: Vec<PvLine>) -> Option<Point> {
        ranked.into_iter().max_by_key(|line| self.with_noise(line.score)).map(|line| line.moves[0])
    }

    fn rank_for_white(&mut self, squares: &[Point], order: RankBy, keep: usize, ahead: &OpeningAhead) -> Vec<PvLine> {
        let position = self.position;
        self.engine.rank_by(squares, order, keep, self.limits, &mut |engine, point, limits| {
            let after = position.play_legal(position.required_action().move_at(point)).ok()?;
            Some(PvLine { score: -engine.score_for_black(&after, ahead, limits), moves: vec![point] })
        })
    }

    fn best_allowed(&mut self, limits: Limits) -> Option<Point> {
        let question = self.question(limits, 1);
        self.engine.search_at_least_one_ply(self.position, question).first().map(|line| line.moves[0])
    }

    fn question(&mut self, limits: Limits, lines: usize) -> Question {
        let (near, far) = self.squares();
        // Under Pro the stone must stand off, where few allowed squares count as near.
        let needs_far = near.len() < lines
            || matches!(self.position.required_action(), RequiredAction::Place { zone: Zone::Outside(_), .. });
        let search_moves = if needs_far { [near, far].concat() } else { near };
        Question {
            search_moves,
            multi_pv: lines,
            root_noise: 2 * self.noise,
            seed: self.rng.u64(..),
            ..Question::best_move(limits)
        }
    }

    fn choice(&mut self, or: Option<Move>, ahead: &OpeningAhead) -> Move {
        let mut limits = self.limits;
        if let Some(Move::Declare(count)) = or {
            limits = limits.share(0.5);
            let worst = self.engine.scores_by_offer_count(self.position, count, limits).pop();
            if worst.is_some_and(|score| self.with_noise(score) > SLIGHT) {
                return Move::Declare(count);
            }
        }
        // Whoever is ahead on the board has the easier part in a later swap too.
        let ahead = if ahead.swaps > 0 { &OpeningAhead::NOTHING } else { ahead };
        let for_black = self.engine.score_for_black(self.position, ahead, limits);
        match self.with_noise(for_black) {
            score if score.abs() < SLIGHT && or == Some(Move::PlaceTwo) && self.rng.bool() => Move::PlaceTwo,
            1.. => Move::Choose(Side::First),
            _ => Move::Choose(Side::Second),
        }
    }
}
