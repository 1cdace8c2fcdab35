//! A game of k in a row as a file gives it, and the replay that checks it. Every such format is parsed into this.

use super::{
    Assumed, GamePreview, MAX_MOVES, MoveError, Overrides, ReadError, Record, Warning, empty_boards::EmptyBoards,
    validator::MoveValidator,
};
use crate::game::{Line, RESULT, StatedResult};
use crate::{
    AnyGame,
    formats::sgf,
    game::{GameId, RowGame},
    settings::RowOptions,
};
use std::rc::Rc;
use takeback_rules::{
    grid::{NotationError, Point, Size},
    history::{History, NodeId, Note, TreeBuilder},
    row::{BySide, Move, OpeningRule, Outcome, Position, RequiredAction, Rule, Rules, Setup, Side},
};

/// Further warnings about one game are only counted, so that they do not bury the first.
const MAX_WARNINGS: usize = 20;
const MAX_PREVIEW_CHARS: usize = 80;

/// A move as a file writes it, before the board's size is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawMove {
    /// A column, and a row from the bottom, both from 0.
    FromBottom(i16, i16),
    /// A column, and a row from the top, both from 0.
    FromTop(i16, i16),
    Pass,
    /// A move of an opening rule that places no stone.
    Choice(Move),
    Unreadable,
    /// Stones that are set up after the first move.
    LateSetup,
}

impl RawMove {
    /// The move's point, if the board has it.
    pub fn point(self, size: Size) -> Option<Point> {
        match self {
            Self::FromBottom(x, y) => size.at(x.into(), y.into()),
            Self::FromTop(x, row) => size.at_from_top(x.into(), row.into()),
            _ => None,
        }
    }

    pub fn to_move(self, position: &Position) -> Result<Move, MoveError> {
        let size = position.size();
        let point = match self {
            // SGF's old way to pass.
            Self::FromTop(19, 19) if size.longer_side() < 20 => return Ok(Move::Pass),
            Self::FromBottom(..) | Self::FromTop(..) => self.point(size),
            Self::Pass => return Ok(Move::Pass),
            Self::Choice(played) => return Ok(played),
            Self::Unreadable => return Err(MoveError::Unreadable),
            Self::LateSetup => return Err(MoveError::LateSetup),
        };
        // The fifth move that is kept is written as any other stone.
        point
            .map(if position.required_action() == RequiredAction::Keep { Move::Keep } else { Move::Place })
            .ok_or(MoveError::Outside(size))
    }
}

impl From<Move> for RawMove {
    fn from(played: Move) -> Self {
        match (played.stone(), played) {
            (Some(point), _) => Self::FromBottom(point.x.into(), point.y.into()),
            (None, Move::Pass) => Self::Pass,
            (None, _) => Self::Choice(played),
        }
    }
}

/// A move in a file's tree.
pub struct MoveNode {
    /// The number of the move before this one: its index in [`RawGame::moves`] plus 1, or 0 for the start.
    pub parent: u32,
    pub played: RawMove,
    pub side: Option<Side>,
}

/// A stone that stands before the first move. With no side, it clears its point.
pub struct SetupStone {
    pub column: u8,
    /// The row from the top.
    pub row: u8,
    pub side: Option<Side>,
}

#[derive(Default)]
pub struct RawGame {
    /// The board and the rules as the file states them.
    pub stated: Overrides,
    /// A rule that the file only hints at.
    pub likely_rule: Option<Rule>,
    /// A link also says how the game looks and who plays it.
    pub options: Option<RowOptions>,
    /// A later stone replaces an earlier one on its point.
    pub setup: Vec<SetupStone>,
    pub turn: Option<Side>,
    pub opening: OpeningRule,
    pub moves: Vec<MoveNode>,
    /// The number of the main line's last move, where the format marks it. Variations may go on from there.
    pub main_line_ends: Option<u32>,
    /// Each note with the number of its move, counted as [`MoveNode::parent`] is.
    pub notes: Vec<(u32, Rc<Note>)>,
    pub name: String,
    pub players: BySide<String>,
    /// The date, the event and so on, by their SGF names.
    pub details: Vec<(String, String)>,
    pub warnings: Vec<Warning>,
    /// See [`Record::is_book`].
    pub is_book: bool,
    /// The number of the move at which the file asks to be opened.
    pub opens_at: Option<u32>,
    /// See [`Record::seat_result`].
    pub seat_result: Option<&'static str>,
    /// An error that keeps this game from opening, but not the file's others.
    pub error: Option<ReadError>,
}

