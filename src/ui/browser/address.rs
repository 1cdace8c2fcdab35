//! The address bar and the browser's history: one entry a game, which follows its moves.

use super::{Browser, keeper::read_bookmark, now, storage::WebStorage};
use crate::{
    fresh_seed,
    record::link::Link,
    session::{Action, Arrival, Bookmark, Session, Sheet},
    settings::Preferences,
};
use gloo::utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

/// Browsers throttle changes of address, and some throw past a hundred in thirty seconds.
const MILLISECONDS_BETWEEN_WRITES: u64 = 350;

#[derive(Default)]
pub struct Address {
    /// The bookmark in the current entry.
    written: String,
    written_at: u64,
    /// The browser has moved to another entry, whose game is being opened.
    is_arriving: bool,
}

pub fn full_address(link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or(""))
}

fn fragment() -> Option<String> {
    window().location().hash().ok().filter(|fragment| !fragment.trim_matches(['#', '/']).is_empty())
}

fn entrys_bookmark() -> Option<Bookmark> {
    Bookmark::from_text(&window().history().ok()?.state().ok()?.as_string()?)
}

fn is_reload() -> bool {
    let navigation = window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    navigation.and_then(|entry| Reflect::get(&entry, &"type".into()).ok()).is_some_and(|kind| kind == "reload")
}

impl Browser {
    /// On a reload the tab's game outranks the address. Otherwise a link does, and then the last game played.
    pub(super) fn arrival_at_load(&self, preferences: &Preferences) -> Arrival {
        let (library, seed) = (self.library(), fresh_seed());
        let resume = |bookmark: Option<Bookmark>| Arrival::by_bookmark(&library, &bookmark?, seed);
        let last_or_new =
            || resume(read_bookmark(&WebStorage::lasting())).unwrap_or_else(|| Arrival::usual(preferences, seed));
        let revisited =
            resume(is_reload().then(|| read_bookmark(&WebStorage::of_this_tab())).flatten().or_else(entrys_bookmark));
        revisited.unwrap_or_else(|| match fragment().map(|fragment| Arrival::by_link(&library, &fragment, seed)) {
            Some(Ok(arrival)) => arrival,
            Some(Err(alert)) => Arrival { alert: Some(alert), ..last_or_new() },
            None => last_or_new(),
        })
    }

    /// Back, Forward, or a link entered in the address bar.
    pub(super) fn navigated(&self) {
        let (library, seed) = (self.library(), fresh_seed());
        let revisited = entrys_bookmark().and_then(|bookmark| Arrival::by_bookmark(&library, &bookmark, seed));
        let arrival =
            revisited.map(Ok).or_else(|| fragment().map(|fragment| Arrival::by_link(&library, &fragment, seed)));
        self.address.replace(Address { is_arriving: true, ..Address::default() });
        arrival.into_iter().for_each(|arrival| self.arrive(arrival));
        self.address.borrow_mut().is_arriving = false;
    }

    /// Gives a new game its own entry, so that Back returns to the one before.
    pub(super) fn enter_address(&self, previous: Option<&Session>, session: &Session) {
        let is_arriving = self.address.borrow().is_arriving;
        let previous = previous.filter(|previous| !is_arriving && previous.game.play.is_worth_keeping());
        previous.into_iter().for_each(|previous| self.write_address(previous, false));
        self.write_address(session, previous.is_some());
        document().set_title(&format!("{} – Takeback", session.game.play.title()));
    }

    /// False if the address is out of date but was written too lately to be written again.
    pub(super) fn update_address(&self) -> bool {
        let may_write = now().abs_diff(self.address.borrow().written_at) >= MILLISECONDS_BETWEEN_WRITES;
        let stale = self.session().filter(|session| self.bookmark(&session.game) != self.address.borrow().written);
        stale.as_ref().filter(|_| may_write).into_iter().for_each(|session| self.write_address(session, false));
        stale.is_none() || may_write
    }

    fn write_address(&self, session: &Session, as_new_entry: bool) {
        let (Ok(history), bookmark, link) =
            (window().history(), self.bookmark(&session.game), Link::address(&session.game.play).to_string())
        else {
            return;
        };
        let state = JsValue::from_str(&bookmark);
        // If the browser refuses, the game is still saved, and only its address lags.
        let _ = if as_new_entry {
            history.push_state_with_url(&state, "", Some(&link))
        } else {
            history.replace_state_with_url(&state, "", Some(&link))
        };
        self.address.replace(Address { written: bookmark, written_at: now(), ..Address::default() });
    }

    /// Opens a phone's share sheet, or else copies the link.
    pub fn share(&self) {
        let (Some(session), Some(dispatch)) = (self.session(), self.dispatch.get().cloned()) else { return };
        let (address, caveat) = (full_address(&Link::sharing(&session.game.play)), Link::caveat(&session.game.play));
        let navigator = window().navigator();
        let has = |feature: &str| Reflect::get(&navigator, &feature.into()).is_ok_and(|feature| feature.is_truthy());
        let uses_sheet = has("share") && navigator.max_touch_points() > 0;
        let sharing = if uses_sheet {
            let data = ShareData::new();
            data.set_url(&address);
            Some(navigator.share_with_data(&data))
        } else {
            has("clipboard").then(|| navigator.clipboard().write_text(&address))
        };
        spawn_local(async move {
            let is_shared = if let Some(sharing) = sharing { JsFuture::from(sharing).await.is_ok() } else { false };
            match (uses_sheet, is_shared) {
                (true, _) => caveat.into_iter().for_each(|caveat| dispatch.emit(Action::Note(caveat))),
                (false, true) => {
                    dispatch.emit(Action::Note(format!("The link is copied. {}", caveat.unwrap_or_default())))
                }
                // That dialog shows the link, to copy by hand.
                (false, false) => dispatch.emit(Action::Show(Some(Sheet::Export))),
            }
        });
    }
}
