//! The network's vector code, held to a plain scalar reading of its weights.

use fastrand::Rng;
use proptest::prelude::*;
use std::sync::LazyLock;
use takeback_engine::{
    board::Board,
    evaluator::{ClassicalEval, Evaluator, PRIORITY_SCALE, Spread},
    network::{
        Network,
        features::Features,
        weights,
        weights::{
            ACCUMULATOR_DIVISOR, CHANNELS, EMBEDDING_SCALE, HEAD_SCALE, HIDDEN, HIDDEN_SCALE, POLICY_SCALE, VIEW, head,
            head_for, layout,
        },
    },
    score::{MAX_EVAL, SCALE},
    square::Square,
};
use takeback_rules::{
    grid::Point,
    row::{Position, Rule, Rules, Setup},
};
use test_support::*;

static FEATURES: LazyLock<Features> = LazyLock::new(Features::default);
static QUANTISED: LazyLock<Vec<i16>> =
    LazyLock::new(|| weights::decode(Network::EMBEDDED_WEIGHTS, FEATURES.count).unwrap());
static SPREADS: LazyLock<weights::Spreads<i16>> =
    LazyLock::new(|| weights::decode_spreads(Network::EMBEDDED_WEIGHTS, FEATURES.count).unwrap());
static PORTABLE: LazyLock<Network> =
    LazyLock::new(|| Network::from_file(Network::EMBEDDED_WEIGHTS).unwrap().with_portable_simd());

/// The mover's view, then the other's, in steps.
fn activation(board: &Board, square: Square) -> Vec<i32> {
    let channel = |view: usize, channel: usize| {
        let parts = board
            .cell(square)
            .patterns
            .iter()
            .filter_map(|&pattern| FEATURES.parts[usize::from(pattern)])
            .flat_map(|parts| parts[view]);
        let sum: i32 = parts.map(|part| i32::from(QUANTISED[layout::PARTS + usize::from(part) * VIEW + channel])).sum();
        (sum + 4 * i32::from(QUANTISED[layout::LINE_BIAS][channel])).max(0)
    };
    (0..CHANNELS).map(|at| channel((at / VIEW + board.turn().index()) % 2, at % VIEW)).collect()
}

/// One output of a layer, in steps of its inputs times steps of its weights.
fn weigh(board: &Board, inputs: &[i32], input_scale: f32, bias: usize, first: usize, stride: usize) -> i32 {
    let quantised = &QUANTISED[head_for(board.rules().rule(), board.turn()) * head::LENGTH..];
    let products = inputs.iter().enumerate().map(|(at, input)| input * i32::from(quantised[first + at * stride]));
    products.sum::<i32>() + i32::from(quantised[bias]) * input_scale as i32
}

fn hidden(board: &Board) -> Vec<i32> {
    const INPUT_SCALE: f32 = EMBEDDING_SCALE * ACCUMULATOR_DIVISOR;
    let accumulator = board.free_squares().fold(vec![0; CHANNELS], |accumulator, square| {
        accumulator.iter().zip(activation(board, square)).map(|(a, b)| a + b).collect()
    });
    let unit = |unit: usize| {
        let (bias, first) = (head::HIDDEN_BIAS.start + unit, head::HIDDEN_WEIGHTS.start + unit * CHANNELS);
        weigh(board, &accumulator, INPUT_SCALE, bias, first, 1).max(0)
            / (INPUT_SCALE * HEAD_SCALE / HIDDEN_SCALE) as i32
    };
    (0..HIDDEN).map(unit).collect()
}

fn assert_kept_up<E: Evaluator<Accumulator: PartialEq + std::fmt::Debug>>(evaluator: &E, positions: &[Position]) {
    let mut board = Board::new(&positions[0]);
    let mut accumulator = evaluator.refresh(&board);
    for position in &positions[1..] {
        board.play(position.last_move().unwrap().into());
        accumulator = evaluator.update(&accumulator, &board);
        assert_eq!(accumulator, evaluator.refresh(&Board::new(position)));
    }
}

