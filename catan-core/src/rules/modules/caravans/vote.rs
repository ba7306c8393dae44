//! The vote on a camel (CAR-7 to CAR-13, MIX-9).

use super::camels::{self, Camel};
use crate::{
    Counter,
    rules::{
        base::{bank, score},
        prelude::*,
    },
};

/// A vote closes a turn in which a building went up (CAR-7). A round of building between turns has
/// one vote, at its end (MIX-39).
pub(super) fn open_if_due<W: Width>(state: &mut State<W>, _: &mut Events) {
    match hooks::building_round(state) {
        None => open(state, state.turn.seat),
        Some(round) if round.is_ending => open(state, round.after),
        Some(_) => {}
    }
}

/// Opens a vote in which `active` is the active player, if a camel is due and can be placed.
pub(super) fn open<W: Width>(state: &mut State<W>, active: Seat) {
    let due = core::mem::take(&mut state.modules.caravans.due);
    if due == 0 || camels::placements(state, None).next().is_none() {
        return;
    }
    state.modules.caravans.due = due - 1;
    if due > 1 {
        state.agenda.then(Step::Vote { seat: active });
    }
    state.agenda.then(Step::CountVotes { seat: active });
    state.rules.players.backward(active).for_each(|seat| state.agenda.ask(seat, Question::Bid));
}

fn votes_of(votes: BySeat<u8>, seats: Seats) -> u32 {
    seats.into_iter().map(|seat| u32::from(votes[seat])).sum()
}

fn is_majority<W: Width>(state: &State<W>, seats: Seats) -> bool {
    let votes = state.modules.caravans.votes;
    2 * votes_of(votes, seats) > votes_of(votes, state.rules.players)
}

/// A bidder with a majority places the camel. Without one, the bidders each name a placement
/// (CAR-10, CAR-11).
pub(super) fn count_votes<W: Width>(state: &mut State<W>, active: Seat, log: &mut Events) {
    let bidders = state.modules.caravans.votes.seats();
    let leader = bidders.into_iter().find(|&seat| is_majority(state, seat.into()));
    if state.rules.params.caravans.camels_come_in_twos {
        if leader.is_none() {
            state.agenda.ask(
                state.rules.left_of(active, 1),
                Question::PlaceCamel { apart: None, again: false },
            );
        }
        state.agenda.ask(
            leader.unwrap_or(active),
            Question::PlaceCamel { apart: None, again: leader.is_some() },
        );
        close(state, log);
    } else if leader.is_some() || bidders.is_empty() {
        count_names(state, active, log);
    } else {
        state.agenda.then(Step::CountNames { seat: active });
        bidders.backward(active).for_each(|seat| state.agenda.ask(seat, Question::NameCamel));
    }
}

/// Whether a placement with these backers stands. That takes a majority, or in the 6th edition more
/// votes than any other placement has (CAR-11, SIX-32).
fn carries<W: Width>(state: &State<W>, seats: Seats) -> bool {
    if !state.options().is_sixth_edition() {
        return is_majority(state, seats);
    }
    let caravans = &state.modules.caravans;
    let rivals = state.rules.players.outside(seats).into_iter().filter_map(|it| caravans.named[it]);
    let most = rivals.map(|camel| votes_of(caravans.votes, backers(state, camel))).max();
    votes_of(caravans.votes, seats) > most.unwrap_or(0)
}

fn backers<W: Width>(state: &State<W>, camel: Camel) -> Seats {
    state.rules.players.filter(|seat| state.modules.caravans.named[seat] == Some(camel))
}

/// If no placement carries the vote, the highest bidder chooses, or in a tie the active player
/// (CAR-12).
pub(super) fn count_names<W: Width>(state: &mut State<W>, active: Seat, log: &mut Events) {
    let agreed =
        camels::placements(state, None).find(|&camel| carries(state, backers(state, camel)));
    let chooser = score::leaders(state.modules.caravans.votes, 1).sole().unwrap_or(active);
    close(state, log);
    match agreed {
        Some(camel) => camels::place(state, camel, log),
        None => state.agenda.ask(chooser, Question::PlaceCamel { apart: None, again: false }),
    }
}

fn close<W: Width>(state: &mut State<W>, log: &mut Events) {
    let caravans = &mut state.modules.caravans;
    caravans.named = BySeat::default();
    core::mem::take(&mut caravans.votes)
        .seats()
        .into_iter()
        .for_each(|seat| tell::counter(seat, Counter::Votes, 0, log));
}

pub(super) fn list_answers<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut impl Sink,
) {
    let apart = match question {
        // Everybody is asked, since a hand is hidden.
        Question::Bid => {
            list::pass(true, out);
            let kinds = state.rules.params.caravans.bid_resources.into_iter();
            return list::resources(kinds.filter(|&kind| state.seats[seat].hand.has(kind)), out);
        }
        Question::NameCamel => None,
        Question::PlaceCamel { apart, .. } => apart.map(|corner| state.corner(corner)),
        _ => return,
    };
    camels::placements(state, apart).for_each(|(edge, head)| {
        out.add(Action::PlaceCamel { edge: state.topology().edge(edge), head })
    });
}

pub(super) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    action: Action,
    log: &mut Events,
) {
    match (question, action) {
        // Each card is a vote, and goes to the bank whoever wins (CAR-9, CAR-13).
        (Question::Bid, Action::ChooseResource { resource }) => {
            bank::pay(state, seat, Hand::one(resource), log);
            let votes = &mut state.modules.caravans.votes[seat];
            *votes = votes.saturating_add(1);
            tell::counter(seat, Counter::Votes, *votes, log);
            state.agenda.ask(seat, Question::Bid);
        }
        (Question::NameCamel, Action::PlaceCamel { edge, head }) => {
            state.modules.caravans.named[seat] = Some((state.edge(edge), head));
            log.push(Event::CamelNamed { seat, edge, head });
        }
        (Question::PlaceCamel { again, .. }, Action::PlaceCamel { edge, head }) => {
            let camel = (state.edge(edge), head);
            camels::place(state, camel, log);
            if again {
                let apart = Some(state.topology().corner(camels::ends(state, camel)[1]));
                state.agenda.ask(seat, Question::PlaceCamel { apart, again: false });
            }
        }
        _ => {}
    }
}
