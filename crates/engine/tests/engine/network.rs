//! The network's vector code, held to a plain scalar reading of its weights.

use fastrand::Rng;
use proptest::prelude::*;
use std::{collections::BTreeMap, sync::LazyLock};
use takeback_engine::{
    board::Board,
    evaluator::{ClassicalEval, Evaluator, PRIORITY_SCALE, Spread},
    network::{
        Network,
        features::Features,
        pools::REGION_SIDE,
        weights::{
            self, BODY_SCALE, EMBEDDED, HEAD_SCALE, HIDDEN, HIDDEN_SCALE, OUTPUTS, POLICY_SCALE, Row, SQUARES_DIVISOR,
            TOTALS_DIVISOR, VIEW,
            embedding::{FOR_LINES, FOR_REGIONS, THRESHOLD},
            head, head_for, layout,
        },
    },
    score::{MAX_EVAL, SCALE},
    shape::ThreatFlags,
    square::Square,
};
use takeback_rules::{
    grid::{Point, Size},
    row::{Position, Rule, Rules, Setup, Side},
};
use test_support::*;

static FEATURES: LazyLock<Features> = LazyLock::new(Features::default);
static WEIGHTS: LazyLock<Vec<Row<i16>>> =
    LazyLock::new(|| weights::decode(Network::EMBEDDED_WEIGHTS, FEATURES.count).unwrap());
static PORTABLE: LazyLock<Network> =
    LazyLock::new(|| Network::from_file(Network::EMBEDDED_WEIGHTS).unwrap().with_portable_simd());

/// A line by its direction, or a region by its tiling (4 or 5), and where it lies.
type Pool = (usize, i32, i32);

fn pools_of(square: Square) -> [Pool; 6] {
    let (x, y, side) = (i32::from(square.point().x), i32::from(square.point().y), REGION_SIDE as i32);
    let region = |kind, shift| (kind, (x + shift) / side, (y + shift) / side);
    [(0, y, 0), (1, x, 0), (2, x - y, 0), (3, x + y, 0), region(4, 0), region(5, side / 2)]
}

/// One channel of the body as one side sees it, in steps of its weights.
struct Channel {
    points: BTreeMap<Square, [i32; 2]>,
    pools: BTreeMap<Pool, i32>,
}

impl Channel {
    fn new(board: &Board, view: Side, channel: usize) -> Self {
        let weight = |row: usize| i32::from(WEIGHTS[row][channel]);
        let embedding = |pattern: u16, feature: usize| {
            let parts = FEATURES.parts[usize::from(pattern)].into_iter().flat_map(|parts| parts[view.index()]);
            let parts = parts.map(|part| weight(layout::PARTS + usize::from(part) * EMBEDDED + feature));
            weight(layout::PATTERN_BIAS.start + feature) + parts.sum::<i32>()
        };
        let (mut points, mut pools) = (BTreeMap::new(), BTreeMap::new());
        for square in board.free_squares() {
            let patterns = board.cell(square).patterns;
            let may_be_forbidden = board.threat(square, Side::First).has(ThreatFlags::MAYBE_FORBIDDEN);
            let sums = [FOR_LINES, FOR_REGIONS].map(|feature| {
                let forbidden = weight(layout::FORBIDDEN.start + 2 * feature + view.index());
                patterns.iter().map(|&pattern| embedding(pattern, feature)).sum::<i32>()
                    + i32::from(may_be_forbidden) * forbidden
            });
            points.insert(square, sums.map(|sum| sum.max(0)));
            for pool @ (kind, ..) in pools_of(square) {
                let share = patterns
                    .get(kind)
                    .map_or(sums[FOR_REGIONS], |&pattern| sums[FOR_LINES] - embedding(pattern, THRESHOLD));
                *pools.entry(pool).or_insert(weight(layout::POOL_BIAS.start + kind / 4)) += share.max(0);
            }
        }
        pools.values_mut().for_each(|sum| *sum = 0.max(*sum));
        Self { points, pools }
    }

    /// `kind` is 0 for the lines, and 1 for the regions.
    fn squares(&self, kind: usize) -> i32 {
        self.pools.iter().filter(|(pool, _)| pool.0 / 4 == kind).map(|(_, activation)| activation.pow(2)).sum()
    }

    fn move_feature(&self, square: Square, feature: usize) -> i32 {
        let pools = pools_of(square).into_iter().filter(|pool| 2 + pool.0 / 4 == feature);
        self.points[&square].get(feature).copied().unwrap_or(pools.map(|pool| self.pools[&pool]).sum())
    }
}

