//! A whole game in the form that a link carries, and how that joins the reader's copy of the game.

use super::{Ending, Line, RESULT, RowGame};
use crate::link::LinkError;
use serde::{Deserialize, Serialize};
use takeback_rules::{
    history::{History, NodeId, Note},
    row::{BySide, Position},
};

/// The most moves in a link, all variations together. The page plays them on its own thread.
pub const MAX_LINK_MOVES: usize = 20_000;

/// The word that steps back a move in [`Annotations::tree`].
const BACK: &str = "<";

/// A position's number, its comment and its SGF properties.
type NumberedNote = (usize, String, Vec<(String, String)>);

/// A game's names, variations, comments and marks. Its JSON is a released format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annotations {
    name: String,
    /// By the sides that the players start with.
    players: BySide<String>,
    details: Vec<(String, String)>,
    /// Every move, the main line first: `h8 i9 < h9`. A position's number is its move's place here, from 1.
    tree: String,
    /// In rising order of their numbers.
    notes: Vec<NumberedNote>,
    /// The number of the main line's last position.
    main: usize,
    /// The main line's result as SGF writes it, which may be empty. `None` while the game is being played.
    result: Option<String>,
    book: bool,
}

impl Annotations {
    /// `None` if the line to the shown position is all that the game has.
    pub(crate) fn of(game: &RowGame) -> Result<Option<Self>, LinkError> {
        if game.history.move_count() > MAX_LINK_MOVES {
            return Err(LinkError::TooLarge);
        }
        let (history, main_end) = (game.history_with_main_line_first(), game.main_end());
        let mut all = Self {
            name: game.name.clone(),
            players: game.state.player_names.clone(),
            details: game.state.details.iter().filter(|(name, _)| name != RESULT).cloned().collect(),
            result: (!game.is_being_played()).then(|| game.result_text()),
            book: game.state.is_book,
            ..Self::default()
        };
        let (mut words, mut stack, mut depth) = (Vec::new(), vec![NodeId::START], 0);
        for number in 0.. {
            let Some(id) = stack.pop() else { break };
            if let Some(played) = history.move_to(id) {
                words.extend((history.ply(id)..=depth).map(|_| BACK.to_owned()).chain([played.to_string()]));
                depth = history.ply(id);
            }
            let note = history.note(id).filter(|note| note.has_writing());
            all.notes.extend(note.map(|note| (number, note.comment.clone(), note.properties.clone())));
            if id == main_end {
                all.main = number;
            }
            stack.extend(history.variations(id).into_iter().rev());
        }
        all.tree = words.join(" ");
        let is_one_line = main_end == history.shown() && history.ply(main_end) == history.move_count();
        let has_names = !all.name.is_empty() || all.players != BySide::default() || !all.details.is_empty();
        Ok((!is_one_line || has_names || !all.notes.is_empty()).then_some(all))
    }

    /// Adds whatever the game lacks, and shows the end of the link's main line. Nothing in the game is replaced, and
    /// after an error nothing is changed.
    pub fn add_to(&self, game: &mut RowGame, now: u64) -> Result<(), LinkError> {
        let mut joined = game.clone();
        joined.pin_main_line();
        let (open_end, first_new) = (joined.open_end(), joined.history.id_limit());
        let nodes = self.add_moves(&mut joined.history)?;
        self.add_notes(&mut joined.history, &nodes).ok_or(LinkError::Damaged)?;
        self.add_names(&mut joined);
        let main_end = *nodes.get(self.main).ok_or(LinkError::Damaged)?;
        joined.history.jump(main_end);
        let is_new = !game.history.has_moves() && game.is_being_played();
        joined.state.is_book |= is_new && self.book;
        match &self.result {
            None if is_new && self.book => joined.state.last_played = None,
            Some(result) if is_new => {
                joined.state.last_played = None;
                joined.state.recorded = Some(Line::to(&joined.history, main_end));
                joined.state.set_detail(RESULT, result.clone());
                if !self.book {
                    joined.finish_as_recorded(now);
                }
            }
            result => {
                if main_end.index() >= first_new {
                    joined.on_played(open_end);
                }
                joined.finish_if_over(now);
                if let Some(ending) = result.as_deref().and_then(Ending::read) {
                    joined.follow_ending(ending, now);
                }
            }
        }
        *game = joined;
        Ok(())
    }

    /// Gives each position's node, by its number.
    fn add_moves(&self, history: &mut History<Position>) -> Result<Vec<NodeId>, LinkError> {
        let count = self.tree.split_whitespace().filter(|&word| word != BACK).count();
        if count > MAX_LINK_MOVES {
            return Err(LinkError::TooLarge);
        }
        let (mut nodes, mut at) = (vec![NodeId::START], NodeId::START);
        // A move that came twice could pile notes on one position, and each would be compared with all before it.
        let mut is_listed = vec![false; history.id_limit() + count];
        for word in self.tree.split_whitespace() {
            let next = if word == BACK {
                history.parent(at)
            } else {
                let child = word.parse().ok().and_then(|played| history.add(at, played).ok());
                nodes.extend(child);
                child.filter(|child| !std::mem::replace(&mut is_listed[child.index()], true))
            };
            at = next.ok_or(LinkError::Damaged)?;
        }
        Ok(nodes)
    }

    fn add_notes(&self, history: &mut History<Position>, nodes: &[NodeId]) -> Option<()> {
        let size = history.position().size();
        self.notes.is_sorted_by(|earlier, later| earlier.0 < later.0).then_some(())?;
        for (number, comment, properties) in &self.notes {
            let note = Note { comment: comment.clone(), properties: properties.clone(), ..Note::default() };
            history.edit_note(*nodes.get(*number)?, |own| own.fill_from(note, size));
        }
        Some(())
    }

    fn add_names(&self, game: &mut RowGame) {
        let BySide { first, second } = &mut game.state.player_names;
        for (own, given) in [(&mut game.name, &self.name), (first, &self.players.first), (second, &self.players.second)]
        {
            if own.is_empty() {
                own.clone_from(given);
            }
        }
        let is_new = |(name, _): &&(String, String)| name != RESULT && game.state.detail(name).is_none();
        game.state.details = game.state.details.iter().chain(self.details.iter().filter(is_new)).cloned().collect();
    }
}
