//! Deductions by name, held to the exact odds.

use std::collections::BTreeSet;
use takeback_mines::{
    Deal, Field, Move, Position, View,
    deal::deal,
    odds::Odds,
    pattern::{Deduction, Pattern, PracticePosition, deductions},
};
use takeback_rules::{
    grid::{Point, Size, join_squares},
    history::Snapshot,
};

fn easiest(mines: usize, rows: &[&str], flags: &[&str]) -> Deduction {
    let flags: Vec<Point> = flags.iter().map(|flag| flag.parse().unwrap()).collect();
    deductions(&View::from_rows(mines, rows).unwrap(), &flags).remove(0)
}

fn named(available: Vec<Deduction>, pattern: Pattern) -> [String; 3] {
    let found = available.into_iter().find(|deduction| deduction.pattern == pattern).unwrap();
    [&found.numbers, &found.safe, &found.mines].map(|squares| join_squares(squares))
}

#[test]
fn the_patterns_along_a_wall_have_their_usual_names() {
    let along = |mines, wall: &str| {
        let covered = "?".repeat(wall.len());
        deductions(&View::from_rows(mines, &[&covered, &covered, wall]).unwrap(), &[])
    };
    assert_eq!(named(along(4, "11111"), Pattern::OneOne), ["a1 b1", "c2", ""]);
    assert_eq!(named(along(4, "11211"), Pattern::OneTwoOne), ["b1 c1 d1", "a2 c2 e2", "b2 d2"]);
    assert_eq!(named(along(4, "1221"), Pattern::OneTwoTwoOne), ["a1 b1 c1 d1", "a2 d2", "b2 c2"]);
    assert_eq!(named(along(6, "112221"), Pattern::OneTwo), ["b1 c1", "a2", "d2"]);
}

#[test]
fn numbers_are_reduced_by_the_mines_that_are_known() {
    // The 3s below prove the mines of row 2, which leaves a 1-2-1.
    let found = easiest(7, &["???", "???", "353", "???", "232"], &[]);
    assert_eq!((found.pattern, join_squares(&found.known_mines)), (Pattern::OneTwoOne, "a2 b2 c2".into()));
    assert_eq!(join_squares(&found.safe), "b4");
}

#[test]
fn a_proved_flag_counts_as_known_and_a_wrong_one_does_not() {
    let rows = ["???", "???", "121"];
    assert_eq!(easiest(3, &rows, &["a2"]).pattern, Pattern::OneNumber);
    assert_eq!(easiest(3, &rows, &["b2", "z9"]).pattern, Pattern::OneTwoOne);
}

#[test]
fn the_count_of_mines_clears_all_that_no_number_touches() {
    let found = easiest(1, &["1??", "1??"], &[]);
    assert_eq!((found.pattern, join_squares(&found.safe)), (Pattern::MineCount, "c2 c1".into()));
}

#[test]
fn a_position_is_found_for_every_pattern() {
    for (&pattern, seed) in Pattern::ALL.iter().cycle().zip(0..24) {
        let PracticePosition { view, flags, deduction, safe } = PracticePosition::find(pattern, seed).unwrap();
        let odds = Odds::of(&view).unwrap();
        assert_eq!(deductions(&view, &flags)[0].pattern, pattern);
        assert!(deduction.safe.iter().all(|square| safe.contains(square)));
        assert!(view.size().points().all(|at| safe.contains(&at) == (odds.chance(&view, at) == Some(0.0))));
        assert!(flags.iter().all(|&flag| odds.chance(&view, flag) == Some(1.0)));
    }
}

#[test]
fn deductions_agree_with_the_exact_odds() {
    let (start, mut seen) = (Point { x: 4, y: 4 }, BTreeSet::new());
    for seed in 0..120 {
        let layout = deal(Field::new(Size::new(9, 9), 18, Deal::Opening).unwrap(), start, seed).unwrap();
        let mut position = Position::new(layout.field()).play(&Move::Deal(start, layout)).unwrap();
        while position.outcome().is_none() {
            let view = position.view();
            let (odds, available) = (Odds::of(&view).unwrap(), deductions(&view, &[]));
            assert_eq!(available.is_empty(), odds.safe_squares().next().is_none());
            for found in &available {
                assert!(found.safe.iter().all(|&safe| odds.chance(&view, safe) == Some(0.0)));
                assert!(found.mines.iter().chain(&found.known_mines).all(|&at| odds.chance(&view, at) == Some(1.0)));
                assert!(found.numbers.iter().all(|&number| view.number(number).is_some()));
                seen.insert(found.pattern);
            }
            let Some(found) = available.first() else { break };
            position = position.play(&Move::Open(found.safe[0])).unwrap();
        }
    }
    assert_eq!(seen.into_iter().collect::<Vec<_>>(), Pattern::ALL);
}
