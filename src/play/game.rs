//! A two-player game between a person and perfect play.

use std::rc::Rc;

use super::guess::{SHARE_AFTER_A_GUESS, guess};
use super::menu::Menu;
use super::typed::{self, Reading};
use super::{Progress, Request, review};
use crate::base::{Budget, Fallible};
use crate::document::{Block, Figure, Line};
use crate::eval::{Evaluator, Position};
use crate::explain;
use crate::games::{Move, Verdict};
use crate::host::Transcript;
use crate::ir::{Outcome, Player};
use crate::message::{Language, Message, msg};
use crate::present::{Scene, Wording, board};
use crate::prove::Analysis;

/// A drawn game stops when a position has come up this many times.
const REPETITIONS: usize = 3;

pub(super) struct GameInPlay {
    evaluator: Evaluator,
    pub game: Rc<Analysis>,
    start: Position,
    pub person: Player,
    /// Both sides' moves so far.
    pub line: Vec<Move>,
    /// Which of them the computer had to guess, ascending.
    pub guesses: Vec<usize>,
    /// The moves that were last shown with numbers.
    pub menu: Menu,
}

impl GameInPlay {
    pub fn new(evaluator: Evaluator, game: Rc<Analysis>, start: Position) -> Self {
        Self {
            evaluator,
            game,
            start,
            person: Player::First,
            line: Vec::new(),
            guesses: Vec::new(),
            menu: Menu::default(),
        }
    }