/// The mover's view, then the other's.
fn body(board: &Board) -> Vec<Channel> {
    let view = |side| (0..VIEW).map(move |channel| Channel::new(board, side, channel));
    view(board.turn()).chain(view(!board.turn())).collect()
}

fn totals(body: &[Channel]) -> Vec<i32> {
    let of_points =
        |feature: usize| body.iter().map(move |channel| channel.points.values().map(|point| point[feature]).sum());
    let squares = body.chunks(VIEW).flat_map(|view| [(view, 0), (view, 1)]).flat_map(|(view, kind)| {
        view.chunks(2)
            .map(move |pair| (pair[0].squares(kind) + pair[1].squares(kind)) / (BODY_SCALE * SQUARES_DIVISOR) as i32)
    });
    of_points(FOR_LINES).chain(of_points(FOR_REGIONS)).chain(squares.map(|sum| sum.min(i16::MAX.into()))).collect()
}

/// The weights of the board's head, from one of its rows on.
fn head_weights(board: &Board, row: usize) -> &'static [i16] {
    WEIGHTS[head_for(board.rules().rule(), board.turn()) * head::ROWS + row..].as_flattened()
}

/// One output of a layer, in steps of its inputs times steps of its weights.
fn weigh(inputs: &[i32], input_scale: f32, bias: i16, weights: &[i16], stride: usize) -> i32 {
    let products = inputs.iter().zip(weights.iter().step_by(stride)).map(|(input, &weight)| input * i32::from(weight));
    products.sum::<i32>() + i32::from(bias) * input_scale as i32
}

fn hidden(board: &Board, totals: &[i32]) -> Vec<i32> {
    const INPUT_SCALE: f32 = BODY_SCALE * TOTALS_DIVISOR;
    let (biases, weights) =
        (head_weights(board, head::HIDDEN_BIAS.start), head_weights(board, head::HIDDEN_WEIGHTS.start));
    let unit = |unit: usize| weigh(totals, INPUT_SCALE, biases[unit], &weights[unit * totals.len()..], 1);
    (0..HIDDEN).map(|number| unit(number).max(0) / (INPUT_SCALE * HEAD_SCALE / HIDDEN_SCALE) as i32).collect()
}

fn outputs(board: &Board, hidden: &[i32]) -> [f32; OUTPUTS] {
    let (biases, weights) = (head_weights(board, head::OUTPUT_BIAS), head_weights(board, head::OUTPUT_WEIGHTS.start));
    std::array::from_fn(|at| {
        weigh(hidden, HIDDEN_SCALE, biases[at], &weights[at * HIDDEN..], 1) as f32 / (HIDDEN_SCALE * HEAD_SCALE)
    })
}

fn policy(board: &Board, hidden: &[i32]) -> Vec<i32> {
    let (biases, weights) =
        (head_weights(board, head::POLICY_BIAS.start), head_weights(board, head::POLICY_WEIGHTS.start));
    let length = head::POLICY_BIAS.len() * VIEW;
    let output = |at: usize| weigh(hidden, HIDDEN_SCALE, biases[at], &weights[at..], length);
    (0..length).map(|at| output(at).div_euclid((HIDDEN_SCALE * HEAD_SCALE / POLICY_SCALE) as i32)).collect()
}

fn assert_scalar(network: &Network, board: &Board) {
    let (body, accumulator) = (body(board), network.refresh(board));
    let hidden = hidden(board, &totals(&body));
    let [odds, fall, rise] = outputs(board, &hidden);
    let score = ((SCALE * odds) as i32).clamp(-MAX_EVAL, MAX_EVAL);
    assert_eq!(network.evaluate_with_spread(&accumulator, board), (score, Spread::new(fall, rise)));

    let (policy, mut ranked) = (policy(board, &hidden), Vec::new());
    network.score_moves(&accumulator, board, board.free_squares(), |square, priority| ranked.push((square, priority)));
    assert_eq!(ranked.len(), board.free());
    for (square, priority) in ranked {
        let product =
            |(at, weight): (usize, &i32)| weight * body[at % body.len()].move_feature(square, at / body.len());
        let sum: i32 = policy.iter().enumerate().map(product).sum();
        assert_eq!(priority, sum / ((BODY_SCALE * POLICY_SCALE) as i32 / PRIORITY_SCALE));
    }
}

