//! The phrases that an answer about playing is made of, each read on its own.

use super::list::pattern;
use super::numeral::{value, whole, wholes};
use super::{
    Amount, Doubt, HeapName, Measure, Pair, Pattern, Read, Reply, Rule, child, children, is_negated,
};
use crate::base::Number;
use crate::ir::{Player, Value};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phrase {
    Subject(Subject),
    /// "Not the first player".
    Excluded(Subject),
    Starts(Option<Subject>, Player),
    Verdict(Option<Subject>, Fate),
    Draw,
    NoMove,
    /// "Takes the last one", which may be to win or to lose.
    TakesLast,
    Either,
    Every,
    Afterwards,
    Heap(HeapName),
    Amount(Amount),
    /// "Takes n", with the name that the amount is given.
    TakesAny(String),
    /// "Takes 6 − n".
    TakesRestOf(Number),
    Numbers(Option<Measure>, Numbers),
    Change(Vec<Value>, Vec<Value>),
    Difference([Number; 3]),
    Split(Vec<Value>),
    Assigned(String, Number),
    /// A word such as "leave" that has no number of its own.
    Measure(Measure),
    Pattern(Pattern),
    Reply(Reply),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Role(Player),
    Named(Player),
    Me,
    You,
    Opponent,
    Pronoun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fate {
    pub wins: bool,
    pub negated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Numbers {
    /// Those before any ellipsis.
    pub values: Vec<Value>,
    pub continues: bool,
}

pub(super) fn phrases(answer: Pair) -> Read<Vec<Phrase>> {
    let mut phrases = Vec::new();
    for pair in answer.into_inner() {
        push_phrases(pair, &mut phrases)?;
    }
    // "You" is the student, unless there is an "I" as well.
    let has_me = phrases.contains(&Phrase::Subject(Subject::Me));
    for phrase in &mut phrases {
        if let Phrase::Subject(who) | Phrase::Starts(Some(who), _) | Phrase::Verdict(Some(who), _) =
            phrase
            && *who == Subject::You
        {
            *who = if has_me { Subject::Opponent } else { Subject::Me };
        }
    }
    Ok(phrases)
}

fn push_phrases(pair: Pair, phrases: &mut Vec<Phrase>) -> Read<()> {
    let phrase = match pair.as_rule() {
        Rule::reason => {
            // A reason may mention anyone; only what it says of a definite player is checked.
            for said in children(&pair, Rule::verdict).map(|said| verdict(&said)) {
                let said = said?;
                if let Phrase::Verdict(Some(Subject::Role(_) | Subject::Named(_)), _) = said {
                    phrases.push(said);
                }
            }
            return Ok(());
        }
        Rule::subject if child(&pair, Rule::is_not).is_some() => Phrase::Excluded(subject(&pair)?),
        Rule::subject => Phrase::Subject(subject(&pair)?),
        Rule::starts => {
            let second = child(&pair, Rule::goes_second).is_some();
            Phrase::Starts(
                plain_subject(&pair)?,
                if second { Player::Second } else { Player::First },
            )
        }
        Rule::verdict | Rule::outcome => verdict(&pair)?,
        Rule::draw => Phrase::Draw,
        Rule::no_move => Phrase::NoMove,
        Rule::takes_last => Phrase::TakesLast,
        Rule::either => Phrase::Either,
        Rule::every => Phrase::Every,
        Rule::afterwards => Phrase::Afterwards,
        Rule::heap => return push_heap(&pair, phrases),
        Rule::take => return push_take(&pair, phrases),
        Rule::unchanged => Phrase::Amount(Amount::Take(Number::ZERO)),
        Rule::listed => Phrase::Numbers(None, numbers(&pair)?),
        Rule::leave => Phrase::Numbers(Some(Measure::Left), numbers(&pair)?),
        Rule::reach => Phrase::Numbers(Some(Measure::Reached), numbers(&pair)?),
        Rule::split => match &wholes(&pair)?[..] {
            [.., a, b] => Phrase::Split(vec![a.clone().into(), b.clone().into()]),
            _ => Phrase::Split(numbers(&pair)?.values),
        },
        Rule::change => {
            let sides: Vec<_> = pair.into_inner().map(flat_values).collect::<Read<_>>()?;
            let [from, to]: [Vec<Value>; 2] = sides.try_into().map_err(|_| Doubt::Unreadable)?;
            Phrase::Change(from, to)
        }
        Rule::difference => match <[Number; 3]>::try_from(wholes(&pair)?) {
            Ok([whole, a, b]) if &whole - &a == b => Phrase::Difference([whole, a, b]),
            _ => return Err(Doubt::Contradiction),
        },
        Rule::calculation => {
            let result = number(&pair, Rule::sum)?;
            if child(&pair, Rule::term).map(value).transpose()?.is_some_and(|n| n != result) {
                return Err(Doubt::Contradiction);
            }
            Phrase::Amount(Amount::Bare(result))
        }
        Rule::assignment => {
            let name = child(&pair, Rule::state_name).map_or("", |name| name.as_str().trim());
            Phrase::Assigned(name.to_owned(), number(&pair, Rule::term)?)
        }
        Rule::left_mark => Phrase::Measure(Measure::Left),
        Rule::reach_mark => Phrase::Measure(Measure::Reached),
        Rule::sum_mark => Phrase::Measure(Measure::Unsaid),
        Rule::pattern => Phrase::Pattern(pattern(pair)?),
        Rule::round_sum => Phrase::Reply(Reply::RoundSum(whole(&pair)?)),
        Rule::complement => Phrase::TakesRestOf(whole(&pair)?),
        Rule::mirror => Phrase::Reply(Reply::Mirror),
        Rule::equal_heaps => Phrase::Reply(Reply::EqualHeaps),
        Rule::nim_sum => Phrase::Reply(Reply::NimSumZero),
        Rule::safe_pairs => Phrase::Reply(Reply::SafePairs),
        _ => return Ok(()),
    };
    phrases.push(phrase);
    Ok(())
}

fn verdict(pair: &Pair) -> Read<Phrase> {
    let wins = child(pair, Rule::wins).or(child(pair, Rule::winner_is)).is_some();
    Ok(Phrase::Verdict(plain_subject(pair)?, Fate { wins, negated: is_negated(pair) }))
}

/// The subject of a clause. If it is named twice, as in 甲(先手), the two must agree.
fn plain_subject(clause: &Pair) -> Read<Option<Subject>> {
    let mut named = Vec::new();
    for pair in children(clause, Rule::subject) {
        if child(&pair, Rule::is_not).is_some() {
            return Err(Doubt::Unreadable);
        }
        named.push(subject(&pair)?);
    }
    super::agreed(named.iter().filter_map(|who| who.player()))?;
    Ok(named.iter().find(|who| who.player().is_some()).or(named.first()).copied())
}

fn subject(pair: &Pair) -> Read<Subject> {
    let last = pair.clone().into_inner().next_back().ok_or(Doubt::Unreadable)?;
    Ok(match last.as_rule() {
        Rule::first_role => Subject::Role(Player::First),
        Rule::second_role => Subject::Role(Player::Second),
        Rule::first_name => Subject::Named(Player::First),
        Rule::second_name => Subject::Named(Player::Second),
        Rule::me => Subject::Me,
        Rule::you => Subject::You,
        Rule::opponent => Subject::Opponent,
        _ => Subject::Pronoun,
    })
}

impl Subject {
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Role(player) | Self::Named(player) => Some(player),
            _ => None,
        }
    }
}

