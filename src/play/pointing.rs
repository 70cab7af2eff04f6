//! A match for a shell that keeps the table in sight, and lets a person point at it.

use std::rc::Rc;

use serde::Deserialize;

use super::game::GameInPlay;
use super::menu::Menu;
use super::site::Site;
use super::{Activity, Match, Progress, Request};
use crate::base::{Budget, Fallible};
use crate::document::Block;
use crate::games::Move;
use crate::host::{Output, Settings, Source, Transcript};
use crate::ir::Player;
use crate::message::Message;
use crate::present::board;
use crate::present::touch::{Gesture, Surface};

/// With more moves than this, they are typed.
const MOST_OPTIONS: usize = 1000;

pub(crate) struct Pointing {
    game: Match,
    /// Whatever the last action was answered with, if it left the table as it was.
    pub said: Vec<Output>,
    is_hinting: bool,
    is_over: bool,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(untagged)]
pub(crate) enum Action {
    /// An index into [`GameView::options`].
    Choose(usize),
    Type(String),
}

pub(crate) enum View {
    Game(Box<GameView>),
    Stack(Site, Vec<Block>),
}

pub(crate) struct GameView {
    pub person: Player,
    /// The first player's name, then the second's.
    pub players: [Message; 2],
    pub history: Vec<Message>,
    pub position: Message,
    /// Whether the surface shows all that those words say.
    pub is_all_drawn: bool,
    pub score: Option<Message>,
    pub surface: Option<Surface>,
    /// As it was before the computer's last move.
    pub before_reply: Option<Surface>,
    pub options: Vec<(Message, Vec<Gesture>)>,
    pub are_all: bool,
    pub hinted: Option<usize>,
    pub how_to_type: Option<Message>,
    pub can_undo: bool,
    /// Why play has ended, who has won, and the first mistake.
    pub ending: Vec<Block>,
}

impl Pointing {
    pub fn new(mut game: Match) -> Self {
        game.forget_menu();
        Self { game, said: Vec::new(), is_hinting: false, is_over: false }
    }

    pub fn rules(&self) -> &[Block] {
        &self.game.rules
    }

    pub fn source(&self) -> &Rc<Source> {
        &self.game.source
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn act(&mut self, action: &Action, settings: &Settings) -> Fallible<()> {
        let (mut transcript, budget) = (Transcript::new(settings.language), settings.budget());
        let before = self.game.stage(&budget)?;
        let request = match action {
            Action::Type(line) => Request::named(line.trim()),
            Action::Choose(_) => None,
        };
        let progress = match (action, &mut self.game.activity) {
            _ if self.is_over && request != Some(Request::Undo) => return Ok(()),
            (Action::Type(line), _) => self.game.enter(line.trim(), settings, &mut transcript),
            (Action::Choose(index), Activity::GameInPlay(playing)) => {
                let (options, _) = options(playing, &budget)?;
                let Some(played) = options.into_iter().nth(*index) else { return Ok(()) };
                playing.make(played, &settings.budget(), &mut transcript)?
            }
            (Action::Choose(_), Activity::Building(_)) => return Ok(()),
        };
        self.is_over = progress == Progress::Finished;
        let has_failed = transcript.list.iter().any(|said| matches!(said, Output::Fault(..)));
        self.is_hinting = request == Some(Request::Hint) && !has_failed;
        self.said = transcript.list;
        if self.game.stage(&budget)? != before {
            self.said.retain(|said| !matches!(said, Output::Page(_)));
            self.game.forget_menu();
        }
        Ok(())
    }

    pub fn view(&self, settings: &Settings) -> Fallible<View> {
        Ok(match &self.game.activity {
            Activity::GameInPlay(playing) => View::Game(Box::new(self.table(playing, settings)?)),
            Activity::Building(stack) => {
                let (site, words) = Site::of(stack, self.is_hinting, settings)?;
                View::Stack(site, words)
            }
        })
    }

    fn table(&self, playing: &GameInPlay, settings: &Settings) -> Fallible<GameView> {
        let (budget, language) = (&settings.budget(), settings.language);
        let (words, at, line) = (playing.words(), playing.position(), &playing.line[..]);
        let (moves, are_all) =
            if self.is_over { (Vec::new(), true) } else { options(playing, budget)? };
        // Some pieces would seem to have no move, if only some of the moves were known.
        let touchable = words.presenter.touchable(words, line, if are_all { &moves } else { &[] });
        let (surface, mut gestures) = touchable.map(|it| (it.surface, it.gestures)).unzip();
        gestures.get_or_insert_default().resize(moves.len(), Vec::new());
        let replied = line.split_last().filter(|(last, _)| last.to.mover == playing.person);
        let before_reply =
            replied.and_then(|(_, line)| words.presenter.touchable(words, line, &[]));
        let best = if self.is_hinting { playing.good_move(at, budget)? } else { None };
        let identity = |played| playing.game.rules().identity(at, played);
        let mut ending = Vec::new();
        if let Some((reason, outcome)) = playing.ending(budget)? {
            ending = playing.conclusion(outcome, language, budget)?;
            if let Some(Block::Paragraph(lines)) = ending.first_mut() {
                lines.insert(0, reason.text(language).into());
            }
        }
        let advice = moves.iter().map(|played| words.advice(at, played));
        Ok(GameView {
            person: playing.person,
            players: [Player::First, Player::Second].map(|player| words.subject(player)),
            history: playing.reports().collect(),
            position: words.position(at),
            is_all_drawn: !playing.game.properties().remembers_last
                && (!words.scene.is_a_table() || board::is_all_drawn(words)),
            score: playing.score(),
            surface,
            before_reply: before_reply.map(|it| it.surface),
            options: advice.zip(gestures.unwrap_or_default()).collect(),
            are_all,
            hinted: best
                .as_ref()
                .and_then(|best| moves.iter().position(|m| identity(m) == identity(best))),
            how_to_type: (!self.is_over)
                .then(|| playing.menu.guidance(playing, budget))
                .transpose()?,
            can_undo: playing.last_own_move().is_some(),
            ending,
        })
    }
}

impl Match {
    /// Differs after any line that changes the table.
    fn stage(&self, budget: &Budget) -> Fallible<(usize, Player)> {
        Ok(match &self.activity {
            Activity::GameInPlay(playing) => (playing.line.len(), playing.person),
            Activity::Building(stack) => (stack.standing(budget)?.left.len(), Player::First),
        })
    }

    /// A number must not choose from a list that nobody has seen.
    fn forget_menu(&mut self) {
        if let Activity::GameInPlay(playing) = &mut self.activity {
            playing.menu = Menu::default();
        }
    }
}

fn options(playing: &GameInPlay, budget: &Budget) -> Fallible<(Vec<Move>, bool)> {
    playing.game.first_options(playing.position(), MOST_OPTIONS, budget)
}
