//! Home: the game to go on with, the day's tasks, the games, and the ways to get better.

use super::{
    controls::{Button, Tile},
    panels::errors,
    sheets::{GAME_KINDS, kind_picture, listed_picture},
};
use crate::{
    app::{Action, App, Destination, Dialog, HistoryUpdate, HomeSections},
    browser::picked_files::pick_files,
    i18n,
    store::ListedGame,
};
use std::rc::Rc;
use yew::prelude::*;

/// Only this many of the latest games are looked through for one to go on with.
const RECENT_GAMES: usize = 20;
const LIVE_GAMES: usize = 4;

pub fn home(app: &App) -> Html {
    let sections: Vec<HomeSections> = app.factories.iter().map(|factory| factory.home(app.shared_state())).collect();
    let all = |section: fn(&HomeSections) -> &Html| sections.iter().map(section).cloned().collect::<Html>();
    html! {
        <main class="home" aria-label={t!("home")}>
            if app.dialog.is_none() {
                { errors(app) }
            }
            <section class="resume">{ resume(app) }</section>
            <section data-today="">{ all(|sections| &sections.today) }</section>
            <section class="kinds">
                <h2>{ t!("home-play") }</h2>
                <div class="tiles-row">
                    for kind in GAME_KINDS {
                        <Tile title={kind.title()} action={Dialog::NewGameOf(kind)}>{ kind_picture(kind) }</Tile>
                    }
                </div>
            </section>
            <section class="ladder">{ all(|sections| &sections.ladder) }</section>
            <section class="improve">
                <h2>{ t!("home-improve") }</h2>
                <div class="tiles-row">
                    { all(|sections| &sections.tiles) }
                    <Tile title={t!("open-file")} detail={t!("home-open-file")} action={Callback::from(|()| pick_files())} />
                </div>
            </section>
        </main>
    }
}

/// The live games that are running, the board that was left, and the latest unfinished game if the board has none.
fn resume(app: &App) -> Html {
    let on_the_board = app.mode.saveable().and_then(|game| game.listing()).filter(ListedGame::is_unfinished);
    let others = app.library.game_list.iter().flat_map(|list| list.games.iter());
    let others = others.filter(|listed| Some(listed.id) != app.game_id());
    let is_live = |listed: &&Rc<ListedGame>| listed.summary.is_running_online();
    let latest = others.clone().take(RECENT_GAMES).find(|listed| listed.is_unfinished() && !is_live(listed));
    let open = |listed: &Rc<ListedGame>| {
        let action = Action::Open(Destination::Saved(listed.id), HistoryUpdate::Push);
        html! { <Unfinished listed={listed.clone()} {action} /> }
    };
    html! {
        <>
            { for others.filter(is_live).take(LIVE_GAMES).map(open) }
            if let Some(listed) = on_the_board {
                <Unfinished listed={Rc::new(listed)} action={Action::ShowHome(false)} />
            } else {
                { latest.map(open) }
                <Tile title={t!("home-back")} detail={app.mode.title()} action={Action::ShowHome(false)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct UnfinishedProps {
    listed: Rc<ListedGame>,
    action: Action,
}

#[component]
fn Unfinished(UnfinishedProps { listed, action }: &UnfinishedProps) -> Html {
    html! {
        <div class={classes!("unfinished", listed.summary.is_running_online().then_some("running"))}>
            { listed_picture(&listed.summary) }
            <p><b>{ i18n::library::title(listed) }</b><small>{ i18n::library::details(listed) }</small></p>
            <Button label={t!("home-continue")} class="primary" action={action.clone()} once=true />
        </div>
    }
}
