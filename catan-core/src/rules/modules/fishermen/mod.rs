//! The Fishermen of Catan: fishing grounds and a lake pay fish, which buy favors.

mod board;
pub(crate) mod boons;
mod position;
mod tokens;
pub(crate) mod waters;

use alloc::vec::Vec;

use crate::{
    Counter, Error, Module, Placed,
    board::Layout,
    error::ensure,
    random::Random,
    rules::{base::score, chance::Odds, hooks::Rule, prelude::*, ranges::Ranges},
};

pub(crate) struct Fishermen;

#[derive(Debug, Default)]
pub(crate) struct Params {
    /// Each ground's corners, the middle one second, and its number on the `beginner` board.
    grounds: &'static [([Corner; 3], u8)],
    /// What each player starts with, in place of a token for a starting settlement by the water.
    pub(crate) starting_tokens: &'static [Card],
    /// How many fish less a player pays who is behind all others.
    pub(crate) discount_when_behind: u8,
    /// What seven fish ask, if they do not buy a development card.
    pub(crate) card_question: Option<Question>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FishermenState {
    grounds: waters::Grounds,
    held: BySeat<tokens::Tokens>,
    /// Face down, with the old boot until it is drawn.
    supply: tokens::Tokens,
    spent: tokens::Tokens,
    boot: Option<Seat>,
}

fn pay_fish<W: Width>(state: &mut State<W>, _: &mut Events) {
    let Some(roll) = state.turn.roll() else { return };
    let owed = waters::catches(state, roll);
    if owed != BySeat::default() {
        owed.seats()
            .backward(state.turn.seat)
            .for_each(|seat| state.agenda.then(Step::Catch { seat, count: owed[seat] }));
    }
}

impl HasData for Fishermen {
    type State<W: Width> = FishermenState;
    type Params = Params;
}

impl Extension for Fishermen {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Prompts, Mechanic::Island],
        plays_with: {
            use Module::*;
            &[FriendlyRobber, Harbormaster, EventCards, CatanForTwo, CitiesAndKnights, Seafarers]
        },
        players: 2..=6,
        plays_on_maps: true,
        terrains: &[Terrain::Lake],
        actions: {
            use ActionKind::*;
            &[Pass, TakeResource, ChooseCard, SpendFish, GiveBoot]
        },
        questions: &[QuestionKind::FishToken, QuestionKind::SwapFish],
        pieces: &[Piece::FishingGround],
        ..Spec::module(Module::Fishermen)
    };

    /// A board with sea has room for lakes and grounds of its own.
    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        if !rules.has_sea() {
            conflict_unless!(rules.board.is_some(), ModuleMap { module: Module::Fishermen });
            board::choose(rules);
        }
        Ok(())
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.cards.extend([Card::OneFish, Card::TwoFish, Card::ThreeFish]);

        Ok(())
    }

    fn accepts_terrains<W: Width>(rules: &Ruleset, layout: &Layout<W>) -> bool {
        waters::lakes_lie_inland(rules, layout)
    }

    fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {
        let all = tokens::all(rules);
        ranges.set([Counter::FishTokens], all.total() as i32);
        ranges.set([Counter::OldBoot], 1);
        ranges.raise(Counter::VictoryPointTarget, 1);
        ranges.cards.extend(all.kinds().map(|card| (card, tokens::LIMIT as i32)));
        // A position can put a corner in all the grounds.
        ranges.pieces.insert(Piece::FishingGround, 3 * 13);
        ranges.adds_numbers = true;
    }
}

impl<W: Width> Moves<W> for Fishermen {
    fn list_before_roll(state: &State<W>, out: &mut impl Sink) {
        boons::list_removals(state, out);
    }

    fn list_main(state: &State<W>, out: &mut impl Sink) {
        boons::list(state, out);
        tokens::boot_receivers(state)
            .clockwise(state.turn.seat)
            .for_each(|receiver| out.add(Action::GiveBoot { receiver }));
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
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

    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        if question == Question::SwapFish {
            list::pass(true, out);
            list::cards(state.modules.fishermen.held[seat].kinds(), out);
        }
    }

