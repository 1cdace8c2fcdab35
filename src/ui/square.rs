//! One square. It has no state: it shows its face, and reports a click with its own address.

use super::renders;
use crate::{
    app::board_view::{Caption, Content, Mark, Piece, SquareView},
    i18n,
};
use takeback_rules::{grid::Point, markup::Shape, row::Finish};
use yew::prelude::*;

/// Yew renders a component again only when its props differ, so these are small and quick to compare.
#[derive(Properties, PartialEq)]
pub struct SquareProps {
    pub point: Point,
    pub face: SquareView,
    pub is_tab_stop: bool,
    /// The same callback for every square.
    pub on_click: Callback<(Point, MouseEvent)>,
}

#[component]
pub fn Square(&SquareProps { point, face, is_tab_stop, ref on_click }: &SquareProps) -> Html {
    renders::count_square();
    html! {
        <div
            role="gridcell"
            class={class(face)}
            data-square={point.to_string()}
            aria-label={i18n::board::square_label(point, face)}
            tabindex={if is_tab_stop { "0" } else { "-1" }}
            onclick={on_click.reform(move |event| (point, event))}
        >
            { i18n::board::square_text(face) }
            if let Some(shape) = face.shape {
                <svg class="shape" viewBox="0 0 24 24" aria-hidden="true"><path d={shape_path(shape)} /></svg>
            }
        </div>
    }
}

fn class(face: SquareView) -> String {
    let content = if let Caption::Preview(_, piece) | Caption::Offer(_, piece) = face.caption {
        Content::Piece(piece)
    } else {
        face.content
    };
    let mut class = vec!["square", content_class(content)];
    class.extend(caption_class(face.caption));
    class.extend(face.marks.iter().map(mark_class));
    class.join(" ")
}

pub fn piece_class(piece: Piece) -> &'static str {
    match piece {
        Piece::X => "cross",
        Piece::O => "ring",
        Piece::Black => "black",
        Piece::White => "white",
    }
}

pub fn shape_path(shape: Shape) -> &'static str {
    match shape {
        Shape::Triangle => "M12 3l8 14H4z",
        Shape::Square => "M5.5 5.5h13v13h-13z",
        Shape::Circle => "M4.5 12a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0",
        Shape::Cross => "M6 6l12 12M18 6L6 18",
    }
}

fn content_class(content: Content) -> &'static str {
    const NUMBERS: [&str; 9] =
        ["open", "open n1", "open n2", "open n3", "open n4", "open n5", "open n6", "open n7", "open n8"];
    match content {
        Content::Empty => "empty",
        Content::Piece(piece) => piece_class(piece),
        Content::Covered => "covered",
        Content::Flag => "flag",
        Content::Mine => "mine",
        Content::Number(number) => NUMBERS[usize::from(number.min(8))],
    }
}

fn caption_class(caption: Caption) -> Option<&'static str> {
    Some(match caption {
        Caption::None => return None,
        Caption::MoveNumber(_) => "numbered",
        Caption::Offer(..) => "numbered ghost offered",
        Caption::Preview(..) => "numbered ghost",
        Caption::MinePercent(0) => "odds no-risk",
        Caption::MinePercent(1..25) => "odds low-risk",
        Caption::MinePercent(25..100) => "odds high-risk",
        Caption::MinePercent(_) => "odds all-risk",
        Caption::Label(label) if label.is_long() => "numbered labelled long",
        Caption::Label(_) => "numbered labelled",
        Caption::Candidate(_) => "candidate",
        Caption::Solved(Finish::Win) => "solved wins",
        Caption::Solved(Finish::Draw) => "solved",
        Caption::Solved(Finish::Loss) => "solved loses",
    })
}

fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::Winning => "winning",
        Mark::Forbidden => "forbidden",
        Mark::Last => "last",
        Mark::Aimed => "aimed",
        Mark::Pressed => "pressed",
        Mark::Star => "star",
        Mark::Advised => "advised",
        Mark::Basis => "basis",
        Mark::Area => "area",
        Mark::Four => "four",
        Mark::Three => "three",
        Mark::Exploded => "exploded",
        Mark::WrongFlag => "wrong",
        Mark::ProvedMine => "proved-mine",
        Mark::Question => "question",
        Mark::Mistake => "mistake",
        Mark::NextMove => "next-move",
        Mark::Allowed => "allowed",
        Mark::Closed => "closed",
        Mark::Picked => "picked",
        Mark::LeftOut => "left-out",
        Mark::Refuted => "refuted",
        Mark::NotRefuted => "not-refuted",
        Mark::WrongTry => "wrong-try",
    }
}
