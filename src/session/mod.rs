//! All that the page shows, and the pure function that takes it from one moment to the next.
//!
//! Nothing here saves, waits or thinks. What the worker should be doing is [read off](Session::job)
//! the state, and its replies come back as actions.

mod action;
mod arrival;
mod coaching;
mod jobs;
mod moves;
mod travel;
mod upload;

pub use action::{Action, Coaching, Sheet, Travel};
pub use arrival::{Arrival, Bookmark};
pub use coaching::{Aids, Asked, Preview, Reviewing};
pub use jobs::Lane;
pub use upload::{Upload, UploadStage};

use crate::{
    coach::puzzle::Puzzle,
    engine::board::scramble,
    game::{Game, Help, MinesGame, MinesMove, Play, RowGame},
    grid::Point,
    history::NodeId,
    settings::{Preferences, RowSettings},
};
use std::rc::Rc;

/// Something to tell that is no error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    /// A deleted branch that can be brought back.
    pub undo: Option<NodeId>,
}

/// Cloning is cheap: whatever is large is shared.
#[derive(Clone)]
pub struct Session {
    pub game: Game,
    pub preferences: Preferences,
    pub sheet: Option<Sheet>,
    /// Why the last thing asked for was refused.
    pub alert: Option<String>,
    pub note: Option<Note>,
    /// Why the worker is not working. No job runs until a retry.
    pub failure: Option<String>,
    pub unsaved: Option<String>,

    /// What belongs to the shown position, and goes when that changes.
    pub aids: Aids,
    pub analysing: bool,
    pub review: Option<Reviewing>,
    /// The last odds worked out. They stay until the next arrive, so that the board does not flicker.
    pub odds: Option<Rc<[Option<u8>]>>,
    pub puzzles: Option<Rc<[Puzzle]>>,
    pub upload: Option<Upload>,
    /// What the open library says of a backup that has come in.
    pub imported: Option<Rc<String>>,
    pub flag_mode: bool,
    /// The computer holds its move, since the shown position is in the past.
    pub waiting: bool,
    pub wants_opening: bool,
    wants_next_puzzle: bool,
    /// The click that is waiting for its deal, and those made since.
    queued: Vec<(MinesMove, Point)>,

    /// Counts the changes to any game, so that what is unsaved can be told.
    changes: u32,
    /// The count at this game's last change, or zero if it is as it was loaded.
    changed_at: u32,
    /// The last few games that were replaced, each with its `changed_at`. One save may cover several.
    left_behind: Vec<(u32, Rc<Game>)>,
    visible: bool,
    seed: u64,
}

impl Session {
    pub fn new(arrival: Arrival, preferences: Preferences, seed: u64, now: u64) -> Self {
        let mut session = Self {
            game: arrival.game.clone(),
            preferences,
            sheet: None,
            alert: None,
            note: None,
            failure: None,
            unsaved: None,
            aids: Aids::default(),
            analysing: false,
            review: None,
            odds: None,
            puzzles: None,
            upload: None,
            imported: None,
            flag_mode: false,
            waiting: false,
            wants_opening: false,
            wants_next_puzzle: false,
            queued: Vec::new(),
            changes: 0,
            changed_at: 0,
            left_behind: Vec::new(),
            visible: true,
            seed,
        };
        session.arrive(arrival);
        session.keep_time(now);
        session
    }

    /// The session after an action at the time `now`, in milliseconds since 1970. `None` if it is unchanged.
    pub fn after(&self, action: Action, now: u64) -> Option<Self> {
        let is_stale = match &action {
            Action::Answered(lane, request, _) => self.job(*lane).as_ref() != Some(request),
            Action::Press(point) => *point == self.aids.pressed,
            _ => false,
        };
        (!is_stale).then(|| {
            let mut next = self.clone();
            if let Err(refusal) = next.act(action, now) {
                next.alert = Some(refusal);
            }
            next.keep_time(now);
            next
        })
    }

    /// The count of changes so far, and the games that have changed since the count was `since`.
    pub fn changed_games(&self, since: u32) -> (u32, Vec<&Game>) {
        let games = self.left_behind.iter().map(|(at, game)| (*at, &**game)).chain([(self.changed_at, &self.game)]);
        (self.changes, games.filter(|&(at, _)| at > since).map(|(_, game)| game).collect())
    }

    pub fn row(&self) -> Option<&RowGame> {
        if let Play::Row(game) = &self.game.play { Some(game) } else { None }
    }

    pub fn mines(&self) -> Option<&MinesGame> {
        if let Play::Mines(game) = &self.game.play { Some(game) } else { None }
    }

    /// The settings that a new game of k in a row starts from.
    pub fn row_settings(&self) -> RowSettings {
        self.row().filter(|game| game.puzzle.is_none()).map_or(self.preferences.row, |game| game.settings)
    }

