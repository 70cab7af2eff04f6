//! A search for the furthest stack of a few equal blocks, several to a level.
//!
//! Floats try every pattern of contacts and tune the best. The winners are then solved again in
//! fractions and checked like any given stack. The true optimum may be irrational, so the result
//! is only a lower bound.

use super::equations::{Equations, Feasibility, Sparse};
use super::forces::Forces;
use super::layout::{Brick, Layout, Placed, half};
use super::pattern::{MARK, Pattern, Program};
use super::simplex::{Ending, Relation, Simplex};
use super::{Found, Method};
use crate::base::{Budget, Integer, Ratio, Solved};
use crate::ir::Balance;

pub(super) const MOST_BLOCKS: usize = 8;
/// The shares tried on every pattern.
const COARSE_SHARES: [f64; 3] = [0.15, 0.5, 0.85];
/// How many of the best patterns are tuned, and how many of those are made exact.
const TUNED: usize = 60;
const MADE_EXACT: usize = 6;
/// How far a share may move to become a simple fraction, as powers of ten.
const ROUNDINGS: [usize; 4] = [3, 5, 7, 9];

struct Candidate<'a> {
    pattern: &'a Pattern,
    tip: usize,
    shares: Vec<f64>,
    /// The place of the tip's centre: less is further out, and infinite is impossible.
    place: f64,
}

pub(super) fn seek(brick: &Brick, count: usize, edge: &Ratio, budget: &Budget) -> Solved<Found> {
    let patterns = Pattern::all(count);
    let mut candidates = Vec::new();
    for pattern in &patterns {
        for tip in pattern.tips() {
            candidates.push(Candidate::coarse(pattern, tip, budget)?);
        }
    }
    keep_best(&mut candidates, TUNED);
    for candidate in &mut candidates {
        candidate.tune(budget)?;
    }
    keep_best(&mut candidates, MADE_EXACT);

    let mut best = Layout::harmonic(brick, count, edge, budget)?;
    for (digits, candidate) in
        ROUNDINGS.iter().flat_map(|&d| candidates.iter().map(move |c| (d, c)))
    {
        if let Some(layout) = candidate.made_exact(digits, brick, edge, budget)?
            && layout.overhang() > best.overhang()
            && Forces::find(&layout, budget)?.balance() != Balance::Falls
        {
            best = layout;
        }
    }
    Ok(Found { layout: Some(best), method: Method::Patterns(patterns.len()) })
}

fn keep_best(candidates: &mut Vec<Candidate<'_>>, count: usize) {
    candidates.retain(|candidate| candidate.place.is_finite());
    candidates.sort_by(|a, b| a.place.total_cmp(&b.place));
    candidates.truncate(count);
}

impl<'a> Candidate<'a> {
    fn coarse(pattern: &'a Pattern, tip: usize, budget: &Budget) -> Solved<Self> {
        let mut grid = vec![Vec::new()];
        for _ in 0..pattern.shares() {
            let longer =
                |shares: &Vec<f64>| COARSE_SHARES.map(|share| [shares, &[share][..]].concat());
            grid = grid.iter().flat_map(longer).collect();
        }
        let mut best = Self { pattern, tip, shares: Vec::new(), place: f64::INFINITY };
        for shares in grid {
            let place = best.place_with(&shares, budget)?;
            if place < best.place {
                (best.shares, best.place) = (shares, place);
            }
        }
        Ok(best)
    }

    fn place_with(&self, shares: &[f64], budget: &Budget) -> Solved<f64> {
        if shares.iter().any(|share| !(0.0..=1.0).contains(share)) {
            return Ok(f64::INFINITY);
        }
        let Program { conditions, bound, .. } = self.pattern.program(shares, self.tip);
        budget.spend(100 * conditions.len() as u64)?;
        let costs = (0..=bound).map(|unknown| f64::from(unknown == bound)).collect();
        let mut simplex = Simplex::new(conditions, Relation::AtLeastZero, costs);
        Ok(if simplex.run(budget)? == Ending::Optimal {
            simplex.value(bound)
        } else {
            f64::INFINITY
        })
    }