    fn answer(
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

    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        let Question::FishToken { seat } = question else { return None };
        (state.modules.fishermen.held[seat].total() < tokens::LIMIT)
            .then(|| Odds::pile(state.modules.fishermen.supply))
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        if let (Question::FishToken { seat }, Action::Draw { card }) = (question, outcome) {
            tokens::draw(state, seat, card, log);
        }
    }

    fn run(state: &mut State<W>, step: Step, _: &mut Events) {
        if let Step::Catch { seat, count } = step {
            tokens::catch(state, seat, count);
        }
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        match out.kind {
            ActionKind::SpendFish => boons::add_options(state, seat, out),
            ActionKind::GiveBoot => {
                let has_boot = state.modules.fishermen.boot == Some(seat);
                out.add_at(Button::AFTER_ROLL.idle_if(!has_boot), || {
                    require!(
                        state.turn.rights.maneuver,
                        NotInThisPart { action: ActionKind::GiveBoot }
                    );
                    require!(has_boot, NoBoot { seat });
                    Ok(None)
                });
            }
            _ => {}
        }
    }
}

impl<W: Width> Adjustments<W> for Fishermen {
    /// The holder of the old boot needs one more point (FISH-15).
    fn target(state: &State<W>, seat: Seat, target: &mut u8) {
        *target = target.saturating_add((state.modules.fishermen.boot == Some(seat)).into());
    }

    /// Passing the boot on can win the game.
    fn can_change_points(state: &State<W>) -> bool {
        state
            .modules
            .fishermen
            .boot
            .is_some_and(|seat| score::total(state, seat) >= state.rules.target.into())
    }
}

impl<W: Width> Reactions<W> for Fishermen {
    const AFTER_ROLL: &'static [(AfterRoll, Rule<W>)] = &[(AfterRoll::Fish, pay_fish)];

    fn dealt(state: &mut State<W>, random: &mut Random) {
        state.modules.fishermen.supply = tokens::all(&state.rules);
        waters::deal(state, random);
    }

    /// Deals the starting tokens, where the ruleset has any (MIX-7).
    fn set_up(state: &mut State<W>, log: &mut Events) {
        for seat in state.rules.players {
            state
                .rules
                .params
                .fishermen
                .starting_tokens
                .iter()
                .for_each(|&card| tokens::draw(state, seat, card, log));
        }
    }

    /// The second starting settlement draws a token if it is by the water (FISH-5).
    fn started(state: &mut State<W>, seat: Seat, corner: CornerId, _: &mut Events) {
        if state.rules.params.fishermen.starting_tokens.is_empty()
            && waters::touches_water(state, corner)
        {
            state.agenda.then(Step::Catch { seat, count: 1 });
        }
    }
}

impl<W: Width> Bookkeeping<W> for Fishermen {
    fn check(state: &State<W>) -> Result<(), Error> {
        let (fish, mut found) = (&state.modules.fishermen, state.modules.fishermen.supply);
        fish.held.0.into_iter().chain([fish.spent]).for_each(|tokens| found.add(tokens));
        found[Card::OldBoot] += u8::from(fish.boot.is_some());
        ensure!(found == tokens::all(&state.rules), "the fish tokens are not those of the game");
        ensure!(
            fish.held.0.iter().all(|held| held.total() <= tokens::LIMIT),
            "a player holds too many fish tokens"
        );
        Ok(())
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        for ground in &state.modules.fishermen.grounds {
            out.extend(ground.corners.map(|corner| {
                Placed::new(Piece::FishingGround, None, state.topology().corner(corner))
                    .at_level(ground.number)
            }));
        }
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let fish = &state.modules.fishermen;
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

    fn held(state: &State<W>, seat: Seat, card: Card) -> Option<u8> {
        Some(state.modules.fishermen.held[seat].count(card)).filter(|&count| count > 0)
    }
}

unused_roles!(Fishermen: Places, Robbery, Slots);
