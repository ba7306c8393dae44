//! The base game's options.

use super::{building, offers};
use crate::{
    rules::{options::Timing, prelude::*},
    state::{Frame, Rights},
};

#[inline]
pub(crate) fn add<W: Width>(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
    let (owner, topology) = (&state.seats[seat], state.topology());
    let buying = |purchase| Button::buying(state, seat, purchase);
    let playing = |card| Button::IN_TURN.idle_if(!owner.developments.has(card));
    let has_offer = state.turn.phase == Phase::Offer;
    let is_asked = has_offer && state.offer.waiting.contains(seat);
    match out.kind {
        ActionKind::BuildCity => out.add_at(buying(Purchase::City), || {
            Ok(nearest_city(state, seat).map(|corner| Action::BuildCity { corner }))
        }),
        ActionKind::BuildSettlement => out.add_at(buying(Purchase::Settlement), || {
            require!(owner.supply.settlements > 0, NoPieceLeft { seat, piece: Piece::Settlement });
            let held_up = || ((&owner.road_ends - &state.closed_corners) - &state.occupied).first();
            let site = building::settlement_sites(state, seat).first().or_else(held_up);
            Ok(site.map(|id| Action::BuildSettlement { corner: topology.corner(id) }))
        }),
        ActionKind::BuildRoad => match own_question(state, seat) {
            // It is asked, so something else will do in place of the road.
            Some(Question::FreeRoad | Question::PlaceRoad { .. }) => {
                out.add(Button::due_if(true), || check_roads(state, seat).and(no_road_site(seat)));
            }
            _ => out.add(buying(Purchase::Road), || {
                check_roads(state, seat)?;
                let site = building::road_sites(state, seat).first();
                let site = site.or_else(|| building::edges_in_reach(state, seat).first());
                site.map_or(no_road_site(seat), |id| {
                    Ok(Action::BuildRoad { edge: topology.edge(id) })
                })
            }),
        },
        ActionKind::BuyDevelopmentCard => {
            out.add(buying(Purchase::DevelopmentCard), || Ok(Action::BuyDevelopmentCard));
        }
        ActionKind::PlayKnight => out.add(playing(Card::Knight), || Ok(Action::PlayKnight)),
        ActionKind::PlayRoadBuilding => {
            out.add(playing(Card::RoadBuilding), || Ok(Action::PlayRoadBuilding));
        }
        ActionKind::PlayYearOfPlenty => out.add(playing(Card::YearOfPlenty), || {
            Ok(Action::PlayYearOfPlenty { cards: Cards::NONE })
        }),
        ActionKind::PlayMonopoly => {
            out.add(playing(Card::Monopoly), || {
                Ok(Action::PlayMonopoly { resource: Resource::Brick })
            });
        }
        ActionKind::MaritimeTrade => out.add(Button::AFTER_ROLL, || Ok(nearest_trade(state, seat))),
        ActionKind::MoveRobber => {
            let question = Question::MoveRobber;
            let button = Button::due_if(own_question(state, seat) == Some(question));
            out.add(button, || Err(IllegalAction::NotAChoice { seat, question }));
        }
        ActionKind::AcceptTrade => out.add(Button::due_if(is_asked), || Ok(Action::AcceptTrade)),
        ActionKind::CounterOffer => {
            out.add_unlisted(Button::due_if(is_asked), || offers::check_may_propose(state, seat));
        }
        ActionKind::ConfirmTrade => {
            out.add_at(Button::due_if(has_offer && seat == state.offer.maker), || {
                Ok(state
                    .offer
                    .willing
                    .iter()
                    .next()
                    .map(|partner| Action::ConfirmTrade { partner }))
            });
        }
        // A part of a turn, which has fewer rights, has no roll.
        ActionKind::Roll => {
            out.add(Button::IN_TURN.idle_if(state.turn.rights != Rights::ALL), || Ok(Action::Roll))
        }
        ActionKind::EndTurn => out.add(Button::AFTER_ROLL, || Ok(Action::EndTurn)),
        ActionKind::OfferTrade => {
            let is_main = state.turn.phase == Phase::Main && state.agenda.is_empty();
            let timing = Timing::If(is_main && !state.resigned.contains(seat));
            let is_idle = !state.options().domestic_trade();
            out.add_unlisted(Button { timing, is_idle, ..Button::AFTER_ROLL }, || {
                offers::check_may_propose(state, seat)
            });
        }
        _ => {}
    }
}

fn own_question<W: Width>(state: &State<W>, seat: Seat) -> Option<Question> {
    let Frame::Ask(pending) = state.agenda.top()? else { return None };
    (pending.seat == seat).then_some(pending.question)
}

fn check_roads<W: Width>(state: &State<W>, seat: Seat) -> Verdict {
    require!(state.seats[seat].supply.roads > 0, NoPieceLeft { seat, piece: Piece::Road });
    Ok(())
}

fn no_road_site(seat: Seat) -> Verdict<Action> {
    Err(IllegalAction::NoRoadSite { seat })
}

/// A site for a city, or else any settlement.
pub(crate) fn nearest_city<W: Width>(state: &State<W>, seat: Seat) -> Option<Corner> {
    let site = building::city_sites(state, seat).first();
    site.or_else(|| state.settlements_of(seat).first()).map(|id| state.topology().corner(id))
}

/// The kind of which `seat` lacks the fewest cards, at these rates.
pub(crate) fn nearest_kind<W: Width>(state: &State<W>, seat: Seat, rates: Hand) -> Resource {
    let lack =
        |&kind: &Resource| rates.count(kind).saturating_sub(state.seats[seat].hand.count(kind));
    state.rules.bank.kinds().min_by_key(lack).unwrap_or(Resource::Brick)
}

fn nearest_trade<W: Width>(state: &State<W>, seat: Seat) -> Action {
    let rates = state.seats[seat].rates;
    let given = nearest_kind(state, seat, rates);
    let mut others =
        state.bank.kinds().without(given).chain(state.rules.bank.kinds().without(given));
    let get = others.next().map_or(Cards::NONE, |kind| Cards::of(kind, 1));
    Action::MaritimeTrade { give: rates.only(given).into(), get }
}
