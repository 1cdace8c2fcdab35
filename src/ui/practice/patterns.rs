//! The sheet of patterns: how the player does at each, and a way to practise just that one.

use crate::{
    app::{Action, library::Achievements, practice::Tries},
    i18n::practice as i18n,
    ui::{controls::Button, hooks::use_dispatch},
};
use takeback_mines::pattern::Pattern;
use takeback_records::GameLink;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct PatternsProps {
    pub achievements: Achievements,
}

#[component]
pub(crate) fn Patterns(PatternsProps { achievements }: &PatternsProps) -> Html {
    let dispatch = use_dispatch();
    let practise = |focus| Action::open_link(&GameLink::Practice(focus));
    html! {
        <>
            <Button label={t!("practice-mix")} class="primary" action={practise(None)} />
            <div class="options patterns">
                for &pattern in Pattern::ALL {
                    <button type="button" onclick={dispatch.on(practise(Some(pattern)))}>
                        { i18n::name(pattern) }{ " " }
                        <small>{ i18n::skill(&Tries::recent(achievements, pattern)) }</small>
                    </button>
                }
            </div>
        </>
    }
}
