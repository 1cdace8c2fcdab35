//! The Gomocup protocol, which Piskvork and tournament managers speak to an engine, and Yixin-Board's additions.

mod deadline;
mod info;
mod memory;
mod messages;
mod serve;
mod stones;
mod swap2;

use info::Info;
use messages::{SearchMessages, SendLine};
use stones::{Owner, Stones, read_point, read_stone, write_point};
use takeback_engine::{Engine, Interrupt, Level, Limits, Question, board::Board, system_clock, without_mirror_images};
use takeback_rules::{
    grid::{Point, Size, excerpt},
    row::{Position, Rule, Rules},
};

/// What a list of stones is for.
#[derive(Clone, Copy, PartialEq)]
enum ListPurpose {
    Move,
    Show,
    Swap2,
}

/// What a search is for.
#[derive(Clone, Copy)]
enum Goal {
    Move,
    BestLines(usize),
}

/// A list that waits for its `DONE`.
struct StoneList {
    purpose: ListPurpose,
    /// The stones read so far, or the first error among them.
    stones: Result<Stones, String>,
}

impl StoneList {
    fn new(purpose: ListPurpose) -> Self {
        Self { purpose, stones: Ok(Stones::default()) }
    }
}

/// An engine as the protocol sees it. "Brain" is Gomocup's word.
pub struct Brain {
    info: Info,
    size: Option<Size>,
    /// The manager gives each point as row and column.
    is_transposed: bool,
    stones: Stones,
    /// The stones came by `yxboard`, which calls those of the side to move ours, whoever plays them.
    is_only_shown: bool,
    stone_list: Option<StoneList>,
    engine: Option<(usize, Engine)>,
    interrupt: Interrupt,
    seed: u64,
}

impl Brain {
    pub fn new(seed: u64) -> Self {
        Self {
            info: Info::new(),
            size: None,
            is_transposed: false,
            stones: Stones::default(),
            is_only_shown: false,
            stone_list: None,
            engine: None,
            interrupt: Interrupt::default(),
            seed,
        }
    }

