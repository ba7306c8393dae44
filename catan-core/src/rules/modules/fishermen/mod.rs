//! The Fishermen of Catan: fishing grounds and a lake pay fish, which buy favors.

pub(super) mod boons;
mod position;
mod tokens;
mod waters;

use alloc::vec::Vec;

use super::{common, pairs};
use crate::{
    Counter, Error, Module, Placed,
    board::{Layout, RobberStart},
    error::ensure,
    random::Random,
    rules::{base::score, chance::Odds, hooks::Rules, prelude::*},
    state::AfterRoll,
    store::{Reader, Sight, Writer},
};

pub(crate) struct Fishermen;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fish {
    grounds: waters::Grounds,
    held: BySeat<tokens::Tokens>,
    /// Face down, with the old boot until it is drawn.
    supply: tokens::Tokens,
    spent: tokens::Tokens,
    boot: Option<Seat>,
}

impl Rules for Fishermen {
    const ACTIONS: &[ActionKind] = {
        use ActionKind::*;
        &[Pass, TakeResource, ChooseCard, SpendFish, GiveBoot]
    };
    const PIECES: &[Piece] = &[Piece::FishingGround];
    const AFTER_ROLL: &[AfterRoll] = &[AfterRoll::Fish];

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::Fishermen)
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.cards.extend([Card::OneFish, Card::TwoFish, Card::ThreeFish]);
        // FISH-4 holds on a Seafarers board too.
        if rules.has_sea {
            rules.plan.robber = RobberStart::OffBoard;
            waters::place_lake(rules);
        }
        Ok(())
    }

    fn accepts_terrains<W: Width>(rules: &Ruleset, layout: &Layout<W>) -> bool {
        waters::lakes_lie_inland(rules, layout)
    }

    fn dealt<W: Width>(state: &mut State<W>, random: &mut Random) {
        state.modules.fish.supply = tokens::all(&state.rules);
        waters::deal(state, random);
    }

    /// MIX-7.
    fn set_up<W: Width>(state: &mut State<W>, log: &mut Events) {
        for seat in state.rules.players {
            pairs::starting_fish(&state.rules)
                .iter()
                .for_each(|&card| tokens::draw(state, seat, card, log));
        }
    }

    /// FISH-5.
    fn started<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, _: &mut Events) {
        if pairs::starting_fish(&state.rules).is_empty() && waters::touches_water(state, corner) {
            state.agenda.then(Step::Catch { seat, count: 1 });
        }
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        boons::list(state, out);
        if state.turn.phase == Phase::Main {
            tokens::boot_receivers(state)
                .clockwise(state.turn.seat)
                .for_each(|receiver| out.add(Action::GiveBoot { receiver }));
        }
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            Action::SpendFish { boon, twos, threes } => {
                Some(boons::buy(state, boon, twos, threes, log))
            }
            Action::GiveBoot { receiver } if state.turn.phase == Phase::Main => {
                Some(tokens::give_boot(state, receiver, log))
            }
            _ => None,
        }
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        if question == Question::SwapFish {
            common::list_pass(true, out);
            common::list_cards(state.modules.fish.held[seat].kinds(), out);
        }
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        if let (Question::SwapFish, Action::ChooseCard { card }) = (question, action) {
            tokens::swap(state, seat, card, log);
        }
    }

    fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
        let Question::FishToken { seat } = question else { return None };
        (state.modules.fish.held[seat].total() < tokens::LIMIT)
            .then(|| Odds::pile(state.modules.fish.supply))
    }

    fn resolve<W: Width>(
        state: &mut State<W>,
        question: Question,
        outcome: Action,
        log: &mut Events,
    ) {
        if let (Question::FishToken { seat }, Action::Draw { card }) = (question, outcome) {
            tokens::draw(state, seat, card, log);
        }
    }

    fn run<W: Width>(state: &mut State<W>, step: Step, _: &mut Events) {
        if let Step::Catch { seat, count } = step {
            tokens::catch(state, seat, count);
        }
    }

    fn after_roll<W: Width>(state: &mut State<W>, stage: AfterRoll, _: &mut Events) {
        let Some(roll) = state.turn.roll().filter(|_| stage == AfterRoll::Fish) else { return };
        let owed = waters::catches(state, roll);
        if owed != BySeat::default() {
            owed.seats()
                .backward(state.turn.seat)
                .for_each(|seat| state.agenda.then(Step::Catch { seat, count: owed[seat] }));
        }
    }

    /// FISH-15.
    fn target<W: Width>(state: &State<W>, seat: Seat, target: &mut u8) {
        *target = target.saturating_add((state.modules.fish.boot == Some(seat)).into());
    }

    /// Passing the boot on can win the game.
    fn can_change_points<W: Width>(state: &State<W>) -> bool {
        state
            .modules
            .fish
            .boot
            .is_some_and(|seat| score::total(state, seat) >= state.rules.target.into())
    }

    fn pieces<W: Width>(state: &State<W>, out: &mut Vec<Placed>) {
        for ground in &state.modules.fish.grounds {
            out.extend(ground.corners.map(|corner| {
                Placed::new(Piece::FishingGround, None, state.topology().corner(corner))
                    .at_level(ground.number)
            }));
        }
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let fish = &state.modules.fish;
        let has_boot = |seat| i32::from(fish.boot == Some(seat));
        match counter {
            Counter::FishTokens => {
                Some(seat.map_or(fish.supply, |seat| fish.held[seat]).total() as i32)
            }
            Counter::OldBoot => seat.map(has_boot),
            Counter::VictoryPointTarget => {
                seat.map(|seat| i32::from(state.rules.target) + has_boot(seat))
            }
            _ => None,
        }
    }

    fn held<W: Width>(state: &State<W>, seat: Seat, card: Card) -> Option<u8> {
        Some(state.modules.fish.held[seat].count(card)).filter(|&count| count > 0)
    }

    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        position::read(state, position)
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        position::write(state, position);
    }

    fn redeal<W: Width>(state: &mut State<W>, sight: Sight, random: &mut Random) {
        position::redeal(state, sight, random);
    }

    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        let (fish, mut found) = (&state.modules.fish, state.modules.fish.supply);
        fish.held.0.into_iter().chain([fish.spent]).for_each(|tokens| found.add(tokens));
        found[Card::OldBoot] += u8::from(fish.boot.is_some());
        ensure!(found == tokens::all(&state.rules), "the fish tokens are not those of the game");
        ensure!(
            fish.held.0.iter().all(|held| held.total() <= tokens::LIMIT),
            "a player holds too many fish tokens"
        );
        Ok(())
    }
}
