//! The current line of a history, as a list to click on.

use crate::{
    coach::Verdict,
    game::Play,
    grid::Point,
    history::{History, NodeId, Snapshot},
    session::Session,
};

/// One of the moves that were tried from the same position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    pub id: NodeId,
    pub word: &'static str,
    pub point: Point,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: NodeId,
    pub ply: usize,
    /// The move that led here, with the side that made it or the kind that it is. The start has none.
    pub played: Option<(&'static str, Point)>,
    pub is_shown: bool,
    pub verdict: Option<Verdict>,
    /// This move and the others tried in its place. Empty if it is the only one.
    pub forks: Vec<Fork>,
}

impl Entry {
    /// "12. O h8"
    pub fn label(&self) -> String {
        self.played.map_or("Start".into(), |(word, point)| format!("{}. {word} {point}", self.ply))
    }
}

pub fn entries(session: &Session) -> Vec<Entry> {
    let mut entries = match &session.game.play {
        Play::Row(game) => {
            let names = game.settings.names();
            line(&game.history, |after, played| (names[(!after.turn()).index()], played.point()))
        }
        Play::Mines(game) => line(&game.history, |_, played| (played.verb(), played.point())),
    };
    if let Some(review) = &session.review {
        entries.iter_mut().for_each(|entry| entry.verdict = review.remark(entry.id).map(|remark| remark.verdict));
    }
    entries
}

fn line<S: Snapshot>(history: &History<S>, describe: impl Fn(&S, &S::Move) -> (&'static str, Point)) -> Vec<Entry> {
    let played = |id| history.move_to(id).map(|played| describe(history.position_at(id), played));
    let entry = |(ply, id)| {
        let tried = history
            .parent(id)
            .map(|parent| history.children(parent))
            .filter(|tried| tried.len() > 1)
            .unwrap_or_default();
        let forks = tried.iter().filter_map(|&id| played(id).map(|(word, point)| Fork { id, word, point })).collect();
        Entry { id, ply, played: played(id), is_shown: id == history.shown(), verdict: None, forks }
    };
    history.line().enumerate().map(entry).collect()
}
