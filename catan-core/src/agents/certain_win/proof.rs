//! The search for a line that wins whatever chance and the opponents do.

use alloc::{collections::BTreeMap, vec::Vec};
use core::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::{
    LazyBoard,
    order::{Stage, is_plain, kind_traded_for},
    outcomes::{is_hidden, outcomes, reveals},
    surroundings::Change,
    tries::{Context, Node},
};
use crate::{Action, ActionKind, Chance, Decision, Events, Game, Question, Seat, View};

/// The actions that the search may play after each first one, pass by pass. An easy win is so
/// found even if a long search in vain is listed ahead of it.
const STEPS_A_PASS: [u32; 3] = [40, 250, u32::MAX];
/// Ahead of the main phase a search in vain is repeated for each outcome, and so gets only this
/// part of the steps.
const EARLY_PART: u32 = 6;
/// No line is followed further, so that the stack is safe.
const LONGEST_LINE: usize = 80;
/// On so many deals of the hidden cards a line must hold, where it depends on them.
const DEALS: u64 = 32;

struct Proof<'a> {
    seat: Seat,
    turn: u32,
    sample: &'a dyn Fn(u64) -> Game,
    context: Context<'a>,
    /// The actions that have led here.
    line: Vec<Action>,
    /// The seat's own last one.
    previous: Option<Action>,
    is_plain: bool,
    /// The sum of the hashes of those that do more than change hands.
    moves: u64,
    /// Whether the line has shown the seat a hidden card, or depended on one.
    has_seen: bool,
    /// Whether each position wins, by its key.
    known: BTreeMap<u64, bool>,
    /// The actions that have won somewhere. They are tried first after other rolls and draws.
    winners: Vec<Action>,
    steps: u32,
    /// The step at which it gives up.
    limit: u32,
    events: Events,
}

/// How a search has ended.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Finding {
    /// The first action of a certain win.
    Win(Action),
    /// It had no action to try.
    NoPlan,
    NoWin,
    GaveUp,
}

pub(super) fn first_action<'a>(
    view: &View<'_>,
    seat: Seat,
    legal: &[Action],
    board: LazyBoard<'a>,
    sample: &'a dyn Fn(u64) -> Game,
    most_steps: u32,
) -> Finding {
    let Some(Decision { question, .. }) = view.decision_for(seat) else { return Finding::NoPlan };

    let node = Node {
        view,
        seat,
        question,
        legal,
        stage: Stage::Opening,
        previous: None,
        is_plain: is_plain(view),
    };
    let mut context = Context::new(&node, board);
    let (tries, has_more) = node.tries(&mut context);
    if tries.is_empty() && !has_more {
        return Finding::NoPlan;
    }
    let mut proof = Proof {
        seat,
        turn: view.turn_number(),
        sample,
        context,
        line: Vec::new(),
        previous: None,
        is_plain: node.is_plain,
        moves: 0,
        has_seen: false,
        known: BTreeMap::new(),
        winners: Vec::new(),
        steps: 0,
        limit: 0,
        events: Events::default(),
    };
    proof.first_in_passes(&deal(sample, 0), &node, tries, has_more, most_steps)
}

fn only_changes_hands(action: Action) -> bool {
    use Action::*;
    match action {
        Draw { card } => card.resource().is_some(),
        _ => matches!(
            action,
            MaritimeTrade { .. }
                | Discard { .. }
                | TakeResource { .. }
                | Give { .. }
                | MoveRobber { .. }
                | Steal { .. }
        ),
    }
}

fn deal(sample: &dyn Fn(u64) -> Game, seed: u64) -> Game {
    let mut game = sample(seed);
    game.set_chance(Chance::Manual);
    game
}

