//! A game as a file gives it, and the playing through that checks it. Every format of stones ends here.

use super::{
    Assumed, Flaw, Heading, MAX_MOVES, Opened, Play, ReadError, Reading, RowRecord, Warning, fault, referee::Referee,
};
use crate::settings::{Look, RowOptions, RowSettings};
use takeback_rules::{
    grid::{NotationError, Point, Size},
    history::{NodeId, Note, TreeBuilder},
    row::{BySide, Move, OpeningRule, Outcome, Position, RequiredAction, Rule, Rules, Setup, Side},
};

/// More warnings than this of one game would bury the first.
const MAX_WARNINGS: usize = 20;
/// In letters, for a list of games.
const LONGEST_HEADING: usize = 80;

/// A move before the board's size is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    FromBottom(i16, i16),
    FromTop(i16, i16),
    Pass,
    /// A move of an opening rule that places no stone.
    Choice(Move),
    Unreadable,
    /// Stones that are set up after the first move.
    LateSetup,
}

impl Written {
    /// The point that it names, if the board has that.
    pub fn point(self, size: Size) -> Option<Point> {
        match self {
            Self::FromBottom(x, y) => size.at(x.into(), y.into()),
            Self::FromTop(x, row) => size.at_from_top(x.into(), row.into()),
            _ => None,
        }
    }

    pub fn locate(self, position: &Position) -> Result<Move, Flaw> {
        let size = position.size();
        let point = match self {
            // SGF's old way to pass.
            Self::FromTop(19, 19) if size.longer_side() < 20 => return Ok(Move::Pass),
            Self::FromBottom(..) | Self::FromTop(..) => self.point(size),
            Self::Pass => return Ok(Move::Pass),
            Self::Choice(played) => return Ok(played),
            Self::Unreadable => return Err(Flaw::Unreadable),
            Self::LateSetup => return Err(Flaw::LateSetup),
        };
        // The fifth move that is kept is written as any other stone.
        point
            .map(if position.required_action() == RequiredAction::Keep { Move::Keep } else { Move::Place })
            .ok_or(Flaw::Outside(size))
    }
}

impl From<Move> for Written {
    fn from(played: Move) -> Self {
        match (played.stone(), played) {
            (Some(point), _) => Self::FromBottom(point.x.into(), point.y.into()),
            (None, Move::Pass) => Self::Pass,
            (None, _) => Self::Choice(played),
        }
    }
}

pub struct Step {
    /// The step before, counted from 1. Zero is the start.
    pub after: u32,
    pub written: Written,
    pub side: Option<Side>,
}

/// A stone that stands before the first move. With no side, it clears its point.
pub struct SetupStone {
    pub column: u8,
    /// From the top.
    pub row: u8,
    pub side: Option<Side>,
}

#[derive(Default)]
pub struct Draft {
    pub stated: Reading,
    /// A rule that the file only hints at.
    pub likely_rule: Option<Rule>,
    /// A link also says how the game looks and who plays it.
    pub settings: Option<RowSettings>,
    /// Later entries replace earlier ones.
    pub setup: Vec<SetupStone>,
    pub turn: Option<Side>,
    pub opening: OpeningRule,
    pub steps: Vec<Step>,
    /// With the step that each is on, counted as `after` is.
    pub notes: Vec<(u32, Note)>,
    pub name: String,
    pub players: BySide<String>,
    /// The date, the event and so on, by their SGF names.
    pub details: Vec<(String, String)>,
    pub warnings: Vec<Warning>,
    /// Its first line is only the first in order, and no game.
    pub is_book: bool,
    /// The step at which the file asks to be opened.
    pub opens_at: Option<u32>,
    /// What keeps this one game from opening.
    pub fault: Option<ReadError>,
}

impl Draft {
    pub fn from_link(options: RowOptions, setup: &Setup, moves: &[Move]) -> Result<Self, ReadError> {
        let RowOptions { rules, opening, .. } = options;
        let stated = Reading { size: Some(rules.size()), run: Some(rules.run()), rule: Some(rules.rule()) };
        let mut draft = Self { stated, settings: Some(options.into()), opening, ..Self::default() };
        for &side in Side::ALL {
            let stone = |&point: &Point| SetupStone {
                column: point.x,
                row: rules.size().row_from_top(point),
                side: Some(side),
            };
            draft.setup.extend(setup.stones[side.index()].iter().map(stone));
        }
        draft.turn = Some(setup.turn);
        for &played in moves {
            draft.append(played.into())?;
        }
        Ok(draft)
    }

    pub fn check_room(&self) -> Result<(), ReadError> {
        if self.steps.len() + self.setup.len() < MAX_MOVES { Ok(()) } else { Err(ReadError::TooManyMoves) }
    }

    /// Adds a move to a game that has one line.
    pub fn append(&mut self, written: Written) -> Result<(), ReadError> {
        self.check_room()?;
        self.steps.push(Step { after: self.steps.len() as u32, written, side: None });
        Ok(())
    }

