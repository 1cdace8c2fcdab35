//! `takeback mines deal` and `takeback mines odds`.

use super::Outcome;
use super::arguments::Order;
use super::lines::next_line;
use super::open;
use super::print;
use serde_json::Value;
use serde_json::json;
use std::path::Path;
use takeback_mines as mines;
use takeback_mines::Field;
use takeback_mines::View;
use takeback_mines::guess::best_square;
use takeback_mines::odds::Odds;

/// Room for the largest board, with its odds given back as another key.
const LONGEST_LINE: u64 = 4 << 20;

pub fn deal(order: &Order) -> Outcome {
    let field = Field::new(order.size, order.mines, order.deal)?.with_difficulty(order.difficulty);
    if field.difficulty() != order.difficulty {
        return Err("Only the no-guess deal has a difficulty.".into());
    }
    let mut seeds = fastrand::Rng::with_seed(order.seed.unwrap_or_else(crate::fresh_seed));
    for _ in 0..order.count {
        let layout = mines::deal::deal(field, order.start, seeds.u64(..))?;
        print(&json!({ "rows": layout.rows() }))?;
    }
    Ok(())
}

pub fn odds(file: &Path) -> Outcome {
    let mut input = open(file)?;
    while let Some(line) = next_line(&mut input, LONGEST_LINE)? {
        if !line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            let answer = line.map_err(Into::into).and_then(|line| answer(&line));
            print(&answer.unwrap_or_else(|error| json!({ "error": error.to_string() })))?;
        }
    }
    Ok(())
}

fn answer(line: &str) -> Outcome<Value> {
    let view: View = serde_json::from_str(line.trim_start_matches('\u{feff}'))?;
    let odds = Odds::of(&view)?;
    Ok(
        json!({ "p": odds.chances.chunks(view.size().width.into()).collect::<Vec<_>>(), "best": best_square(&view, &odds) }),
    )
}
