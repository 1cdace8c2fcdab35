//! Setting up a position of k in a row, to play or analyse from, or to make a puzzle of.

mod factory;
mod stones;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use factory::Factory;
pub use stones::SetupError;

use crate::{
    app::{
        Context, Input, Lane, Mode, ModeAction, Pending, Switch,
        board_view::{BoardView, Piece},
        move_list::{DeletedBranches, HasHistory, MoveKind, MoveLabel, MoveList, Navigation},
        notices::{Alert, Sound},
        stones::{pieces, plain_board, record},
    },
    modes::{
        puzzle::PuzzleMode,
        row::{RowAction, RowMode, StudyAction, StudyTab},
    },
    store::Settings,
    worker::{Job, Report},
};
use fastrand::Rng;
use stones::{Edit, Stones};
use takeback_records::{
    AnyGame,
    game::{GameId, Key, RowGame},
    link::{Fragment, Link, PuzzleLink},
    settings::RowOptions,
};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
    row::{BySide, Position, Setup, Side},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupAction {
    /// Chooses the side whose stones a click puts down. With `None`, a click takes stones off.
    SelectSide(Option<Side>),
    SetTurn(Side),
    Clear,
    /// Has the solver look for a win for the side to move.
    MakePuzzle,
}

impl ModeAction for SetupAction {
    fn apply(&self, mode: &mut dyn Mode, _context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<SetupMode>() {
            mode.update(*self)?;
        }
        Ok(None)
    }
}

/// The ways into the editor and out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupSwitch {
    /// Opens the editor on the position that is on the board.
    Begin,
    Play,
    Analyse,
}

#[derive(Clone)]
pub struct SetupMode {
    options: RowOptions,
    history: History<Stones>,
    deletions: DeletedBranches,
    selected_side: Option<Side>,
    turn: Side,
    /// The saved game that the position was taken from.
    source: Option<GameId>,
    /// The length of the win in the position, once the player has asked for a puzzle. Any change withdraws that.
    win: Pending<u8>,
}

impl SetupMode {
    fn new(options: RowOptions, setup: &Setup) -> Self {
        Self {
            // Two people, with no opening rule and no clock.
            options: RowOptions { look: options.look, opener: options.opener, ..RowOptions::new(options.rules) },
            history: History::new(Stones::of(setup).fallen(options.rules)),
            deletions: DeletedBranches::default(),
            selected_side: Some(setup.turn),
            turn: setup.turn,
            source: None,
            win: Pending::Idle,
        }
    }

    /// The editor opens even on stones that contradict each other, and says what is wrong.
    pub fn from_link(options: RowOptions, setup: &Setup, context: &mut Context) -> Self {
        if let Some(error) = SetupError::in_link(options.rules, setup) {
            context.notices.alert = Some(error.into());
        }
        Self::new(options, setup)
    }

    fn playable_position(&self) -> Result<Position, SetupError> {
        self.history.position().error(self.options.rules, self.pieces()).map_or_else(|| Ok(self.position()), Err)
    }

    fn start_game(&self, rng: &mut Rng) -> Result<RowMode, SetupError> {
        Ok(RowMode::new(RowGame::starting_at(Key(rng.u64(..)), self.options, self.playable_position()?), rng))
    }

    fn update(&mut self, action: SetupAction) -> Result<(), SetupError> {
        match action {
            SetupAction::SelectSide(side) => self.selected_side = side,
            SetupAction::SetTurn(side) => (self.turn, self.win) = (side, Pending::Idle),
            SetupAction::Clear => self.edit(Edit::Clear),
            SetupAction::MakePuzzle => self.win = self.playable_position().map(|_| Pending::Waiting)?,
        }
        Ok(())
    }

    fn pieces(&self) -> BySide<Piece> {
        pieces(&self.options)
    }

    fn counts(&self) -> BySide<usize> {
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
        self.win = Pending::Idle;
    }

