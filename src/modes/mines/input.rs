//! Turns clicks, presses and typed text into Minesweeper's moves.

use super::{DealState, MinesMode};
use crate::{
    app::{
        Context, Hold, Input,
        notices::{Alert, InputError, Sound},
    },
    store::MinesControls,
};
use std::rc::Rc;
use takeback_mines::{Move, Outcome, SquareState, deal::deal_quickly, recording::ClickKind};
use takeback_records::game::{MinesStats, PlayedBoard};
use takeback_rules::{
    grid::{NotationError, Point},
    history::Snapshot,
};

#[derive(Clone, Copy, Default, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum Verb {
    #[default]
    Open,
    Chord,
    Flag,
    Unflag,
    #[strum(serialize = "f")]
    ToggleFlag,
}

/// What the player has put on a covered square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    Blank,
    Flag,
    Question,
}

impl MinesMode {
    pub fn on_input(&mut self, input: Input, controls: MinesControls, context: &mut Context) -> Result<(), Alert> {
        let (kind, point) = match input {
            Input::Click(point) if controls.click_flags(self.flag_mode) && self.can_flag(point) => {
                (ClickKind::Flag, point)
            }
            Input::Tap(point) if controls.tap_flags(self.flag_mode) && self.can_flag(point) => (ClickKind::Flag, point),
            Input::Click(point)
                if !controls.click_chords && matches!(self.square_state(point), Some(SquareState::Number(_))) =>
            {
                self.waste_click(point, context);
                return Ok(());
            }
            Input::Click(point) | Input::Tap(point) => (ClickKind::Open, point),
            Input::Hold(point, hold) => {
                self.hold(point, hold, controls, context);
                return Ok(());
            }
            Input::RightClick(point) => (ClickKind::Flag, point),
            Input::Chord(point) => (ClickKind::Chord, point),
            Input::Press(point) => {
                self.overlay.pressed = point;
                return Ok(());
            }
            Input::Typing(text) => {
                self.overlay.aim = self.read_typed(&text).ok().map(|(_, point)| point);
                return Ok(());
            }
            Input::Typed(text) => return self.play_typed(&text, context),
        };
        // A click that does nothing is part of playing fast, and gets no message.
        if kind == ClickKind::Flag {
            self.cycle_marking(point, controls, context);
        } else {
            self.click_square(kind, point, context).ok();
        }
        Ok(())
    }

    /// A click on a number that may not chord still counts against efficiency.
    fn waste_click(&mut self, point: Point, context: &Context) {
        self.overlay.pressed = None;
        if self.playback.is_none() && self.game.is_under_way() {
            self.save_time(context.instant);
            // Refused, as the square is open, and so recorded as wasted.
            self.game.play(Move::Open(point), context.now).ok();
        }
    }

    /// A flag, then a question mark if the player wants those, then nothing. `None` if the square takes no marking.
    fn next_marking(&self, point: Point, controls: MinesControls) -> Option<Marking> {
        let is_dealing = matches!(self.overlay.deal_state, DealState::Waiting(_));
        if is_dealing || self.game.position().outcome().is_some() {
            return None;
        }
        match self.square_state(point)? {
            SquareState::Covered if self.game.state.questions.contains(&point) => Some(Marking::Blank),
            SquareState::Covered if !controls.no_flags => Some(Marking::Flag),
            SquareState::Flagged if controls.question_marks => Some(Marking::Question),
            SquareState::Flagged => Some(Marking::Blank),
            _ => None,
        }
    }

    fn cycle_marking(&mut self, point: Point, controls: MinesControls, context: &mut Context) {
        self.overlay.pressed = None;
        let Some(marking) = self.next_marking(point, controls) else { return };
        if marking == Marking::Flag || self.square_state(point) == Some(SquareState::Flagged) {
            self.click_square(ClickKind::Flag, point, context).ok();
        }
        if marking == Marking::Question {
            self.game.state.questions.insert(point);
        } else {
            self.game.state.questions.remove(&point);
        }
    }

