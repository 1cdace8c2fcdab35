//! Ranks moves by a separate search after each. Alpha-beta finds only the best move; this also finds the most even.

use super::{
    Engine, Limits, PvLine, Question,
    score::{Score, is_decisive, win_at},
};
use takeback_rules::{grid::Point, row::Position, symmetry::Symmetry};

/// Each round keeps one move in this many.
const HALVING_FACTOR: usize = 3;

/// Which scores come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankBy {
    Best,
    Even,
}

impl RankBy {
    fn distance(self, score: Score) -> Score {
        match self {
            Self::Best => -score,
            Self::Even => score.abs(),
        }
    }
}

/// Keeps only the first of any moves that a symmetry of the position maps onto each other.
pub fn without_mirror_images(position: &Position, moves: Vec<Point>) -> Vec<Point> {
    let size = position.size();
    let keeps_the_stones = |symmetry: &Symmetry| {
        size.points().all(|point| position.side_at(point) == position.side_at(symmetry.apply(point, size)))
    };
    let symmetries: Vec<Symmetry> = position.rules().symmetries().filter(keeps_the_stones).collect();
    let mut kept = Vec::new();
    for point in moves {
        if symmetries.iter().all(|symmetry| !kept.contains(&symmetry.apply(point, size))) {
            kept.push(point);
        }
    }
    kept
}

impl Engine {
    /// The first `keep` of these moves in the given order, with their scores. Illegal moves are left out.
    pub fn rank_moves(
        &mut self,
        position: &Position,
        moves: &[Point],
        order: RankBy,
        keep: usize,
        limits: Limits,
    ) -> Vec<PvLine> {
        self.rank_by(moves, order, keep, limits, &mut |engine, point, limits| {
            engine.line_after(position, point, limits)
        })
    }

    /// Successive halving: every move gets a short search, and the survivors of each round get a longer one.
    ///
    /// When time runs out, the later moves go unsearched. The first move is always searched.
    pub(super) fn rank_by(
        &mut self,
        moves: &[Point],
        order: RankBy,
        keep: usize,
        limits: Limits,
        rate: &mut dyn FnMut(&mut Self, Point, Limits) -> Option<PvLine>,
    ) -> Vec<PvLine> {
        let budget = self.budget(limits);
        let thinned =
            |&count: &usize| (count >= 2 * keep.max(HALVING_FACTOR)).then(|| (count / HALVING_FACTOR).max(keep));
        let rounds: Vec<usize> = std::iter::successors(Some(moves.len()), thinned).collect();
        let mut moves = moves.to_vec();
        let mut ranked = Vec::new();
        for (round, &count) in rounds.iter().enumerate() {
            let nodes = limits.share(1.0 / (rounds.len() * count.max(1)) as f64).nodes;
            let milliseconds = budget.left().milliseconds / ((rounds.len() - round) * count.max(1)) as f64;
            let mut rated = Vec::new();
            for &point in moves.iter().take(count) {
                if budget.is_out_of_time() && !ranked.is_empty() {
                    break;
                }
                rated.extend(rate(self, point, Limits { nodes, milliseconds, ..limits }));
                if budget.is_out_of_time() && !rated.is_empty() {
                    break;
                }
            }
            if ranked.is_empty() || rated.len() >= count.min(ranked.len()) {
                rated.sort_by_key(|line| order.distance(line.score));
                ranked = rated;
            }
            moves = ranked.iter().map(|line| line.moves[0]).collect();
        }
        ranked.truncate(keep);
        ranked
    }

    /// A move with its score for the side that makes it, and the play expected after it.
    pub(super) fn line_after(&mut self, position: &Position, point: Point, limits: Limits) -> Option<PvLine> {
        let after = position.place(point).ok()?;
        let answer = self.search(&after, &Question::best_lines(limits, 1), &mut |_| ());
        let score = match -answer.score() {
            _ if after.winner().is_some() => win_at(1),
            // A mate is one ply further from here.
            score if is_decisive(score) => score - score.signum(),
            score => score,
        };
        let replies = answer.lines.into_iter().flat_map(|line| line.moves);
        Some(PvLine { score, moves: std::iter::once(point).chain(replies).collect() })
    }
}
