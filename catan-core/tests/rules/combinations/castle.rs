//! Barbarian Attack with Cities & Knights.

use serde_json::json;

use super::*;
use crate::{
    barbarian_attack::{CAPE, CASTLE, COAST, FIELD, SIDES, coast},
    cities_and_knights::scenes::{KNIGHT, KnightsScene, against, at, improve, progress, sail},
};

const SCIENCE: Track = Track::Science;

/// The island with no barbarian, and with these knights: owner, edge, strength, and whether active.
fn castle(knights: &[(Seat, Edge, u8, bool)]) -> Scene {
    let rank = |&(_, edge, strength, active): &(Seat, Edge, u8, bool)| json!({"edge": edge, "strength": strength, "active": active});
    let scene = with_modules(&[BARB, CK]).landed(&[]);
    let scene = scene.set("castle_ranks", Vec::from_iter(knights.iter().map(rank)));
    knights.iter().fold(scene, |scene, &(seat, edge, ..)| scene.castle_knights(seat, [edge]))
}

fn knight_at(game: &Game, edge: Edge) -> Option<(Seat, u8, bool)> {
    let is_it = |it: &Placed| it.kind == Piece::CastleKnight && it.place == edge.into();
    game.pieces().into_iter().find(is_it).map(|it| (it.owner.unwrap(), it.level % 4, it.level > 4))
}

/// Edges in a row across the inland, each one step from the last.
fn row() -> Vec<Edge> {
    line(hex(-1, 0), 7)
}

#[test]
fn mix_18_there_is_no_ship_robber_or_deck_and_a_seven_robs_anybody() {
    let game = castle(&[]).hand(BLUE, DEVELOPMENT_CARD).start();
    assert_eq!((game.robber(), game.counter(None, Counter::BarbarianPosition)), (None, None));
    assert!(!game.allows(BuyDevelopmentCard));
    assert_says(castle(&[]).defenders(BLUE, 1).fault(), "defender_cards");
    let game = castle(&[]).hand(RED, "1 coin").hand(WHITE, "1 ore").before_roll().start();
    let game = game.after(sail(7));
    game.assert_choices([rob(WHITE), rob(RED)]);
    assert_eq!(coast(&game), [0; 10]);
}

#[test]
fn mix_18_the_ship_lands_a_barbarian_on_the_number_before_it_produces() {
    let scene =
        |count| castle(&[]).landed(&[(FIELD, count)]).settlements(BLUE, [CAPE]).before_roll();
    let game = scene(1).start().after(sail(3));
    assert_eq!((coast(&game)[3], game.hand(BLUE)), (2, cards("1 grain")));
    let game = scene(2).start().after(sail(3));
    assert_eq!((coast(&game)[3], game.hand_size(BLUE)), (3, 0));
    let game = scene(1).start().after([Roll, dice(3), EventDie { face: EventFace::Trade }]);
    assert_eq!(coast(&game)[3], 1);
}

#[test]
fn mix_18_an_improvement_brings_one_roll_and_a_seven_lands_nobody() {
    let game = castle(&[]).cities(BLUE, [n(0, 0)]).hand(BLUE, "1 paper").start();
    for (roll, landed) in [(3, 1), (7, 0)] {
        let game = game.after([improve(SCIENCE), dice(roll)]);
        assert_eq!((game.asks(), coast(&game).iter().sum::<u8>()), (Asked::Main, landed));
    }
}

#[test]
fn mix_18_the_supply_is_endless_and_three_prisoners_are_a_point() {
    let scene = castle(&[]).set_for(RED, "prisoners", 38).set_for(WHITE, "prisoners", 2);
    let game = scene.before_roll().start().after(sail(3));
    assert_eq!((game.public_points(), coast(&game)[3]), (vec![0, 0, 0, 12], 1));
}

