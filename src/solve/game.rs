//! A two-player game and everything that can be asked about its positions.

use std::cell::{Cell, RefCell};
use std::cmp::{Ordering, Reverse};

use super::leads::Leads;
use super::rules::{Cuts, Flow, GO_ON, HeapRules, Rules, STOP, Visit, proceed};
use super::search::{Grundy, Measure, Search};
use super::theory::{Context, Evidence, Repeat, Theorem, Theory, Wanted, wythoff};
use super::{Board, Evaluator, Move, Position, Verdict};
use crate::base::{Budget, Failure, Integer, Number, Solved};
use crate::ir::{EndingResult, Outcome, Player, Value};
use crate::message::msg;

/// `best_move` gives the first of `best_moves` when there are at most this many to compare.
const MOST_MOVES_COMPARED: usize = 4096;
const LISTING_COST: u64 = 100;
const BYTES_PER_MOVE: u64 = 2 * size_of::<Move>() as u64;

/// The tables inside are shared by every position, so a sweep solves each only once.
pub(crate) struct Game {
    rules: Rules,
    theory: RefCell<Theory>,
    leads: Option<RefCell<Leads>>,
    search: RefCell<Search>,
    /// The memory that the tables hold, as far as their users have reported it.
    pub(super) held: Cell<u64>,
}

