//! RAWVF, the text that the ranking sites convert replays to: lines of `Key: value`, the board, then an event a line.

use super::{
    Claims, MAX_NAME_BYTES, Replay, ReplayErrorKind, ReplayFormat, games,
    mouse::{Button, DEFAULT_SQUARE_PIXELS, Event, Mouse},
};
use crate::formats::{Games, encoding::Decoded};
use takeback_mines::{Field, Layout};
use takeback_rules::grid::Size;

const MAX_HEADER_LINES: usize = 100;

struct Header<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Header<'a> {
    fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|(other, _)| other.trim().eq_ignore_ascii_case(key)).map(|(_, value)| value.trim())
    }

    fn number<T: std::str::FromStr>(&self, key: &str) -> Result<Option<T>, ReplayErrorKind> {
        self.get(key).map(|value| value.parse().map_err(|_| ReplayErrorKind::Header)).transpose()
    }
}

pub fn read(text: &str) -> Option<Games> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let before_board = lines.by_ref().take(MAX_HEADER_LINES).take_while(|line| !line.eq_ignore_ascii_case("board:"));
    let header = Header(before_board.filter_map(|line| line.split_once(':')).collect());
    let has_board = ["width", "height", "mines"].iter().all(|key| header.get(key).is_some());
    (has_board || header.get("rawvf_version").is_some()).then(|| games(ReplayFormat::Rawvf, play(&header, lines)))
}

fn play<'a>(header: &Header, lines: impl Iterator<Item = &'a str>) -> Result<Replay, ReplayErrorKind> {
    let mut lines = lines.peekable();
    lines.peek().ok_or(ReplayErrorKind::CutShort)?;
    let side = |key| header.number(key)?.ok_or(ReplayErrorKind::Header);
    let size = Field::check_size(Size::new(side("width")?, side("height")?))?;
    let rows: Vec<&[u8]> = lines.by_ref().take(size.height.into()).map(str::as_bytes).collect();
    let whole_rows = rows.iter().take_while(|row| row.len() == usize::from(size.width)).count();
    if whole_rows < size.height.into() {
        let is_last_line = whole_rows + 1 >= rows.len() && lines.next().is_none();
        return Err(if is_last_line { ReplayErrorKind::CutShort } else { ReplayErrorKind::Header });
    }
    let layout = Layout::new(size, |point| rows[usize::from(size.row_from_top(point))][usize::from(point.x)] == b'*')?;
    let found = layout.mines().count();
    if let Some(stated) = header.number("mines")?.filter(|&stated| stated != found) {
        return Err(ReplayErrorKind::MineCount { stated, found });
    }

    let square = header.number("squaresize")?.unwrap_or(DEFAULT_SQUARE_PIXELS);
    let marks = header.get("marks").or(header.get("questionmarks"));
    let mut mouse = Mouse::new(layout, square, marks.is_some_and(|marks| marks.eq_ignore_ascii_case("on")))?;
    let mut has_pressed_left = false;
    // Other lines tell what became of the squares and of the game.
    for (event, time, [x, y]) in lines.filter_map(|line| parse_event(line, square)) {
        // Some programs do not record the first press.
        if matches!(event, Event::Up(Button::Left)) && !has_pressed_left {
            mouse.event(Event::Down(Button::Left), time, x, y)?;
        }
        has_pressed_left |= matches!(event, Event::Down(Button::Left) | Event::Up(Button::Left) | Event::ShiftLeftDown);
        mouse.event(event, time, x, y)?;
    }
    let name: String = header.get("player").unwrap_or_default().chars().take(MAX_NAME_BYTES).collect();
    let player = Decoded { text: name.into(), warnings: Vec::new() };
    Replay::new(mouse, Claims { player, bbbv: header.number("bbbv").unwrap_or_default(), is_won: None })
}

/// Parses `1.25 lc 3 1 (40 8)`: seconds, a kind, a column and a row from 1, and pixels. Either place may be missing.
fn parse_event(line: &str, square: u8) -> Option<(Event, u32, [i32; 2])> {
    let (seconds, rest) = line.split_once(char::is_whitespace)?;
    let (kind, place) = rest.trim_start().split_at_checked(2)?;
    let event = match kind.to_ascii_lowercase().as_str() {
        _ if place.starts_with(char::is_alphanumeric) => return None,
        "lc" => Event::Down(Button::Left),
        "lr" => Event::Up(Button::Left),
        "rc" => Event::Down(Button::Right),
        "rr" => Event::Up(Button::Right),
        "mc" => Event::Down(Button::Middle),
        "mr" => Event::Up(Button::Middle),
        "sc" => Event::ShiftLeftDown,
        "mt" => Event::ToggleQuestionMarks,
        _ => return None,
    };
    // What comes before the clock starts may have a negative time.
    let milliseconds = (1000.0 * seconds.replace(',', ".").parse::<f64>().ok()?).round() as u32;
    let pair = |text: &str| {
        let mut numbers = text.split_whitespace().map(|number| number.parse::<i16>().ok().map(i32::from));
        Some([numbers.next()??, numbers.next()??])
    };
    let pixels = match place.split_once('(') {
        _ if matches!(event, Event::ToggleQuestionMarks) => [0, 0],
        Some((_, pixels)) => pair(pixels.split_once(')')?.0)?,
        None => pair(place)?.map(|from_one| (from_one - 1) * i32::from(square)),
    };
    Some((event, milliseconds, pixels))
}
