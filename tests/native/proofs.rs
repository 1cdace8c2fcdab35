//! Proof trees, held to the rules alone.

use crate::cli::run;
use fastrand::Rng;
use takeback_engine::{Limits, ProofNode, ProofTreeError, Solver, system_clock};
use takeback_records::{AnyGame, Overrides, read_file};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
    row::{Move, Position, Rule, Side},
};
use test_support::{random_game, rules, squares};

fn gaps(position: &Position, side: Side, is_four: bool) -> Vec<Point> {
    let threats = position.threats().into_iter().filter(|threat| threat.side == side && threat.is_four == is_four);
    threats.map(|threat| threat.gap).collect()
}

fn wins_on_any(position: &Position, points: &[Point]) -> bool {
    points.iter().any(|&point| position.place(point).is_ok_and(|end| end.winner() == Some(position.turn())))
}

fn has_five(position: &Position) -> bool {
    wins_on_any(position, &gaps(position, position.turn(), true))
}

/// Whether the side to move has a four that no reply stops.
fn has_open_four(position: &Position) -> bool {
    let likely_first = gaps(position, position.turn(), false).into_iter().chain(position.legal_moves());
    likely_first.filter_map(|point| position.place(point).ok()).any(|four| {
        let fives = gaps(&four, position.turn(), true);
        !fives.is_empty() && four.legal_moves().all(|reply| wins_on_any(&four.place(reply).unwrap(), &fives))
    })
}

/// Whether the side to move wins by following the tree, whatever the other side plays.
fn attack_wins(position: &Position, attacks: &[ProofNode]) -> bool {
    let [attack] = attacks else { return false };
    has_five(position) || position.play_legal(attack.played).is_ok_and(|next| defences_lose(&next, &attack.replies))
}

fn defences_lose(position: &Position, defences: &[ProofNode]) -> bool {
    let mut replies: Vec<Move> = position.legal_moves().map(Move::Place).collect();
    replies.extend(replies.is_empty().then_some(Move::Pass));
    let listed = |played| defences.iter().find(|node| node.played == played);
    replies.into_iter().all(|reply| {
        position.play_legal(reply).is_ok_and(|next| {
            let follows = |node: &ProofNode| attack_wins(&next, &node.replies);
            listed(reply).or(listed(Move::Pass)).is_some_and(follows) || has_five(&next) || has_open_four(&next)
        })
    })
}

/// Plays every line as it is written, and counts the moves.
fn play_out(position: &Position, tree: &[ProofNode], winner: Side) -> usize {
    assert_eq!(position.winner(), tree.is_empty().then_some(winner));
    tree.iter().map(|node| 1 + play_out(&position.play_legal(node.played).unwrap(), &node.replies, winner)).sum()
}

fn is_proof(position: &Position, tree: &[ProofNode], winner: Side) -> bool {
    play_out(position, tree, winner);
    if position.turn() == winner { attack_wins(position, tree) } else { defences_lose(position, tree) }
}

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
        assert!(is_proof(&position, &tree, winner), "{options} {moves}");
    }
    assert_eq!(solve("--size 3x3 --run 3", "a1b1a2b2a3").1, []);
}

#[test]
fn a_pass_stands_for_the_defences_that_change_nothing_and_every_other_is_needed() {
    let (position, tree) = solve("--size 7x7 --run 4", "d4");
    assert!(is_proof(&position, &tree, Side::First));
    assert!(tree.len() < 48 && tree.last().unwrap().played == Move::Pass, "{}", tree.len());
    for missing in 0..tree.len() {
        let rest = [&tree[..missing], &tree[missing + 1..]].concat();
        assert!(!defences_lose(&position, &rest), "{}", tree[missing].played);
    }
}

#[test]
fn wins_from_random_games_are_borne_out_under_every_rule() {
    let (mut rng, limits) = (Rng::with_seed(1), Limits::nodes(30_000));
    let boards = Rule::ALL.iter().map(|&rule| rules(9, 9, 5, rule));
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
            assert!(is_proof(position, &tree, winner), "{rules:?} {:?}", position.to_setup());
            proved += 1;
            with_a_pass += usize::from(has_pass(&tree));
            branched += usize::from(play_out(position, &tree, winner) > 30);
        }
        assert!(proved > 0, "{rules:?}");
    }
    assert!(with_a_pass >= 3 && branched >= 10, "{with_a_pass} with a pass, {branched} of over 30 moves");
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
