//! Cities & Knights.

use super::{default_of, sixth};
use crate::{
    cities_and_knights::scenes::*,
    event_cards::{QUIET_4, TOURNAMENT_5, turn_up},
};

/// Red has played Treason, and blue has given up its knight on `X`.
fn betrayed(scene: Scene) -> Game {
    let game = sixth(scene).progress(RED, [Deserter]).start();
    game.after([progress(Deserter), against(BLUE), at(X)])
}

const fn strength(strength: u8) -> Action {
    ChooseStrength { strength }
}

#[test]
fn six_28_the_robber_comes_to_the_desert_with_the_first_attack() {
    assert_eq!(sixth(knights_scene()).new_game().robber(), None);
    let at_sea = knights_scene().module(Module::Seafarers).board(Board::NewShores);
    for (scene, desert) in [(knights_scene(), hex(1, -1)), (at_sea, hex(-1, 1))] {
        let game = sixth(scene).landing().start();
        assert_eq!((game.robber(), game.after(sail(2)).robber()), (None, Some(desert)));
    }
}

#[test]
fn six_29_the_new_knight_has_any_strength_up_to_the_old_ones() {
    let scene = |lost| two_road_networks().active(BLUE, X, lost);
    assert_eq!(betrayed(scene(2)).legal_actions(), [1, 2].map(strength));
    assert_eq!(betrayed(scene(1)).after([recruit(E)]).knight_on(E), Some((RED, 1, true)));
    let without = |lost, used| betrayed(scene(lost).idle(RED, B, used).idle(RED, C, used));
    assert_eq!(without(3, 2).legal_actions(), [1, 3].map(strength));
    assert_eq!(without(2, 1).after([recruit(E)]).knight_on(E), Some((RED, 2, true)));
    without(1, 1).assert_resolved();
}

#[test]
fn six_29_the_option_is_on_unless_it_is_named() {
    let scene = two_road_networks().active(BLUE, X, 3);
    let named = |value: bool| betrayed(scene.clone().option("deserter_any_lower", value)).asks();
    assert_eq!([true, false].map(named), [Asked::DeserterStrength, Asked::PlaceDeserter]);
    assert_eq!(default_of(&betrayed(scene), "deserter_any_lower"), schema::Value::Bool(true));
}

#[test]
fn six_case_5_a_mighty_knight_makes_way_for_any() {
    let game = betrayed(two_road_networks().idle(BLUE, X, 3));
    assert_eq!(game.legal_actions(), [1, 2, 3].map(strength));
    for chosen in 1..=3 {
        let game = game.after([strength(chosen), recruit(E)]);
        assert_eq!(game.knight_on(E), Some((RED, chosen, false)));
    }
}

#[test]
fn six_30_a_card_known_to_do_nothing_is_still_not_played() {
    assert_eq!(sixth(with(Warlord)).start().refused(progress(Warlord)), "no_effect");
}

fn with_event_cards() -> Scene {
    sixth(knights_scene()).module(Module::EventCards).before_roll().levels(BLUE, [1, 0, 0])
}

const SCIENCE: Action = EventDie { face: EventFace::Science };

#[test]
fn six_34_the_red_die_is_rolled_after_the_cards_event() {
    // The quiet 4 shows a red 3, which would be too high for level 1.
    let game = with_event_cards().start().after(turn_up(QUIET_4)).after([SCIENCE]);
    assert_eq!(game.legal_actions(), [1, 2, 3, 4, 5, 6].map(|face| Die { face }));
    assert_eq!(game.after([Die { face: 2 }]).asks(), Asked::ProgressCard);
    game.after([Die { face: 3 }]).assert_resolved();

    let scene = with_event_cards().active(BLUE, B, 1).settlements(WHITE, [Y]);
    let game = scene.start().after(turn_up(TOURNAMENT_5)).after([take(Ore), SCIENCE]);
    game.assert_hands(["1 ore"]);
    game.after([Die { face: 6 }]).assert_hands(["1 ore", "1 grain"]);
}

#[test]
fn six_34_alchemy_still_sets_the_red_die() {
    let game = with_event_cards().progress(RED, [Alchemist]).start().after([progress(Alchemist)]);
    assert_eq!(game.after([SetDice { dice: [2, 3] }, SCIENCE]).asks(), Asked::ProgressCard);
    game.after([SetDice { dice: [3, 2] }, SCIENCE]).assert_resolved();
}
