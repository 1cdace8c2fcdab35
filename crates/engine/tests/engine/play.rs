//! How each level plays.

use crate::engine;
use fastrand::Rng;
use proptest::prelude::*;
use takeback_engine::{Engine, Level, Limits, Question};
use takeback_rules::{
    grid::Point,
    row::{Position, Rule, Rules, Side},
};
use test_support::*;

fn choose(engine: &mut Engine, position: &Position, level: Level, nodes: u64, seed: u64) -> Point {
    engine.choose_point(position, level, Limits::nodes(nodes), seed, &mut |_| ()).unwrap()
}

fn play_out(mut position: Position, levels: [Level; 2], nodes: u64, seed: u64) -> Position {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(seed));
    while !position.is_over() {
        position = position
            .place(choose(&mut engine, &position, levels[position.turn().index()], nodes, rng.u64(..)))
            .unwrap();
    }
    position
}

#[test]
fn the_master_never_loses_tic_tac_toe_on_any_line_from_either_side() {
    let (mut engine, mut games) = (engine(), 0);
    for (master, seed) in Side::ALL.iter().flat_map(|&side| (0..4).map(move |seed| (side, seed))) {
        let mut waiting = vec![Position::new(Rules::TIC_TAC_TOE)];
        while let Some(position) = waiting.pop() {
            assert_ne!(position.winner(), Some(!master), "{:?}", position.to_setup());
            games += usize::from(position.is_over());
            let is_masters = position.turn() == master && !position.is_over();
            let moves = if is_masters {
                vec![choose(&mut engine, &position, Level::Master, 2000, seed)]
            } else {
                position.legal_moves().collect()
            };
            waiting.extend(moves.into_iter().map(|point| position.place(point).unwrap()));
        }
    }
    assert!(games > 2000);
}

#[test]
fn the_master_keeps_the_value_of_small_boards() {
    let tt_entry = [
        (4, 3, 3, Some(Side::First)),
        (4, 4, 3, Some(Side::First)),
        (4, 4, 4, None),
        (5, 4, 4, None),
        (5, 5, 4, None),
        (5, 5, 5, None),
    ];
    for (width, height, run, value) in tt_entry {
        let start = Position::new(rules(width, height, run, Rule::Freestyle));
        assert_eq!(play_out(start.clone(), [Level::Master; 2], 500_000, 1).winner(), value, "{width}x{height}");
        for seed in 0..3 {
            let as_first = play_out(start.clone(), [Level::Master, Level::Hard], 500_000, seed).winner();
            assert!(as_first == value || as_first == Some(Side::First));
            assert!(
                value.is_some()
                    || play_out(start.clone(), [Level::Hard, Level::Master], 500_000, seed).winner()
                        != Some(Side::First)
            );
        }
    }
}

#[test]
fn medium_and_above_take_a_win_and_block_a_four() {
    let (winning, threatened) =
        (set_up(Rule::Freestyle, "h8i8j8k8", "g8a1a2a3a4"), set_up(Rule::Freestyle, "g8c3d3e3", "h8i8j8k8"));
    let from_medium = Level::ALL.iter().filter(|&&level| level >= Level::Medium);
    for (level, seed) in from_medium.flat_map(|&level| (0..20).map(move |seed| (level, seed))) {
        assert_eq!(
            [&winning, &threatened].map(|position| choose(&mut engine(), position, level, 500, seed)),
            [at("l8"); 2],
            "{level}"
        );
    }
}

#[test]
fn the_master_takes_an_open_four_with_no_time_at_all() {
    assert!(squares("e8i8").contains(&choose(
        &mut engine(),
        &set_up(Rule::Freestyle, "f8g8h8", "b2c3d4"),
        Level::Master,
        0,
        1
    )));
}

#[test]
fn hard_sees_a_four_and_a_three() {
    let position = set_up(Rule::Freestyle, "e8f8g8h6h7", "d8a1o1a15o15");
    for seed in 0..5 {
        assert_eq!(play_out(position.clone(), [Level::Hard, Level::Master], 20_000, seed).winner(), Some(Side::First));
    }
}

#[test]
fn easy_can_be_beaten_at_tic_tac_toe_and_a_level_beats_the_one_two_below() {
    let wins = |rules, levels: [Level; 2], games| {
        (0..games)
            .filter(|&seed| play_out(Position::new(rules), levels, 5000, seed).winner() == Some(Side::Second))
            .count()
    };
    assert!(wins(Rules::TIC_TAC_TOE, [Level::Easy, Level::Medium], 100) >= 5);
    // Moving first is worth more than one step, and games above Veteran are slow.
    let levels: Vec<Level> = Level::ALL.iter().copied().filter(|&level| level <= Level::Veteran).collect();
    for steps in levels.windows(3) {
        assert!(wins(Rules::GOMOKU, [steps[0], steps[2]], 20) >= 11, "{} as the second player", steps[2]);
    }
}

