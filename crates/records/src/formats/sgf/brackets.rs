//! Tells the `]` that ends a text from one that a program forgot to escape.

/// Whether a `]` ends a text, by what comes `after` it. `is_in_brackets` says that the text has an open `[`.
///
/// The test looks no further than the next bracket, so a whole file is read in linear time.
pub fn ends_text(after: &str, is_in_brackets: bool) -> bool {
    let Some(at) = after.find(['[', ']']) else { return true };
    // After a true end, the next bracket opens a value.
    after[at..].starts_with('[') && leads_to_a_value(&after[..at], is_in_brackets)
}

/// Whether what stands between a `]` and the next `[` is SGF, like `;B` or `)(;W`, and not prose.
fn leads_to_a_value(gap: &str, is_in_brackets: bool) -> bool {
    let before_name = gap.trim_end().trim_end_matches(|symbol: char| symbol.is_ascii_alphanumeric());
    let name = &gap.trim_end()[before_name.len()..];
    let is_capitals = !name.is_empty() && !name.contains(|letter: char| letter.is_ascii_lowercase());
    let touches_bracket = !name.is_empty() && gap.ends_with(name);
    let begins_a_node = before_name.trim_end().ends_with(';');
    let is_punctuation = before_name.chars().all(|symbol| symbol.is_whitespace() || "();".contains(symbol));
    if is_in_brackets {
        // Text such as `see [1] and [2]` is likely here, so only what is plainly SGF counts.
        (begins_a_node && touches_bracket) || (is_punctuation && is_capitals)
    } else {
        let ends_the_game = gap.trim_start().starts_with(')');
        let is_tidy = is_punctuation && (touches_bracket || is_capitals || begins_a_node || name.is_empty());
        is_tidy || ends_the_game || (is_capitals && touches_bracket)
    }
}
