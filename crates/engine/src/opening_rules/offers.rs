//! What a position in an opening is worth to black, who may have to offer several fifth moves and keep the worst.

use crate::{
    Engine, Limits, PvLine, Question,
    board::Board,
    ranking::without_mirror_images,
    score::{Score, WIN},
};
use std::ops::RangeInclusive;
use takeback_rules::{
    grid::Point,
    row::{Move, Position, RequiredAction, Side},
};

/// How many of white's fourth moves are tried, in a position of three stones.
const FOURTH_MOVES: usize = 3;
/// Each further offer is one more chance that a move is worse than it looks, and that white sees it.
const RISK_OF_AN_OFFER: Score = 20;

/// The steps of the opening rule that follow the one now due, if nobody takes an optional branch.
pub struct OpeningAhead {
    pub swaps: usize,
    /// Whether the player who has the next choice can make it the last.
    pub is_swap_final: bool,
    /// The numbers of fifth moves that black may have to offer. Without offers, black in effect offers one.
    fifths: RangeInclusive<u8>,
}

impl OpeningAhead {
    pub const NOTHING: Self = Self { swaps: 0, is_swap_final: false, fifths: 1..=1 };

    /// Walks through the rule with any moves, since its steps do not depend on them.
    pub fn of(position: &Position) -> Self {
        let next = |position: &Position| {
            let action = position.required_action();
            let on_a_square = || position.allowed_squares().next().map(|point| action.move_at(point));
            let any: Move = action.choices().first().copied().or_else(on_a_square)?;
            position.play_legal(any).ok().filter(Position::is_in_opening)
        };
        let actions: Vec<RequiredAction> =
            std::iter::successors(next(position), next).map(|position| position.required_action()).collect();
        let fifths = actions.iter().find_map(|action| match *action {
            RequiredAction::Declare { max } => Some(1..=max),
            RequiredAction::Offer { left } => Some(left..=left),
            _ => None,
        });
        let swaps = actions.iter().filter(|action| matches!(action, RequiredAction::Choose { .. })).count();
        let is_swap_final = swaps == 1 || matches!(actions.first(), Some(RequiredAction::Choose { or: Some(_) }));
        Self { swaps, is_swap_final, fifths: fifths.unwrap_or(1..=1) }
    }

    pub fn has_offers(&self) -> bool {
        *self.fifths.end() > 1
    }

    /// Whether no swap and no offer is to come, so that an ordinary search finds the best stone.
    pub fn is_plain(&self) -> bool {
        self.swaps == 0 && !self.has_offers()
    }
}

impl Engine {
    /// Black's score. If the number of fifth moves is yet to be declared, the most even number is assumed.
    pub(super) fn score_for_black(&mut self, position: &Position, ahead: &OpeningAhead, limits: Limits) -> Score {
        let scores = self.scores_by_offer_count(position, *ahead.fifths.end(), limits);
        let possible = (1..).zip(scores).filter(|(count, _)| ahead.fifths.contains(count));
        possible.map(|(_, score)| score).min_by_key(|score| score.abs()).unwrap_or(0)
    }

    /// Black's score if one fifth move is to be offered, if two are, and so on up to `most`.
    pub(super) fn scores_by_offer_count(&mut self, position: &Position, most: u8, limits: Limits) -> Vec<Score> {
        let most = usize::from(most);
        let for_black = |side: Side, score: Score| if side == Side::First { score } else { -score };
        if position.is_over() {
            return vec![position.winner().map_or(0, |winner| for_black(winner, WIN)); most];
        }
        if most == 1 || position.turn() == Side::First {
            let search_moves = if most == 1 { Vec::new() } else { distinct_candidates(position) };
            let lines =
                self.search_at_least_one_ply(position, Question { search_moves, ..Question::best_lines(limits, most) });
            let score =
                |(earlier, line): (Score, PvLine)| for_black(position.turn(), line.score) - earlier * RISK_OF_AN_OFFER;
            return (0..).zip(lines).map(score).collect();
        }
        let question = Question::best_lines(limits.share(0.3), FOURTH_MOVES);
        let fourths = self
            .search_at_least_one_ply(position, Question { search_moves: distinct_candidates(position), ..question });
        let mut scores = vec![WIN; most];
        let plain = position.without_opening();
        for after in fourths.iter().filter_map(|line| plain.place(line.moves[0]).ok()) {
            let fifths = self.scores_by_offer_count(&after, most as u8, limits.share(0.7 / FOURTH_MOVES as f64));
            for (score, fifth) in scores.iter_mut().zip(fifths) {
                *score = fifth.min(*score);
            }
        }
        scores
    }

    /// A search that finishes its first depth however small its limits, so that every line has a score of its own.
    pub(super) fn search_at_least_one_ply(&mut self, position: &Position, question: Question) -> Vec<PvLine> {
        let answer = self.search(position, &question, &mut |_| ());
        if answer.depth > 0 {
            return answer.lines;
        }
        self.search(position, &Question { limits: Limits::depth(1), ..question }, &mut |_| ()).lines
    }
}

fn distinct_candidates(position: &Position) -> Vec<Point> {
    without_mirror_images(position, Board::new(position).quiet_candidates().map(|square| square.point()).collect())
}