fn push_take(take: &Pair, phrases: &mut Vec<Phrase>) -> Read<()> {
    let adds = child(take, Rule::adding_verb).is_some();
    for part in take.clone().into_inner() {
        match part.as_rule() {
            Rule::everything => phrases.push(Phrase::Amount(Amount::All)),
            Rule::any_amount => phrases.push(Phrase::TakesAny(part.as_str().replace("多少", "几"))),
            Rule::term | Rule::sum if adds => {
                phrases.push(Phrase::Amount(Amount::Add(value(part)?)))
            }
            Rule::term | Rule::sum => phrases.push(Phrase::Amount(Amount::Take(value(part)?))),
            Rule::counted_out => {
                let values = [Number::ONE].into_iter().chain(wholes(&part)?).map(Value::from);
                let numbers = Numbers { values: values.collect(), continues: false };
                phrases.push(Phrase::Numbers(None, numbers));
            }
            _ => push_phrases(part, phrases)?,
        }
    }
    Ok(())
}

fn push_heap(heap: &Pair, phrases: &mut Vec<Phrase>) -> Read<()> {
    for part in heap.clone().into_inner() {
        let name = match part.as_rule() {
            Rule::nth_heap | Rule::place => HeapName::Place(value(part)?),
            Rule::sized_heap => HeapName::Size(value(part)?),
            Rule::numbered_heap => HeapName::PlaceOrSize(value(part)?),
            Rule::lettered_heap => {
                let place = part.as_str().bytes().next().map_or(0, |letter| letter - b'a' + 1);
                HeapName::Place(i64::from(place).into())
            }
            Rule::largest_heap => HeapName::Largest,
            Rule::smallest_heap => HeapName::Smallest,
            Rule::left_end => HeapName::Left,
            Rule::middle_heap => HeapName::Middle,
            Rule::right_end | Rule::last_heap => HeapName::Right,
            Rule::both_heaps => HeapName::Both,
            Rule::heap_left => {
                let numbers = Numbers { values: vec![value(part)?.into()], continues: false };
                phrases.push(Phrase::Numbers(Some(Measure::Left), numbers));
                continue;
            }
            _ => continue,
        };
        phrases.push(Phrase::Heap(name));
    }
    Ok(())
}

fn numbers(phrase: &Pair) -> Read<Numbers> {
    let holder = child(phrase, Rule::numbers).unwrap_or(phrase.clone());
    let mut numbers = Numbers { values: Vec::new(), continues: false };
    for part in holder.into_inner() {
        match part.as_rule() {
            Rule::ellipsis => numbers.continues = true,
            Rule::term | Rule::tuple if !numbers.continues => {
                numbers.values.extend(flat_values(part)?);
            }
            _ => {}
        }
    }
    Ok(numbers)
}

/// A number, or the items of a tuple.
fn flat_values(pair: Pair) -> Read<Vec<Value>> {
    if !matches!(pair.as_rule(), Rule::tuple | Rule::bare_tuple) {
        return Ok(vec![value(pair)?.into()]);
    }
    let item = |item: Pair| match item.as_rule() {
        Rule::tuple => Ok(Value::list(flat_values(item)?)),
        _ => Ok(value(item)?.into()),
    };
    pair.into_inner().map(item).collect()
}

fn number(pair: &Pair, rule: Rule) -> Read<Number> {
    value(child(pair, rule).ok_or(Doubt::Unreadable)?)
}
