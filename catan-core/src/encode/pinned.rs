//! The words that version 1 of the encoding has columns and axes for. These lists never change, so
//! that a new word moves nothing. A later module's own words follow them, and only while it is on.

use alloc::vec::Vec;

use crate::{Award, Counter, QuestionKind, Terrain, schema::Vocabulary, state::Ruleset};

/// The columns of one kind of word.
pub(super) struct Columns<T: 'static> {
    base: &'static [T],
    /// What every game but the base game has besides.
    extended: &'static [T],
}

impl<T: Copy + PartialEq> Columns<T> {
    /// Those of a ruleset, given the words that it `declares`.
    pub(super) fn of(&self, rules: &Ruleset, declares: &[T]) -> Vec<T> {
        let mut words =
            [self.base, if rules.has_extensions() { self.extended } else { &[] }].concat();
        for &word in declares {
            if !words.contains(&word) {
                words.push(word);
            }
        }
        words
    }
}

pub(super) const TERRAINS: Columns<Terrain> = Columns {
    base: {
        use Terrain::*;
        &[Hills, Forest, Pasture, Fields, Mountains, Desert, Sea]
    },
    extended: {
        use Terrain::*;
        &[Gold, Fog, Lake, Swamp, Oasis, Castle, Quarry, Glassworks, TradeCastle]
    },
};

pub(super) const AWARDS: Columns<Award> =
    Columns { base: &[Award::LongestRoad, Award::LargestArmy], extended: &[Award::Harbormaster] };

/// Counters that a module of version 1 gained later. They follow from the pieces.
pub(super) const COUNTERS_LEFT_OUT: [Counter; 4] = {
    use Counter::*;
    [BasicKnightsLeft, StrongKnightsLeft, MightyKnightsLeft, WallsLeft]
};

#[rustfmt::skip]
pub(super) const QUESTIONS: Columns<QuestionKind> = {
    use QuestionKind::*;
    Columns {
        base: &[
            Roll, Main, AnswerOffer, CloseOffer, PlaceSettlement, PlaceRoad, Discard, MoveRobber,
            Steal, FreeRoad, Dice, StolenCard, DevelopmentCard,
        ],
        extended: &[
            PlaceCity, TakeResource, ChooseDesert, MaySteal, EcologyDie, ExhaustHex, EventCard,
            GiveToNeighbor, GiveAssistance, DamageRoad, PlaceNeutral, NeutralSettlement,
            NeutralRoad, GiveBack, NeutralKnight, NeutralPromotion, NeutralRoute, NeutralBridge,
            ForcedResource, GiveResourceBack, EventDie, ProgressCard, DiscardProgressCard,
            ChooseDeck, SendKnight, LoseCity, Aqueduct, PlaceMetropolis, MoveKnight, Retreat,
            ChaseRobber, Alchemist, Engineer, Inventor, Smith, CommercialHarbor, MasterMerchant,
            TakeCard, Merchant, MerchantFleet, ResourceMonopoly, TradeMonopoly, Bishop, Deserter,
            LoseKnight, DeserterStrength, PlaceDeserter, Diplomat, Rebuild, Intrigue, Spy,
            TakeProgressCard, Wedding, MoveShip, ChasePirate, FogTerrain, FogNumber, NextHarbor,
            PlaceHarbor, Plunder, CardOrCloth, LostCard, FortressDie, FishToken, SwapFish,
            FreeBridge, Bid, NameCamel, PlaceCamel, LandingRoll, BattleCard, PlaceCastleKnight,
            Treason, LandBarbarian, TakePrisoner, March, MoveCastleKnight, RollOff, LossDie,
            Journey, SwiftJourney, Cargo, DriveOffDie, PickBarbarian, PlaceBarbarian,
        ],
    }
};

/// The words along the axis of an action's field, for each vocabulary that one of them takes whole.
const AXES: [(&str, &str); 5] = [
    ("track", "science trade politics"),
    ("harbor_kind", "brick lumber wool grain ore generic"),
    ("wonder", "theater great_bridge monument great_wall cathedral library lighthouse"),
    ("boon", "remove_robber remove_pirate steal resource road bridge development_card grain"),
    ("point", "N S NE SE SW NW C"),
];

/// The numbers of the words along an axis. A vocabulary of a later module has all of its words.
pub(super) fn axis(vocabulary: &Vocabulary) -> impl Iterator<Item = u16> {
    let pinned = AXES.iter().find(|(name, _)| *name == vocabulary.name);
    let words = vocabulary.words.iter().filter(move |word| {
        pinned.is_none_or(|(_, names)| names.split(' ').any(|name| name == word.name))
    });
    words.map(|word| word.number)
}