    /// The reply to one line, if it gets one. A search sends messages before that.
    fn reply_to_line(&mut self, line: &str, send: SendLine) -> Option<String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = word.to_ascii_uppercase();
        // Tournament managers send `yxstop` too.
        self.info.is_yixin_board |=
            ["YXBOARD", "YXNBEST", "YXSHOWINFO", "YXSHOWFORBID", "YXHASHCLEAR"].contains(&&*command);
        let reply = match (command.as_str(), self.stone_list.take()) {
            ("" | "YXSTOP", stone_list) => return self.keep_reading(stone_list),
            ("INFO", stone_list) => {
                self.info.set(argument);
                return self.keep_reading(stone_list);
            }
            ("DONE", Some(stone_list)) => self.finish(stone_list, send).transpose()?,
            // These commands start afresh, so they end a list of stones that never got its `DONE`.
            ("BOARD", _) => return self.keep_reading(Some(StoneList::new(ListPurpose::Move))),
            ("YXBOARD", _) => return self.keep_reading(Some(StoneList::new(ListPurpose::Show))),
            ("SWAP2BOARD", _) => return self.keep_reading(Some(StoneList::new(ListPurpose::Swap2))),
            ("START" | "RECTSTART", _) => self.start(argument),
            ("RESTART", _) => self.size().map(|size| self.begin_game(size)),
            (_, Some(StoneList { purpose, stones })) => {
                let stones = stones.and_then(|stones| self.add_listed(stones, purpose, line));
                return self.keep_reading(Some(StoneList { purpose, stones }));
            }
            ("BEGIN", None) => self.reply_to(self.stones.clone(), Goal::Move, send),
            ("TURN", None) => self.turn(argument, send),
            ("YXNBEST", None) => self.best_lines(argument, send),
            ("TAKEBACK", None) => self.take_back(argument),
            ("ABOUT", None) => Ok(format!("name=\"Takeback\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            ("YXSHOWFORBID", None) => self.forbidden_points(),
            ("YXSHOWINFO", None) => {
                let (threads, hash_size) = (Info::max_threads(), (Info::MAX_TABLE_BYTES / 1024).ilog2());
                Ok(format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {hash_size}"))
            }
            ("YXHASHCLEAR", None) => {
                self.engine = None;
                return None;
            }
            _ => return Some(format!("UNKNOWN {} is not a command", excerpt(word))),
        };
        Some(reply.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    fn keep_reading(&mut self, stone_list: Option<StoneList>) -> Option<String> {
        self.stone_list = stone_list;
        None
    }

    fn start(&mut self, argument: &str) -> Result<String, String> {
        // Only Yixin-Board gives two sides with a space between them.
        let spaced = argument
            .trim()
            .split_once(' ')
            .filter(|(width, height)| [width, height].iter().all(|side| side.trim().parse::<u8>().is_ok()));
        // It gives each point as row and column, so the board is transposed to match. The rules cannot tell.
        let sides = spaced.map_or_else(|| argument.replace(',', "x"), |(width, height)| format!("{height}x{width}"));
        let size: Size = sides.trim().parse().map_err(|error| format!("{error}"))?;
        Rules::new(size, 5, Rule::Freestyle).map_err(|error| error.to_string())?;
        self.info.is_yixin_board |= spaced.is_some();
        self.is_transposed = spaced.is_some();
        Ok(self.begin_game(size))
    }

    fn begin_game(&mut self, size: Size) -> String {
        self.size = Some(size);
        self.stones = Stones::default();
        self.is_only_shown = false;
        self.info.on_new_game();
        // The tables are built now, before any clock runs. The rule is often told only later.
        for rule in Rule::WITHOUT_GRAVITY {
            if (self.info.memory.has_room_for_all_rules() || Ok(rule) == self.info.rule())
                && let Ok(rules) = Rules::new(size, 5, rule)
            {
                self.build_tables(rules);
            }
        }
        "OK".into()
    }

    /// Builds a rule's pattern tables, once. An engine that leaves them no room is dropped first.
    fn build_tables(&mut self, rules: Rules) {
        if self.info.memory.add_rule(rules.rule()) {
            self.engine.take_if(|(held, _)| *held > self.info.table_memory());
            let warm_up = Question::best_move(Limits::depth(1));
            Engine::new(0, system_clock).search(&Position::new(rules), &warm_up, &mut |_| ());
        }
    }

    fn size(&self) -> Result<Size, String> {
        self.size.ok_or_else(|| "no game has started: send START first".into())
    }

    fn rules(&self) -> Result<Rules, String> {
        Rules::new(self.size()?, 5, self.info.rule()?).map_err(|error| error.to_string())
    }

    fn add_listed(&self, mut stones: Stones, purpose: ListPurpose, line: &str) -> Result<Stones, String> {
        let size = self.size()?;
        let stone = match purpose {
            ListPurpose::Swap2 => (read_point(size, line)?, stones.next_owner()),
            ListPurpose::Move | ListPurpose::Show => read_stone(size, line)?,
        };
        if stones.0.len() == size.area() {
            return Err("there are more stones than points".into());
        }
        stones.0.push(stone);
        Ok(stones)
    }

    fn finish(&mut self, StoneList { purpose, stones }: StoneList, send: SendLine) -> Result<Option<String>, String> {
        let stones = stones?;
        match purpose {
            ListPurpose::Move => self.reply_to(stones, Goal::Move, send).map(Some),
            ListPurpose::Swap2 => self.reply_to_swap2(&stones).map(Some),
            ListPurpose::Show => {
                stones.position(self.rules()?, stones.next_owner())?;
                self.stones = stones;
                self.is_only_shown = true;
                Ok(None)
            }
        }
    }

    fn turn(&mut self, argument: &str, send: SendLine) -> Result<String, String> {
        let mut stones = self.stones.clone();
        if self.is_only_shown && stones.next_owner() == Owner::Us {
            stones.swap_owners();
        }
        stones.0.push((read_point(self.size()?, argument)?, Owner::Them));
        self.reply_to(stones, Goal::Move, send)
    }

    /// Plays for the side to move, whoever had it so far. Yixin-Board puts the reply on its board.
    fn best_lines(&mut self, argument: &str, send: SendLine) -> Result<String, String> {
        let lines = argument.trim().parse().ok().filter(|&lines| lines > 0);
        let lines = lines.ok_or("yxnbest takes a number of moves, from 1")?;
        let mut stones = self.stones.clone();
        if stones.next_owner() == Owner::Them {
            stones.swap_owners();
        }
        self.reply_to(stones, Goal::BestLines(lines), send)
    }

    fn take_back(&mut self, argument: &str) -> Result<String, String> {
        let point = read_point(self.size()?, argument)?;
        let at = self.stones.0.iter().position(|&(taken, _)| taken == point);
        self.stones.0.remove(at.ok_or_else(|| format!("{} is empty", excerpt(argument)))?);
        Ok("OK".into())
    }

    fn forbidden_points(&self) -> Result<String, String> {
        let position = self.stones.position(self.rules()?, self.stones.next_owner())?;
        let digits = |point: Point| format!("{:02}{:02}", point.x, position.size().row_from_top(point));
        Ok(format!("FORBID {}.", position.forbidden().map(digits).collect::<String>()))
    }

    /// Thinks and plays. The game changes only if the stones make a position to play in.
    fn reply_to(&mut self, mut stones: Stones, goal: Goal, send: SendLine) -> Result<String, String> {
        let began = system_clock();
        let position = stones.position(self.rules()?, Owner::Us)?;
        let (size, is_transposed, shows_detail) = (position.size(), self.is_transposed, self.info.shows_detail);
        let mut messages = SearchMessages { send, size, is_transposed, shows_detail, began, sent: None };
        let (engine, limits, seed) = self.prepare_to_think(position.rules(), began);
        let point = think(engine, &position, goal, limits, seed, &mut messages).ok_or("the game is over")?;
        stones.0.push((point, Owner::Us));
        self.stones = stones;
        self.is_only_shown = false;
        Ok(write_point(position.size(), point))
    }

    /// Nothing is kept, since the manager sends the whole board once the colours are settled.
    fn reply_to_swap2(&mut self, stones: &Stones) -> Result<String, String> {
        let began = system_clock();
        let position = swap2::position(self.rules()?, stones)?;
        let (engine, limits, seed) = self.prepare_to_think(position.rules(), began);
        swap2::reply(engine, position, limits, seed).ok_or_else(|| "the game is over".into())
    }

    /// The engine, what is left of the limits for a request that came at `began`, and a new seed.
    fn prepare_to_think(&mut self, rules: Rules, began: f64) -> (&mut Engine, Limits, u64) {
        self.build_tables(rules);
        let memory = self.info.table_memory();
        self.engine.take_if(|(held, _)| *held != memory);
        let mut limits = self.info.limits();
        // The table is cleared on this move's clock, which may be nearly out.
        let affordable = (limits.milliseconds as usize).saturating_mul(1 << 18).max(4 << 20);
        let fresh = || (memory, Engine::interruptible(memory.min(affordable), system_clock, self.interrupt.clone()));
        let (_, engine) = self.engine.get_or_insert_with(fresh);
        engine.set_threads(self.info.threads());
        limits.milliseconds -= system_clock() - began;
        self.info.on_move();
        self.seed = self.seed.wrapping_add(0x9e37_79b9);
        (engine, limits, self.seed)
    }
}

/// The move to play, or `None` if there is none.
fn think(
    engine: &mut Engine,
    position: &Position,
    goal: Goal,
    limits: Limits,
    seed: u64,
    messages: &mut SearchMessages,
) -> Option<Point> {
    let question = match goal {
        _ if position.is_over() => return None,
        // The master has its own way to pick a first stone.
        Goal::Move if position.is_empty() => {
            return engine.choose_point(position, Level::Master, limits, seed, &mut |_| ());
        }
        Goal::Move => engine.master_question(position, limits, seed),
        Goal::BestLines(lines) => {
            let candidates = Board::new(position).candidates().map(|square| square.point()).collect();
            Question {
                search_moves: without_mirror_images(position, candidates),
                ..Question::best_lines(limits, lines)
            }
        }
    };
    let result = engine.search(position, &question, &mut |result| messages.report(result));
    messages.report(&result);
    result.best_move()
}
