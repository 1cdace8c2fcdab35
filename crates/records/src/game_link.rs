//! Reads and writes the fragment of an address: `#/row?size=15x15&moves=h8i9`.

use super::{
    Invite, LiveLink, Terms,
    link::{LinkError, start_after},
    setup_link,
};
use crate::{
    game::{Daily, Day, GameId, MinesGame, Preset, RowGame},
    settings::{BySeat, Look, Player, RowOptions, Seat, Starts},
};
use std::{collections::HashMap, fmt, str::FromStr};
use takeback_coach::lessons::Topic;
use takeback_mines::{Deal, Field, Layout, pattern::Pattern};
use takeback_rules::{
    grid::{NotationError, Point, Size, excerpt},
    keyword::find_keyword,
    move_string::{line_string, read_line, read_move_string},
    row::{Move, OpeningRule, Rule, Rules, Setup, Side},
};

const FRIEND: &str = "friend";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameLink {
    /// With a `game`, the link lands in that game wherever it is known.
    Row {
        options: RowOptions,
        game: Option<GameId>,
        setup: Setup,
        moves: Vec<Move>,
    },
    /// The editor, with these stones.
    Setup {
        options: RowOptions,
        setup: Setup,
    },
    Mines(Field),
    Board {
        layout: Layout,
        start: Option<Point>,
    },
    /// Without a day, it is today's.
    Daily {
        preset: Preset,
        day: Option<Day>,
    },
    /// Without a pattern, they are mixed.
    Practice(Option<Pattern>),
    Live(LiveLink),
    Puzzle(PuzzleLink),
    /// The step is counted from 0 here, and from 1 in the link.
    Lesson {
        topic: Topic,
        step: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleLink {
    pub rules: Rules,
    pub moves: Vec<Point>,
    /// The side to move wins within this many moves. Without it, that side has to hold.
    pub win: Option<u8>,
    /// The attempt so far.
    pub tried: Vec<Point>,
}

/// A link at the end of a sentence often takes the full stop or the bracket along.
fn without_punctuation(text: &str) -> &str {
    match text.trim_end_matches(|symbol: char| !symbol.is_alphanumeric()) {
        "" => text,
        trimmed => trimmed,
    }
}

/// Keys in lower case. Of two with one name, the later counts.
struct Query(HashMap<String, String>);

impl Query {
    fn new(query: &str) -> Self {
        let pairs = form_urlencoded::parse(query.as_bytes());
        Self(
            pairs
                .map(|(key, value)| (key.to_ascii_lowercase(), without_punctuation(value.trim()).to_owned()))
                .collect(),
        )
    }

    fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    fn get<T: FromStr>(&self, key: &str) -> Result<Option<T>, T::Err> {
        Some(self.text(key)).filter(|text| !text.is_empty()).map(str::parse).transpose()
    }

    fn not_a_number(&self, key: &'static str) -> LinkError {
        LinkError::Number(key, excerpt(self.text(key)))
    }

    fn number(&self, key: &'static str) -> Result<Option<usize>, LinkError> {
        self.get(key).map_err(|_| self.not_a_number(key))
    }

    fn rules(&self, usual: Rules) -> Result<Rules, LinkError> {
        let rule: Rule = self.get("rule")?.unwrap_or_default();
        let usual = if rule.needs_five() { Rules::GOMOKU } else { usual };
        let size = self.get("size")?.unwrap_or(usual.size());
        Ok(Rules::new(size, self.number("run")?.unwrap_or(Rules::usual_run(size)), rule)?)
    }

    fn row(&self) -> Result<GameLink, LinkError> {
        let rules = self.rules(Rules::FIVE_IN_A_ROW)?;
        let look = self.get("look")?.unwrap_or(Look::usual_for(rules.rule()));
        let starts = self.get("starts")?.unwrap_or_default();
        let opener = if starts == Starts::O { Seat::Two } else { Seat::One };
        let mut players = BySeat::default();
        players[opener] = self.get("first")?.unwrap_or_default();
        players[!opener] = self.get("second")?.unwrap_or_default();
        let clock = self.get("clock").map_err(|_| self.not_a_number("clock"))?;
        Ok(GameLink::Row {
            options: RowOptions { rules, look, players, starts, opener, opening: self.opening(rules)?, clock },
            // A damaged identity costs only the joining.
            game: self.get("game").unwrap_or_default(),
            setup: setup_link::read(rules.size(), |key| self.text(key))?,
            moves: read_line(self.text("moves"))?,
        })
    }

    /// The link of a game, as a live one if a seat is a friend's.
    fn with_friend(mut self, read: fn(&Self) -> Result<GameLink, LinkError>) -> Result<GameLink, LinkError> {
        let seats = [("second", Side::First), ("first", Side::Second)];
        let Some((key, hosts_side)) = seats.into_iter().find(|(key, _)| self.text(key).eq_ignore_ascii_case(FRIEND))
        else {
            return read(&self);
        };
        self.0.remove(key);
        Ok(GameLink::Live(match read(&self)? {
            GameLink::Row { options, setup, moves, .. } if moves.is_empty() && setup == Default::default() => {
                let options = RowOptions { players: BySeat::default(), ..options };
                LiveLink::Host(Terms::Row { options, host: options.seat_of(hosts_side) })
            }
            GameLink::Mines(field) => LiveLink::Host(Terms::race(field)),
            _ => LiveLink::Prepared,
        }))
    }

    fn invite(&self) -> LiveLink {
        match (self.get("host"), self.get("key")) {
            (Ok(Some(host)), Ok(Some(secret))) => LiveLink::Join(Invite { host, secret }),
            _ => LiveLink::Cut,
        }
    }

    fn opening(&self, rules: Rules) -> Result<OpeningRule, LinkError> {
        let named: OpeningRule = self.get("opening")?.unwrap_or_default();
        let fitting: Vec<&str> =
            OpeningRule::ALL.iter().filter(|rule| rule.fits(rules)).map(|rule| rule.keyword()).collect();
        let noun = if named.needs_renju() && rules.rule() != Rule::Renju {
            "opening rule outside renju"
        } else {
            "opening rule for so small a board"
        };
        find_keyword(named.keyword(), noun, &fitting)?;
        Ok(named)
    }

    fn mines(&self) -> Result<GameLink, LinkError> {
        let size: Size = self.get("size")?.unwrap_or(Field::USUAL.size());
        if !self.text("layout").is_empty() {
            let layout = Layout::from_hex(size, self.text("layout"))?;
            return match self.get::<Point>("start")? {
                Some(start) if !size.contains(start) => Err(NotationError::Outside(start.to_string(), size).into()),
                start => Ok(GameLink::Board { layout, start }),
            };
        }
        let deal: Deal = self.get("deal")?.unwrap_or_default();
        let mines = self.number("mines")?.unwrap_or(Field::USUAL.mines().min(Field::max_mines(size, deal)));
        Ok(GameLink::Mines(Field::new(size, mines, deal)?.with_difficulty(self.get("difficulty")?)))
    }

    fn daily(&self) -> Result<GameLink, LinkError> {
        let day = self.get("day").map_err(|_| self.not_a_number("day"))?.map(Day);
        Ok(GameLink::Daily { preset: self.get("board")?.unwrap_or_default(), day })
    }

    fn puzzle(&self) -> Result<GameLink, LinkError> {
        const LONGEST_WIN: usize = 30;
        let rules = self.rules(Rules::GOMOKU)?;
        let moves = read_move_string(self.text("moves"))?;
        let win = match self.number("win")? {
            None if self.text("goal").eq_ignore_ascii_case("hold") => None,
            Some(win @ 1..=LONGEST_WIN) => Some(win as u8),
            _ => return Err(self.not_a_number("win")),
        };
        start_after(rules, &moves).map_err(LinkError::Puzzle)?;
        Ok(GameLink::Puzzle(PuzzleLink { rules, moves, win, tried: read_move_string(self.text("tried"))? }))
    }

    fn lesson(&self) -> Result<GameLink, LinkError> {
        let step = self.number("step")?.map_or(0, |step| step.saturating_sub(1));
        Ok(GameLink::Lesson { topic: self.get("lesson")?.unwrap_or(Topic::Five), step })
    }
}

impl From<Daily> for GameLink {
    fn from(Daily { preset, day }: Daily) -> Self {
        Self::Daily { preset, day: Some(day) }
    }
}

impl FromStr for GameLink {
    type Err = LinkError;

    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        match without_punctuation(route).trim_start_matches(['#', '/']).to_ascii_lowercase().as_str() {
            "row" => Query::new(query).with_friend(Query::row),
            "setup" => Query::new(query).row().map(|link| match link {
                Self::Row { options, setup, .. } => Self::Setup { options, setup },
                other => other,
            }),
            "mines" => Query::new(query).with_friend(Query::mines),
            "live" => Ok(Self::Live(Query::new(query).invite())),
            "daily" => Query::new(query).daily(),
            "practice" => Ok(Self::Practice(Query::new(query).get("pattern")?)),
            "puzzle" => Query::new(query).puzzle(),
            "learn" => Query::new(query).lesson(),
            _ => Err(LinkError::Route(excerpt(fragment))),
        }
    }
}

fn joined(moves: &[impl ToString]) -> Option<String> {
    (!moves.is_empty()).then(|| moves.iter().map(ToString::to_string).collect())
}

/// A value goes into a link only if it is not the default.
fn unless<T: PartialEq + ToString>(usual: T, value: T) -> Option<String> {
    (value != usual).then(|| value.to_string())
}

impl GameLink {
    /// The moves come last, so that a reply can be typed onto the end.
    fn parts(&self) -> (&'static str, Vec<(&'static str, Option<String>)>) {
        let always = |value: &dyn ToString| Some(value.to_string());
        match self {
            Self::Setup { options, setup } => {
                let game = Self::Row { options: *options, game: None, setup: setup.clone(), moves: Vec::new() };
                ("setup", game.parts().1)
            }
            Self::Row { options, game, setup, moves } => {
                let RowOptions { rules, look, players, opener, .. } = *options;
                let [black, white, turn] = setup_link::keys(setup);
                let keys = vec![
                    ("size", always(&rules.size())),
                    ("run", always(&rules.run())),
                    ("rule", unless(Rule::Freestyle, rules.rule())),
                    ("look", unless(Look::usual_for(rules.rule()), look)),
                    ("starts", (opener == Seat::Two).then(|| Starts::O.to_string())),
                    ("first", unless(Player::Human, players[options.seat_of(Side::First)])),
                    ("second", unless(Player::Human, players[options.seat_of(Side::Second)])),
                    ("opening", unless(OpeningRule::Free, options.opening)),
                    ("clock", options.clock.map(|clock| clock.to_string())),
                    black,
                    white,
                    turn,
                    ("game", game.map(|id| id.to_string())),
                    ("moves", (!moves.is_empty()).then(|| line_string(moves))),
                ];
                ("row", keys)
            }
            Self::Mines(field) => {
                let keys = vec![
                    ("size", always(&field.size())),
                    ("mines", always(&field.mines())),
                    ("deal", always(&field.deal())),
                    ("difficulty", field.difficulty().map(|difficulty| difficulty.to_string())),
                ];
                ("mines", keys)
            }
            Self::Board { layout, start } => {
                let start = start.map(|start| start.to_string());
                ("mines", vec![("size", always(&layout.size())), ("layout", Some(layout.to_hex())), ("start", start)])
            }
            Self::Daily { preset, day } => {
                ("daily", vec![("board", always(preset)), ("day", day.map(|day| day.0.to_string()))])
            }
            Self::Practice(pattern) => ("practice", vec![("pattern", pattern.map(|pattern| pattern.to_string()))]),
            Self::Puzzle(PuzzleLink { rules, moves, win, tried }) => {
                let keys = vec![
                    ("size", unless(Rules::GOMOKU.size(), rules.size())),
                    ("run", unless(Rules::usual_run(rules.size()), rules.run())),
                    ("rule", unless(Rule::Freestyle, rules.rule())),
                    ("win", win.map(|win| win.to_string())),
                    ("goal", win.is_none().then(|| "hold".to_owned())),
                    ("moves", joined(moves)),
                    ("tried", joined(tried)),
                ];
                ("puzzle", keys)
            }
            &Self::Live(LiveLink::Host(terms)) => {
                let (game, friends_seat) = match terms {
                    Terms::Row { options, host } => (
                        Self::Row { options, game: None, setup: Default::default(), moves: Vec::new() },
                        if host == options.opener { "second" } else { "first" },
                    ),
                    Terms::Race(field) => (Self::Mines(field), "second"),
                };
                let (route, mut keys) = game.parts();
                keys.push((friends_seat, always(&FRIEND)));
                (route, keys)
            }
            Self::Live(_) => ("live", Vec::new()),
            Self::Lesson { topic, step } => ("learn", vec![("lesson", always(topic)), ("step", unless(1, step + 1))]),
        }
    }

    /// The shown position.
    pub fn of_row(game: &RowGame) -> Self {
        let moves = game.history.moves_to(game.history.shown()).into_iter().copied().collect();
        let id = game.is_worth_keeping().then_some(game.id);
        Self::Row { options: game.state.options, game: id, setup: Setup::clone(&game.state.setup), moves }
    }

    /// The board to start on, which gives the mines away.
    pub fn of_mines(game: &MinesGame) -> Self {
        game.board()
            .map_or(Self::Mines(game.state.field), |(layout, start)| Self::Board { layout: layout.clone(), start })
    }
}

impl fmt::Display for GameLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Live(LiveLink::Join(invite)) = self {
            return invite.fmt(f);
        }
        let (route, keys) = self.parts();
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(keys.into_iter().filter_map(|(key, value)| Some((key, value?))));
        // A comma needs no escape in a fragment, and people read these links.
        write!(f, "#/{route}?{}", query.finish().replace("%2C", ","))
    }
}
