//! The rulesets that the engine allows, and slices of them.

use std::{collections::BTreeMap, fmt, sync::LazyLock};

use catan_core::{
    Board, Chance, Config, Game, Module, Position, limits::MAX_PLAYERS, testing::vary_options,
};
use fastrand::Rng;

use crate::player::with_random_bytes;

/// A number of players, a set of modules, a board and an edition that make a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruleset {
    /// How many play.
    pub players: u8,
    /// The modules that are on.
    pub modules: Vec<Module>,
    /// The board.
    pub board: Board,
    /// 5 or 6.
    pub edition: u8,
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} players, {}", self.players, self.board)?;
        self.modules.iter().try_for_each(|module| write!(f, ", {module}"))?;
        f.write_str(if self.edition == 6 { ", 6th edition" } else { "" })
    }
}

impl Ruleset {
    /// Its config, with the default options of its edition.
    pub fn config(&self) -> Config {
        let base = Config::new(self.players).board(self.board);
        let base = if self.edition == 6 { base.edition(6) } else { base };
        self.modules.iter().copied().fold(base, Config::module)
    }

    /// `config` with a lower target if this ruleset has missions. Random players take thousands of
    /// turns to reach the full one, which is too long for a quick run.
    pub fn shorten(&self, config: Config) -> Config {
        let has_missions =
            self.modules == [Module::ExplorersAndPirates] && self.board != Board::LandHo;
        if has_missions { config.victory_point_target(9) } else { config }
    }

    /// Its config for one seed. Half of all seeds change options, a quarter have manual chance, and
    /// an eighth play on a map: the ruleset's own board, or the island for 6 players.
    pub fn varied(&self, seed: u64) -> Config {
        let (mut config, random) = (self.config().seed(seed), &mut Rng::with_seed(!seed));
        if random.u8(..8) == 0 {
            let lender = if random.bool() { config.clone() } else { Config::new(6).seed(seed) };
            config = on_map_of(lender, &config).unwrap_or(config);
        }
        if random.bool() {
            config = with_random_bytes(random, |bytes| vary_options(config, bytes));
        }
        config.chance(if random.u8(..4) == 0 { Chance::Manual } else { Chance::Seeded })
    }
}

fn on_map_of(lender: Config, config: &Config) -> Option<Config> {
    let drawn = config.clone().map(Game::new(lender).ok()?.map());
    Game::new(drawn.clone()).is_ok().then_some(drawn)
}

/// Every allowed ruleset. Those with fewer modules come first, and among them 4 players, and then
/// the 5th edition.
pub fn all() -> &'static [Ruleset] {
    static ALL: LazyLock<Vec<Ruleset>> = LazyLock::new(|| {
        let mut all = Vec::new();
        for bits in 0..1_u32 << Module::ALL.len() {
            let chosen = Module::ALL.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1);
            let modules: Vec<Module> = chosen.map(|(_, &module)| module).collect();
            let error = modules.iter().copied().fold(Config::new(4), Config::module).check().err();
            if error.is_some_and(|it| it.conflict().is_some_and(|it| it.code() == "module_pair")) {
                continue;
            }
            for players in 2..=MAX_PLAYERS {
                let on = |&board| Ruleset { players, modules: modules.clone(), board, edition: 5 };
                all.extend(Board::ALL.iter().map(on).filter(|it| Game::new(it.config()).is_ok()));
            }
        }
        all.extend(all.clone().into_iter().map(|ruleset| Ruleset { edition: 6, ..ruleset }));
        all.sort_by_key(|ruleset| (ruleset.modules.len(), ruleset.players.abs_diff(4)));
        all
    });
    &ALL
}

/// The simplest ruleset with each board, each module and each number of players, by that name.
pub fn alone() -> Vec<(String, &'static Ruleset)> {
    let mut found: Vec<(String, &Ruleset)> = Vec::new();
    let mut add = |name: String, has_it: &dyn Fn(&Ruleset) -> bool| {
        let Some(simplest) = all().iter().find(|ruleset| has_it(ruleset)) else { return };
        if found.iter().all(|(_, known)| *known != simplest) {
            found.push((name, simplest));
        }
    };
    add("base".into(), &|_| true);
    for module in Module::ALL {
        add(module.to_string(), &|ruleset| ruleset.modules.contains(module));
    }
    for &board in Board::ALL {
        add(board.to_string(), &|ruleset| ruleset.board == board);
    }
    for players in 2..=MAX_PLAYERS {
        add(format!("{players}_players"), &|ruleset| ruleset.players == players);
    }
    found
}

