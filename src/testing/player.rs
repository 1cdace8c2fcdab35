//! What a player does in a tab, and what they see there.

use super::browser::Tab;
use crate::worker::catalog::{Found, Search};
use crate::{
    app::{
        Action, Destination, Dialog, HistoryUpdate, Input, ShareOutcome,
        board_view::{Mark, SquareView},
        files::FileAction,
        library::LibraryAction,
        move_list::{Jump, Navigation},
        notices::Alert,
    },
    i18n,
    modes::{mines::MinesMode, row::RowMode},
    store::ListedGame,
};
use std::{collections::BTreeMap, fmt::Display, rc::Rc};
use takeback_records::database::Filter;
use takeback_records::{
    AnyGame, Format, export,
    game::{GameId, GameResult},
};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId, Snapshot},
};

pub fn at(square: &str) -> Point {
    square.parse().unwrap()
}

pub fn file(text: &str) -> FileAction {
    FileAction::Open { name: "".into(), bytes: Rc::new(text.into()), language: "en".into() }
}

/// One position of a game.
pub struct Node {
    pub id: NodeId,
    pub comment: String,
}

fn nodes_of<S: Snapshot<Move: Display>>(history: &History<S>) -> BTreeMap<String, Node> {
    let line = |id| history.moves_to(id).iter().map(|played| format!("{played} ")).collect::<String>();
    let node = |id| Node { id, comment: history.note(id).map(|note| note.comment.clone()).unwrap_or_default() };
    history.preorder().into_iter().map(|id| (line(id), node(id))).collect()
}

impl Tab {
    pub fn click(&mut self, squares: &str) {
        squares.split(' ').for_each(|square| self.send(Input::Click(at(square))));
    }

    pub fn flag(&mut self, squares: &str) {
        squares.split(' ').for_each(|square| self.send(Input::RightClick(at(square))));
    }

    /// Presses Hint until it shows the move.
    pub fn ask_for_the_move(&mut self) {
        (0..3).for_each(|_| self.send(Action::Hint));
    }

    pub fn jump(&mut self, ply: usize) {
        self.send(Jump::To(self.app.mode.move_list().line[ply]));
    }

    pub fn go_to(&mut self, line: &str) {
        self.send(Jump::To(self.node(line).id));
    }

    pub fn delete_branch(&mut self, line: &str) {
        self.send(Navigation::DeleteBranch(self.node(line).id));
    }

    pub fn follow(&mut self, link: &str) {
        self.send(Action::Open(Destination::Link(link.into(), None), HistoryUpdate::Keep));
    }

    /// A file, a backup or pasted text.
    pub fn open_file(&mut self, text: &str) {
        self.send(file(text));
    }

    pub fn import_collection(&mut self, name: &str, games: &str) {
        self.open_file(games);
        self.send(FileAction::ImportAll { collection: Some(name.into()), rule: None });
    }

    /// Searches in "My games", which stays open.
    pub fn find(&mut self, filter: Filter) -> Rc<Found> {
        self.send(Dialog::Library);
        self.send(LibraryAction::Search(Search { filter, limit: 100, ..Search::default() }));
        self.app.library.catalog.listed()
    }

    pub fn open_saved(&mut self, id: GameId) {
        self.send(Action::Open(Destination::Saved(id), HistoryUpdate::Push));
    }

    pub fn rename(&mut self, name: &str) {
        self.send(LibraryAction::Rename(self.id(), name.into()));
    }

    pub fn share(&mut self) -> String {
        let link = self.app.mode.whole_link().expect("too large for a link").to_string();
        self.send(Action::Shared(ShareOutcome::Copied));
        link
    }

    /// Presses "Export a backup", and returns the file's name and bytes, if there is a file.
    pub fn download_backup(&mut self) -> Option<(&'static str, Vec<u8>)> {
        self.send(LibraryAction::BackUp);
        let (name, parts) = self.app.library.backup.file()?;
        self.send(LibraryAction::BackupDownloaded);
        Some((name, parts.concat()))
    }

    /// A backup's name and its unpacked text.
    pub fn export_backup(&mut self) -> Option<(&'static str, Rc<str>)> {
        let (name, bytes) = self.download_backup()?;
        Some((name, std::io::read_to_string(flate2::read::MultiGzDecoder::new(&*bytes)).unwrap().into()))
    }

    pub fn back_up(&mut self) -> String {
        self.export_backup().expect("no backup was made").1.to_string()
    }

    pub fn sgf(&self) -> String {
        String::from_utf8(export(&self.app.mode.record().unwrap(), "", Format::Sgf).unwrap().bytes).unwrap()
    }

    /// Opens "My games", reads the list, and closes it.
    pub fn library(&mut self) -> Vec<Rc<ListedGame>> {
        self.send(Dialog::Library);
        let games = self.app.library.game_list.as_ref().unwrap().games.to_vec();
        self.send(Action::SetDialog(None));
        games
    }

    pub fn listed(&mut self, id: GameId) -> Rc<ListedGame> {
        self.library().into_iter().find(|listed| listed.id == id).expect("the game is not listed")
    }

    /// What the list says under a game's name.
    pub fn details(&mut self, id: GameId) -> String {
        i18n::library::details(&self.listed(id))
    }

    pub fn id(&self) -> GameId {
        self.app.game_id().unwrap()
    }

    pub fn name(&self) -> &str {
        self.app.mode.saveable().unwrap().name()
    }

    pub fn alert(&self) -> Option<Alert> {
        self.app.notices.alert.clone()
    }

    pub fn row(&self) -> &RowMode {
        self.app.mode.downcast_ref().expect("not k in a row")
    }

    pub fn mines(&self) -> &MinesMode {
        self.app.mode.downcast_ref().expect("not Minesweeper")
    }

    pub fn result(&self) -> Option<GameResult> {
        match self.app.mode.downcast_ref::<RowMode>() {
            Some(mode) => mode.game.result().copied(),
            _ => self.mines().game.result().copied(),
        }
    }

    /// Every position, keyed by the moves that lead there with a space after each.
    pub fn nodes(&self) -> BTreeMap<String, Node> {
        match self.app.mode.record().unwrap() {
            AnyGame::Row(game) => nodes_of(&game.history),
            AnyGame::Mines(game) => nodes_of(&game.history),
        }
    }

    pub fn node(&self, line: &str) -> Node {
        self.nodes().remove(&format!("{line} ")).unwrap_or_else(|| panic!("no {line} in {:?}", self.lines()))
    }

    /// The moves to the end of each branch, in alphabetical order.
    pub fn lines(&self) -> Vec<String> {
        let lines: Vec<String> = self.nodes().into_keys().collect();
        let is_an_end = |line: &&String| lines.iter().filter(|other| other.starts_with(*line)).count() == 1;
        lines.iter().filter(is_an_end).map(|line| line.trim_end().into()).collect()
    }

    /// The moves to the shown position.
    pub fn shown(&self) -> String {
        self.nodes().into_iter().find(|(_, node)| node.id == self.app.mode.shown()).unwrap().0.trim_end().into()
    }

    pub fn square_view(&self, square: &str) -> SquareView {
        let board = self.app.board();
        board.squares[board.size.index(at(square))]
    }

    /// The squares that have a mark, in reading order.
    pub fn marked(&self, mark: Mark) -> String {
        let board = self.app.board();
        let marked = board.size.points().zip(board.squares).filter(|(_, view)| view.marks.contains(mark));
        marked.map(|(point, _)| point.to_string()).collect::<Vec<_>>().join(" ")
    }
}
