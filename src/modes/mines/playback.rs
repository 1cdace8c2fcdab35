//! Watching a game again. It only moves through the history, so a click on the board plays on from there.

use super::{MinesAction, MinesMode, review::draw_remark};
use crate::app::{
    Action, Pending,
    board_view::{BoardView, Mark},
    notices::{Alert, InputError},
};
use std::rc::Rc;
use takeback_coach::mines_review::MinesReview;
use takeback_mines::recording::Recording;
use takeback_records::game::{Instant, Statistics};
use takeback_rules::history::NodeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    /// Plays the replay from the start.
    Watch,
    Play,
    Pause,
    /// Goes to this time, in milliseconds.
    Seek(u32),
    Speed(Speed),
    Review,
    /// Goes to the position of the review's remark with this index.
    ShowRemark(usize),
    Close,
}

impl From<ReplayAction> for Action {
    fn from(action: ReplayAction) -> Self {
        MinesAction::Replay(action).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    pub percent: u16,
}

/// The time that a replay has reached. It is handed the clock, so the state need not change between clicks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playhead {
    pub at: u32,
    running_since: Option<(Instant, Speed)>,
}

impl Playhead {
    fn stopped_at(at: u32) -> Self {
        Self { at, running_since: None }
    }

    pub fn time(self, now: Instant) -> u32 {
        let run =
            self.running_since.map_or(0, |(since, speed)| u64::from(now.since(since)) * u64::from(speed.percent) / 100);
        self.at.saturating_add(run.try_into().unwrap_or(u32::MAX))
    }
}

#[derive(Clone)]
pub struct Playback {
    pub recording: Rc<Recording>,
    /// The position after each click.
    nodes: Rc<[NodeId]>,
    pub statistics: Option<Statistics>,
    /// How many of the clicks the board shows.
    done: usize,
    pub playhead: Playhead,
    pub is_playing: bool,
    pub speed: Speed,
    pub review: Pending<Rc<MinesReview>>,
    /// The index of the remark whose position is on the board.
    pub remark: Option<usize>,
}

impl Playback {
    fn node(&self) -> NodeId {
        self.done.checked_sub(1).map_or(NodeId::START, |click| self.nodes[click])
    }

    pub(super) fn end(&self) -> NodeId {
        self.nodes.last().copied().unwrap_or_default()
    }

    fn seek(&mut self, time: u32) {
        self.playhead = Playhead::stopped_at(time.min(self.recording.duration()));
        self.done = self.recording.clicks_by(time);
        self.remark = None;
    }

    fn show_remark(&mut self, index: usize) {
        if let Some(remark) = self.review.ready().and_then(|review| review.remarks.get(index)) {
            self.done = remark.click;
            self.playhead = Playhead::stopped_at(remark.at);
            self.is_playing = false;
            self.remark = Some(index);
        }
    }

    fn play(&mut self) {
        if self.done == self.nodes.len() {
            self.seek(0);
        }
        self.is_playing = true;
    }

    /// Pauses at a position that the player has gone to by another way. `None` if it is not on the recorded line.
    fn stop_at(&mut self, node: NodeId) -> Option<()> {
        let click = self.nodes.iter().position(|&other| other == node);
        self.done = if node == NodeId::START { 0 } else { click? + 1 };
        self.playhead = Playhead::stopped_at(click.map_or(0, |click| self.recording.clicks[click].at));
        self.is_playing = false;
        self.remark = None;
        Some(())
    }

    /// The time at which the board or its clock next changes.
    pub fn next_change(&self) -> u32 {
        let next_second = (self.playhead.at / 1000 + 1).saturating_mul(1000);
        self.recording.clicks.get(self.done).map_or(0, |click| click.at.min(next_second))
    }

    pub(super) fn draw(&self, board: &mut BoardView) {
        if let Some((review, index)) = self.review.ready().zip(self.remark) {
            return draw_remark(&review.remarks[index], board);
        }
        let last_click = self.recording.clicks[..self.done].last();
        board.mark(last_click.and_then(|click| click.point), Mark::LastMove);
    }
}

impl MinesMode {
    /// A replay paused at the shown position, or at the end if that position is on another line.
    pub(super) fn new_playback(&self) -> Option<Playback> {
        let history = &self.game.history;
        let (recording, nodes) = Recording::of(history)?;
        let clicks = recording.clicks.len().try_into().ok()?;
        let end = *nodes.last()?;
        // A result also counts the clicks that were taken back, which a recording leaves out.
        let of_the_line = || Statistics::of(history.position_at(end), recording.duration(), clicks);
        let mut playback = Playback {
            statistics: self.game.statistics_at(end).or_else(of_the_line),
            done: nodes.len(),
            playhead: Playhead::stopped_at(recording.duration()),
            recording: Rc::new(recording),
            nodes: nodes.into(),
            is_playing: false,
            speed: Speed { percent: 100 },
            review: Pending::Idle,
            remark: None,
        };
        playback.stop_at(history.shown());
        Some(playback)
    }

    pub(super) fn update_playback(&mut self, action: ReplayAction) -> Result<(), Alert> {
        if matches!(action, ReplayAction::Watch | ReplayAction::Review) && self.playback.is_none() {
            self.playback = Some(self.new_playback().ok_or(InputError::NothingToReview)?);
            // A replay stops the clock with the board in sight, which is help.
            if self.game.result().is_none() {
                self.game.assist();
            }
        }
        let Some(mut playback) = self.playback.take() else { return Ok(()) };
        match action {
            ReplayAction::Watch => {
                playback.seek(0);
                playback.play();
            }
            ReplayAction::Play => playback.play(),
            ReplayAction::Pause => playback.is_playing = false,
            ReplayAction::Seek(time) => {
                playback.seek(time);
                playback.is_playing = false;
            }
            ReplayAction::Speed(speed) => playback.speed = speed,
            ReplayAction::Review => playback.review = Pending::Waiting,
            ReplayAction::ShowRemark(index) => playback.show_remark(index),
            ReplayAction::Close => {
                self.go_to(playback.end());
                return Ok(());
            }
        }
        if self.game.history.end() != playback.end() {
            // So that the history lists the recorded line, and no branch off it.
            self.go_to(playback.end());
        }
        self.go_to(playback.node());
        self.playback = Some(playback);
        Ok(())
    }

    /// Follows the player's jumps through the history, and then the passing of time.
    pub(super) fn sync_playback(&mut self, is_visible: bool, now: Instant) {
        let Some(mut playback) = self.playback.take() else { return };
        let history = &self.game.history;
        let is_off_the_line = playback.node() != history.shown() && playback.stop_at(history.shown()).is_none();
        if is_off_the_line || !history.contains(playback.end()) {
            return;
        }
        if playback.playhead.running_since.is_some() {
            playback.seek(playback.playhead.time(now));
            self.go_to(playback.node());
        }
        playback.is_playing &= is_visible && playback.done < playback.nodes.len();
        playback.playhead.running_since = playback.is_playing.then_some((now, playback.speed));
        self.playback = Some(playback);
    }

    fn go_to(&mut self, node: NodeId) {
        if node != self.game.history.shown() {
            self.game.history.jump(node);
            self.odds = None;
            self.show_new_position();
        }
    }
}
