//! Several games or files: the player opens one, or adds them all.

use crate::{
    app::files::{FileAction, Offer},
    browser::picked_files::open_handles,
    i18n,
    store::FileHandle,
    ui::{
        controls::{Button, Checkbox, OnPress, TextBox, on_submit, select},
        hooks::use_dispatch,
        panels::EncodingChoice,
    },
};
use takeback_records::database::Filter;
use takeback_rules::row::Rule;
use yew::prelude::*;

const PAGE_SIZE: usize = 200;

#[derive(Properties, PartialEq)]
pub struct OfferProps {
    pub offer: Offer,
}

#[component]
pub fn ChooseGame(OfferProps { offer }: &OfferProps) -> Html {
    let dispatch = use_dispatch();
    let words = use_state(String::new);
    let max_shown = use_state(|| PAGE_SIZE);
    let filter = Filter { words: words.to_string(), ..Filter::default() };
    let matcher = filter.matcher();
    let (count, lines): (usize, Vec<String>) = match offer {
        Offer::Games(source) => {
            let previews = source.games.iter().flat_map(|games| &games.previews).enumerate();
            let count = source.games.as_ref().map_or(0, |games| games.count);
            (count, previews.map(|(index, game)| i18n::library::game_preview(index, game)).collect())
        }
        Offer::Files(files, _) => (files.len(), files.iter().map(|file| file.name.to_string()).collect()),
    };
    let open = |index: usize| match offer {
        Offer::Games(_) => OnPress::Send(FileAction::ChooseGame(index).into()),
        Offer::Files(files, _) => {
            let (file, dispatch) = (files[index].clone(), dispatch.clone());
            OnPress::Call(Callback::from(move |()| open_handles(vec![FileHandle::clone(&file)], &dispatch)))
        }
    };
    let matching: Vec<_> =
        lines.iter().enumerate().filter(|(_, line)| matcher.has_words(&line.to_lowercase())).collect();
    let (set_max_shown, more) = (max_shown.setter(), *max_shown + PAGE_SIZE);
    let set_words = words.setter();
    html! {
        <>
            <p>{ if let Offer::Games(_) = offer { t!("choose-game-count", count) } else { t!("choose-game-files", number = count) } }</p>
            <AddAll offer={offer.clone()} />
            <TextBox
                kind="search"
                label={t!("filter")}
                placeholder={t!("choose-game-prompt")}
                value={words.to_string()}
                on_input={move |text| set_words.set(text)}
            />
            <div class="lines">
                for &(index, label) in matching.iter().take(*max_shown) {
                    <Button key={index} label={label.clone()} action={open(index)} />
                }
            </div>
            if matching.len() > *max_shown {
                <div class="buttons">
                    <Button label={t!("library-show-more")} action={Callback::from(move |()| set_max_shown.set(more))} />
                </div>
            }
            if lines.len() < count {
                <p class="small">{ t!("choose-game-first-only", number = lines.len()) }</p>
            }
        </>
    }
}

/// The folder's name, or else the file's.
fn collection_name(path: &str) -> String {
    let name = path.split_once('/').or_else(|| path.rsplit_once('.')).map_or(path, |(name, _)| name);
    if name.is_empty() { t!("collection-unnamed") } else { name.into() }
}

#[component]
fn AddAll(OfferProps { offer }: &OfferProps) -> Html {
    let dispatch = use_dispatch();
    let (path, reading, previews, games) = match offer {
        Offer::Games(source) => (&*source.name, &source.reading, source.encodings.clone(), source.games.as_deref()),
        Offer::Files(files, reading) => (files.first().map_or("", |file| &file.name), reading, [].into(), None),
    };
    let default_name = collection_name(path);
    let name = use_state(|| default_name.clone());
    let are_own = use_state(|| false);
    let rule = use_state(|| None);
    let onsubmit = on_submit({
        let typed = Some(name.trim()).filter(|name| !name.is_empty()).map_or(default_name, String::from);
        let (collection, rule) = ((!*are_own).then_some(typed), *rule);
        move || dispatch.send(FileAction::ImportAll { collection: collection.clone(), rule })
    });
    let rules = Rule::ALL.iter().map(|&rule| (Some(rule), i18n::game::rule_name(rule)));
    let rules = [(None, t!("encoding-guess"))].into_iter().chain(rules);
    let (set_name, set_own, set_rule, is_own) = (name.setter(), are_own.setter(), rule.setter(), *are_own);
    html! {
        <form class="card add-all" {onsubmit}>
            <div class="fields">
                if !is_own {
                    <TextBox label={t!("collection")} value={name.to_string()} on_input={move |text| set_name.set(text)} />
                }
                if games.is_none_or(|games| games.lacks_rule) {
                    { select(t!("choose-game-rule"), rules, *rule, Callback::from(move |rule| set_rule.set(rule))) }
                }
                if games.is_none() || !previews.is_empty() {
                    <EncodingChoice chosen={reading.encoding.clone()} {previews} />
                }
            </div>
            if let Some(encoding) = games.and_then(|games| games.guess.clone()) {
                <p class="small">{ t!("warning-encoding", encoding) }</p>
            }
            <Checkbox label={t!("choose-game-own")} checked={is_own} on_toggle={move |()| set_own.set(!is_own)} />
            <button type="submit" class="primary" data-once="">
                { if is_own { t!("choose-game-add-own") } else { t!("choose-game-add-all") } }
            </button>
        </form>
    }
}
