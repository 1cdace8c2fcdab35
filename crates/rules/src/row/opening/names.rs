//! The 26 named openings of renju.

use crate::{
    grid::{Point, Size},
    row::{Position, Rule},
    symmetry::Symmetry,
};

/// The direct openings, whose second stone is on h9: the third stone, the name and its kanji.
const DIRECT: [(&str, &str, &str); 13] = [
    ("h10", "Kansei", "寒星"),
    ("i10", "Keigetsu", "渓月"),
    ("j10", "Sosei", "疎星"),
    ("i9", "Kagetsu", "花月"),
    ("j9", "Zangetsu", "残月"),
    ("i8", "Ugetsu", "雨月"),
    ("j8", "Kinsei", "金星"),
    ("h7", "Shogetsu", "松月"),
    ("i7", "Kyugetsu", "丘月"),
    ("j7", "Shingetsu", "新月"),
    ("h6", "Zuisei", "瑞星"),
    ("i6", "Sangetsu", "山月"),
    ("j6", "Yusei", "遊星"),
];

/// The indirect openings, whose second stone is on i9.
const INDIRECT: [(&str, &str, &str); 13] = [
    ("j10", "Chosei", "長星"),
    ("j9", "Kyogetsu", "峡月"),
    ("j8", "Kosei", "恒星"),
    ("j7", "Suigetsu", "水月"),
    ("j6", "Ryusei", "流星"),
    ("i8", "Ungetsu", "雲月"),
    ("i7", "Hogetsu", "浦月"),
    ("i6", "Rangetsu", "嵐月"),
    ("h7", "Gingetsu", "銀月"),
    ("h6", "Myojo", "明星"),
    ("g7", "Shagetsu", "斜月"),
    ("g6", "Meigetsu", "名月"),
    ("f6", "Suisei", "彗星"),
];

/// The board that the tables' squares are on.
const BOARD: Size = Size::new(15, 15);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening {
    pub is_direct: bool,
    /// The opening's number among the direct or the indirect ones, from 1 to 13, as in "4D".
    pub number: u8,
    pub name: &'static str,
    pub kanji: &'static str,
    /// The opening's three stones on 15x15, in the standard orientation.
    pub stones: [Point; 3],
}

impl NamedOpening {
    pub fn all() -> impl Iterator<Item = Self> {
        [(true, "h9", DIRECT), (false, "i9", INDIRECT)].into_iter().flat_map(|(is_direct, second, thirds)| {
            (1..).zip(thirds).filter_map(move |(number, (third, name, kanji))| {
                let stones = [BOARD.centre(), second.parse().ok()?, third.parse().ok()?];
                Some(Self { is_direct, number, name, kanji, stones })
            })
        })
    }

    /// The opening of a renju game, in any orientation.
    pub fn of(position: &Position) -> Option<Self> {
        if position.rules().rule() != Rule::Renju {
            return None;
        }
        let size = position.size();
        let (centre, standard_centre) = (size.centre(), BOARD.centre());
        let on_standard_board = |number| {
            let index = position.stones().position(|stone| stone.is_some_and(|stone| stone.number == number))?;
            let point = size.point(index);
            BOARD.step(
                standard_centre,
                i32::from(point.x) - i32::from(centre.x),
                i32::from(point.y) - i32::from(centre.y),
            )
        };
        let stones = [on_standard_board(1)?, on_standard_board(2)?, on_standard_board(3)?];
        let images: Vec<[Point; 3]> =
            Symmetry::of_board(BOARD).map(|symmetry| stones.map(|stone| symmetry.apply(stone, BOARD))).collect();
        let is_from_an_empty_board = position.stones().flatten().all(|stone| stone.number > 0);
        Self::all().find(|opening| is_from_an_empty_board && images.contains(&opening.stones))
    }
}
