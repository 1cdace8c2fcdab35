//! Turns presses and releases into opens, flags and chords, as the desktop Minesweepers do.

use super::{MAX_CLICKS, ReplayDamage};
use crate::{MinesRecord, game::Stopwatch};
use enumset::{EnumSet, EnumSetType};
use std::collections::BTreeSet;
use takeback_mines::{
    Cover, Layout, Outcome,
    recording::{Click, MinesMove},
};
use takeback_rules::grid::Point;

/// In pixels, where a file does not say.
pub(super) const USUAL_SQUARE: u8 = 16;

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
    /// One that was set before the first click.
    Flag,
}

impl Event {
    /// The numbers that RMV and EVF share.
    pub fn numbered(kind: u8) -> Result<Self, ReplayDamage> {
        Ok(match kind {
            1 => Self::Move,
            2 => Self::Down(Button::Left),
            3 => Self::Up(Button::Left),
            4 => Self::Down(Button::Right),
            5 => Self::Up(Button::Right),
            6 => Self::Down(Button::Middle),
            7 => Self::Up(Button::Middle),
            _ => return Err(ReplayDamage::Event(kind)),
        })
    }
}

pub(super) struct Mouse {
    record: MinesRecord,
    layout: Layout,
    /// In pixels.
    square: i32,
    held: EnumSet<Button>,
    /// The left button is still down after a chord, so its release opens nothing.
    has_chorded: bool,
    /// Where the right button went down to no effect. That is a wasted click only if no chord follows.
    idle_press: Option<Option<Point>>,
    /// The squares with a question mark, in a game that has those. They open as any other.
    question_marks: Option<BTreeSet<Point>>,
    /// On the file's clock: the latest event, and the first open square.
    time: u32,
    start: Option<u32>,
}

impl Mouse {
    pub fn new(layout: Layout, square: u8, has_question_marks: bool) -> Result<Self, ReplayDamage> {
        if square == 0 {
            return Err(ReplayDamage::Header);
        }
        Ok(Self {
            record: MinesRecord::on_board(layout.clone()),
            layout,
            square: square.into(),
            held: EnumSet::new(),
            has_chorded: false,
            idle_press: None,
            question_marks: has_question_marks.then(BTreeSet::new),
            time: 0,
            start: None,
        })
    }

    /// `x` and `y` are pixels from the board's top left.
    pub fn event(&mut self, event: Event, milliseconds: u32, x: i32, y: i32) -> Result<(), ReplayDamage> {
        self.time = self.time.max(milliseconds);
        let point = self.layout.size().at_from_top(x.div_euclid(self.square), y.div_euclid(self.square));
        match event {
            Event::Move => {}
            Event::Toggle(button) if self.held.contains(button) => self.release(button, point),
            Event::Down(button) | Event::Toggle(button) => self.press(button, point),
            Event::Up(button) => self.release(button, point),
            Event::BothDown => self.held |= Button::Left | Button::Right,
            Event::Flag => self.click(MinesMove::Flag, point),
        }
        if self.record.clicks as usize > MAX_CLICKS { Err(ReplayDamage::TooManyClicks) } else { Ok(()) }
    }

    pub fn into_record(self) -> MinesRecord {
        MinesRecord { cleared: self.record.position().outcome() == Some(Outcome::Won), ..self.record }
    }

    fn press(&mut self, button: Button, point: Option<Point>) {
        if !self.held.insert(button) || button != Button::Right || self.held.contains(Button::Left) {
            return;
        }
        let cover = point.map(|point| self.record.position().cover(point));
        match (point.zip(cover), &mut self.question_marks) {
            (None | Some((_, Cover::Number(_))), _) => self.idle_press = Some(point),
            (Some((square, Cover::Flagged)), Some(marks)) => {
                marks.insert(square);
                self.click(MinesMove::Flag, point);
            }
            (Some((square, _)), Some(marks)) if marks.contains(&square) => {
                marks.remove(&square);
                self.waste(MinesMove::Flag, point);
            }
            _ => self.click(MinesMove::Flag, point),
        }
    }

    fn release(&mut self, button: Button, point: Option<Point>) {
        let is_a_chord = button == Button::Middle || self.held.is_superset(Button::Left | Button::Right);
        if !self.held.remove(button) {
            return;
        }
        let idle_press = self.idle_press.take();
        if is_a_chord && point.is_some() {
            self.click(MinesMove::Chord, point);
        } else if !is_a_chord && button == Button::Left && !self.has_chorded {
            self.click(MinesMove::Open, point);
        } else if !is_a_chord && let Some(pressed) = idle_press {
            self.waste(MinesMove::Flag, pressed);
        }
        self.has_chorded = is_a_chord && self.held.contains(Button::Left);
    }

    fn click(&mut self, asked: MinesMove, point: Option<Point>) {
        let click = Click { at: self.clock(), asked, point, is_wasted: false };
        let played = click.to_move(self.record.position(), &self.layout);
        if played.is_none_or(|played| self.record.history.play(played).is_err()) {
            return self.waste(asked, point);
        }
        if self.record.position().layout().is_some() {
            self.start.get_or_insert(self.time);
        }
        self.note(click);
    }

    /// Before the first open square and after the last, such a click does not count.
    fn waste(&mut self, asked: MinesMove, point: Option<Point>) {
        if self.start.is_some() && self.record.position().outcome().is_none() {
            self.note(Click { at: self.clock(), asked, point, is_wasted: true });
        }
    }

    fn note(&mut self, click: Click) {
        takeback_mines::recording::note_click(&mut self.record.history, click);
        self.record.clicks += 1;
        self.record.stopwatch = Stopwatch::stopped_at(click.at);
    }

    fn clock(&self) -> u32 {
        self.start.map_or(0, |start| self.time - start)
    }
}