    /// Nelder and Mead's method, started afresh a few times as it can stall on a ridge.
    fn tune(&mut self, budget: &Budget) -> Solved<()> {
        for size in [0.14, -0.02, 0.001] {
            let mut corners = vec![(self.place, self.shares.clone())];
            for axis in 0..self.shares.len() {
                let mut shares = self.shares.clone();
                shares[axis] += size;
                corners.push((self.place_with(&shares, budget)?, shares));
            }
            for _ in 0..40 * self.shares.len() {
                self.replace_worst(&mut corners, budget)?;
            }
            if let Some(best) = corners.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
                (self.place, self.shares) = best;
            }
        }
        Ok(())
    }

    fn replace_worst(&self, corners: &mut [(f64, Vec<f64>)], budget: &Budget) -> Solved<()> {
        corners.sort_by(|a, b| a.0.total_cmp(&b.0));
        let Some((worst, others)) = corners.split_last_mut() else { return Ok(()) };
        let mean =
            |axis: usize| others.iter().map(|c| c.1[axis]).sum::<f64>() / others.len() as f64;
        let middle: Vec<_> = (0..others.len()).map(mean).collect();
        let along = |from: &[f64], to: &[f64], part: f64| {
            let shares: Vec<_> = from.iter().zip(to).map(|(a, b)| a + part * (b - a)).collect();
            self.place_with(&shares, budget).map(|place| (place, shares))
        };
        let reflected = along(&worst.1, &middle, 2.0)?;
        if reflected.0 < others[0].0 {
            let expanded = along(&worst.1, &middle, 3.0)?;
            *worst = if expanded.0 < reflected.0 { expanded } else { reflected };
        } else if others.iter().any(|other| reflected.0 < other.0) {
            *worst = reflected;
        } else if let contracted = along(&worst.1, &middle, 0.5)?
            && contracted.0 < worst.0
        {
            *worst = contracted;
        } else {
            let best = others[0].1.clone();
            for corner in corners.iter_mut().skip(1) {
                *corner = along(&corner.1, &best, 0.5)?;
            }
        }
        Ok(())
    }

    /// The stack with each share made a simple fraction, if it can still be built.
    fn made_exact(
        &self,
        digits: usize,
        brick: &Brick,
        edge: &Ratio,
        budget: &Budget,
    ) -> Solved<Option<Layout>> {
        let simplify = |&share: &f64| simplest_near(share, digits, 0);
        let shares: Vec<_> = self.shares.iter().map(simplify).collect();
        let rounded: Vec<_> = shares.iter().map(|share| share.to_f64().value()).collect();
        let place = self.place_with(&rounded, budget)?;
        let program = self.pattern.program(&shares, self.tip);
        // The float may be a simple fraction in disguise. If not, settle for a hair less.
        for bound in [simplest_near(place, 11, 0), simplest_near(place, 9, 2)] {
            let Feasibility::Solution(places) = within(&program, bound).solve(budget)? else {
                continue;
            };
            let place_block = |(index, form): (usize, &Vec<Ratio>)| {
                let terms =
                    form.iter().zip(&places).map(|(coefficient, place)| coefficient * place);
                let past_edge = terms.fold(Ratio::from(MARK), |rest, term| rest - term);
                let centre = edge + past_edge * half(&brick.width);
                Placed { index, level: self.pattern.level(index), centre, brick: brick.clone() }
            };
            let blocks = program.centres.iter().enumerate().map(place_block).collect();
            return Ok(Some(Layout { blocks, edge: Some(edge.clone()) }));
        }
        Ok(None)
    }
}

/// The simplest fraction within one unit of 10^-digits of the number plus `raise` such units.
fn simplest_near(number: f64, digits: usize, raise: u8) -> Ratio {
    let unit = Ratio::ONE / Integer::from(10).pow(digits);
    let middle = Ratio::try_from(number).unwrap_or(Ratio::ZERO) + &unit * Integer::from(raise);
    Ratio::simplest_in(&middle - &unit, middle + unit)
}

/// The program with its bound fixed, and a surplus taken from each condition to make it an equation.
fn within(program: &Program<Ratio>, bound: Ratio) -> Equations {
    let conditions = &program.conditions;
    let column = |unknown: usize| {
        let entries = conditions.iter().map(|form| form[unknown].clone()).enumerate();
        entries.filter(|(_, entry)| !entry.is_zero()).collect()
    };
    let surpluses = (0..conditions.len()).map(|row| Sparse::from([(row, Ratio::NEG_ONE)]));
    let fixed = |form: &Vec<Ratio>| -(&form[program.bound] * &bound + &form[program.bound + 1]);
    Equations {
        columns: (0..program.bound).map(column).chain(surpluses).collect(),
        target: conditions.iter().map(fixed).collect(),
    }
}
