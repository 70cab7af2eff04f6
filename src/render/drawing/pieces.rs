//! What lies on the table when a game starts: heaps of counters, or a row of boxes.

use super::{Anchor, Canvas, Grey, MAX_WIDTH, Stroke, text_width};
use crate::document::{Counters, Row};

impl Canvas {
    /// Each heap's size, then its counters.
    pub(super) fn counters(&mut self, counters: &Counters) {
        const PITCH: f64 = 13.0;
        let (per_line, gap) = if counters.in_fives { (30, PITCH / 2.0) } else { (usize::MAX, 0.0) };
        let mut top = 0.0;
        for &size in &counters.heaps {
            self.label(&size.to_string(), (-PITCH, top), Anchor::End);
            for index in 0..size {
                let (line, place) = (index / per_line, index % per_line);
                let x = place as f64 * PITCH + (place / 5) as f64 * gap;
                self.disc((x, top + line as f64 * PITCH), 4.8, Grey::MIDDLE);
            }
            top += (size.div_ceil(per_line).max(1) as f64 + 0.45) * PITCH;
        }
    }

    /// Boxes in a line. The token is a disc in its box.
    pub(super) fn row(&mut self, row: &Row) {
        const HEIGHT: f64 = 22.0;
        let width = row.cells.iter().map(|cell| text_width(cell) + 8.0).fold(HEIGHT, f64::max);
        let per_line = per_line(MAX_WIDTH, width);
        for (index, cell) in row.cells.iter().enumerate() {
            let left = (index % per_line) as f64 * width;
            let top = (index / per_line) as f64 * (HEIGHT + 6.0);
            let centre = (left + width / 2.0, top + HEIGHT / 2.0);
            self.rectangle((left, top), (width, HEIGHT), Grey::WHITE, Stroke::PLAIN);
            if row.token == Some(index) {
                self.disc(centre, HEIGHT / 2.0 - 2.5, Grey::MIDDLE);
            }
            self.label(cell, centre, Anchor::Middle);
        }
    }
}

/// How many cells of this width go on a line.
pub(super) fn per_line(room: f64, width: f64) -> usize {
    ((room / width) as usize).max(1)
}
