//! The keys that the Fishermen add to a position.

use super::{
    Fishermen,
    tokens::{self, LIMIT, Tokens},
    waters::Ground,
};
use crate::{
    Counter,
    board::read_number,
    error::{Error, ensure, invalid},
    random::{Random, Stream},
    rules::{
        keys::{Reader, Writer},
        piles::{Family, Holder, Piles},
        prelude::*,
        secrets::Sight,
    },
    wire::{Fields, Json, Object},
};

impl<W: Width> Storage<W> for Fishermen {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let (fish, rules, sight) = (&mut state.modules.fishermen, &state.rules, position.sight);
        let read_ground = |json| {
            Fields::read_all(json, |fields| {
                let corners = fields.required_with("corners", |json| {
                    json.items(|json| rules.topology.read_corner(json))?
                        .try_into()
                        .map_err(|_| json.is_not("three corners"))
                })?;
                Ok(Ground { corners, number: fields.required_with("number", read_number)? })
            })
        };
        if let Some(grounds) =
            position.game.optional_with("fishing_grounds", |json| json.items(read_ground))?
        {
            ensure!(
                grounds.len() <= fish.grounds.capacity(),
                "no board has {} fishing grounds",
                grounds.len()
            );
            fish.grounds = grounds.into_iter().collect();
        }

        fish.supply = tokens::all(rules);
        fish.boot = position.seat(Counter::OldBoot.name(), rules.players)?;
        fish.supply[Card::OldBoot] = fish.boot.is_none().into();
        let mut take = |fields: &mut Fields<'_>, key| {
            let tokens: Tokens = fields.or_default(key)?;
            ensure!(
                tokens[Card::OldBoot] == 0,
                "the old boot is not among the {key}; the key old_boot names its holder"
            );
            fish.supply.remove(tokens).map(|()| tokens).map_err(|error| error.at(key))
        };
        fish.spent = take(&mut position.game, "spent_fish")?;
        let mut hidden = BySeat::<u32>::default();
        position.each(rules.players, |seat, fields| {
            if sight.sees(seat) {
                fish.held[seat] = take(fields, "fish")?
            } else {
                hidden[seat] = fields.required(Counter::FishTokens.name())?
            }
            ensure!(
                fish.held[seat].total().max(hidden[seat]) <= LIMIT,
                "a player holds at most {LIMIT} fish tokens"
            );
            Ok(())
        })?;
        deal(state, hidden, &mut Random::new(0, Stream::Sample))
            .ok_or_else(|| invalid!("more fish tokens are hidden than are left"))
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let fish = &state.modules.fishermen;
        let write = |ground: &Ground| {
            Object::default()
                .put("corners", state.topology().corner_list(ground.corners))
                .put("number", ground.number)
                .finish()
        };
        position.game.set("fishing_grounds", Json::List(fish.grounds.iter().map(write).collect()));
        position.game.put("spent_fish", fish.spent).put(Counter::OldBoot.name(), fish.boot);
        for seat in state.rules.players {
            if position.sight.sees(seat) {
                position.seats[seat].put("fish", fish.held[seat]);
            } else {
                position.seats[seat].put(Counter::FishTokens.name(), fish.held[seat].total());
            }
        }
    }

    fn redeal(state: &mut State<W>, sight: Sight, random: &mut Random) {
        let fish = &mut state.modules.fishermen;
        let counts = BySeat::of(state.rules.players.filter(|seat| !sight.sees(seat)), |seat| {
            fish.supply.add(fish.held[seat]);
            core::mem::take(&mut fish.held[seat]).total()
        });
        deal(state, counts, random);
    }

    fn piles(state: &State<W>, family: Family, sight: Sight) -> Option<Piles> {
        (family == Family::Fish).then(|| {
            let (fish, mut piles) = (&state.modules.fishermen, Piles::default());
            for seat in state.rules.players {
                piles.counts[seat] = family.counts(|card| fish.held[seat][card]);
                piles.is_seen[seat] = sight.sees(seat);
            }
            piles.counts[Holder::STOCK] = family.counts(|card| fish.supply[card]);
            piles.counts[Holder::FACE_UP] = family.counts(|card| fish.spent[card]);
            piles
        })
    }

    fn set_piles(state: &mut State<W>, family: Family, piles: &Piles) {
        let fish = &mut state.modules.fishermen;
        for (kind, card) in family.cards().enumerate().filter(|_| family == Family::Fish) {
            state
                .rules
                .players
                .iter()
                .for_each(|seat| fish.held[seat][card] = piles.counts[seat][kind]);
            fish.supply[card] = piles.counts[Holder::STOCK][kind];
        }
    }
}

fn deal<W: Width>(state: &mut State<W>, counts: BySeat<u32>, random: &mut Random) -> Option<()> {
    let fish = &mut state.modules.fishermen;
    for seat in state.rules.players {
        for _ in 0..counts[seat] {
            fish.held[seat][fish.supply.draw(random, |card| card != Card::OldBoot)?] += 1;
        }
    }
    Some(())
}
