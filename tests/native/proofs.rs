//! Proof trees, held to the rules alone.

use crate::cli::run;
use fastrand::Rng;
use takeback_coach::{Goal, puzzles};
use takeback_engine::{Engine, Level, Limits, ProofTreeError, Solver, system_clock};
use takeback_records::{AnyGame, Overrides, read_file};
use takeback_rules::{
    history::{History, NodeId},
    row::{Move, Position, ProofFlaw, ProofNode, Rule, Rules, Side, check_proof},
};
use test_support::{after, random_game, rules, squares};

fn has_pass(tree: &[ProofNode]) -> bool {
    tree.iter().any(|node| node.played == Move::Pass || has_pass(&node.replies))
}

/// The position after the given moves, and the variations from there, read back from the SGF.
fn solve(options: &str, moves: &str) -> (Position, Vec<ProofNode>) {
    fn below(history: &History<Position>, id: NodeId) -> Vec<ProofNode> {
        let node = |&id: &NodeId| ProofNode { played: *history.move_to(id).unwrap(), replies: below(history, id) };
        history.children(id).iter().map(node).collect()
    }
    let (status, sgf, errors) = run(&format!("solve --tree --seconds inf {options} --moves={moves}"), b"");
    assert_eq!((status, &*errors), (0, ""));
    let record = read_file(sgf.as_bytes()).unwrap()[0].open(Overrides::default()).unwrap();
    assert_eq!(record.warnings, []);
    let AnyGame::Row(game) = record.play else { panic!("{sgf}") };
    let given = squares(moves).into_iter().fold(NodeId::START, |id, point| {
        assert_eq!(game.history.children(id).len(), 1);
        game.history.child_by(id, &Move::Place(point)).unwrap()
    });
    (game.history.position_at(given).clone(), below(&game.history, given))
}

#[test]
fn the_sgf_is_a_proof_whoever_is_to_move() {
    for (options, moves, winner) in [
        ("--size 15x15 --run 5", "h8a1i8a15j9o1j10o15", Side::First),
        ("--size 9x9 --run 5 --rule renju", "a1d5a9e5i1f5i9", Side::Second),
        ("--size 9x9 --run 5 --rule caro", "a1d5a9e5i1f6i9f7a5f5", Side::Second),
        ("--size 3x3 --run 3", "b2b3", Side::First),
        ("--size 4x3 --run 3", "", Side::First),
        ("--size 6x5 --run 4", "c3c2", Side::First),
    ] {
        let (position, tree) = solve(options, moves);
        assert_eq!(check_proof(&position, winner, &tree), Ok(()), "{options} {moves}");
    }
    assert_eq!(solve("--size 3x3 --run 3", "a1b1a2b2a3").1, []);
}

#[test]
fn a_pass_stands_for_the_defences_that_change_nothing_and_every_other_is_needed() {
    let (position, tree) = solve("--size 7x7 --run 4", "d4");
    assert_eq!(check_proof(&position, Side::First, &tree), Ok(()));
    assert!(tree.len() < 48 && tree.last().unwrap().played == Move::Pass, "{}", tree.len());
    for missing in 0..tree.len() {
        let rest = [&tree[..missing], &tree[missing + 1..]].concat();
        let flaw = check_proof(&position, Side::First, &rest);
        assert!(matches!(flaw, Err(ProofFlaw::Unanswered(_))), "{}", tree[missing].played);
    }
}

#[test]
fn wins_from_random_games_are_borne_out_under_every_rule() {
    let (mut rng, limits) = (Rng::with_seed(1), Limits::nodes(30_000));
    let boards = Rule::WITHOUT_GRAVITY.iter().map(|&rule| rules(9, 9, 5, rule));
    let (mut with_a_pass, mut branched) = (0, 0);
    for rules in boards.chain([rules(5, 5, 4, Rule::Freestyle), rules(5, 4, 3, Rule::Exact)]) {
        let (mut solver, mut proved) = (Solver::new(1 << 20, system_clock), 0);
        for _ in 0..60 {
            // A game's first win is its deepest.
            let game = random_game(rules, 40, &mut rng);
            let mut proofs = game.iter().filter_map(|position| Some((position, solver.solve(position, limits)?)));
            let Some((position, proof)) = proofs.find(|(_, proof)| proof.winner.is_some()) else { continue };
            let tree = solver.proof_tree(position, &proof, 1000, Limits::nodes(5_000_000));
            if tree == Err(ProofTreeError::TooLarge) {
                continue;
            }
            let (tree, winner) = (tree.unwrap(), proof.winner.unwrap());
            assert_eq!(check_proof(position, winner, &tree), Ok(()), "{rules:?} {:?}", position.to_setup());
            proved += 1;
            with_a_pass += usize::from(has_pass(&tree));
            branched += usize::from(ProofNode::count(&tree) > 30);
        }
        assert!(proved > 0, "{rules:?}");
    }
    assert!(with_a_pass >= 3 && branched >= 10, "{with_a_pass} with a pass, {branched} of over 30 moves");
}

