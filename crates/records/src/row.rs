//! A game of k in a row, as files and links hold it.

use super::Feat;
use crate::{game::Help, settings::RowSettings};
use std::{collections::BTreeMap, rc::Rc};
use takeback_engine::Level;
use takeback_rules::{
    grid::Point,
    history::{History, NodeId, Note},
    row::{Move, Position, Refusal, Setup},
};

#[derive(Clone)]
pub struct RowRecord {
    pub settings: RowSettings,
    pub history: History<Position>,
    /// By side.
    pub player_names: [String; 2],
    /// A copy of the comments by [`NodeId::index`], for programs that read them here. Use [`Self::comment`].
    pub comments: Rc<Vec<String>>,
    /// The date, the event and so on, by their SGF names.
    pub details: Vec<(String, String)>,
    pub help: Help,
    /// The lowest level that has moved, so that a win counts against no higher one.
    pub weakest: Option<Level>,
    /// X's wins, O's wins and the draws of this match, this game included.
    pub tally: [u32; 3],
    /// Whether the game has ended once. It counts only then, whatever is undone later.
    pub counted: bool,
    pub feat: Option<Feat>,
    /// In a puzzle, the moves that the player has to win in.
    pub puzzle: Option<u8>,
    /// How many stones a fair start laid. They alone are no game worth keeping.
    pub opening: usize,
}

impl RowRecord {
    pub fn new(settings: RowSettings) -> Self {
        Self::starting_at(settings, Position::new(settings.rules))
    }

    pub fn starting_at(settings: RowSettings, start: Position) -> Self {
        Self {
            settings,
            history: History::new(start),
            player_names: Default::default(),
            comments: Rc::default(),
            details: Vec::new(),
            help: Help::default(),
            weakest: None,
            tally: [0; 3],
            counted: false,
            feat: None,
            puzzle: None,
            opening: 0,
        }
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn start(&self) -> &Position {
        self.history.position_at(NodeId::START)
    }

    pub fn last_position(&self) -> &Position {
        self.history.position_at(self.history.end())
    }

    /// Whether the game starts from anything but an empty board with the first side to move.
    pub fn has_setup(&self) -> bool {
        self.start().to_setup() != Setup::default()
    }

    pub fn has_branches(&self) -> bool {
        self.history.line().any(|id| self.history.children(id).len() > 1)
    }

    /// The stones of the current line, to its end.
    pub fn line(&self) -> Vec<Point> {
        self.history.moves().filter_map(|played| played.stone()).collect()
    }

    /// The stones and passes that lead to a position, without an opening rule's choices.
    pub fn turns_to(&self, id: NodeId) -> Vec<Move> {
        self.history.moves_to(id).into_iter().filter_map(|played| played.as_turn()).collect()
    }

    pub fn moves_to_shown(&self) -> Vec<Point> {
        self.history.moves().take(self.history.ply(self.history.shown())).filter_map(|played| played.stone()).collect()
    }

    pub fn comment(&self, id: NodeId) -> &str {
        let copied = || self.comments.get(id.index()).map_or("", String::as_str);
        self.history.note(id).map_or_else(copied, |note| &note.comment)
    }

    pub fn add_comment(&mut self, id: NodeId, text: &str) {
        if text.is_empty() || id.index() >= self.history.id_limit() {
            return;
        }
        let comment = match self.comment(id) {
            "" => text.to_owned(),
            earlier => format!("{earlier}\n{text}"),
        };
        let copies = Rc::make_mut(&mut self.comments);
        copies.resize(copies.len().max(id.index() + 1), String::new());
        copies[id.index()].clone_from(&comment);
        self.history.edit_note(id, |note| note.comment = comment);
    }

    /// Adds a file's comments and properties to those that its nodes already have.
    pub(super) fn add_notes<'a>(&mut self, notes: impl Iterator<Item = (NodeId, &'a Note)>) {
        // A file can put any number of notes on one node, so each is joined up before it is copied.
        let mut joined: BTreeMap<NodeId, (Vec<&str>, Vec<_>)> = BTreeMap::new();
        for (id, note) in notes {
            let (comments, properties) = joined.entry(id).or_default();
            comments.extend(Some(note.comment.as_str()).filter(|comment| !comment.is_empty()));
            properties.extend_from_slice(&note.properties);
        }
        for (id, (comments, properties)) in joined {
            self.add_comment(id, &comments.join("\n"));
            self.history.edit_note(id, |note| note.properties.extend(properties));
        }
    }

    /// Plays the moves of a link from the start. It stops at one that is refused, and gives its number.
    pub fn follow(&mut self, moves: &[Point]) -> Result<(), (usize, Refusal)> {
        self.history.jump(NodeId::START);
        let followed = (1..).zip(moves).try_for_each(|(number, &point)| {
            self.history.play(Move::Place(point)).map(|_| ()).map_err(|refusal| (number, refusal))
        });
        self.counted |= self.position().is_over();
        followed
    }
}
