//! `takeback mines deal` and `takeback mines odds`.

use super::{CliResult, arguments::DealOptions, lines::next_line, open, print};
use encoding_rs_io::DecodeReaderBytes;
use serde_json::{Value, json};
use std::{io::BufReader, path::Path};
use takeback_mines as mines;
use takeback_mines::{Field, View, guess::best_square, odds::Odds};

/// Room for the largest board, with its odds given back as another key.
const MAX_LINE_BYTES: u64 = 4 << 20;

pub fn deal(options: &DealOptions) -> CliResult {
    let field = Field::new(options.size, options.mines, options.deal)?.with_difficulty(options.difficulty);
    if field.difficulty() != options.difficulty {
        return Err("Only the no-guess deal has a difficulty.".into());
    }
    let mut seeds = fastrand::Rng::with_seed(options.seed.unwrap_or_else(crate::fresh_seed));
    for _ in 0..options.count {
        let layout = mines::deal::deal(field, options.start, seeds.u64(..))?;
        print(&json!({ "rows": layout.rows() }))?;
    }
    Ok(())
}

pub fn odds(file: &Path) -> CliResult {
    let mut input = BufReader::new(DecodeReaderBytes::new(open(file)?));
    while let Some(line) = next_line(&mut input, MAX_LINE_BYTES)? {
        if !line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            let answer = line.map_err(Into::into).and_then(|line| answer(&line));
            print(&answer.unwrap_or_else(|error| json!({ "error": error.to_string() })))?;
        }
    }
    Ok(())
}

fn answer(line: &str) -> CliResult<Value> {
    let line = line.trim_start_matches('\u{feff}').trim();
    if !(line.starts_with('{') && line.ends_with('}')) {
        return Err("Each position must be a JSON object on one line.".into());
    }
    let view: View = serde_json::from_str(line)?;
    let odds = Odds::of(&view)?;
    Ok(
        json!({ "p": odds.chances.chunks(view.size().width.into()).collect::<Vec<_>>(), "best": best_square(&view, &odds) }),
    )
}
