//! What is true of every ruleset, over a seeded slice of them. `make soak` plays them all.

use catan_core::{Board, Config, Module};
use catan_harness::{Census, Property, play, properties::*, rulesets};

/// Plays every game, and then reports all that failed.
fn check(
    configs: impl IntoIterator<Item = Config>,
    mut check: impl FnMut(&Config) -> Option<String>,
) {
    let failures: Vec<String> = configs.into_iter().filter_map(|config| check(&config)).collect();
    assert!(failures.is_empty(), "{} games failed:\n{}", failures.len(), failures.join("\n"));
}

fn failure(config: &Config, property: impl Property) -> Option<String> {
    play(config, vec![Box::new(property)]).err().map(|failure| failure.to_string())
}

macro_rules! properties {
    ($($name:ident: $property:expr,)*) => {$(
        #[test]
        fn $name() {
            check(rulesets::slice(24, stringify!($name).len() as u64), |config| failure(config, $property));
        }
    )*};
}

properties! {
    the_invariants_hold: Invariants::ALWAYS,
    cards_and_pieces_are_conserved: Conservation::default(),
    longest_road_equals_a_naive_search: LongestRoad,
    listed_means_accepted: Lists,
    not_listed_means_refused_and_a_refusal_changes_nothing: Refusals,
    actions_and_events_come_back_from_json: Json,
    actions_come_back_from_their_text: Text,
    a_loaded_save_has_the_same_future: Saves::default(),
    a_games_own_position_always_loads: Positions,
    histories_undo_and_records_replay: Records::default(),
    manual_chance_fed_the_seeded_outcomes_plays_the_same_game: ManualChance::default(),
    views_load_and_their_samples_agree_with_them: Views,
    hidden_cards_change_nothing_that_a_seat_is_told: Secrecy,
    hidden_cards_change_no_event_that_a_seat_sees: EventSecrecy,
    a_ticket_is_spent_by_its_own_seat_alone: Tickets,
    a_step_that_may_be_undone_shows_nothing_new: FairUndo,
    a_client_keeps_its_display_from_its_events: Client::default(),
    options_agree_with_the_list_with_check_and_with_what_is_paid: Options,
    targets_are_the_places_that_are_asked_for_next: Targets,
    points_and_payouts_add_up: Accounts,
    a_whole_game_can_be_told_in_a_second_language: Sentences,
    a_seat_can_resign_at_any_step: Resignations,
    a_trackers_bounds_hold_the_truth_and_its_samples: Counting::default(),
}

#[test]
fn the_sixth_edition_has_every_property_with_each_board_and_module() {
    let configs = rulesets::sixth_edition()
        .into_iter()
        .zip(0..)
        .map(|(it, n)| it.shorten(it.config().seed(n)));
    check(configs, |config| play(config, all()).err().map(|failure| failure.to_string()));
}

#[test]
fn every_module_and_board_can_be_played() {
    let (mut modules, mut boards) = (Module::ALL.to_vec(), Board::ALL.to_vec());
    for ruleset in rulesets::all() {
        modules.retain(|module| !ruleset.modules.contains(module));
        boards.retain(|&board| board != ruleset.board);
    }
    assert_eq!((modules, boards), (vec![], vec![]), "no ruleset has these");
}

#[test]
fn every_set_of_modules_plays_to_its_end_with_every_number_of_players() {
    let configs = rulesets::combinations().into_iter().zip(0..).map(|(it, n)| it.config().seed(n));
    check(configs, |config| match play(config, Vec::new()) {
        Ok(end) => end.check_invariants().err().map(|error| format!("{config:?}: {error}")),
        Err(failure) => Some(failure.to_string()),
    });
}

#[test]
fn every_action_event_question_and_card_occurs() {
    let mut census = Census::default();
    census.search_for_the_rest().unwrap_or_else(|failure| panic!("{failure}"));
    assert_eq!(census.missing(), [""; 0], "these never occurred");
}
