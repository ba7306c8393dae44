//! Cities & Knights: progress cards.

use super::{Amounts, Evaluator, max_of, progress_cards, when};
use crate::{Action, Card, Cards, Corner, Edge, Hex, Purchase, Resource, Track};

/// How many progress cards a seat may keep.
const HAND_LIMIT: i32 = 4;

impl Evaluator<'_> {
    /// Most cards are played at once. The others wait for a use, unless the hand is full.
    pub(super) fn progress_score(&self, card: Card) -> f32 {
        let is_full = progress_cards(self.view, self.seat) >= HAND_LIMIT;
        // What brings cards comes before any purchase.
        if self.is_timely(card) { 4.0 + keep_worth(card) } else { when(is_full, 0.2) - 0.1 }
    }

    /// A card for which it has no use now is the first to go.
    pub(super) fn held_worth(&self, card: Card) -> f32 {
        keep_worth(card) * if self.is_timely(card) { 1.0 } else { 0.3 }
    }

    fn is_timely(&self, card: Card) -> bool {
        match card {
            Card::Warlord => self.own_corners().any(|info| info.has_inactive_knight()),
            Card::Smith => self.can_promote(),
            Card::MerchantFleet => self.view.resources().any(|kind| self.fleet_worth(kind) >= 1.0),
            Card::CommercialHarbor => Resource::BASIC.iter().any(|&kind| self.hand[kind] > 0.0),
            Card::Wedding | Card::Saboteur | Card::MasterMerchant => {
                let points = |seat| self.view.public_victory_points(seat);
                let mut ahead = self.opponents().filter(|&seat| points(seat) > points(self.seat));
                ahead.any(|seat| self.view.hand_size(seat) >= 2)
            }
            _ => true,
        }
    }

    pub(super) fn crane_score(&self, track: Track) -> f32 {
        let cost = Cards::of(track.commodity(), self.level(self.seat, track) as u8);
        self.level_worth(track) + self.exchange(cost, Cards::NONE)
    }

    pub(super) fn medicine_score(&self, corner: Corner) -> f32 {
        self.buy(Purchase::City, self.city_worth(self.corner(corner))) + 0.2
    }

    /// How many more cards 2:1 would get for a kind.
    pub(super) fn fleet_worth(&self, kind: Resource) -> f32 {
        let held = self.view.hand()[kind];
        when(
            kind != Resource::Gold,
            f32::from(held / 2) - f32::from(held / self.view.trade_rates(self.seat)[kind].max(2)),
        )
    }

    /// The worth of the Alchemist's roll. A low red die draws more cards.
    pub(super) fn dice_score(&self, [red, other]: [u8; 2]) -> f32 {
        let mut cards = Amounts::default();
        for (at, &hex) in self.adjacency.hexes.iter().enumerate() {
            let tile = self.board.hexes[at];
            let pays = tile.bears(red.saturating_add(other));
            if pays && self.view.robber() != Some(hex) {
                let one = tile.yields() * (1.0 / tile.pips.max(1.0));
                for (_, size) in self.buildings(at).filter(|&(owner, _)| owner == self.seat) {
                    cards += one + self.board.city_share(one) * (size - 1.0);
                }
            }
        }
        self.extra_cards_worth(cards) + cards.total() * self.weights.card - 0.01 * f32::from(red)
    }

    /// The worth of swapping the number of `hex` with that of `first`, or with the best there is.
    pub(super) fn swap_worth(&self, hex: Hex, first: Option<Hex>) -> f32 {
        let swap = |other: Hex| {
            let [a, b] = [hex, other].map(|hex| self.at(hex));
            let drop = self.board.hexes[a].pips - self.board.hexes[b].pips;
            drop * (self.pip_harm(a) - self.pip_harm(b))
        };
        let others = self.legal.iter().filter_map(|action| match action {
            Action::ChooseHex { hex } => Some(*hex),
            _ => None,
        });
        first.map_or_else(|| max_of(others.map(swap)), swap)
    }

    pub(super) fn merchant_worth(&self, hex: Hex) -> f32 {
        let kind = self.board.hexes[self.at(hex)].terrain.resource();
        kind.map_or(0.0, |kind| {
            (self.income[kind] + 3.0 * self.hand[kind]) * (self.rates[kind] - 2.0)
        })
    }

    /// The worth of removing a road: the most for that of a leader with a long one.
    pub(super) fn diplomat_worth(&self, edge: Edge) -> f32 {
        let owner = self.edge(edge).owner;
        owner.map_or(0.0, |seat| self.harm_weight(seat) * f32::from(self.view.road_length(seat)))
    }
}

/// How much a progress card is worth having, from 0 to 1.
fn keep_worth(card: Card) -> f32 {
    use Card::*;
    match card {
        Merchant => 1.0,
        Alchemist | Irrigation | Mining | ResourceMonopoly | MasterMerchant => 0.8,
        Medicine | ProgressRoadBuilding | TradeMonopoly | Wedding | Deserter | Spy => 0.6,
        Crane | Inventor | Smith | Bishop | CommercialHarbor | Warlord => 0.4,
        _ => 0.2,
    }
}