#[test]
fn mix_18_a_wall_does_not_stop_conquest_but_a_metropolis_does() {
    let scene = castle(&[]).landed(&[(FIELD, 3)]).hand(BLUE, "5 paper, 1 cloth");
    assert_eq!(scene.clone().walled(BLUE, [CAPE]).start().public_points()[0], 0);
    let scene = scene.set_for(BLUE, "metropolises", json!({"science": CAPE}));
    let game = scene.cities(BLUE, [CAPE]).levels(BLUE, [4, 0, 0]).start();
    assert_eq!(
        (game.public_points()[0], game.refused(improve(SCIENCE))),
        (4, "metropolis_surrounded")
    );
    assert!(game.allows(improve(Track::Trade)));

    let scene = castle(&[]).landed(&[(FIELD, 3)]).cities(BLUE, [CAPE]).levels(BLUE, [3, 0, 0]);
    let game = scene.hand(BLUE, "4 paper").start().after([improve(SCIENCE), at(CAPE)]);
    assert_eq!((game.public_points()[0], game.asks()), (4, Asked::ImprovementLanding));
}

#[test]
fn mix_19_knights_are_built_at_the_castle_at_the_usual_prices() {
    let scene = castle(&[(RED, CASTLE[0], 1, false)]).roads(BLUE, [ne(0, 0)]);
    let game = scene.hand(BLUE, "3 wool, 3 ore, 1 grain").start();
    let build = |edge| BuildCastleKnight { edge };
    assert_eq!(
        set(game.listed(ActionKind::BuildCastleKnight)),
        set(CASTLE[1..].iter().copied().map(build))
    );
    assert_eq!(
        [CASTLE[0], ne(0, 0)].map(|it| game.refused(build(it))),
        ["occupied", "not_at_castle"]
    );
    assert!(!game.allows(BuildKnight { corner: n(0, 0) }));

    let edge = CASTLE[1];
    let game = game.after([build(edge)]);
    assert_eq!(knight_at(&game, edge), Some((BLUE, 1, false)));
    let game = game.after([ActivateCastleKnight { edge }, PromoteCastleKnight { edge }]);
    assert_eq!((knight_at(&game, edge), game.hand(BLUE)), (Some((BLUE, 2, true)), cards(KNIGHT)));
    assert_eq!(game.refused(PromoteCastleKnight { edge }), "once_per_knight");
    assert_eq!(game.refused(ActivateCastleKnight { edge }), "already_active");
}

#[test]
fn mix_19_there_are_two_of_each_rank_and_a_mighty_one_needs_the_fortress() {
    let row = row();
    let scene =
        castle(&[(BLUE, row[0], 1, false), (BLUE, row[1], 1, false), (BLUE, row[2], 2, false)]);
    let (scene, promotion) = (scene.hand(BLUE, KNIGHT), PromoteCastleKnight { edge: row[2] });
    assert_eq!(scene.start().refused(BuildCastleKnight { edge: CASTLE[0] }), "no_knight_left");
    assert_eq!(scene.start().refused(promotion), "needs_fortress");
    assert!(scene.levels(BLUE, [0, 0, 3]).start().allows(promotion));
}

#[test]
fn mix_19_an_active_knight_goes_five_steps_and_lies_down_however_far_it_goes() {
    let row = row();
    for (active, most) in [(false, 3), (true, 5)] {
        let game =
            castle(&[(BLUE, row[0], 1, active)]).hand(BLUE, "1 grain").start().after([EndTurn]);
        assert!(!game.allows(PayGrain) && !game.allows(move_castle_knight(row[0], row[most + 1])));
        for to in [row[1], row[most]] {
            assert_eq!(
                knight_at(&game.after([move_castle_knight(row[0], to)]), to),
                Some((BLUE, 1, false))
            );
        }
    }
}

#[test]
fn mix_19_an_active_knight_displaces_a_weaker_one_within_three_steps() {
    let row = row();
    let facing = |strength, active, to| {
        let game = castle(&[(BLUE, row[0], strength, active), (RED, to, 1, true)]).start();
        (game.after([EndTurn]), move_castle_knight(row[0], to))
    };
    for (game, action) in
        [facing(1, true, row[3]), facing(2, false, row[3]), facing(2, true, row[4])]
    {
        assert!(!game.allows(action));
    }
    let (game, action) = facing(2, true, row[3]);
    let game = game.after([action]);
    assert_eq!((game.to_move(), game.legal_actions().len()), (Some(RED), 4));
    let game = game.after([along(row[4])]);
    assert_eq!(
        [3, 4].map(|at| knight_at(&game, row[at])),
        [Some((BLUE, 2, false)), Some((RED, 1, false))]
    );
}

