//! Which line of a game is the game, and how it ends. Cards, lists, links and files all read their result here.
//!
//! While a game is played, its main line is the one last played. After the end, or in a game from a file, only
//! promoting changes it. Looking at a line never does.

use super::{Ending, Key, Line, RESULT, RowGame, RowResult, StatedResult};
use crate::settings::{BySeat, Player};
use takeback_rules::{
    history::{History, NodeId},
    row::Position,
};

impl RowGame {
    /// The last position of the main line. Moves that were tried after it are a side line.
    pub fn main_end(&self) -> NodeId {
        let state = &self.state;
        let end_of = |line: &Line| line.end_in(&self.history).unwrap_or_else(|fork| self.history.end_after(fork));
        if let Some(promoted) = &state.promoted {
            return end_of(promoted);
        }
        let played = self.node_of_played_result().or_else(|| state.last_played.as_ref().map(end_of));
        (played.filter(|&end| self.goes_on_from_the_record(end)))
            .or_else(|| state.recorded.as_ref().map(end_of))
            .unwrap_or_else(|| self.history.end_after(NodeId::START))
    }

    /// Whether a line leaves a file's main line whole, and that has no ending. True for a game that is from no file.
    fn goes_on_from_the_record(&self, end: NodeId) -> bool {
        self.state.recorded.as_ref().is_none_or(|line| {
            let recorded = line.end_in(&self.history).unwrap_or_else(|fork| self.history.end_after(fork));
            self.ending_at(recorded).is_none() && self.history.ancestry(end).any(|id| id == recorded)
        })
    }

    /// The position in which the game stands, whichever is on show.
    pub fn main_position(&self) -> &Position {
        self.history.position_at(self.main_end())
    }

    /// The game's result: how its main line ends. A book has none.
    pub fn ending(&self) -> Option<Ending> {
        self.ending_at(self.main_end()).filter(|_| !self.state.is_book)
    }

    /// How a line ends, if it ends at this position. What a file or the player states outranks what was played.
    pub fn ending_at(&self, id: NodeId) -> Option<Ending> {
        let on_the_board = Ending::on_the_board(self.history.position_at(id));
        match self.stated_result_at(id) {
            Some(stated) => Ending::read(stated),
            None => self.played_result_at(id).filter(|result| result.position.is_some()).map(RowResult::ending),
        }
        .or(on_the_board)
    }

    /// The ending of the shown position, if the board does not show it.
    pub fn ended_here(&self) -> Option<Ending> {
        self.ending_at(self.history.shown()).filter(|_| !self.position().is_over())
    }

    /// Whether a side line has an ending that its moves do not show.
    pub(crate) fn has_other_results(&self) -> bool {
        let lines = self.state.recorded.iter().chain(self.state.entered_results.iter().map(|(line, _)| line));
        let mut ends = lines.filter_map(|line| line.end_in(&self.history).ok()).chain(self.node_of_played_result());
        let main_end = self.main_end();
        ends.any(|end| end != main_end && self.ending_at(end) != Ending::on_the_board(self.history.position_at(end)))
    }

    /// The game's result as SGF writes it, in the words of whoever stated it. Empty if there is none.
    pub fn result_text(&self) -> String {
        let ending = self.ending();
        let stated = self.stated_result_at(self.main_end()).filter(|&stated| Ending::read(stated) == ending);
        stated.map(String::from).or(ending.map(Ending::sgf_text)).unwrap_or_default()
    }

    pub(super) fn stated_result_at(&self, id: NodeId) -> Option<&str> {
        let entered = self.state.entered_results.iter().find(|(line, _)| line.end_in(&self.history) == Ok(id));
        let recorded = self.state.detail(RESULT).filter(|_| self.is_end_of_recorded_line(id));
        entered.map(|(_, result)| result.as_str()).or(recorded)
    }

    fn is_end_of_recorded_line(&self, id: NodeId) -> bool {
        self.state.recorded.as_ref().is_some_and(|line| line.end_in(&self.history) == Ok(id))
    }

    /// The record of the game's first ending, with its players and their help, if it was at this position.
    pub fn played_result_at(&self, id: NodeId) -> Option<&RowResult> {
        self.row_result().filter(|result| match result.position {
            Some(position) => position == Key::of_node(&self.history, id),
            None => self.is_end_of_recorded_line(id),
        })
    }

