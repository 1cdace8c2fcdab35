//! The numbers of a view as constraints. Squares go by their places in reading order.

use super::OddsError;
use crate::View;

/// An open number that still touches undecided squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    pub at: usize,
    pub squares: Vec<usize>,
    /// How many of `squares` are mines.
    pub mines: usize,
}

/// For each square, whether it is a mine, where that is settled. Open squares are settled.
pub type Settled = Vec<Option<bool>>;

pub fn nothing_settled(view: &View) -> Settled {
    view.numbers.iter().map(|number| number.map(|_| false)).collect()
}

/// What the number on `at` says, given what is settled. `None` if it says nothing more.
pub fn constraint(view: &View, settled: &Settled, at: usize) -> Result<Option<Constraint>, OddsError> {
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
    Ok((!squares.is_empty()).then_some(Constraint { at, squares, mines }))
}

/// Unit propagation: settles all that the numbers on `waiting` decide alone, and returns the constraints still open.
pub fn propagate(view: &View, settled: &mut Settled, mut waiting: Vec<usize>) -> Result<Vec<Constraint>, OddsError> {
    let mut open = Vec::new();
    while let Some(at) = waiting.pop() {
        match constraint(view, settled, at)? {
            Some(Constraint { squares, mines, .. }) if mines == 0 || mines == squares.len() => {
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
    open.into_iter().filter_map(|at| constraint(view, settled, at).transpose()).collect()
}

/// Squares that are in the same constraints, and so have the same odds.
pub struct Group {
    pub squares: Vec<usize>,
    /// Indices into the list of constraints.
    pub constraints: Vec<usize>,
}

pub fn groups(constraints: &[Constraint]) -> Vec<Group> {
    let mut touches: Vec<(usize, usize)> = constraints
        .iter()
        .enumerate()
        .flat_map(|(id, constraint)| constraint.squares.iter().map(move |&square| (square, id)))
        .collect();
    touches.sort_by_key(|&(square, _)| square);
    let squares: Vec<(usize, Vec<usize>)> = touches
        .chunk_by(|a, b| a.0 == b.0)
        .map(|touches| (touches[0].0, touches.iter().map(|&(_, id)| id).collect()))
        .collect();
    let mut order: Vec<&(usize, Vec<usize>)> = squares.iter().collect();
    order.sort_by_key(|&(_, ids)| ids);
    order
        .chunk_by(|a, b| a.1 == b.1)
        .map(|alike| Group {
            squares: alike.iter().map(|(square, _)| *square).collect(),
            constraints: alike[0].1.clone(),
        })
        .collect()
}

/// Splits the groups into regions that share no constraint. Within each, the order keeps few constraints half counted
/// at any moment, since the cost of counting grows with those.
pub fn regions(constraints: &[Constraint]) -> Vec<Vec<Group>> {
    let mut groups: Vec<Option<Group>> = groups(constraints).into_iter().map(Some).collect();
    let mut members = vec![Vec::new(); constraints.len()];
    for (id, group) in groups.iter().flatten().enumerate() {
        for &constraint in &group.constraints {
            members[constraint].push(id);
        }
    }
    let mut begun = vec![false; constraints.len()];
    let mut regions = Vec::new();
    for first in 0..groups.len() {
        let mut region = Vec::new();
        let mut half_counted = Vec::new();
        let mut next = Some(first);
        while let Some((id, group)) = next.and_then(|id| Some((id, groups[id].take()?))) {
            for &constraint in &group.constraints {
                members[constraint].retain(|&member| member != id);
                if !std::mem::replace(&mut begun[constraint], true) {
                    half_counted.push(constraint);
                }
            }
            half_counted.retain(|&constraint| !members[constraint].is_empty());
            region.push(group);
            let growth = |&id: &usize| -> i32 {
                let constraints = groups[id].iter().flat_map(|group| &group.constraints);
                constraints
                    .map(|&constraint| i32::from(!begun[constraint]) - i32::from(members[constraint].len() == 1))
                    .sum()
            };
            next = half_counted.iter().flat_map(|&constraint| &members[constraint]).copied().min_by_key(growth);
        }
        regions.extend((!region.is_empty()).then_some(region));
    }
    regions
}
