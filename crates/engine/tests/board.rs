//! The engine's own board, held to the rules.

use fastrand::Rng;
use proptest::prelude::*;
use takeback_engine::{
    board::Board,
    line::Reader,
    shape::Threat,
    spot::{Spot, SpotSet},
};
use takeback_rules::row::{Position, Side};
use test_support::*;

fn assert_same(board: &Board, fresh: &Board) {
    assert_eq!((board.hash(), board.turn(), board.free_spots()), (fresh.hash(), fresh.turn(), fresh.free_spots()));
    for spot in board.free_spots() {
        assert_eq!(board.cell(spot).shapes, fresh.cell(spot).shapes, "{}", spot.point());
    }
    // The vector scans, against a look at one point at a time.
    for (side, flag) in Side::ALL.iter().flat_map(|&side| (0..8).map(move |bit| (side, Threat(1 << bit)))) {
        let one_by_one: SpotSet = fresh.free_spots().filter(|&spot| fresh.threat(spot, side).has(flag)).collect();
        assert_eq!(board.can_make(side, flag), !one_by_one.is_empty());
        assert_eq!(board.spots(side, flag), one_by_one);
    }
}

fn moves_where(position: &Position, test: impl Fn(&Position) -> bool) -> SpotSet {
    position.legal_moves().filter(|&point| test(&position.place(point).unwrap())).map(Spot::from).collect()
}

fn wins_at_once(position: &Position) -> SpotSet {
    moves_where(position, |next| next.winner().is_some())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn playing_and_undoing_match_a_board_read_afresh_without_tables(rules in any_rules(26), seed: u64) {
        let positions = random_game(rules, 40, &mut Rng::with_seed(seed));
        let (mut board, general) = (Board::new(&positions[0]), |position| Board::with_reader(position, Reader::general(rules)));
        for position in &positions[1..] {
            board.play(position.last_move().unwrap().into());
            assert_same(&board, &general(position));
        }
        for position in positions.iter().rev().skip(1) {
            board.undo();
            assert_same(&board, &general(position));
        }
    }

    #[test]
    fn legal_moves_wins_and_blocks_match_the_rules(rules in any_rules(9), seed: u64) {
        for position in random_game(rules, 60, &mut Rng::with_seed(seed)).iter().filter(|position| !position.is_over()) {
            let board = Board::new(position);
            prop_assert_eq!(board.legal_moves(), position.legal_moves().map(Spot::from).collect());
            prop_assert_eq!(board.moves_making(Threat::FIVE), wins_at_once(position));
            if !wins_at_once(position).is_empty() {
                continue;
            }
            if board.faces_four() {
                prop_assert_eq!(board.blocks(), moves_where(position, |next| wins_at_once(next).is_empty()));
                continue;
            }
            for four in board.moves_making(Threat::OPEN_FOUR).take(2) {
                let next = position.place(four.point()).unwrap();
                prop_assert!(moves_where(&next, |last| wins_at_once(last).is_empty()).is_empty(), "{} can be stopped", four.point());
            }
            if board.faces_three() {
                prop_assert_eq!(board.defences(), moves_where(position, |next| !Board::new(next).can_make(next.turn(), Threat::OPEN_FOUR)));
            }
        }
    }
}