/// Those of [`alone`] in the 6th edition, each of their boards also for 3 and for 6 players, and the
/// pairs of modules for which that edition has a rule.
pub fn sixth_edition() -> Vec<&'static Ruleset> {
    use Module::*;
    let alone = alone();
    let is_wanted = |ruleset: &&Ruleset| {
        let is_like = |known: &Ruleset| {
            let is_by_board = matches!(ruleset.modules[..], [] | [Seafarers]);
            (&known.modules, known.board) == (&ruleset.modules, ruleset.board)
                && (known.players == ruleset.players
                    || is_by_board && matches!(ruleset.players, 3 | 6))
        };
        let is_pair = matches!(
            (&ruleset.modules[..], ruleset.board, ruleset.players),
            ([EventCards, CitiesAndKnights], Board::Spiral, 4)
                | ([Seafarers, Rivers], Board::NewShores, 4)
        );
        ruleset.edition == 6 && (is_pair || alone.iter().any(|(_, known)| is_like(known)))
    };
    all().iter().filter(is_wanted).collect()
}

/// Those of [`alone`] that are `wanted`, or all if none is.
pub fn named(wanted: &[String]) -> Result<Vec<(String, &'static Ruleset)>, String> {
    let mut found = alone();
    if let Some(name) = wanted.iter().find(|&name| found.iter().all(|(known, _)| known != name)) {
        return Err(format!("unknown ruleset {name:?}"));
    }
    found.retain(|(name, _)| wanted.is_empty() || wanted.contains(name));
    Ok(found)
}

/// Any ruleset, [varied](Ruleset::varied) but with seeded chance, so that agents can play it.
pub fn mixed(seed: u64) -> Config {
    all()[Rng::with_seed(seed).usize(..all().len())].varied(seed).chance(Chance::Seeded)
}

/// Each allowed set of modules at each allowed number of players, on one of its boards and in one
/// edition.
pub fn combinations() -> Vec<&'static Ruleset> {
    let mut groups: BTreeMap<_, Vec<&Ruleset>> = BTreeMap::new();
    for ruleset in all() {
        groups.entry((&ruleset.modules, ruleset.players)).or_default().push(ruleset);
    }
    let mut random = Rng::with_seed(0);
    groups.into_values().filter_map(|boards| random.choice(boards)).collect()
}

/// The configs of a quick run: all of [`alone`] as they are, and `more` varied ones of any ruleset.
pub fn slice(more: usize, seed: u64) -> Vec<Config> {
    let mut random = Rng::with_seed(seed);
    let plain = alone().into_iter().map(|(_, it)| it.shorten(it.config().seed(seed)));
    let varied = (0..more).map(|_| {
        let ruleset = &all()[random.usize(..all().len())];
        ruleset.shorten(ruleset.varied(random.u64(..1 << 32)))
    });
    plain.chain(varied).collect()
}

/// Starts from which random play soon meets what it would hardly ever reach from the set-up: a
/// ransom for a city, and a Deserter played by a seat that has no mighty knight left. That is also
/// played in the 6th edition, with Event Cards for its red die.
pub fn head_starts(seed: u64) -> [Config; 3] {
    let start = |config: Config, json| {
        let position = Position::from_json(json).expect("a position");
        config.module(Module::CitiesAndKnights).position(position).seed(seed)
    };
    let ransom = r#"{"barbarian_position": 6, "seats": [
        {"cities": [[0, -1, "N"]], "gold": 20}, {"cities": [[0, 1, "S"]], "gold": 20},
        {"cities": [[-1, 0, "S"]], "gold": 20}]}"#;
    let deserter = r#"{"rolled": true, "seats": [
        {"cities": [[0, 0, "N"]], "progress_cards": {"deserter": 2}, "improvements": {"politics": 3},
         "roads": [[0, 0, "NE"], [0, 0, "NW"], [0, 0, "E"]],
         "knights": [{"corner": [0, 0, "NE"], "strength": 3}, {"corner": [0, 0, "NW"], "strength": 3}]},
        {"cities": [[0, 2, "S"]], "roads": [[0, 2, "SE"]],
         "knights": [{"corner": [0, 2, "SE"], "strength": 3}]},
        {"cities": [[-2, 0, "N"]]}]}"#;
    [
        start(Config::new(3).module(Module::Rivers), ransom),
        start(Config::new(3).deserter_any_lower(true), deserter),
        start(Config::new(3).module(Module::EventCards).edition(6), deserter),
    ]
}
