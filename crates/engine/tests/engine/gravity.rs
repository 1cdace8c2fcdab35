//! Four in a row: the solvers against a plain minimax, the book against the solver, and the levels.

use crate::engine;
use fastrand::Rng;
use std::collections::HashMap;
use takeback_engine::{
    Budget, Level, Limits, Question,
    gravity::{Bitboard, Book, ExactSolver},
    score::WIN,
    system_clock,
};
use takeback_rules::row::{Move, Position, ProofFlaw, ProofNode, Rule, Rules, Setup, Side, check_proof};
use test_support::{after, at, rules};

/// The mate score for the side to move, by trying every move.
fn minimax(position: &Position, known: &mut HashMap<Setup, i32>) -> i32 {
    if position.is_over() {
        return if position.winner().is_some() { -WIN } else { 0 };
    } else if let Some(&score) = known.get(&position.to_setup()) {
        return score;
    }
    let best = position.legal_moves().map(|point| -minimax(&position.place(point).unwrap(), known)).max().unwrap();
    *known.entry(position.to_setup()).or_insert(best - best.signum())
}

/// A game that is not over, from random moves that seldom lose at once.
fn random_position(rules: Rules, discs: usize, rng: &mut Rng) -> Position {
    loop {
        let drop = |position: Position, _| {
            let mut next: Vec<Position> = position.legal_moves().map(|point| position.place(point).unwrap()).collect();
            rng.shuffle(&mut next);
            next.into_iter().filter(|next| !next.is_over()).min_by_key(Position::has_winning_move)
        };
        if let Some(position) = (0..discs).try_fold(Position::new(rules), drop) {
            return position;
        }
    }
}

#[test]
fn both_solvers_agree_with_minimax_on_the_result_and_its_length() {
    let (mut engine, mut rng, mut results) = (engine(), Rng::with_seed(4), HashMap::new());
    // The bitboard takes a run of four, on the first six of these.
    for (width, height, run) in
        [(4, 4, 4), (5, 4, 4), (4, 5, 4), (6, 3, 4), (5, 5, 4), (7, 6, 4), (3, 6, 4), (4, 4, 3), (5, 4, 5)]
    {
        let rules = rules(width, height, run, Rule::Gravity);
        for _ in 0..40 {
            let position = random_position(rules, rules.size().area() - rng.usize(1..=11), &mut rng);
            let (score, turn) = (minimax(&position, &mut HashMap::new()), position.turn());
            let winner = (score != 0).then_some(if score > 0 { turn } else { !turn });
            let plies = if score == 0 { position.free_points() } else { (WIN - score.abs()) as usize };
            let proof = engine.solver().solve(&position, Limits::NONE).unwrap();
            let end = proof.line.iter().fold(position.clone(), |position, &point| position.place(point).unwrap());
            assert_eq!((proof.winner, end.winner(), proof.line.len()), (winner, winner, plies), "{position:?}");
            assert_eq!(engine.search(&position, &Question::best_lines(Limits::NONE, 1), &mut |_| ()).score(), score);
            assert_eq!(engine.solver().game_value(&position, Limits::NONE), Some(winner));
            if let Some((winner, moves)) = winner.zip(proof.moves) {
                assert_eq!(usize::from(moves), plies.div_ceil(2));
                let mut wins_within =
                    |moves| engine.solver().forced_win(&position, winner, moves, Limits::NONE).is_some();
                assert!(wins_within(moves) && !wins_within(moves - 1));
                let tree = engine.solver().proof_tree(&position, &proof, 100_000, Limits::NONE).unwrap();
                assert_eq!(check_proof(&position, winner, &tree), Ok(()));
            }
            *results.entry(score.signum()).or_insert(0) += 1;
        }
    }
    assert!(results.len() == 3 && results.values().all(|&count| count > 15), "{results:?}");
}

