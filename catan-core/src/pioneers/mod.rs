//! Importing the `.game` files of Pioneers.

mod board;
mod lines;

use alloc::{string::String, vec::Vec};

use lines::Settings;

use crate::{
    Config, Error, FiveSixTurn, Map, Module, Terrain,
    board::{Components, Pirate},
    cards::Hand,
    limits::{MAX_PIECES, MAX_PLAYERS},
};

/// What a Pioneers file comes to. See [`Config::from_pioneers`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// The file's board and settings, with the seed 0.
    pub config: Config,
    /// Its title.
    pub title: String,
    /// Its description.
    pub description: String,
    /// One sentence for each thing in the file that the game will not follow.
    pub warnings: Vec<String>,
}

impl Config {
    /// Reads a `.game` file of the program Pioneers: its board and its settings.
    ///
    /// # Errors
    /// `invalid_map`, with the line and the cause.
    ///
    /// ```
    /// # use catan_core::*;
    /// let file = "title Two hexes\nnum-players 2\nvictory-points 5\nnum-roads 9\n\
    ///     num-settlements 4\nnum-cities 2\nnum-bridges 3\nresource-count 19\n\
    ///     chits 5,9\nmap\nh0,t1\n.\n";
    /// let import = Config::from_pioneers(file)?;
    /// assert_eq!(import.warnings, ["num-bridges is not supported, and is left out"]);
    /// assert_eq!(Game::new(import.config)?.corners().len(), 10);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn from_pioneers(text: &str) -> Result<Import, Error> {
        crate::wire::check_length(text)?;
        import(text.trim_start_matches('\u{feff}')).map_err(|error| error.coded("invalid_map"))
    }
}

fn import(text: &str) -> Result<Import, Error> {
    let mut file = lines::read(text)?;
    let map = board::map(&mut file)?;
    let mut settings = file.settings;
    let config = configure(map, &mut settings)?;
    Ok(Import {
        config,
        title: file.title,
        description: file.description,
        warnings: settings.warnings,
    })
}

fn configure(mut map: Map, settings: &mut Settings) -> Result<Config, Error> {
    for name in ["num-bridges", "num-city-walls", "use-dice-deck"] {
        if settings.get(name) != 0 {
            settings.leave_out(format_args!("{name} is not supported"));
        }
    }
    map.map_rules.components = components(settings);
    if settings.get("use-pirate") == 0 {
        if map.map_rules.pirate != Pirate::Frame {
            settings.leave_out("a pirate without use-pirate is not supported");
        }
        map.map_rules.pirate = Pirate::None;
    }
    let map_rules = &map.map_rules;
    let has_gold = map.tiles().iter().any(|tile| tile.terrain == Terrain::Gold);
    let needs_ships = has_gold
        || map_rules.components.ships > Some(0)
        || map_rules.pirate != Pirate::None
        || !map_rules.area_bonus.is_empty()
        || map.harbors().iter().any(|harbor| map.is_offshore(harbor.edge));

    let players = settings.within("num-players", 2..=MAX_PLAYERS);
    let mut config = Config::new(players)
        .map(map.checked()?)
        .domestic_trade(settings.get("domestic-trade") != 0)
        .trade_before_build(settings.get("strict-trade") != 0)
        .win_at_end_of_turn(settings.get("check-victory-at-end-of-turn") != 0)
        .reroll_sevens_rounds([0, 2, u8::MAX][usize::from(settings.within("sevens-rule", 0..=2))]);
    if needs_ships {
        config = config.module(Module::Seafarers);
    }
    if players >= 5 {
        config = config.five_six_turn(FiveSixTurn::PlainTurns);
    }
    let target =
        config.settings()?.into_iter().find(|setting| setting.name == "victory_point_target");
    let (least, most) =
        target.and_then(|setting| setting.range).map_or((3, 3), |range| range.into_inner());
    Ok(config.victory_point_target(settings.within("victory-points", least as u8..=most as u8)))
}

fn components(settings: &mut Settings) -> Components {
    let points = [
        "develop-chapel",
        "develop-university",
        "develop-governor",
        "develop-library",
        "develop-market",
    ];
    let points = points.map(|name| settings.within(name, 0..=20)).into_iter().sum();
    let [knights, roads, plenty, monopoly] =
        ["develop-soldier", "develop-road", "develop-plenty", "develop-monopoly"]
            .map(|name| settings.within(name, 0..=100));
    Components {
        roads: Some(settings.within("num-roads", 0..=MAX_PIECES)),
        ships: Some(settings.within("num-ships", 0..=MAX_PIECES)),
        settlements: Some(settings.within("num-settlements", 2..=MAX_PIECES)),
        cities: Some(settings.within("num-cities", 0..=MAX_PIECES)),
        bank: Some(settings.within("resource-count", Components::BANK)),
        deck: Some(Hand::five([knights, points, roads, plenty, monopoly])),
    }
}
