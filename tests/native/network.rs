//! The network's vector code, held to a plain scalar reading of its weights.

use crate::support::*;
use fastrand::Rng;
use proptest::prelude::*;
use std::sync::LazyLock;
use takeback::{
    engine::{
        board::Board,
        evaluator::{APPEAL_SCALE, Evaluator, ShapeCount},
        network::{
            Network,
            features::Features,
            weights::{self, CHANNELS, EMBEDDING_STEPS, HEAD_STEPS, HIDDEN, TOTALS_DIVISOR, VIEW, layout},
        },
        score::{MOST_OPINION, SCALE},
        spot::Spot,
    },
    row::{Position, Rule, Rules, Setup},
};

static FEATURES: LazyLock<Features> = LazyLock::new(Features::default);
static STEPS: LazyLock<Vec<i16>> = LazyLock::new(|| weights::decode(Network::SHIPPED_WEIGHTS, FEATURES.count).unwrap());

/// The mover's view, then the other's, in steps.
fn activation(board: &Board, spot: Spot) -> Vec<i32> {
    let channel = |view: usize, channel: usize| {
        let parts = board
            .cell(spot)
            .patterns
            .iter()
            .filter_map(|&pattern| FEATURES.parts[usize::from(pattern)])
            .flat_map(|parts| parts[view]);
        let sum: i32 = parts.map(|part| i32::from(STEPS[layout::PARTS + usize::from(part) * VIEW + channel])).sum();
        (sum + 4 * i32::from(STEPS[layout::LINE_BIAS][channel])).max(0)
    };
    (0..CHANNELS).map(|at| channel((at / VIEW + board.turn().index()) % 2, at % VIEW)).collect()
}

fn weight(index: usize) -> f32 {
    f32::from(STEPS[index]) / HEAD_STEPS
}

fn hidden(board: &Board) -> Vec<f32> {
    let totals = board.free_spots().fold(vec![0; CHANNELS], |totals, spot| {
        totals.iter().zip(activation(board, spot)).map(|(a, b)| a + b).collect()
    });
    let unit = |unit: usize| {
        let sum: i32 =
            (0..CHANNELS).map(|at| totals[at] * i32::from(STEPS[layout::HIDDEN_WEIGHTS][unit * CHANNELS + at])).sum();
        (sum as f32 / (EMBEDDING_STEPS * HEAD_STEPS * TOTALS_DIVISOR) + weight(layout::HIDDEN_BIAS.start + unit))
            .max(0.0)
    };
    (0..HIDDEN).map(unit).collect()
}

fn assert_kept_up<E: Evaluator<Totals: PartialEq + std::fmt::Debug>>(evaluator: &E, positions: &[Position]) {
    let mut board = Board::new(&positions[0]);
    let mut totals = evaluator.totals(&board);
    for position in &positions[1..] {
        board.play(position.last_move().unwrap().into());
        totals = evaluator.advance(&totals, &board);
        assert_eq!(totals, evaluator.totals(&Board::new(position)));
    }
}

fn score(position: &Position) -> i32 {
    Network::shipped().evaluate(&Network::shipped().totals(&Board::new(position)), position.turn())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn totals_kept_move_by_move_equal_totals_counted_afresh(rules in any_rules(26), seed: u64) {
        let positions = random_game(rules, 60, &mut Rng::with_seed(seed));
        assert_kept_up(Network::shipped(), &positions);
        assert_kept_up(&ShapeCount::default(), &positions);
    }

    #[test]
    fn scores_and_appeals_equal_the_scalar_ones(moves in 1..50_usize, seed: u64, rule in prop::sample::select(Rule::ALL)) {
        let position = random_game(Rules::tournament(rule), moves, &mut Rng::with_seed(seed)).pop().unwrap();
        let (board, network) = (Board::new(&position), Network::shipped());
        let hidden = hidden(&board);
        let through_hidden = |bias: usize, first: usize, stride: usize| weight(bias) + (0..HIDDEN).map(|unit| hidden[unit] * weight(first + unit * stride)).sum::<f32>();
        let expected = (SCALE * through_hidden(layout::VALUE_BIAS.start, layout::VALUE_WEIGHTS.start, 1)) as i32;
        // Floats are added in another order, which can move the last digit.
        prop_assert!((score(&position) - expected.clamp(-MOST_OPINION, MOST_OPINION)).abs() <= 1);

        let taste: Vec<f32> = (0..CHANNELS).map(|at| through_hidden(layout::TASTE_BIAS.start + at, layout::TASTE_WEIGHTS.start + at, CHANNELS)).collect();
        let mut ranked = Vec::new();
        network.rank(&network.totals(&board), &board, board.free_spots(), |spot, appeal| ranked.push((spot, appeal)));
        prop_assert_eq!(ranked.len(), board.free());
        for (spot, appeal) in ranked {
            let steps: f32 = activation(&board, spot).iter().zip(&taste).map(|(&steps, taste)| steps as f32 * (taste * 256.0).trunc() / 256.0).sum();
            prop_assert!((appeal as f32 - steps / EMBEDDING_STEPS * APPEAL_SCALE as f32).abs() <= 2.0);
        }
    }

    #[test]
    fn a_position_scores_the_same_mirrored_and_with_its_colours_swapped(seed: u64) {
        let position = random_game(Rules::GOMOKU, 20, &mut Rng::with_seed(seed)).pop().unwrap();
        let Setup { stones: [first, second], turn } = position.to_setup();
        let turned = |stones: Vec<takeback::grid::Point>| stones.iter().map(|stone| takeback::grid::Point { x: stone.y, y: 14 - stone.x }).collect();
        let twin = Position::set_up(Rules::GOMOKU, &Setup { stones: [turned(second), turned(first)], turn: !turn }).unwrap();
        prop_assert_eq!(score(&position), score(&twin));
    }
}

#[test]
fn weights_for_another_network_are_refused() {
    assert!(Network::from_file(&Network::SHIPPED_WEIGHTS[1..]).is_none());
}
