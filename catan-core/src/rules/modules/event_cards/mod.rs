//! Event Cards: a deck of the 36 throws, some with an incident, stands in for the dice.

mod cards;
mod damage;
mod incidents;
mod position;

use alloc::vec::Vec;

use crate::{
    Counter, Error, Incident, Module, Placed,
    error::ensure,
    rules::{
        base::{bank, pieces, score},
        chance::Odds,
        hooks::Rule,
        mechanics::gifts,
        prelude::*,
        ranges::Ranges,
    },
    state::Frame,
};

pub(crate) struct EventCards;

/// The cards turned up so far, and what their incidents have left behind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct EventCardsState<W: Width> {
    /// A bit for each card turned up since the last New Year.
    drawn: u64,
    /// The last card of this turn.
    top: Option<u8>,
    damaged: EdgeSet<W>,
    /// Good Neighbors: the secret choices so far. The cards are still in their givers' hands.
    gifts: BySeat<Option<Resource>>,
}

impl HasData for EventCards {
    type State<W: Width> = EventCardsState<W>;
    type Params = ();
}

impl Extension for EventCards {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Prompts],
        plays_with: &[Module::FriendlyRobber, Module::Harbormaster],
        players: 2..=6,
        plays_on_maps: true,
        actions: &[
            ActionKind::Pass,
            ActionKind::TakeResource,
            ActionKind::Give,
            ActionKind::DamageRoad,
            ActionKind::RepairRoad,
        ],
        questions: {
            use QuestionKind::*;
            &[EventCard, GiveToNeighbor, GiveAssistance, DamageRoad]
        },
        prices: &[(Purchase::Repair, [1, 1, 0, 0, 0])],
        also_answers: &[QuestionKind::FreeRoad],
        ..Spec::module(Module::EventCards)
    };

    fn widen_ranges(_: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::EventCardsLeft], cards::CARDS_A_YEAR as i32);
        ranges.pieces.insert(Piece::Road, 2);
    }
}

impl<W: Width> Moves<W> for EventCards {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        if bank::can_afford(state, state.turn.seat, Purchase::Repair) {
            damage::list_repairs(state, state.turn.seat, out);
        }
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        let Action::RepairRoad { edge } = action else { return None };
        (state.turn.phase == Phase::Main).then(|| damage::buy_repair(state, edge, log))
    }

    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        match question {
            Question::GiveToNeighbor => {
                gifts::list(state, seat, state.rules.left_of(seat, 1).into(), out)
            }
            Question::GiveAssistance => {
                let behind =
                    state.rules.players.filter(|other| score::is_behind(state, other, seat));
                gifts::list(state, seat, behind, out);
            }
            Question::DamageRoad => {
                let roads = pieces::intact_roads(state, seat);
                list::edges(state, roads, |edge| Action::DamageRoad { edge }, out);
            }
            // A free road may be a repair (EVT-22).
            Question::FreeRoad => damage::list_repairs(state, seat, out),
            _ => {}
        }
    }

    fn answer(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        match (question, action) {
            (Question::GiveToNeighbor, Action::Give { resource, .. }) => {
                state.modules.event_cards.gifts[seat] = Some(resource)
            }
            (Question::GiveAssistance, Action::Give { receiver, resource }) => {
                gifts::give(state, seat, receiver, resource, log)
            }
            (_, Action::DamageRoad { edge }) => damage::damage(state, seat, edge, log),
            (_, Action::RepairRoad { edge }) => damage::repair(state, seat, edge, log),
            _ => {}
        }
    }

    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        (question == Question::EventCard).then(|| state.modules.event_cards.odds())
    }

    fn resolve(state: &mut State<W>, _: Question, outcome: Action, log: &mut Events) {
        if let Action::EventCard { index } = outcome {
            cards::turned_up(state, index, log);
        }
    }

    fn run(state: &mut State<W>, step: Step, log: &mut Events) {
        if step == Step::PassGifts {
            incidents::pass_gifts(state, log);
        }
    }

    fn explain(state: &State<W>, _: Action, refusal: IllegalAction) -> Option<IllegalAction> {
        let (seat, site) = match refusal {
            IllegalAction::NotConnected { seat, place: Place::Corner(corner) } => {
                (seat, Some(corner))
            }
            IllegalAction::NotConnected { .. } | IllegalAction::RoadBlocked { .. } => {
                (state.turn.seat, None)
            }
            _ => return None,
        };
        damage::in_the_way(state, seat, site).map(|edge| IllegalAction::MustRepair { seat, edge })
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        if out.kind == ActionKind::RepairRoad {
            let road = damage::in_the_way(state, seat, None);
            let button = Button::buying(state, seat, Purchase::Repair).idle_if(road.is_none());
            out.add_at(button, || Ok(road.map(|edge| Action::RepairRoad { edge })));
        }
    }
}