    /// Who played a finished game, at a position of its main line. A seat that is changed later does not alter that.
    pub fn players_on_record(&self, id: NodeId) -> Option<BySeat<Player>> {
        let result = self.row_result().filter(|_| self.is_on_the_main_line(id))?;
        Some(result.options.players)
    }

    /// Where the game first ended, unless a file only states its result or that line has been deleted.
    pub(super) fn node_of_played_result(&self) -> Option<NodeId> {
        let end = self.row_result()?.position?;
        let is_the_end = |&id: &NodeId| Key::of_node(&self.history, id) == end;
        // The end of the line last played is nearly always the one, which saves a search.
        let last_played = self.state.last_played.as_ref().and_then(|line| line.end_in(&self.history).ok());
        last_played.filter(is_the_end).or_else(|| self.history.preorder().into_iter().find(is_the_end))
    }

    /// Whether the players are still deciding the game, so that the main line follows their moves.
    pub fn is_being_played(&self) -> bool {
        self.is_undecided() && self.state.recorded.is_none()
    }

    /// Whether nothing has fixed the main line: no ending, no entered result and no promotion.
    fn is_undecided(&self) -> bool {
        let is_entered = self.state.entered_results.iter().any(|(_, result)| Ending::read(result).is_some());
        self.result().is_none() && self.state.promoted.is_none() && !is_entered
    }

    fn follows_moves_to(&self, end: NodeId) -> bool {
        self.is_undecided() && self.goes_on_from_the_record(end)
    }

    /// Whether a position is the main line's, or on the way to its end.
    pub fn is_on_the_main_line(&self, id: NodeId) -> bool {
        self.history.ancestry(self.main_end()).any(|other| other == id)
    }

    /// The end of the main line, if a move there would go on with it.
    pub(super) fn open_end(&self) -> Option<NodeId> {
        Some(self.main_end()).filter(|&end| self.ending_at(end).is_none())
    }

    /// Moves the main line after the players have played on to the shown position. `open_end` is from before that.
    pub(super) fn on_played(&mut self, open_end: Option<NodeId>) {
        let shown = self.history.shown();
        if self.follows_moves_to(shown) || self.history.ancestry(shown).any(|id| Some(id) == open_end) {
            self.set_main_end(shown);
        }
    }

    /// Makes the line to a position the main one.
    pub fn set_main_end(&mut self, end: NodeId) {
        let line = Some(Line::to(&self.history, end));
        if self.follows_moves_to(end) {
            self.state.last_played = line;
        } else if end != self.main_end() {
            self.state.promoted = line;
        }
    }

    /// Call this before analysis is added. In a game with no move played, the first line would otherwise be the main one.
    pub fn pin_main_line(&mut self) {
        if self.is_being_played() && !self.state.is_book {
            self.set_main_end(self.main_end());
        }
    }

    /// Where the line on show ends: at a resignation that is on show, or else at its last move.
    fn end_of_shown_line(&self) -> NodeId {
        if self.ended_here().is_some() { self.history.shown() } else { self.history.end() }
    }

    pub fn can_promote(&self) -> bool {
        let main_end = self.main_end();
        let is_past_the_end = self.history.ply(self.history.shown()) > self.history.ply(main_end);
        is_past_the_end || self.history.ancestry(self.end_of_shown_line()).all(|id| id != main_end)
    }

    /// Makes the line on show the main one. It also stays the first at each of its forks when another is promoted.
    pub fn promote(&mut self) {
        let end = self.end_of_shown_line();
        self.history.put_first(end);
        self.set_main_end(end);
    }

    /// The history, in which the main line comes first among [`History::variations`].
    pub fn history_with_main_line_first(&self) -> History<Position> {
        let mut history = self.history.clone();
        history.put_first(self.main_end());
        history
    }

    /// Whether a result can be entered. One that the board shows cannot be overruled.
    pub fn can_state_result(&self) -> bool {
        !self.main_position().is_over() || self.stated_result_at(self.main_end()).is_some()
    }

    /// States the main line's result, as SGF writes it. An empty text withdraws the statement.
    pub fn state_result(&mut self, text: &str) {
        let end = self.main_end();
        if self.is_end_of_recorded_line(end) {
            return self.state.set_detail(RESULT, text.into());
        }
        let line = Line::to(&self.history, end);
        self.state.entered_results.retain(|(other, _)| *other != line);
        self.state.entered_results.extend(StatedResult::read(text).map(|_| (line, text.into())));
    }
}
