//! The computer's part in each opening rule.

use crate::engine;
use fastrand::Rng;
use std::collections::HashSet;
use strum::VariantArray;
use takeback_engine::{Level, Limits, Question, score::Score};
use takeback_rules::{
    grid::Size,
    row::{Move, OpeningRule, Position, RequiredAction, Rule, Rules, Setup, Side},
};

const RENJU: Rules = Rules::tournament(Rule::Renju);
const LIMITS: Limits = Limits::nodes(20_000);

fn opened(rule: OpeningRule, moves: &str) -> Position {
    let start = Position::with_opening_rule(if rule.needs_renju() { RENJU } else { Rules::GOMOKU }, rule);
    moves.split_whitespace().fold(start, |position, word| position.play_legal(word.parse().unwrap()).unwrap())
}

fn decision(position: &Position, level: Level, seed: u64) -> Move {
    engine().choose_move(position, level, LIMITS, seed, &mut |_| ()).unwrap()
}

/// Plays on while `goes_on` holds, with a level for the player who began and one for the other.
fn played(
    mut position: Position,
    levels: [Level; 2],
    limits: Limits,
    seed: u64,
    goes_on: fn(&Position) -> bool,
) -> Position {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(seed));
    while goes_on(&position) {
        let level = levels[usize::from((position.actor() == Side::Second) != position.is_swapped())];
        let chosen = engine.choose_move(&position, level, limits, rng.u64(..), &mut |_| ()).unwrap();
        position = position.play_legal(chosen).unwrap_or_else(|illegal| panic!("{level}: {illegal}"));
    }
    position
}

#[test]
fn every_level_finishes_every_rule_in_either_seat() {
    for (seed, &level) in (0..).zip(Level::ALL) {
        for &rule in &OpeningRule::VARIANTS[1..] {
            for levels in [[level, Level::Random], [Level::Random, level], [level, level]] {
                let end = played(opened(rule, ""), levels, Limits::nodes(1000), seed, Position::is_in_opening);
                assert!(!end.is_over() && end.free_points() <= 222, "{rule}, {levels:?}");
            }
        }
    }
}

#[test]
fn the_smallest_boards_and_no_time_at_all_still_get_legal_moves() {
    for &rule in OpeningRule::VARIANTS {
        let size = Size::new(rule.min_side(), rule.min_side());
        let rules =
            if rule.needs_renju() { Rules::new(size, 5, Rule::Renju) } else { Rules::new(size, 3, Rule::Freestyle) };
        for seed in 0..4 {
            let start = Position::with_opening_rule(rules.clone().unwrap(), rule);
            let levels = [Level::Master, Level::Easy];
            let end = played(start, levels, Limits::milliseconds(0.0), seed, |position| !position.is_over());
            assert!(end.free_points() + 5 <= size.area(), "{rule}");
        }
    }
}

#[test]
fn every_level_above_random_takes_a_clearly_better_side() {
    use OpeningRule::*;
    for (rule, moves, side) in [
        (Swap, "h8 a1 h9", Side::First),
        (Swap, "a1 h8 o15", Side::Second),
        (Swap2, "h8 a1 h9", Side::First),
        (Swap2, "a1 h8 o15 two h9 a15", Side::Second),
        (Swap2, "h8 a1 h9 two o1 i8", Side::First),
        (Rif, "h8 h9 i9", Side::First),
        (Soosyrv8, "h8 h9 i9 white a1 declare-3", Side::First),
        (Taraguchi10, "h8 white h9 black j6 white i9 black d4", Side::Second),
    ] {
        for (seed, &level) in (0..).zip(&Level::ALL[1..]) {
            assert_eq!(decision(&opened(rule, moves), level, seed), Move::Choose(side), "{level} after {moves}");
        }
    }
}

#[test]
fn proposals_are_even_and_varied() {
    let is_proposing = |position: &Position| matches!(position.required_action(), RequiredAction::Place { .. });
    let mut seen = HashSet::new();
    let mut leads = Vec::new();
    for seed in 0..8 {
        let levels = [Level::Master; 2];
        // About the master's usual second. A tenth of it misjudges three stones too often.
        let proposal = played(opened(OpeningRule::Swap2, ""), levels, Limits::nodes(1_500_000), seed, is_proposing);
        let score = engine().search(&proposal, &Question::best_lines(Limits::nodes(50_000), 1), &mut |_| ()).score();
        leads.push(score.abs());
        seen.insert(proposal.to_setup());
    }
    assert_eq!(seen.len(), 8);
    // A lead of 140 is 67%, and one of 250 is 78%.
    assert!(leads.iter().sum::<Score>() < 8 * 140 && leads.iter().all(|&lead| lead < 250), "{leads:?}");
}

#[test]
fn a_strong_opening_for_black_gets_more_fifth_moves_than_a_weak_one() {
    let declared = |moves| decision(&opened(OpeningRule::Soosyrv8, moves), Level::Master, 1);
    assert_eq!(declared("h8 h9 i9 white a1"), Move::Declare(8));
    assert!(matches!(declared("h8 i9 f6 white i8"), Move::Declare(1 | 2)));
}

#[test]
fn ten_fifth_moves_are_offered_where_all_of_them_are_good() {
    let position = opened(OpeningRule::Taraguchi10, "h8 white i9 black i7 white e5");
    assert_eq!(decision(&position, Level::Master, 1), Move::Declare(10));
}

#[test]
fn white_keeps_the_offer_that_is_worst_for_black() {
    for offers in ["offer-i8 offer-a1", "offer-a1 offer-i8"] {
        let position = opened(OpeningRule::Rif, &format!("h8 h9 i9 white g7 {offers}"));
        for &level in &Level::ALL[1..] {
            assert_eq!(decision(&position, level, 1).to_string(), "keep-a1", "{level}");
        }
    }
}

#[test]
fn black_passes_when_only_forbidden_points_are_left() {
    let rows = ["xxx.xx", "ooxoox", "xxoxxo", "ooxoox", "xxoxxo", "oxoxox"];
    let size = Size::new(6, 6);
    let stones_of =
        |mark| size.points().zip(rows.concat().chars()).filter(|(_, at)| *at == mark).map(|(point, _)| point).collect();
    let setup = Setup { stones: ['x', 'o'].map(stones_of), turn: Side::First };
    let position = Position::set_up(Rules::new(size, 5, Rule::Renju).unwrap(), &setup).unwrap();
    for &level in Level::ALL {
        assert_eq!(decision(&position, level, 1), Move::Pass);
    }
}

#[test]
fn a_pass_is_answered_with_a_pass_only_from_far_behind() {
    let answer = |moves| decision(&opened(OpeningRule::Free, moves), Level::Medium, 1);
    assert_eq!(answer("h8 a1 i8 a3 h9 a5 i9 o1 pass"), Move::Pass);
    assert_ne!(answer("h8 a1 i8 pass"), Move::Pass);
}
