//! A small picture of what a lesson teaches.

use crate::{modes::learn::row::pieces, ui::sheets::Picture};
use takeback_coach::lessons::Topic;
use takeback_records::game::Thumbnail;
use yew::prelude::*;

/// The rows, as a [`Thumbnail`] writes them. In a minefield the digits are its numbers.
fn rows(topic: Topic) -> &'static str {
    match topic {
        Topic::Fork => "11./1.2/.2.",
        Topic::PerfectPlay => "121/122/211",
        Topic::FallingDiscs => "...1/..12/.122/1212",
        Topic::TwoAtOnce => "...../...../...../.22../.111.",
        Topic::UnderAThreat => "..../..../222./121.",
        Topic::OddAndEven => "..../111./221./122.",
        Topic::Five => "....1/.2.1./..12./.1.2./1....",
        Topic::Four => "...../..2../1111./.2.2./.....",
        Topic::OpenThree => "...../...2./.111./.2.../.....",
        Topic::Takeback => "...../.21../.12../...1./.....",
        Topic::FourThree => "...../...1./1111./.2.1./2....",
        Topic::WinByFours => "...../.111./.2.1./..21./11112",
        Topic::Defending => "...../.1.../.2221/...1./.....",
        Topic::ForbiddenPoints => "...../.11../...1./.2.1./.....",
        Topic::Counting => "f.f/.2./...",
        Topic::FlagsAndChords => "f##/#1#/###",
        Topic::OneOne => "###/11./...",
        Topic::OneTwo => "##f/12./...",
        Topic::OneTwoOne => "f#f/121/...",
        Topic::MineCount => "###/#*#/###",
    }
}

pub fn picture(topic: Topic) -> Html {
    let (text, pieces) = (rows(topic), pieces(topic));
    if !topic.is_minesweeper() {
        return html! { <Picture rows={Thumbnail::from(text).rows()} {pieces} /> };
    }
    let cells =
        text.split('/').enumerate().flat_map(|(y, row)| row.chars().enumerate().map(move |(x, cell)| (x, y, cell)));
    let numbers = cells.filter(|(.., cell)| cell.is_ascii_digit()).map(|(x, y, number)| {
        html! { <text x={format!("{x}.5")} y={format!("{y}.8")}>{ number }</text> }
    });
    html! {
        <>
            <Picture rows={Thumbnail::from(&*text.replace(['1', '2'], ".")).rows()} />
            <svg class="numbers" viewBox="0 0 3 3" aria-hidden="true">{ for numbers }</svg>
        </>
    }
}
