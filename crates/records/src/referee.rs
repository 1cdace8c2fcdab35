//! Checks a file's moves against the rules, along one line at a time.
//!
//! Nearly every move of a book puts a stone on a free point and decides nothing. That can be seen on a plain array,
//! many times faster than a position is made. Any other move is left to the position.

use super::{Flaw, draft::Step};
use takeback_rules::{
    grid::Point,
    history::NodeId,
    row::{DIRECTIONS, Move, OpeningRule, Outcome, Position, Refusal, Rules, Side, renju},
};

struct Ply {
    node: NodeId,
    played: Move,
    /// Who is to move after it.
    turn: Side,
    /// Missing only after a quiet move.
    position: Option<Box<Position>>,
}

pub(super) struct Referee {
    start: Position,
    rules: Rules,
    line: Vec<Ply>,
    /// At the end of the line, in reading order.
    stones: Vec<Option<Side>>,
}

impl Referee {
    pub fn new(start: Position) -> Self {
        let stones = start.stones().map(|stone| Some(stone?.side)).collect();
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

    /// Plays a step, if it is legal, and has `add` give it a node. A step that means nothing here gets none.
    pub fn play(&mut self, step: &Step, add: impl FnOnce(Move) -> NodeId) -> Result<Option<NodeId>, Flaw> {
        let mover = self.line.last().map_or(self.start.turn(), |ply| ply.turn);
        let (played, position) = match self.quiet_point(step, mover) {
            Some(point) => (Move::Place(point), None),
            None => match judge(step, self.position())? {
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

    /// The step's point, if a stone there is surely legal and ends nothing.
    fn quiet_point(&self, step: &Step, mover: Side) -> Option<Point> {
        let size = self.rules.size();
        let known = self.line.last().map_or(Some(&self.start), |ply| ply.position.as_deref());
        let is_ordinary_turn = known.is_none_or(|position| !position.is_over() && !position.is_in_opening())
            && step.side.is_none_or(|side| side == mover)
            && self.line.len() + 1 < self.start.free_points();
        let stone = |point| self.stones[size.index(point)];
        let point = step.written.point(size).filter(|&point| is_ordinary_turn && stone(point).is_none())?;
        let own_stones = |dx, dy| {
            let next = |&from: &Point| size.step(from, dx, dy).filter(|&next| stone(next) == Some(mover));
            std::iter::successors(next(&point), next).count()
        };
        let makes_a_run = |&(dx, dy): &(i32, i32)| 1 + own_stones(dx, dy) + own_stones(-dx, -dy) >= self.rules.run();
        let is_forbidden = || self.rules.restricts(mover) && renju::foul(size, &stone, point).is_some();
        (!DIRECTIONS.iter().any(makes_a_run) && !is_forbidden()).then_some(point)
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

fn judge(step: &Step, before: &Position) -> Result<Option<(Move, Position)>, Flaw> {
    if before.is_over() {
        return Err(Flaw::AfterTheEnd);
    }
    if step.side.is_some_and(|side| side != before.turn()) {
        return Err(Flaw::OutOfTurn);
    }
    let played = step.written.locate(before)?;
    // Without their opening rule, the choices mean nothing and the stones stand alone.
    if !played.ends_turn() && before.opening_rule() == OpeningRule::Free {
        return Ok(None);
    }
    match before.play_as_recorded(played) {
        Ok(after) => Ok(Some((played, after))),
        Err(refusal) => Err(Flaw::Refused(refusal)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use takeback_rules::{grid::Size, history::History, row::Rule};

    /// Small boards are crowded, so runs, fouls, taken points and full boards all occur.
    #[test]
    fn it_agrees_with_the_rules_on_random_trees() {
        let mut rng = fastrand::Rng::with_seed(15);
        let (mut refused, mut ended, mut fouled) = (0, 0, 0);
        for (&rule, side) in Rule::ALL.iter().flat_map(|rule| [(rule, 5), (rule, 7)]) {
            let size = Size::new(side, side);
            let start = Position::new(Rules::new(size, 5, rule).unwrap());
            let (mut history, mut referee) = (History::new(start.clone()), Referee::new(start));
            let mut at = NodeId::START;
            for _ in 0..3000 {
                if rng.u8(..) < 12 {
                    at = history.ancestry(at).nth(rng.usize(..8)).unwrap_or_default();
                    referee.return_to(at);
                }
                let played =
                    if rng.u8(..) < 6 { Move::Pass } else { Move::Place(size.point(rng.usize(..size.area()))) };
                let expected = history.add(at, played).ok();
                let step = Step { after: 0, written: played.into(), side: None };
                assert_eq!(referee.play(&step, |_| expected.unwrap()).ok().flatten(), expected);
                at = expected.unwrap_or(at);
                assert_eq!(referee.outcome(), history.position_at(at).outcome());
                refused += usize::from(expected.is_none());
                ended += usize::from(expected.is_some() && referee.outcome().is_some());
                fouled += usize::from(matches!(referee.outcome(), Some(Outcome::Fouled(_))));
            }
        }
        assert!(refused > 100 && ended > 100 && fouled > 0, "{refused} {ended} {fouled}");
    }
}
