//! The state of a board in another page.

use crate::{
    app::{
        mode_factory::{LinkedGame, ModeFactory},
        notices::Alert,
        route::{Destination, HistoryUpdate},
        state::App,
    },
    store::{Query, Theme},
};
use takeback_records::{game::Key, link::Fragment};

impl App {
    /// Opens just what the link holds, without asking the store.
    pub fn embedded(factories: &'static [&'static dyn ModeFactory], link: Fragment, seed: u64, now: u64) -> Self {
        let mut app = Self::new(factories, Destination::LastChosen, seed);
        // `web/boot.js` takes care of the `light` or `dark` that may follow.
        let theme = link.text("theme").split('-').next().and_then(|name| name.parse::<Theme>().ok());
        app.profile.settings.theme = theme.unwrap_or_default();
        app.profile.settings.sound = false;
        // An embed shows no clock, so none may run out.
        let link = link.without("clock").without("embed").without("theme");
        let id = match app.factory_for(&link).ok().and_then(|factory| factory.find_saved(&link, now)) {
            Some(Query::Game(id, _)) => id,
            _ => Key(app.rng.u64(..)),
        };
        if let Err(alert) = app.open_as(&link, LinkedGame::new(id), HistoryUpdate::Keep, now) {
            app.start_last_chosen(HistoryUpdate::Keep, now);
            app.notices.alert = Some(alert);
        }
        app.embedded_link = Some(link.into());
        app
    }

    /// Where an embed leads for the full page: to what it shows, with any moves that the reader has tried.
    pub fn full_page_link(&self) -> Option<Fragment> {
        let given = self.embedded_link.as_deref()?;
        // The full page gives a bad link's error too.
        let is_shown = !matches!(self.notices.alert, Some(Alert::Link(_)));
        let shown = self.mode.embed_view().filter(|_| is_shown).and_then(|_| self.mode.whole_link());
        Some(shown.unwrap_or_else(|| given.clone().without("lang")))
    }
}