#[test]
fn mix_19_a_displaced_knight_never_goes_to_the_castle() {
    // Two of the four edges next to this one are the castle's.
    let (gate, from) = (w(-1, 1), ne(-2, 1));
    let game = castle(&[(BLUE, from, 2, true), (RED, gate, 1, false)]).start();
    let game = game.after([EndTurn, move_castle_knight(from, gate)]);
    let answers = game.legal_actions();
    assert!(answers.contains(&along(from)) && answers.len() < 4);
    assert!(CASTLE.iter().all(|&edge| !answers.contains(&along(edge))));
}

#[test]
fn mix_19_active_strength_fights_and_the_strongest_gets_the_spare_prisoner() {
    let battle = |barbarians, active| {
        let knights =
            [(RED, SIDES[0], 3, true), (WHITE, SIDES[2], 1, active), (WHITE, SIDES[3], 1, active)];
        castle(&knights).landed(&[(FIELD, barbarians)]).start().after([EndTurn])
    };
    assert_eq!((battle(3, false).asks(), coast(&battle(3, false))[3]), (Asked::Roll, 3));
    assert_eq!(battle(2, false).counts(Counter::Prisoners), [0, 0, 0, 2]);
    // A 3 names the two W edges, where nobody stands.
    let game = battle(3, true).after([die(3)]);
    assert_eq!((game.counts(Counter::Prisoners), game.gold()), (vec![0, 1, 0, 2], vec![0; 4]));
    assert_eq!(game.counts(Counter::ActiveStrength), [0; 4]);
}

#[test]
fn mix_19_a_loss_lowers_a_knight_to_the_next_free_rank_for_three_gold() {
    let row = row();
    for (strength, others, left) in
        [(3, &[][..], Some(2)), (3, &[2, 2], Some(1)), (2, &[1, 1], None)]
    {
        let mut knights = vec![(RED, SIDES[0], strength, true), (WHITE, SIDES[1], 1, false)];
        knights.extend(others.iter().zip(&row).map(|(&other, &edge)| (RED, edge, other, false)));
        let game = castle(&knights).landed(&[(FIELD, 1)]).start().after([EndTurn, die(1)]);
        assert_eq!(knight_at(&game, SIDES[0]), left.map(|strength| (RED, strength, false)));
        assert_eq!(
            (game.gold(), knight_at(&game, SIDES[1])),
            (vec![0, 0, 0, 3], Some((WHITE, 1, false)))
        );
    }
}

#[test]
fn mix_19_intrigue_captures_and_the_bishop_robs_unconquered_buildings() {
    let scene = castle(&[]).progress(BLUE, [Card::Intrigue, Card::Bishop]);
    assert_eq!(scene.start().refused(progress(Card::Intrigue)), "no_effect");
    let scene = scene.landed(&[(FIELD, 3)]).settlements(RED, [CAPE]).settlements(WHITE, [s(0, -2)]);
    let game = scene.hand(RED, "1 ore").hand(WHITE, "1 coin").start();
    let captured = game.after([progress(Card::Intrigue), on(0, -2)]);
    assert_eq!((captured.counts(Counter::Prisoners), coast(&captured)[3]), (vec![1, 0, 0, 0], 2));
    let robbed = game.after([progress(Card::Bishop), on(0, -2), draw(Card::Coin)]);
    assert_eq!(
        (robbed.hand(BLUE), robbed.hand(RED), robbed.asks()),
        (cards("1 coin"), cards("1 ore"), Asked::Main)
    );
}

