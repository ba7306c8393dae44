//! Cities & Knights with Barbarian Attack (MIX-18, MIX-19). The barbarians are those of the
//! scenario, and the knights have ranks but come from the castle.

mod cards;
mod position;
mod purchases;

use crate::{
    Counter, Error,
    Module::*,
    Track,
    rules::{
        self,
        base::score,
        chance::Odds,
        modules::barbarian_attack::{self, coast, ranks},
        prelude::*,
        ranges::{BYTE, Ranges},
    },
};

pub(crate) struct KnightsAndBarbarianAttack;

impl Extension for KnightsAndBarbarianAttack {
    const SPEC: Spec = Spec {
        plays_on_maps: false,
        actions: {
            use ActionKind::*;
            &[BuildCastleKnight, ActivateCastleKnight, PromoteCastleKnight]
        },
        questions: {
            use QuestionKind::*;
            &[CastleRetreat, ImprovementLanding, BishopHex, CastleDeserter]
        },
        also_answers: {
            use QuestionKind::*;
            &[Smith, Deserter, LoseKnight]
        },
        ..Spec::pair(&[CitiesAndKnights], &[BarbarianAttack])
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        // The neutral colors' knights are on corners in the one, and on edges in the other.
        conflict_unless!(
            !rules.config.has(CatanForTwo),
            ThreeModules { module: CitiesAndKnights, other: BarbarianAttack, third: CatanForTwo }
        );
        let knights = &mut rules.params.cities_and_knights;
        (knights.has_own_barbarians, knights.has_own_knights) = (false, false);
        (knights.bishop, knights.intrigue) = (Question::BishopHex, Question::TakePrisoner);
        knights.fixed_numbers = barbarian_attack::board::printed_coast(rules.config.players);
        let attack = &mut rules.params.barbarian_attack;
        (attack.has_ranks, attack.has_endless_supply, attack.has_deck) = (true, true, false);
        attack.prisoners_a_point = 3;
        Ok(())
    }

    /// The target is 13, not the 15 that both would add up to (MIX-2).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        use ActionKind::*;
        rules.target -= 2;
        let replaced = [BuildKnight, ActivateKnight, PromoteKnight, MoveKnight, ChaseRobber];
        rules.actions.retain(|kind| {
            !replaced.contains(kind) && !matches!(kind, BuyDevelopmentCard | PayGrain)
        });
        rules.pieces.retain(|&piece| piece != Piece::Knight);
        Ok(())
    }

    fn widen_ranges(_: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::Prisoners], BYTE);
        ranges.add_points(BYTE / 3);
        ranges.pieces.insert(Piece::CastleKnight, 8);
    }
}

impl<W: Width> Moves<W> for KnightsAndBarbarianAttack {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        purchases::list(state, out);
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        Some(match action {
            _ if state.turn.phase != Phase::Main => return None,
            Action::BuildCastleKnight { edge } => purchases::build(state, edge, log),
            Action::ActivateCastleKnight { edge } => purchases::activate(state, edge, log),
            Action::PromoteCastleKnight { edge } => purchases::buy_promotion(state, edge, log),
            _ => return None,
        })
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        purchases::add_options(state, seat, out);
    }

    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        cards::list_answers(state, question, seat, out);
    }

    fn answer(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        cards::answer(state, question, seat, action, log);
    }

    fn odds(_: &State<W>, question: Question) -> Option<Odds> {
        (question == Question::ImprovementLanding).then_some(Odds::Dice)
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        if let (Question::ImprovementLanding, Action::Dice { dice }) = (question, outcome) {
            log.push(Event::LandingRolled { dice });
            coast::land(state, dice[0] + dice[1], log);
        }
    }
}

impl<W: Width> Adjustments<W> for KnightsAndBarbarianAttack {
    /// A metropolis is never conquered, but while it would be, its owner cannot improve its track.
    fn bars_improvement(state: &State<W>, seat: Seat, track: Track) -> bool {
        state.modules.cities_and_knights.metropolises[track as usize].is_some_and(|corner| {
            state.owner_at(corner) == Some(seat) && coast::is_surrounded(state, corner)
        })
    }

    fn gives_effect(state: &State<W>, seat: Seat, card: Card) -> bool {
        cards::has_effect(state, seat, card)
    }
}

impl<W: Width> Reactions<W> for KnightsAndBarbarianAttack {
    /// The ship lands a barbarian on the number of the roll, before that number produces.
    fn ship_rolled(state: &mut State<W>, log: &mut Events) {
        coast::land(state, state.turn.dice[0] + state.turn.dice[1], log);
    }

    /// Each level brings one roll for a landing. A 7 lands nobody.
    fn improved(state: &mut State<W>) {
        state.agenda.draw(Question::ImprovementLanding);
    }

    fn progress_card_played(state: &mut State<W>, card: Card, log: &mut Events) {
        cards::played(state, card, log);
    }

    /// A metropolis frees its city, and the city that it has left may fall.
    fn built(state: &mut State<W>, _: Seat, piece: Piece, _: Place, log: &mut Events) {
        if piece == Piece::Metropolis {
            rules::recount(state, log);
        }
    }

    /// The merchant leaves a hex that is conquered.
    fn recounted(state: &mut State<W>, log: &mut Events) {
        let (merchant, barren) = (state.modules.cities_and_knights.merchant, &state.barren);
        if let Some((seat, hex)) = merchant.filter(|&(_, hex)| barren.contains(hex)) {
            state.modules.cities_and_knights.merchant = None;
            let place = state.topology().hex(hex).into();
            log.push(Event::Removed { seat, piece: Piece::Merchant, place });
            rules::base::maritime::derive_rates(state, seat);
            score::update(state, seat, log);
        }
    }
}

impl<W: Width> Slots<W> for KnightsAndBarbarianAttack {
    const ARMIES: Option<fn(&State<W>) -> BySeat<u8>> = Some(barbarian_attack::knights::strengths);
}

impl<W: Width> Bookkeeping<W> for KnightsAndBarbarianAttack {
    fn derive(state: &mut State<W>) {
        let metropolises = state.modules.cities_and_knights.metropolis_corners();
        state.modules.barbarian_attack.disabled_buildings -= &metropolises;
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        position::check(state)
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let (seat, strengths) = (seat?, || barbarian_attack::knights::strengths(state));
        Some(match counter {
            Counter::ActiveStrength => strengths()[seat].into(),
            Counter::BasicKnightsLeft => ranks::left(state, seat, 1),
            Counter::StrongKnightsLeft => ranks::left(state, seat, 2),
            Counter::MightyKnightsLeft => ranks::left(state, seat, 3),
            _ => return None,
        })
    }
}

unused_roles!(KnightsAndBarbarianAttack: Places, Robbery);
