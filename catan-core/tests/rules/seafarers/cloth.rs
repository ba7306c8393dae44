use super::scenes::*;
use crate::cities_and_knights::scenes::KnightsScene;

/// The villages, in their order. Their numbers are 11, 8, 10, 9, 4, 5, 6 and 3.
const VILLAGES: [Corner; 8] =
    [n(1, -1), s(1, -1), n(-1, 0), s(-1, 0), n(2, 0), s(2, 0), n(0, 1), s(0, 1)];
const HOME: Corner = s(1, -3);
/// From `HOME` to the first village.
const LINE: [Edge; 3] = [w(1, -2), ne(0, -1), nw(1, -1)];

fn cloth() -> Scene {
    scenario(Board::Cloth)
}

/// The first villages have this much cloth and these partners.
fn villages(scene: Scene, villages: &[(u8, &[Seat])]) -> Scene {
    let village = |(corner, (cloth, partners))| json!({"corner": corner, "cloth": cloth, "partners": partners});
    scene.set("villages", Vec::from_iter(VILLAGES.into_iter().zip(villages.to_vec()).map(village)))
}

fn approaching() -> Scene {
    cloth().settlements(BLUE, [HOME]).ships(BLUE, [LINE[0], LINE[1]]).hand(BLUE, SHIP)
}

/// Each player's cloth, the first village's, and the general supply.
fn stocks(game: &Game) -> ([i32; 4], u8, i32) {
    let held = [BLUE, WHITE, ORANGE, RED].map(|seat| game.count(seat, Counter::VillageCloth));
    let first = levels(game, Piece::Village).into_iter().find(|it| it.0 == VILLAGES[0].into());
    (held, first.unwrap().1, game.count(None, Counter::VillageCloth))
}

#[test]
fn sea_86_three_settlements_of_which_the_last_yields() {
    let mut game = cloth().new_game();
    let large = [hex(0, -3), hex(3, 1)].map(|it| island(&game, it, true)).concat();
    assert_starts_on(&game, large.clone());
    for (at, seat) in [0, 1, 2, 3, 3, 2, 1, 0, 0, 1, 2, 3].map(Seat::new).into_iter().enumerate() {
        game.play_as(seat, game.legal_actions()[0]);
        assert_eq!(game.hand_size(seat) > 0, at >= 8);
        game.play(game.legal_actions()[0]);
    }
    let game = cloth().robber(hex(0, -3)).before_roll().start().after_roll(7);
    assert_eq!(game.listed(ActionKind::MoveRobber).len(), large.len() - 1);
    let game = approaching().hand(BLUE, SETTLEMENT).start().after([ship(LINE[2])]);
    assert_eq!(game.refused(settlement(VILLAGES[0])), "closed");
    assert_eq!(cloth().ships(BLUE, line(hex(0, -3), 6)).start().longest_road_holder(), None);
}

#[test]
fn sea_87_two_cloth_are_a_point_and_no_card() {
    let game = cloth().start();
    assert_eq!(set(levels(&game, Piece::Village)), set(VILLAGES.map(|at| (at.into(), 5))));
    let printed = VILLAGES.map(Place::from).into_iter().zip([11, 8, 10, 9, 4, 5, 6, 3]);
    assert_eq!(set(levels(&game, Piece::VillageNumber)), set(printed));
    assert_eq!(stocks(&game), ([0; 4], 5, 10));
    for (held, points) in [(1, 0), (2, 1), (9, 4)] {
        let game = cloth().set_for(BLUE, "village_cloth", held).start();
        assert_eq!((game.public_victory_points(BLUE), game.hand_size(BLUE)), (points, 0));
    }
}

#[test]
fn sea_88_a_line_to_a_village_makes_a_partner_once() {
    let mut game = approaching().hand(BLUE, SHIP).start();
    assert!(kinds(&game.play(ship(LINE[2]))).contains(&Told::VillageReached));
    assert_eq!(stocks(&game), ([1, 0, 0, 0], 4, 10));
    assert_eq!(stocks(&game.after([ship(ne(1, -1))])), ([1, 0, 0, 0], 4, 10));

    let moved = approaching().ships(BLUE, [nw(1, -2)]).start().after([sail(nw(1, -2), LINE[2])]);
    assert_eq!(stocks(&moved).0[0], 1);
    let adrift = cloth().ships(BLUE, [LINE[1]]).hand(BLUE, SHIP).start().after([ship(LINE[2])]);
    assert_eq!(stocks(&adrift).0[0], 0);
    let mut empty = villages(approaching(), &[(0, &[WHITE])]).start();
    assert!(kinds(&empty.play(ship(LINE[2]))).contains(&Told::VillageReached));
    assert_eq!(stocks(&empty), ([0; 4], 0, 10));
}

#[test]
fn sea_89_a_village_closes_its_partners_line_and_blocks_nobody() {
    let scene = approaching().ships(BLUE, [LINE[2]]);
    assert_movable(&villages(scene.clone(), &[(5, &[WHITE])]).start(), [LINE[2]]);
    let game = villages(scene, &[(5, &[BLUE, WHITE])]).start();
    assert_movable(&game, []);
    assert!(game.allows(ship(ne(1, -1))));
}

