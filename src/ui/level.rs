//! A level's face, and the stars won against it.

use takeback_engine::Level;
use takeback_records::game::Stars;
use yew::prelude::*;

/// SVG paths on a square of 40, around a head of radius 16 at (20, 23).
struct Drawing {
    skin: &'static str,
    eyes: &'static str,
    lines: &'static str,
    /// A hat, hair or glasses, and its colour.
    extra: (&'static str, &'static str),
}

fn drawing(level: Level) -> Drawing {
    const EYES: &str = "M14 22v.6M26 22v.6";
    let (skin, eyes, lines, extra) = match level {
        Level::Random => ("#d8cdb9", "M14 19v.6M26 23v.6", "M13 30q2-3 4.5-1t4.5 0 4.5 0", ("", "none")),
        Level::Easy => (
            "#9bd48f",
            EYES,
            "M13 27.5q7 8 14 0",
            ("M20 9C14 9 11.5 6 11.5 2c5 0 8 2 8.5 5 .5-3 3.5-5 8.5-5 0 4-2.5 7-8.5 7z", "#3f9a4d"),
        ),
        Level::Casual => (
            "#f5d76e",
            "M14 23v.6",
            "M23.5 23.5q2.5-2.5 5 0M14 29q6 5.5 12 0",
            ("M5.5 16a15 12 0 0 1 29-2.5H38a1.7 1.7 0 0 1 0 3.5H5.2z", "#3f82d6"),
        ),
        Level::Medium => (
            "#f6b06a",
            EYES,
            "M15 29q5 4 10 0",
            ("M4.5 19C4 9 12 5 20 5s16 4 15.5 14C31 17 27 14 25 11c-4 4-12 7-20.5 8z", "#9a5730"),
        ),
        Level::Skilled => (
            "#8ec5ec",
            EYES,
            "M9 22.3a5 5 0 1 0 10 0 5 5 0 1 0-10 0M21 22.3a5 5 0 1 0 10 0 5 5 0 1 0-10 0M19 22h2M16.5 31.5q3.5 2.5 7 0",
            ("M13 9c0-4 3-6 6-6l-1 3c2-2 5-3 8-2l-2 2.5c2 0 3 1 3.5 2.5z", "#356fa8"),
        ),
        Level::Tough => (
            "#f3a79a",
            "M14 24v.6M26 24v.6",
            "M11 19.5l6 1.5M29 19.5l-6 1.5M16 31.5h8",
            ("M8.4 12h23.2l2 1.5L39 10l-1 5 2 4-5-2H5.1z", "#d23b32"),
        ),
        Level::Hard => (
            "#ef8f6b",
            "M14 24v.6M26 24v.6",
            "M10.5 18l7 3M29.5 18l-7 3M15 32q7 1.5 11-3",
            ("M5.5 16L4 7l6 2 2-7 5 4 3-6 3 6 5-4 2 7 6-2-1.5 9Q20 8 5.5 16z", "#8c3a4a"),
        ),
        Level::Expert => (
            "#c3b1ee",
            "M14 24v.6M26 24v.6",
            "M11 20.5h6M23 19.5q3-2.5 6 0M16 31q4 2 8 0",
            ("M20 1l18 6.5-1.5.5v9h-1.8V8.7L30 10.5V15q-10-3-20 0v-4.5l-8-3z", "#6a55b8"),
        ),
        Level::Ace => (
            "#7ad3c6",
            "",
            "M15 31q6 3 11-2",
            ("M5 17.5h30v2l-2 .5c0 4-2 6.5-6 6.5s-6-3-6-6h-2c0 3-2 6-6 6S7 24 7 20l-2-.5z", "#262a33"),
        ),
        Level::Veteran => (
            "#cfa984",
            "M14 21v.6M26 21v.6",
            "M15 11.5h10M17.5 35h5",
            (
                "M20 26c4-3 7 3 12 .5-1 6-9 7-12 3.5-3 3.5-11 2.5-12-3.5 5 2.5 8-3.5 12-.5zM9 18q3-6 9-2l-.5 2zM31 18q-3-6-9-2l.5 2z",
                "#fbf8f1",
            ),
        ),
        Level::Elite => (
            "#b9c76c",
            "M14 23v.6M26 23v.6",
            "M11 19l6 1M22 23.3a4 4 0 1 0 8 0 4 4 0 1 0-8 0M30 24q2 5 0 9M16 31.5q4 1 7-.5",
            ("M11 1h18l-1 10h6a1.7 1.7 0 0 1 0 3.5H6A1.7 1.7 0 0 1 6 11h6z", "#5d6678"),
        ),
        Level::Champion => (
            "#ee9ec4",
            "M14 24v.6M26 24v.6",
            "M11 19l6 1.5M29 19l-6 1.5M14 29.5h12q-1.5 5-6 5t-6-5",
            ("M9 14L6.5 2.5 14 7l6-7 6 7 7.5-4.5L31 14q-11-3-22 0z", "#e9ac12"),
        ),
        Level::Master => (
            "#9aa6ba",
            "",
            "M11 20q3 3 6 0M23 20q3 3 6 0M17.5 30h5",
            (
                "M5 24c4 4 8 4 11 2q4-2 8 0c3 2 7 2 11-2-1 8-7 12-15 16C12 36 6 32 5 24zM17 8a4 4 0 1 1 6 0zM8 17q4-5 10-2-5-1-10 2zM32 17q-4-5-10-2 5-1 10 2z",
                "#dfe3ea",
            ),
        ),
    };
    Drawing { skin, eyes, lines, extra }
}

#[derive(Properties, PartialEq)]
pub struct AvatarProps {
    pub level: Level,
}

#[component]
pub fn Avatar(&AvatarProps { level }: &AvatarProps) -> Html {
    let Drawing { skin, eyes, lines, extra: (extra, colour) } = drawing(level);
    html! {
        <svg class="avatar" viewBox="0 0 40 40" aria-hidden="true">
            <circle cx="20" cy="23" r="16" fill={skin} />
            <path d={extra} fill={colour} />
            <path class="eyes" d={eyes} />
            <path class="lines" d={lines} />
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub struct StarRowProps {
    pub stars: Stars,
    /// The stars of wins whose game is not known, which are drawn as outlines.
    #[prop_or_default]
    pub older: Stars,
}

#[component]
pub fn StarRow(&StarRowProps { stars, older }: &StarRowProps) -> Html {
    let older_label = (older.count() > 0).then(|| t!("stars-older", count = older.count()));
    let label = crate::i18n::sentences([t!("stars", count = stars.count())].into_iter().chain(older_label));
    html! {
        <span class="stars" role="img" aria-label={label}>
            for (is_earned, is_older) in stars.each().into_iter().zip(older.each()) {
                <svg class={classes!(is_earned.then_some("earned"), is_older.then_some("older"))} viewBox="0 0 20 20">
                    <path d="M10 1.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L4.7 18l1.1-6-4.4-4.2 6-.8z" />
                </svg>
            }
        </span>
    }
}
