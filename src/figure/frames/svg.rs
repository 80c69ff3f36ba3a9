//! The few shapes that frames are made of. In SVG, y grows downward.

use super::LINE;

/// The SVG text of the shapes that have been drawn so far.
#[derive(Default)]
pub struct Svg(pub String);

impl Svg {
    pub fn add(&mut self, element: &str) {
        self.0 += element;
        self.0 += "\n";
    }

    /// Whatever `draw` adds has its origin at `x`, `y`.
    pub fn at(&mut self, x: f64, y: f64, draw: impl FnOnce(&mut Self)) {
        self.add(&format!(r#"<g transform="translate({x} {y})">"#));
        draw(self);
        self.add("</g>");
    }

    /// Adds a rectangle that is centred on x = 0, and reaches from `low` to `high` above the
    /// origin. `look` holds any further SVG attributes.
    pub fn bar(&mut self, width: f64, low: f64, high: f64, look: &str) {
        let (x, y, height) = (-width / 2.0, -high, high - low);
        self.add(&format!(
            r#"<rect x="{x}" y="{y:.2}" width="{width}" height="{height:.2}" {look}/>"#
        ));
    }

    /// Adds a line of text that is centred on x = 0, at the distance `below` under the origin.
    pub fn text(&mut self, below: f64, text: &str, look: &str) {
        self.add(&format!(r#"<text y="{below}" {look}>{}</text>"#, escaped(text)));
    }

    /// Adds each line of `text`, one under another. The first is a line further down than `below`.
    pub fn lines(&mut self, mut below: f64, text: &str, look: &str) {
        for line in text.lines() {
            below += LINE;
            self.text(below, line.trim_end(), look);
        }
    }
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_stays_text() {
        assert_eq!(super::escaped("<b>&lt;"), "&lt;b&gt;&amp;lt;");
    }
}