impl<W: Width> Adjustments<W> for EventCards {
    fn production(state: &State<W>, roll: u8, owed: &mut BySeat<Hand>) {
        if Self::cities_yield_one(state) {
            incidents::epidemic(state, roll, owed);
        }
    }

    fn cities_yield_one(state: &State<W>) -> bool {
        state.modules.event_cards.incident() == Some(Incident::Epidemic)
    }
}

impl<W: Width> Places<W> for EventCards {
    /// A player with a damaged road builds no other (EVT-20).
    fn road_starts(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        if !damage::damaged(state, seat).is_empty() {
            *corners = CornerSet::<W>::new();
        }
    }

    /// A damaged road leads to no settlement (EVT-23).
    fn settlement_reach(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        if !damage::damaged(state, seat).is_empty() {
            *corners = state.topology().ends_of::<W>(&pieces::intact_roads(state, seat));
        }
    }

    fn damaged_roads(state: &State<W>) -> Option<EdgeSet<W>> {
        Some(state.modules.event_cards.damaged.clone())
    }
}

impl<W: Width> Reactions<W> for EventCards {
    const AFTER_ROLL: &'static [(AfterRoll, Rule<W>)] = &[(AfterRoll::Incident, incidents::begin)];

    fn turn_began(state: &mut State<W>) {
        state.modules.event_cards.top = None;
    }

    fn abandoned(state: &mut State<W>) {
        state.modules.event_cards.gifts = BySeat::default();
    }

    /// Dice that were chosen come with no card, and so with no incident (MIX-13).
    fn dice_set(state: &mut State<W>) {
        state.modules.event_cards.top = None;
    }
}

impl<W: Width> Slots<W> for EventCards {
    const ROLL: Option<Rule<W>> = Some(cards::turn_up);
}

impl<W: Width> Bookkeeping<W> for EventCards {
    fn check(state: &State<W>) -> Result<(), Error> {
        let deck = &state.modules.event_cards;
        let due = state
            .agenda
            .iter()
            .filter(|&frame| frame == Frame::Chance(Question::EventCard))
            .count();
        ensure!(
            deck.drawn.count_ones() + due as u32 <= cards::CARDS_A_YEAR,
            "the New Year comes after {} event cards",
            cards::CARDS_A_YEAR
        );
        ensure!(
            deck.top.is_none_or(|index| deck.is_drawn(index)),
            "this turn's event card is not among those drawn"
        );
        let mut after_passing =
            state.agenda.iter().take_while(|&frame| frame != Frame::Do(Step::PassGifts));
        ensure!(
            !after_passing.any(|frame| frame.asks(Question::GiveToNeighbor)),
            "gifts are asked for, but never passed"
        );
        for seat in state.rules.players {
            if let Some(gift) = deck.gifts[seat] {
                ensure!(
                    state.agenda.contains(Frame::Do(Step::PassGifts)),
                    "{seat} has a gift, but none is due"
                );
                ensure!(state.seats[seat].hand.has(gift), "{seat} does not hold its gift");
            }
        }
        Ok(())
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        for edge in state.modules.event_cards.damaged.iter() {
            Placed::set_level(out, Piece::Road, state.topology().edge(edge), 1);
        }
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let left = cards::CARDS_A_YEAR.saturating_sub(state.modules.event_cards.drawn.count_ones());
        (seat.is_none() && counter == Counter::EventCardsLeft).then_some(left as i32)
    }
}

unused_roles!(EventCards: Robbery);
