//! Harbors and trade with the bank (BASE-61 to BASE-65).

use super::{bank, pieces};
use crate::{ActionKind, rules::prelude::*, state::SeatState};

const PLAIN_RATES: Hand = Hand::from_counts([4; 8]);
const GENERIC_RATES: Hand = Hand::from_counts([3; 8]);

/// Works out a seat's rates afresh.
pub(crate) fn derive_rates<W: Width>(state: &mut State<W>, seat: Seat) {
    let mut rates = Hand::from_counts([state.rules.bank_rate; 8]);
    let is_generic = rates == GENERIC_RATES;
    hooks::rates(state, seat, &mut rates);
    let owner = &mut state.seats[seat];
    (owner.rates, owner.has_generic_harbor) = (rates, is_generic);
    let active_buildings = pieces::active_buildings(state, seat);
    if !active_buildings.is_empty() {
        open_harbors(state, seat, |corner| active_buildings.contains(corner));
    }
}

/// The rates that give 2:1 for one kind.
pub(crate) fn special_rates(kind: Resource) -> Hand {
    PLAIN_RATES - Hand::of(kind, 2)
}

/// Both ends of every harbor.
pub(crate) fn harbor_corners<W: Width>(state: &State<W>) -> CornerSet<W> {
    state.layout.harbors().flat_map(|harbor| state.topology().ends(harbor.edge())).collect()
}

/// `seat` has built on the corners that pass `is_built` (BASE-64).
pub(crate) fn open_harbors<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    is_built: impl Fn(CornerId) -> bool,
) {
    let is_reached = |edge| state.rules.topology.ends(edge).into_iter().any(&is_built);
    for harbor in state.layout.harbors().filter(|harbor| is_reached(harbor.edge())) {
        let owner = &mut state.seats[seat];
        owner.has_generic_harbor |= harbor.resource().is_none();
        owner.rates = owner.rates.min(harbor.resource().map_or(GENERIC_RATES, special_rates));
    }
}

/// Whether the seat on turn may trade with the bank now.
#[inline]
pub(crate) fn check_open<W: Width>(state: &State<W>, action: ActionKind) -> Verdict {
    require!(state.turn.rights.trade_with_bank, NotInThisPart { action });
    require!(!state.turn.trading_ended, TradingEnded);
    Ok(())
}

#[inline]
pub(crate) fn list<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    if !state.turn.rights.trade_with_bank || state.turn.trading_ended {
        return;
    }
    let SeatState { hand, rates, .. } = state.seats[seat];
    for given in hand.reaching(rates) {
        let give = rates.only(given).into();
        let mut kinds = state.bank.kinds().without(given);
        out.add_many(kinds.len(), || Action::MaritimeTrade { give, get: kinds.pop_one().into() });
    }
}

/// The fewest and the most cards that `count` of one kind can buy, spent to the last card. Every
/// number between can be had too.
#[inline]
fn cards_bought<W: Width>(
    state: &State<W>,
    seat: Seat,
    resource: Resource,
    count: u8,
) -> Verdict<(u32, u32)> {
    let rate = state.seats[seat].rates.count(resource);
    // A player may use a worse rate than their best, unless an option forbids it (BASE-63,
    // BASE-119).
    let worst = if state.options().best_rate_only() { rate } else { state.rules.bank_rate };
    let is_even_or_mixable = count.is_multiple_of(2) || state.seats[seat].has_generic_harbor;
    let (fewest, most) = (count.div_ceil(worst), count / rate);
    require!(is_even_or_mixable && fewest <= most, WrongRate { seat, resource, count, rate });
    Ok((fewest.into(), most.into()))
}

/// As between players, each side gives something and no kind is on both sides (BASE-56, BASE-57).
#[inline]
fn check_sides<W: Width>(state: &State<W>, give: Cards, get: Cards) -> Verdict<(Hand, Hand)> {
    require!(!give.is_empty() && !get.is_empty(), EmptySide);
    check_kinds(state, give, get)
}

#[inline]
pub(crate) fn check_kinds<W: Width>(
    state: &State<W>,
    give: Cards,
    get: Cards,
) -> Verdict<(Hand, Hand)> {
    let (give, get) = (bank::in_play(state, give)?, bank::in_play(state, get)?);
    match give.kinds().within(get.kinds()).next() {
        Some(resource) => Err(IllegalAction::SameOnBothSides { resource }),
        None => Ok((give, get)),
    }
}

/// Whether it is one of the trades that [`list`] gives. Those are nearly all that are played.
#[inline]
fn is_listed<W: Width>(state: &State<W>, seat: Seat, give: Cards, get: Cards) -> bool {
    let SeatState { hand, rates, .. } = state.seats[seat];
    let (given, got) = (give.hand(), get.hand());
    let Some(kind) = given.kinds().within(hand.reaching(rates)).next() else { return false };
    let one = got.kinds().within(state.bank.kinds().without(kind)).pop_one();
    !one.is_empty() && give == rates.only(kind).into() && get == one.into()
}

#[inline(never)]
fn check_trade<W: Width>(state: &State<W>, seat: Seat, give: Cards, get: Cards) -> Verdict {
    let (given, got) = check_sides(state, give, get)?;
    let (mut fewest, mut most) = (0, 0);
    for resource in given.kinds() {
        let range = cards_bought(state, seat, resource, given.count(resource))?;
        (fewest, most) = (fewest + range.0, most + range.1);
    }
    let asked = got.total();
    require!(
        (fewest..=most).contains(&asked),
        UnevenTrade { buys: asked.clamp(fewest, most) as u16, asked: asked as u16 }
    );
    bank::check_holds(state, seat, given)?;
    bank::check_stock(state, got)
}

#[inline]
pub(crate) fn trade<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    give: Cards,
    get: Cards,
    log: &mut Events,
) -> Verdict {
    check_open(state, ActionKind::MaritimeTrade)?;
    if !is_listed(state, seat, give, get) {
        check_trade(state, seat, give, get)?;
    }
    bank::deposit(state, seat, give.hand());
    bank::withdraw(state, seat, get.hand());
    log.push(Event::MaritimeTraded { seat, give, get });
    Ok(())
}
