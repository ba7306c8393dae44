//! The Wonders of Catan (SEA-112 to SEA-116).

use alloc::vec::Vec;

use crate::{
    Board, Counter, Error, Placed, Wonder,
    board::places::*,
    error::ensure,
    geometry::Large,
    rules::{
        base::{bank, maritime, score},
        keys::{Reader, Writer},
        mechanics::sea::ships,
        prelude::*,
        ranges::Ranges,
    },
};

pub(crate) struct WondersOfCatan;

struct Sites {
    wall: &'static [Corner],
    bridge: &'static [Corner],
    lighthouse: &'static [Corner],
    barred: &'static [Corner],
}

#[rustfmt::skip]
const SMALL: Sites = Sites {
    wall: &[s(3, -2), n(2, -1), s(2, -1), n(2, 0), n(1, 1)],
    bridge: &[s(-2, 2), n(-3, 3)],
    lighthouse: &[],
    barred: &[s(-2, 1), s(-3, 2), n(-2, 3), n(-3, 4)],
};

#[rustfmt::skip]
const LARGE: Sites = Sites {
    wall: &[s(4, -2), n(3, -1), s(4, -1), n(3, 0), n(3, 1)],
    bridge: &[s(-1, 2), n(-2, 3)],
    lighthouse: &[s(1, -3), n(0, -2)],
    barred: &[
        s(1, -4), s(0, -3), n(1, -2), n(0, -1), s(-1, 1), s(-2, 2), n(-1, 3), n(-2, 4),
    ],
};

/// The levels of a wonder (SEA-115).
const LEVELS: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct WondersState {
    claimed: BySeat<Option<Wonder>>,
    levels: BySeat<u8>,
}

fn printed(rules: &Ruleset) -> Sites {
    if rules.config.players >= 5 { LARGE } else { SMALL }
}

/// The wonders of this game.
fn all(rules: &Ruleset) -> &'static [Wonder] {
    if rules.config.players >= 5 { Wonder::ALL } else { &Wonder::ALL[..5] }
}

/// The corners on which a building meets a wonder's condition, for those that have any.
fn sites(rules: &Ruleset, wonder: Wonder) -> &'static [Corner] {
    match wonder {
        Wonder::GreatWall => printed(rules).wall,
        Wonder::GreatBridge => printed(rules).bridge,
        Wonder::Lighthouse => printed(rules).lighthouse,
        _ => &[],
    }
}

#[inline]
fn has_claimed<W: Width>(state: &State<W>, seat: Seat) -> bool {
    state.modules.wonders.claimed[seat].is_some()
}

#[inline]
fn meets_condition<W: Width>(state: &State<W>, seat: Seat, wonder: Wonder) -> bool {
    let cities = state.cities_of(seat);
    match wonder {
        Wonder::Theater | Wonder::Library => cities.has_more_than(1),
        Wonder::Monument => {
            state.seats[seat].road_length >= 5
                && !cities.is_empty()
                && cities.meets(&maritime::harbor_corners(state))
        }
        Wonder::Cathedral => !cities.is_empty() && score::total(state, seat) >= 6,
        _ => state.buildings_of(seat).meets(&state.rules.params.wonders[wonder as usize].resized()),
    }
}

/// A claim uses up a ship from the supply, but not in the 6th edition (SEA-114, SIX-18).
#[inline]
fn claim_takes_ship<W: Width>(state: &State<W>) -> bool {
    !state.options().is_sixth_edition()
}

/// A player may claim one free wonder whose condition they meet (SEA-113).
#[inline]
fn check_claim<W: Width>(state: &State<W>, wonder: Wonder) -> Verdict {
    let (seat, claimed) = (state.turn.seat, &state.modules.wonders.claimed);
    require!(claimed[seat].is_none(), HasWonder { seat });
    require!(
        all(&state.rules).contains(&wonder) && !claimed.0.contains(&Some(wonder)),
        WonderTaken { wonder }
    );
    require!(meets_condition(state, seat, wonder), WonderNotEarned { seat, wonder });
    require!(
        !claim_takes_ship(state) || ships::supply(state, seat) > 0,
        NoPieceLeft { seat, piece: Piece::Ship }
    );
    Ok(())
}

fn claim<W: Width>(state: &mut State<W>, wonder: Wonder, log: &mut Events) -> Verdict {
    check_claim(state, wonder)?;
    let seat = state.turn.seat;
    state.modules.wonders.claimed[seat] = Some(wonder);
    log.push(Event::WonderClaimed { seat, wonder });
    Ok(())
}

fn build<W: Width>(state: &mut State<W>, log: &mut Events) -> Verdict {
    let (seat, purchase) = (state.turn.seat, Purchase::WonderLevel);
    require!(has_claimed(state, seat), NoWonder { seat });
    require!(state.modules.wonders.levels[seat] < LEVELS, TopLevel { seat, purchase });
    bank::buy(state, seat, purchase, log)?;
    state.modules.wonders.levels[seat] += 1;
    tell::counter(seat, Counter::WonderLevel, state.modules.wonders.levels[seat], log);
    score::retarget(state);
    Ok(())
}

impl HasData for WondersOfCatan {
    type State<W: Width> = WondersState;
    /// The sites of each wonder, by its number.
    type Params = [CornerSet<Large>; Wonder::ALL.len()];
}

