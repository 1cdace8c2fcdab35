//! Putting labels and marks on the squares of the shown position.

use crate::{
    app::{Input, board_view::Label, notices::Alert},
    modes::row::RowMode,
};
use takeback_rules::{
    grid::{Point, Size},
    history::{NodeId, Note},
    markup::MarkShape,
};

/// In characters.
const MAX_LABEL_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MarkupTool {
    Shape(MarkShape),
    #[default]
    Label,
    Eraser,
}

impl RowMode {
    pub(in crate::modes::row) fn mark_square(&mut self, input: Input) -> Result<(), Alert> {
        let size = self.game.position().size();
        let point = match input {
            // A slip is undone by a second tap, so no tap has to aim first.
            Input::Click(point) | Input::Tap(point) => point,
            Input::Typed(text) => size.read_typed(&text)?,
            _ => return Ok(()),
        };
        let text: String = self.study.label.trim().chars().take(MAX_LABEL_LENGTH).collect();
        let (markup_tool, shown) = (self.study.markup_tool, self.game.history.shown());
        self.game.history.edit_note(shown, |note| markup_tool.apply(note, size, point, &text));
        Ok(())
    }

    /// A position's labels that a square has no room for.
    pub fn long_labels(&self, id: NodeId) -> Vec<(Point, String)> {
        let history = &self.game.history;
        let labels = history.note(id).into_iter().flat_map(|note| note.labels(history.position().size()));
        labels.filter(|(_, text)| !Label::fits(text)).map(|(point, text)| (point, text.into())).collect()
    }
}

impl MarkupTool {
    /// Marking a square that already has the same mark removes it.
    fn apply(self, note: &mut Note, size: Size, point: Point, text: &str) {
        match self {
            Self::Shape(shape) => {
                let is_there = note.shapes(size).get(&point) == Some(&shape);
                note.set_shape(size, point, (!is_there).then_some(shape));
            }
            Self::Label => {
                let labels = note.labels(size);
                let label = match labels.get(&point) {
                    Some(&old) if old == text || text.is_empty() => String::new(),
                    _ if text.is_empty() => {
                        let mut names =
                            ('A'..='Z').map(String::from).chain((1..).map(|number: u32| number.to_string()));
                        names.find(|name| labels.values().all(|used| used != name)).unwrap_or_default()
                    }
                    _ => text.into(),
                };
                note.set_label(size, point, &label);
            }
            Self::Eraser => {
                note.set_shape(size, point, None);
                note.set_label(size, point, "");
            }
        }
    }
}
