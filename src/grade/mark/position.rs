//! Works out which move a student's words name, in the form of `moves`.
//!
//! Words that could name several moves name the one that is legal, if only one is.

use super::situation::Situation;
use super::{Marking, moves};
use crate::base::{Budget, Integer, Number, Solved};
use crate::ir::{RowEnd, Value};
use crate::message::msg;
use crate::solve::Board;
use crate::solve::rules::{Cuts, MoveForm, Rules};
use crate::syntax::answer::{Amount, Doubt, HeapName, MoveWords, Step};

/// Words that could mean more moves than this are too vague to be worth trying.
const MOST_MEANINGS: usize = 1000;

/// Each different move that is named. It need not be legal.
pub(super) fn written_moves(
    situation: &Situation,
    openings: &[MoveWords],
    budget: &Budget,
) -> Marking<Vec<Value>> {
    let mut written = Vec::new();
    for words in openings {
        let mover = Mover { situation, words, budget, sizes: sizes(situation) };
        match situation.form() {
            MoveForm::Amount => written.extend(mover.amounts()?),
            MoveForm::Ends => written.push(mover.end()?),
            _ => written.push(mover.position()?),
        }
    }
    written.sort();
    written.dedup();
    Ok(written)
}

struct Mover<'a> {
    situation: &'a Situation,
    words: &'a MoveWords,
    budget: &'a Budget,
    /// The heaps, the length of a row, or the numbers of a state.
    sizes: Vec<Integer>,
}

