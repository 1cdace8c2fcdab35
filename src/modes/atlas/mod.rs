//! The atlas of renju's 26 openings. It has no board of its own: each opening is a book, to study or to drill.

#[cfg(test)]
mod tests;
mod view;

pub use view::AtlasSheet;

use crate::{
    app::{Action, Destination, Dialog, HistoryUpdate, HomeSections, ModeFactory, SharedState},
    i18n,
    modes::{
        drill::DrillMode,
        row::{RowMode, StudyTab},
    },
    store::{Bookmark, SavedGame, Timestamp},
    ui::controls::Tile,
};
use std::rc::Rc;
use takeback_coach::AtlasEntry;
use takeback_records::{
    game::{Key, RowGame},
    settings::RowOptions,
};
use takeback_rules::{
    history::NodeId,
    row::{Move, Rule, Rules, Side},
};
use yew::html;

pub struct Factory;

impl ModeFactory for Factory {
    fn home(&self, _page: SharedState) -> HomeSections {
        let tiles = html! { <Tile title={t!("atlas")} detail={t!("atlas-tile")} action={Dialog::from(AtlasSheet)} /> };
        HomeSections { tiles, ..HomeSections::default() }
    }
}

/// The id is the opening's, so that a drill goes on from what the player has learnt.
fn book(AtlasEntry { opening, lines, .. }: &AtlasEntry) -> RowGame {
    let options = RowOptions::for_records(Rules::tournament(Rule::Renju));
    let mut game = RowGame::new(Key::of_text("atlas").then(opening.name), options);
    game.name = i18n::club::opening_code(*opening);
    game.state.is_book = true;
    let history = &mut game.history;
    let mut add =
        |from, moves: &[_]| moves.iter().fold(from, |at, &point| history.add(at, Move::Place(point)).unwrap_or(at));
    let third = add(NodeId::START, &opening.stones);
    let ends: Vec<NodeId> = lines.iter().map(|line| add(third, line)).collect();
    history.edit_note(third, |note| note.comment = t!("atlas-opinion"));
    history.jump(ends.first().copied().unwrap_or(third));
    history.jump(third);
    game
}

/// Opens an opening's book in Study, or in a drill as a side.
fn open(entry: &AtlasEntry, drill: Option<Side>) -> Action {
    let mode_state = drill.map_or_else(|| RowMode::studying(StudyTab::Tree), DrillMode::starting_as);
    let bookmark = Bookmark::of_borrowed(SavedGame::whole(&book(entry), 0, Timestamp::EARLIEST), mode_state);
    Action::Open(Destination::Bookmark(Rc::new(bookmark)), HistoryUpdate::Push)
}
