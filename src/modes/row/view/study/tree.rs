//! The tree as a graph: moves run to the right, and variations lie under the main line.

use crate::{
    app::move_list::{Jump, MoveKind},
    i18n,
    modes::row::{Graph, GraphCell, GraphNode, StudyAction, text},
    ui::{
        controls::Button,
        hooks::{use_dispatch, use_keep_in_view},
        square::piece_class,
    },
};
use std::rc::Rc;
use takeback_rules::history::NodeId;
use yew::prelude::*;

/// In pixels.
const COLUMN: usize = 40;
const ROW: usize = 34;

fn centre(cell: GraphCell) -> (usize, usize) {
    (cell.column * COLUMN + COLUMN / 2, cell.row * ROW + ROW / 2)
}

fn element_id(id: NodeId) -> String {
    format!("tree-{}", id.index())
}

#[derive(Properties, PartialEq)]
pub struct TreeProps {
    pub graph: Rc<Graph>,
    pub can_promote: bool,
}

/// The tree is one tab stop. It handles Up and Down, and leaves Left and Right to the page's Back and Forward.
#[component]
pub fn Tree(TreeProps { graph, can_promote }: &TreeProps) -> Html {
    let dispatch = use_dispatch();
    use_keep_in_view(".tree", "[aria-selected=true]", graph.clone());
    let (above, below) = graph.neighbours();
    let onkeydown = move |event: KeyboardEvent| {
        let neighbour = match event.key().as_str() {
            "ArrowUp" => above,
            "ArrowDown" => below,
            _ => return,
        };
        event.prevent_default();
        if let Some(id) = neighbour {
            dispatch.send(Jump::To(id));
        }
    };
    let cells = graph.nodes.iter().map(|node| node.cell);
    let width = cells.clone().map(|cell| (cell.column + 1) * COLUMN).max().unwrap_or(0);
    let height = cells.map(|cell| (cell.row + 1) * ROW).max().unwrap_or(0);
    let links = |is_on_the_line| {
        graph.nodes.iter().filter(|node| node.is_on_the_line == is_on_the_line).map(link).collect::<String>()
    };
    html! {
        <>
            <div
                class="tree"
                role="listbox"
                tabindex="0"
                aria-label={t!("study-tree-label")}
                aria-activedescendant={element_id(graph.shown)}
                {onkeydown}
            >
                <svg role="presentation" width={width.to_string()} height={height.to_string()}>
                    <path class="links" d={links(false)} />
                    <path class="links current" d={links(true)} />
                    for &node in &graph.nodes {
                        <Node key={node.id.index()} {node} is_shown={node.id == graph.shown} />
                    }
                </svg>
            </div>
            if *can_promote {
                <Button label={t!("study-promote")} action={StudyAction::Promote} />
            }
        </>
    }
}

/// The SVG path to a move from its parent, which may be out of the picture.
fn link(node: &GraphNode) -> String {
    let (x, y) = centre(node.cell);
    match node.parent.map(centre) {
        Some((from_x, from_y)) => format!("M{from_x} {from_y}h{}V{y}H{x}", COLUMN / 2),
        None if node.ply > 0 => format!("M0 {y}H{x}"),
        None => String::new(),
    }
}

#[derive(Properties, PartialEq)]
struct NodeProps {
    node: GraphNode,
    is_shown: bool,
}

#[component]
fn Node(&NodeProps { node, is_shown }: &NodeProps) -> Html {
    let dispatch = use_dispatch();
    let (x, y) = centre(node.cell);
    let piece =
        node.played.and_then(|played| if let MoveKind::Place(piece) = played.kind { Some(piece) } else { None });
    html! {
        <g
            id={element_id(node.id)}
            class={piece.map(piece_class)}
            role="option"
            data-winner={node.winner.map(i18n::board::keyword)}
            aria-label={text::study::graph_node(&node)}
            aria-selected={is_shown.to_string()}
            transform={format!("translate({x} {y})")}
            onclick={dispatch.on(Jump::To(node.id))}
        >
            <circle class="halo" r="16" />
            <circle class="stone" r={if node.played.is_some() { "13" } else { "7" }} />
            if let Some(played) = node.played {
                <text y="3.5">{ played.square.map_or("–".into(), |square| square.to_string()) }</text>
            }
            if let Some(winner) = node.winner {
                <g class={if piece == Some(winner) { "proved won" } else { "proved lost" }}>
                    <circle cx="-11" cy="11" r="6" />
                    <path d={if piece == Some(winner) { "M-14 11l2 2.5 4-5" } else { "M-13.5 8.5l5 5m0-5l-5 5" }} />
                </g>
            }
            if node.has_comment {
                <circle class="commented" cx="11" cy="-11" r="4" />
            }
            if node.has_more {
                <path class="more" d="M11 12h6m-3-3v6" />
            }
        </g>
    }
}
