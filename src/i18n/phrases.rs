//! Sentences in a paragraph, and things in a list, joined as the language joins them.

/// Joins sentences into a paragraph, and leaves out the empty ones.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences: Vec<String> = sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect();
    sentences.join(&t!("sentence-separator"))
}

/// "a1, b2, c3".
pub fn comma_list(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(&t!("list-separator"))
}

/// "a1, b2 and c3".
pub fn and_list(items: &[impl ToString]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => t!("list", others = comma_list(others), last = last.to_string()),
        _ => comma_list(items),
    }
}