#[test]
fn a_board_offers_its_own_rungs() {
    assert_eq!(Level::Expert.next_rung(Rules::GOMOKU), Some(Level::Ace));
    assert_eq!(Level::Hard.next_rung(Rules::FIVE_IN_A_ROW), Some(Level::Veteran));
    assert_eq!(Level::Medium.next_rung(Rules::TIC_TAC_TOE), Some(Level::Master));
    assert_eq!(Level::Random.next_rung(Rules::GOMOKU), Some(Level::Easy));
    assert_eq!(Level::Master.next_rung(Rules::GOMOKU), None);
    assert_eq!(Level::Expert.offered_for(Rules::FIVE_IN_A_ROW), Level::Hard);
    assert_eq!(Level::Random.offered_for(Rules::TIC_TAC_TOE), Level::Random);
    assert!(Level::ALL.iter().all(|level| level.is_offered(Rules::tournament(Rule::Renju))));
}

#[test]
fn every_level_but_random_answers_a_first_stone_from_beside_it() {
    let (mut engine, position) = (engine(), after(Rules::GOMOKU, "h8"));
    for &level in &Level::ALL[1..] {
        let answer = |seed| engine.choose_point(&position, level, Limits::nodes(2000), seed, &mut |_| ()).unwrap();
        let solved: std::collections::HashSet<Point> = (0..14).map(answer).collect();
        let touches = |&answer: &Point| position.size().neighbours(at("h8")).any(|near| near == answer);
        assert!(solved.len() > 1 && solved.iter().all(touches), "{level}: {solved:?}");
    }
}

#[test]
fn black_answers_when_its_only_block_is_forbidden() {
    let position = set_up(Rule::Renju, "f8g8h6h7m13", "i9j10k11l12");
    assert!(position.foul(at("h8")).is_some());
    for &level in Level::ALL {
        assert!(position.place(choose(&mut engine(), &position, level, 2000, 1)).is_ok(), "{level}");
    }
}

#[test]
fn the_master_converts_a_renju_win_that_turns_on_a_forbidden_point() {
    let position = after(Rules::tournament(Rule::Renju), "h8g8i8i9g10h9f7j9k9j8j10i10i11h12h10");
    assert_eq!(play_out(position, [Level::Master; 2], 100_000, 1).winner(), Some(Side::Second));
}

#[test]
fn play_varies_with_the_seed_and_only_with_the_seed() {
    let game = |seed| play_out(Position::new(Rules::GOMOKU), [Level::Master; 2], 1000, seed).to_setup();
    assert_eq!(game(1), game(1));
    // Two seeds may meet by chance. The first stone alone would give nine games.
    assert!((0..20).map(game).collect::<std::collections::HashSet<_>>().len() >= 17);
}

#[test]
fn a_fair_start_stays_even_under_a_longer_search() {
    let lean = |position: Position| {
        engine().search(&position, &Question::best_lines(Limits::nodes(200_000), 1), &mut |_| ()).score().abs()
    };
    let leans = (0..12).zip(Rule::WITHOUT_GRAVITY.iter().cycle()).map(|(seed, &rule)| {
        let opening = engine().balanced_opening(Rules::tournament(rule), seed).unwrap();
        lean(after(Rules::tournament(rule), &takeback_rules::move_string::move_string(&opening)))
    });
    assert!(leans.sum::<i32>() / 12 < lean(after(Rules::GOMOKU, "h8")) / 3);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_level_answers_with_a_legal_move(rules in any_rules(26), seed: u64, nodes in prop_oneof![Just(0), 1..3000_u64]) {
        let positions = random_game(rules, 200, &mut Rng::with_seed(seed));
        for position in [&positions[0], &positions[positions.len() / 2], &positions[positions.len() - 2]] {
            // Elite and Champion differ from Veteran only in their nodes, which take long.
            for &level in Level::ALL.iter().filter(|level| !matches!(level, Level::Elite | Level::Champion)) {
                prop_assert!(position.place(choose(&mut engine(), position, level, nodes, seed)).is_ok());
            }
        }
    }
}

#[test]
fn games_finish_on_the_most_extreme_boards() {
    for (width, height, run) in [(3, 26, 5), (26, 3, 26), (26, 26, 3), (26, 26, 5), (26, 26, 26)] {
        assert!(
            play_out(Position::new(rules(width, height, run, Rule::Exact)), [Level::Master, Level::Medium], 300, 1)
                .is_over()
        );
    }
}
