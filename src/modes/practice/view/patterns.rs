//! The sheet of patterns: how the player does at each, and a way to practise just that one.

use crate::{
    app::{Action, Mode, ModeSheet, SharedState, library::Achievements},
    modes::practice::{Attempts, link, text},
    ui::{controls::Button, hooks::use_dispatch},
};
use takeback_mines::pattern::Pattern;
use yew::prelude::*;

#[derive(Debug, PartialEq, Eq)]
pub struct PatternsSheet;

impl ModeSheet for PatternsSheet {
    fn title(&self) -> String {
        t!("practice-patterns")
    }

    fn body(&self, _mode: &dyn Mode, page: SharedState) -> Html {
        html! { <Patterns achievements={page.library.achievements.clone().unwrap_or_default()} /> }
    }
}

#[derive(Properties, PartialEq)]
struct PatternsProps {
    achievements: Achievements,
}

#[component]
fn Patterns(PatternsProps { achievements }: &PatternsProps) -> Html {
    let dispatch = use_dispatch();
    let practise = |focus| Action::open_link(&link(focus));
    html! {
        <>
            <Button label={t!("practice-mix")} class="primary" action={practise(None)} />
            <div class="options patterns">
                for &pattern in Pattern::ALL {
                    <button type="button" onclick={dispatch.on(practise(Some(pattern)))}>
                        { text::name(pattern) }{ " " }
                        <small>{ text::skill(&Attempts::recent(achievements, pattern)) }</small>
                    </button>
                }
            </div>
        </>
    }
}
