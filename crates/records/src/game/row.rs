//! A game of k in a row.

use super::{
    Achievement, GameId, GameRecord, GameResult, GameState, Key, RESULT, RowResult, Summary, Termination, Thumbnail,
    ThumbnailCell,
};
use super::{ByLink, Ending, Line, Online};
use crate::settings::{BySeat, Player, RowOptions, Seat};
use serde::{Deserialize, Serialize};
use serde_with::{DefaultOnNull, serde_as};
use std::rc::Rc;
use takeback_engine::Level;
use takeback_rules::{
    history::{History, NodeId, Note},
    row::{BySide, Finish, Move, OpeningRule, Position, Refusal, Rules, Setup, Side},
};

/// The help that a player had before the game was decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HelpUsed {
    pub hints: bool,
    pub takebacks: bool,
}

/// What a game of k in a row keeps beside its history.
#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowState {
    pub options: RowOptions,
    pub setup: Rc<Setup>,
    /// The names by the sides that the players start with, so that a name stays with its seat through a swap.
    pub player_names: BySide<String>,
    /// The date, the event and so on, by their SGF names.
    pub details: Rc<[(String, String)]>,
    /// How many of the first moves a fair start dealt. Nobody chose them.
    pub dealt: usize,
    pub used_hints: bool,
    pub used_takebacks: bool,
    /// The lowest level that has moved, so that a win counts against no higher one.
    pub weakest: Option<Level>,
    /// Each seat's milliseconds, in a game with clocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_left: Option<BySeat<u32>>,
    /// The highest level that has moved, so that a loss is to no lower one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strongest: Option<Level>,
    /// Where the game stood after its latest move. See [`RowGame::main_end`] for this and the next two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_played: Option<Line>,
    /// A file's main line, or that of a link with a result. The result among `details` is of this line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recorded: Option<Line>,
    /// The line that the player has put in the place of a finished or recorded one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub promoted: Option<Line>,
    /// The results that the player has entered for other lines than the recorded one, as SGF writes them.
    #[serde_as(as = "DefaultOnNull")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entered_results: Vec<(Line, String)>,
    /// An opening book is no game that was played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_book: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub online: Option<Online>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by_link: Option<ByLink>,
}

pub type RowGame = GameRecord<RowState>;

impl RowState {
    pub fn new(options: RowOptions) -> Self {
        Self {
            options,
            setup: Rc::default(),
            player_names: BySide::default(),
            details: Rc::default(),
            dealt: 0,
            used_hints: false,
            used_takebacks: false,
            weakest: None,
            time_left: None,
            strongest: None,
            last_played: None,
            recorded: None,
            promoted: None,
            entered_results: Vec::new(),
            is_book: false,
            online: None,
            by_link: None,
        }
    }

    pub fn has_setup(&self) -> bool {
        *self.setup != Setup::default()
    }

    /// The key of a line that is played with these options.
    pub fn key_of_line(options: &RowOptions, end: Key) -> Key {
        let key = end.then(&format!("{} {} {}", options.pairing(), options.look, options.side_of(Seat::One)));
        let opening = (options.opening != OpeningRule::Free).then(|| options.opening.to_string());
        opening
            .into_iter()
            .chain(options.clock.map(|clock| clock.to_string()))
            .fold(key, |key, setting| key.then(&setting))
    }
}

impl GameState for RowState {
    type Position = Position;

    fn start(&self) -> Option<Position> {
        let RowOptions { rules, opening, .. } = self.options;
        if self.has_setup() {
            Position::set_up(rules, &self.setup).ok()
        } else {
            Some(Position::with_opening_rule(rules, opening))
        }
    }

    fn starts_like(&self, other: &Self) -> bool {
        self.options.rules == other.options.rules
            && self.options.opening == other.options.opening
            && self.setup == other.setup
    }

    fn summary(game: &RowGame) -> Summary {
        let position = game.position();
        let centre = position.last_move().unwrap_or(position.size().centre());
        let cell = |point| match position.side_at(point) {
            Some(Side::First) => ThumbnailCell::FirstSide,
            Some(Side::Second) => ThumbnailCell::SecondSide,
            None => ThumbnailCell::Empty,
        };
        let thumbnail = Thumbnail::around(position.size(), centre, cell);
        let end = game.main_end();
        let played = game.played_result_at(end);
        let mut info = game.info();
        if played.is_some_and(|played| game.ending() == Some(played.ending())) {
            info.result.clear();
        }
        let main_position = game.history.position_at(end);
        Summary::Row {
            options: game.state.options,
            moves: if game.state.is_book { game.history.move_count() } else { main_position.turns() },
            thumbnail,
            has_ended_elsewhere: game.result().is_some() && (played.is_none() || game.ending().is_none()),
            info,
            is_swapped: main_position.is_swapped(),
            is_book: game.state.is_book,
            online: game.state.online.clone(),
        }
    }

