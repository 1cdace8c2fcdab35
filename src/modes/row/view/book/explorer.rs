//! The opening explorer: what was played from the shown position, how it scored, and the games that reached it.

use crate::{
    app::{
        Input,
        board_view::Piece,
        library::{LibraryAction, PAGE_SIZE},
    },
    i18n,
    modes::row::text,
    ui::{controls::Button, hooks::use_dispatch, panels::SearchFilter},
    worker::{
        PositionData,
        catalog::{CatalogTask, Collection, Found, Search},
    },
};
use std::rc::Rc;
use takeback_records::database::MoveStats;
use takeback_rules::row::BySide;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct ExplorerProps {
    pub search: Search,
    pub collections: Vec<Collection>,
    /// `None` while the games are being looked through.
    pub found: Option<Rc<Found>>,
    pub mover: Piece,
}

#[component]
pub(super) fn Explorer(ExplorerProps { search, collections, found, mover }: &ExplorerProps) -> Html {
    let on_change = use_dispatch().with(LibraryAction::FilterExplorer);
    let moves = found.as_ref().map_or(&[][..], |found| &found.moves);
    html! {
        <div class="explorer" data-explorer="">
            <p class="small" aria-live="polite" aria-busy={found.is_none().to_string()}>
                { text::books::searched(found.as_deref()) }
                if moves.iter().any(|stats| stats.decided() > 0) {
                    { " " }{ t!("books-scores-for", piece = mover) }
                }
            </p>
            if !moves.is_empty() {
                <ul class="played">
                    for &stats in moves {
                        <MoveRow key={stats.played.to_string()} {stats} />
                    }
                </ul>
            }
            <SearchFilter search={search.clone()} collections={collections.clone()} is_by_position=true {on_change} />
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
    let results = text::books::results(stats);
    let play = stats.played.stone().map(|point| dispatch.on(Input::Typed(point.to_string())));
    html! {
        <li>
            if let Some(onclick) = play {
                <button type="button" aria-label={t!("books-play-move", square = name)} data-move={stats.played.to_string()} data-once="" {onclick}>
                    { &name }
                </button>
            } else {
                <b>{ &name }</b>
            }
            <p>{ t!("books-game-count", count = stats.games) }</p>
            <p class="unseen">{ &results }</p>
            if let Some(score) = stats.score() {
                <p class="score" title={results} aria-hidden="true">
                    <svg viewBox={format!("0 0 {} 1", stats.decided())} preserveAspectRatio="none">
                        <rect class="lost" height="1" width={stats.decided().to_string()} />
                        <rect class="drawn" height="1" width={(stats.wins + stats.draws).to_string()} />
                        <rect class="won" height="1" width={stats.wins.to_string()} />
                    </svg>
                    <b>{ format!("{score}%") }</b>
                </p>
            }
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ReachedGamesProps {
    pub search: Search,
    pub found: Rc<Found>,
    pub position: PositionData,
    pub pieces: BySide<Piece>,
}

#[component]
pub(super) fn ReachedGames(ReachedGamesProps { search, found, position, pieces }: &ReachedGamesProps) -> Html {
    let dispatch = use_dispatch();
    let more = LibraryAction::FilterExplorer(Search { limit: search.limit + PAGE_SIZE, ..search.clone() });
    html! {
        if !found.games.is_empty() {
            <div class="lines found" role="group" aria-label={t!("books-games")}>
                for (game, details) in &found.games {
                    <button
                        type="button"
                        data-once=""
                        onclick={dispatch.on(LibraryAction::Catalog(CatalogTask::Open(*game, Some(position.clone()))))}
                    >
                        <b>{ i18n::library::found_title(details) }</b>{ " " }<span>{ i18n::library::found_details(details, *pieces) }</span>
                    </button>
                }
                if found.total > found.games.len() {
                    <Button label={t!("library-show-more")} action={more} />
                }
            </div>
        }
    }
}