#[test]
fn a_tree_that_leaves_out_a_defence_is_no_proof() {
    let (mut engine, position) = (engine(), after(Rules::FOUR_IN_A_ROW, "d1d2c1c2"));
    let proof = engine.solver().solve(&position, Limits::NONE).unwrap();
    let mut tree = engine.solver().proof_tree(&position, &proof, 100, Limits::NONE).unwrap();
    assert_eq!(check_proof(&position, Side::First, &tree), Ok(()));
    for square in ["g2", "g1"] {
        tree = vec![ProofNode { played: Move::Place(at(square)), replies: tree }];
    }
    assert!(matches!(check_proof(&position, Side::First, &tree), Err(ProofFlaw::Unanswered(_))));
}

#[test]
fn the_book_has_every_early_position_and_a_sample_has_the_solvers_score() {
    let (book, mut rng) = (Book::for_board(Bitboard::START).unwrap(), Rng::with_seed(8));
    let mut solver = ExactSolver::new(32 << 20);
    for sample in 0..2000 {
        let discs = if sample < 25 { Book::FULL_DISCS } else { rng.i32(0..Book::FULL_DISCS) };
        let board = Bitboard::of(&random_position(Rules::FOUR_IN_A_ROW, discs as usize, &mut rng)).unwrap();
        let expected = if discs == Book::FULL_DISCS || (0..7).any(|column| board.wins_in(column)) {
            solver.score(board, &mut Budget::new(Limits::NONE, system_clock))
        } else {
            board.children().map(|child| -book.score(child.key()).unwrap()).max()
        };
        assert_eq!(book.score(board.key()), expected);
    }
    assert!(include_bytes!("../../src/gravity/gravity-book.bin").len() <= 300_000);
}

#[test]
fn the_master_never_gives_a_result_away() {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(2));
    for (master, other) in [(Side::First, Level::Hard), (Side::First, Level::Easy), (Side::Second, Level::Skilled)] {
        let mut position = Position::new(Rules::FOUR_IN_A_ROW);
        while !position.is_over() {
            let level = if position.turn() == master { Level::Master } else { other };
            let point = engine.choose_point(&position, level, Limits::nodes(10_000), rng.u64(..), &mut |_| ());
            let next = position.place(point.unwrap()).unwrap();
            if level == Level::Master {
                let [had, has] = [&position, &next].map(|it| engine.solver().game_value(it, Limits::NONE).unwrap());
                assert_eq!(had, has);
            }
            position = next;
        }
        assert!(master == Side::Second || position.winner() == Some(master));
    }
}

#[test]
fn every_level_finishes_a_game_on_any_board() {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(3));
    for (width, height, run) in [(3, 3, 3), (3, 26, 26), (26, 3, 4), (12, 4, 4), (8, 7, 4), (9, 9, 5), (26, 26, 3)] {
        let mut position = Position::new(rules(width, height, run, Rule::Gravity));
        let mut levels = Level::ALL.iter().cycle();
        while let Some(played) =
            engine.choose_move(&position, *levels.next().unwrap(), Limits::nodes(2000), rng.u64(..), &mut |_| ())
        {
            position = position.play_legal(played).unwrap();
        }
        assert!(position.is_over());
    }
}

#[test]
fn easy_overlooks_a_diagonal_more_often_than_a_pile() {
    let blocks = |moves, block| {
        let (mut engine, position) = (engine(), after(Rules::FOUR_IN_A_ROW, moves));
        let mut chosen = |seed| engine.choose_point(&position, Level::Easy, Limits::NONE, seed, &mut |_| ());
        (0..300).filter(|&seed| chosen(seed) == Some(at(block))).count()
    };
    let (pile, diagonal) = (blocks("a1g1a2g2a3", "a4"), blocks("b1c1c2d1e1d2e2e3d3", "e4"));
    assert!(pile < 300 && diagonal > 50 && pile > diagonal + 50, "{pile} {diagonal}");
}

#[test]
fn facing_two_threats_the_master_blocks_one() {
    let position = after(Rules::FOUR_IN_A_ROW, "d1d2d3d4d5c1c2c3c4e1e2e3b1");
    let point = engine().choose_point(&position, Level::Master, Limits::nodes(10_000), 1, &mut |_| ());
    assert!([Some(at("e4")), Some(at("f1"))].contains(&point), "{point:?}");
}
