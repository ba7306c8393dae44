//! Every random outcome is made here. A node has odds: manual chance lists them, and seeded chance
//! picks from them.

use super::{base, prelude::*};
use crate::{
    Chance,
    cards::{Kind, Pile},
    geometry::ones,
    random::Random,
    state::{Frame, Generators},
};

/// The outcomes of a node, and their weights.
#[derive(Clone, Copy)]
pub(crate) enum Odds {
    Dice,
    Resources(Hand),
    Developments(Hand<Card>),
    /// The numbers whose bits are set, all equally likely, and the action for a number.
    Numbers(u64, fn(u8) -> Action),
    /// The weights of the numbers from the first on, and the action for a number.
    Weights(u8, [u8; 16], fn(u8) -> Action),
}

impl Odds {
    pub(crate) const DIE: Self = Self::Numbers(0b111_1110, |face| Action::Die { face });

    /// Up to 16 weights.
    #[inline]
    pub(crate) fn weighted(first: u8, weights: &[u8], to_action: fn(u8) -> Action) -> Self {
        let mut all = [0; 16];
        all[..weights.len()].copy_from_slice(weights);
        Self::Weights(first, all, to_action)
    }

    /// A draw from the cards with these counts, whose numbers begin with `first`.
    pub(crate) fn cards(first: u8, counts: &[u8]) -> Self {
        Self::weighted(first, counts, |number| Action::Draw {
            card: Card::from_number(number).unwrap_or(Card::Brick),
        })
    }

    pub(crate) fn pile<const FIRST: u8, const N: usize>(pile: Pile<FIRST, N>) -> Self {
        Self::cards(FIRST, &pile.0)
    }

    fn each(self, visit: &mut dyn FnMut(Action, u32)) {
        fn cards<K: Kind>(pile: Hand<K>, visit: &mut dyn FnMut(Action, u32)) {
            pile.kinds().for_each(|kind| {
                visit(Action::Draw { card: kind.card() }, pile.count(kind).into())
            });
        }
        match self {
            Self::Dice => throws().for_each(|dice| visit(Action::Dice { dice }, 1)),
            Self::Resources(pile) => cards(pile, visit),
            Self::Developments(pile) => cards(pile, visit),
            Self::Numbers(bits, to_action) => {
                ones(bits).for_each(|number| visit(to_action(number), 1))
            }
            Self::Weights(first, weights, to_action) => {
                let possible = (first..).zip(weights).filter(|&(_, weight)| weight > 0);
                possible.for_each(|(number, weight)| visit(to_action(number), weight.into()));
            }
        }
    }

    fn is_empty(self) -> bool {
        match self {
            Self::Dice => false,
            Self::Resources(pile) => pile.is_empty(),
            Self::Developments(pile) => pile.is_empty(),
            Self::Numbers(bits, _) => bits == 0,
            Self::Weights(_, weights, _) => weights == [0; 16],
        }
    }

    #[inline(always)]
    pub(crate) fn pick(self, generators: &mut Generators, question: Question) -> Action {
        let random =
            if question.is_production() { &mut generators.rolls } else { &mut generators.draws };
        match self {
            Self::Dice => Action::Dice { dice: throw(random) },
            Self::Resources(pile) => Action::Draw { card: pile.pick(random).card() },
            Self::Developments(pile) => Action::Draw { card: pile.pick(random) },
            Self::Weights(first, weights, to_action) => {
                let (position, mut before) =
                    (random.below(weights.into_iter().map(u32::from).sum()), 0);
                let passed = weights.into_iter().take_while(|&weight| {
                    before += u32::from(weight);
                    before <= position
                });
                to_action(first + passed.count() as u8)
            }
            Self::Numbers(bits, to_action) => to_action(
                ones(bits).nth(random.below(bits.count_ones()) as usize).unwrap_or_default(),
            ),
        }
    }
}

/// The 36 throws of two dice, the red die first.
pub(crate) fn throws() -> impl Iterator<Item = [u8; 2]> {
    THROWS.into_iter()
}

#[inline]
fn throw(random: &mut Random) -> [u8; 2] {
    THROWS[random.below(36) as usize]
}

