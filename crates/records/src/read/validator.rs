//! Checks a file's moves against the rules, along one line at a time.
//!
//! Nearly every move of a book puts a stone on a free point and decides nothing. That can be seen on a plain array,
//! many times faster than a position is made. Any other move is left to the position.

use super::{MoveError, raw_game::MoveNode};
use takeback_rules::{
    grid::Point,
    history::NodeId,
    row::{DIRECTIONS, Move, OpeningRule, Outcome, Position, Rules, Side, renju},
};

struct Ply {
    node: NodeId,
    played: Move,
    /// The side to move after this ply.
    turn: Side,
    /// The position after this ply. A quiet move gets none until one is needed.
    position: Option<Box<Position>>,
}

pub(super) struct MoveValidator {
    start: Position,
    rules: Rules,
    line: Vec<Ply>,
    /// The board at the end of the line, in reading order.
    stones: Vec<Option<Side>>,
}

impl MoveValidator {
    pub fn new(start: Position) -> Self {
        let stones = if start.is_empty() {
            vec![None; start.size().area()]
        } else {
            start.stones().map(|stone| Some(stone?.side)).collect()
        };
        Self { rules: start.rules(), start, line: Vec::new(), stones }
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.line.iter().map(|ply| ply.played)
    }

    /// How the line's last move ended the game, if it did.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.line.last()?.position.as_ref()?.outcome()
    }

    /// Takes moves back, as far as a node of the line.
    pub fn return_to(&mut self, node: NodeId) {
        while let Some(ply) = self.line.pop_if(|ply| ply.node != node) {
            self.set(ply.played, None);
        }
    }

    /// Plays a move if it is legal, and has `add` give it a node. A choice in a game with no opening rule gets none.
    ///
    /// Whether a game's last move wins matters to no other, so with `is_last` only a foul is sure to be an outcome.
    pub fn play(
        &mut self,
        raw: &MoveNode,
        is_last: bool,
        add: impl FnOnce(Move) -> NodeId,
    ) -> Result<Option<NodeId>, MoveError> {
        let mover = self.line.last().map_or(self.start.turn(), |ply| ply.turn);
        let (played, position) = match self.quiet_point(raw, mover, is_last) {
            Some(point) => (Move::Place(point), None),
            None => match validate(raw, self.position())? {
                Some((played, position)) => (played, Some(Box::new(position))),
                None => return Ok(None),
            },
        };
        self.set(played, Some(mover));
        let node = add(played);
        self.line.push(Ply { node, played, turn: position.as_ref().map_or(!mover, |after| after.turn()), position });
        Ok(Some(node))
    }

    fn set(&mut self, played: Move, stone: Option<Side>) {
        if let Some(point) = played.stone() {
            self.stones[self.rules.size().index(point)] = stone;
        }
    }

    /// The move's point, if a stone there is surely legal and, unless it `may_win`, ends nothing.
    fn quiet_point(&self, raw: &MoveNode, mover: Side, may_win: bool) -> Option<Point> {
        let size = self.rules.size();
        let known = self.line.last().map_or(Some(&self.start), |ply| ply.position.as_deref());
        let is_ordinary_turn = known.is_none_or(|position| !position.is_over() && !position.is_in_opening())
            && raw.side.is_none_or(|side| side == mover)
            && self.line.len() + 1 < self.start.free_points();
        let stone = |point| self.stones[size.index(point)];
        let point = raw.played.point(size).filter(|&point| is_ordinary_turn && stone(point).is_none())?;
        let is_supported =
            !self.start.has_gravity() || size.step(point, 0, -1).is_none_or(|below| stone(below).is_some());
        let own_stones = |dx, dy| {
            let next = |&from: &Point| size.step(from, dx, dy).filter(|&next| stone(next) == Some(mover));
            std::iter::successors(next(&point), next).count()
        };
        let makes_a_run = |&(dx, dy): &(i32, i32)| 1 + own_stones(dx, dy) + own_stones(-dx, -dy) >= self.rules.run();
        let is_forbidden = || self.rules.restricts(mover) && renju::foul(size, &stone, point).is_some();
        (is_supported && (may_win || !DIRECTIONS.iter().any(makes_a_run)) && !is_forbidden()).then_some(point)
    }

    /// The position at the end of the line. Those on the way are kept, for the lines that branch off there.
    fn position(&mut self) -> &Position {
        let mut before = &self.start;
        for Ply { played, position, .. } in &mut self.line {
            let after = || before.play_as_recorded(*played).unwrap_or_else(|_| before.clone());
            before = position.get_or_insert_with(|| Box::new(after()));
        }
        before
    }
}

fn validate(raw: &MoveNode, before: &Position) -> Result<Option<(Move, Position)>, MoveError> {
    if before.is_over() {
        return Err(MoveError::AfterTheEnd);
    }
    if raw.side.is_some_and(|side| side != before.turn()) {
        return Err(MoveError::OutOfTurn);
    }
    let played = raw.played.to_move(before)?;
    // Without their opening rule, the choices mean nothing and the stones stand alone.
    if !played.ends_turn() && before.opening_rule() == OpeningRule::Free {
        return Ok(None);
    }
    match before.play_as_recorded(played) {
        Ok(after) => Ok(Some((played, after))),
        Err(refusal) => Err(MoveError::Refused(refusal)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use takeback_rules::{grid::Size, history::History, row::Rule};

    /// Small boards are crowded, so runs, fouls, taken points and full boards all occur.
    #[test]
    fn the_validator_agrees_with_the_rules_on_random_trees() {
        let mut rng = fastrand::Rng::with_seed(15);
        let (mut refused, mut ended, mut fouled) = (0, 0, 0);
        for (&rule, side) in Rule::ALL.iter().flat_map(|rule| [(rule, 5), (rule, 7)]) {
            let size = Size::new(side, side);
            let start = Position::new(Rules::new(size, 5, rule).unwrap());
            let (mut history, mut validator) = (History::new(start.clone()), MoveValidator::new(start));
            let mut at = NodeId::START;
            for _ in 0..3000 {
                if rng.u8(..) < 12 {
                    at = history.ancestry(at).nth(rng.usize(..8)).unwrap_or_default();
                    validator.return_to(at);
                }
                let played =
                    if rng.u8(..) < 6 { Move::Pass } else { Move::Place(size.point(rng.usize(..size.area()))) };
                let expected = history.add(at, played).ok();
                let raw = MoveNode { parent: 0, played: played.into(), side: None };
                assert_eq!(validator.play(&raw, false, |_| expected.unwrap()).ok().flatten(), expected);
                at = expected.unwrap_or(at);
                assert_eq!(validator.outcome(), history.position_at(at).outcome());
                refused += usize::from(expected.is_none());
                ended += usize::from(expected.is_some() && validator.outcome().is_some());
                fouled += usize::from(matches!(validator.outcome(), Some(Outcome::Fouled(_))));
            }
        }
        assert!(refused > 100 && ended > 100 && fouled > 0, "{refused} {ended} {fouled}");
    }
}