    pub fn begin(
        &mut self,
        side: Player,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Fallible<Progress> {
        transcript.say([self.seat(side), msg!("play-requests")]);
        self.go_on(side, Vec::new(), budget, transcript)
    }

    /// Takes a move or, before the person's first one, a change of sides.
    pub fn enter(
        &mut self,
        line: &str,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Fallible<Progress> {
        let complaint = match super::side(line) {
            Some(side) if self.last_own_move().is_none() => {
                transcript.say([self.seat(side)]);
                return self.go_on(side, Vec::new(), budget, transcript);
            }
            Some(_) => msg!("play-too-late-to-swap"),
            None => match typed::read(line, self, budget)? {
                Reading::Legal(played) => return self.make(*played, budget, transcript),
                Reading::Illegal => msg!("play-illegal", typed = line),
                Reading::Refused(sentence) => sentence,
                Reading::NotListed(count) => msg!("play-not-listed", count = count),
                Reading::Unclear => msg!("play-unreadable", typed = line),
            },
        };
        transcript.say([complaint, self.menu.guidance(self, budget)?]);
        Ok(Progress::GoesOn)
    }

    pub fn make(
        &mut self,
        played: Move,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Fallible<Progress> {
        let line = self.line.iter().cloned().chain([played]).collect();
        self.go_on(self.person, line, budget, transcript)
    }

    pub fn request(
        &mut self,
        request: Request,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Fallible<()> {
        match (request, self.last_own_move()) {
            (Request::Hint, _) => transcript.say(self.hint(budget)?),
            (Request::Undo, None) => transcript.say([msg!("play-nothing-to-undo")]),
            (Request::Undo, Some(index)) => {
                self.line.truncate(index);
                self.guesses.retain(|&guess| guess < index);
                self.menu = Menu::default();
                self.ask(vec![msg!("play-undone", number = index + 1)], budget, transcript)?;
            }
            (Request::Table, _) => {
                let is_rebased =
                    !self.line.is_empty() && self.words().presenter.can_restart(self.words());
                self.evaluator.look_at(is_rebased.then(|| self.position().clone()), None);
                transcript.show(explain::positions(
                    &mut self.evaluator,
                    transcript.language,
                    budget,
                )?);
                transcript.say(is_rebased.then(|| msg!("play-table-from-here")));
            }
            (Request::Moves, _) => {
                self.menu = Menu::long(self, budget)?;
                transcript.show(self.menu.blocks(self, transcript.language));
                transcript.say([self.menu.guidance(self, budget)?]);
            }
            _ => transcript.say([self.menu.guidance(self, budget)?, msg!("play-requests")]),
        }
        Ok(())
    }

    pub fn stop(&self, budget: &Budget, transcript: &mut Transcript) -> Fallible<()> {
        let slip = review::first_slip(self, budget)?;
        let told = slip.as_ref().map(|slip| slip.told(self));
        transcript.say([msg!("play-stopped")].into_iter().chain(told));
        transcript.show(slip.and_then(|slip| slip.figure(self)));
        Ok(())
    }

    /// On a board, the quickest win may be far dearer to find than a win.
    pub fn good_move(&self, from: &Position, budget: &Budget) -> Fallible<Option<Move>> {
        match self.words().scene.is_a_table() {
            true => self.game.sound_move(from, budget),
            false => self.game.perfect_move(from, budget),
        }
    }

    /// Shows the board after the sentences so far, and tells whether there is one. The rules have
    /// just shown the start.
    fn draw(&self, lines: &mut Vec<Message>, transcript: &mut Transcript) -> bool {
        let words = self.words();
        let figure = match words.scene {
            Scene::Sum => words.presenter.figure(words, self.position()),
            scene if scene.is_a_table() => board::after(words, &self.line).map(Figure::from),
            _ => None,
        };
        let Some(figure) = figure else { return false };
        if !lines.is_empty() {
            transcript.say(std::mem::take(lines));
            transcript.show([Block::Figure(figure)]);
        }
        true
    }

    pub fn words(&self) -> Wording<'_> {
        Wording::new(self.evaluator.puzzle(), &self.game, &self.start)
    }

    pub fn position(&self) -> &Position {
        self.before(self.line.len())
    }

    /// An evaluator whose questions are about the position that play has reached.
    pub fn evaluator_here(&mut self) -> &mut Evaluator {
        self.evaluator.look_at(Some(self.position().clone()), None);
        &mut self.evaluator
    }

    /// The position from which the move with this index is made.
    pub fn before(&self, index: usize) -> &Position {
        index.checked_sub(1).and_then(|last| self.line.get(last)).map_or(&self.start, |m| &m.to)
    }

    /// Adopts `line` with the computer's answer to it. If that cannot be found, nothing changes.
    fn go_on(
        &mut self,
        person: Player,
        mut line: Vec<Move>,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Fallible<Progress> {
        let told = line.len().saturating_sub(1);
        let position = line.last().map_or(&self.start, |last| &last.to);
        let mut guesses = self.guesses.clone();
        guesses.retain(|&guess| guess < line.len());
        if position.mover != person {
            let share = if guesses.is_empty() { 1 } else { SHARE_AFTER_A_GUESS };
            let answer = match self.good_move(position, &budget.share(share)) {
                Err(failure) if failure.is_unknown() && self.words().scene.is_a_table() => {
                    guesses.push(line.len());
                    // If the search was cancelled, so is this.
                    guess(&self.game, position, &budget.share(1))
                }
                answer => answer,
            };
            line.extend(answer.map_err(|failure| failure.note(msg!("play-not-made")))?);
        }
        self.guesses = guesses;
        (self.person, self.line, self.menu) = (person, line, Menu::default());
        let mut lines: Vec<_> = self.reports().skip(told).collect();
        let Some((reason, outcome)) = self.ending(budget)? else {
            return self.ask(lines, budget, transcript).map(|()| Progress::GoesOn);
        };
        self.draw(&mut lines, transcript);
        lines.extend(self.score().into_iter().chain([reason]));
        transcript.say(lines);
        transcript.show(self.conclusion(outcome, transcript.language, budget)?);
        Ok(Progress::Finished)
    }

    /// Each move so far, in words.
    pub fn reports(&self) -> impl Iterator<Item = Message> {
        self.line.iter().enumerate().map(|(index, played)| {
            let report = self.words().report(self.before(index), played);
            let id = match self.guesses.binary_search(&index) {
                Ok(0) => "play-first-guess",
                Ok(_) => "play-guess",
                Err(_) => "play-move",
            };
            msg!(id, number = index + 1, report = report)
        })
    }

    /// Who has won, and the move that decided it.
    pub fn conclusion(
        &self,
        outcome: Outcome,
        language: Language,
        budget: &Budget,
    ) -> Fallible<Vec<Block>> {
        let result = match outcome {
            Outcome::Win(winner) if winner == self.person => msg!("play-you-win"),
            Outcome::Win(_) => msg!("play-you-lose"),
            Outcome::Draw => msg!("play-drawn"),
        };
        let slip = review::first_slip(self, budget)?;
        let review = slip.as_ref().map(|slip| slip.told(self));
        let review =
            review.or_else(|| review::without_slip(self, outcome)).map(|m| m.text(language).into());
        let said =
            Block::paragraph([Line::strong(result.text(language))].into_iter().chain(review));
        Ok([said].into_iter().chain(slip.and_then(|slip| slip.figure(self))).collect())
    }

    fn ask(
        &mut self,
        mut lines: Vec<Message>,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Fallible<()> {
        let is_all_shown = self.draw(&mut lines, transcript) && board::is_all_drawn(self.words());
        lines.extend(self.score());
        lines.push(match is_all_shown {
            true => msg!("play-your-turn"),
            false => msg!("play-your-move", position = self.words().position(self.position())),
        });
        self.menu = Menu::short(self, budget)?;
        let menu = self.menu.blocks(self, transcript.language);
        // How to type a position needs saying once; the amounts allowed may change with each move.
        if menu.is_empty() && (self.last_own_move().is_none() || Menu::is_by_amount(self)) {
            lines.push(self.menu.guidance(self, budget)?);
        }
        transcript.say(lines);
        transcript.show(menu);
        Ok(())
    }

    /// Why play has stopped, and the result.
    pub fn ending(&self, budget: &Budget) -> Fallible<Option<(Message, Outcome)>> {
        let position = self.position();
        if let Some(outcome) = self.game.result(position, budget)? {
            let reason = match position.ended {
                Some(_) => msg!("play-ending-met"),
                None => msg!("play-no-move-left"),
            };
            return Ok(Some((reason, outcome)));
        }
        let key = |at: &Position| (self.game.rules().key(at), at.mover);
        let is_same = |other: &&Position| key(other) == key(position);
        let times = (0..=self.line.len()).map(|index| self.before(index)).filter(is_same).count();
        let is_endless =
            times >= REPETITIONS && self.game.winner(position, budget)? == Outcome::Draw;
        Ok(is_endless.then(|| (msg!("play-repeated", times = times), Outcome::Draw)))
    }

    fn hint(&self, budget: &Budget) -> Fallible<Option<Message>> {
        let position = self.position();
        let Some(best) = self.good_move(position, budget)? else { return Ok(None) };
        let advice = self.words().advice(position, &best);
        Ok(Some(match self.game.verdict(position, budget)? {
            Verdict::Wins => msg!("play-hint-wins", advice = advice),
            Verdict::Draws => msg!("play-hint-draws", advice = advice),
            Verdict::Loses if self.game.properties().scored => {
                msg!("play-hint-least-loss", advice = advice)
            }
            Verdict::Loses => msg!("play-hint-loses", advice = advice),
        }))
    }

    fn seat(&self, side: Player) -> Message {
        let (you, computer) = (self.words().player(side), self.words().player(side.other()));
        msg!("play-sides", you = you, computer = computer, other = side.other().word())
    }

    pub fn score(&self) -> Option<Message> {
        let [yours, theirs] = [self.person, self.person.other()].map(|p| self.position().gained(p));
        (self.game.properties().scored && !self.line.is_empty())
            .then(|| msg!("play-score", yours = yours, theirs = theirs))
    }

    pub fn last_own_move(&self) -> Option<usize> {
        (0..self.line.len()).rfind(|&index| self.before(index).mover == self.person)
    }
}
