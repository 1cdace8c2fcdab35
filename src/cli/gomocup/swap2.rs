//! `SWAP2BOARD`: all that one player does in a row under Swap2, as one reply.

use super::stones::{Stones, write_point};
use fastrand::Rng;
use takeback_engine::{Engine, Level, Limits};
use takeback_rules::row::{Move, OpeningRule, Position, RequiredAction, Rules, Side};

pub fn position(rules: Rules, stones: &Stones) -> Result<Position, String> {
    let mut moves: Vec<Move> = stones.0.iter().map(|&(point, _)| Move::Place(point)).collect();
    match moves.len() {
        0 | 3 => {}
        5 => moves.insert(3, Move::PlaceTwo),
        count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}")),
    }
    let start = Position::with_opening_rule(rules, OpeningRule::Swap2);
    moves
        .into_iter()
        .try_fold(start, |position, played| position.play_legal(played))
        .map_err(|refusal| refusal.to_string())
}

/// `SWAP` takes black. One stone takes white, and two or three leave the choice to the other player.
pub fn reply(engine: &mut Engine, mut position: Position, limits: Limits, seed: u64) -> Option<String> {
    let (budget, mut rng) = (engine.budget(limits), Rng::with_seed(seed));
    let mut stones = Vec::new();
    // Of several stones, only the last takes any thought. So two decisions share the limits at most.
    let share = if position.is_empty() { 1.0 } else { 0.5 };
    loop {
        let action = position.required_action();
        let mut limits = limits.share(share);
        if !matches!(action, RequiredAction::Choose { .. }) {
            limits.milliseconds = budget.left().milliseconds;
        }
        let played = engine.choose_move(&position, Level::Master, limits, rng.u64(..), &mut |_| ())?;
        if played == Move::Choose(Side::First) {
            return Some("SWAP".into());
        }
        stones.extend(played.stone().map(|point| write_point(position.size(), point)));
        if matches!(action, RequiredAction::Play | RequiredAction::Place { left: 1, .. }) {
            return Some(stones.join(" "));
        }
        position = position.play_legal(played).ok()?;
    }
}