    pub fn detail(&self, name: &str) -> Option<&str> {
        self.details.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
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

    pub fn heading(&self) -> Heading {
        let shortened = |text: &str| text.chars().take(LONGEST_HEADING).collect();
        Heading {
            title: shortened(&self.title()),
            date: shortened(self.detail("DT").unwrap_or("")),
            moves: self.steps.len(),
        }
    }

    pub fn play_through(&self, reading: Reading) -> Result<Opened, ReadError> {
        let mut warnings = self.warnings.clone();
        let (rules, assumed) = self.rules(reading, &mut warnings)?;
        let usual = RowSettings { look: Look::Stones, ..RowSettings::new(rules) };
        let settings = RowSettings { rules, ..self.settings.unwrap_or(usual) };
        let start = Position::set_up(rules, &self.start(rules.size())?).map_err(ReadError::Setup)?;
        let follows_its_opening = self.opening.fits(rules) && start.to_setup() == Setup::default();
        let start = if follows_its_opening { Position::opened_by(rules, self.opening) } else { start };

        let mut game = RowRecord::starting_at(settings, start.clone());
        game.player_names = [self.players.first.clone(), self.players.second.clone()];
        game.details = self.details.clone();
        let nodes = game.history.grow(|builder| self.grow(builder, Referee::new(start), &mut warnings));
        game.add_notes(self.notes.iter().filter_map(|(step, note)| Some((nodes[*step as usize]?, note))));
        game.history.jump(self.end_of_main_line(&nodes));
        game.counted = game.position().is_over();

        if game.history.shown() != game.history.end() {
            warnings.push(Warning::VariationGoesOn);
        }
        if warnings.len() > MAX_WARNINGS {
            let more = warnings.drain(MAX_WARNINGS..).count();
            warnings.push(Warning::More(more));
        }
        let opens_at = self.opens_at.and_then(|step| nodes[step as usize]);
        Ok(Opened { play: Play::Row(game), name: self.title(), assumed, warnings, is_book: self.is_book, opens_at })
    }

    /// What the user says, else what the file says, else the usual.
    fn rules(&self, reading: Reading, warnings: &mut Vec<Warning>) -> Result<(Rules, Assumed), ReadError> {
        match &self.fault {
            Some(ReadError::Notation(_)) if reading.size.is_some() => {}
            Some(ReadError::Unreadable(fault::RUN, _)) if reading.run.is_some() => {}
            Some(fault) => return Err(fault.clone()),
            None => {}
        }
        let known_size = reading.size.or(self.stated.size);
        let known_rule = reading.rule.or(self.stated.rule);
        let assumed = Assumed { size: known_size.is_none(), rule: known_rule.is_none() };
        let size = known_size.unwrap_or(Rules::GOMOKU.size());
        let rule = known_rule.or(self.likely_rule).unwrap_or_default();
        let run = reading.run.or(self.stated.run).unwrap_or(Rules::usual_run(size));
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

    fn start(&self, size: Size) -> Result<Setup, ReadError> {
        let mut board = vec![None; size.area()];
        for &SetupStone { column, row, side } in &self.setup {
            let outside = || NotationError::Outside(format!("[{}]", super::sgf::letters(column, row)), size);
            let point = size.at_from_top(column.into(), row.into()).ok_or_else(outside)?;
            board[size.index(point)] = side;
        }
        let stones_of = |side| size.points().filter(|&point| board[size.index(point)] == Some(side)).collect();
        let BySide::<Vec<Point>> { first, second } = BySide::from_fn(stones_of);
        let with_fewer = if second.len() < first.len() { Side::Second } else { Side::First };
        let first_to_move = self.steps.first().and_then(|step| step.side);
        Ok(Setup { turn: self.turn.or(first_to_move).unwrap_or(with_fewer), stones: [first, second] })
    }

    /// Adds the steps to the history. A line is cut where it goes wrong, and its steps get no node.
    fn grow(
        &self,
        builder: &mut TreeBuilder<Position>,
        mut referee: Referee,
        warnings: &mut Vec<Warning>,
    ) -> Vec<Option<NodeId>> {
        let has_many_lines = self.main_line_length() < self.steps.len();
        let mut nodes = vec![Some(NodeId::START)];
        for step in &self.steps {
            let Some(parent) = nodes[step.after as usize] else {
                nodes.push(None);
                continue;
            };
            referee.return_to(parent);
            let number = referee.moves().len() + 1;
            let added = referee
                .play(step, |played| builder.child(parent, &played).unwrap_or_else(|| builder.trust(parent, played)));
            nodes.push(added.as_ref().ok().map(|node| node.unwrap_or(parent)));
            let warning = match (added, referee.outcome()) {
                (Err(flaw), _) => Warning::CutShort { number, flaw },
                (Ok(_), Some(&Outcome::Fouled(foul))) => Warning::Fouled { number, foul },
                (Ok(_), _) => continue,
            };
            // The later ones are only counted.
            let needs_its_line = has_many_lines && warnings.len() < MAX_WARNINGS;
            warnings.push(if needs_its_line { warning.in_line(referee.moves().collect()) } else { warning });
        }
        nodes
    }

    fn main_line_length(&self) -> usize {
        (0..).zip(&self.steps).take_while(|(before, step)| step.after == *before).count()
    }

    /// The main line is the one that the file gives first, even where it is cut short and a variation is not.
    fn end_of_main_line(&self, nodes: &[Option<NodeId>]) -> NodeId {
        nodes[..=self.main_line_length()].iter().map_while(|&node| node).last().unwrap_or(NodeId::START)
    }
}
