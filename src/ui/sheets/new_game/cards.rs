//! The games, each as a card with a picture.

use super::{SectionProps, edit};
use crate::{
    app::{GameKind, stones},
    i18n,
    ui::{controls::Choice, sheets::picture::Picture},
};
use takeback_records::{
    game::Thumbnail,
    settings::{ROW_PRESETS, RowOptions},
};
use yew::prelude::*;

pub const GAME_KINDS: [GameKind; 6] = [
    GameKind::Row(&[ROW_PRESETS[0]]),
    GameKind::Row(&[ROW_PRESETS[1]]),
    GameKind::Row(&[ROW_PRESETS[2], ROW_PRESETS[3]]),
    GameKind::Row(&[ROW_PRESETS[4]]),
    GameKind::Row(&[ROW_PRESETS[5]]),
    GameKind::Mines,
];

/// In the order of the kinds.
const PICTURES: [&str; GAME_KINDS.len()] = [
    "1.2/.12/..1",
    "...../...1./..12./.122./12121",
    "1.2../.12../2.1../..21./....1",
    "2...2/...1./.11../...1./.2...",
    ".12../2112./.21../..12./.....",
    "..#f/..##/.f##/##*#",
];

pub fn kind_picture(kind: GameKind) -> Html {
    let picture = GAME_KINDS.into_iter().zip(PICTURES).find(|&(known, _)| known == kind);
    let rows = Thumbnail::from(picture.map_or("", |(_, picture)| picture)).rows();
    let pieces = match kind {
        GameKind::Row(&[(rules, look), ..]) => Some(stones::pieces(&RowOptions { look, ..RowOptions::new(rules) })),
        _ => None,
    };
    html! { <Picture {rows} {pieces} /> }
}

#[component]
pub fn GameCards(SectionProps { form }: &SectionProps) -> Html {
    let boards = match GAME_KINDS.into_iter().find(|&kind| form.is_of(kind)) {
        Some(GameKind::Row(boards @ [_, _, ..])) => boards,
        _ => &[],
    };
    html! {
        <>
            <fieldset class="cards">
                <legend class="unseen">{ t!("new-game-kind") }</legend>
                for kind in GAME_KINDS {
                    <Choice group="game" chosen={form.is_of(kind)} on_choose={edit(form, move |form, ()| form.choose(kind))}>
                        { kind_picture(kind) }
                        { kind.title() }
                    </Choice>
                }
            </fieldset>
            if !boards.is_empty() {
                <fieldset class="segments">
                    <legend class="unseen">{ t!("board") }</legend>
                    for &(rules, look) in boards {
                        <Choice
                            group="board"
                            chosen={form.rules().ok() == Some(rules)}
                            on_choose={edit(form, move |form, ()| form.choose_rules(rules, look))}
                        >
                            { format!("{} · {}", rules.size(), i18n::game::look(look)) }
                        </Choice>
                    }
                </fieldset>
            }
        </>
    }
}
