//! The network's vector code, held to a plain scalar reading of its weights.

use fastrand::Rng;
use proptest::prelude::*;
use std::sync::LazyLock;
use takeback_engine::{
    board::Board,
    evaluator::{Evaluator, PRIORITY_SCALE, ShapeCount, Spread},
    network::{
        Network,
        features::Features,
        weights,
        weights::{
            CHANNELS, EMBEDDING_STEPS, HEAD_STEPS, HIDDEN, HIDDEN_STEPS, POLICY_STEPS, TOTALS_DIVISOR, VIEW, head,
            head_for, layout,
        },
    },
    score::{MAX_OPINION, SCALE},
    spot::Spot,
};
use takeback_rules::row::{Position, Rule, Rules, Setup};
use test_support::*;

static FEATURES: LazyLock<Features> = LazyLock::new(Features::default);
static STEPS: LazyLock<Vec<i16>> = LazyLock::new(|| weights::decode(Network::SHIPPED_WEIGHTS, FEATURES.count).unwrap());
static SPREADS: LazyLock<weights::Spreads<i16>> =
    LazyLock::new(|| weights::decode_spreads(Network::SHIPPED_WEIGHTS, FEATURES.count).unwrap());
static PORTABLE: LazyLock<Network> =
    LazyLock::new(|| Network::from_file(Network::SHIPPED_WEIGHTS).unwrap().with_portable_vectors());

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

/// One output of a layer, in steps of its inputs times steps of its weights.
fn weigh(board: &Board, inputs: &[i32], input_steps: f32, bias: usize, first: usize, stride: usize) -> i32 {
    let steps = &STEPS[head_for(board.rules().rule(), board.turn()) * head::LENGTH..];
    let products = inputs.iter().enumerate().map(|(at, input)| input * i32::from(steps[first + at * stride]));
    products.sum::<i32>() + i32::from(steps[bias]) * input_steps as i32
}

fn hidden(board: &Board) -> Vec<i32> {
    const TOTAL_STEPS: f32 = EMBEDDING_STEPS * TOTALS_DIVISOR;
    let totals = board.free_spots().fold(vec![0; CHANNELS], |totals, spot| {
        totals.iter().zip(activation(board, spot)).map(|(a, b)| a + b).collect()
    });
    let unit = |unit: usize| {
        let (bias, first) = (head::HIDDEN_BIAS.start + unit, head::HIDDEN_WEIGHTS.start + unit * CHANNELS);
        weigh(board, &totals, TOTAL_STEPS, bias, first, 1).max(0) / (TOTAL_STEPS * HEAD_STEPS / HIDDEN_STEPS) as i32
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
    let (board, network) = (Board::new(position), Network::shipped());
    network.evaluate(&network.totals(&board), &board)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn totals_kept_move_by_move_equal_totals_counted_afresh(rules in any_rules(26), seed: u64) {
        let positions = random_game(rules, 60, &mut Rng::with_seed(seed));
        assert_kept_up(Network::shipped(), &positions);
        assert_kept_up(&*PORTABLE, &positions);
        assert_kept_up(&ShapeCount::default(), &positions);
    }

    #[test]
    fn scores_and_priorities_equal_the_scalar_ones(moves in 1..50_usize, seed: u64, rule in prop::sample::select(Rule::ALL), is_portable: bool) {
        let position = random_game(Rules::tournament(rule), moves, &mut Rng::with_seed(seed)).pop().unwrap();
        let (board, network) = (Board::new(&position), if is_portable { &PORTABLE } else { Network::shipped() });
        let hidden = hidden(&board);
        let through_hidden = |bias, first, stride| weigh(&board, &hidden, HIDDEN_STEPS, bias, first, stride);
        let odds = through_hidden(head::VALUE_BIAS.start, head::VALUE_WEIGHTS.start, 1) as f32 / (HIDDEN_STEPS * HEAD_STEPS);
        prop_assert_eq!(network.evaluate(&network.totals(&board), &board), ((SCALE * odds) as i32).clamp(-MAX_OPINION, MAX_OPINION));

        let [fall, rise] = SPREADS[head_for(rule, board.turn())].map(|output| {
            let steps: i32 = hidden.iter().chain(&[HIDDEN_STEPS as i32]).zip(output).map(|(unit, weight)| unit * i32::from(weight)).sum();
            steps as f32 / (HIDDEN_STEPS * HEAD_STEPS)
        });
        prop_assert_eq!(network.evaluate_with_spread(&network.totals(&board), &board).1, Spread::new(fall, rise));

        let policy = |at| through_hidden(head::POLICY_BIAS.start + at, head::POLICY_WEIGHTS.start + at, CHANNELS).div_euclid((HIDDEN_STEPS * HEAD_STEPS / POLICY_STEPS) as i32);
        let policy: Vec<i32> = (0..CHANNELS).map(policy).collect();
        let mut ranked = Vec::new();
        network.rank(&network.totals(&board), &board, board.free_spots(), |spot, priority| ranked.push((spot, priority)));
        prop_assert_eq!(ranked.len(), board.free());
        for (spot, priority) in ranked {
            let steps: i32 = activation(&board, spot).iter().zip(&policy).map(|(steps, policy)| steps * policy).sum();
            prop_assert_eq!(priority, steps * PRIORITY_SCALE / (EMBEDDING_STEPS * POLICY_STEPS) as i32);
        }
    }

    #[test]
    fn a_position_scores_the_same_mirrored_and_with_its_colours_swapped(seed: u64) {
        let position = random_game(Rules::GOMOKU, 20, &mut Rng::with_seed(seed)).pop().unwrap();
        let Setup { stones: [first, second], turn } = position.to_setup();
        let turned = |stones: Vec<takeback_rules::grid::Point>| stones.iter().map(|stone| takeback_rules::grid::Point { x: stone.y, y: 14 - stone.x }).collect();
        let twin = Position::set_up(Rules::GOMOKU, &Setup { stones: [turned(second), turned(first)], turn: !turn }).unwrap();
        prop_assert_eq!(score(&position), score(&twin));
    }
}

#[test]
fn weights_for_another_network_are_refused() {
    assert!(Network::from_file(&Network::SHIPPED_WEIGHTS[1..]).is_none());
}

#[test]
fn weights_are_written_as_they_are_read() {
    let weight = |(index, &steps): (usize, &i16)| f32::from(steps) / f32::from(weights::to_steps(index, 1.0));
    let spreads = SPREADS.map(|head| head.map(|output| output.map(|steps| f32::from(steps) / HEAD_STEPS)));
    let weights = weights::encode(&STEPS.iter().enumerate().map(weight).collect::<Vec<_>>());
    assert!([weights, weights::encode_spreads(&spreads)].concat() == Network::SHIPPED_WEIGHTS);
}

#[test]
fn a_file_without_spreads_scores_the_same_with_the_usual_spread() {
    let file = &Network::SHIPPED_WEIGHTS[..Network::SHIPPED_WEIGHTS.len() - size_of_val(&*SPREADS)];
    let (network, position) = (Network::from_file(file).unwrap(), after(Rules::GOMOKU, "h8i9k6g9k9"));
    let board = Board::new(&position);
    assert_eq!(network.evaluate_with_spread(&network.totals(&board), &board), (score(&position), Spread::default()));
}
