//! The wording of the study tools: markup, the tree and a game's result.

use crate::modes::row::StudyTab;
use crate::{
    app::board_view::Piece,
    i18n::{
        board::{full_move, shape},
        library::result_name,
    },
    modes::row::{GraphNode, MarkupTool},
};
use takeback_records::game::StatedResult;
use takeback_rules::row::BySide;

pub fn markup_tool(markup_tool: MarkupTool) -> String {
    match markup_tool {
        MarkupTool::Shape(drawn) => shape(drawn),
        MarkupTool::Label => t!("study-label"),
        MarkupTool::Eraser => t!("study-eraser"),
    }
}

pub fn graph_node(node: &GraphNode) -> String {
    let name = match node.played {
        Some(played) => t!("study-tree-move", ply = node.ply, played = full_move(played)),
        None => t!("study-tree-start"),
    };
    let comment = node.has_comment.then(|| t!("study-tree-commented"));
    let more = node.has_more.then(|| t!("study-tree-more"));
    let proof = node.winner.map(|side| t!("study-tree-proved", side));
    [Some(name), proof, comment, more].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn stated_result(result: Option<StatedResult>, pieces: BySide<Piece>) -> String {
    result.map_or_else(|| t!("study-result-as-played"), |result| result_name(result, pieces))
}

pub fn tab(tab: StudyTab) -> String {
    match tab {
        StudyTab::Engine => t!("study-engine"),
        StudyTab::Explorer => t!("study-explorer"),
        StudyTab::Notes => t!("study-notes"),
        StudyTab::Tree => t!("study-tree"),
    }
}
