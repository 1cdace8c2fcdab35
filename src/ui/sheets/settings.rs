//! The settings that every mode has, around the mode's own.

use super::{language, own_relay::OwnRelay};
use crate::{
    app::{Action, Dialog, Dispatch},
    i18n,
    store::{Settings, Theme},
    ui::{
        controls::{Button, Checkbox, Choice},
        hooks::use_dispatch,
    },
};
use strum::VariantArray;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SettingsFormProps {
    pub settings: Settings,
    /// The mode's own settings.
    pub children: Html,
}

#[component]
pub fn SettingsForm(&SettingsFormProps { settings, ref children }: &SettingsFormProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <>
            { language::list() }
            <fieldset class="themes">
                <legend>{ t!("settings-theme") }</legend>
                for &theme in Theme::VARIANTS {
                    <Choice
                        group="theme"
                        chosen={theme == settings.theme}
                        on_choose={dispatch.on(Action::SetSettings(Settings { theme, ..settings }))}
                    >
                        <span class="swatch" data-theme={<&str>::from(theme)} />
                        { i18n::game::theme(theme) }
                    </Choice>
                }
            </fieldset>
            { switch(t!("settings-sound"), settings, |settings| &mut settings.sound, &dispatch) }
            { switch(t!("settings-coordinates"), settings, |settings| &mut settings.coordinates, &dispatch) }
            { children.clone() }
            <OwnRelay />
            <div class="buttons"><Button label={t!("keys")} action={Dialog::Keys} /></div>
        </>
    }
}

/// A checkbox for one of the settings.
pub fn switch(
    label: impl Into<AttrValue>,
    mut settings: Settings,
    field: fn(&mut Settings) -> &mut bool,
    dispatch: &Dispatch,
) -> Html {
    let checked = *field(&mut settings);
    *field(&mut settings) = !checked;
    html! { <Checkbox label={label.into()} {checked} on_toggle={dispatch.on(Action::SetSettings(settings))} /> }
}

#[derive(Properties, PartialEq)]
pub struct StoneSettingsProps {
    pub settings: Settings,
}

/// The settings of any mode with a board of k in a row.
#[component]
pub fn StoneSettings(&StoneSettingsProps { settings }: &StoneSettingsProps) -> Html {
    let dispatch = use_dispatch();
    let switch = |label: String, field| switch(label, settings, field, &dispatch);
    html! {
        <>
            { switch(t!("settings-move-numbers"), |settings| &mut settings.move_numbers) }
            { switch(t!("settings-threats"), |settings| &mut settings.show_threats) }
            { switch(t!("settings-aim-first"), |settings| &mut settings.aim_first) }
        </>
    }
}
