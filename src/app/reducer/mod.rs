//! The reducer: a pure function from a state and a message to the next state.

mod catalog;
mod embed;
mod files;
mod open;
mod restore;
mod save;

use super::{
    action::{Action, EffectEvent, Message, ShareOutcome},
    dialog::Dialog,
    mode::{Context, Lane, Mode, ModeAction, Switch},
    move_list::Navigation,
    notices::{Alert, Note, WorkerFault, WorkerNotice},
    route::HistoryUpdate,
    state::App,
};
use crate::worker::Report;
use strum::VariantArray;
use takeback_records::game::Instant;

impl App {
    /// The state after a message at the date `now`, in milliseconds since 1970. `None` if it is unchanged.
    pub fn reduce(&self, message: Message, now: u64, instant: Instant) -> Option<Self> {
        let is_ignored = match &message {
            // A report counts only while its job is still wanted, so a jump or a new game needs no code to drop it.
            Message::EffectEvent(EffectEvent::Reported(lane, job, _)) => self.job(*lane).as_ref() != Some(job),
            Message::EffectEvent(EffectEvent::Save) => !self.has_changes(),
            _ => false,
        };
        if is_ignored {
            return None;
        }
        let mut next = Self { instant, ..self.clone() };
        let outcome = match message {
            Message::Action(action) => next.on_action(action, now),
            Message::EffectEvent(event) => next.on_effect_event(event, now),
        };
        let outcome = outcome.and(next.apply_deferred(now));
        if (next.mode_change.count, next.mode.shown()) != (self.mode_change.count, self.mode.shown()) {
            next.notices.on_new_position();
        }
        next.notices.alert = outcome.err().or(next.notices.alert);
        next.update_mode(next.is_visible && !next.is_home, now);
        next.drop_outdated_notices();
        next.plan_requests(now);
        Some(next)
    }

    fn on_action(&mut self, action: Action, now: u64) -> Result<(), Alert> {
        if action.is_deliberate() {
            self.notices.clear_errors();
        }
        self.dialog.take_if(|dialog| dialog.closes_on_action() && action.closes_menus());
        match action {
            // The keys must not play on a board that is out of sight.
            Action::Input(_) | Action::Navigate(_) | Action::Hint | Action::PlayAgain if self.is_home => {}
            Action::Input(input) => self.with_mode(now, |mode, context| mode.input(input, context))?,
            Action::Navigate(navigation) => self.navigate(navigation, now),
            Action::Hint => self.with_mode(now, |mode, context| mode.hint(context))?,
            Action::Mode(action) if self.library.has(&action.needs()) => self.apply(&*action, now)?,
            Action::Mode(action) => self.deferred = Some(action),

            Action::Start(game) => self.start(game, now),
            Action::StartOnline(game, transport) => self.start_online(game, transport, now),
            Action::PlayAgain => self.play_again(HistoryUpdate::Push, now),
            Action::Replay => self.replay(now)?,
            Action::Open(destination, history_update) => self.open(destination, history_update, now)?,
            Action::File(action) => self.on_file_action(action, now)?,
            Action::Library(action) => self.on_library_action(*action, now)?,
            Action::SetSettings(settings) => self.profile.settings = settings,
            Action::Shared(sharing) => self.on_shared(sharing),
            Action::Exported => drop(self.mode.on_export()),
            Action::SetDialog(dialog) => {
                // A search lasts while the player goes through its games, and ends when they close "My games".
                if self.dialog == Some(Dialog::Library) {
                    self.library.catalog.clear_search();
                }
                self.show(dialog);
            }
            Action::ShowHome(is_home) => {
                self.is_home = is_home;
                self.library.retry_failed_reads();
                self.show(None);
            }
            Action::ShowMoveBox(has_move_box) => self.has_move_box = has_move_box,
            Action::ShowAlert(alert) => return Err(alert),
            Action::DismissAlert => self.notices.alert = None,
            Action::DismissNote => self.notices.note = None,
            Action::Retry => {
                self.notices.worker = None;
                self.library.retry();
                self.library.retry_failed_reads();
            }
        }
        Ok(())
    }

    fn on_effect_event(&mut self, event: EffectEvent, now: u64) -> Result<(), Alert> {
        match event {
            EffectEvent::Reported(lane, _, report) => self.on_report(lane, *report, now)?,
            EffectEvent::WorkerFault(lane, fault) => self.on_worker_fault(lane, fault),
            EffectEvent::Save => self.save(now),
            EffectEvent::Stored(response) => self.on_response(*response, now)?,
            EffectEvent::StoreUpdated(update) => self.library.on_other_tab_saved(update),
            EffectEvent::Mode(action) => self.apply(&*action, now)?,
            EffectEvent::Visible(is_visible) => self.set_visible(is_visible, now),
            EffectEvent::LanguageLoaded { missing: Some(name) } => return Err(Alert::LanguageMissing(name)),
            EffectEvent::LanguageLoaded { missing: None } => {
                self.notices.alert.take_if(|alert| matches!(alert, Alert::LanguageMissing(_)));
            }
            EffectEvent::Tick => {}
        }
        Ok(())
    }

