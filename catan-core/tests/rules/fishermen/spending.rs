//! What fish buy, and the old boot.

use super::*;

/// Blue has these tokens, and a use for everything.
fn with_fish(tokens: [u8; 3]) -> Scene {
    fishermen_scene().fish(BLUE, tokens).robber(LAKE).roads(BLUE, [ne(0, 0)]).hand(RED, "1 ore")
}

fn boons(game: &Game) -> Vec<Boon> {
    let is_listed = |&boon: &Boon| !payments(game, boon).is_empty();
    Boon::ALL.iter().copied().filter(is_listed).collect()
}

fn payments(game: &Game, boon: Boon) -> Vec<(u8, u8)> {
    let all = (0..5).flat_map(|twos| (0..5).map(move |threes| (twos, threes)));
    let listed = game.legal_actions();
    all.filter(|&(twos, threes)| listed.contains(&spend(boon, twos, threes))).collect()
}

#[test]
fn fish_12_each_boon_has_its_price() {
    use Boon::*;
    let all = [RemoveRobber, Steal, Resource, Road, DevelopmentCard];
    for (fish, count) in [(1, 0), (2, 1), (3, 2), (4, 3), (5, 4), (6, 4), (7, 5)] {
        assert_eq!(boons(&with_fish([fish, 0, 0]).start()), all[..count], "{fish} fish");
    }
}

#[test]
fn fish_12_tokens_of_all_sizes_add_up() {
    for (tokens, count) in [([0, 1, 0], 1), ([0, 0, 1], 2), ([0, 1, 1], 4), ([2, 1, 1], 5)] {
        assert_eq!(boons(&with_fish(tokens).start()).len(), count, "{tokens:?}");
    }
}

#[test]
fn fish_12_each_boon_has_its_effect() {
    let game = with_fish([7, 0, 0]).hand(WHITE, "1 wool").start();
    let buying = |boon| game.after([spend(boon, 0, 0)]);

    let banned = buying(Boon::RemoveRobber);
    assert_eq!((banned.robber(), banned.asks(), banned.fish(BLUE)), (None, Asked::Main, [5, 0, 0]));
    assert_eq!(buying(Boon::Steal).legal_actions(), [rob(WHITE), rob(RED)]);
    buying(Boon::Steal).after([rob(RED), draw(Card::Ore)]).assert_hands(["1 ore", "1 wool"]);
    buying(Boon::Resource).assert_choices(Resource::BASIC.map(take));
    assert_eq!(buying(Boon::Resource).after([take(Grain)]).hand(BLUE), cards("1 grain"));
    buying(Boon::Road).assert_choices([nw(0, 0), w(1, -1), nw(1, 0), w(1, 0)].map(road));
    assert_eq!(buying(Boon::Road).after([road(nw(0, 0))]).asks(), Asked::Main);
    let bought = buying(Boon::DevelopmentCard).after([draw(Knight)]);
    assert_eq!((bought.held(BLUE, Knight), bought.refused(PlayKnight)), (1, "card_too_new"));
}

#[test]
fn fish_12_only_the_robber_is_removed_before_the_roll() {
    let game = with_fish([7, 0, 0]).before_roll().start();
    assert_eq!(boons(&game), [Boon::RemoveRobber]);
    assert_eq!(game.refused(spend(Boon::Resource, 0, 0)), "useless_boon");
    assert_eq!(game.after([spend(Boon::RemoveRobber, 0, 0)]).asks(), Asked::Roll);
}

#[test]
fn fish_12_a_purchase_without_effect_is_refused() {
    let all = "19 brick, 19 lumber, 19 wool, 19 grain, 19 ore";
    let game =
        fishermen_scene().fish(BLUE, [7, 0, 0]).hand(BLUE, all).set("deck", json!({})).start();
    for &boon in Boon::ALL {
        assert_eq!(game.refused(spend(boon, 0, 0)), "useless_boon", "{boon}");
    }
}

