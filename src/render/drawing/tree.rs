//! A strategy from left to right, with a line for each way the game can go. Our moves are shaded.

use super::{Anchor, Canvas, Grey, MAX_WIDTH, Stroke, text_width};
use crate::document::Tree;

const HEIGHT: f64 = 15.0;
const PITCH: f64 = HEIGHT + 4.0;
/// The room between two columns, where the branches run.
const GAP: f64 = 20.0;
/// A wider tree would shrink too far to be read, so it loses its last moves.
const WIDEST: f64 = MAX_WIDTH * 1.25;
const FEWEST_COLUMNS: usize = 3;

impl Canvas {
    pub(super) fn tree(&mut self, tree: &Tree) {
        let mut shown = tree.clone();
        let mut widths = column_widths(&shown);
        let mut depth = widths.len();
        while depth > FEWEST_COLUMNS && widths.iter().map(|width| width + GAP).sum::<f64>() > WIDEST
        {
            depth -= 1;
            cut(&mut shown, depth);
            widths = column_widths(&shown);
        }
        self.branch(&shown, &widths, 0.0, &mut 0);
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

/// Keeps `depth` columns, and after them any answer of ours, so that no move is left unanswered.
fn cut(tree: &mut Tree, depth: usize) {
    if depth > 1 || tree.children.iter().any(|child| child.ours) {
        tree.children.iter_mut().for_each(|child| cut(child, depth.saturating_sub(1)));
    } else if !tree.children.is_empty() {
        tree.children = vec![Tree { label: "…".to_owned(), ours: false, children: Vec::new() }];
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
