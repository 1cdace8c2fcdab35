//! The opening explorer: what was played from the shown position in the library, and how it scored.

use crate::{
    app::{Action, Destination, HistoryUpdate, Input, board_view::Piece},
    browser::local_date,
    modes::row::text,
    store::{Bookmark, Cursor, ModeState},
    ui::{controls::Button, hooks::use_dispatch},
};
use std::rc::Rc;
use takeback_records::book::{ExampleGame, MoveStats, PositionStats};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct ExplorerProps {
    pub position_stats: Rc<PositionStats>,
    pub is_done: bool,
    pub mover: Piece,
}

#[component]
pub(super) fn Explorer(ExplorerProps { position_stats, is_done, mover }: &ExplorerProps) -> Html {
    html! {
        <div data-explorer="">
            <p class="small" aria-live="polite" aria-busy={(!is_done).to_string()}>
                { text::books::searched(position_stats, *is_done) }
                if position_stats.moves.iter().any(|stats| stats.decided() > 0) {
                    { " " }{ t!("books-scores-for", piece = mover) }
                }
            </p>
            if !position_stats.moves.is_empty() {
                <ul class="played">
                    for stats in &position_stats.moves {
                        <MoveRow key={stats.played.to_string()} stats={stats.clone()} />
                    }
                </ul>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MoveRowProps {
    stats: MoveStats,
}

#[component]
fn MoveRow(MoveRowProps { stats }: &MoveRowProps) -> Html {
    let dispatch = use_dispatch();
    let name = text::books::move_name(stats.played);
    let play = stats.played.stone().map(|point| dispatch.on(Input::Typed(point.to_string())));
    html! {
        <li>
            if let Some(onclick) = play {
                <button
                    type="button"
                    aria-label={t!("books-play-move", square = name)}
                    data-move={stats.played.to_string()}
                    data-once=""
                    {onclick}
                >
                    { &name }
                </button>
            } else {
                <b>{ &name }</b>
            }
            <details>
                <summary>
                    <b>{ t!("books-game-count", count = stats.games) }</b>{ " " }
                    <span>{ text::books::results(stats) }</span>
                    if stats.decided() > 0 {
                        <svg
                            viewBox={format!("0 0 {} 1", stats.decided())}
                            preserveAspectRatio="none"
                            aria-hidden="true"
                        >
                            <rect class="lost" height="1" width={stats.decided().to_string()} />
                            <rect class="drawn" height="1" width={(stats.wins + stats.draws).to_string()} />
                            <rect class="won" height="1" width={stats.wins.to_string()} />
                        </svg>
                    }
                </summary>
                <div class="lines">
                    for example in &stats.examples {
                        <Button label={title(example)} action={open_example(example)} once=true />
                    }
                </div>
            </details>
        </li>
    }
}

fn title(ExampleGame { name, updated, .. }: &ExampleGame) -> String {
    if name.is_empty() { t!("books-game-of", date = local_date(*updated)) } else { name.clone() }
}

pub fn open_example(example: &ExampleGame) -> Action {
    let cursor = Some(Cursor { shown: example.shown, end: example.end });
    let bookmark = Bookmark {
        id: Some(example.id),
        link: example.link.clone(),
        cursor,
        unplayed: None,
        mode_state: ModeState::default(),
    };
    Action::Open(Destination::Bookmark(Rc::new(bookmark)), HistoryUpdate::Push)
}
