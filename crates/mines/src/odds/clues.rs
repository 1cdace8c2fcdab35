//! The numbers of a view as constraints. Squares go by their places in reading order.

use super::OddsError;
use crate::View;

/// A number that still touches undecided squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub at: usize,
    pub squares: Vec<usize>,
    /// How many of them are mines.
    pub mines: usize,
}

/// For each square, whether it is a mine, where that is settled. Open squares are settled.
pub type Settled = Vec<Option<bool>>;

pub fn nothing_settled(view: &View) -> Settled {
    view.numbers.iter().map(|number| number.map(|_| false)).collect()
}

/// What the number on `at` says, given what is settled. `None` if it says nothing more.
pub fn clue(view: &View, settled: &Settled, at: usize) -> Result<Option<Clue>, OddsError> {
    let Some(number) = view.numbers[at] else { return Ok(None) };
    let mut squares = Vec::new();
    let mut found = 0;
    for near in view.around(at) {
        match settled[near] {
            None => squares.push(near),
            Some(mine) => found += usize::from(mine),
        }
    }
    let mines =
        usize::from(number).checked_sub(found).filter(|&mines| mines <= squares.len()).ok_or(OddsError::Impossible)?;
    Ok((!squares.is_empty()).then_some(Clue { at, squares, mines }))
}

/// Settles all that the numbers on `waiting` decide one at a time, and returns the clues still open.
pub fn propagate(view: &View, settled: &mut Settled, mut waiting: Vec<usize>) -> Result<Vec<Clue>, OddsError> {
    let mut open = Vec::new();
    while let Some(at) = waiting.pop() {
        match clue(view, settled, at)? {
            Some(Clue { squares, mines, .. }) if mines == 0 || mines == squares.len() => {
                for square in squares {
                    settled[square] = Some(mines > 0);
                    waiting.extend(view.around(square).filter(|&near| near != at && view.numbers[near].is_some()));
                }
            }
            Some(_) => open.push(at),
            None => {}
        }
    }
    open.sort_unstable();
    open.dedup();
    open.into_iter().filter_map(|at| clue(view, settled, at).transpose()).collect()
}

/// Squares that touch the same clues, and so have the same odds.
pub struct Group {
    pub squares: Vec<usize>,
    /// By their places in the list of clues.
    pub clues: Vec<usize>,
}

pub fn groups(clues: &[Clue]) -> Vec<Group> {
    let mut touches: Vec<(usize, usize)> =
        clues.iter().enumerate().flat_map(|(id, clue)| clue.squares.iter().map(move |&square| (square, id))).collect();
    touches.sort_by_key(|&(square, _)| square);
    let squares: Vec<(usize, Vec<usize>)> = touches
        .chunk_by(|a, b| a.0 == b.0)
        .map(|touches| (touches[0].0, touches.iter().map(|&(_, id)| id).collect()))
        .collect();
    let mut order: Vec<&(usize, Vec<usize>)> = squares.iter().collect();
    order.sort_by_key(|&(_, ids)| ids);
    order
        .chunk_by(|a, b| a.1 == b.1)
        .map(|alike| Group { squares: alike.iter().map(|(square, _)| *square).collect(), clues: alike[0].1.clone() })
        .collect()
}

/// Splits the groups into regions that share no clue. Within each, they come in an order that keeps few
/// clues half counted at any moment, since the cost of counting grows with those.
pub fn regions(clues: &[Clue]) -> Vec<Vec<Group>> {
    let mut groups: Vec<Option<Group>> = groups(clues).into_iter().map(Some).collect();
    let mut members = vec![Vec::new(); clues.len()];
    for (id, group) in groups.iter().flatten().enumerate() {
        for &clue in &group.clues {
            members[clue].push(id);
        }
    }
    let mut begun = vec![false; clues.len()];
    let mut regions = Vec::new();
    for first in 0..groups.len() {
        let mut region = Vec::new();
        let mut half_counted = Vec::new();
        let mut next = Some(first);
        while let Some((id, group)) = next.and_then(|id| Some((id, groups[id].take()?))) {
            for &clue in &group.clues {
                members[clue].retain(|&member| member != id);
                if !std::mem::replace(&mut begun[clue], true) {
                    half_counted.push(clue);
                }
            }
            half_counted.retain(|&clue| !members[clue].is_empty());
            region.push(group);
            let growth = |&id: &usize| -> i32 {
                let clues = groups[id].iter().flat_map(|group| &group.clues);
                clues.map(|&clue| i32::from(!begun[clue]) - i32::from(members[clue].len() == 1)).sum()
            };
            next = half_counted.iter().flat_map(|&clue| &members[clue]).copied().min_by_key(growth);
        }
        regions.extend((!region.is_empty()).then_some(region));
    }
    regions
}
