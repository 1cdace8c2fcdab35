//! The settings of a game of k in a row.

use crate::{
    app::Action,
    i18n,
    modes::row::RowAction,
    store::Settings,
    ui::{
        controls::{Choice, select},
        hooks::use_dispatch,
        sheets::{StoneSettings, switch},
    },
};
use takeback_records::settings::Look;
use yew::prelude::*;

const THINKING_MILLISECONDS: [u32; 6] = [100, 300, 1000, 3000, 10_000, 30_000];

#[derive(Properties, PartialEq)]
pub struct RowSettingsFormProps {
    pub settings: Settings,
    pub look: Look,
}

#[component]
pub fn RowSettingsForm(&RowSettingsFormProps { settings, look }: &RowSettingsFormProps) -> Html {
    let dispatch = use_dispatch();
    let set_time = move |think_milliseconds| Action::SetSettings(Settings { think_milliseconds, ..settings });
    let times = THINKING_MILLISECONDS.map(|time| (time, t!("settings-seconds", count = f64::from(time) / 1000.0)));
    html! {
        <>
            <StoneSettings {settings} />
            { switch(t!("settings-warn"), settings, |settings| &mut settings.warn_of_danger, &dispatch) }
            <fieldset class="segments">
                <legend>{ t!("pieces") }</legend>
                for &option in Look::ALL {
                    <Choice group="look" chosen={option == look} on_choose={dispatch.on(RowAction::SetLook(option))}>
                        { i18n::game::look(option) }
                    </Choice>
                }
            </fieldset>
            { select(t!("settings-thinking-time"), times, settings.think_milliseconds, dispatch.with(set_time)) }
        </>
    }
}
