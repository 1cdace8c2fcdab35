//! The solver's claims, held to known values, to minimax and to every defence.

use crate::engine;
use fastrand::Rng;
use proptest::prelude::*;
use takeback_engine::{Level, Limits, Solver, system_clock};
use takeback_rules::row::{Position, Rule, Rules, Side};
use test_support::*;

fn solver() -> Solver {
    Solver::new(8 << 20, system_clock)
}

#[test]
fn the_known_values_are_proved_with_lines_that_reach_them() {
    let first = Some(Side::First);
    for (width, height, run, value) in [
        (4, 3, 3, first),
        (4, 4, 3, first),
        (6, 5, 4, first),
        (3, 3, 3, None),
        (4, 4, 4, None),
        (5, 4, 4, None),
        (5, 5, 4, None),
        (5, 5, 5, None),
        (6, 6, 5, None),
    ] {
        let start = Position::new(rules(width, height, run, Rule::Freestyle));
        let proof = solver().solve(&start, Limits::nodes(20_000_000)).unwrap();
        let end = proof.line.iter().fold(start, |position, &point| position.place(point).unwrap());
        assert_eq!((proof.winner, end.winner(), end.is_over()), (value, value, true), "{width}x{height}, run {run}");
    }
}

#[test]
fn nothing_is_claimed_without_a_proof() {
    assert_eq!(solver().solve(&Position::new(Rules::GOMOKU), Limits::nodes(50_000)), None);
    assert_eq!(solver().solve(&Position::new(rules(5, 5, 4, Rule::Freestyle)), Limits::nodes(10)), None);
}

/// A game that is steered clear of wins, to reach the few free points that minimax can handle.
fn endgame(rules: Rules, seed: u64) -> Option<Position> {
    let mut rng = Rng::with_seed(seed);
    let mut position = Position::new(rules);
    while position.free_points() > 9 {
        let after_each = position.legal_moves().filter_map(|point| position.place(point).ok());
        let quiet: Vec<Position> = after_each.filter(|next| !next.is_over()).collect();
        let calm: Vec<_> = quiet.iter().filter(|next| next.threats().iter().all(|threat| !threat.is_four)).collect();
        position = rng.choice(calm).or(quiet.first())?.clone();
    }
    Some(position)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_claim_equals_plain_minimax(position in (any_rules(7), any::<u64>()).prop_filter_map("it must last", |(rules, seed)| endgame(rules, seed))) {
        let mut solver = Solver::new(1 << 16, system_clock);
        let mut minimax = Minimax::default();
        let truth = minimax.winner(&position);
        prop_assert_eq!(solver.solve(&position, Limits::NONE).map(|proof| proof.winner), Some(truth));
        prop_assert_eq!(solver.game_value(&position, Limits::NONE), Some(truth));
        for &side in Side::ALL {
            prop_assert!(truth == Some(side) || solver.forced_win(&position, side, 9, Limits::NONE).is_none());
        }
        let best_moves = solver.best_moves(&position, Limits::NONE);
        prop_assert_eq!(best_moves.is_empty(), truth == Some(!position.turn()));
        for point in best_moves {
            prop_assert_eq!(minimax.winner(&position.place(point).unwrap()), truth);
        }
    }
}

/// Follows the solver's attack against every legal defence. The rules, not the engine, say who has won.
fn assert_wins(
    solver: &mut Solver,
    position: &Position,
    moves: u8,
    seen: &mut std::collections::HashSet<takeback_rules::row::Setup>,
) {
    let attacker = position.turn();
    let proof = solver
        .forced_win(position, attacker, moves, Limits::nodes(3_000_000))
        .expect("a claimed win must go on being won");
    let attacked = position.place(proof.line[0]).unwrap();
    if attacked.is_over() {
        return assert_eq!(attacked.winner(), Some(attacker));
    }
    let mut has_followed_a_quick_loss = false;
    for defended in attacked.legal_moves().map(|point| attacked.place(point).unwrap()) {
        assert!(!defended.is_over(), "the defence won or drew");
        let quick = solver.forced_win(&defended, attacker, 2, Limits::NONE);
        match quick.as_ref().map(|proof| proof.line.len()) {
            Some(1) => assert_eq!(defended.place(quick.unwrap().line[0]).unwrap().winner(), Some(attacker)),
            // The hundreds of moves that ignore a three all lose alike, so one is played out.
            Some(_) if std::mem::replace(&mut has_followed_a_quick_loss, true) => {}
            _ if seen.insert(defended.to_setup()) => assert_wins(solver, &defended, proof.moves.unwrap() - 1, seen),
            _ => {}
        }
    }
}

#[test]
fn forced_wins_on_a_large_board_hold_against_every_defence() {
    for rule in Rule::WITHOUT_GRAVITY {
        let (mut engine, mut solver, mut replayed) = (engine(), solver(), 0);
        for seed in 0..8 {
            let mut position = Position::new(Rules::tournament(rule));
            while let Some(point) = engine.choose_point(
                &position,
                Level::Medium,
                Limits::NONE,
                seed * 1000 + position.free_points() as u64,
                &mut |_| (),
            ) {
                if let Some(moves) =
                    solver.forced_win(&position, position.turn(), 5, Limits::nodes(3000)).and_then(|proof| proof.moves)
                {
                    assert_wins(&mut solver, &position, moves, &mut Default::default());
                    replayed += usize::from(moves >= 3);
                    break;
                }
                position = position.place(point).unwrap();
            }
        }
        assert!(replayed >= 4, "{rule}: only {replayed} wins of three moves or more");
    }
}
