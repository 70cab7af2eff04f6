//! A figure laid out once as shapes and labels, which each page format then only transcribes.
//!
//! Lengths are in points, from the top left corner. Every ink is a grey, and no two meanings
//! differ by shade alone unless one is dark and the other light.

mod pieces;
mod positions;
mod stack;
mod tree;

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::printable;
use crate::document::Figure;
use crate::message::{Language, msg};

/// The most room a drawing takes: the width of a page's text, and about half its height.
const MAX_WIDTH: f64 = 450.0;
const MAX_HEIGHT: f64 = 480.0;
const FONT_SIZE: f64 = 9.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Drawing {
    pub width: f64,
    pub height: f64,
    pub shapes: Vec<Shape>,
    /// Written over the shapes.
    pub labels: Vec<Label>,
    /// What it shows, for a reader who cannot see it.
    pub description: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shape {
    pub outline: Outline,
    pub fill: Option<Grey>,
    pub stroke: Option<Stroke>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Outline {
    Open(Vec<Point>),
    Closed(Vec<Point>),
    Circle { centre: Point, radius: f64 },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Label {
    pub text: String,
    /// A point of its baseline.
    pub at: Point,
    pub anchor: Anchor,
    pub size: f64,
    pub ink: Grey,
    pub bold: bool,
}

/// Which part of a label stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

pub(super) type Point = (f64, f64);

/// How black an ink is, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grey(pub u8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stroke {
    pub width: f64,
    pub ink: Grey,
    pub dashed: bool,
}

/// A length, written to a hundredth of a point.
pub(super) struct Length(pub f64);

impl Drawing {
    /// `None` when there is nothing to show.
    pub fn of(figure: &Figure, language: Language) -> Option<Self> {
        let mut canvas = Canvas { language, shapes: Vec::new(), labels: Vec::new() };
        let description = match figure {
            Figure::Counters(counters) => {
                canvas.counters(counters);
                msg!("figure-shows-counters")
            }
            Figure::Row(row) => {
                canvas.row(row);
                msg!("figure-shows-row")
            }
            Figure::Strip(strip) => {
                canvas.strip(strip);
                msg!("figure-shows-positions")
            }
            Figure::Grid(grid) => {
                canvas.grid(grid);
                msg!("figure-shows-positions")
            }
            Figure::Tree(tree) => {
                canvas.tree(tree);
                msg!("figure-shows-tree")
            }
            Figure::Stack(stack) => {
                canvas.stack(stack);
                msg!("figure-shows-stack")
            }
        };
        canvas.finish(description.text(language))
    }
}

/// A drawing in the making, with its origin anywhere.
struct Canvas {
    language: Language,
    shapes: Vec<Shape>,
    labels: Vec<Label>,
}

impl Canvas {
    fn rectangle(&mut self, (x, y): Point, (width, height): Point, fill: Grey, stroke: Stroke) {
        let outline = Outline::rectangle((x, y), (x + width, y + height));
        self.shapes.push(Shape { outline, fill: Some(fill), stroke: Some(stroke) });
    }

    fn disc(&mut self, centre: Point, radius: f64, fill: Grey) {
        let outline = Outline::Circle { centre, radius };
        self.shapes.push(Shape { outline, fill: Some(fill), stroke: Some(Stroke::PLAIN) });
    }

    fn line(&mut self, points: impl Into<Vec<Point>>, stroke: Stroke) {
        let outline = Outline::Open(points.into());
        self.shapes.push(Shape { outline, fill: None, stroke: Some(stroke) });
    }

    /// A solid arrowhead whose tip is at `(x, y)` and whose base is `(dx, dy)` away.
    fn arrowhead(&mut self, (x, y): Point, (dx, dy): Point) {
        let base = |side: f64| (x + dx + side * dy, y + dy - side * dx);
        let outline = Outline::Closed(vec![(x, y), base(0.45), base(-0.45)]);
        self.shapes.push(Shape { outline, fill: Some(Grey::BLACK), stroke: None });
    }

    /// Writes black text whose middle is level with `y`, and lends it for restyling.
    fn label(&mut self, text: &str, (x, y): Point, anchor: Anchor) -> &mut Label {
        let (text, at) = (printable(text), (x, y + 0.34 * FONT_SIZE));
        let label = Label { text, at, anchor, size: FONT_SIZE, ink: Grey::BLACK, bold: false };
        self.labels.push_mut(label)
    }

    /// The top left and bottom right corners of what is drawn so far.
    fn bounds(&self) -> Option<(Point, Point)> {
        let of_shapes = self.shapes.iter().flat_map(|shape| shape.outline.extremes());
        (of_shapes.chain(self.labels.iter().flat_map(Label::extremes)))
            .map(|point| (point, point))
            .reduce(|(low, high), ((x, y), _)| {
                ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
            })
    }

    /// Moves the drawing to the origin, and shrinks it if it would not fit a page.
    fn finish(mut self, description: String) -> Option<Drawing> {
        const MARGIN: f64 = 2.0;
        self.labels.retain(|label| !label.text.is_empty());
        let (low, high) = self.bounds()?;
        let (width, height) = (high.0 - low.0 + 2.0 * MARGIN, high.1 - low.1 + 2.0 * MARGIN);
        let scale = (MAX_WIDTH / width).min(MAX_HEIGHT / height).min(1.0);
        let place = |(x, y): &mut Point| {
            (*x, *y) = ((*x - low.0 + MARGIN) * scale, (*y - low.1 + MARGIN) * scale);
        };
        for shape in &mut self.shapes {
            match &mut shape.outline {
                Outline::Open(points) | Outline::Closed(points) => {
                    points.iter_mut().for_each(place)
                }
                Outline::Circle { centre, radius } => {
                    place(centre);
                    *radius *= scale;
                }
            }
        }
        for label in &mut self.labels {
            place(&mut label.at);
            // TeX refuses a font of no size.
            label.size = (label.size * scale).max(0.1);
        }
        let Self { shapes, labels, .. } = self;
        Some(Drawing { width: width * scale, height: height * scale, shapes, labels, description })
    }
}

/// A little more than `text` needs in any of the fonts it may be set in.
fn text_width(text: &str) -> f64 {
    text.width() as f64 * 0.53 * FONT_SIZE
}

impl Outline {
    fn rectangle((left, top): Point, (right, bottom): Point) -> Self {
        Self::Closed(vec![(left, top), (right, top), (right, bottom), (left, bottom)])
    }

    fn extremes(&self) -> Vec<Point> {
        match *self {
            Self::Open(ref points) | Self::Closed(ref points) => points.clone(),
            Self::Circle { centre: (x, y), radius } => {
                vec![(x - radius, y - radius), (x + radius, y + radius)]
            }
        }
    }
}

impl Label {
    fn extremes(&self) -> [Point; 2] {
        let ((x, y), width) = (self.at, text_width(&self.text) * self.size / FONT_SIZE);
        let left = x - width * self.anchor.share_before();
        [(left, y - 0.9 * self.size), (left + width, y + 0.25 * self.size)]
    }
}

impl Anchor {
    /// How much of a label lies to the left of its point.
    pub fn share_before(self) -> f64 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

impl Grey {
    pub const BLACK: Self = Self(100);
    const DARK: Self = Self(78);
    const MIDDLE: Self = Self(30);
    const LIGHT: Self = Self(10);
    const WHITE: Self = Self(0);
}

impl Stroke {
    const FAINT: Self = Self { width: 0.4, ink: Grey(45), dashed: false };
    const PLAIN: Self = Self { width: 0.6, ink: Grey::BLACK, dashed: false };
    const HEAVY: Self = Self { width: 1.6, ..Self::PLAIN };
    const DASHED: Self = Self { width: 0.5, dashed: true, ..Self::PLAIN };
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::{Counters, StackFigure};
    use crate::render::samples;

    #[test]
    fn every_drawing_fits_its_frame_and_the_page() {
        let mut figures = samples::figures(&"a long label ".repeat(40));
        figures.push(Figure::Counters(Counters { heaps: vec![200; 12], in_fives: true }));
        for figure in figures {
            let drawing = Drawing::of(&figure, Language::English).unwrap();
            assert!(drawing.width < MAX_WIDTH + 0.01 && drawing.height < MAX_HEIGHT + 0.01);
            let corners = drawing.shapes.iter().flat_map(|shape| shape.outline.extremes());
            for (x, y) in corners.chain(drawing.labels.iter().flat_map(Label::extremes)) {
                assert!((0.0..=drawing.width).contains(&x) && (0.0..=drawing.height).contains(&y));
            }
        }
    }

    #[test]
    fn an_empty_figure_is_not_drawn() {
        let stack = StackFigure { blocks: Vec::new(), edge: Some(0.0), overhang: None };
        assert_eq!(Drawing::of(&Figure::Stack(stack), Language::English), None);
    }
}
