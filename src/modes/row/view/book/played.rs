//! What was played from the shown position in the library, and how it scored.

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
pub(super) struct PlayedMovesProps {
    pub played: Rc<PositionStats>,
    pub is_done: bool,
    pub mover: Piece,
}

#[component]
pub(super) fn PlayedMoves(PlayedMovesProps { played, is_done, mover }: &PlayedMovesProps) -> Html {
    html! {
        <>
            <p class="small" aria-live="polite" aria-busy={(!is_done).to_string()}>
                { text::books::searched(played, *is_done) }
                if played.moves.iter().any(|tally| tally.decided() > 0) {
                    { " " }{ t!("books-scores-for", piece = mover) }
                }
            </p>
            if !played.moves.is_empty() {
                <ul class="played">
                    for tally in &played.moves {
                        <Row key={tally.played.to_string()} tally={tally.clone()} />
                    }
                </ul>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    tally: MoveStats,
}

#[component]
fn Row(RowProps { tally }: &RowProps) -> Html {
    let dispatch = use_dispatch();
    let name = text::books::move_name(tally.played);
    let play = tally.played.stone().map(|point| {
        move |_| {
            dispatch.send(Action::Show(None));
            dispatch.send(Input::Typed(point.to_string()));
        }
    });
    html! {
        <li>
            if let Some(onclick) = play {
                <button type="button" aria-label={t!("books-play-move", square = name)} data-once="" {onclick}>{ &name }</button>
            } else {
                <b>{ &name }</b>
            }
            <details>
                <summary>
                    <b>{ t!("books-game-count", count = tally.games) }</b>{ " " }
                    <span>{ text::books::results(tally) }</span>
                    if tally.decided() > 0 {
                        <svg viewBox={format!("0 0 {} 1", tally.decided())} preserveAspectRatio="none" aria-hidden="true">
                            <rect class="lost" height="1" width={tally.decided().to_string()} />
                            <rect class="drawn" height="1" width={(tally.wins + tally.draws).to_string()} />
                            <rect class="won" height="1" width={tally.wins.to_string()} />
                        </svg>
                    }
                </summary>
                <div class="lines">
                    for example in &tally.examples {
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
