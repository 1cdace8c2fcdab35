//! The choice among the games of a file.

use crate::{
    session::{Action, Session},
    ui::{
        Dispatch,
        controls::{button, group, labelled, text, text_box},
    },
};
use std::rc::Rc;
use yew::prelude::*;

pub fn choose_game(session: &Session, dispatch: &Dispatch) -> Html {
    let games = session.upload.as_ref().map(|upload| upload.games.clone()).unwrap_or_default();
    html! { <Games {games} {dispatch} /> }
}

#[derive(Properties, PartialEq)]
struct GamesProps {
    games: Rc<[String]>,
    dispatch: Dispatch,
}

#[component]
fn Games(GamesProps { games, dispatch }: &GamesProps) -> Html {
    const MOST_LISTED: usize = 200;
    let filter = use_state(String::new);
    let wanted = filter.to_ascii_lowercase();
    let numbered = games.iter().enumerate().map(|(at, summary)| (at, format!("{}. {summary}", at + 1)));
    let matching = numbered.filter(|(_, line)| line.to_ascii_lowercase().contains(&wanted)).take(MOST_LISTED);
    let choices = group(
        "div",
        "lines",
        matching.map(|(at, line)| button(dispatch, Action::ChooseGame(at), line).into()).collect(),
    );
    let advice =
        if games.len() > MOST_LISTED { " Type a name or a number to find those that are not listed." } else { "" };
    let setter = filter.setter();
    let search =
        labelled("Filter", text_box("search", "Filter", &filter, Callback::from(move |typed| setter.set(typed))));
    group("div", "stack", vec![text("p", "", format!("The file has {} games.{advice}", games.len())), search, choices])
}
