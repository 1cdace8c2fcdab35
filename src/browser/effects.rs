//! Keeps the workers, the store, the address bar and the sound in step with the state.

use super::{is_embedded, now, persistence::Persistence, sound::Speaker, workers::Workers};
use crate::{
    app::{App, Dispatch, EffectEvent, ModeEffects, ModeFactory},
    fresh_seed,
};
use gloo::utils::{document, window};
use std::{cell::RefCell, rc::Rc};
use takeback_records::link::Fragment;

/// The page's side effects. One `Effects` lives as long as the page.
pub struct Effects {
    /// The state after the last action, which may not be rendered yet.
    latest: Rc<RefCell<Rc<App>>>,
    /// `None` in an embed, which stores nothing and leaves the browser's history alone.
    pub persistence: Option<Rc<Persistence>>,
    workers: Workers,
    mode_effects: Vec<Box<dyn ModeEffects>>,
    speaker: Rc<Speaker>,
}

/// Opens the first game, and returns the effects with that state in them.
pub async fn first_state(factories: &'static [&'static dyn ModeFactory]) -> Effects {
    let (latest, persistence, mode_effects) = if is_embedded() {
        let link = Fragment::parse(&window().location().hash().unwrap_or_default());
        let app = App::embedded(factories, link, fresh_seed(), now());
        (Rc::new(RefCell::new(Rc::new(app))), None, Vec::new())
    } else {
        let persistence = Rc::new(Persistence::open(factories).await);
        let mode_effects = factories.iter().filter_map(|factory| factory.effects()).collect();
        (persistence.latest.clone(), Some(persistence), mode_effects)
    };
    Effects { latest, persistence, workers: Workers::default(), mode_effects, speaker: Rc::default() }
}

impl PartialEq for Effects {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Effects {
    pub fn latest(&self) -> Rc<App> {
        self.latest.borrow().clone()
    }

    /// Runs the effects for the first time, once there is a dispatch.
    pub fn start(&self, dispatch: &Dispatch) {
        if let Some(persistence) = &self.persistence {
            persistence.start(dispatch);
        }
        if document().hidden() {
            dispatch.send(EffectEvent::Visible(false));
        }
        self.sync(self.latest(), dispatch);
    }

    /// Runs after every message. It must not dispatch synchronously, since every message leads back here.
    pub fn sync(&self, app: Rc<App>, dispatch: &Dispatch) {
        let previous = self.latest.replace(app.clone());
        if let Some((_, sound)) = app.notices.last_sound
            && previous.notices.last_sound != app.notices.last_sound
            && app.profile.settings.sound
        {
            self.speaker.play_soon(sound);
        }
        self.workers.sync(&app, dispatch);
        for effects in &self.mode_effects {
            effects.sync(&*app.mode, dispatch);
        }
        if let Some(persistence) = &self.persistence {
            persistence.sync(&previous, &app, dispatch);
        }
    }
}
