//! Event Cards: a deck of the 36 throws, some with an incident, stands in for the dice.

mod cards;
mod damage;
mod incidents;
mod position;

use alloc::vec::Vec;

pub(super) use damage::intact;

use crate::{
    Counter, Error, Incident, Module, Placed,
    error::ensure,
    random::Random,
    rules::{base::bank, chance::Odds, hooks::Rules, modules::common, prelude::*},
    state::{AfterRoll, Frame},
    store::{Reader, Sight, Writer},
};

pub(crate) struct EventCards;

/// The cards turned up so far, and what their incidents have left behind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Deck<W: Width> {
    /// A bit for each card turned up since the last New Year.
    drawn: u64,
    /// The last card of this turn.
    top: Option<u8>,
    pub(super) damaged: EdgeSet<W>,
    /// Good Neighbors: the secret choices so far. The cards are still in their givers' hands.
    gifts: BySeat<Option<Resource>>,
}

/// The Alchemist has set the dice, so no card speaks for this roll.
pub(super) fn skip_card<W: Width>(state: &mut State<W>) {
    state.modules.event_cards.top = None;
}

impl Rules for EventCards {
    const ACTIONS: &[ActionKind] = &[
        ActionKind::Pass,
        ActionKind::TakeResource,
        ActionKind::Give,
        ActionKind::DamageRoad,
        ActionKind::RepairRoad,
    ];
    const AFTER_ROLL: &[AfterRoll] = &[AfterRoll::Incident];

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::EventCards)
    }

    fn turn_began<W: Width>(state: &mut State<W>) {
        state.modules.event_cards.top = None;
    }

    fn roll<W: Width>(state: &mut State<W>, log: &mut Events) -> bool {
        cards::turn_up(state, log);
        true
    }

    fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
        (question == Question::EventCard).then(|| state.modules.event_cards.odds())
    }

    fn resolve<W: Width>(state: &mut State<W>, _: Question, outcome: Action, log: &mut Events) {
        if let Action::EventCard { index } = outcome {
            cards::turned_up(state, index, log);
        }
    }

    fn after_roll<W: Width>(state: &mut State<W>, stage: AfterRoll, log: &mut Events) {
        if stage == AfterRoll::Incident
            && let Some(incident) = state.modules.event_cards.incident()
        {
            incidents::begin(state, incident, log);
        }
    }

    fn production<W: Width>(state: &State<W>, roll: u8, owed: &mut BySeat<Hand>) {
        if state.modules.event_cards.incident() == Some(Incident::Epidemic) {
            incidents::epidemic(state, roll, owed);
        }
    }

    fn run<W: Width>(state: &mut State<W>, step: Step, log: &mut Events) {
        if step == Step::PassGifts {
            incidents::pass_gifts(state, log);
        }
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        match question {
            Question::GiveToNeighbor => {
                common::list_gifts(state, seat, state.rules.left_of(seat, 1).into(), out)
            }
            Question::GiveAssistance => {
                let behind =
                    state.rules.players.filter(|other| common::is_behind(state, other, seat));
                common::list_gifts(state, seat, behind, out);
            }
            Question::DamageRoad => {
                let roads = damage::intact(state, seat);
                common::list_edges(state, roads, |edge| Action::DamageRoad { edge }, out);
            }
            // EVT-22.
            Question::FreeRoad => damage::list_repairs(state, seat, out),
            _ => {}
        }
    }

    fn answer<W: Width>(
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
                common::give(state, seat, receiver, resource, log)
            }
            (_, Action::DamageRoad { edge }) => damage::damage(state, seat, edge, log),
            (_, Action::RepairRoad { edge }) => damage::repair(state, seat, edge, log),
            _ => {}
        }
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        if state.turn.phase == Phase::Main
            && bank::can_afford(state, state.turn.seat, Purchase::Repair)
        {
            damage::list_repairs(state, state.turn.seat, out);
        }
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        let Action::RepairRoad { edge } = action else { return None };
        (state.turn.phase == Phase::Main).then(|| damage::buy_repair(state, edge, log))
    }

    /// EVT-20.
    fn road_starts<W: Width>(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        if !damage::damaged(state, seat).is_empty() {
            *corners = CornerSet::<W>::new();
        }
    }

    /// EVT-23.
    fn settlement_reach<W: Width>(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        if !damage::damaged(state, seat).is_empty() {
            *corners = state.topology().ends_of::<W>(&damage::intact(state, seat));
        }
    }

    fn explain<W: Width>(
        state: &State<W>,
        _: Action,
        refusal: IllegalAction,
    ) -> Option<IllegalAction> {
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

    fn pieces<W: Width>(state: &State<W>, out: &mut Vec<Placed>) {
        for edge in state.modules.event_cards.damaged.iter() {
            common::set_level(out, Piece::Road, state.topology().edge(edge), 1);
        }
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let left = cards::YEAR.saturating_sub(state.modules.event_cards.drawn.count_ones());
        (seat.is_none() && counter == Counter::EventCardsLeft).then_some(left as i32)
    }

    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        position::read(state, position)
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        position::write(state, position);
    }

    fn redeal<W: Width>(state: &mut State<W>, sight: Sight, random: &mut Random) {
        for seat in common::card_holders(state).filter(|seat| !sight.sees(seat)) {
            if let Some(gift) = &mut state.modules.event_cards.gifts[seat] {
                *gift = state.seats[seat].hand.pick(random);
            }
        }
    }

    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        let deck = &state.modules.event_cards;
        let due = state
            .agenda
            .iter()
            .filter(|&frame| frame == Frame::Chance(Question::EventCard))
            .count();
        ensure!(
            deck.drawn.count_ones() + due as u32 <= cards::YEAR,
            "the New Year comes after {} event cards",
            cards::YEAR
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
}