    /// Lends the mode the state that it shares with the rest of the page.
    fn with_mode<T>(&mut self, now: u64, work: impl FnOnce(&mut dyn Mode, &mut Context) -> T) -> T {
        let Self { mode, profile, notices, library, rng, .. } = self;
        work(&mut **mode, &mut Context { now, instant: self.instant, profile, notices, library, rng })
    }

    fn navigate(&mut self, navigation: Navigation, now: u64) {
        let is_for_the_store = navigation == Navigation::UndoDelete && !self.mode.move_list().can_restore_branch;
        match self.last_stored_branch().filter(|_| is_for_the_store) {
            Some(deletion) => self.restore_deleted(deletion, now),
            None => self.with_mode(now, |mode, context| mode.navigate(navigation, context)),
        }
    }

    /// Drops the notices whose cause the state shows to be over.
    fn drop_outdated_notices(&mut self) {
        if !self.library.is_importing() {
            self.notices.alert.take_if(|alert| *alert == Alert::ImportUnderWay);
        }
        if let Some(slow @ WorkerNotice { fault: WorkerFault::Slow, .. }) = self.notices.worker {
            let mut jobs = Lane::VARIANTS.iter().filter_map(|&lane| self.job(lane));
            self.notices.worker = jobs.any(|job| WorkerNotice::new(&job, slow.fault) == slow).then_some(slow);
        }
    }

    fn update_mode(&mut self, is_visible: bool, now: u64) {
        self.with_mode(now, |mode, context| mode.after_update(is_visible, context));
    }

    fn apply(&mut self, action: &dyn ModeAction, now: u64) -> Result<(), Alert> {
        let switch = self.with_mode(now, |mode, context| match mode.intercept(action, context) {
            Some(outcome) => outcome.map(|()| None),
            None => action.apply(mode, context),
        })?;
        match switch {
            Some(Switch::Open { mode, history_update, note }) => {
                self.set_mode(mode, history_update, now);
                self.notices.note = note.or(self.notices.note.take());
            }
            Some(Switch::InPlace(mode)) => self.mode = mode,
            None => {}
        }
        Ok(())
    }

    fn apply_deferred(&mut self, now: u64) -> Result<(), Alert> {
        let ready = self.deferred.take_if(|action| self.library.has(&action.needs()));
        ready.map_or(Ok(()), |action| self.apply(&*action, now))
    }

    fn show(&mut self, dialog: Option<Dialog>) {
        if dialog.is_some() {
            self.library.retry_failed_reads();
        }
        self.library.set_open(self.is_home || dialog == Some(Dialog::Library));
        self.dialog = dialog;
    }

    fn on_shared(&mut self, sharing: ShareOutcome) {
        let caveat = self.mode.on_share();
        self.notices.note = match sharing {
            ShareOutcome::Copied => Some(Note::LinkCopied(caveat)),
            ShareOutcome::CodeCopied => Some(Note::CodeCopied(caveat)),
            ShareOutcome::Sent | ShareOutcome::Refused => caveat.map(Note::LinkCaveat),
        };
        self.show(None);
    }

    fn on_report(&mut self, lane: Lane, report: Report, now: u64) -> Result<(), Alert> {
        self.notices.worker = None;
        match (lane, report) {
            (_, Report::Puzzles(puzzles)) => self.library.puzzles = Some(puzzles.into()),
            (Lane::Catalog, report) => self.on_catalog_report(report, now)?,
            (Lane::BatchReview, Report::Failed(error)) => {
                self.library.review = None;
                return Err(Alert::Job(error));
            }
            (Lane::BatchReview, report) => {
                self.library.review.iter_mut().for_each(|review| review.on_report(report.clone()))
            }
            (Lane::Reading, report) => self.on_file_report(report, now)?,
            (Lane::Import, report) => self.library.on_import_report(report)?,
            (_, Report::Failed(error)) => {
                self.mode.cancel_job(lane);
                return Err(Alert::Job(error));
            }
            (_, report) => {
                self.with_mode(now, |mode, context| mode.on_report(report, context))?;
                if let Some(successor) = self.mode.successor() {
                    self.set_mode(successor, HistoryUpdate::Push, now);
                }
            }
        }
        Ok(())
    }

    fn on_worker_fault(&mut self, lane: Lane, fault: WorkerFault) {
        if let Some(job) = self.job(lane) {
            self.notices.worker = Some(WorkerNotice::new(&job, fault));
            self.mode.on_worker_fault();
        }
    }

    fn set_visible(&mut self, is_visible: bool, now: u64) {
        self.is_visible = is_visible;
        self.update_mode(is_visible, now);
        if is_visible {
            // A hidden tab may have been frozen, and have missed other tabs' saves.
            self.library.invalidate();
        } else {
            // A phone may end a hidden page with no further event.
            self.save(now);
        }
    }
}
