//! A person against perfect play, or against a stack of blocks.

mod building;
mod game;
mod guess;
mod menu;
mod pointing;
mod review;
mod site;
mod typed;

use std::rc::Rc;
use std::sync::Arc;

use self::game::GameInPlay;
pub(crate) use self::pointing::{Action, GameView, Pointing, View};
pub(crate) use self::site::Site;

use crate::base::{Failure, Fallible};
use crate::document::Block;

use crate::eval::Evaluator;
use crate::host::{Settings, Source, Transcript};
use crate::ir::{Player, Puzzle};
use crate::message::{Message, msg};
use crate::solve::{Instance, variant};
use crate::stack::Building;
use crate::{answers, explain};

pub(crate) struct Match {
    /// The text that the puzzle's spans point into.
    source: Rc<Source>,
    activity: Activity,
    /// Its title and rules, as they were first shown.
    rules: Vec<Block>,
}

enum Activity {
    GameInPlay(Box<GameInPlay>),
    Building(Box<Building>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    GoesOn,
    Finished,
}

/// What may be typed in place of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    Hint,
    Undo,
    Moves,
    Table,
    Help,
    Stop,
}

const REQUESTS: [(Request, &[&str]); 6] = [
    (Request::Hint, &["hint", "提示"]),
    (Request::Undo, &["undo", "悔棋", "撤回", "撤销"]),
    (Request::Moves, &["moves", "options", "走法"]),
    (Request::Table, &["table", "表格"]),
    (Request::Help, &["help", "?", "帮助"]),
    (Request::Stop, &["quit", "done", "resign", "exit", "q", "退出", "完成", "认输"]),
];

impl Match {
    /// `None` if it cannot begin, or is over at once.
    pub fn begin(
        source: Rc<Source>,
        puzzle: &Arc<Puzzle>,
        side: Player,
        settings: &Settings,
        transcript: &mut Transcript,
    ) -> Option<Self> {
        let begun = drawn(puzzle, settings)
            .and_then(|evaluator| Activity::begin(evaluator, side, settings, transcript))
            .map_err(|failure| transcript.fault(&source, failure.at(puzzle.start_span)));
        let (activity, rules) = begun.ok()??;
        Some(Self { source, activity, rules })
    }

    pub fn enter(
        &mut self,
        line: &str,
        settings: &Settings,
        transcript: &mut Transcript,
    ) -> Progress {
        let (request, budget) = (Request::named(line), settings.budget());
        let progress = match (&mut self.activity, request) {
            _ if line.is_empty() => Ok(Progress::GoesOn),
            (_, Some(Request::Stop)) => {
                self.stop(settings, transcript);
                Ok(Progress::Finished)
            }
            (Activity::GameInPlay(playing), None) => playing.enter(line, &budget, transcript),
            (Activity::GameInPlay(playing), Some(request)) => {
                playing.request(request, &budget, transcript).map(|()| Progress::GoesOn)
            }
            (Activity::Building(stack), _) => {
                building::enter(stack, line, request, &budget, transcript)
                    .map(|()| Progress::GoesOn)
            }
        };
        progress.unwrap_or_else(|failure| {
            transcript.fault(&self.source, failure);
            Progress::GoesOn
        })
    }

    /// Says how things stood when the person left.
    pub fn stop(&self, settings: &Settings, transcript: &mut Transcript) {
        let stopped = match &self.activity {
            Activity::GameInPlay(playing) => playing.stop(&settings.budget(), transcript),
            Activity::Building(stack) => building::stop(stack, &settings.budget(), transcript),
        };
        stopped.unwrap_or_else(|failure| transcript.fault(&self.source, failure));
    }
}

impl Activity {
    fn begin(
        mut evaluator: Evaluator,
        side: Player,
        settings: &Settings,
        transcript: &mut Transcript,
    ) -> Fallible<Option<(Self, Vec<Block>)>> {
        let (budget, puzzle) = (settings.budget(), Arc::clone(evaluator.puzzle()));
        let title = puzzle.about.title.as_ref().map(|title| evaluator.fill(title, &budget));
        let mut page =
            Vec::from_iter(title.transpose()?.map(|text| Block::Heading { level: 1, text }));
        page.extend(explain::rules(&mut evaluator, settings.language, &budget)?);
        match evaluator.instantiate(&budget)? {
            Instance::Stack(stack) => {
                let stack = Building::new(&stack, &budget)?;
                transcript.show(page.clone());
                building::introduce(&stack, &budget, transcript)?;
                Ok(Some((Self::Building(Box::new(stack)), page)))
            }
            Instance::Game(game, start) => {
                game.winner(&start, &budget).map_err(|f| f.note(msg!("play-needs-solving")))?;
                transcript.show(page.clone());
                let mut playing = GameInPlay::new(evaluator, game, start);
                let progress = playing.begin(side, &settings.budget(), transcript)?;
                Ok((progress == Progress::GoesOn)
                    .then(|| (Self::GameInPlay(Box::new(playing)), page)))
            }
        }
    }
}

impl Request {
    fn named(word: &str) -> Option<Self> {
        let word = answers::fold(word).to_lowercase();
        REQUESTS
            .iter()
            .find(|(_, words)| words.contains(&word.as_str()))
            .map(|(request, _)| *request)
    }
}

/// The winning and losing positions of a game that is not being played.
pub(crate) fn table(puzzle: &Arc<Puzzle>, settings: &Settings) -> Fallible<Vec<Block>> {
    let mut evaluator = drawn(puzzle, settings)?;
    match evaluator.instantiate(&settings.budget())? {
        Instance::Game(..) => {
            explain::positions(&mut evaluator, settings.language, &settings.budget())
        }
        Instance::Stack(_) => Err(Failure::invalid(msg!("repl-no-table"))),
    }
}

/// Whether the word, after a colon, still belongs to the match.
pub(crate) fn is_request(word: &str) -> bool {
    matches!(Request::named(word), Some(Request::Hint | Request::Undo | Request::Moves))
}

/// The words to complete during a match.
pub(crate) fn request_words() -> impl Iterator<Item = &'static str> {
    REQUESTS.iter().filter_map(|(_, words)| words.first().copied()).chain(["done", "second"])
}

pub(crate) fn side(word: &str) -> Option<Player> {
    match answers::fold(word).to_lowercase().as_str() {
        "first" | "先手" => Some(Player::First),
        "second" | "后手" => Some(Player::Second),
        _ => None,
    }
}

/// A reason that was worded to follow "error:".
fn refusal(reason: Message) -> Message {
    msg!("play-refused", reason = reason)
}

fn drawn(puzzle: &Arc<Puzzle>, settings: &Settings) -> Fallible<Evaluator> {
    Ok(variant::default_draw(puzzle, &settings.budget())?.evaluator(puzzle))
}
