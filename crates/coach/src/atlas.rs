//! The engine's opinion of each of renju's 26 openings. The tool `atlas` writes `atlas.txt`.

use takeback_rules::{grid::Point, row::NamedOpening};

/// An opening, and what the engine makes of it with no opening rule in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtlasEntry {
    pub opening: NamedOpening,
    /// Black's chances, in hundredths.
    pub chances: u8,
    /// The main lines from the fourth move on, the best first.
    pub lines: Vec<Vec<Point>>,
}

/// In the order of [`NamedOpening::all`].
pub fn atlas() -> Vec<AtlasEntry> {
    let entry = |(opening, text): (NamedOpening, &str)| {
        let mut fields = text.split(", ").skip(1);
        let chances = fields.next()?.parse().ok()?;
        let lines = fields.map(|line| line.split(' ').filter_map(|square| square.parse().ok()).collect()).collect();
        Some(AtlasEntry { opening, chances, lines })
    };
    NamedOpening::all().zip(include_str!("atlas.txt").lines()).filter_map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use takeback_rules::row::{Position, Rule, Rules};

    #[test]
    fn every_opening_has_legal_lines_and_the_known_wins_and_losses_rank_as_in_theory() {
        let entries = atlas();
        assert_eq!(entries.len(), 26);
        for (AtlasEntry { opening, lines, .. }, text) in entries.iter().zip(include_str!("atlas.txt").lines()) {
            assert!(text.starts_with(opening.name) && lines.len() >= 3, "{text}");
            for line in lines {
                let start = Position::new(Rules::tournament(Rule::Renju));
                let end = opening.stones.iter().chain(line).try_fold(start, |position, &point| position.place(point));
                assert_eq!(NamedOpening::of(&end.unwrap()), Some(*opening));
            }
        }
        let chances = |name| entries.iter().find(|entry| entry.opening.name == name).unwrap().chances;
        assert!(chances("Kagetsu").min(chances("Hogetsu")) > 75 && chances("Suisei").max(chances("Yusei")) < 50);
    }
}