    fn is_worth_keeping(game: &RowGame) -> bool {
        let has_comment = game.history.note(NodeId::START).is_some_and(|note| *note != Note::default());
        let moves = game.history.id_limit() - 1;
        // Neither dealt stones nor the computer's first turn are the player's.
        let is_the_openers = |&id: &NodeId| game.history.position_at(id).actor() == Side::First;
        let first_turn =
            game.state.weakest.map_or(0, |_| game.history.line().take_while(is_the_openers).count().max(1));
        let has_been_given_up = game.row_result().is_some_and(|result| result.cause.is_some());
        moves > game.state.dealt + first_turn
            || has_been_given_up
            || game.state.online.is_some()
            || game.state.has_setup()
            || has_comment
            || game.state.player_names != BySide::default()
            || !game.state.details.is_empty()
            || !game.state.entered_results.is_empty()
    }

    fn line_key(game: &RowGame) -> Option<Key> {
        let is_linkable = game.history.has_moves() && !game.state.has_setup();
        is_linkable.then(|| Self::key_of_line(&game.state.options, Key::of_node(&game.history, game.history.end())))
    }
}

impl RowGame {
    pub fn new(id: GameId, options: RowOptions) -> Self {
        Self::with_history(
            id,
            RowState::new(options),
            History::new(Position::with_opening_rule(options.rules, options.opening)),
        )
    }

    /// A game from set-up stones, to which no opening rule applies.
    pub fn starting_at(id: GameId, options: RowOptions, start: Position) -> Self {
        Self::from_history(id, options, History::new(start.with_opening(None)))
    }

    /// A game from a link's stones. It starts on an empty board if they do not fit.
    pub fn with_setup(id: GameId, options: RowOptions, setup: &Setup) -> Self {
        let start = (*setup != Setup::default()).then(|| Position::set_up(options.rules, setup).ok()).flatten();
        start.map_or_else(|| Self::new(id, options), |start| Self::starting_at(id, options, start))
    }

    /// A game around an existing history, whose start gives the set-up stones and the opening rule.
    pub fn from_history(id: GameId, options: RowOptions, history: History<Position>) -> Self {
        let start = history.position_at(NodeId::START);
        let options = RowOptions { opening: start.opening_rule(), ..options };
        let setup = if start.is_empty() { Setup { turn: start.turn(), ..Setup::default() } } else { start.to_setup() };
        Self::with_history(id, RowState { setup: Rc::new(setup), ..RowState::new(options) }, history)
    }

    pub fn rules(&self) -> Rules {
        self.state.options.rules
    }

    pub fn start(&self) -> &Position {
        self.history.position_at(NodeId::START)
    }

    pub fn comment(&self, id: NodeId) -> &str {
        self.history.note(id).map_or("", |note| &note.comment)
    }

    /// The stones and passes that lead to a position, without an opening rule's choices.
    pub fn turns_to(&self, id: NodeId) -> Vec<Move> {
        self.history.moves_to(id).into_iter().filter_map(|played| played.as_turn()).collect()
    }

    /// The seat that has a side in the shown position.
    pub fn seat_of(&self, side: Side) -> Seat {
        self.state.options.seat_in(self.position(), side)
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        self.state.options.side_in(self.position(), seat)
    }

    /// The seat that acts in the shown position. Under an opening rule it need not own the next stone.
    pub fn seat_to_act(&self) -> Seat {
        self.state.options.seat_to_act(self.position())
    }

    pub fn row_result(&self) -> Option<&RowResult> {
        match self.result()? {
            GameResult::Row(result) => Some(result),
            GameResult::Mines(_) => None,
        }
    }

    /// How many of the current line's moves a fair start dealt, or an opening rule called for.
    pub fn dealt_in_line(&self) -> usize {
        let in_opening = self.history.line().take_while(|&id| self.history.position_at(id).is_in_opening()).count();
        // A fair start's moves are the oldest nodes.
        self.history.line().skip(1).take_while(|id| id.index() <= self.state.dealt).count().max(in_opening)
    }

    pub fn note_hint(&mut self) {
        self.state.used_hints |= self.result().is_none();
    }

    pub fn note_takeback(&mut self) {
        self.state.used_takebacks |= self.result().is_none();
    }

    /// Plays for the seat to act, as a player may. `by` is the computer's level, if the computer chose the move.
    pub fn play(&mut self, played: Move, by: Option<Level>) -> Result<(), Refusal> {
        let open_end = self.open_end();
        // A person has moved for the computer: before its first move, or while it was out of its seat.
        let is_eased = match (by, self.has_computer_moved()) {
            (Some(_), false) => self.position().turns() >= self.dealt_in_line() + 2,
            (None, true) => self.state.options.players == BySeat::default(),
            _ => false,
        };
        self.try_move(played)?;
        if is_eased {
            self.note_hint();
        }
        self.on_played(open_end);
        if by.is_some() && self.result().is_none() {
            self.state.weakest = self.state.weakest.into_iter().chain(by).min();
            self.state.strongest = self.state.strongest.max(by);
            // With no person seated, the computer is playing the person's moves.
            self.state.used_hints |= self.state.options.players.human_against_computer().is_none();
        }
        Ok(())
    }

