//! Catan for Two with Cities & Knights (MIX-14).

use crate::{
    Error,
    Module::*,
    random::Random,
    rules::{
        base::{bank, robber},
        chance::Odds,
        mechanics::gifts,
        modules::{
            catan_for_two::{
                neutrals::{self, NEUTRALS},
                tokens,
            },
            cities_and_knights::knights::{self, Knight},
        },
        prelude::*,
        secrets::{self, Sight},
    },
    state::Frame,
};

pub(crate) struct TwoAndKnights;

/// Where `neutral` may have a new knight.
fn knight_sites<W: Width>(state: &State<W>, neutral: Seat) -> CornerSet<W> {
    knights::sites(state, neutral).only_if(knights::has_piece(state, neutral, 1))
}

/// The basic knights of the neutrals that have a strong one left.
fn promotable<W: Width>(state: &State<W>) -> CornerSet<W> {
    let able = NEUTRALS.into_iter().filter(|&neutral| knights::has_piece(state, neutral, 2));
    let corner_pieces =
        able.fold(CornerSet::<W>::new(), |all, neutral| all | &state.seats[neutral].corner_pieces);
    corner_pieces & &state.modules.cities_and_knights.knights.of_strength(1)
}

/// A forced trade that includes commodities costs double. This is its price, if it may be played.
fn check_full_trade<W: Width>(state: &State<W>) -> Verdict<u8> {
    let price = tokens::check_price(state, 2 * tokens::price(state))?;
    tokens::check_forced_trade(state).map(|()| price)
}

fn force_full_trade<W: Width>(state: &mut State<W>, log: &mut Events) -> Verdict {
    tokens::pay(state, check_full_trade(state)?, log);
    tokens::force_trade(state, None);
    Ok(())
}

/// Once a turn, a knight may leave the board for as many tokens as its strength.
fn retire<W: Width>(state: &mut State<W>, corner: Corner, log: &mut Events) -> Verdict {
    let (seat, id, action) =
        (state.turn.seat, knights::own_knight(state, corner)?, ActionKind::RetireKnight);
    require!(state.rules.params.catan_for_two.has_trade_tokens, NotNow { action });
    require!(!state.modules.catan_for_two.has_discarded_knight, OncePerTurn { action });
    state.modules.catan_for_two.has_discarded_knight = true;
    tokens::earn(state, seat, state.modules.cities_and_knights.knights.at(id).strength, log);
    knights::remove(state, seat, id, log);
    Ok(())
}

impl Extension for TwoAndKnights {
    const SPEC: Spec = Spec {
        actions: &[
            ActionKind::BuildNeutralKnight,
            ActionKind::RetireKnight,
            ActionKind::ForceFullTrade,
        ],
        questions: &[
            QuestionKind::NeutralKnight,
            QuestionKind::NeutralPromotion,
            QuestionKind::ForcedResource,
            QuestionKind::GiveResourceBack,
        ],
        ..Spec::pair(&[CatanForTwo], &[CitiesAndKnights])
    };

    /// The plain forced trade leaves commodities out.
    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        rules.params.catan_for_two.forced_trade =
            Some((Question::ForcedResource, Question::GiveResourceBack));
        Ok(())
    }
}

impl<W: Width> Moves<W> for TwoAndKnights {
    fn list_before_roll(state: &State<W>, out: &mut impl Sink) {
        if state.rules.params.catan_for_two.has_trade_tokens
            && !state.modules.catan_for_two.has_discarded_knight
        {
            let own = knights::of(state, state.turn.seat);
            list::corners(state, own, |corner| Action::RetireKnight { corner }, out);
        }
        if check_full_trade(state).is_ok() {
            out.add(Action::ForceFullTrade);
        }
    }

    fn list_main(state: &State<W>, out: &mut impl Sink) {
        Self::list_before_roll(state, out);
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            Action::RetireKnight { corner } => Some(retire(state, corner, log)),
            Action::ForceFullTrade => Some(force_full_trade(state, log)),
            _ => None,
        }
    }

    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        match question {
            Question::NeutralKnight => {
                for neutral in NEUTRALS {
                    let action = |corner| Action::BuildNeutralKnight { neutral, corner };
                    list::corners(state, knight_sites(state, neutral), action, out);
                }
            }
            Question::NeutralPromotion => {
                list::corners(state, promotable(state), choose::CORNER, out)
            }
            // Whether the player has a resource is hidden, so one who has none passes.
            Question::GiveResourceBack => {
                let (resources, receiver) =
                    (bank::basic(state.seats[seat].hand), tokens::opponent(seat));
                list::pass(resources.is_empty(), out);
                resources.kinds().for_each(|resource| out.add(Action::Give { receiver, resource }));
            }
            _ => {}
        }
    }

    fn answer(state: &mut State<W>, _: Question, seat: Seat, action: Action, log: &mut Events) {
        match action {
            Action::BuildNeutralKnight { neutral, corner } => {
                knights::put(state, neutral, state.corner(corner), Knight::BASIC, log)
            }
            Action::ChooseCorner { corner } => knights::promote(state, state.corner(corner), log),
            Action::Give { receiver, resource } => {
                gifts::give(state, seat, receiver, resource, log)
            }
            _ => {}
        }
    }

    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        let hand = state.seats[tokens::opponent(state.turn.seat)].hand;
        (question == Question::ForcedResource).then(|| Odds::Resources(bank::basic(hand)))
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        if let (Question::ForcedResource, Action::Draw { card }) = (question, outcome)
            && let Some(resource) = card.resource()
        {
            robber::take(state, state.turn.seat, tokens::opponent(state.turn.seat), resource, log);
        }
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        match out.kind {
            ActionKind::RetireKnight => {
                let knight = knights::of(state, seat).first().map(|id| state.topology().corner(id));
                let is_idle =
                    knight.is_none() || !state.rules.params.catan_for_two.has_trade_tokens;
                out.add_at(Button::IN_TURN.idle_if(is_idle), || {
                    Ok(knight.map(|corner| Action::RetireKnight { corner }))
                });
            }
            ActionKind::ForceFullTrade => {
                tokens::add_option(
                    state,
                    2 * tokens::price_for(state, seat),
                    Action::ForceFullTrade,
                    out,
                );
            }
            _ => {}
        }
    }
}

impl<W: Width> Adjustments<W> for TwoAndKnights {
    /// The Alchemist sets only the first of the two rolls. In revision 1 it could set either.
    fn bars_setting_dice(state: &State<W>) -> bool {
        state.modules.catan_for_two.first_roll.is_some() && state.rules.revision >= 2
    }
}

impl<W: Width> Reactions<W> for TwoAndKnights {
    fn built(state: &mut State<W>, seat: Seat, piece: Piece, _: Place, _: &mut Events) {
        if piece == Piece::Knight {
            neutrals::ask_or_road(state, seat, Question::NeutralKnight);
        }
    }

    fn promoted(state: &mut State<W>) {
        state.agenda.ask(state.turn.seat, Question::NeutralPromotion);
    }
}

impl<W: Width> Storage<W> for TwoAndKnights {
    fn redeal(state: &mut State<W>, sight: Sight, _: &mut Random) {
        if state.agenda.top() == Some(&Frame::Chance(Question::ForcedResource)) {
            secrets::deal_a_resource(state, tokens::opponent(state.turn.seat), sight);
        }
    }
}

unused_roles!(TwoAndKnights: Places, Robbery, Slots, Bookkeeping);
