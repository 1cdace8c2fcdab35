//! Finds a link in a message.

use super::Link;

/// The fragment of the last link in a text that has one of these routes, without the words around it.
pub fn find_in<'a>(text: &'a str, routes: &[&str]) -> Option<&'a str> {
    text.rmatch_indices("#/").find_map(|(at, _)| {
        let route = text[at + 2..].split(|symbol: char| !symbol.is_ascii_alphabetic()).next()?;
        routes.iter().any(|wanted| wanted.eq_ignore_ascii_case(route)).then(|| link_at(&text[at..]))
    })
}

fn link_at(text: &str) -> &str {
    let ends_an_address = |symbol: char| symbol.is_whitespace() || "<>\"[](){}。".contains(symbol);
    let bare = text.split(ends_an_address).next().unwrap_or(text);
    let line = text.lines().next().unwrap_or(text).trim_end();
    // A move string may have spaces in it, so a link that ends in moves may run to the end of its line.
    let has_spaced_moves = bare.rsplit('&').next().is_some_and(|last| last.contains("moves="))
        && line[bare.len()..].starts_with(' ')
        && line.parse::<Link>().is_ok();
    if has_spaced_moves { line } else { bare.trim_end_matches(|symbol: char| !symbol.is_ascii_alphanumeric()) }
}
