//! The colours of a diagram.

use super::Colour;
use crate::app::board_view::Surface;

const INK: Colour = "#23262d";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub background: Colour,
    pub grid: Colour,
    pub ink: Colour,
    pub white: Colour,
    pub yellow: Colour,
    pub cross: Colour,
    /// Rings, red discs, flags, and marks that must stand out.
    pub accent: Colour,
    pub covered: Colour,
    pub winning: Colour,
    /// Minesweeper's numbers, from 1.
    pub numbers: [Colour; 8],
}

impl Palette {
    pub const BLACK_AND_WHITE: Self = Self {
        background: "#fff",
        grid: "#000",
        ink: "#000",
        white: "#fff",
        yellow: "#fff",
        cross: "#000",
        accent: "#000",
        covered: "#ccc",
        winning: "#ddd",
        numbers: ["#000"; 8],
    };

    /// The light theme's colours.
    pub fn of(surface: Surface) -> Self {
        let (background, grid) = if surface == Surface::Wood { ("#e3b872", "#6b4e22") } else { ("#fffdf8", "#b9b4a8") };
        Self {
            background,
            grid,
            ink: INK,
            white: "#fafafa",
            yellow: "#f7c521",
            cross: "#1f5fd1",
            accent: "#cf3b2c",
            covered: "#9db2cc",
            winning: "#ffd95a",
            numbers: ["#1746c9", "#146c2e", "#bd1f1f", "#1b1f7a", "#7a1f1f", "#0b686c", INK, "#5c6068"],
        }
    }
}
