//! "My games": the saved games, to open, rename, filter and delete.

use super::{results::results, shelf};
use crate::{
    session::Session,
    store::{Ending, Listing, Saved, SavedPlay},
    ui::{
        Shared,
        browser::{Browser, download, focus, pick_file},
        controls::{Button, Icon, button_for, buttons, checkbox, form, group, labelled, submit, text, text_box},
    },
};
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

/// Pictures take replaying the games, so the list grows by this many at a time.
const PAGE: usize = 30;

pub fn library(session: &Session, browser: &Shared<Browser>) -> Html {
    // The list is read again when a backup comes in.
    let note = session.imported.clone().map(Shared);
    html! { <Library {note} browser={browser.clone()} /> }
}

#[derive(Default)]
struct State {
    /// `None` when storage must be read again.
    listings: Option<Vec<Listing>>,
    filter: String,
    more_pages: usize,
    shows_losses: bool,
    /// Keys, here and below.
    selected: Vec<String>,
    /// With the name as typed so far.
    renaming: Option<(String, String)>,
}

/// What the list's controls share.
#[derive(Clone)]
struct Shelf {
    state: Rc<RefCell<State>>,
    browser: Shared<Browser>,
    redraw: UseForceUpdateHandle,
}

#[derive(Clone)]
enum Edit {
    Filter(String),
    ShowMore,
    ToggleLosses,
    Select(Vec<String>, bool),
    Rename(Option<(String, String)>),
    KeepName,
    Delete(Vec<String>),
    Undelete,
}

#[derive(Properties, PartialEq)]
struct LibraryProps {
    note: Option<Shared<String>>,
    browser: Shared<Browser>,
}

#[component]
fn Library(LibraryProps { note, browser }: &LibraryProps) -> Html {
    let shelf = Shelf { state: use_mut_ref(State::default), browser: browser.clone(), redraw: use_force_update() };
    use_memo(note.clone(), |_| shelf.state.borrow_mut().listings = None);
    let mut state = shelf.state.borrow_mut();
    use_effect_with(state.renaming.as_ref().map(|(key, _)| key.clone()), |_| focus(".renaming input"));
    state.listings.get_or_insert_with(|| browser.library().games());
    [text("p", "name", note.as_deref().cloned().unwrap_or_default()), shelf.view(&state)].into_iter().collect()
}

/// A fast player loses or restarts hundreds of these, which would bury the rest.
fn is_throwaway(listing: &Listing) -> bool {
    const FEW_MOVES: usize = 10;
    listing.saved.as_ref().is_ok_and(|saved| {
        let is_dropped = saved.ending == Ending::Unfinished && saved.move_count() <= FEW_MOVES;
        matches!(saved.play, SavedPlay::Mines { .. })
            && saved.name.is_empty()
            && (saved.ending == Ending::Exploded || is_dropped)
    })
}

