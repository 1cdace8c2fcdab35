//! Turns presses and releases into opens, flags and chords, as the desktop Minesweepers do.

use super::{MAX_CLICKS, ReplayErrorKind};
use crate::game::{GameId, MinesGame};
use enumset::{EnumSet, EnumSetType};
use std::collections::BTreeSet;
use takeback_mines::{
    Layout, SquareState,
    recording::{Click, ClickKind},
};
use takeback_rules::grid::Point;

/// A square's side in pixels, where a file does not say.
pub(super) const DEFAULT_SQUARE_PIXELS: u8 = 16;

#[derive(Debug, EnumSetType)]
pub(super) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Event {
    Move,
    Down(Button),
    Up(Button),
    Toggle(Button),
    BothDown,
    /// The left button goes down with Shift held, so its release chords.
    ShiftLeftDown,
    ToggleQuestionMarks,
    /// A flag that was set before the first click.
    Flag,
}

impl Event {
    /// The numbers that RMV and EVF share.
    pub fn numbered(kind: u8) -> Result<Self, ReplayErrorKind> {
        Ok(match kind {
            1 => Self::Move,
            2 => Self::Down(Button::Left),
            3 => Self::Up(Button::Left),
            4 => Self::Down(Button::Right),
            5 => Self::Up(Button::Right),
            6 => Self::Down(Button::Middle),
            7 => Self::Up(Button::Middle),
            _ => return Err(ReplayErrorKind::Event(kind)),
        })
    }
}

pub(super) struct Mouse {
    game: MinesGame,
    layout: Layout,
    /// A square's side in pixels.
    square: i32,
    held: EnumSet<Button>,
    /// The left button is still down after a chord, so its release opens nothing.
    has_chorded: bool,
    /// The left button went down with Shift.
    is_shifted: bool,
    /// Where the right button went down to no effect. That is a wasted click only if no chord follows.
    idle_press: Option<Option<Point>>,
    /// The squares with a question mark, in a game that has those. They open as any other.
    question_marks: Option<BTreeSet<Point>>,
    /// On the file's clock: the latest event, and the first open square.
    time: u32,
    start: Option<u32>,
}

impl Mouse {
    pub fn new(layout: Layout, square: u8, has_question_marks: bool) -> Result<Self, ReplayErrorKind> {
        if square == 0 {
            return Err(ReplayErrorKind::Header);
        }
        Ok(Self {
            game: MinesGame::on_board(GameId::START, layout.clone(), None, 0),
            layout,
            square: square.into(),
            held: EnumSet::new(),
            has_chorded: false,
            is_shifted: false,
            idle_press: None,
            question_marks: has_question_marks.then(BTreeSet::new),
            time: 0,
            start: None,
        })
    }

    /// `x` and `y` are pixels from the board's top left.
    pub fn event(&mut self, event: Event, milliseconds: u32, x: i32, y: i32) -> Result<(), ReplayErrorKind> {
        self.time = self.time.max(milliseconds);
        let point = self.layout.size().at_from_top(x.div_euclid(self.square), y.div_euclid(self.square));
        match event {
            Event::Move => {}
            Event::Toggle(button) if self.held.contains(button) => self.release(button, point),
            Event::Down(button) | Event::Toggle(button) => self.press(button, point),
            Event::Up(button) => self.release(button, point),
            Event::BothDown => self.held |= Button::Left | Button::Right,
            Event::ShiftLeftDown => {
                self.press(Button::Left, point);
                self.is_shifted = true;
            }
            Event::ToggleQuestionMarks => self.question_marks = self.question_marks.is_none().then(BTreeSet::new),
            Event::Flag => self.click(ClickKind::Flag, point),
        }
        if self.game.state.clicks as usize > MAX_CLICKS { Err(ReplayErrorKind::TooManyClicks) } else { Ok(()) }
    }

    /// For formats that say which buttons are down, and not which have changed.
    pub fn hold(&mut self, held: EnumSet<Button>, milliseconds: u32, x: i32, y: i32) -> Result<(), ReplayErrorKind> {
        let mut events = held.iter().map(Event::Down).chain((!held).iter().map(Event::Up));
        events.try_for_each(|event| self.event(event, milliseconds, x, y))
    }

    pub fn into_game(self) -> MinesGame {
        self.game
    }

    fn press(&mut self, button: Button, point: Option<Point>) {
        if !self.held.insert(button) || button != Button::Right || self.held.contains(Button::Left) {
            return;
        }
        let cover = point.map(|point| self.game.position().state_at(point));
        match (point.zip(cover), &mut self.question_marks) {
            (None | Some((_, SquareState::Number(_))), _) => self.idle_press = Some(point),
            (Some((square, SquareState::Flagged)), Some(marks)) => {
                marks.insert(square);
                self.click(ClickKind::Flag, point);
            }
            (Some((square, _)), Some(marks)) if marks.contains(&square) => {
                marks.remove(&square);
                self.waste(ClickKind::Flag, point);
            }
            _ => self.click(ClickKind::Flag, point),
        }
    }

    fn release(&mut self, button: Button, point: Option<Point>) {
        let is_a_chord = button == Button::Middle || self.held.is_superset(Button::Left | Button::Right);
        if !self.held.remove(button) {
            return;
        }
        let is_a_chord = std::mem::take(&mut self.is_shifted) || is_a_chord;
        let idle_press = self.idle_press.take();
        if is_a_chord && point.is_some() {
            self.click(ClickKind::Chord, point);
        } else if !is_a_chord && button == Button::Left && !self.has_chorded {
            self.click(ClickKind::Open, point);
        } else if !is_a_chord && let Some(pressed) = idle_press {
            self.waste(ClickKind::Flag, pressed);
        }
        self.has_chorded = is_a_chord && self.held.contains(Button::Left);
    }

    fn click(&mut self, asked: ClickKind, point: Option<Point>) {
        let click = Click { at: self.clock(), kind: asked, point, is_wasted: false };
        let played = click.to_move(self.game.position(), &self.layout);
        if played.is_none_or(|played| self.game.history.play(played).is_err()) {
            return self.waste(asked, point);
        }
        if self.game.position().layout().is_some() {
            self.start.get_or_insert(self.time);
        }
        self.record_click(click);
    }

    /// Records a click that changed nothing. Before the first open square and after the last, it does not count.
    fn waste(&mut self, asked: ClickKind, point: Option<Point>) {
        if self.start.is_some() && self.game.position().outcome().is_none() {
            self.record_click(Click { at: self.clock(), kind: asked, point, is_wasted: true });
        }
    }

    fn record_click(&mut self, click: Click) {
        takeback_mines::recording::note_click(&mut self.game.history, click);
        self.game.state.clicks += 1;
        self.game.state.milliseconds = click.at;
    }

    fn clock(&self) -> u32 {
        self.start.map_or(0, |start| self.time - start)
    }
}
