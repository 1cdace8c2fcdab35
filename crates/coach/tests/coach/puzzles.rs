//! The collection of puzzles, their judge and the rating.

use crate::{engine, play_line};
use std::collections::HashSet;
use takeback_coach::{
    Crop, Goal, Puzzle, PuzzleTheme, PuzzleVerdict, Rating, daily_puzzle, hint, judge_answer, next_puzzle, puzzles,
};
use takeback_engine::{Engine, Limits, system_clock};
use takeback_rules::{
    grid::Size,
    row::{Rule, Rules},
};
use test_support::{at, set_up, squares};

#[test]
fn the_collection_is_large_and_varied_and_reads_back() {
    let all = puzzles();
    let with = |theme| all.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count();
    assert!(all.len() >= 1000 && 3 * with(PuzzleTheme::Defence) >= all.len() - with(PuzzleTheme::FourInARow));
    assert_eq!(with(PuzzleTheme::FourInARow), 100);
    for &theme in PuzzleTheme::ALL {
        assert!(with(theme) >= 5, "{theme}");
    }
    assert_eq!(all.iter().map(|puzzle| &puzzle.moves).collect::<HashSet<_>>().len(), all.len());
    assert!(all.iter().map(Puzzle::to_string).eq(include_str!("../../src/puzzle/puzzles.txt").lines()));
    assert!(all.iter().all(|puzzle| Puzzle::new(puzzle.rules, puzzle.moves.clone(), puzzle.goal).is_ok()));
}

#[test]
fn every_attack_is_won_in_time_against_the_judges_defence() {
    let mut engine = engine();
    for puzzle in puzzles() {
        let (Goal::Win(mut moves), mut position) = (puzzle.goal, puzzle.start()) else { continue };
        loop {
            let proof = engine.solver().forced_win(&position, position.turn(), moves, Limits::nodes(500_000));
            position = play_line(&position, &proof.unwrap_or_else(|| panic!("{puzzle} has no win")).line[..1]);
            moves -= 1;
            match judge_answer(&mut engine, &position, Goal::Win(moves)) {
                PuzzleVerdict::Right { defence } => position = play_line(&position, &[defence]),
                PuzzleVerdict::Solved => break,
                wrong => panic!("{puzzle} rejects its own solution: {wrong:?}"),
            }
        }
    }
}

#[test]
fn the_first_puzzles_have_no_shorter_win_and_are_defended_to_the_last() {
    let (first, mut engine) = (&puzzles()[..224], Engine::new(8 << 20, system_clock));
    assert!((2..=8).all(|moves| first.iter().any(|puzzle| puzzle.goal == Goal::Win(moves))));
    for puzzle in first {
        let (Goal::Win(moves), mut position) = (puzzle.goal, puzzle.start()) else { panic!("{puzzle} is no attack") };
        let attacker = position.turn();
        let shorter = engine.solver().forced_win(&position, attacker, moves - 1, Limits::nodes(75_000));
        assert_eq!(shorter, None, "{puzzle}");
        for moves_left in (0..moves).rev() {
            let proof = engine.solver().forced_win(&position, attacker, moves_left + 1, Limits::nodes(1_500_000));
            position = play_line(&position, &proof.unwrap_or_else(|| panic!("{puzzle} has no win")).line[..1]);
            match (judge_answer(&mut engine, &position, Goal::Win(moves_left)), moves_left) {
                (PuzzleVerdict::Right { defence }, 1..) => position = play_line(&position, &[defence]),
                (PuzzleVerdict::Solved, 0) => {}
                (verdict, _) => panic!("{puzzle}: {verdict:?} with {moves_left} moves left"),
            }
        }
        assert_eq!(position.winner(), Some(attacker));
    }
}

#[test]
fn any_move_that_still_wins_in_time_is_right_and_the_rest_are_refuted() {
    let position = set_up(Rule::Freestyle, "f8g8h8", "a1a3a5");
    let judged = |square| judge_answer(&mut engine(), &position.place(at(square)).unwrap(), Goal::Win(1));
    assert!(["e8", "i8"].map(judged).iter().all(|verdict| matches!(verdict, PuzzleVerdict::Right { .. })));
    assert!(matches!(judged("j8"), PuzzleVerdict::Wrong { refutation, .. } if refutation[0] == at("i8")));
}

#[test]
fn in_a_sample_of_defences_just_one_move_holds_and_the_hint_finds_it() {
    let mut engine = engine();
    for puzzle in puzzles().into_iter().filter(|puzzle| puzzle.goal == Goal::Hold && !puzzle.is_withdrawn).step_by(15) {
        let start = puzzle.start();
        let holds =
            |&point: &_| judge_answer(&mut engine, &play_line(&start, &[point]), Goal::Hold) == PuzzleVerdict::Solved;
        let holding: Vec<_> = start.legal_moves().filter(holds).collect();
        assert_eq!(holding, [hint(&mut engine, &start, None).unwrap().point], "{puzzle}");
    }
}

