//! The code that puts a board in another page.

use crate::{
    browser::{
        language,
        sharing::{copy_embed_code, full_address},
    },
    i18n,
    store::Theme,
    ui::{
        controls::{Button, select},
        hooks::use_dispatch,
    },
};
use strum::VariantArray;
use takeback_records::link::Fragment;
use yew::prelude::*;

/// The choices of the form, as places in its lists.
#[derive(Clone, Copy, Default)]
struct Choices {
    theme: usize,
    scheme: usize,
    language: usize,
}

#[derive(Properties, PartialEq)]
pub struct EmbedCodeProps {
    pub link: Fragment,
    /// False if the game is too large for a link, which then has the shown line alone.
    pub is_whole: bool,
    pub title: AttrValue,
}

#[component]
pub fn EmbedCode(EmbedCodeProps { link, is_whole, title }: &EmbedCodeProps) -> Html {
    let state = use_state(Choices::default);
    let (dispatch, chosen) = (use_dispatch(), *state);
    let list = |label: String, names: Vec<String>, field: fn(&mut Choices) -> &mut usize| {
        let set_state = state.setter();
        let on_choose = Callback::from(move |index| {
            let mut next = chosen;
            *field(&mut next) = index;
            set_state.set(next);
        });
        select(label, names.into_iter().enumerate(), *field(&mut { chosen }), on_choose)
    };
    let (tags, languages): (Vec<String>, Vec<String>) = language::offered().into_iter().unzip();
    let theme = [<&str>::from(Theme::VARIANTS[chosen.theme]), ["", "-light", "-dark"][chosen.scheme]].concat();
    let link = (link.clone().with("embed", 1))
        .with_some("theme", (chosen.theme + chosen.scheme > 0).then_some(theme))
        .with_some("lang", chosen.language.checked_sub(1).and_then(|index| tags.get(index)));
    let code = iframe(&full_address(&link), title);
    let themes = Theme::VARIANTS.iter().map(|&theme| i18n::game::theme(theme)).collect();
    let schemes = vec![t!("embed-as-reader"), t!("embed-light"), t!("embed-dark")];
    html! {
        <>
            <p>{ t!("embed-about") }</p>
            if !is_whole {
                <p class="message" role="note">{ i18n::sentences([t!("share-too-large"), t!("share-line-about")]) }</p>
            }
            { list(t!("settings-theme"), themes, |chosen| &mut chosen.theme) }
            { list(t!("embed-scheme"), schemes, |chosen| &mut chosen.scheme) }
            { list(t!("settings-language"), [vec![t!("embed-as-reader")], languages].concat(), |chosen| &mut chosen.language) }
            <Button
                label={t!("embed-copy")}
                class="primary"
                action={Callback::from(move |()| copy_embed_code(code.clone(), &dispatch))}
                once=true
            />
        </>
    }
}

/// The frame loads only when it is scrolled to, so a page can have many.
fn iframe(address: &str, title: &str) -> String {
    let [address, title] = [address, title].map(|text| text.replace('&', "&amp;").replace('"', "&quot;"));
    format!(
        r#"<iframe src="{address}" title="{title}" width="420" height="560" style="max-width: 100%; border: 0" loading="lazy"></iframe>"#
    )
}
