//! Comments and annotations on a position. A note is part of its node, so it is deleted and restored with the node.

use std::collections::{BTreeMap, HashSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub comment: String,
    /// Marks and other annotations, as SGF names them, with an entry for each value. `markup` reads and edits
    /// the labels and marks among them.
    pub properties: Vec<(String, String)>,
    /// What the page has worked out for this position, such as a review, as JSON by name. Attachments are not exported.
    pub attachments: BTreeMap<String, String>,
}

impl Note {
    /// Whether a person or a file has written anything here.
    pub fn has_writing(&self) -> bool {
        !self.comment.is_empty() || !self.properties.is_empty()
    }

    /// Adds whatever `other` has and this note lacks.
    pub fn merge(&mut self, other: &Self) {
        self.merge_comment(&other.comment);
        let known: HashSet<_> = self.properties.iter().cloned().collect();
        self.properties.extend(other.properties.iter().filter(|property| !known.contains(property)).cloned());
        for (name, json) in &other.attachments {
            self.attachments.entry(name.clone()).or_insert_with(|| json.clone());
        }
    }

    /// Appends a comment. If one of the two comments contains the other, only the longer is kept.
    pub fn merge_comment(&mut self, other: &str) {
        if other.contains(&self.comment) {
            self.comment = other.to_owned();
        } else if !self.comment.contains(other) {
            self.comment = format!("{}\n{other}", self.comment);
        }
    }
}
