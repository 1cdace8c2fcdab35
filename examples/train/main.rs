//! Learns the network's weights from self-play games. The same games and seed give the same weights.

#[path = "../common/mod.rs"]
mod common;
mod model;
mod samples;

use clap::Parser;
use common::Outcome;
use fastrand::Rng;
use model::{Losses, Model};
use samples::Sample;
use std::path::PathBuf;
use takeback::engine::network::{
    features::Features,
    weights::{self, VIEW, layout},
};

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
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const BATCH: usize = 1024;
/// One game in this many is kept back, to measure on.
const HELD_BACK: usize = 40;

fn first_weights(options: &Options, features: &Features, rng: &mut Rng) -> Outcome<Vec<f32>> {
    if let Some(path) = &options.from {
        let steps =
            weights::decode(&std::fs::read(path)?, features.count).ok_or("the weights do not fit the network")?;
        return Ok(steps
            .iter()
            .enumerate()
            .map(|(index, &steps)| f32::from(steps) / f32::from(weights::to_steps(index, 1.0)))
            .collect());
    }
    let spread = |index| match index {
        _ if index >= layout::PARTS => 0.03,
        _ if layout::LINE_BIAS.contains(&index) => 0.0,
        _ => 0.15,
    };
    Ok((0..layout::PARTS + features.count * VIEW).map(|index| spread(index) * (2.0 * rng.f32() - 1.0)).collect())
}

/// Adam, with decoupled weight decay.
struct Optimiser {
    /// For each weight: its gradient's running mean, and running mean square.
    moments: Vec<(f32, f32)>,
    steps: i32,
    decay: f32,
}

impl Optimiser {
    fn step(&mut self, model: &mut Model, rate: f32) {
        const MEMORY: (f32, f32) = (0.9, 0.995);
        self.steps += 1;
        let unbiased = rate * (1.0 - MEMORY.1.powi(self.steps)).sqrt() / (1.0 - MEMORY.0.powi(self.steps));
        let weights = model.weights.iter_mut().zip(&model.gradients).zip(&mut self.moments);
        for (index, ((weight, &gradient), (mean, square))) in weights.enumerate() {
            // The tiny terms keep an unused weight's moments from going subnormal.
            *mean = MEMORY.0 * *mean + (1.0 - MEMORY.0) * gradient + 1e-20;
            *square = MEMORY.1 * *square + (1.0 - MEMORY.1) * gradient * gradient + 1e-20;
            let (decay, most) = if index >= layout::PARTS { (self.decay, 1.98) } else { (0.01, 8.0) };
            *weight = (*weight * (1.0 - rate * decay) - unbiased * *mean / (square.sqrt() + 0.01)).clamp(-most, most);
        }
        model.weights[layout::LINE_BIAS].iter_mut().for_each(|bias| *bias = bias.clamp(-1.98, 0.0));
    }
}

fn describe(losses: Losses) -> String {
    let moves = losses.move_samples as f64;
    let (value, guessed) = (losses.value / losses.samples as f64, 100.0 * losses.moves_guessed as f64 / moves);
    format!("value error {value:.5}, move loss {:.4}, {guessed:.1}% guessed", losses.moves / moves)
}

fn main() -> Outcome {
    let (options, features) = (Options::parse(), Features::default());
    let (mut training, mut held_back): (Vec<Sample>, Vec<Sample>) = (Vec::new(), Vec::new());
    for path in &options.games {
        for (number, line) in std::fs::read_to_string(path)?.lines().enumerate() {
            let samples = samples::from_game(&line.parse()?, |pattern| features.parts[usize::from(pattern)].is_none());
            if number % HELD_BACK == 0 { &mut held_back } else { &mut training }.extend(samples);
        }
    }
    let mut rng = Rng::with_seed(options.seed);
    let mut model = Model::new(&features, first_weights(&options, &features, &mut rng)?);
    let mut optimiser = Optimiser { moments: vec![(0.0, 0.0); model.weights.len()], steps: 0, decay: options.decay };
    let all_steps = (options.epochs * training.len().div_ceil(BATCH)) as f32;
    println!("{} positions, {} weights", training.len(), model.weights.len());
    for epoch in 1..=options.epochs {
        let (mut trained, mut measured) = (Losses::default(), Losses::default());
        rng.shuffle(&mut training);
        for batch in training.chunks(BATCH) {
            model.begin_batch();
            batch.iter().for_each(|sample| model.learn(sample, &mut trained));
            model.end_batch();
            // A short warm-up, then a straight line down to nothing.
            let done = optimiser.steps as f32 / all_steps;
            optimiser.step(&mut model, options.rate * (50.0 * done).min(1.0) * (1.0 - done));
        }
        model.begin_batch();
        held_back.iter().for_each(|sample| model.learn(sample, &mut measured));
        println!("epoch {epoch}: {}; held back: {}", describe(trained), describe(measured));
    }
    Ok(std::fs::write(&options.out, weights::encode(&model.weights))?)
}