    /// A long press does what a tap does not. It may yet become a pan, so the game changes only when the finger lifts.
    fn hold(&mut self, point: Point, hold: Hold, controls: MinesControls, context: &mut Context) {
        let was_marking = self.overlay.held.take().is_some();
        let opens = controls.tap_flags(self.flag_mode);
        match hold {
            Hold::Begun => {
                self.overlay.held = Some(point).zip(self.next_marking(point, controls)).filter(|_| !opens);
                if opens || self.overlay.held.is_some() {
                    context.notices.play_sound(Sound::Flag);
                }
            }
            Hold::Released if opens => drop(self.click_square(ClickKind::Open, point, context)),
            Hold::Released if was_marking => {
                // The flag was heard when it was shown.
                let sound = context.notices.last_sound;
                self.cycle_marking(point, controls, context);
                context.notices.last_sound = sound;
            }
            Hold::Released | Hold::Abandoned => {}
        }
    }

    fn square_state(&self, point: Point) -> Option<SquareState> {
        let position = self.game.position();
        position.size().contains(point).then(|| position.state_at(point))
    }

    /// The first square is always opened, and a number chorded.
    fn can_flag(&self, point: Point) -> bool {
        self.game.position().layout().is_some()
            && matches!(self.square_state(point), Some(SquareState::Covered | SquareState::Flagged))
    }

    /// `f 3` is the square f3, and `f c3` a flag.
    fn read_typed(&self, text: &str) -> Result<(Verb, Point), NotationError> {
        let size = self.game.position().size();
        let with_verb = text.trim().split_once(char::is_whitespace).and_then(|(verb, square)| {
            Some((verb.parse().ok()?, square)).filter(|_| square.trim().parse::<u32>().is_err())
        });
        let (verb, square) = with_verb.unwrap_or((Verb::default(), text));
        Ok((verb, size.read_typed(square)?))
    }

    fn play_typed(&mut self, text: &str, context: &mut Context) -> Result<(), Alert> {
        self.overlay.aim = None;
        let (verb, point) = self.read_typed(text)?;
        let kind = match (verb, self.game.position().state_at(point)) {
            (Verb::Flag, SquareState::Flagged) => return Err(InputError::AlreadyFlagged(point).into()),
            (Verb::Unflag, SquareState::Covered) => return Err(InputError::NotFlagged(point).into()),
            (Verb::Chord, SquareState::Covered | SquareState::Flagged) => {
                return Err(InputError::NotANumber(point).into());
            }
            (Verb::Flag | Verb::Unflag | Verb::ToggleFlag, _) => ClickKind::Flag,
            (Verb::Open | Verb::Chord, _) => ClickKind::Open,
        };
        self.click_square(kind, point, context)
    }

    fn click_square(&mut self, kind: ClickKind, point: Point, context: &mut Context) -> Result<(), Alert> {
        self.overlay.pressed = None;
        // The player cannot see the board that such a click would land on.
        if matches!(self.overlay.deal_state, DealState::Waiting(_)) {
            return Err(InputError::Dealing.into());
        }
        // Everyone starts a board of the day from the same square.
        let is_a_start = kind == ClickKind::Open && self.game.position().layout().is_none();
        let point = self.game.state.safe_start.filter(|_| is_a_start && self.game.daily().is_some()).unwrap_or(point);
        match self.game.interpret(kind, point)? {
            Some(played) => self.play(played, context)?,
            // On a first visit, the worker would take seconds to download.
            None => match deal_quickly(self.game.state.field, point, self.deal_seed()) {
                Some(layout) => self.play(Move::Deal(point, layout), context)?,
                None => self.overlay.deal_state = DealState::Waiting(point),
            },
        }
        Ok(())
    }

    pub(super) fn play(&mut self, played: Move, context: &mut Context) -> Result<(), Alert> {
        let before = self.game.position().clone();
        let is_a_flag = matches!(played, Move::Flag(_) | Move::Unflag(_));
        let point = played.point();
        if self.playback.is_some() {
            // A move ends the watching. A stray click leaves no trace in the game.
            before.play(&played)?;
            self.playback = None;
        }
        self.save_time(context.instant);
        if self.game.play(played, context.now)? {
            context.library.save_achievement(self.game.id, self.game.achievement());
            if let Some(board) = PlayedBoard::of(&self.game) {
                context.library.save_stats(MinesStats::Board(board));
            }
        }
        context.notices.play_sound(match self.game.position().outcome() {
            Some(Outcome::Won) => Sound::Win,
            Some(Outcome::Lost(_)) => Sound::Explosion,
            None if is_a_flag => Sound::Flag,
            None => Sound::Open,
        });
        context.notices.note = None;
        self.show_new_position();
        self.overlay.ripple = self.ripple(&before, point).map(Rc::new);
        Ok(())
    }
}