fn assert_kept_up<E: Evaluator<Accumulator: PartialEq + std::fmt::Debug>>(evaluator: &E, positions: &[Position]) {
    let mut board = Board::new(&positions[0]);
    let (mut before, mut after) = (evaluator.refresh(&board), E::Accumulator::default());
    for position in &positions[1..] {
        board.play(position.last_move().unwrap().into());
        evaluator.update(&before, &mut after, &board);
        assert_eq!(after, evaluator.refresh(&Board::new(position)));
        // An evaluation leaves its hidden units behind, and the next update must drop them.
        evaluator.evaluate(&after, &board);
        std::mem::swap(&mut before, &mut after);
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
    fn scores_and_priorities_equal_the_scalar_ones(
        moves in 1..50_usize, seed: u64, rule in prop::sample::select(&Rule::WITHOUT_GRAVITY[..]), width in 9..=26_u8, height in 9..=26_u8, is_portable: bool,
    ) {
        let rules = Rules::new(Size { width, height }, 5, rule).unwrap();
        let position = random_game(rules, moves, &mut Rng::with_seed(seed)).pop().unwrap();
        assert_scalar(if is_portable { &PORTABLE } else { Network::embedded() }, &Board::new(&position));
    }

    #[test]
    fn a_position_scores_the_same_transposed_and_with_its_colours_swapped(seed: u64) {
        let position = random_game(Rules::GOMOKU, 20, &mut Rng::with_seed(seed)).pop().unwrap();
        let Setup { stones: [first, second], turn } = position.to_setup();
        let transposed = |stones: Vec<Point>| stones.iter().map(|stone| Point { x: stone.y, y: stone.x }).collect();
        let twin = Setup { stones: [transposed(second), transposed(first)], turn: !turn };
        prop_assert_eq!(score(&position), score(&Position::set_up(Rules::GOMOKU, &twin).unwrap()));
    }
}

#[test]
fn a_forbidden_point_is_an_input_from_the_move_that_makes_it_to_the_one_that_ends_it() {
    let moves = takeback_rules::move_string::read_move_string("h8a1i8a3j9a5j10j8").unwrap();
    let mut positions = vec![Position::new(Rules::tournament(Rule::Renju))];
    for point in moves {
        positions.push(positions.last().unwrap().place(point).unwrap());
    }
    let board = Board::new(&positions[7]);
    assert!(board.may_forbid(board.cell("j8".parse::<Point>().unwrap().into())));
    assert!(WEIGHTS[layout::FORBIDDEN].as_flattened().iter().any(|&weight| weight != 0));
    assert_scalar(Network::embedded(), &board);
    assert_kept_up(Network::embedded(), &positions);
}

#[test]
fn empty_space_far_from_the_stones_counts_for_nothing() {
    let on =
        |side| score(&after(Rules::new(Size { width: side, height: side }, 5, Rule::Freestyle).unwrap(), "h8i9k6g9k9"));
    assert_eq!(on(20), on(26));
}

#[test]
fn a_crowded_large_board_keeps_the_sums_in_range() {
    let rules = Rules::new(Size { width: 26, height: 26 }, 5, Rule::Freestyle).unwrap();
    // Stones a knight's move apart put every empty point in line with many.
    let stones =
        |remainder| rules.size().points().filter(move |point| (point.x + 3 * point.y) % 8 == remainder).collect();
    let position = Position::set_up(rules, &Setup { stones: [stones(0), stones(4)], turn: Side::First }).unwrap();
    assert_scalar(Network::embedded(), &Board::new(&position));
}

#[test]
fn weights_for_another_network_are_refused() {
    let file = Network::EMBEDDED_WEIGHTS;
    assert!(Network::from_file(&file[..file.len() - 1]).is_none());
    assert!(Network::from_file(&weights::encode(&WEIGHTS[1..])).is_none());
}

#[test]
fn weights_are_written_as_they_are_read() {
    assert!(weights::encode(&WEIGHTS) == Network::EMBEDDED_WEIGHTS);
}

#[test]
fn both_kinds_of_caro_share_a_head_that_freestyle_does_not() {
    let under = |rule| score(&after(Rules::tournament(rule), "h8i9k6g9k9"));
    assert_eq!(under(Rule::CaroExact), under(Rule::Caro));
    assert_ne!(under(Rule::CaroExact), under(Rule::Exact));
}
