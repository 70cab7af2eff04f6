//! A strategy from left to right, with a line for each way the game can go. Our moves are shaded.

use super::{Anchor, Canvas, Grey, Stroke, text_width};
use crate::document::Tree;

const HEIGHT: f64 = 15.0;
const PITCH: f64 = HEIGHT + 4.0;
/// The room between two columns, where the branches run.
const GAP: f64 = 20.0;

impl Canvas {
    pub(super) fn tree(&mut self, tree: &Tree) {
        self.branch(tree, &column_widths(tree), 0.0, &mut 0);
    }

    /// Draws `tree` from `left` on, below the `leaves` drawn so far. Gives its root's height.
    fn branch(&mut self, tree: &Tree, widths: &[f64], left: f64, leaves: &mut usize) -> f64 {
        let Some((&width, deeper)) = widths.split_first() else { return 0.0 };
        let (right, next) = (left + width, left + width + GAP);
        let heights: Vec<_> =
            tree.children.iter().map(|child| self.branch(child, deeper, next, leaves)).collect();
        let y = if let (Some(first), Some(last)) = (heights.first(), heights.last()) {
            first.midpoint(*last)
        } else {
            *leaves += 1;
            *leaves as f64 * PITCH
        };
        let fork = right.midpoint(next);
        for child in heights {
            self.line([(right, y), (fork, y), (fork, child), (next, child)], Stroke::PLAIN);
        }
        if tree.label.is_empty() {
            self.line([(left, y), (right, y)], Stroke::PLAIN);
        } else {
            let (fill, stroke) =
                if tree.ours { (Grey::LIGHT, Stroke::PLAIN) } else { (Grey::WHITE, Stroke::FAINT) };
            self.rectangle((left, y - HEIGHT / 2.0), (width, HEIGHT), fill, stroke);
            self.label(&tree.label, (left.midpoint(right), y), Anchor::Middle).bold = tree.ours;
        }
        y
    }
}

/// The widest box at each depth.
fn column_widths(tree: &Tree) -> Vec<f64> {
    let width = |tree: &&Tree| {
        if tree.label.is_empty() { 0.0 } else { text_width(&tree.label) * 1.05 + 10.0 }
    };
    let (mut widths, mut column) = (Vec::new(), vec![tree]);
    while let Some(widest) = column.iter().map(width).reduce(f64::max) {
        widths.push(widest);
        column = column.iter().flat_map(|tree| &tree.children).collect();
    }
    widths
}
