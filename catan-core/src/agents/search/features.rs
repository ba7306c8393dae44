//! A seat's standing as numbers of about 0 to 1, for the network.

use crate::{
    Card, Counter, Game, Module, Purchase, Resource, Seat,
    agents::model::{Adjacency, Amounts, BoardCache, BoardInfo, count, progress_cards, target},
};

/// How many numbers describe a seat.
pub const FEATURES: usize = 56;

fn flag(is_set: bool) -> f32 {
    u8::from(is_set).into()
}

/// The pips of the best site that a seat has reached, how many it has, and the pips of the best
/// that is one road away.
fn room(adjacency: &Adjacency, board: &BoardInfo, seat: Seat) -> [f32; 3] {
    let (mut best, mut sites, mut next) = (0.0_f32, 0.0_f32, 0.0_f32);
    for (at, info) in
        board.network(seat).filter(|(_, it)| it.is_reached_by(seat) && !it.blocks(seat))
    {
        if info.is_site() {
            (best, sites) = (best.max(info.yields.total()), sites + 1.0);
        }
        for &(edge, to) in &adjacency.links[at] {
            let far = &board.corners[to];
            if board.edges[edge].owner.is_none() && far.is_site() && !far.is_reached_by(seat) {
                next = next.max(far.yields.total());
            }
        }
    }
    [best, sites.min(3.0), next]
}

/// `cache` must describe `game`.
pub(crate) fn features(cache: &BoardCache, game: &Game, seat: Seat) -> [f32; FEATURES] {
    let BoardCache { adjacency, board, .. } = cache;
    let of = |seat: Option<Seat>, counter| count(game, seat, counter) as f32;
    let own = |counter| of(Some(seat), counter);
    let others = || game.seats().without(seat).into_iter();
    let lead =
        |counter| own(counter) - others().map(|it| of(Some(it), counter)).fold(0.0, f32::max);
    let held = |card| f32::from(game.held(seat, card));
    let knights = board.has(Module::CitiesAndKnights);
    let with_knights = |value: &dyn Fn() -> f32| if knights { value() } else { 0.0 };

    let (owned, hand) = (board.seat(seat), Amounts::from(game.hand(seat)));
    let (income, rates) = (owned.income, Amounts::from(game.trade_rates(seat)));
    let [brick, lumber, wool, grain, ore, paper, cloth, coin] = income.0;
    let needs = |seat| target(game, seat) - game.victory_points(seat) as f32;
    let missing = |purchase| Amounts::from(game.nominal_cost(purchase)).beyond(hand).total();
    let robbed = game.robber().and_then(|hex| game.index_of(hex)).map_or(0.0, |hex| {
        let corners = adjacency.corners_of[hex].iter().map(|&at| &board.corners[at]);
        let sizes = corners.filter(|info| info.owner == Some(seat)).map(|info| info.size);
        board.hexes[hex].pips * f32::from(sizes.sum::<u8>())
    });
    let [best_site, sites, next_site] = room(adjacency, board, seat);
    let players = usize::from(game.players());
    let wait = (seat.index() + players - game.turn().index()) % players;
    let level = |counter, track: usize| {
        let is_open = board.metropolises[track].is_none_or(|holder| holder != seat);
        with_knights(&|| flag(is_open && lead(counter) >= 0.0) * own(counter) / 4.0)
    };
    [
        needs(seat) / 8.0,
        1.0 / needs(seat).max(1.0),
        others().map(needs).fold(f32::MAX, f32::min) / 8.0,
        wait as f32 / 3.0,
        brick / 10.0,
        lumber / 10.0,
        wool / 10.0,
        grain / 10.0,
        ore / 10.0,
        grain.min(ore) / 8.0,
        brick.min(lumber) / 8.0,
        Resource::BASIC.iter().map(|&kind| income[kind].min(3.0)).sum::<f32>() / 10.0 - 1.0,
        income.zip(rates, |pips, rate| pips / rate.max(2.0)).total() / 10.0,
        robbed / 8.0,
        hand.total().min(14.0) / 7.0,
        flag(hand.total() > own(Counter::HandLimit)),
        missing(Purchase::City) / 4.0,
        missing(Purchase::Settlement) / 4.0,
        missing(Purchase::DevelopmentCard) / 3.0,
        missing(Purchase::Road) / 2.0,
        f32::from(owned.settlements) / 4.0,
        f32::from(owned.cities) / 3.0,
        flag(own(Counter::SettlementsLeft) == 0.0),
        flag(owned.settlements == 0 || own(Counter::CitiesLeft) == 0.0),
        best_site / 8.0,
        sites / 2.0,
        next_site / 8.0,
        own(Counter::RoadLength) / 8.0,
        lead(Counter::RoadLength).clamp(-5.0, 4.0) / 3.0,
        flag(game.longest_road_holder() == Some(seat)),
        own(Counter::RoadsLeft).min(6.0) / 6.0 - 1.0,
        held(Card::Knight) / 2.0,
        (own(Counter::KnightsPlayed) + held(Card::Knight)).min(5.0) / 3.0,
        (lead(Counter::KnightsPlayed) + held(Card::Knight)).clamp(-3.0, 3.0) / 2.0,
        flag(game.largest_army_holder() == Some(seat)),
        held(Card::Monopoly),
        held(Card::YearOfPlenty) + held(Card::RoadBuilding),
        of(None, Counter::DeckSize).min(10.0) / 10.0,
        flag(knights),
        paper / 6.0,
        (cloth + coin) / 6.0,
        (hand[Resource::Paper] + hand[Resource::Cloth] + hand[Resource::Coin]) / 4.0,
        with_knights(&|| own(Counter::ScienceLevel).min(3.0) / 3.0),
        with_knights(&|| own(Counter::TradeLevel) / 3.0),
        with_knights(&|| own(Counter::PoliticsLevel) / 3.0),
        level(Counter::ScienceLevel, 0),
        level(Counter::TradeLevel, 1) + level(Counter::PoliticsLevel, 2),
        with_knights(&|| {
            board.occupied(seat).map(|info| f32::from(info.strength())).sum::<f32>() / 4.0
        }),
        with_knights(&|| lead(Counter::ActiveStrength).clamp(-3.0, 3.0) / 3.0),
        with_knights(&|| {
            let is_weak = of(None, Counter::BarbarianStrength) > of(None, Counter::ActiveStrength)
                && others().all(|it| {
                    of(Some(it), Counter::ActiveStrength) >= own(Counter::ActiveStrength)
                });
            flag(is_weak && owned.cities > owned.metropolises)
                * (2.0 + of(None, Counter::BarbarianPosition))
                / 8.0
        }),
        with_knights(&|| progress_cards(game, seat) as f32 / 3.0),
        own(Counter::WonderLevel) / 2.0 + flag(own(Counter::Wonder) > 0.0) / 2.0,
        f32::from(owned.fortress) / 3.0,
        own(Counter::Warships) / 4.0 + own(Counter::WagonLevel) / 4.0
            - own(Counter::CastleKnightsLeft) / 6.0,
        (own(Counter::Gold).min(10.0) + own(Counter::FishTokens)) / 6.0,
        own(Counter::VillageCloth) / 8.0 + own(Counter::Prisoners) / 6.0,
    ]
}