impl Extension for WondersOfCatan {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Sea],
        plays_on_maps: false,
        actions: &[ActionKind::ClaimWonder, ActionKind::BuildWonder],
        pieces: &[Piece::WonderSite],
        ..Spec::when(When::Board(Board::Wonders))
    };

    /// No starting settlement goes on a wonder's site, or on some corners next to one (SEA-112).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        let Sites { wall, bridge, lighthouse, barred } = printed(rules);
        rules.plan.map_rules.barred = [wall, bridge, lighthouse, barred].concat();
        Ok(())
    }

    fn precompute(rules: &mut Ruleset) {
        for &wonder in Wonder::ALL {
            let corners =
                sites(rules, wonder).iter().filter_map(|&it| rules.topology.corner_id(it));
            rules.params.wonders[wonder as usize] = corners.collect();
        }
    }

    fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::Wonder], all(rules).len() as i32);
        ranges.set([Counter::WonderLevel], LEVELS.into());
        // A corner can be a site for several wonders.
        ranges.pieces.insert(Piece::WonderSite, all(rules).iter().map(|&it| it as i32 + 1).sum());
    }
}

impl<W: Width> Moves<W> for WondersOfCatan {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        let seat = state.turn.seat;
        if !has_claimed(state, seat) {
            let earned = all(&state.rules).iter().filter(|&&wonder| {
                meets_condition(state, seat, wonder) && check_claim(state, wonder).is_ok()
            });
            earned.for_each(|&wonder| out.add(Action::ClaimWonder { wonder }));
        } else if Self::price(state, seat, Purchase::WonderLevel)
            .is_some_and(|price| state.seats[seat].hand.covers(price))
        {
            out.add(Action::BuildWonder);
        }
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            _ if state.turn.phase != Phase::Main => None,
            Action::ClaimWonder { wonder } => Some(claim(state, wonder, log)),
            Action::BuildWonder => Some(build(state, log)),
            _ => None,
        }
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        let has_wonder = has_claimed(state, seat);
        match out.kind {
            ActionKind::ClaimWonder => all(&state.rules).iter().for_each(|&wonder| {
                let button = Button { wonder: Some(wonder), ..Button::AFTER_ROLL };
                out.add(button.idle_if(has_wonder), || Ok(Action::ClaimWonder { wonder }));
            }),
            ActionKind::BuildWonder => {
                let button = Button::buying(state, seat, Purchase::WonderLevel);
                out.add(button.idle_if(!has_wonder), || Ok(Action::BuildWonder));
            }
            _ => {}
        }
    }
}

impl<W: Width> Adjustments<W> for WondersOfCatan {
    /// The last level wins outright. The usual target wins only with the sole highest level
    /// (SEA-116).
    fn target(state: &State<W>, seat: Seat, target: &mut u8) {
        let levels = state.modules.wonders.levels;
        if levels[seat] == LEVELS {
            *target = 0;
        } else if score::leaders(levels, 1).sole() != Some(seat) {
            *target = u8::MAX;
        }
    }

    fn price(state: &State<W>, seat: Seat, purchase: Purchase) -> Option<Hand> {
        let wonders = &state.modules.wonders;
        let wonder = wonders.claimed[seat]
            .filter(|_| purchase == Purchase::WonderLevel && wonders.levels[seat] < LEVELS)?;
        Some(Hand::five(match wonder {
            Wonder::Theater | Wonder::Library => [1, 1, 3, 0, 0],
            Wonder::GreatBridge | Wonder::Lighthouse => [0, 3, 1, 1, 0],
            Wonder::Monument => [0, 0, 0, 3, 2],
            Wonder::GreatWall => [3, 1, 0, 1, 0],
            Wonder::Cathedral => [1, 0, 0, 1, 3],
        }))
    }

    fn ships_set_aside(state: &State<W>, seat: Seat) -> Option<u8> {
        Some((has_claimed(state, seat) && claim_takes_ship(state)).into())
    }
}

impl<W: Width> Bookkeeping<W> for WondersOfCatan {
    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        for &wonder in all(&state.rules) {
            let marker = |&corner: &Corner| {
                Placed::new(Piece::WonderSite, None, corner).at_level(wonder as u8)
            };
            out.extend(sites(&state.rules, wonder).iter().map(marker));
        }
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let wonders = &state.modules.wonders;
        match counter {
            Counter::Wonder => Some(wonders.claimed[seat?].map_or(0, |wonder| wonder as i32 + 1)),
            Counter::WonderLevel => Some(wonders.levels[seat?].into()),
            _ => None,
        }
    }
}

impl<W: Width> Storage<W> for WondersOfCatan {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        let (wonders, all) = (&mut state.modules.wonders, all(&state.rules));
        position.each(state.rules.players, |seat, fields| {
            let (wonder, level) = (
                fields.optional(Counter::Wonder.name())?,
                fields.or_default(Counter::WonderLevel.name())?,
            );
            if let Some(wonder) = wonder {
                ensure!(
                    all.contains(&wonder) && !wonders.claimed.0.contains(&Some(wonder)),
                    "{wonder} is taken, or not in this game"
                );
            }
            ensure!(
                level <= LEVELS * u8::from(wonder.is_some()),
                "a level needs a wonder, which has {LEVELS}"
            );
            (wonders.claimed[seat], wonders.levels[seat]) = (wonder, level);
            Ok(())
        })
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let wonders = &state.modules.wonders;
        for seat in state.rules.players {
            position.seats[seat]
                .put(Counter::Wonder.name(), wonders.claimed[seat])
                .put(Counter::WonderLevel.name(), wonders.levels[seat]);
        }
    }
}

unused_roles!(WondersOfCatan: Places, Robbery, Reactions, Slots);