#[test]
fn fish_13_no_token_of_a_payment_can_be_left_out() {
    let mut game = with_fish([2, 3, 2]).start();
    assert_eq!(payments(&game, Boon::RemoveRobber), [(0, 0), (0, 1), (1, 0)]);
    assert_eq!(payments(&game, Boon::Steal), [(0, 1), (1, 0), (2, 0)]);
    assert_eq!(payments(&game, Boon::Resource), [(0, 1), (0, 2), (1, 0), (1, 1), (2, 0)]);
    assert_eq!(payments(&game, Boon::Road), [(0, 1), (0, 2), (1, 1), (2, 0), (3, 0)]);
    for (twos, threes) in [(0, 0), (3, 0), (2, 1), (0, 3), (255, 255)] {
        assert_eq!(game.refused(spend(Boon::Resource, twos, threes)), "wrong_fish");
    }
    let events = game.play(spend(Boon::DevelopmentCard, 1, 1));
    let spent = json!([{
        "type": "fish_spent", "seat": 0, "boon": "development_card", "ones": 2, "twos": 1, "threes": 1,
    }]);
    assert_eq!((told_to(WHITE, &events), game.fish(BLUE)), (spent, [0, 2, 1]));
}

fn with_old_boot(points: usize) -> Scene {
    fishermen_scene().set("old_boot", BLUE).worth(BLUE, points)
}

#[test]
fn fish_15_the_holder_of_the_boot_needs_one_more_point() {
    let game = with_old_boot(10).roads(BLUE, [ne(0, -2)]).hand(BLUE, SETTLEMENT).start();
    assert_eq!(game.counts(Counter::VictoryPointTarget), [11, 10, 10, 10]);
    assert_eq!((game.victory_points(BLUE), game.winner()), (10, None));
    assert_eq!(game.after([settlement(n(0, -2))]).winner(), Some(BLUE));
}

#[test]
fn fish_16_the_boot_goes_to_a_player_who_is_not_behind() {
    let scene = with_old_boot(2).worth(WHITE, 1).worth(ORANGE, 2).worth(RED, 3);
    let mut game = scene.clone().holding(WHITE, [VictoryPoint]).start();
    game.assert_listed(ActionKind::GiveBoot, [ORANGE, RED].map(|receiver| GiveBoot { receiver }));
    for receiver in [BLUE, WHITE] {
        assert_eq!(game.refused(GiveBoot { receiver }), "not_for_the_boot");
    }
    assert_eq!(scene.before_roll().start().refused(GiveBoot { receiver: RED }), "decision_pending");
    assert_eq!(kinds(&game.play(GiveBoot { receiver: RED })), [Told::CounterChanged; 2]);
    assert_eq!(
        (game.asks(), game.counts(Counter::VictoryPointTarget)),
        (Asked::Main, vec![10, 10, 10, 11])
    );
    assert_eq!(game.refused(GiveBoot { receiver: ORANGE }), "no_boot");
}

#[test]
fn fish_case_2_the_excess_is_lost() {
    let game = with_fish([0, 0, 2]).hand(RED, "1 ore").start();
    assert_eq!(game.after([spend(Boon::Road, 0, 2)]).fish(BLUE), [0; 3]);
    let theft = [spend(Boon::Steal, 0, 1), rob(RED), draw(Card::Ore)];
    game.after(theft).after(theft).assert_hands(["2 ore"]);
    assert_eq!(boons(&game.after([spend(Boon::Resource, 0, 2), take(Wool)])), []);
}

#[test]
fn fish_case_4_hidden_points_let_the_leader_pass_the_boot_and_win() {
    let pass = GiveBoot { receiver: WHITE };
    let game = with_old_boot(10).worth(WHITE, 9).start();
    assert_eq!((game.winner(), game.refused(pass)), (None, "not_for_the_boot"));
    let game = with_old_boot(8).holding(BLUE, [VictoryPoint; 2]).worth(WHITE, 9).start();
    assert_eq!((game.winner(), game.after([pass]).winner()), (None, Some(BLUE)));
}

#[test]
fn a_game_goes_on_while_only_the_boot_keeps_somebody_from_winning() {
    let scene = fishermen_scene().option("victory_point_target", 3).set("old_boot", WHITE);
    let with_points = |count| scene.clone().holding(WHITE, vec![VictoryPoint; count]);
    assert_eq!([2, 3].map(with_points).map(is_stalemate), [true, false]);
}

#[test]
fn spending_fish_shows_something_new() {
    assert!(
        with_fish([2, 0, 0]).start().after([spend(Boon::RemoveRobber, 0, 0)]).last_step_revealed()
    );
}
