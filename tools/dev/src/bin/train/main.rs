//! Learns the network's weights from self-play games. The same games and seed give the same weights.

mod body;
mod loss;
mod model;
mod optimiser;
mod revive;
mod rows;
mod samples;
#[cfg(test)]
mod tests;

use clap::Parser;
use fastrand::Rng;
use loss::Losses;
use model::Model;
use optimiser::Optimiser;
use revive::revive;
use rows::Row;
use samples::Sample;
use std::{array, path::PathBuf};
use takeback_engine::network::{
    features::Features,
    pools::REGION_SIDE,
    weights::{HEADS, layout},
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
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// Weight decay of the embeddings.
    #[arg(long, default_value_t = 0.05)]
    decay: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const BATCH: usize = 1024;
/// One game in this many is kept for validation.
const VALIDATION_SHARE: usize = 40;

/// The batches between two checks for dead units, and the samples of a check.
const REVIVAL_INTERVAL: usize = 400;
const REVIVAL_SAMPLES: usize = 8000;

fn random_weights(features: &Features, rng: &mut Rng) -> Vec<Row> {
    let width = |index| match index {
        layout::PARTS.. => 0.03,
        _ if layout::ALL_HEADS.contains(&index) => 0.1,
        _ => 0.0,
    };
    let row = |index| Row::from_array(array::from_fn(|_| width(index) * (2.0 * rng.f32() - 1.0)));
    (0..layout::rows(features.count)).map(row).collect()
}

fn measure(model: &mut Model, validation: &[Sample]) {
    let mut by_head = [Losses::default(); HEADS];
    model.begin_batch();
    for sample in validation {
        model.learn(sample, (0, 0), &mut by_head[sample.head]);
    }
    for (head, losses) in by_head.iter().enumerate().filter(|(_, losses)| losses.samples > 0) {
        println!("  validation, head {head}: {losses}");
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
    let mut model = match &options.from {
        Some(path) => Model::from_file(&features, &std::fs::read(path)?).ok_or("the weights do not fit the network")?,
        None => Model::new(&features, random_weights(&features, &mut rng)),
    };
    let mut optimiser = Optimiser::new(&model, options.decay);
    let all_steps = (options.epochs * training.len().div_ceil(BATCH)) as f32;
    println!("{} positions, {} weights", training.len(), rows::flat(&model.weights).len());
    measure(&mut model, &validation);
    for epoch in 1..=options.epochs {
        let mut losses = Losses::default();
        rng.shuffle(&mut training);
        for (number, batch) in training.chunks(BATCH).enumerate() {
            let done = optimiser.steps as f32 / all_steps;
            if number % REVIVAL_INTERVAL == 0 && done < 0.5 {
                revive(&mut model, &training[..training.len().min(REVIVAL_SAMPLES)], &mut rng);
            }
            model.begin_batch();
            for sample in batch {
                // A position is as good wherever the regions' borders cut it.
                model.learn(sample, (rng.u8(..REGION_SIDE as u8), rng.u8(..REGION_SIDE as u8)), &mut losses);
            }
            model.end_batch();
            // The learning rate has a short warm-up, then a linear decay to zero.
            optimiser.step(&mut model, options.rate * (50.0 * done).min(1.0) * (1.0 - done));
        }
        println!("epoch {epoch}: {losses}");
        measure(&mut model, &validation);
    }
    Ok(std::fs::write(&options.out, model.into_file())?)
}
