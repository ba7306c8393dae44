//! Short runs of what `make blind-spots` does at length.

use catan_core::{Config, Module};
use catan_harness::{Choices, Verdict, count_choices, judge_turns, rulesets};

/// The choices that the heuristic seldom or never makes, each with the reason.
const LEFT_ALONE: [(&str, &str); 16] = [
    ("send_knight: pass", "only if it has no city to lose"),
    ("close_offer: end_turn", "it cancels the offer first"),
    ("may_steal: pass", "a theft costs nothing"),
    ("place_deserter: pass", "the knight is free"),
    ("smith: pass", "the promotion is free"),
    ("take_progress_card: pass", "the card is free"),
    ("roll: play_monopoly", "the roll adds to the hands"),
    ("roll: play_year_of_plenty", "the roll shows what is lacking"),
    ("roll: play_road_building", "only if it wins at once"),
    ("discard_knight", "only if its tokens run out and Largest Army is settled"),
    ("retire_knight", "only to free a site that it can pay for"),
    ("remove_pirate", "only if the pirate bars a good ship"),
    ("move_pirate", "the robber blocks production as well"),
    ("rebuild_ship", "it sails a ship home, which costs nothing"),
    ("throw_", "only a piece that has nowhere to go"),
    ("main: move_knight", "only to free a site, cut a road or displace a knight"),
];

/// Never making a choice that was open fewer times says little.
const OFTEN: u64 = 60;

#[test]
fn heuristic_makes_every_kind_of_choice_that_has_no_reason_against_it() {
    let alone = rulesets::alone().into_iter().map(|(_, ruleset)| ruleset.config());
    let mut choices = Choices::default();
    for config in alone.chain((0..40).map(rulesets::mixed)) {
        count_choices(config, "heuristic", &mut choices).unwrap();
    }
    let often = Vec::from_iter(choices.shares().filter(|(_, share)| share.open >= OFTEN));
    assert!(often.len() > 50, "only {} kinds of choice were often open", often.len());
    let has_reason = |name: &str| LEFT_ALONE.iter().any(|(known, _)| name.contains(known));
    let never = often.iter().filter(|(name, share)| share.chosen == 0 && !has_reason(name));
    assert_eq!(Vec::from_iter(never.map(|it| &it.0)), [""; 0]);
}

#[test]
fn no_turn_of_the_heuristic_ends_with_a_certain_win_in_reach() {
    let mut searched = 0;
    for (module, games) in
        [(None, 12), (Some(Module::CitiesAndKnights), 3), (Some(Module::Seafarers), 3)]
    {
        for seed in 0..games {
            let config = module.into_iter().fold(Config::new(4), Config::module).seed(seed);
            for verdict in judge_turns(config, "heuristic", 2, 2000).unwrap() {
                assert!(!matches!(verdict, Verdict::Win(..)), "{verdict:?}");
                searched += u32::from(verdict == Verdict::NoWin);
            }
        }
    }
    assert!(searched > 30, "only {searched} turns were searched to the end");
}
