//! A game of k in a row.

use super::{Feat, Finish};
use crate::{
    grid::Point,
    history::{History, NodeId},
    row::{Move, Position, Refusal, Setup, Side},
    settings::{Level, RowSettings},
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The help that a player had before the game was decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub hints: bool,
    pub takebacks: bool,
}

#[derive(Clone)]
pub struct RowGame {
    pub settings: RowSettings,
    pub history: History<Position>,
    /// From a file: the players by side, and the comments by [`NodeId::index`].
    pub player_names: [String; 2],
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

impl RowGame {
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

    /// The moves of the current line, to its end.
    pub fn line(&self) -> Vec<Point> {
        self.history.moves().map(|played| played.point()).collect()
    }

    pub fn moves_to_shown(&self) -> Vec<Point> {
        self.history.moves().take(self.history.ply(self.history.shown())).map(|played| played.point()).collect()
    }

    pub fn comment(&self, id: NodeId) -> &str {
        self.comments.get(id.index()).map_or("", String::as_str)
    }

    pub fn add_comment(&mut self, id: NodeId, text: &str) {
        if text.is_empty() {
            return;
        }
        let comments = Rc::make_mut(&mut self.comments);
        comments.resize(comments.len().max(id.index() + 1), String::new());
        let comment = &mut comments[id.index()];
        *comment += if comment.is_empty() { "" } else { "\n" };
        *comment += text;
    }

    /// The computer's level, if it is the computer's turn.
    pub fn level_to_move(&self) -> Option<Level> {
        self.settings.player(self.position().turn()).level().filter(|_| !self.position().is_over())
    }

    /// The human's side, in a game of one human against the computer.
    pub fn lone_human(&self) -> Option<Side> {
        let is_human = |side| self.settings.player(side).level().is_none();
        Side::ALL.iter().copied().find(|&side| is_human(side) && !is_human(!side))
    }

    pub fn note_help(&mut self, help: Help) {
        if !self.counted {
            self.help = Help { hints: self.help.hints || help.hints, takebacks: self.help.takebacks || help.takebacks };
        }
    }

    /// Plays for the side to move. `by` is the computer's level, if the computer chose the move.
    pub fn place(&mut self, point: Point, by: Option<Level>) -> Result<(), Refusal> {
        let in_the_past = self.history.next(self.history.shown()).is_some();
        self.position().place(point)?;
        self.history.play(Move::Place(point))?;
        self.note_help(Help { hints: by.is_some() && self.lone_human().is_none(), takebacks: in_the_past });
        self.weakest = self.weakest.into_iter().chain(by).min();
        if self.position().is_over() && !std::mem::replace(&mut self.counted, true) {
            self.count_result();
        }
        Ok(())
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

    fn count_result(&mut self) {
        let winner = self.position().winner();
        let wins = &mut self.tally[winner.map_or(2, |side| self.settings.mark(side))];
        *wins = wins.saturating_add(1);
        let helped = self.help != Help::default();
        let versus = |(human, level)| Feat::Versus { level, finish: Finish::of(human, winner), helped };
        self.feat = self.lone_human().zip(self.weakest).map(versus);
    }
}
