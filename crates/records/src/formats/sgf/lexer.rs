//! Cuts SGF into brackets, nodes and properties.

use super::brackets::ends_text;
use std::borrow::Cow;

/// The properties that people type, and so may have a `]` in.
const TEXT_PROPERTIES: [&str; 16] =
    ["C", "GC", "N", "GN", "PB", "PW", "BT", "WT", "EV", "RO", "PC", "ON", "AN", "SO", "US", "CP"];

pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// A property's name, in capitals. Its values follow.
    Name(Cow<'a, str>),
    Value(Cow<'a, str>),
}

/// The text from the next `(;` on. Files have other text before, between and after their games.
pub fn next_game(text: &str) -> Option<&str> {
    text.match_indices('(').map(|(at, _)| &text[at..]).find(|rest| rest[1..].trim_start().starts_with(';'))
}

pub struct Lexer<'a> {
    pub rest: &'a str,
    /// Whether the latest property holds free text.
    is_text: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, is_text: false }
    }

    /// Reads a value. `None` if the closing bracket never comes.
    fn value(&mut self) -> Option<Cow<'a, str>> {
        let end = self.rest.bytes().position(|byte| matches!(byte, b']' | b'\\'));
        if let Some((value, rest)) = end.map(|end| self.rest.split_at(end))
            && let Some(rest) = rest.strip_prefix(']').filter(|_| !self.is_text)
        {
            self.rest = rest;
            return Some(value.into());
        }
        let mut symbols = std::mem::take(&mut self.rest).chars();
        let mut value = String::new();
        let mut open_brackets = 0_usize;
        loop {
            let symbol = match symbols.next()? {
                ']' if !self.is_text || ends_text(symbols.as_str(), open_brackets > 0) => break,
                '\\' => match symbols.next()? {
                    // An escaped line break only wraps the text.
                    '\n' => continue,
                    escaped => escaped,
                },
                symbol => symbol,
            };
            match symbol {
                '[' => open_brackets += 1,
                ']' => open_brackets = open_brackets.saturating_sub(1),
                _ => {}
            }
            value.push(symbol);
        }
        self.rest = symbols.as_str();
        Some(value.into())
    }

    fn name(&mut self) -> Cow<'a, str> {
        let (name, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
        self.rest = rest;
        if !name.bytes().any(|letter| letter.is_ascii_lowercase()) {
            return name.into();
        }
        // Old files spell names out, as in `AddBlack`, where only the capitals count.
        let spelled_out = name.len() > 3 && name.contains(|letter: char| letter.is_ascii_uppercase());
        name.chars()
            .filter(|letter| !(spelled_out && letter.is_ascii_lowercase()))
            .map(|letter| letter.to_ascii_uppercase())
            .collect()
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let begins_a_token = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'(' | b')' | b';' | b'[');
        self.rest = &self.rest[self.rest.bytes().position(begins_a_token).unwrap_or(self.rest.len())..];
        let first = *self.rest.as_bytes().first()?;
        if first.is_ascii_alphanumeric() {
            let name = self.name();
            self.is_text = !matches!(&*name, "B" | "W") && TEXT_PROPERTIES.contains(&&*name);
            return Some(Token::Name(name));
        }
        self.rest = &self.rest[1..];
        match first {
            b'(' => Some(Token::Open),
            b')' => Some(Token::Close),
            b';' => Some(Token::Node),
            _ => self.value().map(Token::Value),
        }
    }
}
