//! Building, activating and promoting the castle's knights, at the usual prices (MIX-19).

use crate::{
    Track,
    rules::{
        base::{bank, places},
        modules::barbarian_attack::{
            knights,
            ranks::{self, Rank},
        },
        prelude::*,
    },
};

/// A new knight goes on a free edge of the castle.
fn sites<W: Width>(state: &State<W>) -> EdgeSet<W> {
    &state.modules.barbarian_attack.castle_edges - &knights::all(state)
}

pub(super) fn inactive<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    let module = &state.modules.barbarian_attack;
    &module.knights[seat] & &module.ranks.inactive
}

/// Whether the knight of `seat` on `edge` may be promoted, cost aside (CK-41, CK-42).
fn check_promotion<W: Width>(state: &State<W>, seat: Seat, edge: EdgeId) -> Verdict {
    let ranks = &state.modules.barbarian_attack.ranks;
    let strength = ranks.at(edge).strength + 1;
    require!(strength <= 3, TopLevel { seat, purchase: Purchase::Promotion });
    require!(!ranks.promoted.contains(edge), OncePerKnight { edge: state.topology().edge(edge) });
    let has_fortress = state.modules.cities_and_knights.has_ability(seat, Track::Politics);
    require!(strength < 3 || has_fortress, NeedsFortress { seat });
    require!(ranks::left(state, seat, strength) > 0, NoKnightLeft { seat, strength });
    Ok(())
}

pub(super) fn promotable<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    let own = &state.modules.barbarian_attack.knights[seat];
    own.filter(|edge| check_promotion(state, seat, edge).is_ok())
}

pub(super) fn list_promotions<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    list::edges(state, promotable(state, seat), |edge| Action::PromoteCastleKnight { edge }, out);
}

pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let seat = state.turn.seat;
    let can_afford = |purchase| bank::can_afford(state, seat, purchase);
    if can_afford(Purchase::Knight) && ranks::left(state, seat, 1) > 0 {
        list::edges(state, sites(state), |edge| Action::BuildCastleKnight { edge }, out);
    }
    let activatable = inactive(state, seat).only_if(can_afford(Purchase::Activation));
    list::edges(state, activatable, |edge| Action::ActivateCastleKnight { edge }, out);
    if can_afford(Purchase::Promotion) {
        list_promotions(state, seat, out);
    }
}

pub(super) fn add_options<W: Width>(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
    let buying = |purchase| Button::buying(state, seat, purchase);
    let at = |site: Option<EdgeId>, action: fn(Edge) -> Action| {
        Ok(site.map(|id| action(state.topology().edge(id))))
    };
    match out.kind {
        ActionKind::BuildCastleKnight => out.add_at(buying(Purchase::Knight), || {
            at(sites(state).first(), |edge| Action::BuildCastleKnight { edge })
        }),
        ActionKind::ActivateCastleKnight => out.add_at(buying(Purchase::Activation), || {
            at(inactive(state, seat).first(), |edge| Action::ActivateCastleKnight { edge })
        }),
        ActionKind::PromoteCastleKnight => out.add_at(buying(Purchase::Promotion), || {
            let any = || state.modules.barbarian_attack.knights[seat].first();
            let knight = promotable(state, seat).first().or_else(any);
            at(knight, |edge| Action::PromoteCastleKnight { edge })
        }),
        _ => {}
    }
}

pub(super) fn build<W: Width>(state: &mut State<W>, edge: Edge, log: &mut Events) -> Verdict {
    let (seat, id, place) = (state.turn.seat, places::edge_id(state, edge)?, edge.into());
    require!(state.modules.barbarian_attack.castle_edges.contains(id), NotAtCastle { edge });
    require!(sites(state).contains(id), Occupied { place });
    require!(ranks::left(state, seat, 1) > 0, NoKnightLeft { seat, strength: 1 });
    bank::buy(state, seat, Purchase::Knight, log)?;
    knights::put(state, seat, id, Rank { strength: 1, active: false }, log);
    Ok(())
}

fn own_knight<W: Width>(state: &State<W>, edge: Edge) -> Verdict<EdgeId> {
    let (seat, id) = (state.turn.seat, places::edge_id(state, edge)?);
    require!(
        state.modules.barbarian_attack.knights[seat].contains(id),
        NoSuchPiece { seat, piece: Piece::CastleKnight, place: edge.into() }
    );
    Ok(id)
}

pub(super) fn activate<W: Width>(state: &mut State<W>, edge: Edge, log: &mut Events) -> Verdict {
    let (seat, id) = (state.turn.seat, own_knight(state, edge)?);
    require!(inactive(state, seat).contains(id), AlreadyActive { edge });
    bank::buy(state, seat, Purchase::Activation, log)?;
    ranks::set_active(state, id, true, log);
    Ok(())
}

pub(super) fn buy_promotion<W: Width>(
    state: &mut State<W>,
    edge: Edge,
    log: &mut Events,
) -> Verdict {
    let (seat, id) = (state.turn.seat, own_knight(state, edge)?);
    check_promotion(state, seat, id)?;
    bank::buy(state, seat, Purchase::Promotion, log)?;
    promote(state, id, log);
    Ok(())
}

pub(super) fn promote<W: Width>(state: &mut State<W>, edge: EdgeId, log: &mut Events) {
    let rank = state.modules.barbarian_attack.ranks.at(edge);
    state.modules.barbarian_attack.ranks.promoted.insert(edge);
    ranks::change(state, edge, Rank { strength: rank.strength + 1, ..rank }, log);
}
