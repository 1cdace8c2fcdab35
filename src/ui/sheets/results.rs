//! Results against each level, and Minesweeper's best times.

use crate::{
    game::{Feat, Finish},
    mines::Deal,
    scene::hundredths,
    settings::{Level, MINES_PRESETS},
    store::LoadError,
    ui::controls::{capitalised, group, text},
};
use yew::prelude::*;

/// `rows` each start with their heading. A table with no rows is left out.
fn table(headings: Vec<String>, rows: Vec<Vec<String>>) -> Html {
    let row = |cells: Vec<String>, headings: usize| {
        group(
            "tr",
            "",
            cells
                .into_iter()
                .enumerate()
                .map(|(at, cell)| text(if at < headings { "th" } else { "td" }, "", cell))
                .collect(),
        )
    };
    if rows.is_empty() {
        return Html::default();
    }
    let body = rows.into_iter().map(|cells| row(cells, 1)).collect();
    group("table", "", vec![group("thead", "", vec![row(headings, usize::MAX)]), group("tbody", "", body)])
}

pub fn results(feats: &[Result<Feat, LoadError>]) -> Html {
    let (mut against, mut times) = (Vec::new(), Vec::new());
    for &level in Level::ALL {
        let count =
            |finish, helped| feats.iter().filter(|&feat| *feat == Ok(Feat::Versus { level, finish, helped })).count();
        let either = |finish| count(finish, false) + count(finish, true);
        let counts = [count(Finish::Win, false), count(Finish::Win, true), either(Finish::Draw), either(Finish::Loss)];
        if counts != [0; 4] {
            against.push(
                [capitalised(level.keyword())].into_iter().chain(counts.map(|count| count.to_string())).collect(),
            );
        }
    }
    for (name, preset) in MINES_PRESETS {
        let best = |&deal: &Deal| {
            let time = |feat: &Feat| {
                if let Feat::Cleared { field, milliseconds } = *feat {
                    (field == preset.dealt_as(deal)).then_some(milliseconds)
                } else {
                    None
                }
            };
            feats
                .iter()
                .flatten()
                .filter_map(time)
                .min()
                .map_or(String::new(), |time| format!("{} s", hundredths((time / 10).into())))
        };
        let row: Vec<String> =
            [format!("{name} {}", preset.size())].into_iter().chain(Deal::ALL.iter().map(best)).collect();
        times.extend(row[1..].iter().any(|time| !time.is_empty()).then_some(row));
    }
    let unreadable = feats.iter().filter(|feat| feat.is_err()).count();
    let headings = |names: &[&str]| names.iter().map(|name| capitalised(name)).collect();
    [
        table(headings(&["against", "won", "won with help", "drawn", "lost"]), against),
        table(headings(&["best time", "no guess", "opening", "safe"]), times),
        if unreadable > 0 {
            text("p", "rule", format!("{unreadable} saved results cannot be read, and are left as they are."))
        } else {
            Html::default()
        },
    ]
    .into_iter()
    .collect()
}