impl Shelf {
    fn on<T: 'static>(&self, edit: impl Fn(T) -> Edit + 'static) -> Callback<T> {
        let shelf = self.clone();
        Callback::from(move |value| shelf.edit(edit(value)))
    }

    fn button(&self, label: String, edit: Edit) -> Button {
        let shelf = self.clone();
        button_for(label, move || shelf.edit(edit.clone()))
    }

    fn edit(&self, edit: Edit) {
        self.apply(&mut self.state.borrow_mut(), edit);
        self.redraw.force_update();
    }

    fn apply(&self, state: &mut State, edit: Edit) {
        state.listings.take_if(|_| matches!(edit, Edit::KeepName | Edit::Delete(_) | Edit::Undelete));
        match edit {
            Edit::Filter(filter) => (state.filter, state.selected) = (filter, Vec::new()),
            Edit::ShowMore => state.more_pages += 1,
            Edit::ToggleLosses => (state.shows_losses, state.selected) = (!state.shows_losses, Vec::new()),
            Edit::Select(keys, is_selected) => {
                state.selected.retain(|key| !keys.contains(key));
                state.selected.extend(keys.into_iter().filter(|_| is_selected));
            }
            Edit::Rename(renaming) => state.renaming = renaming,
            Edit::KeepName => {
                state.renaming.take().into_iter().for_each(|(key, name)| self.browser.rename(&key, name.trim()))
            }
            Edit::Delete(keys) => {
                state.selected.retain(|key| !keys.contains(key));
                self.browser.delete(&keys);
            }
            Edit::Undelete => self.browser.undelete(),
        }
    }

    fn view(&self, state: &State) -> Html {
        let wanted = state.filter.to_ascii_lowercase();
        let matches = |listing: &&Listing| {
            let words = || {
                listing
                    .saved
                    .as_ref()
                    .map_or_else(ToString::to_string, |saved| [shelf::title(saved), shelf::details(saved)].join(" "))
            };
            wanted.is_empty() || words().to_ascii_lowercase().contains(&wanted)
        };
        let all = state.listings.as_deref().unwrap_or_default();
        let losses = all.iter().filter(|listing| is_throwaway(listing)).count();
        // A few do no harm among the others.
        let is_folded = |listing: &Listing| losses > 3 && is_throwaway(listing);
        let shows_losses = state.shows_losses && losses > 3;
        let listed: Vec<&Listing> =
            all.iter().filter(|listing| is_folded(listing) == shows_losses).filter(matches).collect();
        let (keys, most) =
            (listed.iter().map(|listing| listing.key.clone()).collect::<Vec<_>>(), PAGE * (state.more_pages + 1));

        let are_all_selected = !keys.is_empty() && state.selected.len() == keys.len();
        let select_all =
            checkbox("Select all", are_all_selected, self.on(move |()| Edit::Select(keys.clone(), !are_all_selected)));
        let actions = buttons([
            (!state.selected.is_empty())
                .then(|| self.button(format!("Delete {}", state.selected.len()), Edit::Delete(state.selected.clone()))),
            self.browser.last_deleted().map(|count| self.button(format!("Undo deleting {count}"), Edit::Undelete)),
            (losses > 3).then(|| {
                self.button(format!("{losses} lost or dropped Minesweeper games"), Edit::ToggleLosses)
                    .pressed(shows_losses)
            }),
        ]);
        let list = match listed.len() {
            0 => text(
                "p",
                "rule",
                if all.is_empty() { "No games yet. Each is saved here as you play it." } else { "No game matches." },
            ),
            _ => group("ul", "games", listed.iter().take(most).map(|listing| self.item(state, listing)).collect()),
        };
        let browser = self.browser.clone();
        let below = buttons([
            (listed.len() > most).then(|| self.button("Show more".into(), Edit::ShowMore)),
            Some(button_for("Export a backup", move || {
                download("takeback-backup.json", browser.library().backup().as_bytes())
            })),
            Some(button_for("Import a backup…", pick_file)),
        ]);
        let filter = labelled("Filter", text_box("search", "Filter", &state.filter, self.on(Edit::Filter)));
        group(
            "div",
            "stack",
            vec![
                filter,
                group("div", "bulk", vec![select_all, actions]),
                list,
                results(&self.browser.library().feats()),
                below,
            ],
        )
    }

    fn item(&self, state: &State, listing: &Listing) -> Html {
        let (key, is_selected) = (listing.key.clone(), state.selected.contains(&listing.key));
        let title = listing.saved.as_ref().map_or("Unreadable game".into(), shelf::title);
        let mut parts = vec![checkbox(
            format!("Select {title}"),
            is_selected,
            self.on(move |()| Edit::Select(vec![key.clone()], !is_selected)),
        )];
        match (&listing.saved, state.renaming.as_ref().filter(|(key, _)| *key == listing.key)) {
            (Err(fault), _) => parts.push(group(
                "div",
                "about",
                vec![text("b", "", title), text("p", "", format!("{fault} It is left as it is."))],
            )),
            (Ok(saved), Some((key, name))) => {
                let key = key.clone();
                let name = text_box("text", "Name", name, self.on(move |name| Edit::Rename(Some((key.clone(), name)))));
                parts.extend([
                    shelf::thumbnail(saved),
                    form("renaming", self.on(|()| Edit::KeepName), vec![name, submit("Save", "primary")]),
                ]);
            }
            (Ok(saved), None) => parts.extend(self.described(listing, saved, title)),
        }
        html! { <li key={listing.key.as_str()}>{ for parts }</li> }
    }

    fn described(&self, listing: &Listing, saved: &Saved, title: String) -> [Html; 4] {
        let (browser, key) = (self.browser.clone(), listing.key.clone());
        let rename = self
            .button(format!("Rename {title}"), Edit::Rename(Some((key.clone(), saved.name.clone()))))
            .only_icon(Icon::Pencil);
        let delete = self.button(format!("Delete {title}"), Edit::Delete(vec![key.clone()])).only_icon(Icon::Close);
        let open = button_for(title, move || browser.open_stored(&key)).class("open");
        let about = text("p", "", format!("{} · {}", shelf::details(saved), shelf::date(saved)));
        [shelf::thumbnail(saved), group("div", "about", vec![open.into(), about]), rename.into(), delete.into()]
    }
}
