//! The engine's own board, held to the rules.

use fastrand::Rng;
use proptest::prelude::*;
use takeback_engine::{
    board::Board,
    shape::ThreatFlags,
    square::{Square, SquareSet},
};
use takeback_rules::row::{Position, Rule, Side};
use test_support::*;

fn assert_same(board: &Board, fresh: &Board) {
    assert_eq!((board.hash(), board.turn(), board.free_squares()), (fresh.hash(), fresh.turn(), fresh.free_squares()));
    for square in board.free_squares() {
        assert_eq!(board.cell(square).shapes, fresh.cell(square).shapes, "{}", square.point());
    }
    // The vector scans, against a look at one point at a time.
    for (side, flag) in Side::ALL.iter().flat_map(|&side| (0..8).map(move |bit| (side, ThreatFlags(1 << bit)))) {
        let one_by_one: SquareSet =
            fresh.free_squares().filter(|&square| fresh.threat(square, side).has(flag)).collect();
        assert_eq!(board.can_make(side, flag), !one_by_one.is_empty());
        assert_eq!(board.squares_making(side, flag), one_by_one);
    }
}

fn moves_where(position: &Position, test: impl Fn(&Position) -> bool) -> SquareSet {
    position.legal_moves().filter(|&point| test(&position.place(point).unwrap())).map(Square::from).collect()
}

fn wins_at_once(position: &Position) -> SquareSet {
    moves_where(position, |next| next.winner().is_some())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn playing_and_undoing_match_a_board_read_afresh_without_tables(rules in any_rules(26), seed: u64) {
        let positions = random_game(rules, 40, &mut Rng::with_seed(seed));
        let mut board = Board::new(&positions[0]);
        for position in &positions[1..] {
            board.play(position.last_move().unwrap().into());
            assert_same(&board, &Board::without_tables(position));
        }
        for position in positions.iter().rev().skip(1) {
            board.undo();
            assert_same(&board, &Board::without_tables(position));
        }
    }

    #[test]
    fn legal_moves_wins_and_blocks_match_the_rules(rules in any_rules(9), seed: u64) {
        for position in random_game(rules, 60, &mut Rng::with_seed(seed)).iter().filter(|position| !position.is_over()) {
            let board = Board::new(position);
            prop_assert_eq!(board.legal_moves(), position.legal_moves().map(Square::from).collect());
            prop_assert_eq!(board.moves_making(ThreatFlags::FIVE), wins_at_once(position));
            if !wins_at_once(position).is_empty() {
                continue;
            }
            if board.faces_four() {
                prop_assert_eq!(board.blocks(), moves_where(position, |next| wins_at_once(next).is_empty()));
                continue;
            }
            for four in board.moves_making(ThreatFlags::OPEN_FOUR).take(2) {
                let next = position.place(four.point()).unwrap();
                prop_assert!(moves_where(&next, |last| wins_at_once(last).is_empty()).is_empty(), "{} can be stopped", four.point());
            }
            if board.faces_three() {
                prop_assert_eq!(board.defences(), moves_where(position, |next| !Board::new(next).can_make(next.turn(), ThreatFlags::OPEN_FOUR)));
            }
        }
    }
}

#[test]
fn under_both_kinds_of_caro_a_four_is_also_stopped_from_beyond_its_gap() {
    let blocks = |rule| Board::new(&set_up(rule, "d8", "e8f8g8h8")).blocks();
    let on = |moves| squares(moves).into_iter().map(Square::from).collect::<SquareSet>();
    assert_eq!([Rule::Exact, Rule::Caro, Rule::CaroExact].map(blocks), ["i8", "i8j8", "i8j8"].map(on));
}

#[test]
fn six_in_a_row_wins_caro_but_not_exact_caro() {
    let wins = |rule| Board::new(&set_up(rule, "d8e8f8h8i8", "a1")).can_make(Side::First, ThreatFlags::FIVE);
    assert_eq!([Rule::Caro, Rule::CaroExact].map(wins), [true, false]);
}
