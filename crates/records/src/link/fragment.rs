//! The part of an address after the `#`, as a route and its keys.

use super::LinkError;
use std::{fmt, str::FromStr};
use takeback_rules::grid::excerpt;

/// A route and its query keys, in order: `#/row?size=15x15&moves=h8i9`.
///
/// ```
/// use takeback_records::link::Fragment;
/// let fragment = Fragment::parse("#/Row?Run=4.");
/// assert_eq!((fragment.route(), fragment.number("run")), ("row", Ok(Some(4))));
/// assert_eq!(Fragment::new("row").with("clock", "5,3").to_string(), "#/row?clock=5,3");
/// ```
#[derive(Clone, Debug)]
pub struct Fragment {
    route: String,
    keys: Vec<(String, String)>,
    /// The start of the text that was parsed, for an error to quote.
    source: Option<String>,
}

/// A link at the end of a sentence often takes the full stop or the bracket along.
fn without_punctuation(text: &str) -> &str {
    match text.trim_end_matches(|symbol: char| !symbol.is_alphanumeric()) {
        "" => text,
        trimmed => trimmed,
    }
}

impl Fragment {
    pub fn new(route: &str) -> Self {
        Self { route: route.into(), keys: Vec::new(), source: None }
    }

    /// Any text is a fragment. The route and the keys may be in either letter case, and trailing
    /// punctuation is dropped.
    pub fn parse(text: &str) -> Self {
        let (route, query) = text.split_once('?').unwrap_or((text, ""));
        let keys = form_urlencoded::parse(query.as_bytes())
            .map(|(key, value)| (key.to_ascii_lowercase(), without_punctuation(value.trim()).to_owned()));
        Self {
            route: without_punctuation(route).trim_start_matches(['#', '/']).to_ascii_lowercase(),
            keys: keys.collect(),
            source: Some(excerpt(text)),
        }
    }

    /// The route, in lower case.
    pub fn route(&self) -> &str {
        &self.route
    }

    /// A key's value, or nothing if it is missing. Of two keys with one name, the later counts.
    pub fn text(&self, key: &str) -> &str {
        self.keys.iter().rfind(|(name, _)| name == key).map_or("", |(_, value)| value)
    }

    /// A key's parsed value. `None` if the key is missing or empty.
    pub fn get<T: FromStr>(&self, key: &str) -> Result<Option<T>, T::Err> {
        Some(self.text(key)).filter(|text| !text.is_empty()).map(str::parse).transpose()
    }

    pub fn number(&self, key: &str) -> Result<Option<usize>, LinkError> {
        self.get(key).map_err(|_| self.not_a_number(key))
    }

    /// The error for a key whose value is no number, or is out of range.
    pub fn not_a_number(&self, key: &str) -> LinkError {
        LinkError::Number { key: key.into(), text: excerpt(self.text(key)) }
    }

    /// The error for a route that nothing reads.
    pub fn unknown_route(&self) -> LinkError {
        LinkError::Route(self.source.clone().unwrap_or_else(|| excerpt(&self.to_string())))
    }

    /// Adds a key after the others.
    pub fn with(mut self, key: &str, value: impl fmt::Display) -> Self {
        self.keys.push((key.into(), value.to_string()));
        self
    }

    /// Adds a key after the others, if it has a value.
    pub fn with_some(self, key: &str, value: Option<impl fmt::Display>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    pub fn without(mut self, key: &str) -> Self {
        self.keys.retain(|(name, _)| name != key);
        self
    }
}

impl PartialEq for Fragment {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route && self.keys == other.keys
    }
}

impl Eq for Fragment {}

impl fmt::Display for Fragment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.keys).finish();
        // A comma needs no escape in a fragment, and people read these links.
        write!(f, "#/{}?{}", self.route, query.replace("%2C", ","))
    }
}