impl Mover<'_> {
    /// With one heap, several numbers are a choice of moves.
    fn amounts(&self) -> Marking<Vec<Value>> {
        let MoveWords { steps, from, to, listed, parts, assigned } = self.words;
        let size = self.sizes.first().cloned().unwrap_or_default();
        if parts.is_some() || !assigned.is_empty() {
            return Err(Doubt::Unreadable.into());
        }
        self.check_start(from.as_deref())?;
        let mut amounts = Vec::new();
        for step in steps {
            if step.heap.as_ref().is_some_and(|name| self.heaps_named(name).is_empty()) {
                return Err(msg!("grade-no-such-heap").into());
            }
            let meanings = self.amounts_of(step, &size)?.into_iter().map(Value::from).collect();
            let amount = self.only(meanings)?;
            self.check_amount(&amount, step, &size)?;
            amounts.push(amount);
        }
        for numbers in listed.iter().chain(to) {
            match self.counted_out(numbers) {
                true => amounts.push(numbers.len().into()),
                false if to.is_some() => return Err(Doubt::Several.into()),
                false => amounts.extend(counts(numbers)?.into_iter().map(Value::from)),
            }
        }
        Ok(amounts)
    }

    /// Whether the numbers are the very ones that a move says or takes: "1, 2, 3".
    fn counted_out(&self, numbers: &[Value]) -> bool {
        if let Some((values, end)) = self.row() {
            return end != RowEnd::Right && values.starts_with(numbers)
                || end != RowEnd::Left && values.ends_with(numbers);
        }
        let Some(size) = self.sizes.first().filter(|_| self.situation.counts_up()) else {
            return false;
        };
        let said = self.situation.counted_from_the_other_end(size);
        numbers.iter().zip(1_usize..).all(|(n, step)| n.to_integer() == Some(&said + step))
    }

    /// A number that is no legal amount may be meant as something else, and be right as that.
    fn check_amount(&self, amount: &Value, step: &Step, size: &Integer) -> Marking<()> {
        let (situation, budget) = (self.situation, self.budget);
        let Some(number) =
            amount.to_integer().filter(|_| situation.play(amount, budget) == Ok(None))
        else {
            return Ok(());
        };
        if number.is_zero() && situation.best.is_none() {
            return Err(msg!("grade-zero-or-none").into());
        }
        if self.row().is_some_and(|(values, _)| values.contains(amount)) {
            return Err(msg!("grade-amount-or-value").into());
        }
        let left = match situation.counts_up() {
            true => situation.counted_from_the_other_end(&number),
            false => number,
        };
        match step.amount {
            Some(Amount::Bare(_)) => situation.rule_out(&(size - left).into(), budget),
            _ => Ok(()),
        }
    }

    /// The amounts that agree with everything the step says of a heap of this size.
    fn amounts_of(&self, step: &Step, size: &Integer) -> Marking<Vec<Integer>> {
        let mut said: Vec<Vec<Integer>> = Vec::new();
        match &step.amount {
            Some(Amount::All) => said.push(vec![size.clone()]),
            Some(Amount::Add(n)) if self.is_custom() => said.push(vec![-count(n)?]),
            Some(Amount::Take(n) | Amount::Add(n) | Amount::Bare(n)) => said.push(vec![count(n)?]),
            None => {}
        }
        if let Some(left) = &step.leave {
            said.push(vec![size - count(left)?]);
        }
        if let Some(reached) = step.reach.as_ref().map(count).transpose()? {
            let left = match self.situation.counts_up() {
                true => self.situation.counted_from_the_other_end(&reached),
                false => reached,
            };
            said.push(vec![size - left]);
        }
        if let Some([whole, a, b]) = &step.difference {
            said.push(if count(whole)? == *size { vec![count(a)?, count(b)?] } else { vec![] });
        }
        let mut amounts = said.pop().ok_or(msg!("grade-no-move-named"))?;
        amounts.retain(|amount| said.iter().all(|others| others.contains(amount)));
        amounts.retain(|amount| *amount >= Integer::ZERO || self.is_custom());
        Ok(amounts)
    }

    fn end(&self) -> Marking<Value> {
        let (step, end) = match self.words {
            MoveWords { steps, listed: Some(pair), .. } if steps.is_empty() && pair.len() == 2 => {
                let is_move = counts(pair)?.iter().any(Integer::is_zero);
                return Ok(is_move.then(|| Value::tuple(pair.clone())).ok_or(Doubt::Several)?);
            }
            MoveWords { steps, listed: None, to: None, .. } => match &steps[..] {
                [step @ Step { heap: Some(end @ (HeapName::Left | HeapName::Right)), .. }] => {
                    (step, end)
                }
                _ => return Err(msg!("grade-which-end").into()),
            },
            _ => return Err(Doubt::Unreadable.into()),
        };
        let written = |amount: Integer| {
            let pair = [amount, Integer::ZERO];
            if *end == HeapName::Left {
                Value::tuple(pair)
            } else {
                Value::tuple(pair.into_iter().rev())
            }
        };
        let is_legal = |amount: &Integer| {
            self.situation.play(&written(amount.clone()), self.budget) != Ok(None)
        };
        let takes_one =
            self.situation.game.rules().takes().and_then(|t| t.widest()) == Some(Integer::ONE);
        let values = self.row().map_or(&[][..], |(values, _)| values);
        let at_end = if *end == HeapName::Left { values.first() } else { values.last() };
        match &step.amount {
            None if takes_one => Ok(written(Integer::ONE)),
            // "Take the 7 on the right."
            Some(Amount::Take(n) | Amount::Bare(n))
                if at_end.and_then(Value::as_number) == Some(n) && !is_legal(&n.floor()) =>
            {
                Ok(written(Integer::ONE))
            }
            _ => self.only(
                self.amounts_of(step, &values.len().into())?.into_iter().map(written).collect(),
            ),
        }
    }

    /// A move that is written as the position it reaches.
    fn position(&self) -> Marking<Value> {
        let MoveWords { steps, from, to, listed, parts, assigned } = self.words;
        self.check_start(from.as_deref())?;
        let stated = match (to.as_ref().or(listed.as_ref()), parts) {
            _ if to.is_some() && listed.is_some() => return Err(Doubt::Several.into()),
            (Some(numbers), None) => Some(self.stated(numbers)?),
            (None, Some(parts)) => return self.split(parts),
            (None, None) if !assigned.is_empty() => Some(self.assigned(assigned)?),
            (None, None) => None,
            (Some(_), Some(_)) => return Err(Doubt::Several.into()),
        };
        let Some(stated) = stated else {
            if self.may_split_by_taking() && steps.iter().all(|step| step.leave.is_none()) {
                return Err(msg!("grade-which-move").into());
            }
            return self.check_lone_number(self.only(self.stepped()?)?);
        };
        let total = |value: &Value| flattened(value).into_iter().sum::<Integer>();
        let agrees = |reached: &Value| match self.may_split_by_taking() {
            true => total(reached) == total(&stated),
            false => self.is_same(reached, &stated),
        };
        if !steps.is_empty() && !self.stepped()?.iter().any(agrees) {
            return Err(Doubt::Contradiction.into());
        }
        Ok(stated)
    }

    fn stated(&self, numbers: &[Value]) -> Marking<Value> {
        let reached = flattened(&Value::tuple(numbers.to_vec()));
        let splits = self.situation.form() == MoveForm::SplitHeaps;
        if numbers.iter().any(|n| n.as_number().is_some_and(|n| !n.is_integer())) {
            return Err(msg!("grade-not-a-count").into());
        }
        if !splits && reached.len() != self.sizes.len() {
            return Err(msg!("grade-other-shape").into());
        }
        let written = self.written(reached.clone());
        for meant in [written.clone(), self.written(self.in_place(&reached))] {
            if self.situation.play(&meant, self.budget)?.is_some() {
                return Ok(meant);
            }
        }
        if self.words.listed.is_none() {
            return Ok(written);
        }
        // With no verb, the numbers may be what is taken, or a heap and an amount, or two parts.
        let mut others =
            vec![self.written(self.sizes.iter().zip(&reached).map(|(a, b)| a - b).collect())];
        if let [place, amount] = &reached[..]
            && let Some(index) = self.place(&place.clone().into())
        {
            others.push(self.written(less(&self.sizes, &[index], amount)));
        }
        others.extend(self.split(numbers).ok().filter(|_| splits));
        others.iter().try_for_each(|other| self.situation.rule_out(other, self.budget))?;
        Ok(written)
    }

    /// Heaps named in another order, put back so that those which do not change stay where they are.
    fn in_place(&self, reached: &[Integer]) -> Vec<Integer> {
        if self.is_custom() || reached.len() != self.sizes.len() {
            return reached.to_vec();
        }
        if let [a, b] = reached {
            return vec![b.clone(), a.clone()];
        }
        let mut rest = reached.to_vec();
        let mut keep = |size| rest.iter().position(|other| other == size).map(|at| rest.remove(at));
        let kept: Vec<Option<Integer>> = self.sizes.iter().map(&mut keep).collect();
        kept.into_iter().filter_map(|size| size.or_else(|| rest.pop())).collect()
    }

    fn split(&self, parts: &[Value]) -> Marking<Value> {
        let parts = counts(parts)?;
        let step = match &self.words.steps[..] {
            _ if self.situation.form() != MoveForm::SplitHeaps => {
                return Err(Doubt::Unreadable.into());
            }
            [] => &Step::default(),
            [step] => step,
            _ => return Err(Doubt::Several.into()),
        };
        let mut meanings = Vec::new();
        for index in self.heaps_of(step) {
            let taken = &self.sizes[index] - parts.iter().sum::<Integer>();
            let says_amount = step.amount.is_some();
            if !says_amount || self.amounts_of(step, &self.sizes[index])?.contains(&taken) {
                let mut reached = self.sizes.clone();
                reached.splice(index..=index, parts.iter().cloned());
                meanings.push(self.written(reached));
            }
        }
        self.only(meanings)
    }

    fn assigned(&self, assigned: &[(String, Number)]) -> Marking<Value> {
        let names: Vec<String> = match self.situation.game.rules() {
            Rules::Custom(rules) => {
                rules.game.variables.iter().map(|v| v.name.to_lowercase()).collect()
            }
            _ => vec!["a".into(), "b".into()],
        };
        let mut reached = self.sizes.clone();
        for (name, value) in assigned {
            let index = names.iter().position(|known| known == name);
            let index = index.filter(|_| names.len() == reached.len()).ok_or(Doubt::Unreadable)?;
            reached[index] = value.to_integer().ok_or(msg!("grade-not-a-count"))?;
        }
        Ok(self.written(reached))
    }

    /// Every position that the steps could mean. Numbers with no verb are all taken, or all left.
    fn stepped(&self) -> Marking<Vec<Value>> {
        let steps = &self.words.steps;
        let as_left = |step: &Step| match (&step.amount, &step.leave) {
            (Some(Amount::Bare(n)), None) => {
                Step { amount: None, leave: Some(n.clone()), ..step.clone() }
            }
            _ => step.clone(),
        };
        let left: Vec<Step> = steps.iter().map(as_left).collect();
        let readings = if self.is_lone_number() { vec![&left] } else { vec![steps, &left] };
        let mut meanings = Vec::new();
        for steps in readings {
            let mut positions = vec![self.sizes.clone()];
            for step in steps {
                positions = self.step(step, &positions)?;
            }
            meanings.extend(positions.into_iter().map(|reached| self.written(reached)));
        }
        Ok(meanings)
    }

    fn step(&self, step: &Step, positions: &[Vec<Integer>]) -> Marking<Vec<Vec<Integer>>> {
        let mut choices: Vec<Vec<usize>> =
            self.heaps_of(step).into_iter().map(|at| vec![at]).collect();
        let is_wythoff = matches!(self.situation.game.rules(), Rules::Heaps(r) if matches!(r.cuts, Cuts::Wythoff));
        if self.sizes.len() == 2
            && (step.heap == Some(HeapName::Both) || step.heap.is_none() && is_wythoff)
        {
            choices.push(vec![0, 1]);
        }
        if choices.is_empty() {
            return Err(msg!("grade-no-such-heap").into());
        }
        if choices.len() * positions.len() > MOST_MEANINGS {
            return Err(msg!("grade-which-move").into());
        }
        let mut reached = Vec::new();
        for heaps in &choices {
            for amount in self.amounts_of(step, &self.sizes[heaps[0]])? {
                let is_untouched =
                    |sizes: &&Vec<Integer>| heaps.iter().all(|at| sizes[*at] == self.sizes[*at]);
                reached.extend(
                    positions.iter().filter(is_untouched).map(|sizes| less(sizes, heaps, &amount)),
                );
            }
        }
        Ok(reached)
    }

    /// With one variable a bare number is the value reached, but a student may mean the change.
    fn check_lone_number(&self, written: Value) -> Marking<Value> {
        let (situation, budget) = (self.situation, self.budget);
        if let [Step { amount: Some(Amount::Bare(number)), .. }] = &self.words.steps[..]
            && self.is_lone_number()
            && moves::fault(situation, &written, budget)?.is_some()
        {
            for change in [number.floor(), -number.floor()] {
                situation.rule_out(&self.written(less(&self.sizes, &[0], &change)), budget)?;
            }
        }
        Ok(written)
    }

    fn heaps_of(&self, step: &Step) -> Vec<usize> {
        step.heap.as_ref().map_or((0..self.sizes.len()).collect(), |name| self.heaps_named(name))
    }

    fn heaps_named(&self, name: &HeapName) -> Vec<usize> {
        let all = 0..self.sizes.len();
        let sized = |size: Option<&Integer>| {
            all.clone().filter(|at| Some(&self.sizes[*at]) == size).collect()
        };
        // Heaps that split are kept in order of size, not as the student sees them.
        if self.situation.form() == MoveForm::SplitHeaps
            && all.len() > 1
            && !matches!(name, HeapName::Size(_) | HeapName::Largest | HeapName::Smallest)
        {
            return all.collect();
        }
        let end = self.row().map(|(_, end)| end);
        match name {
            HeapName::Place(place) => self.place(place).into_iter().collect(),
            HeapName::Size(size) => sized(size.to_integer().as_ref()),
            HeapName::PlaceOrSize(n) => {
                [self.place(n).into_iter().collect(), sized(n.to_integer().as_ref())].concat()
            }
            HeapName::Largest => sized(self.sizes.iter().max()),
            HeapName::Smallest => sized(self.sizes.iter().min()),
            HeapName::Left if end != Some(RowEnd::Right) => all.take(1).collect(),
            HeapName::Right if end != Some(RowEnd::Left) => all.last().into_iter().collect(),
            HeapName::Middle if all.len() % 2 == 1 => vec![all.len() / 2],
            _ => Vec::new(),
        }
    }

    fn place(&self, place: &Number) -> Option<usize> {
        usize::try_from(place.to_i64()?).ok()?.checked_sub(1).filter(|at| *at < self.sizes.len())
    }

    fn check_start(&self, from: Option<&[Value]>) -> Marking<()> {
        let start = self.written(self.sizes.clone());
        match from.map(|from| Value::tuple(from.to_vec())) {
            Some(from) if !self.is_same(&from, &start) => Err(msg!("grade-other-start").into()),
            _ => Ok(()),
        }
    }

    /// The one move among the meanings, or else the one that is legal.
    fn only(&self, mut meanings: Vec<Value>) -> Marking<Value> {
        meanings.sort();
        meanings.dedup();
        if meanings.len() > 1 {
            let played = meanings.iter().map(|each| self.situation.play(each, self.budget));
            let mut legal: Vec<_> =
                played.collect::<Solved<Vec<_>>>()?.into_iter().flatten().collect();
            legal.dedup_by(|a, b| self.is_same(&a.value, &b.value));
            return match legal.pop() {
                Some(only) if legal.is_empty() => Ok(only.value),
                _ => Err(msg!("grade-which-move").into()),
            };
        }
        Ok(meanings.pop().ok_or(Doubt::Contradiction)?)
    }

    fn is_same(&self, a: &Value, b: &Value) -> bool {
        let [mut a, mut b] = [a, b].map(flattened);
        if !self.is_custom() {
            a.sort();
            b.sort();
        }
        a == b
    }

    fn written(&self, mut reached: Vec<Integer>) -> Value {
        let Board::State(variables) = &self.situation.position.board else {
            if self.situation.form() != MoveForm::SplitHeaps {
                return Value::tuple(reached);
            }
            reached.retain(|size| !size.is_zero());
            reached.sort();
            return Value::list(reached);
        };
        let mut numbers = reached.into_iter();
        let mut refill = |variable: &Value| match variable.as_items() {
            Some(items) => Value::list(numbers.by_ref().take(items.len())),
            None => numbers.next().into(),
        };
        match &variables[..] {
            [lone] => refill(lone),
            _ => Value::tuple(variables.iter().map(refill)),
        }
    }

    /// The values still in a row, and the end that they are taken from.
    fn row(&self) -> Option<(&[Value], RowEnd)> {
        match (self.situation.game.rules(), &self.situation.position.board) {
            (Rules::Row(row), Board::Row { remaining, .. }) => {
                Some((&row.values[remaining.clone()], row.end))
            }
            _ => None,
        }
    }

    fn is_custom(&self) -> bool {
        self.situation.form() == MoveForm::State
    }

    fn is_lone_number(&self) -> bool {
        self.is_custom() && self.sizes.len() == 1
    }

    /// In Kayles, "take 2" does not say which two.
    fn may_split_by_taking(&self) -> bool {
        matches!(self.situation.game.rules(), Rules::Heaps(r) if r.splits() && matches!(r.cuts, Cuts::Octal(_)))
    }
}

fn sizes(situation: &Situation) -> Vec<Integer> {
    match &situation.position.board {
        Board::Heaps { sizes, .. } => sizes.clone(),
        Board::Row { remaining, .. } => vec![remaining.len().into()],
        Board::State(values) => values.iter().flat_map(flattened).collect(),
    }
}

fn flattened(value: &Value) -> Vec<Integer> {
    match value.as_items() {
        Some(items) => items.iter().flat_map(flattened).collect(),
        None => value.to_integer().into_iter().collect(),
    }
}

fn less(sizes: &[Integer], heaps: &[usize], amount: &Integer) -> Vec<Integer> {
    let mut sizes = sizes.to_vec();
    heaps.iter().for_each(|at| sizes[*at] -= amount);
    sizes
}

/// `-4` may mean "take 4", and `4.5` is never rounded.
pub(super) fn count(number: &Number) -> Marking<Integer> {
    Ok(number.to_integer().filter(|n| *n >= Integer::ZERO).ok_or(msg!("grade-not-a-count"))?)
}

fn counts(numbers: &[Value]) -> Marking<Vec<Integer>> {
    numbers.iter().map(|n| count(n.as_number().ok_or(Doubt::Unreadable)?)).collect()
}
