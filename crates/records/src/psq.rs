//! Piskvork's and Gomocup's `.psq`.

use super::{
    ReadError, RowRecord,
    draft::{Draft, Written},
    rule_names::{name_of, rule_named},
};

/// Piskvork saves the two names of a file as its own engines, unless they are these, which are people.
const PEOPLE: [&str; 2] = ["homo-1", "homo-2"];

/// The `20x20` of `Piskvorky 20x20, 11:11, 0`. The first word is translated in some versions.
fn stated_size(text: &str) -> Option<&str> {
    let (title, levels) = text.lines().next()?.split_once(',')?;
    let (word, size) = title.trim().split_once(char::is_whitespace)?;
    let has_levels = levels.contains(':') && !levels.contains(char::is_alphabetic);
    let is_header = word.to_ascii_lowercase().starts_with("piskvor")
        || (word.chars().all(char::is_alphabetic) && size.contains(['x', 'X']) && has_levels);
    is_header.then_some(size.trim())
}

pub fn recognises(text: &str) -> bool {
    stated_size(text).is_some()
}

/// `x,y` or `x,y,milliseconds`.
fn move_on(line: &str) -> Option<Written> {
    let mut numbers = line.trim_end_matches(',').split(',').map(|number| number.trim().parse::<i64>().ok());
    let mut coordinate = || Some(numbers.next()??.clamp(0, 1000) as i16 - 1);
    let written = Written::FromTop(coordinate()?, coordinate()?);
    numbers.all(|number| number.is_some()).then_some(written)
}

fn is_damaged_move(line: &str) -> bool {
    !line.contains(char::is_alphabetic)
        && line.parse::<i32>().is_err()
        && line.contains(|symbol: char| symbol.is_ascii_digit())
}

/// A line such as `-1` or `2,Renju`.
fn is_code(line: &str) -> bool {
    line.split(',').next().is_some_and(|code| code.trim().parse::<i32>().is_ok())
}

pub fn read(text: &str) -> Result<Draft, ReadError> {
    let mut draft = Draft::default();
    draft.stated.size = stated_size(text).map(str::parse).transpose()?;
    let mut lines = text.lines().skip(1).map(str::trim).filter(|line| !line.is_empty()).peekable();
    while let Some(written) = lines.peek().and_then(|line| move_on(line)) {
        draft.append(written)?;
        lines.next();
    }
    if lines.clone().any(is_damaged_move) {
        draft.append(Written::Unreadable)?;
    }

    // The last lines are two names, a code, and another code with the tournament's name.
    let lines = lines.filter(|line| !is_damaged_move(line));
    if let Some((_, tournament)) =
        lines.clone().filter(|line| is_code(line)).last().and_then(|line| line.split_once(','))
    {
        let tournament = tournament.trim();
        draft.likely_rule = rule_named(tournament);
        // Our own files have only the rule there.
        if !tournament.is_empty() && draft.likely_rule.map(name_of) != Some(tournament) {
            draft.details.push(("EV".into(), tournament.into()));
        }
    }
    // The file does not say which of the two names had which colour.
    let names: Vec<&str> = lines
        .filter(|line| !is_code(line))
        .take(2)
        .map(|name| name.trim_end_matches(".zip").trim_end_matches(".ZIP"))
        .collect();
    if names != PEOPLE {
        draft.name = names.join(" – ");
    }
    Ok(draft)
}

pub fn write(game: &RowRecord) -> String {
    let rules = game.settings.rules;
    let size = rules.size();
    // The players' levels are 0, which is a person.
    let mut lines = vec![format!("Piskvorky {size}, 0:0, 0")];
    // The format has no pass.
    let stones = game.turns_to(game.history.end()).into_iter().map_while(|played| played.stone());
    lines.extend(stones.map(|point| format!("{},{},0", point.x + 1, size.row_from_top(point) + 1)));
    lines.extend(PEOPLE.map(String::from));
    lines.push("-1".into());
    lines.push(format!("0,{}", name_of(rules.rule())));
    lines.join("\n") + "\n"
}