#[test]
fn mix_19_the_inventor_stays_inland_and_the_merchant_leaves_a_conquered_hex() {
    let game =
        castle(&[]).progress(BLUE, [Card::Inventor]).start().after([progress(Card::Inventor)]);
    // The inland's other two numbers are 6 and 8.
    game.assert_choices([on(0, -1), on(1, -1), on(0, 0), on(-1, 1), on(0, 1)]);
    assert!(COAST.iter().all(|&hex| !game.allows(ChooseHex { hex })));

    let scene = castle(&[]).landed(&[(FIELD, 2)]).settlements(BLUE, [s(0, -2)]);
    let scene = scene.set_for(BLUE, "merchant", FIELD).progress(BLUE, [Card::Merchant]);
    let game = scene.before_roll().start().after(sail(3));
    assert_eq!((game.public_points()[0], game.trade_rates(BLUE)[Grain]), (1, 4));
    assert!(!game.after([progress(Card::Merchant)]).allows(on(0, -2)));
}

#[test]
fn mix_19_the_deserter_the_smith_and_the_warlord_act_on_the_edges() {
    let row = row();
    let scene =
        castle(&[(BLUE, row[0], 1, false), (BLUE, row[1], 1, false), (RED, row[2], 3, true)]);
    let game = scene.progress(BLUE, [Card::Deserter, Card::Smith, Card::Warlord]).start();
    let deserted = game.after([progress(Card::Deserter), against(RED), along(row[2])]);
    assert_eq!(knight_at(&deserted, row[2]), Some((BLUE, 3, true)));
    let [first, second] = [0, 1].map(|at| PromoteCastleKnight { edge: row[at] });
    let game = game.after([progress(Card::Smith), first, second, progress(Card::Warlord)]);
    assert_eq!(game.counts(Counter::ActiveStrength), [4, 0, 0, 3]);
}

#[test]
fn mix_19_a_position_has_no_knight_on_a_corner_and_no_third_of_a_rank() {
    assert_says(castle(&[]).idle(BLUE, n(0, 0), 1).fault(), "on edges");
    let three = Vec::from_iter(row()[..3].iter().map(|&edge| (BLUE, edge, 2, false)));
    assert_says(castle(&three).fault(), "more than 2 knights of one strength");
    assert_says(refusal(with_modules(&[BARB, CK, TWO])), "no rules");
    assert_eq!(with_modules(&[BARB, CK]).players(6).new_game().players(), 6);
}

#[test]
fn mix_19_the_deserters_replacement_has_the_strengths_of_its_edition() {
    let row = row();
    let deserting = |own: &[u8], edition: u8| {
        let mut knights = vec![(RED, row[0], 3, false)];
        knights.extend(own.iter().zip(&row[1..]).map(|(&it, &edge)| (BLUE, edge, it, false)));
        let game =
            castle(&knights).option("edition", edition).progress(BLUE, [Card::Deserter]).start();
        game.after([progress(Card::Deserter), against(RED), along(row[0])])
    };
    assert_eq!(knight_at(&deserting(&[3, 3], 5), row[0]), Some((BLUE, 1, false)));
    let game = deserting(&[], 6);
    game.assert_choices([1, 2, 3].map(|strength| ChooseStrength { strength }));
    assert_eq!(
        knight_at(&game.after([ChooseStrength { strength: 2 }]), row[0]),
        Some((BLUE, 2, false))
    );
}

#[test]
fn mix_19_a_knight_that_leaves_the_castle_between_turns_displaces_nobody() {
    let (from, to) = (ne(-3, 0), w(-1, -2));
    let scene = castle(&[(WHITE, from, 2, true), (ORANGE, to, 1, false)]).players(5);
    let scene = scene.option("five_six_turn", "special_building_phase");
    let game = scene.start().after([EndTurn, EndTurn]);
    assert_eq!((game.to_move(), game.asks()), (Some(WHITE), Asked::March));
    assert!(!game.allows(move_castle_knight(from, to)));
    let on_turn = scene.turn(WHITE).start().after([EndTurn, move_castle_knight(from, to)]);
    assert_eq!(on_turn.asks(), Asked::CastleRetreat);
}
