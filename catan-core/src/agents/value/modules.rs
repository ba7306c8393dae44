//! What the modules add to how a seat stands.

use super::{
    inputs::{Group, Inputs},
    standing::Subject,
};
use crate::{
    Card, Counter, Module, Piece, Track,
    agents::model::{count, progress_cards, when},
};

impl Subject<'_> {
    pub(super) fn modules(&self, out: &mut Inputs) {
        if self.cache.board.has(Module::CitiesAndKnights) {
            out.group(Group::Cards, |out| {
                self.improvements(out);
                self.defense(out);
                self.progress_cards(out);
            });
        } else {
            out.group(Group::Cards, |out| self.development(out));
        }
        if self.game.modules().any(|module| module != Module::CitiesAndKnights) {
            out.group(Group::Scenarios, |out| self.scenarios(out));
        }
    }

    /// How much more it has of a counter than any opponent.
    fn lead(&self, counter: Counter) -> f32 {
        self.count(counter) - self.most(|other| count(self.game, other.seat, counter) as f32)
    }

    fn improvements(&self, out: &mut Inputs) {
        let board = &self.cache.board;
        let levels = [Counter::ScienceLevel, Counter::TradeLevel, Counter::PoliticsLevel];
        for (&track, counter) in Track::ALL.iter().zip(levels) {
            let (level, lead, kind) = (self.count(counter), self.lead(counter), track.commodity());
            let holds = board.metropolises[track as usize] == Some(self.own.seat);
            let cards = self.own.hand[kind].min(8.0);
            // How near it is to a level that would bring the metropolis.
            let goal = (level - lead + 1.0).max(4.0);
            let price = (goal * (goal + 1.0) - level * (level + 1.0)) / 2.0;
            let wait = (price - cards).max(0.0) / (board.seat(self.own.seat).income[kind] + 1.5);
            out.add([
                board.seat(self.own.seat).income[kind].min(20.0) / 6.0,
                cards / 3.0,
                level / 3.0,
            ]);
            out.add([lead.max(-3.0) / 3.0, when(!holds && goal <= 5.0, 1.0 / (1.0 + wait))]);
            out.flags([level >= 1.0, level >= 3.0, holds, holds && level == 5.0]);
        }
    }

    fn defense(&self, out: &mut Inputs) {
        let (board, seat) = (&self.cache.board, self.own.seat);
        let of_game = |counter| count(self.game, None, counter) as f32;
        let active = |seat| count(self.game, seat, Counter::ActiveStrength) as f32;
        let has_plain_city = |seat| board.seat(seat).cities > board.seat(seat).metropolises;
        let (own, lead) = (active(seat), self.lead(Counter::ActiveStrength));
        let strength: f32 = board.occupied(seat).map(|info| f32::from(info.strength())).sum();
        let shortfall = of_game(Counter::BarbarianStrength) - of_game(Counter::ActiveStrength);
        let nearness = (1.0 + of_game(Counter::BarbarianPosition)) / 7.0;
        let is_weakest = has_plain_city(seat)
            && self.opponents().all(|it| !has_plain_city(it.seat) || active(it.seat) >= own);
        out.add([strength / 4.0, own / 4.0, lead.clamp(-3.0, 3.0) / 3.0, nearness]);
        out.add([shortfall.clamp(-4.0, 4.0) / 3.0, (self.count(Counter::HandLimit) - 7.0) / 4.0]);
        out.add([
            when(is_weakest && shortfall > 0.0, nearness),
            when(lead > 0.0 && shortfall <= 0.0, nearness),
        ]);
        out.flags([strength == 0.0, board.seat(seat).cities == 0, !has_plain_city(seat)]);
        out.flags([of_game(Counter::RobberDormant) > 0.0]);
    }

    fn progress_cards(&self, out: &mut Inputs) {
        use Card::*;
        let cards = progress_cards(self.game, self.own.seat) as f32;
        let held = |cards: &[Card]| cards.iter().map(|&card| self.held(card)).sum::<f32>();
        out.add([cards / 3.0, when(cards >= 4.0, 1.0)]);
        if cards > 0.0 {
            out.add([held(&[Merchant]), held(&[Alchemist]), held(&[Medicine, Crane])]);
            out.add([held(&[Irrigation, Mining, ResourceMonopoly, TradeMonopoly])]);
            out.add([held(&[MasterMerchant, Wedding, Deserter, Spy])]);
        }
    }

    fn scenarios(&self, out: &mut Inputs) {
        use {Counter::*, Module::*};
        let (board, seat) = (&self.cache.board, self.own.seat);
        let modules = [
            Harbormaster,
            Cutters,
            CatanForTwo,
            Seafarers,
            Fishermen,
            Rivers,
            Caravans,
            BarbarianAttack,
            TradersAndBarbarians,
        ];
        out.flags(modules.map(|module| board.has(module)));
        // Each has the number beyond which more makes no difference.
        let counters = [
            (Wonder, 1.0),
            (WonderLevel, 4.0),
            (Warships, 7.0),
            (VillageCloth, 12.0),
            (Gold, 12.0),
            (FishTokens, 7.0),
            (Prisoners, 8.0),
            (CastleKnightsLeft, 6.0),
            (WagonLevel, 5.0),
            (Cargo, 1.0),
            (TradeTokens, 8.0),
            (HarborPoints, 5.0),
        ];
        let values = counters.map(|(counter, _)| self.game.counter(seat, counter));
        for (value, (_, most)) in values.into_iter().zip(counters) {
            out.add([2.0 * (value.unwrap_or(0) as f32).min(most) / most]);
        }
        let [wonder, _, warships, cloth, gold, _, prisoners, .., harbors] = values;
        out.flags([wonder, warships, cloth].map(|it| it.is_some()));
        // Two of these make a point.
        out.flags([cloth, prisoners].map(|it| it.unwrap_or(0) % 2 == 1));
        for (value, counter) in [(wonder, WonderLevel), (gold, Gold), (harbors, HarborPoints)] {
            out.add([value.map_or(0.0, |_| self.lead(counter).clamp(-4.0, 4.0) / 3.0)]);
        }
        let villages = board.network(seat).filter(|it| it.1.feature == Some(Piece::Village));
        let at_sea = when(board.has(Seafarers), 1.0 - self.count(ShipsLeft).min(15.0) / 15.0);
        out.add([f32::from(board.seat(seat).fortress) / 3.0, villages.count().min(6) as f32 / 2.0]);
        out.add([at_sea, self.count(AreaBonus).min(6.0) / 3.0, self.count(OldBoot)]);
        out.add([f32::from(board.seat(seat).damaged_roads.min(1))]);
    }
}
