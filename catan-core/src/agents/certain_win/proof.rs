//! The search for a line that wins whatever chance and the opponents do.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{
    LazyBoard,
    outcomes::{is_hidden, outcomes, reveals},
    surroundings::Change,
    tries::{Context, Node, Stage},
};
use crate::{Action, ActionKind, Chance, Decision, Events, Game, Question, Seat, View};

/// The actions that the search may play after each first one, pass by pass. An easy win is so
/// found even if a long search in vain is listed ahead of it.
const STEPS_A_PASS: [u32; 3] = [40, 250, MOST_STEPS];
/// The actions that it may play in all, which takes a few milliseconds.
const MOST_STEPS: u32 = 1500;
/// The same ahead of the main phase, where a search in vain is repeated for each outcome.
const MOST_EARLY_STEPS: u32 = 300;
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
    /// Whether the line has shown the seat a hidden card, or depended on one.
    has_seen: bool,
    /// Whether each position wins, by its key.
    known: BTreeMap<u64, bool>,
    steps: u32,
    /// The step at which it gives up.
    limit: u32,
    events: Events,
}

pub(super) fn first_action<'a>(
    view: &View<'_>,
    seat: Seat,
    legal: &[Action],
    board: LazyBoard<'a>,
    sample: &'a dyn Fn(u64) -> Game,
) -> Option<Action> {
    let question = view.decision_for(seat)?.question;

    let node = Node { view, seat, question, legal, stage: Stage::Opening };
    let mut context = Context::new(&node, board);
    let tries = node.tries(&mut context);
    if tries.is_empty() {
        return None;
    }
    let mut proof = Proof {
        seat,
        turn: view.turn_number(),
        sample,
        context,
        line: Vec::new(),
        has_seen: false,
        known: BTreeMap::new(),
        steps: 0,
        limit: 0,
        events: Events::default(),
    };
    proof.first_in_passes(&deal(sample, 0), question, tries)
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
        question: Question,
        mut tries: Vec<Action>,
    ) -> Option<Action> {
        use Question::*;
        let is_early = matches!(question, Roll | Discard | Aqueduct | MoveRobber | Steal { .. });
        let most = if is_early { MOST_EARLY_STEPS } else { MOST_STEPS };
        for steps in STEPS_A_PASS {
            let (mut thefts, mut undecided) = (Vec::new(), Vec::new());
            for &action in &tries {
                self.limit = if tries.len() > 1 { (self.steps + steps).min(most) } else { most };
                if self.wins_with(game, question, action, Stage::Opening, &mut thefts) {
                    return Some(action);
                }
                undecided.extend((self.steps > self.limit && self.limit < most).then_some(action));
            }
            tries = undecided;
        }
        None
    }

    fn wins(&mut self, game: &Game, stage: Stage) -> bool {
        let Some(decision) = game.decision() else { return game.winner() == Some(self.seat) };
        if game.turn() != self.seat || game.turn_number() != self.turn {
            return false;
        }
        let (seat, question) = (self.seat, decision.question);
        let mut tries = Vec::new();
        if decision.seat == Some(seat) {
            let (view, legal) = (&game.view(seat), &game.legal_actions());
            tries = Node { view, seat, question, legal, stage }.tries(&mut self.context);
            if tries.is_empty() {
                return false;
            }
        }
        // Most searches go straight to the win, and need no key.
        let key = || game.key().wrapping_add(stage as u64);
        let is_roll = matches!(question, Question::Dice | Question::LandingRoll { .. });
        let early_key = (is_roll || !self.known.is_empty()).then(key);
        if let Some(&known) = early_key.and_then(|key| self.known.get(&key)) {
            return known;
        }
        if is_roll {
            // A void roll leads back here, but not for ever.
            self.known.extend(early_key.map(|key| (key, true)));
        }
        let wins = if decision.seat == Some(seat) {
            let mut thefts = Vec::new();
            tries.into_iter().any(|it| self.wins_with(game, question, it, stage, &mut thefts))
        } else {
            self.all_outcomes_win(game, question, stage)
        };
        if wins || self.steps <= self.limit {
            self.known.extend(early_key.or_else(|| (!wins).then(key)).map(|key| (key, wins)));
        } else if let Some(key) = early_key {
            self.known.remove(&key);
        }
        wins
    }

    /// `thefts` has what the other moves of the robber have led to. Where it stands matters in this
    /// turn only for who can be robbed.
    fn wins_with(
        &mut self,
        game: &Game,
        question: Question,
        action: Action,
        stage: Stage,
        thefts: &mut Vec<(ActionKind, Option<Decision>)>,
    ) -> bool {
        let stage = stage.after(question, action);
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

    /// Deals after which the seat holds the same, and is asked the same, count as one.
    fn wins_on_every_deal(&mut self, game: &Game, action: Action, stage: Stage) -> bool {
        let mut tried = Vec::new();
        self.on_deals_until(game, |proof, dealt| {
            let wins = proof.after(dealt, action, |proof, next| {
                let shown = match next.decision().map(|it| it.question) {
                    Some(Question::TakeCard { victim }) => victim,
                    _ => proof.seat,
                };
                let is_new = !tried.contains(&next.hand(shown));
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
        let changes = self.context.changes.len();
        self.events.iter().for_each(|event| Change::note(event, game, &mut self.context.changes));
        self.line.push(action);
        let wins = judge(self, &next);
        self.line.pop();
        self.context.changes.truncate(changes);
        wins
    }
}