    /// Plays a move that is no part of the game: the main line stays as it is.
    pub fn try_move(&mut self, played: Move) -> Result<(), Refusal> {
        let is_a_takeback = self.history.is_in_the_past();
        // The history lets a forbidden move stand, as records need.
        self.position().play_legal(played)?;
        self.history.play(played)?;
        if is_a_takeback {
            self.note_takeback();
        }
        Ok(())
    }

    /// Plays the moves of a link from the start. Stops at a move that is refused, and gives its number.
    pub fn follow(&mut self, moves: &[Move], now: u64) -> Result<(), (usize, Refusal)> {
        let (open_end, known) = (self.open_end(), self.history.move_count());
        self.history.jump(NodeId::START);
        let followed = (1..)
            .zip(moves)
            .try_for_each(|(number, &played)| self.history.play(played).map(drop).map_err(|refusal| (number, refusal)));
        // A link to moves that the game has already only looks at them.
        if self.history.move_count() > known {
            self.on_played(open_end);
        }
        self.finish_if_over(now);
        followed
    }

    /// Takes the result that a link gives for the shown position, unless the game has ended otherwise.
    pub fn follow_ending(&mut self, ending: Ending, now: u64) {
        let shown = self.history.shown();
        if self.is_being_played() {
            self.set_main_end(shown);
        }
        if self.open_end() == Some(shown) {
            if self.state.detail(RESULT).is_none() {
                self.state.recorded = Some(Line::to(&self.history, shown));
            }
            self.state_result(&ending.sgf_text());
            self.finish_as_recorded(now);
        }
    }

    /// Records the result if the shown position is the end of the main line and the game's first ending. Tells whether it is.
    pub fn finish_if_over(&mut self, now: u64) -> bool {
        let is_the_end = self.position().is_over() && self.history.shown() == self.main_end();
        is_the_end && self.record_result(self.position().winner(), None, now)
    }

    /// Records the result of a game from a file, which is shown at its end: what the board has, or else what is stated.
    pub fn finish_as_recorded(&mut self, now: u64) {
        let stated = self.state.detail(RESULT).and_then(Ending::read);
        if let Some(ending) = Ending::on_the_board(self.position()).or(stated) {
            self.record_result(ending.winner, None, now);
        }
    }

    /// Ends the game at the shown position, unless it already has a result. With no loser it is drawn.
    pub fn finish_by(&mut self, cause: Termination, loser: Option<Seat>, now: u64) -> bool {
        self.record_result(loser.map(|loser| !self.side_of(loser)), Some(cause), now)
    }

    /// Ends a live game at the shown position, as both players' log has it. An ending that only this device saw gives
    /// way: the shared one is dated before it, since the first ending stands when copies merge.
    pub fn finish_for_both(&mut self, winner: Option<Side>, cause: Option<Termination>, now: u64) {
        let own = self.row_result().copied();
        let ended = own.map_or(now, |own| now.min(own.ended.saturating_sub(1)));
        let shared = self.result_here(winner, cause, ended);
        if own.is_none_or(|own| (own.winner, own.cause, own.position) != (winner, cause, shared.position)) {
            self.finish(GameResult::Row(shared));
        }
    }

    fn record_result(&mut self, winner: Option<Side>, cause: Option<Termination>, now: u64) -> bool {
        self.result().is_none() && self.finish(GameResult::Row(self.result_here(winner, cause, now)))
    }

    fn result_here(&self, winner: Option<Side>, cause: Option<Termination>, ended: u64) -> RowResult {
        let mut options = self.state.options;
        if let Some((human, seated)) = options.players.human_against_computer() {
            let has_lost = winner == Some(!self.side_of(human));
            let level = if has_lost { self.state.strongest } else { self.state.weakest };
            options.players[!human] = Player::Computer(level.unwrap_or(seated));
        }
        let help = HelpUsed { hints: self.state.used_hints, takebacks: self.state.used_takebacks };
        let position = (self.position().is_over() || cause.is_some()).then(|| self.shown_key());
        let is_swapped = self.position().is_swapped();
        RowResult { ended, winner, options, help, position, cause, is_swapped }
    }

    /// False if the computer's moves all came from a link, or from the person who had its seat.
    pub fn has_computer_moved(&self) -> bool {
        self.state.weakest.is_some()
    }

    /// The achievement of a finished game of a person against a computer that has moved, from an empty board.
    pub fn achievement(&self) -> Option<Achievement> {
        let result = self.row_result().filter(|_| self.has_computer_moved() && !self.state.has_setup())?;
        let (human, level) = result.options.players.human_against_computer()?;
        let side = result.side_of(human);
        Some(Achievement::Versus {
            level,
            finish: Finish::of(side, result.winner),
            helped: result.help != HelpUsed::default(),
            rules: Some(result.options.rules),
            side: Some(side),
        })
    }
}
