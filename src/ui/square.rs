//! One square, as `Square` is in React's tutorial. It has no state: it shows the [`SquareView`] in its props, and
//! reports a click with its own coordinates. The CSS draws the pieces and marks, from the classes chosen here.

use super::renders;
use crate::{
    app::board_view::{Caption, Mark, Piece, SquareContent, SquareView},
    i18n,
};
use takeback_rules::{grid::Point, markup::MarkShape, row::Finish};
use yew::prelude::*;

/// Yew renders a component again only when its props differ, like `React.memo`, so these are quick to compare.
#[derive(Properties, PartialEq)]
pub struct SquareProps {
    pub point: Point,
    pub view: SquareView,
    /// Whether Tab stops at this square. The arrow keys reach the others.
    pub is_tab_stop: bool,
    /// Every square gets the same callback, since callbacks compare by pointer.
    pub on_click: Callback<(Point, MouseEvent)>,
}

#[component]
pub fn Square(&SquareProps { point, view, is_tab_stop, ref on_click }: &SquareProps) -> Html {
    renders::count_square();
    html! {
        <div
            role="gridcell"
            class={class(view)}
            data-square={point.to_string()}
            aria-label={i18n::board::square_label(point, view)}
            tabindex={if is_tab_stop { "0" } else { "-1" }}
            onclick={on_click.reform(move |event| (point, event))}
        >
            { i18n::board::square_text(view) }
            if let Some(shape) = view.shape {
                <svg class="shape" viewBox="0 0 24 24" aria-hidden="true"><path d={shape_path(shape)} /></svg>
            }
        </div>
    }
}

fn class(view: SquareView) -> String {
    let content = match view.caption {
        // A previewed or offered move is drawn as a faint piece on its empty square.
        Caption::Preview(_, piece) | Caption::Offer(_, piece) => SquareContent::Piece(piece),
        _ => view.content,
    };
    let mut class = vec!["square", content_class(content)];
    class.extend(caption_class(view.caption));
    class.extend(view.marks.iter().map(mark_class));
    class.join(" ")
}

pub fn piece_class(piece: Piece) -> &'static str {
    match piece {
        Piece::X => "cross",
        Piece::O => "ring",
        Piece::Black => "black",
        Piece::White => "white",
        Piece::Red => "red",
        Piece::Yellow => "yellow",
    }
}

pub fn shape_path(shape: MarkShape) -> &'static str {
    match shape {
        MarkShape::Triangle => "M12 3l8 14H4z",
        MarkShape::Square => "M5.5 5.5h13v13h-13z",
        MarkShape::Circle => "M4.5 12a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0",
        MarkShape::Cross => "M6 6l12 12M18 6L6 18",
    }
}

fn content_class(content: SquareContent) -> &'static str {
    const NUMBERS: [&str; 9] =
        ["open", "open n1", "open n2", "open n3", "open n4", "open n5", "open n6", "open n7", "open n8"];
    match content {
        SquareContent::Empty => "empty",
        SquareContent::Piece(piece) => piece_class(piece),
        SquareContent::Covered => "covered",
        SquareContent::Flag => "flag",
        SquareContent::Mine => "mine",
        SquareContent::Number(number) => NUMBERS[usize::from(number.min(8))],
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
        Caption::Chances(..25) => "candidate chances poor",
        Caption::Chances(_) => "candidate chances",
        Caption::Played { score: Some(..45), .. } => "candidate chances played-here poor",
        Caption::Played { score: Some(56..), .. } => "candidate chances played-here",
        Caption::Played { .. } => "candidate chances played-here even",
        Caption::Solved(Finish::Win) | Caption::SolvedIn(Finish::Win, _) => "solved wins",
        Caption::Solved(Finish::Draw) => "solved",
        Caption::Solved(Finish::Loss) | Caption::SolvedIn(..) => "solved loses",
    })
}

fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::Winning => "winning",
        Mark::Forbidden => "forbidden",
        Mark::LastMove => "last",
        Mark::Aimed => "aimed",
        Mark::Pressed => "pressed",
        Mark::StarPoint => "star",
        Mark::Suggested => "advised",
        Mark::Evidence => "basis",
        Mark::HintArea => "area",
        Mark::Four => "four",
        Mark::Three => "three",
        Mark::Exploded => "exploded",
        Mark::WrongFlag => "wrong",
        Mark::ProvedMine => "proved-mine",
        Mark::Question => "question",
        Mark::Mistake => "mistake",
        Mark::NextMove => "next-move",
        Mark::Allowed => "allowed",
        Mark::Disallowed => "closed",
        Mark::Picked => "picked",
        Mark::LeftOut => "left-out",
        Mark::Refuted => "refuted",
        Mark::NotRefuted => "not-refuted",
        Mark::WrongTry => "wrong-try",
    }
}
