//! A stack in characters: a line for each level, and to scale along the table.

use unicode_width::UnicodeWidthStr;

use super::{Pen, Style, padding};
use crate::document::{StackBlock, StackFigure};
use crate::message::msg;
use crate::render::printable;

/// The columns between the two ends of the stack.
const SPAN: usize = 48;
/// The columns of table that show to the left of it.
const APRON: usize = 3;

impl Pen {
    pub(super) fn stack(self, stack: &StackFigure) -> Vec<String> {
        if !stack.is_drawable() {
            return Vec::new();
        }
        let ruler = Ruler::new(stack);
        let levels = levels(stack);
        let margin = levels.iter().map(|level| level.label.width()).max().unwrap_or(0);
        let beside = |label: &str, art: &str| format!("{}{label} {art}", padding(label, margin));
        let mut lines = Vec::new();
        for level in levels.iter().rev() {
            let art = ruler.level(&level.blocks);
            lines.push(if level.blocks.iter().any(|block| block.fails) {
                let warning = msg!("figure-fails").text(self.language);
                beside(&level.label, &self.paint(Style::Alert, &format!("{art}  ← {warning}")))
            } else {
                beside(&level.label, &art)
            });
        }
        lines.push(beside("", &ruler.table(stack.edge)));
        if let Some((edge, furthest, written)) = stack.marked_overhang() {
            lines.push(beside("", &ruler.measure(edge, furthest, &printable(written))));
        }
        let has_centres = stack.blocks.iter().any(|block| block.load_centre.is_some());
        lines.extend(self.legend(has_centres.then(|| ("*".to_owned(), msg!("figure-centre")))));
        lines
    }
}

struct Level<'a> {
    label: String,
    /// From left to right.
    blocks: Vec<&'a StackBlock>,
}

/// The blocks by the height they rest at, lowest first.
fn levels(stack: &StackFigure) -> Vec<Level<'_>> {
    let mut blocks: Vec<_> = stack.blocks.iter().collect();
    blocks.sort_by(|a, b| a.bottom.total_cmp(&b.bottom).then(a.left.total_cmp(&b.left)));
    let level = |blocks: &[&'_ StackBlock]| {
        blocks.iter().map(|block| printable(&block.label)).collect::<Vec<_>>().join(" ")
    };
    (blocks.chunk_by(|a, b| a.bottom == b.bottom))
        .map(|blocks| Level { label: level(blocks), blocks: blocks.to_vec() })
        .collect()
}

/// Turns places along the table into columns.
struct Ruler {
    low: f64,
    high: f64,
}

impl Ruler {
    fn new(stack: &StackFigure) -> Self {
        let (low, high) = stack.extent();
        Self { low, high }
    }

    fn column(&self, x: f64) -> usize {
        // The nudge keeps two places that are equal, but were rounded apart, in one column.
        let columns = (x - self.low) / (self.high - self.low) * SPAN as f64 + 1e-6;
        APRON + (columns.round() as usize).min(SPAN)
    }

    fn level(&self, blocks: &[&StackBlock]) -> String {
        let mut art = [' '; APRON + SPAN + 1];
        for block in blocks {
            let (left, right) = (self.column(block.left), self.column(block.right()));
            let touches = art[left] != ' ' || left == right;
            art[left..=right.max(left)].fill(if block.fails { '/' } else { '-' });
            art[right] = ']';
            art[left] = if touches { '|' } else { '[' };
        }
        for centre in blocks.iter().filter_map(|block| block.load_centre) {
            art[self.column(centre)] = '*';
        }
        art.iter().collect::<String>().trim_end().to_owned()
    }

    fn table(&self, edge: Option<f64>) -> String {
        match edge {
            Some(edge) => "=".repeat(self.column(edge)) + "|",
            None => "=".repeat(SPAN + 2 * APRON + 1),
        }
    }

    /// A dimension line from `from` to `to`, with its length inside it or, failing that, after it.
    fn measure(&self, from: f64, to: f64, length: &str) -> String {
        let (left, right) = (self.column(from), self.column(to));
        let inside = right.saturating_sub(left + 1);
        let line = match inside.checked_sub(length.width() + 4) {
            Some(spare) => {
                format!("|<{} {length} {}>|", "-".repeat(spare / 2), "-".repeat(spare.div_ceil(2)))
            }
            None => format!("|{}| {length}", "-".repeat(inside)),
        };
        " ".repeat(left) + &line
    }
}