#[test]
fn sea_90_a_village_with_cloth_pays_every_partner() {
    let scene = villages(cloth(), &[(1, &[BLUE, WHITE, RED])]).pirate(hex(1, -2)).before_roll();
    assert_eq!(stocks(&scene.start().after_roll(8)), ([0; 4], 1, 10));
    let game = scene.start().after_roll(11);
    assert_eq!(stocks(&game), ([1, 1, 0, 1], 0, 8));
    assert_eq!(stocks(&game.after([EndTurn]).after_roll(11)), ([1, 1, 0, 1], 0, 8));
}

#[test]
fn sea_91_partners_take_in_turn_order_while_there_is_any() {
    let scene = villages(cloth(), &[(1, &[BLUE, WHITE, RED])]).set("village_cloth", 1);
    assert_eq!(
        stocks(&scene.turn(ORANGE).before_roll().start().after_roll(11)),
        ([1, 0, 0, 1], 0, 0)
    );
    // Two villages of the large board have a 4.
    let fours = json!([
        {"corner": n(2, 0), "cloth": 1, "partners": [0, 1]},
        {"corner": n(-3, 0), "cloth": 1, "partners": [2, 3]},
    ]);
    let scene = cloth().players(6).set("villages", fours).set("village_cloth", 1).before_roll();
    let game = scene.start().after_roll(4);
    assert_eq!(
        [BLUE, WHITE, ORANGE, RED].map(|it| game.count(it, Counter::VillageCloth)),
        [1, 0, 1, 1]
    );
}

#[test]
fn sea_92_only_a_partners_knight_chases_the_pirate() {
    let chases = |partner| {
        let scene =
            approaching().module(Module::CitiesAndKnights).robber_active().pirate(hex(1, -2));
        let game = villages(scene.active(BLUE, s(1, -2), 1), &[(5, &[partner])]).start();
        game.allows(ChasePirate { corner: s(1, -2) })
    };
    assert_eq!([BLUE, WHITE].map(chases), [true, false]);
}

#[test]
fn sea_92_a_partners_pirate_takes_a_card_or_a_cloth() {
    let raid = |scene: Scene, partner: Seat| {
        let scene = scene.ships(WHITE, [LINE[2]]).ships(ORANGE, [LINE[0]]);
        villages(scene, &[(5, &[partner])]).before_roll().start().after_roll(7)
    };
    let (to, rich) = (pirate_to(hex(1, -2)), || cloth().set_for(WHITE, "village_cloth", 2));
    assert!(!raid(rich(), WHITE).allows(to));
    assert_eq!(raid(cloth(), BLUE).after([to]).asks(), Asked::Main);
    let game = raid(rich(), BLUE).after([to]);
    assert_eq!(game.legal_actions(), [WHITE, ORANGE].map(against));
    assert_eq!(game.after([against(WHITE)]).legal_actions(), [TakeCloth]);
    assert_eq!(game.after([against(ORANGE)]).asks(), Asked::Main);
    let poor = raid(cloth().hand(WHITE, "1 ore"), BLUE).after([to, against(WHITE)]);
    assert_eq!(poor.legal_actions(), [rob(WHITE)]);

    let game = raid(rich().hand(WHITE, "1 ore"), BLUE).after([to, against(WHITE)]);
    let after = game.after([TakeCloth]);
    assert_eq!((stocks(&after).0, after.victory_points(WHITE)), ([1, 1, 0, 0], 0));
    game.after([rob(WHITE), draw(Card::Ore)]).assert_hands(["1 ore"]);
    let robbed = raid(rich().settlements(WHITE, [n(0, -3)]), BLUE).after([robber_to(0, -3)]);
    assert_eq!(robbed.asks(), Asked::Main);
}

#[test]
fn sea_93_the_game_ends_when_three_villages_have_cloth() {
    let ending = |scene: Scene, empty: usize| {
        let mut stocks = vec![(1, &[RED][..])];
        stocks.resize(1 + empty, (0, &[]));
        villages(scene, &stocks)
    };
    let winner = |scene: Scene| ending(scene, 4).before_roll().start().after_roll(11).winner();
    assert!(!ending(cloth(), 3).before_roll().start().after_roll(11).is_over());
    assert_eq!(winner(cloth()), Some(RED), "the most cloth");
    assert_eq!(winner(cloth().holding(WHITE, [VictoryPoint])), Some(WHITE), "the most points");
    let tied = cloth().set_for(WHITE, "village_cloth", 1);
    assert_eq!([winner(tied.clone()), winner(tied.turn(ORANGE))], [Some(WHITE), Some(RED)]);
    let close = cloth().set_for(RED, "village_cloth", 27).set_for(WHITE, "village_cloth", 30);
    assert_eq!([winner(close.clone()), winner(close.turn(RED))], [Some(WHITE), Some(RED)]);
    assert_eq!(ending(approaching(), 4).start().after([ship(LINE[2])]).winner(), Some(BLUE));
    assert_says(villages(cloth(), &[(0, &[] as &[Seat]); 5]).fault(), "too few villages");
}