    /// Clicking a stone of the selected side removes it, so a slip costs one tap.
    fn edit_at(&self, point: Point) -> Option<Edit> {
        let (stones, rules) = (self.history.position(), self.options.rules);
        match (self.selected_side, stones.side_at(point)) {
            (Some(side), None) => Some(Edit::Put(stones.landing(point, rules), side)),
            (Some(side), Some(occupant)) if occupant != side => Some(Edit::Put(point, side)),
            (_, occupant) => occupant.map(|_| Edit::Remove(stones.uppermost(point, rules))),
        }
    }
}

impl ModeAction for SetupSwitch {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        Ok(match (self, mode.downcast_ref(), mode.downcast_ref::<SetupMode>()) {
            (Self::Begin, Some(RowMode { game, .. }), _) => Some(Switch::to(SetupMode {
                source: game.is_worth_keeping().then_some(game.id),
                ..SetupMode::new(game.state.options, &game.position().to_setup())
            })),
            (Self::Play | Self::Analyse, _, Some(editor)) => {
                let mut game = editor.start_game(context.rng)?;
                if *self == Self::Analyse {
                    game.update(RowAction::Study(StudyAction::Show(Some(StudyTab::Engine))), context)?;
                }
                Some(Switch::to(game))
            }
            _ => None,
        })
    }
}

impl HasHistory for SetupMode {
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

impl Mode for SetupMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        let point = match input {
            Input::Click(point) | Input::Tap(point) => point,
            Input::Typed(text) => match self.options.rules.size().read_typed(&text) {
                Ok(square) => square,
                Err(_) => self.position().square_for(self.position().read_typed(&text)?)?,
            },
            _ => return Ok(()),
        };
        if let Some(edit) = self.edit_at(point) {
            self.edit(edit);
            context.notices.play_sound(Sound::Stone);
        }
        Ok(())
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        (self.history, self.deletions) = self.after_navigation(&self.deletions, navigation, context.notices);
        self.win = Pending::Idle;
    }

    fn hint(&mut self, _context: &mut Context) -> Result<(), Alert> {
        Err(SetupError::NoHint.into())
    }

    fn play_again(&self, _context: &mut Context) -> Option<Box<dyn Mode>> {
        Some(Box::new(Self::new(self.options, &Setup::default())))
    }

    fn job(&self, lane: Lane, _settings: &Settings) -> Option<Job> {
        (lane == Lane::Analysis && self.win.is_waiting()).then(|| Job::MakePuzzle((&self.position()).into()))
    }

    fn on_report(&mut self, report: Report, _context: &mut Context) -> Result<(), Alert> {
        self.win = if let Report::WinsIn(Some(moves)) = report { Pending::Ready(moves) } else { Pending::Idle };
        self.win.ready().map(drop).ok_or(SetupError::NoWin(self.pieces()[self.turn]).into())
    }

    fn cancel_job(&mut self, _lane: Lane) {
        self.win = Pending::Idle;
    }

    fn successor(&self) -> Option<Box<dyn Mode>> {
        let win = Some(*self.win.ready()?);
        let puzzle = PuzzleLink { rules: self.options.rules, setup: self.setup(), win, tried: Vec::new() };
        Some(Box::new(PuzzleMode::just_made(puzzle)))
    }

    fn shown(&self) -> NodeId {
        self.history.shown()
    }

    fn board(&self, _settings: &Settings) -> BoardView {
        let mut board = plain_board(&self.position(), self.pieces());
        board.next = self.selected_side.map(|side| self.pieces()[side]);
        board
    }

    fn move_list(&self) -> MoveList {
        self.to_move_list(&self.deletions)
    }

    fn link(&self) -> Fragment {
        Link::Setup { options: self.options, setup: self.setup() }.to_fragment()
    }

    fn record(&self) -> Option<AnyGame> {
        Some(record(&History::new(self.position())))
    }
}
