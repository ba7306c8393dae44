use crate::scene::*;

const GENERIC: Corner = n(0, -2);
const ORE: Corner = n(2, -1);

fn trader(harbors: &[Corner], hand: &str) -> Game {
    scene().settlements(BLUE, harbors.to_vec()).hand(BLUE, hand).start()
}

#[test]
fn base_61_like_cards_buy_one_of_another_resource_any_number_of_times() {
    let mut game = trader(&[], "8 wool, 3 ore");
    game.assert_listed(
        ActionKind::MaritimeTrade,
        ["1 brick", "1 lumber", "1 grain", "1 ore"].map(|get| maritime("4 wool", get)),
    );
    assert_eq!(game.refused(maritime("4 wool", "1 wool")), "same_on_both_sides");
    assert_eq!(game.refused(maritime("2 wool, 2 ore", "1 brick")), "wrong_rate");
    assert_eq!(game.refused(maritime("4 wool", "2 brick")), "uneven_trade");
    assert_eq!(game.refused(maritime("4 wool", "")), "empty_side");
    assert_eq!(game.refused(maritime("4 ore", "1 brick")), "missing_cards");
    assert_eq!(
        told(&game.play(maritime("4 wool", "1 ore"))),
        json!([{"type": "maritime_traded", "seat": 0, "give": {"wool": 4}, "get": {"ore": 1}}])
    );
    game.play_all([maritime("4 wool", "1 brick"), maritime("4 ore", "1 grain")]);
    game.assert_hands(["1 brick, 1 grain"]);
}

#[test]
fn base_61_a_bundle_is_accepted_exactly_if_single_trades_add_up_to_it() {
    fn adds_up(rates: &[u8], give: u8, get: u8) -> bool {
        (give, get) == (0, 0)
            || get > 0
                && rates.iter().any(|&rate| give >= rate && adds_up(rates, give - rate, get - 1))
    }
    for (harbors, rates) in [
        (&[][..], &[4][..]),
        (&[GENERIC], &[3, 4]),
        (&[ORE], &[2, 4]),
        (&[GENERIC, ORE], &[2, 3, 4]),
    ] {
        for best_only in [false, true] {
            let scene =
                scene().settlements(BLUE, harbors.to_vec()).option("best_rate_only", best_only);
            let (game, rates) =
                (scene.hand(BLUE, "19 ore").start(), if best_only { &rates[..1] } else { rates });
            for (give, get) in (1..=19).flat_map(|give| (1..=10).map(move |get| (give, get))) {
                let trade = MaritimeTrade { give: Cards::of(Ore, give), get: Cards::of(Wool, get) };
                assert_eq!(
                    game.check(BLUE, trade).is_ok(),
                    adds_up(rates, give, get),
                    "{trade} at {rates:?}"
                );
            }
        }
    }
    let game = trader(&[ORE], "4 wool, 2 ore");
    assert_eq!(game.refused(maritime("4 wool, 2 ore", "1 brick")), "uneven_trade");
    game.after([maritime("4 wool, 2 ore", "1 brick, 1 grain")]).assert_hands(["1 brick, 1 grain"]);
}

#[test]
fn base_62_four_three_or_two_for_one() {
    for (harbors, ore, wool) in
        [(&[][..], 4, 4), (&[GENERIC], 3, 3), (&[ORE], 2, 4), (&[ORE, GENERIC], 2, 3)]
    {
        let game = trader(harbors, "4 ore, 4 wool");
        for (resource, rate) in [(Ore, ore), (Wool, wool)] {
            let at =
                |rate| MaritimeTrade { give: Cards::of(resource, rate), get: cards("1 brick") };
            assert!(game.allows(at(rate)));
            assert_eq!(game.refused(at(rate - 1)), "wrong_rate");
        }
    }
}

#[test]
fn base_case_w08_only_the_ore_harbor() {
    let game = trader(&[ORE], "2 ore, 4 wool");
    assert!(game.allows(maritime("2 ore", "1 wool")) && game.allows(maritime("4 wool", "1 ore")));
    assert_eq!(game.refused(maritime("3 wool", "1 ore")), "wrong_rate");
    assert_eq!(game.refused(maritime("2 ore", "1 ore")), "same_on_both_sides");
}

#[test]
fn base_63_a_worse_rate_stays_open() {
    let game = trader(&[ORE, GENERIC], "4 ore");
    game.after([maritime("3 ore", "1 wool")]).assert_hands(["1 ore, 1 wool"]);
    game.after([maritime("4 ore", "1 wool")]).assert_hands(["1 wool"]);
    assert_eq!(trader(&[ORE], "4 ore").refused(maritime("3 ore", "1 wool")), "wrong_rate");
}

#[test]
fn base_64_a_harbor_takes_an_own_building_and_works_at_once() {
    let scene = scene().roads(BLUE, [ne(2, -1), nw(0, -2)]).cities(WHITE, [GENERIC]);
    let mut game = scene.hand(BLUE, SETTLEMENT).hand(BLUE, "3 ore").start();
    assert_eq!([BLUE, WHITE].map(|seat| game.trade_rates(seat)), [each(4), each(3)]);
    assert_eq!(game.refused(maritime("2 ore", "1 wool")), "wrong_rate");
    game.play(settlement(s(3, -2)));
    assert!(game.allows(maritime("2 ore", "1 wool")));
}

#[test]
fn base_65_the_bank_must_have_the_card() {
    let mut game = scene().hand(BLUE, "8 ore").hand(RED, "18 wool").start();
    assert_eq!(game.refused(maritime("8 ore", "2 wool")), "bank_short");
    game.play(maritime("4 ore", "1 wool"));
    assert_eq!(game.refused(maritime("4 ore", "1 wool")), "bank_short");
}
