//! The floating-point network, held to the engine's and to its own gradients.

use crate::{
    loss::{Losses, MOVE_WEIGHT},
    model::Model,
    rows::{flat, flat_mut},
    samples::{self, Sample},
};
use takeback_engine::{
    board::Board,
    evaluator::Evaluator,
    network::{
        Network,
        features::Features,
        weights::{self, EMBEDDED, VIEW, head, layout},
    },
    score::win_rate,
};
use takeback_tools::SelfPlayGame;

/// Black is to move, and j8 is a double three.
const GAME: &str = "renju 15x15 h8 a1 i8 a3 j9 a5 j10 c3 k9:k9:0";

fn sample() -> Sample {
    samples::from_game(&GAME.parse().unwrap(), |_| false).pop().unwrap()
}

fn losses(model: &mut Model, sample: &Sample) -> Losses {
    let mut losses = Losses::default();
    model.begin_batch();
    model.learn(sample, (0, 0), &mut losses);
    model.end_batch();
    losses
}

#[test]
fn the_model_values_a_position_as_the_engine_does_and_writes_the_file_that_it_read() {
    let positions = GAME.parse::<SelfPlayGame>().unwrap().positions().unwrap();
    let (board, network) = (Board::new(&positions[positions.len() - 2]), Network::embedded());
    let sample = Sample { value: win_rate(network.evaluate(&network.refresh(&board), &board)), ..sample() };
    let features = Features::default();
    let mut model = Model::from_file(&features, Network::EMBEDDED_WEIGHTS).unwrap();
    assert!(losses(&mut model, &sample).value_error().sqrt() < 0.01);
    assert!(model.into_file() == Network::EMBEDDED_WEIGHTS);
}

#[test]
fn the_gradient_of_each_kind_of_weight_is_the_slope_of_the_move_loss() {
    let features = Features::default();
    let mut model = Model::from_file(&features, Network::EMBEDDED_WEIGHTS).unwrap();
    let sample = sample();
    // With no weights to the outputs, only the move loss reaches the hidden units and the body.
    let first = sample.head * head::ROWS;
    flat_mut(&mut model.weights[first..][head::OUTPUT_WEIGHTS]).fill(0.0);
    losses(&mut model, &sample);
    let gradients = model.gradients.clone();
    let parts = |feature| (layout::PARTS + feature..gradients.len()).step_by(EMBEDDED).collect();
    let kinds: [Vec<usize>; 7] = [
        head::HIDDEN_WEIGHTS.map(|row| first + row).collect(),
        head::POLICY_WEIGHTS.map(|row| first + row).collect(),
        layout::POOL_BIAS.collect(),
        layout::FORBIDDEN.collect(),
        parts(0),
        parts(1),
        parts(2),
    ];
    for rows in kinds {
        let indices = rows.iter().flat_map(|row| row * VIEW..(row + 1) * VIEW);
        let steepest =
            indices.max_by(|&a, &b| flat(&gradients)[a].abs().total_cmp(&flat(&gradients)[b].abs())).unwrap();
        let (weight, step) = (flat(&model.weights)[steepest], weights::scale(steepest / VIEW).recip());
        let [below, above, _] = [-step, step, 0.0].map(|change| {
            flat_mut(&mut model.weights)[steepest] = weight + change;
            losses(&mut model, &sample).move_loss() as f32
        });
        let share = MOVE_WEIGHT * (above - below) / (2.0 * step) / flat(&gradients)[steepest];
        assert!((0.7..1.3).contains(&share), "row {}: {share}", steepest / VIEW);
    }
}