#[test]
fn a_defence_that_loses_in_the_end_is_never_offered_and_can_still_be_solved_from_its_link() {
    let (all, mut engine) = (puzzles(), engine());
    let (lost, start) = (&all[612], all[612].start());
    let mut answers = start.legal_moves().map(|point| play_line(&start, &[point]));
    let held = answers.find(|after| judge_answer(&mut engine, after, Goal::Hold) == PuzzleVerdict::Solved).unwrap();
    assert_eq!(engine.solver().solve(&held, Limits::nodes(500_000)).unwrap().winner, Some(held.turn()));
    assert!(lost.is_withdrawn && Puzzle::defence(&mut engine, &start).is_none());
    let rating = Rating { points: lost.rating, attempts: 0 };
    assert_ne!(next_puzzle(&all, rating, None, |puzzle| puzzle != lost, 1), Some(612));
    assert!((0..1000).filter_map(|day| daily_puzzle(&all, day)).all(|index| !all[index].is_withdrawn));
}

#[test]
fn a_crop_is_a_square_around_the_stones_that_stays_on_the_board() {
    let corners = |stones, size| {
        let Crop { low, high } = Crop::around(&squares(stones), 2, size);
        format!("{low} {high}")
    };
    assert_eq!(corners("g8i8", Size::new(15, 15)), "e5 k11");
    assert_eq!(corners("a1e1", Size::new(15, 15)), "a1 g7");
    assert_eq!(corners("o15o11", Size::new(15, 15)), "i9 o15");
    assert_eq!(corners("e2k2", Size::new(15, 3)), "c1 m3");
    assert_eq!(corners("", Size::new(9, 9)), "a1 i9");
}

#[test]
fn the_crop_holds_the_solution_of_every_attack_and_of_a_sample_of_defences() {
    let (defences, attacks): (Vec<_>, Vec<_>) = puzzles().into_iter().partition(|puzzle| puzzle.goal == Goal::Hold);
    for puzzle in
        attacks.into_iter().filter(|puzzle| !puzzle.rules.has_gravity()).chain(defences.into_iter().step_by(15))
    {
        let usual = Puzzle { margin: Crop::USUAL_MARGIN, ..puzzle.clone() };
        assert_eq!(usual.with_room_for_solution(&mut engine()).margin, puzzle.margin, "{puzzle}");
    }
}

#[test]
fn stones_that_do_not_fit_make_no_puzzle() {
    let twice = vec![at("h8"); 2];
    assert!(Puzzle::new(Rules::tournament(Rule::Renju), twice, Goal::Hold).is_err());
}

#[test]
fn each_day_of_a_year_has_a_puzzle_of_its_own() {
    let all = puzzles();
    assert_eq!((20_000..20_365).filter_map(|day| daily_puzzle(&all, day)).collect::<HashSet<_>>().len(), 365);
    assert!(daily_puzzle(&all, u32::MAX).is_some() && daily_puzzle(&[], 1).is_none());
}

#[test]
fn renju_comes_only_when_it_is_asked_for() {
    let all = puzzles();
    let is_renju = |index: Option<usize>| all[index.unwrap()].rules.rule() == Rule::Renju;
    assert!(!(20_000..21_000).any(|day| is_renju(daily_puzzle(&all, day))));
    for theme in PuzzleTheme::ALL.iter().copied().map(Some).chain([None]) {
        let is_asked_for = matches!(theme, Some(PuzzleTheme::Renju | PuzzleTheme::ForbiddenPoint));
        for points in (600..2400).step_by(20) {
            let next = next_puzzle(&all, Rating { points, attempts: 0 }, theme, |_| false, points.into());
            assert_eq!(is_renju(next), is_asked_for, "{theme:?} at {points}");
        }
    }
}

#[test]
fn the_rating_finds_a_players_level_and_no_puzzle_comes_twice() {
    let (all, mut rating, mut tried) = (puzzles(), Rating::default(), HashSet::new());
    for seed in 0..80 {
        let next = &all[next_puzzle(&all, rating, None, |puzzle| tried.contains(&puzzle.moves), seed).unwrap()];
        assert!(tried.insert(next.moves.clone()));
        rating = rating.after(next.rating, next.rating < 1500);
    }
    assert!(rating.points.abs_diff(1500) < 120, "{rating:?}");
    let again = next_puzzle(&all, rating, Some(PuzzleTheme::Renju), |_| true, 1).unwrap();
    assert_eq!(all[again].rules.rule(), Rule::Renju);
}
