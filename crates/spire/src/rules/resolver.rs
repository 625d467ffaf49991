//! The queue of actions, which lives only while a move is made.

use arrayvec::ArrayVec;
use engine::{Chance, Events};

use crate::content::effect::Op;
use crate::content::trigger::{Timing, Trigger};
use crate::state::pending::Action;
use crate::{Card, Event, FightResult, Position};

/// A move stops setting off triggers after so many actions, so that no loop can hang it.
const MOST_ACTIONS: u32 = 50_000;
/// The places at the end of a queue that only an action with a card in it may take.
const KEPT_FOR_CARDS: usize = 2;

/// A move in the making.
pub(super) struct Resolver<'a, C, E> {
    pub(super) at: &'a mut Position,
    pub(super) chance: &'a mut C,
    pub(super) events: &'a mut E,
    /// The card that the move has named for its first choice.
    pub(super) choice: Option<Card>,
    /// The card whose effects are under way.
    pub(super) playing: Card,
    /// Whether that card is in no pile and in no action.
    pub(super) in_the_air: bool,
    /// The HP that the last attack took, and whether it killed.
    pub(super) dealt: (i32, bool),
    /// How many cards the last sweep of the hand exhausted.
    pub(super) exhausted: u16,
    /// The player's powers that are too new to fade when this round ends.
    pub(super) fresh: u64,
    /// Whether what the position must look out for may have changed.
    pub(super) needs_survey: bool,
    actions: u32,
    /// A stack of what comes straight after the current action.
    urgent: ArrayVec<Action, 48>,
    /// What comes after that, in order from `head`.
    queue: ArrayVec<Action, 96>,
    head: usize,
    /// The cards to be played once the queue is empty, the next one last.
    pub(super) plays: ArrayVec<Action, 16>,
}

impl<'a, C: Chance, E: Events<Event>> Resolver<'a, C, E> {
    #[inline(always)]
    pub(super) fn new(at: &'a mut Position, chance: &'a mut C, events: &'a mut E) -> Self {
        Self {
            at,
            chance,
            events,
            choice: None,
            playing: Card(0),
            in_the_air: false,
            dealt: (0, false),
            exhausted: 0,
            fresh: 0,
            needs_survey: false,
            actions: 0,
            urgent: ArrayVec::new(),
            queue: ArrayVec::new(),
            head: 0,
            plays: ArrayVec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn emit(&mut self, event: impl FnOnce() -> Event) {
        self.events.emit(event);
    }

    /// Whether the fight's result is settled, but for the last blows.
    #[inline]
    pub(super) fn is_decided(&self) -> bool {
        self.at.player.hp == 0 || self.at.enemies.fighting == 0
    }

    /// Whether the turn can go no further: the fight is decided, or a choice is due.
    #[inline]
    pub(super) fn is_halted(&self) -> bool {
        self.is_decided() || self.at.pending.is_some()
    }

    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.urgent.is_empty()
    }

    pub(super) fn schedule(&mut self, timing: Timing, action: Action) {
        match timing {
            Timing::AtOnce => self.at_once(action),
            Timing::Queued => self.later(action),
        }
    }

    /// Puts an action straight after the current one.
    pub(super) fn at_once(&mut self, action: Action) {
        if !self.urgent.is_full() && self.actions < MOST_ACTIONS {
            self.urgent.push(action);
        }
    }

    /// Puts an action behind all that wait.
    pub(super) fn later(&mut self, action: Action) {
        if self.queue.remaining_capacity() <= KEPT_FOR_CARDS {
            self.queue.drain(..std::mem::take(&mut self.head));
        }
        let room = self.queue.remaining_capacity();
        let has_card = action.held_card().is_some();
        if room > KEPT_FOR_CARDS && self.actions < MOST_ACTIONS || room > 0 && has_card {
            self.queue.push(action);
        }
    }

    /// Whether there is room and time for one more card to be played by itself.
    pub(super) fn can_queue_play(&self) -> bool {
        !self.plays.is_full() && self.actions < MOST_ACTIONS
    }

    /// The actions that have yet to run.
    pub(super) fn waiting(&mut self) -> impl Iterator<Item = &mut Action> {
        self.queue[self.head..].iter_mut().chain(&mut self.plays)
    }

    /// Runs an action ahead of the queue, or keeps it for after the choice that is due.
    #[inline]
    pub(super) fn now(&mut self, action: Action) {
        self.run_urgent();
        match &mut self.at.pending {
            Some(pending) => pending.keep(action),
            None => self.run(action),
        }
    }

    #[inline]
    pub(super) fn run_urgent(&mut self) {
        if !self.urgent.is_empty() {
            self.run_all_urgent();
        }
    }

    fn run_all_urgent(&mut self) {
        while let Some(action) = self.urgent.pop() {
            match &mut self.at.pending {
                Some(pending) => pending.keep(action),
                None => self.run(action),
            }
        }
    }

    #[inline]
    fn run(&mut self, action: Action) {
        self.actions += 1;
        if self.is_decided() && (self.at.player.hp == 0 || !action.op.outlasts_victory()) {
            return;
        }
        if action.repeats > 0 {
            self.at_once(Action { repeats: action.repeats - 1, ..action });
        }
        self.act(action);
    }

    /// Runs all that waits, or hands it to the choice that is due.
    #[inline]
    pub(super) fn settle(&mut self) {
        if !(self.is_idle() && self.plays.is_empty()) {
            self.run_all();
        }
    }

    fn run_all(&mut self) {
        loop {
            self.run_urgent();
            let action = if let Some(&action) = self.queue.get(self.head) {
                self.head += 1;
                action
            } else {
                self.queue.clear();
                self.head = 0;
                let Some(action) = self.plays.pop() else { return };
                action
            };
            self.now(action);
        }
    }

    /// Settles a move that leaves the player to act.
    #[inline]
    pub(super) fn finish_move(&mut self) {
        self.settle();
        self.spin_top();
        self.wrap_up();
    }

    /// Leaves the position in the one form that stands for it.
    #[inline]
    pub(super) fn wrap_up(&mut self) {
        if self.is_decided() {
            self.conclude();
        } else if self.needs_survey {
            self.at.survey();
        }
    }

    fn conclude(&mut self) {
        if self.at.player.hp > 0 {
            self.fire(Trigger::Victory, 0);
            self.settle();
        }
        let result = if self.at.player.hp > 0 { FightResult::Won } else { FightResult::Lost };
        self.at.conclude(result);
        self.emit(|| Event::FightEnded(result));
    }
}

impl Op {
    /// The game drops most waiting actions when the last enemy dies, but not those that bear on HP.
    fn outlasts_victory(self) -> bool {
        use Op::{Block, Drain, Heal, Hurt, LoseHp, MaxHp, OnKill, Smoulder, Sting};
        matches!(self, Block | Drain | Heal | Hurt | LoseHp | MaxHp | OnKill(_) | Smoulder | Sting)
    }
}