const THROWS: [[u8; 2]; 36] = {
    let (mut throws, mut throw) = ([[0; 2]; 36], 0);
    while throw < 36 {
        throws[throw as usize] = [throw / 6 + 1, throw % 6 + 1];
        throw += 1;
    }
    throws
};

/// The odds of a node, unless it has no outcome.
#[inline]
pub(crate) fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
    let odds = match question {
        Question::Dice => Odds::Dice,
        Question::StolenCard { victim, .. } => Odds::Resources(state.seats[victim].hand),
        Question::DevelopmentCard => Odds::Developments(state.deck),
        _ => hooks::odds(state, question)?,
    };
    (!odds.is_empty()).then_some(odds)
}

/// The node at which the game has stopped, if it has.
pub(crate) fn pending<W: Width>(state: &State<W>) -> Option<(Question, Odds)> {
    let &Frame::Chance(question) = state.agenda.top()? else { return None };
    Some((question, odds(state, question)?))
}

/// Has the generator pick an outcome of the pending node, without playing it.
pub(crate) fn draw_pending<W: Width>(state: &mut State<W>) -> Option<Action> {
    let (question, odds) = pending(state)?;
    Some(odds.pick(&mut state.generators, question))
}

/// Visits each outcome of the pending node, with its weight.
pub(crate) fn outcomes<W: Width>(state: &State<W>, mut visit: impl FnMut(Action, u32)) {
    if let Some((_, odds)) = pending(state) {
        odds.each(&mut visit);
    }
}

/// Takes the caller's outcome for the pending node.
pub(crate) fn give<W: Width>(
    state: &mut State<W>,
    question: Question,
    outcome: Action,
    log: &mut Events,
) -> Verdict {
    let (mut is_of_the_kind, mut is_possible) = (false, false);
    outcomes(state, |possible, _| {
        is_of_the_kind |= possible.kind() == outcome.kind();
        is_possible |= possible == outcome;
    });
    require!(is_of_the_kind, ChancePending { question });
    if !is_possible {
        return Err(match outcome {
            Action::Dice { dice: [face @ (0 | 7..), _] | [_, face] } | Action::Die { face } => {
                IllegalAction::NoSuchFace { face }
            }
            Action::Draw { card } => IllegalAction::CannotBeDrawn { card },
            _ => IllegalAction::ImpossibleOutcome { question },
        });
    }
    state.agenda.pop();
    resolve(state, question, outcome, log);
    Ok(())
}

/// Plays one of a node's outcomes.
#[inline]
pub(crate) fn resolve<W: Width>(
    state: &mut State<W>,
    question: Question,
    outcome: Action,
    log: &mut Events,
) {
    state.revealed.now = true;
    match (question, outcome) {
        (Question::Dice, Action::Dice { dice }) => base::roll::rolled(state, dice, log),
        (Question::StolenCard { thief, victim }, Action::Draw { card }) => {
            base::robber::take(state, thief, victim, Resource::from_lane(card as usize), log);
        }
        (Question::DevelopmentCard, Action::Draw { card }) => {
            base::development::draw(state, card, log)
        }
        _ => hooks::resolve(state, question, outcome, log),
    }
}

/// Rolls for production. It must be the last thing that a rule does: when seeded, it skips the
/// agenda, because a third of all steps are rolls.
#[inline(always)]
pub(crate) fn roll<W: Width>(state: &mut State<W>, log: &mut Events) {
    if state.chance == Chance::Manual {
        return state.agenda.draw(Question::Dice);
    }
    state.revealed.now = true;
    let dice = throw(&mut state.generators.rolls);
    base::roll::rolled(state, dice, log);
}

/// Opens a node that comes up in every turn. Seeded chance skips the agenda, and returns the
/// outcome for the caller to play. As with [`roll`], nothing else may follow the call.
#[inline(always)]
pub(crate) fn draw_at_once<W: Width>(
    state: &mut State<W>,
    question: Question,
    odds: Odds,
) -> Option<Action> {
    if state.chance == Chance::Manual {
        state.agenda.draw(question);
        return None;
    }
    state.revealed.now = true;
    Some(odds.pick(&mut state.generators, question))
}
