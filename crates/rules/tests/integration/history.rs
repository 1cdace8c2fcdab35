use fastrand::Rng;
use proptest::prelude::*;
use std::collections::HashSet;
use takeback_rules::{
    history::{History, NodeId, Snapshot},
    row::{Move, Position, Rules},
};
use test_support::*;

fn play(history: &mut History<Position>, moves: &str) -> Vec<NodeId> {
    squares(moves).into_iter().map(|point| history.play(Move::Place(point)).unwrap()).collect()
}

fn line(history: &History<Position>) -> String {
    history.moves().map(Move::to_string).collect()
}

fn started(moves: &str) -> (History<Position>, Vec<NodeId>) {
    let mut history = History::new(Position::new(Rules::GOMOKU));
    let nodes = play(&mut history, moves);
    (history, nodes)
}

#[test]
fn jumping_back_keeps_the_later_moves_and_another_move_branches() {
    let (mut history, nodes) = started("h8i9j10");
    history.jump(nodes[0]);
    assert_eq!(line(&history), "h8i9j10");
    play(&mut history, "a1");
    assert_eq!((line(&history), history.children(nodes[0]).len()), ("h8a1".into(), 2));
    history.jump(nodes[0]);
    assert_eq!(play(&mut history, "i9"), [nodes[1]], "the same move rejoins");
    assert_eq!(line(&history), "h8i9j10");
}

#[test]
fn an_edit_shares_every_position_and_leaves_the_original_alone() {
    let (original, nodes) = started("h8i9j10");
    let mut edited = original.clone();
    edited.jump(original.shown());
    assert!(edited.play(Move::Place(at("h8"))).is_err());
    assert!(edited.is_same(&original), "what changes nothing copies nothing");
    play(&mut edited, "a1");
    edited.delete(nodes[1]);
    assert_eq!((line(&original), line(&edited)), ("h8i9j10".into(), "h8".into()));
    assert!(nodes.iter().all(|&id| std::ptr::eq(original.position_at(id), edited.position_at(id))));
}

#[test]
fn a_deleted_branch_comes_back_even_after_it_was_played_again() {
    let (mut history, nodes) = started("h8i9j10k11");
    history.delete(nodes[1]);
    assert_eq!((history.shown(), history.contains(nodes[3])), (nodes[0], false));
    let again = play(&mut history, "i9a1");
    history.restore(nodes[1]);
    assert_eq!(
        (history.children(nodes[0]).len(), history.children(again[0]).len(), history.preorder().len()),
        (1, 2, 6)
    );
}

#[test]
fn a_very_long_history_is_walked_and_dropped_without_recursion() {
    struct Counter;
    impl Snapshot for Counter {
        type Move = ();
        type Refusal = ();

        fn play(&self, (): &()) -> Result<Self, ()> {
            Ok(Self)
        }
    }
    let mut history = History::new(Counter);
    (0..500_000).for_each(|_| _ = history.play(()));
    history.jump(NodeId::START);
    assert_eq!((history.preorder().len(), history.ply(history.end())), (500_001, 500_000));
}

/// Tic-tac-toe with random moves and jumps.
fn random_tree(rng: &mut Rng) -> History<Position> {
    let mut history = History::new(Position::new(Rules::TIC_TAC_TOE));
    for _ in 0..rng.usize(1..60) {
        if let Some(point) = rng.choice(history.position().legal_moves().collect::<Vec<_>>()) {
            history.play(Move::Place(point)).unwrap();
        }
        if rng.u8(..5) == 0 {
            history.jump(rng.choice(history.preorder()).unwrap());
        }
    }
    history
}

/// The moves that lead to each position.
fn all_lines(history: &History<Position>) -> HashSet<Vec<Move>> {
    history.preorder().into_iter().map(|id| history.moves_to(id).into_iter().copied().collect()).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_edits_keep_the_tree_sound(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let mut history = random_tree(rng);
        let (before, branch) = (all_lines(&history), rng.choice(history.preorder()).unwrap());
        history.delete(branch);
        prop_assert!(history.line().any(|id| id == history.shown()));
        for id in history.preorder() {
            let tried: HashSet<_> = history.children(id).iter().map(|&child| history.move_to(child).unwrap().square()).collect();
            prop_assert_eq!(tried.len(), history.children(id).len());
            prop_assert_eq!(history.position_at(id).free_points(), 9 - history.ply(id));
            prop_assert_eq!(history.next(id).is_some(), !tried.is_empty());
        }
        history.restore(branch);
        prop_assert_eq!(all_lines(&history), before);
    }
}

#[test]
fn the_notes_of_a_deleted_branch_are_not_listed() {
    let (mut history, nodes) = started("h8i9j10");
    nodes.iter().for_each(|&id| history.edit_note(id, |note| note.comment = "A note".into()));
    let noted = |history: &History<Position>| history.notes().map(|(id, _)| id).collect::<Vec<_>>();
    history.delete(nodes[1]);
    assert_eq!(noted(&history), nodes[..1]);
    history.restore(nodes[1]);
    assert_eq!(noted(&history), nodes);
}
