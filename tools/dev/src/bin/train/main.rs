//! Learns the network's weights from self-play games. The same games and seed give the same weights.

mod model;
mod optimiser;
mod revive;
mod samples;
mod spread;

use clap::Parser;
use fastrand::Rng;
use model::{ChannelRow, Losses, Model};
use optimiser::Optimiser;
use revive::revive;
use samples::Sample;
use std::path::PathBuf;
use takeback_engine::network::{
    features::Features,
    weights,
    weights::{HEAD_SCALE, HEADS, HIDDEN, VIEW, layout},
};
use takeback_tools::Fallible;

#[derive(Parser)]
struct Options {
    /// Files written by `selfplay`.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    #[arg(long)]
    out: PathBuf,
    /// Weights to go on from, in place of random ones.
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// Weight decay of the embeddings.
    #[arg(long, default_value_t = 0.05)]
    decay: f32,
    /// Leaves the embeddings as they are, and with them every head that the games do not use.
    #[arg(long, requires = "from")]
    heads_only: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const BATCH: usize = 1024;
/// One game in this many is kept for validation.
const VALIDATION_SHARE: usize = 40;

fn random_weights(features: &Features, rng: &mut Rng) -> Vec<u8> {
    let width = |index| match index {
        _ if index >= layout::PARTS => 0.03,
        _ if layout::LINE_BIAS.contains(&index) => 0.0,
        _ => 0.15,
    };
    let all = 0..layout::PARTS + features.count * VIEW;
    let weights = weights::encode(&all.map(|index| width(index) * (2.0 * rng.f32() - 1.0)).collect::<Vec<_>>());
    // Every position starts with the usual spread: a bias of one.
    let usual = std::array::from_fn(|at| f32::from(at == HIDDEN));
    [weights, weights::encode_spreads(&[[usual; 2]; HEADS])].concat()
}

fn model_from<'a>(file: &[u8], features: &'a Features) -> Option<Model<'a>> {
    let weight = |(index, &quantised): (usize, &i16)| f32::from(quantised) / f32::from(weights::quantise(index, 1.0));
    let weights = weights::decode(file, features.count)?.iter().enumerate().map(weight).collect();
    let spreads = weights::decode_spreads(file, features.count)?;
    let spreads = spreads.map(|head| head.map(|output| output.map(|quantised| f32::from(quantised) / HEAD_SCALE)));
    Some(Model::new(features, weights, spreads))
}

fn describe(losses: Losses) -> String {
    let moves = losses.move_samples as f64;
    let value = losses.value / losses.samples as f64;
    let guessed = 100.0 * losses.moves_guessed as f64 / moves;
    format!("value error {value:.5}, move loss {:.4}, {guessed:.1}% guessed", losses.moves / moves)
}

fn measure(model: &mut Model, validation: &[Sample]) {
    let mut by_head = [Losses::default(); HEADS];
    model.begin_batch();
    for sample in validation.iter() {
        model.learn(sample, &mut by_head[sample.head]);
    }
    for (head, &losses) in by_head.iter().enumerate().filter(|(_, losses)| losses.samples > 0) {
        println!("  validation, head {head}: {}", describe(losses));
    }
}

fn main() -> Fallible {
    let options = Options::parse();
    let features = Features::default();
    let (mut training, mut validation): (Vec<Sample>, Vec<Sample>) = (Vec::new(), Vec::new());
    for path in &options.games {
        for (number, line) in std::fs::read_to_string(path)?.lines().enumerate() {
            let samples = samples::from_game(&line.parse()?, |pattern| features.parts[usize::from(pattern)].is_none());
            if number % VALIDATION_SHARE == 0 { &mut validation } else { &mut training }.extend(samples);
        }
    }
    let mut rng = Rng::with_seed(options.seed);
    let file = options.from.as_ref().map_or_else(|| Ok(random_weights(&features, &mut rng)), std::fs::read)?;
    let mut model = model_from(&file, &features).ok_or("the weights do not fit the network")?;
    model.learns_embeddings = !options.heads_only;
    let mut learning = [false; HEADS + 1];
    for sample in training.iter() {
        learning[sample.head] = true;
    }
    learning[HEADS] = model.learns_embeddings;
    let mut optimiser = Optimiser::new(&model, options.decay, learning);
    let all_steps = (options.epochs * training.len().div_ceil(BATCH)) as f32;
    println!("{} positions, {} weights", training.len(), model.weights.len());
    measure(&mut model, &validation);
    for epoch in 1..=options.epochs {
        let mut trained = Losses::default();
        rng.shuffle(&mut training);
        if 2 * epoch <= options.epochs + 1 {
            revive(&mut model, &training[..training.len().min(20_000)], &mut rng);
        }
        for batch in training.chunks(BATCH) {
            model.begin_batch();
            for sample in batch.iter() {
                model.learn(sample, &mut trained);
            }
            model.end_batch();
            // The learning rate has a short warm-up, then a linear decay to zero.
            let done = optimiser.steps as f32 / all_steps;
            optimiser.step(&mut model, options.rate * (50.0 * done).min(1.0) * (1.0 - done));
        }
        println!("epoch {epoch}: {}", describe(trained));
        measure(&mut model, &validation);
    }
    // The heads are rounded first, so that the biases make up for the rounding's mean error.
    model.weights[layout::ALL_HEADS]
        .iter_mut()
        .for_each(|weight| *weight = (*weight * HEAD_SCALE).round() / HEAD_SCALE);
    model.move_centre(&ChannelRow(model.centre.0.map(|mean| -mean)));
    let file = [weights::encode(&model.weights), weights::encode_spreads(&model.spreads.weights)].concat();
    Ok(std::fs::write(&options.out, file)?)
}