    fn act(&mut self, action: Action, now: u64) -> Result<(), String> {
        let is_the_players = !matches!(
            action,
            Action::Answered(..)
                | Action::WorkerFailed(_)
                | Action::Unsaved(_)
                | Action::Visible(_)
                | Action::Press(_)
                | Action::Note(_)
        );
        if is_the_players && !matches!(&action, Action::Typing(text) if text.is_empty()) {
            self.alert = None;
        }
        match action {
            Action::Click(point) => self.click(point, now)?,
            Action::Sweep(asked, point) => self.sweep_quietly(asked, point, now),
            Action::Hold(point) => {
                self.sweep_quietly(if self.flag_mode { MinesMove::Open } else { MinesMove::Flag }, point, now)
            }
            Action::Tap(point) => self.tap(point, now)?,
            Action::Press(point) => self.aids.pressed = point,
            Action::Typing(text) => {
                (self.aids.aim, self.aids.tapped) = (self.read_typed(&text).ok().map(|(_, point)| point), false)
            }
            Action::Typed(text) => self.play_typed(&text, now)?,
            Action::Travel(travel) => self.travel(travel),
            Action::DeleteBranch(branch) => self.delete_branch(branch),
            Action::RestoreBranch(branch) => self.restore_branch(branch),
            Action::NewGame => match self.mines() {
                Some(game) if game.fixed.is_none() => self.start(Play::Mines(MinesGame::new(game.field)), now),
                Some(game) => {
                    self.start(Play::Mines(MinesGame::new(game.field.dealt_as(self.preferences.mines.deal()))), now)
                }
                None => self.start_row(self.row_settings(), now),
            },
            Action::StartRow(settings) => self.start_row(settings, now),
            Action::StartMines(field) => {
                self.preferences.mines = field;
                self.start(Play::Mines(MinesGame::new(field)), now);
            }
            Action::ReplayBoard => self.replay_board(now),
            Action::Arrive(arrival) => {
                self.leave_game(now);
                self.arrive(*arrival);
            }
            Action::Rename(name) => self.game.name = name,
            Action::Discard => {
                let sheet = self.sheet;
                self.act(Action::NewGame, now)?;
                self.left_behind.pop();
                self.sheet = sheet;
            }
            Action::SetPlayer(side, player) => self.adjust(|settings| settings.players[side.index()] = player),
            Action::SetLook(look) => self.adjust(|settings| settings.look = look),
            Action::SetStarts(starts) => {
                let (heads, is_unplayed) =
                    (self.fresh_seed().is_multiple_of(2), self.row().is_some_and(|game| !game.history.has_moves()));
                self.adjust(|settings| {
                    settings.starts = starts;
                    *settings = if is_unplayed { settings.tossed(heads) } else { *settings };
                });
            }
            Action::SetPreferences(preferences) => self.preferences = preferences,
            Action::ToggleFlagMode => self.flag_mode ^= true,
            Action::MoveNow => self.move_now()?,
            Action::GoOn => self.waiting = false,
            Action::Coach(coaching) => self.coach(coaching, now)?,
            Action::Upload(bytes) => self.begin_upload(bytes),
            Action::ChooseGame(game) => self.read_again(|upload| upload.game = Some(game)),
            Action::Reinterpret(overrides) => self.read_again(|upload| upload.overrides = overrides),
            Action::Answered(lane, _, reply) => self.hear(lane, Rc::unwrap_or_clone(reply), now)?,
            Action::WorkerFailed(cause) => self.failure = Some(cause),
            Action::Retry => self.failure = None,
            Action::Show(sheet) => (self.sheet, self.imported) = (sheet, None),
            Action::Imported(outcome) => (self.sheet, self.imported) = (Some(Sheet::Library), Some(outcome.into())),
            Action::Alert(text) => return Err(text),
            Action::Note(text) => self.tell(text),
            Action::DismissAlert => self.alert = None,
            Action::DismissNote => (self.note, self.upload) = (None, None),
            Action::Unsaved(reason) => self.unsaved = reason,
            Action::Visible(visible) => self.visible = visible,
        }
        Ok(())
    }

    fn tell(&mut self, text: String) {
        self.note = Some(Note { text, undo: None });
    }

    fn fresh_seed(&mut self) -> u64 {
        self.seed = scramble(self.seed);
        self.seed
    }

    fn mark_changed(&mut self) {
        self.changes += 1;
        self.changed_at = self.changes;
    }

    /// Whatever was said or asked of the last position does not hold for this one.
    fn show_new_position(&mut self) {
        self.aids = Aids::default();
        self.fresh_seed();
        self.mark_changed();
        self.note_analysis_as_help();
    }

    fn keep_time(&mut self, now: u64) {
        if let Play::Mines(game) = &mut self.game.play {
            let was_running = game.stopwatch.is_running();
            game.keep_time(self.visible, now);
            if was_running && !game.stopwatch.is_running() {
                self.mark_changed();
            }
        }
    }

    /// Changes the settings of the game in play, and remembers them for the next.
    fn adjust(&mut self, change: impl FnOnce(&mut RowSettings)) {
        let mut settings = self.row_settings();
        change(&mut settings);
        self.preferences.row = settings;
        if let Play::Row(game @ RowGame { puzzle: None, .. }) = &mut self.game.play {
            if !game.settings.is_same_match(&settings) {
                game.tally = [0; 3];
            }
            // Taking the computer's seat undoes its play as surely as a takeback.
            let humans = |settings: &RowSettings| settings.players.map(|player| player.level().is_none());
            game.note_help(Help {
                hints: false,
                takebacks: game.weakest.is_some() && humans(&game.settings) != humans(&settings),
            });
            game.settings = settings;
            self.show_new_position();
        }
    }
}
