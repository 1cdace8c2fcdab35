//! The atlas's sheet: every opening's picture, and then one opening's lines.

use super::open;
use crate::{
    app::{Mode, ModeSheet, SharedState, stones::STONES},
    browser::focus,
    i18n,
    ui::{
        controls::{Button, Tile},
        sheets::Picture,
    },
};
use takeback_coach::{AtlasEntry, atlas, chances_of};
use takeback_records::game::ThumbnailCell;
use takeback_rules::{
    grid::{Point, join_squares},
    row::Side,
};
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AtlasSheet;

impl ModeSheet for AtlasSheet {
    fn title(&self) -> String {
        t!("atlas")
    }

    fn body(&self, _mode: &dyn Mode, _page: SharedState) -> Html {
        html! { <Atlas /> }
    }
}

/// The five lines each way that an opening's stones lie on.
fn picture(entry: &AtlasEntry) -> Html {
    let stones @ [centre, ..] = entry.opening.stones;
    let cell = |point| match stones.iter().position(|&stone| stone == point) {
        None => ThumbnailCell::Empty,
        Some(1) => ThumbnailCell::SecondSide,
        Some(_) => ThumbnailCell::FirstSide,
    };
    let row = |y| (centre.x - 2..=centre.x + 2).map(|x| cell(Point { x, y })).collect();
    let rows: Vec<Vec<_>> = (centre.y - 2..=centre.y + 2).rev().map(row).collect();
    html! { <Picture {rows} pieces={STONES} /> }
}

#[component]
fn Atlas() -> Html {
    let entries = use_memo((), |()| atlas());
    let chosen = use_state(|| None::<usize>);
    use_effect_with(*chosen, |_| focus(".atlas button"));
    let choose = |place| {
        let chosen = chosen.setter();
        Callback::from(move |()| chosen.set(place))
    };
    html! {
        <>
            <p class="small">{ t!("atlas-opinion") }</p>
            if let Some(entry) = chosen.and_then(|place| entries.get(place)) {
                { opening(entry) }
                <div class="buttons"><Button label={t!("atlas-all")} action={choose(None)} /></div>
            } else {
                <div class="atlas tiles-row" data-atlas="">
                    for (place, entry) in entries.iter().enumerate() {
                        <Tile
                            title={i18n::club::opening_code(entry.opening)}
                            detail={t!("atlas-chances", percent = entry.chances)}
                            action={choose(Some(place))}
                        >
                            { picture(entry) }
                        </Tile>
                    }
                </div>
            }
        </>
    }
}

fn opening(entry: &AtlasEntry) -> Html {
    let (side, other) = (STONES.first, STONES.second);
    html! {
        <div class="atlas one">
            { picture(entry) }
            <div>
                <h3>{ i18n::club::named_opening(entry.opening) }</h3>
                <p>{ t!("evaluation-open", side, percent = entry.chances, other, other_percent = chances_of(Side::Second, entry.chances)) }</p>
            </div>
            <ol>
                for line in &entry.lines {
                    <li>{ join_squares(line) }</li>
                }
            </ol>
            <div class="buttons">
                <Button label={t!("study-open")} class="primary" action={open(entry, None)} once=true />
                for &side in Side::ALL {
                    <Button label={t!("books-drill", piece = STONES[side])} action={open(entry, Some(side))} once=true />
                }
            </div>
        </div>
    }
}