fn score(position: &Position) -> i32 {
    let (board, network) = (Board::new(position), Network::embedded());
    network.evaluate(&network.refresh(&board), &board)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn totals_kept_move_by_move_equal_totals_counted_afresh(rules in any_rules(26), seed: u64) {
        let positions = random_game(rules, 60, &mut Rng::with_seed(seed));
        assert_kept_up(Network::embedded(), &positions);
        assert_kept_up(&*PORTABLE, &positions);
        assert_kept_up(&ClassicalEval::default(), &positions);
    }

    #[test]
    fn scores_and_priorities_equal_the_scalar_ones(moves in 1..50_usize, seed: u64, rule in prop::sample::select(Rule::ALL), is_portable: bool) {
        let position = random_game(Rules::tournament(rule), moves, &mut Rng::with_seed(seed)).pop().unwrap();
        let (board, network) = (Board::new(&position), if is_portable { &PORTABLE } else { Network::embedded() });
        let hidden = hidden(&board);
        let through_hidden = |bias, first, stride| weigh(&board, &hidden, HIDDEN_SCALE, bias, first, stride);
        let odds = through_hidden(head::VALUE_BIAS.start, head::VALUE_WEIGHTS.start, 1) as f32 / (HIDDEN_SCALE * HEAD_SCALE);
        prop_assert_eq!(network.evaluate(&network.refresh(&board), &board), ((SCALE * odds) as i32).clamp(-MAX_EVAL, MAX_EVAL));

        let [fall, rise] = SPREADS[head_for(rule, board.turn())].map(|output| {
            let quantised: i32 = hidden.iter().chain(&[HIDDEN_SCALE as i32]).zip(output).map(|(unit, weight)| unit * i32::from(weight)).sum();
            quantised as f32 / (HIDDEN_SCALE * HEAD_SCALE)
        });
        prop_assert_eq!(network.evaluate_with_spread(&network.refresh(&board), &board).1, Spread::new(fall, rise));

        let policy = |at| through_hidden(head::POLICY_BIAS.start + at, head::POLICY_WEIGHTS.start + at, CHANNELS).div_euclid((HIDDEN_SCALE * HEAD_SCALE / POLICY_SCALE) as i32);
        let policy: Vec<i32> = (0..CHANNELS).map(policy).collect();
        let mut ranked = Vec::new();
        network.score_moves(&network.refresh(&board), &board, board.free_squares(), |square, priority| ranked.push((square, priority)));
        prop_assert_eq!(ranked.len(), board.free());
        for (square, priority) in ranked {
            let quantised: i32 = activation(&board, square).iter().zip(&policy).map(|(quantised, policy)| quantised * policy).sum();
            prop_assert_eq!(priority, quantised * PRIORITY_SCALE / (EMBEDDING_SCALE * POLICY_SCALE) as i32);
        }
    }

    #[test]
    fn a_position_scores_the_same_mirrored_and_with_its_colours_swapped(seed: u64) {
        let position = random_game(Rules::GOMOKU, 20, &mut Rng::with_seed(seed)).pop().unwrap();
        let Setup { stones: [first, second], turn } = position.to_setup();
        let turned = |stones: Vec<Point>| stones.iter().map(|stone| Point { x: stone.y, y: 14 - stone.x }).collect();
        let twin = Position::set_up(Rules::GOMOKU, &Setup { stones: [turned(second), turned(first)], turn: !turn }).unwrap();
        prop_assert_eq!(score(&position), score(&twin));
    }
}

#[test]
fn weights_for_another_network_are_refused() {
    let file = Network::EMBEDDED_WEIGHTS;
    assert!(Network::from_file(&file[1..]).is_none());
    assert!(Network::from_file(&file[..file.len() - size_of_val(&*SPREADS)]).is_none());
}

#[test]
fn weights_are_written_as_they_are_read() {
    let weight = |(index, &quantised): (usize, &i16)| f32::from(quantised) / f32::from(weights::quantise(index, 1.0));
    let spreads = SPREADS.map(|head| head.map(|output| output.map(|quantised| f32::from(quantised) / HEAD_SCALE)));
    let weights = weights::encode(&QUANTISED.iter().enumerate().map(weight).collect::<Vec<_>>());
    assert!([weights, weights::encode_spreads(&spreads)].concat() == Network::EMBEDDED_WEIGHTS);
}

#[test]
fn both_kinds_of_caro_share_a_head_that_freestyle_does_not() {
    let under = |rule| score(&after(Rules::tournament(rule), "h8i9k6g9k9"));
    assert_eq!(under(Rule::CaroExact), under(Rule::Caro));
    assert_ne!(under(Rule::CaroExact), under(Rule::Exact));
}
