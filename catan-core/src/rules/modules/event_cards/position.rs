//! The keys that Event Cards adds to a position.

use super::{EventCards, cards::CARDS, damage};
use crate::{
    error::{Error, ensure},
    random::Random,
    rules::{
        base::bank,
        keys::{Reader, Writer},
        prelude::*,
        secrets::Sight,
    },
    wire::{Json, Wire},
};

impl<W: Width> Storage<W> for EventCards {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let (deck, topology) = (&mut state.modules.event_cards, &state.rules.topology);
        let drawn =
            position.game.optional_with("event_cards_drawn", |json| json.items(read_card))?;
        for index in drawn.unwrap_or_default() {
            ensure!(!deck.is_drawn(index), "event card {index} is drawn twice");
            deck.drawn |= 1 << index;
        }
        deck.top = position.game.optional_with("event_card", read_card)?;
        let sight = position.sight;
        position.each(state.rules.players, |seat, fields| {
            let edges = fields.optional_with("damaged_roads", |json| {
                json.items(|json| topology.read_edge(json))
            })?;
            for edge in edges.unwrap_or_default() {
                ensure!(
                    state.seats[seat].roads.contains(edge),
                    "{} is damaged, but not among the roads",
                    topology.edge(edge)
                );
                deck.damaged.insert(edge);
            }
            // A hidden gift is made up when the hands are dealt.
            deck.gifts[seat] = if sight.sees(seat) {
                fields.optional("gift")?
            } else {
                fields.or_default::<bool>("has_gift")?.then_some(Resource::Brick)
            };
            Ok(())
        })?;
        deck.gifts = position.pending(deck.gifts);
        Ok(())
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let deck = &state.modules.event_cards;
        position.game.set(
            "event_cards_drawn",
            Json::list_of((1..=CARDS).filter(|&index| deck.is_drawn(index))),
        );
        position.game.put_if_any("event_card", deck.top);
        for seat in state.rules.players {
            let edges = state.topology().edge_list(damage::damaged(state, seat));
            let object = position.seats[seat].put("damaged_roads", edges);
            if position.sight.sees(seat) {
                object.put_if_any("gift", deck.gifts[seat])
            } else {
                object.put_if_any("has_gift", deck.gifts[seat].is_some())
            };
        }
    }

    fn redeal(state: &mut State<W>, sight: Sight, random: &mut Random) {
        for seat in bank::card_holders(state).filter(|seat| !sight.sees(seat)) {
            if let Some(gift) = &mut state.modules.event_cards.gifts[seat] {
                *gift = state.seats[seat].hand.pick(random);
            }
        }
    }
}

fn read_card(json: &Json) -> Result<u8, Error> {
    let index = u8::read(json).ok().filter(|index| (1..=CARDS).contains(index));
    index.ok_or_else(|| json.is_not(format_args!("an event card, from 1 to {CARDS}")))
}
