//! A diagram as an SVG file. It has attributes and no styles, so that any program shows it alike.

use super::{Colour, Diagram, Figure};

impl Diagram {
    pub fn to_svg(&self) -> String {
        let Self { width, height, ground, .. } = *self;
        let figures: String = self.figures.iter().map(|(colour, figure)| element(colour, figure) + "\n").collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" font-weight="600" text-anchor="middle">
<rect width="{width}" height="{height}" fill="{ground}"/>
{figures}</svg>
"#,
            width * 2 / 5,
            height * 2 / 5,
        )
    }
}

fn element(colour: Colour, figure: &Figure) -> String {
    match figure {
        Figure::Tile { centre: (x, y), side } => {
            let (left, top) = (x - side / 2, y - side / 2);
            format!(r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" fill="{colour}"/>"#)
        }
        Figure::Disc { centre: (x, y), radius } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
        }
        Figure::Ring { centre: (x, y), radius, width } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" stroke="{colour}" stroke-width="{width}"/>"#)
        }
        Figure::Line { through, width } => {
            let points: Vec<String> = through.iter().map(|(x, y)| format!("{x},{y}")).collect();
            format!(r#"<polyline points="{}" stroke="{colour}" stroke-width="{width}"/>"#, points.join(" "))
        }
        Figure::Text { foot: (x, y), text, size } => {
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{}</text>"#, escaped(text))
        }
    }
}

/// A label is a user's text. XML has no way to write control codes.
fn escaped(text: &str) -> String {
    let is_unwritable = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace(is_unwritable, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
