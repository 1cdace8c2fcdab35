//! Writes a diagram as SVG, with attributes and no styles, so that every program shows it alike.

use super::{Colour, Diagram, Primitive};

impl Diagram {
    pub fn to_svg(&self) -> String {
        let (width, height, background) = (self.width, self.height, self.palette.background);
        let primitives: String =
            self.primitives.iter().map(|(colour, primitive)| element(colour, primitive) + "\n").collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" font-weight="600" text-anchor="middle">
<rect width="{width}" height="{height}" fill="{background}"/>
{primitives}</svg>
"#,
            width * 2 / 5,
            height * 2 / 5,
        )
    }
}

fn element(colour: Colour, primitive: &Primitive) -> String {
    match primitive {
        Primitive::Tile { centre: (x, y), side } => {
            let (left, top) = (x - side / 2, y - side / 2);
            format!(r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" fill="{colour}"/>"#)
        }
        Primitive::Disc { centre: (x, y), radius } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
        }
        Primitive::Ring { centre: (x, y), radius, width } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" stroke="{colour}" stroke-width="{width}"/>"#)
        }
        Primitive::Line { points, width } => {
            let points: Vec<String> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
            format!(r#"<polyline points="{}" stroke="{colour}" stroke-width="{width}"/>"#, points.join(" "))
        }
        Primitive::Text { anchor: (x, y), text, size } => {
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{}</text>"#, escaped(text))
        }
    }
}

/// A label is a user's text. XML has no way to write control codes.
fn escaped(text: &str) -> String {
    let is_unwritable = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace(is_unwritable, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
