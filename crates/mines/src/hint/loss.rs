//! Whether a fatal click could have been avoided.

use super::{Conclusion, Explanation, MineChance, proof::prove};
use crate::{Layout, View, guess, odds::Odds};
use takeback_rules::grid::Point;

/// A guess is to blame if another square's chance of a mine was lower by this much.
const MUCH_SAFER: f64 = 0.1;

/// The verdict on a click that lost. `view` and `flags` are from before it.
///
/// A click on a number is a chord, which can set off several mines, and only loses by a wrong flag.
/// `layout` tells which mines and which flags those were. The verdict rests on the view alone.
pub fn explain_loss(view: &View, flags: &[Point], clicked: Point, layout: &Layout) -> Explanation {
    let is_chord = layout.size() == view.size && view.size.contains(clicked) && view.number(clicked).is_some();
    if !is_chord {
        return explain_hits(view, &[clicked], Vec::new());
    }
    let (mut wrong_flags, mut hits): (Vec<Point>, Vec<Point>) =
        view.size.neighbours(clicked).partition(|near| flags.contains(near));
    wrong_flags.retain(|&flag| !layout.is_mine(flag));
    hits.retain(|&near| layout.is_mine(near));
    explain_hits(view, &hits, wrong_flags)
}

/// The verdict on a move that set off `hits` by trusting `wrong_flags`.
fn explain_hits(view: &View, hits: &[Point], wrong_flags: Vec<Point>) -> Explanation {
    let odds = Odds::of(view).ok();
    let verdict = by_proof(view, odds.as_ref(), hits, &wrong_flags)
        .or_else(|| by_chance(view, odds.as_ref()?, hits))
        .unwrap_or_else(|| Explanation::new(Conclusion::UnknownLoss, Vec::new()));
    Explanation { wrong_flags, ..verdict }
}

fn by_proof(view: &View, odds: Option<&Odds>, hits: &[Point], wrong_flags: &[Point]) -> Option<Explanation> {
    if let Some(steps) = prove(view, odds, |point, mine| mine && hits.contains(&point)) {
        let hit = *steps.last()?.mines.iter().find(|mine| hits.contains(mine))?;
        return Some(Explanation::new(Conclusion::ProvableMine { hit }, steps));
    }
    if let Some(steps) = prove(view, odds, |point, mine| !mine && wrong_flags.contains(&point)) {
        return Some(Explanation::new(Conclusion::WrongFlag, steps));
    }
    let steps = prove(view, odds, |_, mine| !mine)?;
    let safe = *steps.last()?.safe.first()?;
    Some(Explanation::new(Conclusion::NeedlessGuess { safe }, steps))
}

fn by_chance(view: &View, odds: &Odds, hits: &[Point]) -> Option<Explanation> {
    let rated = |point: Point| Some((point, odds.chance(view, view.size.contains(point).then_some(point)?)?));
    let (hit, risk) = hits.iter().copied().filter_map(rated).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let (safer, least) = view.size.points().filter_map(rated).min_by(|a, b| a.1.total_cmp(&b.1))?;
    let chance = MineChance::of(risk);
    // The best guess is not always the safest, and following a hint is no fault.
    Some(if risk - least >= MUCH_SAFER && guess::best_square(view, odds) != Some(hit) {
        let conclusion = Conclusion::RiskyGuess { hit, chance, safer, safer_chance: MineChance::of(least) };
        Explanation { guess: Some(safer), ..Explanation::new(conclusion, Vec::new()) }
    } else {
        Explanation::new(Conclusion::BadLuck { hit, chance }, Vec::new())
    })
}
