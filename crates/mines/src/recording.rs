//! How a game of Minesweeper was played: each click, and its time.
//!
//! The clicks are kept as attachments of the history's nodes, so they are saved, merged and deleted with the moves.
//! Each has a name of its own and is never changed, so two tabs cannot overwrite each other's.

use crate::{Layout, Move, Position, SquareState};
use serde::{Deserialize, Serialize};
use takeback_rules::sort::sort_by_key;
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
};

/// The name of the attachment that holds when a position's move was made.
const MADE: &str = "made";
/// The name of an attachment that holds a click which did nothing in its position.
const WASTED: &str = "wasted";

/// What a player asks of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ClickKind {
    /// Opens a covered square, and chords a number.
    Open,
    Chord,
    /// Sets or removes a flag.
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Click {
    /// When the click was made, in milliseconds on the game's clock.
    pub at: u32,
    #[serde(rename = "asked")]
    pub kind: ClickKind,
    /// The square, or `None` for a click beside the board.
    pub point: Option<Point>,
    /// Whether the click changed nothing.
    pub is_wasted: bool,
}

impl Click {
    pub fn of(played: &Move, at: u32) -> Self {
        let kind = match played {
            Move::Deal(..) | Move::Open(_) => ClickKind::Open,
            Move::Chord(_) => ClickKind::Chord,
            Move::Flag(_) | Move::Unflag(_) => ClickKind::Flag,
        };
        Self { at, kind, point: Some(played.point()), is_wasted: false }
    }

    /// The move that the click stands for, in a game on `layout`.
    pub fn to_move(self, position: &Position, layout: &Layout) -> Option<Move> {
        let point = self.point.filter(|&point| !self.is_wasted && position.size().contains(point))?;
        Some(match self.kind {
            ClickKind::Open if position.layout().is_none() => Move::Deal(point, layout.clone()),
            ClickKind::Open => Move::Open(point),
            ClickKind::Chord => Move::Chord(point),
            ClickKind::Flag if position.state_at(point) == SquareState::Flagged => Move::Unflag(point),
            ClickKind::Flag => Move::Flag(point),
        })
    }
}

/// One line of a game. Its clock starts at the first open square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    pub layout: Layout,
    pub clicks: Vec<Click>,
}

impl Recording {
    /// The line that was played against the clock, with the position after each of its clicks. `None` before the deal.
    ///
    /// That is the current line, unless it was only tried out after the end. A game from before there were recordings
    /// has all its clicks at 0.
    pub fn of(history: &History<Position>) -> Option<(Self, Vec<NodeId>)> {
        let timed = |id| Some((time_of(history, id)?, history.ply(id), id));
        let latest = timed(history.end()).or_else(|| history.preorder().into_iter().filter_map(timed).max());
        let end = latest.map_or(history.end(), |(.., id)| id);
        let layout = history.position_at(end).layout()?.clone();
        let mut line: Vec<NodeId> = history.ancestry(end).collect();
        line.reverse();

        let mut clicks_and_nodes: Vec<(Click, NodeId)> = Vec::new();
        let mut start = 0;
        for (&before, &after) in line.iter().zip(&line[1..]) {
            let played = history.move_to(after)?;
            let earliest = clicks_and_nodes.last().map_or(0, |(click, _)| click.at);
            let at = time_of(history, after).unwrap_or(0).max(earliest);
            // Clicks outside this time were made on coming back here, after a takeback.
            let wasted = wasted_at(history, before).into_iter().filter(|click| (earliest..=at).contains(&click.at));
            clicks_and_nodes.extend(wasted.map(|click| (click, before)));
            clicks_and_nodes.push((Click::of(played, at), after));
            if matches!(played, Move::Deal(..)) {
                start = at;
            }
        }
        let from_the_start = |(click, id): (Click, NodeId)| (Click { at: click.at.saturating_sub(start), ..click }, id);
        let (clicks, nodes) = clicks_and_nodes.into_iter().map(from_the_start).unzip();
        Some((Self { layout, clicks }, nodes))
    }

    /// The time of the last click, in milliseconds.
    pub fn duration(&self) -> u32 {
        self.clicks.last().map_or(0, |click| click.at)
    }

    /// How many of the clicks have been made by a time.
    pub fn clicks_by(&self, time: u32) -> usize {
        self.clicks.partition_point(|click| click.at <= time)
    }
}

/// Notes a click: the one that has just led to the shown position, or one that was wasted there.
pub fn note_click(history: &mut History<Position>, click: Click) {
    let Click { at, kind, point, is_wasted } = click;
    let shown = history.shown();
    if is_wasted {
        let json = serde_json::to_string(&(at, kind, point)).unwrap_or_default();
        history.edit_note(shown, |note| {
            note.attachments.insert(format!("{WASTED} {at} {}", note.attachments.len()), json);
        });
    } else if time_of(history, shown).is_none() {
        history.edit_note(shown, |note| drop(note.attachments.insert(format!("{MADE} {at}"), at.to_string())));
    }
}

/// When a position was first reached, in any tab.
pub fn time_of(history: &History<Position>, id: NodeId) -> Option<u32> {
    attached(history, id, MADE).filter_map(|json| json.parse().ok()).min()
}

fn wasted_at(history: &History<Position>, id: NodeId) -> Vec<Click> {
    let click = |(at, kind, point): (u32, ClickKind, Option<Point>)| {
        let point = point.filter(|&point| history.position().size().contains(point));
        Click { at, kind, point, is_wasted: true }
    };
    let mut clicks: Vec<Click> =
        attached(history, id, WASTED).filter_map(|json| serde_json::from_str(json).ok()).map(click).collect();
    sort_by_key(&mut clicks, |click| click.at);
    clicks
}

fn attached<'a>(history: &'a History<Position>, id: NodeId, prefix: &str) -> impl Iterator<Item = &'a str> {
    let attachments = history.note(id).into_iter().flat_map(|note| &note.attachments);
    attachments.filter(move |(name, _)| name.split(' ').next() == Some(prefix)).map(|(_, json)| json.as_str())
}
