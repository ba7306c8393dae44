//! From a config to a ruleset.

use alloc::vec::Vec;

use super::{base, combinations, hooks, registry};
use crate::{
    Card, HarborLayout, Setting,
    board::{BASE_ISLAND, Topology},
    config::{BoardChoice, Options, PublicConfig, conflict_unless},
    error::Error,
    limits::MAX_PLAYERS,
    schema::{FieldValue, Value},
    state::Ruleset,
};

/// Works out the ruleset of a config, or says why it has none.
pub(crate) fn prepare(config: &PublicConfig) -> Result<Ruleset, Error> {
    let rules = with_modules(config).and_then(with_options);
    let mut rules = rules.map_err(|error| error.coded("invalid_config"))?;
    rules.topology = Topology::new(rules.plan.hexes(), &rules.plan.spokes);
    hooks::precompute(&mut rules);
    Ok(rules)
}

/// The options that a config may set, with the defaults and ranges that its modules give them.
pub(crate) fn settings(config: &PublicConfig) -> Result<Vec<Setting>, Error> {
    let rules = with_modules(config).map_err(|error| error.coded("invalid_config"))?;
    let settings =
        Options::default().all().map(|(setting, _)| with_ruleset_defaults(&rules, setting));
    let applies = |setting: &Setting| check_applies(config, setting).is_ok();
    Ok(settings.filter(|setting| applies(setting) && is_relevant(&rules, setting)).collect())
}

/// Whether the game has what the option is about. A config may set it all the same.
fn is_relevant(rules: &Ruleset, setting: &Setting) -> bool {
    match setting.name {
        "played_cards_return_to_deck" => [Card::RoadBuilding, Card::YearOfPlenty, Card::Monopoly]
            .into_iter()
            .any(|card| rules.deck.has(card)),
        "choose_defenders" => rules.params.cities_and_knights.has_own_barbarians,
        "harbor_layout" => !rules.plan.harbors.is_empty(),
        "variable_setup" => {
            let mut varied = rules.config.clone();
            varied.options.variable_setup = Some(true);
            with_modules(&varied).is_ok()
        }
        _ => true,
    }
}

fn with_modules(config: &PublicConfig) -> Result<Ruleset, Error> {
    let players = config.players;
    conflict_unless!(
        (2..=MAX_PLAYERS).contains(&players),
        Players { least: 2, most: MAX_PLAYERS, players }
    );
    let board = combinations::board(config);
    combinations::check(config, board)?;
    let extensions = combinations::extensions(config, board);
    let mut rules = base::components::ruleset(config, board, extensions);
    if let BoardChoice::Custom(map) = &config.board {
        combinations::check_map(&rules, map)?;
    }
    hooks::set_params(&mut rules)?;
    hooks::check_slots(&rules)?;
    hooks::lay_out(&mut rules)?;
    base::components::check_harbors(&rules)?;
    base::components::follow_plan(&mut rules);
    add_declared(&mut rules);
    hooks::configure(&mut rules)?;
    base::components::drop_unused(&mut rules);
    base::components::check_colors(&rules)?;
    Ok(rules)
}

/// Adds what the extensions declare to the ruleset's lists.
fn add_declared(rules: &mut Ruleset) {
    let specs = registry::specs(rules.extensions);
    for spec in specs.clone() {
        rules.actions.extend(spec.actions);
        rules.questions.extend(spec.questions);
        rules.pieces.extend(spec.pieces);
        rules.terrains.extend(spec.terrains);
        rules.awards.extend(spec.awards);
    }
    let actions = specs.flat_map(|spec| spec.actions);
    rules.sorts_turn_actions = !actions.filter(|kind| !kind.is_shared_by_modules()).is_sorted();
    rules.after_roll |= hooks::stages_after_roll(rules);
    rules.before_end |= hooks::stages_before_end(rules);
}

fn with_options(mut rules: Ruleset) -> Result<Ruleset, Error> {
    let options = rules.config.options;
    if options == Options::default() {
        return Ok(rules);
    }
    for (setting, value) in options.all().filter(|(_, value)| *value != Value::None) {
        let name = setting.name;
        check(&rules, with_ruleset_defaults(&rules, setting), value)
            .map_err(|error| error.at(name).at("options"))?;
    }
    rules.target = options.victory_point_target.unwrap_or(rules.target);
    rules.plan.harbor_layout = options.harbor_layout.unwrap_or(rules.plan.harbor_layout);
    Ok(rules)
}

fn with_ruleset_defaults(rules: &Ruleset, mut setting: Setting) -> Setting {
    match setting.name {
        "victory_point_target" => {
            setting.default = rules.target.into_value();
            setting.range = setting.range.map(|range| *range.start()..=rules.most_points.into());
        }
        "harbor_layout" => setting.default = rules.plan.harbor_layout.into_value(),
        "deserter_any_lower" => {
            setting.default = rules.config.options.is_sixth_edition().into_value()
        }
        _ => {}
    }
    setting
}

fn check_applies(config: &PublicConfig, setting: &Setting) -> Result<(), Error> {
    if let Some(module) = setting.module {
        conflict_unless!(config.has(module), OptionNeedsModule { module });
    }
    let least = setting.least_players;
    conflict_unless!(config.players >= least, OptionNeedsPlayers { least });
    Ok(())
}

fn check(rules: &Ruleset, setting: Setting, value: Value) -> Result<(), Error> {
    check_applies(&rules.config, &setting)?;
    if let (Value::Int(number), Some(range)) = (value, setting.range) {
        let (least, most) = (*range.start(), *range.end());
        conflict_unless!(range.contains(&number), OptionRange { least, most, found: number });
    }
    if setting.name == "harbor_layout" && value == HarborLayout::ShuffledFrame.into_value() {
        let is_framed = rules.board.is_some()
            && rules.plan.has_shape_of(&BASE_ISLAND)
            && rules.plan.harbors == base::components::island(&rules.config).harbors;
        conflict_unless!(is_framed, NoFrame);
    }
    Ok(())
}
