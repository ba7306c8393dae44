//! The options of Cities & Knights.

use super::{cities, improvements, knights, maneuvers, progress};
use crate::{
    Track,
    rules::{base, prelude::*},
};

pub(super) fn add<W: Width>(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
    let (module, topology) = (&state.modules.cities_and_knights, state.topology());
    let buying = |purchase| Button::buying(state, seat, purchase);
    let at = |site: Option<CornerId>, action: fn(Corner) -> Action| {
        Ok(site.map(|id| action(topology.corner(id))))
    };
    let lacks = |card| module.held[seat][card] == 0;
    match out.kind {
        ActionKind::BuildKnight => out.add_at(buying(Purchase::Knight), || {
            require!(knights::has_piece(state, seat, 1), NoKnightLeft { seat, strength: 1 });
            at(knights::sites(state, seat).first(), |corner| Action::BuildKnight { corner })
        }),
        ActionKind::ActivateKnight => out.add_at(buying(Purchase::Activation), || {
            at(knights::inactive(state, seat).first(), |corner| Action::ActivateKnight { corner })
        }),
        ActionKind::PromoteKnight => out.add_at(buying(Purchase::Promotion), || {
            let own = knights::of(state, seat);
            let weakest = || own.iter().min_by_key(|&id| module.knights.at(id).strength);
            let knight = knights::promotable(state, seat).first().or_else(weakest);
            at(knight, |corner| Action::PromoteKnight { corner })
        }),
        ActionKind::MoveKnight => out.add_at(Button::AFTER_ROLL, || {
            let knight = maneuvers::readiest(state, knights::of(state, seat));
            at(knight, |corner| Action::MoveKnight { corner, to: None })
        }),
        ActionKind::ChaseRobber => {
            maneuvers::add_chase(state, seat, maneuvers::robber_chase(state), out);
        }
        ActionKind::BuildWall => out.add_at(buying(Purchase::Wall), || {
            let bare = state.cities_of(seat) - &cities::walls(state, seat);
            at(bare.first(), |corner| Action::BuildWall { corner })
        }),
        ActionKind::Improve => Track::ALL.iter().for_each(|&track| {
            let button = Button { track: Some(track), ..buying(improvements::purchase(track)) };
            out.add(button, || Ok(Action::Improve { track }));
        }),
        ActionKind::PlayProgressCard => {
            let held = module.held[seat].kinds().filter(|&card| !progress::is_discount(card));
            let mut held = held.peekable();
            if held.peek().is_none() {
                out.add_at(Button::IN_TURN.idle_if(true), || Ok(None));
            }
            for card in held {
                let button = Button { card: Some(card), ..Button::IN_TURN };
                out.add(button, || Ok(Action::PlayProgressCard { card }));
            }
        }
        ActionKind::PlayCrane => Track::ALL.iter().for_each(|&track| {
            let price = progress::science::crane_price(state, seat, track).into();
            let button = Button { track: Some(track), price, ..Button::AFTER_ROLL };
            out.add(button.idle_if(lacks(Card::Crane)), || Ok(Action::PlayCrane { track }));
        }),
        ActionKind::PlayMedicine => {
            let (card, price) = (Card::Medicine, progress::science::MEDICINE.into());
            out.add_at(Button { price, is_idle: lacks(card), ..Button::AFTER_ROLL }, || {
                require!(!lacks(card), CardNotHeld { seat, card });
                let site = base::options::nearest_city(state, seat);
                Ok(site.map(|corner| Action::PlayMedicine { corner }))
            });
        }
        ActionKind::UseCommercialHarbor => {
            let partners = module.harbor_offers.filter(|_| seat == state.turn.seat);
            let partner = partners.and_then(|seats| seats.iter().next());
            out.add_at(Button::AFTER_ROLL.idle_if(partner.is_none()), || {
                let held = state.seats[seat].hand.kinds().find(|kind| kind.is_basic());
                require!(partner.is_none() || held.is_some(), NothingToGive { seat });
                let resource = held.unwrap_or(Resource::Brick);
                Ok(partner.map(|partner| Action::UseCommercialHarbor { partner, resource }))
            });
        }
        _ => {}
    }
}