/// Whether black has to let a four be completed somewhere in the tree, because its block is forbidden.
fn turns_on_a_foul(position: &Position, tree: &[ProofNode]) -> bool {
    let mut fours = position.threats().into_iter().filter(|threat| threat.is_four && threat.side == Side::Second);
    fours.any(|four| position.foul(four.gap).is_some())
        || tree.iter().any(|node| turns_on_a_foul(&position.play_legal(node.played).unwrap(), &node.replies))
}

#[test]
fn long_wins_from_the_engines_games_are_borne_out_under_every_rule() {
    let mut engine = Engine::new(1 << 20, system_clock);
    for rule in Rule::WITHOUT_GRAVITY {
        let (mut rng, mut long, mut with_a_pass, mut by_a_foul) = (Rng::with_seed(2), 0, false, rule != Rule::Renju);
        for _ in 0..200 {
            let mut game = random_game(rules(11, 11, 5, rule), 3, &mut rng);
            while let Some(position) = game.last()
                && let Some(point) =
                    engine.choose_point(position, Level::Expert, Limits::NONE, rng.u64(..), &mut |_| ())
            {
                game.push(position.place(point).unwrap());
            }
            // The winner is to move in one, and the loser in the other.
            for position in game.iter().rev().skip(15).take(2) {
                let (mut solver, limits) = (Solver::new(1 << 20, system_clock), Limits::nodes(100_000));
                let Some(proof) = solver.solve(position, limits).filter(|proof| proof.moves >= Some(9)) else {
                    continue;
                };
                let Ok(tree) = solver.proof_tree(position, &proof, 500, Limits::nodes(5_000_000)) else { continue };
                assert_eq!(check_proof(position, proof.winner.unwrap(), &tree), Ok(()), "{:?}", position.to_setup());
                long += 1;
                with_a_pass |= has_pass(&tree);
                by_a_foul |= turns_on_a_foul(position, &tree);
            }
            if long >= 4 && with_a_pass && by_a_foul {
                break;
            }
        }
        assert!(long >= 4 && with_a_pass && by_a_foul, "{rule}: {long}, {with_a_pass}, {by_a_foul}");
    }
}

#[test]
fn every_attack_puzzle_and_the_threat_of_every_defence_is_borne_out() {
    let mut solver = Solver::new(1 << 20, system_clock);
    for puzzle in puzzles() {
        let (position, moves) = match puzzle.goal {
            Goal::Win(moves) => (puzzle.start(), moves),
            Goal::Hold => (puzzle.start().play_legal(Move::Pass).unwrap(), Solver::MAX_THREAT_MOVES),
        };
        let proof = solver.forced_win(&position, position.turn(), moves, Limits::nodes(500_000)).unwrap();
        let position = Position::set_up(puzzle.rules, &position.to_setup()).unwrap();
        let tree = solver.proof_tree(&position, &proof, 100_000, Limits::NONE).unwrap();
        assert_eq!(check_proof(&position, position.turn(), &tree), Ok(()), "{puzzle}");
        assert!(tree[0].height() < 2 * usize::from(moves), "{puzzle}");
    }
}

#[test]
fn the_checker_refuses_a_line_that_is_cut_short_and_a_win_that_a_counter_four_spoils() {
    let (position, tree) = solve("--size 15x15 --run 5", "h8a1i8a15j9o1j10o15");
    let cut = [ProofNode { replies: Vec::new(), ..tree[0].clone() }];
    assert_eq!(check_proof(&position, Side::First, &cut), Err(ProofFlaw::BadLine(vec![tree[0].played])));

    // The same attack, against three white stones that make an open four first.
    let spoilt = after(Rules::GOMOKU, "h8b2i8b3j9b4j10o15");
    assert!(matches!(check_proof(&spoilt, Side::First, &tree), Err(ProofFlaw::Unanswered(_))));
}

#[test]
fn a_long_win_is_proved_on_several_threads_and_in_a_tiny_table() {
    let position = after(Rules::GOMOKU, "h8h10i9j13");
    for (memory, threads) in [(8 << 20, 3), (32 << 10, 1)] {
        let mut solver = Solver::new(memory, system_clock).with_threads(threads);
        let proof = solver.solve(&position, Limits::nodes(20_000_000)).unwrap();
        let end = proof.line.iter().fold(position.clone(), |position, &point| position.place(point).unwrap());
        assert_eq!((proof.winner, end.winner()), (Some(Side::First), Some(Side::First)));
        assert!(proof.moves > Some(8), "{proof:?}");
    }
}

#[test]
fn a_side_that_can_draw_by_a_second_pass_is_not_proved_lost() {
    let passed = after(Rules::GOMOKU, "h8a1i8a15j8o1k8o15").play_legal(Move::Pass).unwrap();
    assert_eq!(Solver::new(1 << 20, system_clock).solve(&passed, Limits::nodes(50_000)), None);
}

#[test]
fn no_tree_is_written_for_a_draw_without_a_proof_or_past_the_limit() {
    for (options, cause) in [
        ("--size 3x3 --run 3", "draw"),
        ("--size 15x15 --run 5 --seconds 0", "Nothing was proved"),
        ("--size 7x7 --run 4 --moves d4 --max-moves 20 --seconds inf", "more than 20 moves"),
    ] {
        let (status, output, errors) = run(&format!("solve --tree {options}"), b"");
        assert!(status == 1 && output.is_empty() && errors.contains(cause), "{options}: {errors}");
    }
}