impl RawGame {
    /// A game of a format that is always played on 15x15.
    pub fn on_15x15(rule: Rule) -> Self {
        Self { stated: Overrides { size: Some(Rules::GOMOKU.size()), run: None, rule: Some(rule) }, ..Self::default() }
    }

    pub fn check_room(&self) -> Result<(), ReadError> {
        if self.moves.len() + self.setup.len() < MAX_MOVES { Ok(()) } else { Err(ReadError::TooManyMoves) }
    }

    /// Adds a move to a game that has one line.
    pub fn append(&mut self, played: RawMove) -> Result<(), ReadError> {
        self.append_by(None, played)
    }

    /// Like [`Self::append`], where the file may say whose move it is.
    pub fn append_by(&mut self, side: Option<Side>, played: RawMove) -> Result<(), ReadError> {
        self.check_room()?;
        self.moves.push(MoveNode { parent: self.moves.len() as u32, played, side });
        Ok(())
    }

    /// Drops the last move of a text that stops right after it, if one more digit would name another row.
    pub fn drop_move_that_may_be_cut(&mut self) {
        let height = self.stated.size.map_or(*Rules::SIDES.end(), |size| size.height);
        self.moves.pop_if(|node| match node.played {
            RawMove::FromBottom(_, row) | RawMove::FromTop(_, row) => (i32::from(row) + 1) * 10 <= height.into(),
            _ => false,
        });
    }

