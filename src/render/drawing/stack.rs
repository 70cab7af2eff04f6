//! A stack to scale along the table. Heights keep their proportions, but are flattened.

use super::positions::Key;
use super::{Anchor, Canvas, FONT_SIZE, Grey, Outline, Shape, Stroke, text_width};
use crate::document::{StackBlock, StackFigure};
use crate::message::msg;

/// The room for the whole stack, and for its largest block.
const STACK: (f64, f64) = (300.0, 280.0);
const BLOCK: (f64, f64) = (130.0, 22.0);
/// How much table shows beside the stack, and how thick it is.
const APRON: f64 = 24.0;
const SLAB: f64 = 8.0;

impl Canvas {
    pub(super) fn stack(&mut self, stack: &StackFigure) {
        if !stack.is_drawable() {
            return;
        }
        let scale = Scale::new(stack);
        let end = scale.x(stack.extent().1);
        self.table(stack.edge.map(|edge| scale.x(edge)), end);
        for block in &stack.blocks {
            self.block(block, &scale);
        }
        for block in &stack.blocks {
            self.verdict(block, &scale);
        }
        let mut bottom = SLAB;
        if let Some((edge, furthest, written)) = stack.marked_overhang() {
            let reaches = stack.blocks.iter().filter(|block| block.right() >= furthest);
            let height = reaches.map(|block| block.bottom).fold(f64::INFINITY, f64::min);
            bottom += 12.0;
            self.measure(scale.x(edge), (scale.x(furthest), scale.y(height)), bottom, written);
            bottom += 12.0;
        }
        if stack.blocks.iter().any(|block| block.load_centre.is_some()) {
            self.legend_line(&[(Key::Dot, msg!("figure-centre"))], bottom + 13.0);
        }
    }

    /// The table up to its edge, or else a floor that runs on past `end`.
    fn table(&mut self, edge: Option<f64>, end: f64) {
        let right = edge.unwrap_or(end + APRON);
        let outline = Outline::rectangle((-APRON, 0.0), (right, SLAB));
        self.shapes.push(Shape { outline, fill: Some(Grey::MIDDLE), stroke: None });
        let top = [(-APRON, 0.0), (right, 0.0)];
        let side = edge.map(|edge| (edge, SLAB));
        self.line(top.into_iter().chain(side).collect::<Vec<_>>(), Stroke::PLAIN);
    }

    fn block(&mut self, block: &StackBlock, scale: &Scale) {
        let (left, top) = (scale.x(block.left), scale.y(block.top()));
        let (width, height) = (scale.x(block.right()) - left, scale.y(block.bottom) - top);
        let (fill, stroke) =
            if block.fails { (Grey::MIDDLE, Stroke::HEAVY) } else { (Grey::LIGHT, Stroke::PLAIN) };
        self.rectangle((left, top), (width, height), fill, stroke);
        if height >= FONT_SIZE && width >= text_width(&block.label) + 6.0 {
            self.label(&block.label, (left + 4.0, top + height / 2.0), Anchor::Start);
        }
    }

    /// A plumb line from the load's centre of mass to the support, and a warning if it misses.
    fn verdict(&mut self, block: &StackBlock, scale: &Scale) {
        let (top, bottom) = (scale.y(block.top()), scale.y(block.bottom));
        let y = top.midpoint(bottom);
        if let Some(centre) = block.load_centre {
            let x = scale.x(centre);
            self.line([(x, y), (x, bottom)], Stroke::PLAIN);
            self.key(Key::Dot, (x, y));
        }
        if block.fails {
            let x = scale.x(block.right().max(block.load_centre.unwrap_or(block.left))) + 6.0;
            self.arrowhead((x, y), (6.5, 0.0));
            let warning = msg!("figure-fails").text(self.language);
            self.label(&warning, (x + 10.0, y), Anchor::Start).bold = true;
        }
    }

    /// A dimension line at height `y`, from the table's edge to below the furthest corner.
    fn measure(&mut self, edge: f64, (furthest, corner): (f64, f64), y: f64, length: &str) {
        self.line([(edge, SLAB), (edge, y + 4.0)], Stroke::DASHED);
        self.line([(furthest, corner), (furthest, y + 4.0)], Stroke::DASHED);
        self.line([(edge, y), (furthest, y)], Stroke::PLAIN);
        let head = (furthest - edge).min(15.0) / 3.0;
        self.arrowhead((edge, y), (head, 0.0));
        self.arrowhead((furthest, y), (-head, 0.0));
        self.label(length, (edge.midpoint(furthest), y + 10.0), Anchor::Middle);
    }
}

/// Turns the stack's own units into points, from its left end and the top of the table.
struct Scale {
    left: f64,
    across: f64,
    up: f64,
}

impl Scale {
    fn new(stack: &StackFigure) -> Self {
        let most = |of: fn(&StackBlock) -> f64| stack.blocks.iter().map(of).fold(0.0, f64::max);
        let (left, right) = stack.extent();
        let across = (STACK.0 / (right - left)).min(BLOCK.0 / most(|block| block.width));
        let up = (STACK.1 / most(StackBlock::top)).min(BLOCK.1 / most(|block| block.height));
        Self { left, across, up }
    }

    fn x(&self, along: f64) -> f64 {
        (along - self.left) * self.across
    }

    fn y(&self, height: f64) -> f64 {
        -height * self.up
    }
}