impl Game {
    pub(super) fn new(rules: Rules, evaluator: &mut Evaluator, budget: &Budget) -> Solved<Self> {
        let (search, held) = Default::default();
        let mut game = Self { rules, theory: Theory::none().into(), leads: None, search, held };
        match &game.rules {
            Rules::Heaps(heaps) => game.theory = Theory::choose(heaps, evaluator, budget).into(),
            Rules::Row(row) => game.leads = Leads::new(row, budget)?.map(RefCell::new),
            Rules::Custom(_) => {}
        }
        Ok(game)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The theorem that fits the rules. `evidence` tells whether it settles a given position.
    pub fn theorem(&self) -> Option<Theorem> {
        self.theory.borrow().theorem().cloned()
    }

    /// What the winner of a position rests on. Ask for the winner first.
    pub fn evidence(&self, position: &Position) -> Evidence {
        let shortcut = match &self.rules {
            Rules::Heaps(heaps) => self.theory.borrow().evidence(heaps, position),
            _ => self.leads.as_ref().map(|_| Evidence::Table),
        };
        shortcut.unwrap_or_else(|| Evidence::Search { positions: self.search.borrow().positions() })
    }

    /// Every legal move, ascending.
    pub fn options(&self, position: &Position, budget: &Budget) -> Solved<Vec<Move>> {
        self.list(position, usize::MAX, budget, |visit| {
            self.rules.successors(position, budget, visit)
        })
    }

    /// Up to `limit` legal moves, ascending. Fewer may come back although more exist.
    pub fn some_options(
        &self,
        position: &Position,
        limit: usize,
        budget: &Budget,
    ) -> Solved<Vec<Move>> {
        self.list(position, limit, budget, |visit| self.rules.successors(position, budget, visit))
    }

    /// The move that `written` names, in the form of `moves`, if it is legal.
    pub fn play(
        &self,
        position: &Position,
        written: &Value,
        budget: &Budget,
    ) -> Solved<Option<Move>> {
        self.rules.play(position, written, budget)
    }

    pub fn winner(&self, position: &Position, budget: &Budget) -> Solved<Outcome> {
        Ok(self.verdict(position, budget)?.outcome(position.mover))
    }

    pub fn verdict(&self, position: &Position, budget: &Budget) -> Solved<Verdict> {
        if let Some(outcome) = position.ended {
            return Ok(Verdict::of(outcome, position.mover));
        }
        if self.rules.is_scored() {
            return Ok(by_lead(
                &(&position.lead_of(position.mover) + &self.lead(position, budget)?),
            ));
        }
        let Rules::Heaps(heaps) = &self.rules else {
            return self.search.borrow_mut().verdict(&self.rules, position, budget);
        };
        if !self.rules.opens_specially(position) {
            return self
                .with_theory(heaps, budget, |theory, context| theory.verdict(position, context));
        }
        let wins = self.each_best(position, Wanted::One, budget, &mut |_| STOP)?.is_break()
            || (heaps.misere && !self.rules.has_move(position, budget)?);
        Ok(Verdict::wins_unless(!wins))
    }

    /// The result, if play has stopped here.
    pub fn result(&self, position: &Position, budget: &Budget) -> Solved<Option<Outcome>> {
        if position.ended.is_some() || self.rules.has_move(position, budget)? {
            return Ok(position.ended);
        }
        let verdict = if self.rules.is_scored() {
            by_lead(&position.lead_of(position.mover))
        } else {
            Verdict::wins_unless(!self.rules.is_misere())
        };
        Ok(Some(verdict.outcome(position.mover)))
    }

    /// Every winning move, or in a scored game every best one, ascending.
    pub fn best_moves(&self, position: &Position, budget: &Budget) -> Solved<Vec<Move>> {
        self.list(position, usize::MAX, budget, |visit| {
            self.each_best(position, Wanted::All, budget, visit)
        })
    }

    /// One of `best_moves`, found even where they are too many to list.
    pub fn best_move(&self, position: &Position, budget: &Budget) -> Solved<Option<Move>> {
        let each = |visit: Visit<Position>| self.each_best(position, Wanted::One, budget, visit);
        Ok(self.list(position, MOST_MOVES_COMPARED, budget, each)?.into_iter().next())
    }

    /// What a perfect player does: wins without going round in circles, else draws, else stalls.
    /// `None` only when play has stopped.
    pub fn perfect_move(&self, position: &Position, budget: &Budget) -> Solved<Option<Move>> {
        if self.rules.is_scored() || !matches!(self.rules, Rules::Custom(_)) {
            let best = self.best_move(position, budget)?;
            if best.is_some() {
                return Ok(best);
            }
            let options = self.some_options(position, MOST_MOVES_COMPARED, budget)?;
            return Ok(options
                .into_iter()
                .max_by_key(|option| option.to.heaps().iter().sum::<Integer>()));
        }
        let outcome = self.winner(position, budget)?;
        let turns = self.turns(position, budget)?.map(|turns| turns - Integer::ONE);
        let keeps = |option: &Move, budget: &Budget| -> Solved<bool> {
            Ok(self.winner(&option.to, budget)? == outcome
                && self.turns(&option.to, budget)? == turns)
        };
        let options = self.options(position, budget)?;
        // In an endless game some moves may be beyond deciding while another plainly wins.
        for option in &options {
            let glance = budget.share(100);
            if keeps(option, &glance) == Ok(true) {
                return Ok(Some(option.clone()));
            }
            budget.spend(glance.spent())?;
            budget.reserve(glance.held())?;
        }
        for option in options {
            if keeps(&option, budget)? {
                return Ok(Some(option));
            }
        }
        Ok(None)
    }

    /// The moves played from here when the winner hurries and the loser stalls; `None` for a draw.
    /// In a scored game both choose among their best moves.
    pub fn turns(&self, position: &Position, budget: &Budget) -> Solved<Option<Integer>> {
        let verdict = self.verdict(position, budget)?;
        if verdict == Verdict::Draws || position.ended.is_some() {
            return Ok((verdict != Verdict::Draws).then_some(Integer::ZERO));
        }
        let hurries = verdict == Verdict::Wins;
        if self.rules.is_scored() {
            let score = self.search.borrow_mut().score(&self.rules, position, budget)?;
            return Ok(Some(
                if hurries { score.turns_hurrying } else { score.turns_stalling }.into(),
            ));
        }
        if self.rules.opens_specially(position) {
            let moves = if hurries {
                self.best_moves(position, budget)
            } else {
                self.options(position, budget)
            };
            let later =
                moves?.iter().map(|m| self.turns(&m.to, budget)).collect::<Solved<Vec<_>>>()?;
            let later = later.into_iter().flatten().map(|turns| turns + Integer::ONE);
            return Ok(Some(if hurries { later.min() } else { later.max() }.unwrap_or_default()));
        }
        if let Rules::Heaps(heaps) = &self.rules
            && let Some(turns) =
                self.with_theory(heaps, budget, |t, context| t.turns(position, context))?
        {
            return Ok(Some(turns));
        }
        Ok(Some(self.search.borrow_mut().timing(&self.rules, position, budget)?.turns.into()))
    }

    pub fn grundy(&self, position: &Position, budget: &Budget) -> Solved<Integer> {
        self.require_grundy_values()?;
        match &self.rules {
            _ if position.ended.is_some() => Ok(Integer::ZERO),
            _ if self.rules.opens_specially(position) => {
                let mut reached = Vec::new();
                for option in self.options(position, budget)? {
                    reached.push(Grundy(
                        self.grundy(&option.to, budget)?.try_into().unwrap_or(u32::MAX),
                    ));
                }
                Ok(Grundy::combine(&reached, &[]).0.into())
            }
            Rules::Heaps(heaps) => {
                self.with_theory(heaps, budget, |t, context| t.grundy(position, context))
            }
            _ => Ok(self.search.borrow_mut().grundy(&self.rules, position, budget)?.0.into()),
        }
    }

    /// The normal-play Grundy value of one heap on its own, if that is what decides sums here.
    pub fn heap_value(&self, size: &Integer, budget: &Budget) -> Solved<Option<Integer>> {
        let summed = |heaps: &&HeapRules| self.theory.borrow().sums_by_value(heaps);
        let Some(heaps) = self.independent_heaps().filter(summed) else { return Ok(None) };
        self.with_theory(heaps, budget, |theory, context| theory.heap_value(size, context))
            .map(Some)
    }

    /// The least period of one heap's Grundy values, or under misère of its winners.
    pub fn period(&self, budget: &Budget) -> Solved<Repeat> {
        let opens = self.rules.takes().is_some_and(|takes| takes.opening.is_some());
        match self.independent_heaps().filter(|_| !opens) {
            Some(heaps) => self.theory.borrow_mut().period(heaps.misere, budget),
            None => Err(Failure::invalid(msg!("solve-period-none"))),
        }
    }

    /// How one heap's winners repeat after the opening, if the work so far has proved it.
    pub fn winners_repeat(&self) -> Option<Repeat> {
        self.theory.borrow().winners_repeat(self.rules.is_misere())
    }

    /// The same for its Grundy values.
    pub fn values_repeat(&self) -> Option<Repeat> {
        self.theory.borrow().values_repeat()
    }

    /// First's final total less second's.
    pub fn margin(&self, position: &Position, budget: &Budget) -> Solved<Number> {
        let (so_far, to_come) = (position.lead_of(Player::First), self.lead(position, budget)?);
        Ok(if position.mover == Player::First { &so_far + &to_come } else { &so_far - &to_come })
    }

    /// How far the mover outscores the other from here on.
    pub fn lead(&self, position: &Position, budget: &Budget) -> Solved<Number> {
        match (&self.leads, &position.board) {
            _ if !self.rules.is_scored() => Err(Failure::invalid(msg!("solve-not-scored"))),
            (Some(_), _) if self.rules.opens_specially(position) => {
                let mut best = None;
                for option in self.options(position, budget)? {
                    best = best.max(Some(self.lead_by(position, &option.to, budget)?));
                }
                Ok(best.unwrap_or(Number::ZERO))
            }
            (Some(leads), Board::Row { remaining, .. }) => {
                leads.borrow_mut().lead(remaining, budget)
            }
            _ => Ok(self.search.borrow_mut().score(&self.rules, position, budget)?.lead),
        }
    }

    /// The final totals, each player choosing the first of their best moves.
    pub fn scores(&self, position: &Position, budget: &Budget) -> Solved<[Number; 2]> {
        let margin = self.margin(position, budget)?;
        let mut position = position.clone();
        loop {
            if let (Some(leads), Rules::Row(row), Board::Row { remaining, .. }) =
                (&self.leads, &self.rules, &position.board)
                && !self.rules.opens_specially(&position)
            {
                if leads.borrow().takes_everything() {
                    let total = &(&position.gains[0] + &position.gains[1]) + &row.sum(remaining);
                    let first = Number::from((&total + &margin).to_ratio() / Integer::from(2));
                    return Ok([first.clone(), &total - &first]);
                }
                leads.borrow_mut().keep_all();
            }
            match self.best_moves(&position, budget)?.into_iter().next() {
                Some(best) => position = best.to,
                None => return Ok(position.gains),
            }
        }
    }

    fn lead_by(&self, from: &Position, to: &Position, budget: &Budget) -> Solved<Number> {
        Ok(&(to.gained(from.mover) - from.gained(from.mover)) - &self.lead(to, budget)?)
    }

    fn each_best(
        &self,
        position: &Position,
        wanted: Wanted,
        budget: &Budget,
        visit: Visit<Position>,
    ) -> Solved<Flow> {
        if self.rules.is_scored() {
            let lead = self.lead(position, budget)?;
            return self.rules.successors(position, budget, &mut |to| {
                if self.lead_by(position, &to, budget)? == lead { visit(to) } else { GO_ON }
            });
        }
        if !self.rules.opens_specially(position) && self.verdict(position, budget)? != Verdict::Wins
        {
            return GO_ON;
        }
        let mut if_winning = |to: Position| {
            if self.verdict(&to, budget)? == Verdict::Loses { visit(to) } else { GO_ON }
        };
        match (&self.rules, position.heaps()) {
            (Rules::Heaps(heaps), [a, b]) if self.theorem() == Some(Theorem::Wythoff) => {
                for pair in wythoff::pairs_in_line(a, b, heaps.misere) {
                    proceed!(
                        heaps.reach(position, pair.into(), budget)?.map_or(GO_ON, &mut if_winning)
                    );
                }
                GO_ON
            }
            (Rules::Heaps(heaps), _) => {
                let focus = self
                    .with_theory(heaps, budget, |t, context| t.focus(position, wanted, context))?;
                heaps.successors(position, &|index| focus[index].clone(), budget, &mut if_winning)
            }
            _ => self.rules.successors(position, budget, &mut if_winning),
        }
    }

    /// Sorts what `each` visits, up to `limit`. Of two ways to one position, the richer is kept.
    fn list(
        &self,
        from: &Position,
        limit: usize,
        budget: &Budget,
        each: impl FnOnce(Visit<Position>) -> Solved<Flow>,
    ) -> Solved<Vec<Move>> {
        let (mut moves, mut bytes) = (Vec::new(), 0);
        let listed = each(&mut |to| {
            let next = self.rules.move_between(from, to);
            bytes += BYTES_PER_MOVE + 40 * next.value.weight();
            budget.spend(LISTING_COST + 10 * next.value.weight())?;
            budget.has_room(bytes)?;
            moves.push(next);
            if moves.len() < limit { GO_ON } else { STOP }
        });
        let _ = listed.map_err(|failure| match moves.len() {
            ..MOST_MOVES_COMPARED => failure,
            count => failure.while_trying(|| msg!("solve-listed-moves", count = count)),
        })?;
        let rank = |m: &'_ Move| Reverse(m.to.gained(from.mover).clone());
        moves.sort_by(|a, b| a.value.cmp(&b.value).then_with(|| rank(a).cmp(&rank(b))));
        moves.dedup_by(|later, earlier| later.value == earlier.value);
        Ok(moves)
    }

    fn require_grundy_values(&self) -> Solved<()> {
        let other_ending = matches!(&self.rules, Rules::Custom(custom)
            if custom.game.endings.iter().any(|ending| ending.result != EndingResult::MoverWins));
        let reason = match &self.rules {
            rules if rules.is_scored() => msg!("solve-grundy-scored"),
            rules if rules.is_misere() => msg!("solve-grundy-misere"),
            rules if rules.reads().mover => msg!("solve-grundy-partisan"),
            _ if other_ending => msg!("solve-grundy-ending"),
            _ => return Ok(()),
        };
        Err(Failure::invalid(reason))
    }

    fn independent_heaps(&self) -> Option<&HeapRules> {
        let Rules::Heaps(heaps) = &self.rules else { return None };
        let linked =
            matches!(heaps.cuts, Cuts::Wythoff) || !self.rules.reads().heaps_are_independent();
        (!linked).then_some(heaps)
    }

    fn with_theory<T>(
        &self,
        heaps: &HeapRules,
        budget: &Budget,
        ask: impl FnOnce(&mut Theory, &mut Context) -> T,
    ) -> T {
        let search = &mut self.search.borrow_mut();
        ask(
            &mut self.theory.borrow_mut(),
            &mut Context { rules: &self.rules, heaps, search, budget },
        )
    }
}

fn by_lead(lead: &Number) -> Verdict {
    match lead.cmp(&Number::ZERO) {
        Ordering::Greater => Verdict::Wins,
        Ordering::Equal => Verdict::Draws,
        Ordering::Less => Verdict::Loses,
    }
}