    pub fn detail(&self, name: &str) -> Option<&str> {
        self.details.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// Skips a value that is unknown, which files write as nothing, `?` or `-`.
    pub fn add_detail(&mut self, name: &str, value: &str) {
        if value.contains(char::is_alphanumeric) && self.detail(name).is_none() {
            self.details.push((name.into(), value.into()));
        }
    }

    pub fn set_result(&mut self, result: Option<StatedResult>) {
        self.add_detail(RESULT, result.map_or("", StatedResult::text));
    }

    /// Sets the comment on the whole game.
    pub fn set_comment(&mut self, comment: &str) {
        self.add_note(0, Note { comment: comment.into(), ..Note::default() });
    }

    /// Adds a note to the move with this number. Notes in a row on one move are joined, which saves memory.
    pub fn add_note(&mut self, number: u32, mut note: Note) {
        match self.notes.last_mut() {
            _ if note.comment.is_empty() && note.properties.is_empty() => {}
            Some((last_number, earlier)) if *last_number == number => {
                let earlier = Rc::make_mut(earlier);
                add_paragraph(&mut earlier.comment, &note.comment);
                earlier.properties.append(&mut note.properties);
            }
            _ => {
                note.properties.shrink_to_fit();
                self.notes.push((number, Rc::new(note)));
            }
        }
    }

    /// The game's name, or its players where the name is missing or only a number.
    fn title(&self) -> String {
        let BySide { first, second } = &self.players;
        let is_named = !self.name.is_empty() && self.name.parse::<u32>().is_err();
        if is_named || first.is_empty() || second.is_empty() {
            self.name.clone()
        } else {
            format!("{first} – {second}")
        }
    }

    pub fn preview(&self) -> GamePreview {
        let shortened = |text: &str| text.chars().take(MAX_PREVIEW_CHARS).collect();
        GamePreview {
            title: shortened(&self.title()),
            date: shortened(self.detail("DT").unwrap_or("")),
            moves: self.moves[..self.main_line_length()]
                .iter()
                .filter(|node| !matches!(node.played, RawMove::Choice(_)))
                .count(),
        }
    }

    /// `assumed_size` applies only if neither the user nor the file gives a size.
    pub(super) fn play_through(
        &self,
        overrides: Overrides,
        assumed_size: Size,
        file_warnings: &[Warning],
        boards: &EmptyBoards,
    ) -> Result<Record, ReadError> {
        let mut warnings = [&self.warnings, file_warnings].concat();
        let (rules, assumed) = self.rules(overrides, assumed_size, &mut warnings)?;
        let usual = RowOptions::for_records(rules);
        let options = RowOptions { rules, ..self.options.unwrap_or(usual) };
        let start = self.start(rules, boards)?;
        let start_has_an_opening = start.opening().is_some();

        let mut game = RowGame::from_history(GameId::START, options, History::new(start.clone()));
        game.state.player_names = self.players.clone();
        game.state.details = self.details.as_slice().into();
        let nodes =
            game.history.extend_with(|builder| self.build_tree(builder, MoveValidator::new(start), &mut warnings));
        self.add_notes(&mut game.history, &nodes);
        let end = self.end_of_main_line(&nodes);
        game.history.jump(end);
        game.state.is_book = self.is_book;
        // A position with no moves is there to be played from.
        let is_a_record = game.history.has_moves() || self.detail(RESULT).is_some();
        game.state.recorded = is_a_record.then(|| Line::to(&game.history, end));
        // A file names the players by the sides that they end with.
        if start_has_an_opening && game.position().is_swapped() {
            game.state.swap_names();
        }

        if game.history.is_in_the_past() && nodes[self.main_line_length()].is_none() {
            warnings.push(Warning::VariationGoesOn);
        }
        if warnings.len() > MAX_WARNINGS {
            let more = warnings.drain(MAX_WARNINGS..).count();
            warnings.push(Warning::More(more));
        }
        let opens_at = self.opens_at.and_then(|number| nodes[number as usize]);
        Ok(Record {
            play: AnyGame::Row(game),
            name: self.title(),
            assumed,
            warnings,
            is_book: self.is_book,
            opens_at,
            seat_result: self.seat_result,
        })
    }

    /// The user's overrides, else what the file states, else the defaults.
    fn rules(
        &self,
        overrides: Overrides,
        assumed_size: Size,
        warnings: &mut Vec<Warning>,
    ) -> Result<(Rules, Assumed), ReadError> {
        match &self.error {
            Some(ReadError::Notation(_)) if overrides.size.is_some() => {}
            Some(ReadError::UnreadableRun(_)) if overrides.run.is_some() => {}
            Some(error) => return Err(error.clone()),
            None => {}
        }
        let known_size = overrides.size.or(self.stated.size);
        let known_rule = overrides.rule.or(self.stated.rule);
        let assumed = Assumed { size: known_size.is_none(), rule: known_rule.is_none() };
        let size = known_size.unwrap_or(assumed_size);
        let rule = known_rule.or(self.likely_rule).unwrap_or_default();
        let run = overrides.run.or(self.stated.run).unwrap_or(rule.default_run(size));
        if assumed.size {
            warnings.push(Warning::AssumedSize(size));
        }
        if assumed.rule {
            warnings.push(
                self.likely_rule
                    .filter(|_| !self.is_book)
                    .map_or(Warning::AssumedRule(rule), Warning::RuleFromTournament),
            );
        }
        Ok((Rules::new(size, run, rule)?, assumed))
    }

    fn start(&self, rules: Rules, boards: &EmptyBoards) -> Result<Position, ReadError> {
        let setup = self.set_up(rules.size())?;
        if setup != Setup::default() {
            return Position::set_up(rules, &setup).map_err(ReadError::Setup);
        }
        let has_opening = self.opening != OpeningRule::Free && self.opening.fits(rules);
        Ok(if has_opening { Position::with_opening_rule(rules, self.opening) } else { boards.get(rules) })
    }

    fn set_up(&self, size: Size) -> Result<Setup, ReadError> {
        let stated_turn = self.turn.or(self.moves.first().and_then(|node| node.side));
        if self.setup.is_empty() {
            return Ok(Setup { turn: stated_turn.unwrap_or(Side::First), ..Setup::default() });
        }
        let mut board = vec![None; size.area()];
        for &SetupStone { column, row, side } in &self.setup {
            let outside =
                || NotationError::Outside(format!("[{}]", String::from_iter(sgf::letters(column, row))), size);
            let point = size.at_from_top(column.into(), row.into()).ok_or_else(outside)?;
            board[size.index(point)] = side;
        }
        let stones_of = |side| size.points().filter(|&point| board[size.index(point)] == Some(side)).collect();
        let BySide::<Vec<Point>> { first, second } = BySide::from_fn(stones_of);
        let with_fewer = if second.len() < first.len() { Side::Second } else { Side::First };
        Ok(Setup { turn: stated_turn.unwrap_or(with_fewer), stones: [first, second] })
    }

    /// Adds the moves to the history, and gives each one's node by its number. A line is cut at an illegal move.
    fn build_tree(
        &self,
        builder: &mut TreeBuilder<Position>,
        mut validator: MoveValidator,
        warnings: &mut Vec<Warning>,
    ) -> Vec<Option<NodeId>> {
        let has_many_lines = self.main_line_length() < self.moves.len();
        let mut nodes = Vec::with_capacity(self.moves.len() + 1);
        nodes.push(Some(NodeId::START));
        for node in &self.moves {
            let Some(parent) = nodes[node.parent as usize] else {
                nodes.push(None);
                continue;
            };
            validator.return_to(parent);
            let number = validator.moves().len() + 1;
            let is_last = nodes.len() == self.moves.len();
            let added = validator.play(node, is_last, |played| {
                builder.child(parent, &played).unwrap_or_else(|| builder.add_unchecked(parent, played))
            });
            nodes.push(added.as_ref().ok().map(|id| id.unwrap_or(parent)));
            let warning = match (added, validator.outcome()) {
                (Err(cause), _) => Warning::CutShort { number, cause },
                (Ok(_), Some(&Outcome::Fouled(foul))) => Warning::Fouled { number, foul },
                (Ok(_), _) => continue,
            };
            // Warnings past the limit are only counted, so they need no line.
            let needs_its_line = has_many_lines && warnings.len() < MAX_WARNINGS;
            warnings.push(if needs_its_line { warning.in_line(validator.moves().collect()) } else { warning });
        }
        nodes
    }

    fn add_notes(&self, history: &mut History<Position>, nodes: &[Option<NodeId>]) {
        for (number, note) in &self.notes {
            match nodes[*number as usize] {
                Some(id) if history.note(id).is_some() => history.edit_note(id, |earlier| {
                    add_paragraph(&mut earlier.comment, &note.comment);
                    earlier.properties.extend_from_slice(&note.properties);
                }),
                Some(id) => history.set_note(id, note.clone()),
                None => {}
            }
        }
    }

    fn main_line_length(&self) -> usize {
        (0..)
            .zip(&self.moves)
            .take_while(|(before, node)| node.parent == *before && self.main_line_ends != Some(*before))
            .count()
    }

    /// The main line is the one that the file gives first, even where it is cut short and a variation is not.
    fn end_of_main_line(&self, nodes: &[Option<NodeId>]) -> NodeId {
        nodes[..=self.main_line_length()].iter().map_while(|&node| node).last().unwrap_or(NodeId::START)
    }
}

pub fn add_paragraph(comment: &mut String, text: &str) {
    if !comment.is_empty() && !text.is_empty() {
        comment.push('\n');
    }
    comment.push_str(text);
}
