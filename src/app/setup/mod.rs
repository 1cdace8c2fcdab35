//! Setting up a position of k in a row, to play or analyse from.

mod stones;

use super::{
    Action, App, Input, Lane, Mode, Title,
    face::{BoardView, Piece},
    mode::{Context, ModeAction, Playable},
    notices::{Alert, Cue},
    opening::Entrance,
    row::{RowAction, RowMode},
    stones::{pieces, plain_board, record},
    timeline::{Chronicle, Deletions, MoveKind, MoveLabel, Navigation, Timeline},
};
use crate::worker::{Job, Report};
pub(crate) use stones::SetupFault;
use stones::{Edit, Stones};
use takeback_records::{
    GameLink, Play,
    game::{GameId, Key, RowGame},
    settings::{RowOptions, Settings},
};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
    row::{BySide, Position, Setup, Side},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetupAction {
    /// Which side's stones a click puts down. With none, it takes them off.
    Hold(Option<Side>),
    SetTurn(Side),
    Clear,
}

/// The ways into the editor and out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetupStep {
    /// From the position on the board.
    Begin,
    Play,
    Analyse,
}

impl From<SetupAction> for Action {
    fn from(action: SetupAction) -> Self {
        Self::Mode(ModeAction::Setup(action))
    }
}

impl From<SetupStep> for Action {
    fn from(step: SetupStep) -> Self {
        Self::Setup(step)
    }
}

#[derive(Clone)]
pub(crate) struct SetupMode {
    options: RowOptions,
    history: History<Stones>,
    deletions: Deletions,
    pub held: Option<Side>,
    pub turn: Side,
    /// The saved game that the position was taken from.
    pub source: Option<GameId>,
}

impl SetupMode {
    pub(super) fn new(options: RowOptions, setup: &Setup) -> Self {
        Self {
            // Two people, with no opening rule and no clock.
            options: RowOptions { look: options.look, opener: options.opener, ..RowOptions::new(options.rules) },
            history: History::new(Stones::of(setup)),
            deletions: Deletions::default(),
            held: Some(setup.turn),
            turn: setup.turn,
            source: None,
        }
    }

    pub(super) fn update(&mut self, action: SetupAction) {
        match action {
            SetupAction::Hold(side) => self.held = side,
            SetupAction::SetTurn(side) => self.turn = side,
            SetupAction::Clear => self.edit(Edit::Clear),
        }
    }

    pub fn pieces(&self) -> BySide<Piece> {
        pieces(&self.options)
    }

    pub fn counts(&self) -> BySide<usize> {
        BySide::from_fn(|side| self.history.position().count(side))
    }

    fn setup(&self) -> Setup {
        self.history.position().to_setup(self.options.rules, self.turn)
    }

    fn position(&self) -> Position {
        // The stones are on the board, and each on a square of its own.
        Position::set_up(self.options.rules, &self.setup()).unwrap_or_else(|_| Position::new(self.options.rules))
    }

    fn edit(&mut self, edit: Edit) {
        let Ok(_) = self.history.play(edit);
    }

    /// A stone like the held one comes off again, so a slip costs one tap.
    fn edit_at(&self, point: Point) -> Option<Edit> {
        let standing = self.history.position().side_at(point);
        match self.held {
            Some(side) if standing != Some(side) => Some(Edit::Put(point, side)),
            _ => standing.map(|_| Edit::Remove(point)),
        }
    }
}

impl App {
    pub(super) fn take_setup_step(&mut self, step: SetupStep, now: u64) -> Result<(), Alert> {
        let mode = match (&self.mode, step) {
            (Mode::Row(RowMode { game, .. }), SetupStep::Begin) => Mode::Setup(SetupMode {
                source: game.is_worth_keeping().then_some(game.id),
                ..SetupMode::new(game.state.options, &game.position().to_setup())
            }),
            (Mode::Setup(editor), SetupStep::Play | SetupStep::Analyse) => {
                if let Some(fault) = editor.history.position().fault(editor.options.rules, editor.pieces()) {
                    return Err(Alert::Setup(fault));
                }
                let game = RowGame::starting_at(Key(self.rng.u64(..)), editor.options, editor.position());
                Mode::Row(RowMode::new(game, &mut self.rng))
            }
            // A late click on a panel of the mode before.
            _ => return Ok(()),
        };
        self.arrive(mode, Entrance::New, now);
        if step == SetupStep::Analyse {
            self.in_mode(now, |mode, context| mode.update(ModeAction::Row(RowAction::ToggleAnalysis), context))?;
        }
        Ok(())
    }
}

impl Chronicle for SetupMode {
    type Position = Stones;

    fn history(&self) -> &History<Stones> {
        &self.history
    }

    fn label(&self, edit: &Edit, _after: &Stones) -> MoveLabel {
        match *edit {
            Edit::Put(point, side) => MoveLabel { kind: MoveKind::Place(self.pieces()[side]), square: Some(point) },
            Edit::Remove(point) => MoveLabel { kind: MoveKind::Remove, square: Some(point) },
            Edit::Clear => MoveLabel { kind: MoveKind::Clear, square: None },
        }
    }
}

impl Playable for SetupMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        let point = match input {
            Input::Click(point) | Input::Tap(point) => point,
            Input::Typed(text) => self.options.rules.size().read_typed(&text)?,
            _ => return Ok(()),
        };
        if let Some(edit) = self.edit_at(point) {
            self.edit(edit);
            context.notices.sound(Cue::Stone);
        }
        Ok(())
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        (self.history, self.deletions) = self.navigated(&self.deletions, navigation, context.notices);
    }

    fn hint(&mut self, _context: &mut Context) -> Result<(), Alert> {
        Err(Alert::NoHintInSetup)
    }

    fn job(&self, _lane: Lane, _settings: &Settings) -> Option<Job> {
        None
    }

    fn hear(&mut self, _report: Report, _context: &mut Context) -> Result<(), Alert> {
        Ok(())
    }

    fn give_up(&mut self, _lane: Lane) {}

    fn again(&self, _context: &mut Context) -> Mode {
        Mode::Setup(Self::new(self.options, &Setup::default()))
    }

    fn shown(&self) -> NodeId {
        self.history.shown()
    }

    fn board(&self, _settings: &Settings) -> BoardView {
        let mut board = plain_board(&self.position(), self.pieces());
        board.next = self.held.map(|side| self.pieces()[side]);
        board
    }

    fn timeline(&self) -> Timeline {
        self.listed(&self.deletions)
    }

    fn title(&self) -> Title {
        Title::Setup
    }

    fn link(&self) -> GameLink {
        GameLink::Setup { options: self.options, setup: self.setup() }
    }

    fn record(&self) -> Option<Play> {
        Some(record(&History::new(self.position())))
    }
}