impl Proof<'_> {
    fn first_in_passes(
        &mut self,
        game: &Game,
        node: &Node<'_>,
        mut tries: Vec<Action>,
        mut has_more: bool,
        most_steps: u32,
    ) -> Finding {
        use Question::*;
        let is_early =
            matches!(node.question, Roll | Discard | Aqueduct | MoveRobber | Steal { .. });
        let most = if is_early { most_steps / EARLY_PART } else { most_steps };
        for steps in STEPS_A_PASS {
            let (mut thefts, mut undecided, mut at) = (Vec::new(), Vec::new(), 0);
            loop {
                if at == tries.len() && core::mem::take(&mut has_more) {
                    tries.extend(node.more_tries(&mut self.context, &tries));
                }
                let Some(&action) = tries.get(at) else { break };
                self.limit = if tries.len() > 1 || has_more {
                    self.steps.saturating_add(steps).min(most)
                } else {
                    most
                };
                if self.wins_with(game, node, action, &mut thefts) {
                    return Finding::Win(action);
                }
                undecided.extend((self.steps > self.limit && self.limit < most).then_some(action));
                at += 1;
            }
            tries = undecided;
        }
        if self.steps > most { Finding::GaveUp } else { Finding::NoWin }
    }

    fn wins(&mut self, game: &Game, stage: Stage) -> bool {
        let Some(decision) = game.decision() else { return game.winner() == Some(self.seat) };
        if game.turn() != self.seat || game.turn_number() != self.turn {
            return false;
        }
        let question = decision.question;
        let is_own = decision.seat == Some(self.seat);
        let is_roll = matches!(question, Question::Dice | Question::LandingRoll { .. });
        if !is_own && !is_roll {
            return self.all_outcomes_win(game, question, stage);
        }
        let key = if is_own {
            self.key(game, decision, stage)
        } else {
            FixedState::default().hash_one((game.key(), stage))
        };
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let wins = if is_own {
            self.any_try_wins(game, question, stage)
        } else {
            // A void roll leads back here, but not for ever.
            self.known.insert(key, true);
            self.all_outcomes_win(game, question, stage)
        };
        if wins || self.steps <= self.limit {
            self.known.insert(key, wins);
        } else {
            self.known.remove(&key);
        }
        wins
    }

    /// A hash of what the rest of the turn depends on. It is far quicker than [`Game::key`], and
    /// the same for more positions: the order of the moves, and the way to a hand, do not count.
    fn key(&self, game: &Game, decision: Decision, stage: Stage) -> u64 {
        let shown = match decision.question {
            Question::TakeCard { victim } => game.hand(victim),
            _ => game.bank(),
        };
        FixedState::default().hash_one((
            self.moves,
            decision,
            stage,
            self.previous.and_then(kind_traded_for),
            game.hand(self.seat),
            shown,
        ))
    }

    fn any_try_wins(&mut self, game: &Game, question: Question, stage: Stage) -> bool {
        let (view, legal, mut thefts) = (&game.view(self.seat), &game.legal_actions(), Vec::new());
        let Self { seat, previous, is_plain, .. } = *self;
        let node = Node { view, seat, question, legal, stage, previous, is_plain };
        let (mut tries, has_more) = node.tries(&mut self.context);
        let mut any_wins = |proof: &mut Self, tries: &mut [Action]| {
            tries.sort_by_key(|it| !proof.winners.contains(it));
            let winner = tries.iter().copied().find(|&it| {
                proof.steps <= proof.limit && proof.wins_with(game, &node, it, &mut thefts)
            });
            proof.winners.extend(winner.filter(|it| !proof.winners.contains(it)));
            winner.is_some()
        };
        any_wins(self, &mut tries)
            || has_more && self.steps <= self.limit && {
                let mut more = node.more_tries(&mut self.context, &tries);
                any_wins(self, &mut more)
            }
    }

    /// `thefts` has what the other moves of the robber have led to. Where it stands matters in this
    /// turn only for who can be robbed.
    fn wins_with(
        &mut self,
        game: &Game,
        node: &Node<'_>,
        action: Action,
        thefts: &mut Vec<(ActionKind, Option<Decision>)>,
    ) -> bool {
        let (question, stage) = (node.question, node.stage_after(action, &self.context));
        self.previous = Some(action);
        if reveals(question) {
            return self.wins_on_every_deal(game, action, stage);
        }
        let is_robber = matches!(action, Action::MoveRobber { .. } | Action::MovePirate { .. })
            || matches!(question, Question::PlaceBarbarian { .. });
        self.after(game, action, |proof, next| {
            if is_robber && question != Question::Bishop {
                let theft = (action.kind(), next.decision());
                if thefts.contains(&theft) {
                    return false;
                }
                thefts.push(theft);
            }
            proof.wins(next, stage)
        })
    }

    fn all_outcomes_win(&mut self, game: &Game, question: Question, stage: Stage) -> bool {
        let seat = self.seat;
        if question == Question::Discard {
            return self.all_discards_win(game, stage);
        }
        if !is_hidden(question, seat) {
            return outcomes(game, question, seat)
                .into_iter()
                .all(|it| self.wins_after(game, it, stage));
        }
        let mut tried = Vec::new();
        let unseen =
            game.cards_in_hands().iter().filter(|&(kind, all)| all > game.hand(seat)[kind]);
        let most = if matches!(question, Question::StolenCard { .. }) {
            unseen.count()
        } else {
            usize::MAX
        };
        self.on_deals_until(game, |proof, dealt| {
            for outcome in outcomes(dealt, question, seat) {
                if !tried.contains(&outcome) {
                    tried.push(outcome);
                    if !proof.wins_after(dealt, outcome, stage) {
                        return Some(false);
                    }
                }
            }
            (tried.len() >= most).then_some(true)
        })
    }

    /// The opponents discard as much as they can of one kind, and each kind that matters is tried.
    fn all_discards_win(&mut self, game: &Game, stage: Stage) -> bool {
        let choices = outcomes(game, Question::Discard, self.seat);
        let earlier = self.line.last().filter(|it| matches!(it, Action::Discard { .. }));
        let kept = earlier.map(|it| if choices.contains(it) { *it } else { choices[0] });
        match kept {
            Some(discard) => self.wins_after(game, discard, stage),
            None => choices.into_iter().all(|it| self.wins_after(game, it, stage)),
        }
    }

    /// A deal that leaves the seat all the cards of an earlier one, to hold or to take from, wins too.
    fn wins_on_every_deal(&mut self, game: &Game, action: Action, stage: Stage) -> bool {
        let mut tried = Vec::new();
        self.on_deals_until(game, |proof, dealt| {
            let wins = proof.after(dealt, action, |proof, next| {
                let shown = match next.decision().map(|it| it.question) {
                    Some(Question::TakeCard { victim }) => victim,
                    _ => proof.seat,
                };
                let is_new = !tried.iter().any(|&it| next.hand(shown).contains(it));
                tried.extend(is_new.then(|| next.hand(shown)));
                !is_new || proof.wins(next, stage)
            });
            (!wins).then_some(false)
        })
    }

    /// Visits the position with other hidden cards, until there is a verdict. Without one, it wins.
    fn on_deals_until(
        &mut self,
        game: &Game,
        mut verdict: impl FnMut(&mut Self, &Game) -> Option<bool>,
    ) -> bool {
        let had_seen = core::mem::replace(&mut self.has_seen, true);
        let found = verdict(self, game).or_else(|| {
            (1..DEALS).find_map(|seed| {
                self.steps += 1;
                // The caller's samples may know more than the view, but not what the line has shown.
                let replayed = if had_seen { None } else { self.replayed(seed) };
                verdict(self, &replayed.unwrap_or_else(|| game.view(self.seat).sample(seed)))
            })
        });
        self.has_seen = had_seen;
        found.unwrap_or(true)
    }

    fn replayed(&mut self, seed: u64) -> Option<Game> {
        let mut game = deal(self.sample, seed);
        game.apply_as(self.seat, *self.line.first()?).ok()?;
        let rest = self.line[1..].iter().try_for_each(|&it| game.apply_into(it, &mut self.events));
        rest.ok().map(|()| game)
    }

    fn wins_after(&mut self, game: &Game, action: Action, stage: Stage) -> bool {
        self.after(game, action, |proof, next| proof.wins(next, stage))
    }

    fn after(
        &mut self,
        game: &Game,
        action: Action,
        judge: impl FnOnce(&mut Self, &Game) -> bool,
    ) -> bool {
        self.steps += 1;
        if self.steps > self.limit || self.line.len() >= LONGEST_LINE {
            return false;
        }
        let mut next = game.clone();
        // At the start, the seat may be answering ahead of its turn to.
        let actor = self.line.is_empty().then_some(self.seat);
        self.events.clear();
        if next.play(actor, &action, &mut self.events).is_err() {
            return false;
        }
        let (changes, previous) = (self.context.changes.len(), self.previous);
        self.events.iter().for_each(|event| Change::note(event, game, &mut self.context.changes));
        let moves = self.moves;
        if !only_changes_hands(action) {
            self.moves = moves.wrapping_add(FixedState::default().hash_one(action));
        }
        self.line.push(action);
        let wins = judge(self, &next);
        self.line.pop();
        (self.moves, self.previous) = (moves, previous);
        self.context.changes.truncate(changes);
        wins
    }
}
