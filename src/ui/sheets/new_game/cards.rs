//! The games, each as a card with a picture.

use super::{SectionProps, edit};
use crate::{
    app::{board_view::Surface, stones},
    i18n,
    ui::{controls::Choice, sheets::picture::Picture},
};
use takeback_records::{
    game::Thumbnail,
    settings::{Look, ROW_PRESETS, RowOptions},
};
use yew::prelude::*;

/// In the order of the presets.
const ROW_PICTURES: [&str; ROW_PRESETS.len()] = [
    "1.2/.12/..1",
    "1.2../.12../2.1../..21./....1",
    "...../.22../.111./..2../.....",
    "2...2/...1./.11../...1./.2...",
    ".12../2112./.21../..12./.....",
];
const MINES_PICTURE: &str = "..#f/..##/.f##/##*#";

#[component]
pub fn GameCards(SectionProps { form }: &SectionProps) -> Html {
    let chosen_rules = form.rules().ok().filter(|_| !form.is_mines);
    html! {
        <fieldset class="cards">
            <legend class="unseen">{ t!("new-game-kind") }</legend>
            for ((rules, look), picture) in ROW_PRESETS.into_iter().zip(ROW_PICTURES) {
                <Choice
                    group="game"
                    chosen={chosen_rules == Some(rules)}
                    on_choose={edit(form, move |form, ()| form.choose_rules(rules, look))}
                >
                    <Picture
                        rows={Thumbnail::from(picture).rows()}
                        surface={if look == Look::Stones { Surface::Wood } else { Surface::Paper }}
                        pieces={stones::pieces(&RowOptions { look, ..RowOptions::new(rules) })}
                    />
                    { i18n::game::row_title(rules) }
                </Choice>
            }
            <Choice group="game" chosen={form.is_mines} on_choose={edit(form, |form, ()| form.is_mines = true)}>
                <Picture
                    rows={Thumbnail::from(MINES_PICTURE).rows()}
                    surface={Surface::Tiles}
                    pieces={stones::STONES}
                />
                { t!("game-minesweeper") }
            </Choice>
        </fieldset>
    }
}
