//! Plays random games over every ruleset with the invariants on, and reports each that fails.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    error::Error,
    fmt::Display,
    num::NonZero,
    process::ExitCode,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use catan_core::{Board, Config, Game, Module};
use catan_harness::{Census, Player, Property, play_with, properties, rulesets};

const USAGE: &str = "\
soak [OPTIONS]
  --games N       how many games (1000000, or 1 with --config)
  --module NAME   only rulesets with this module; may be repeated
  --board NAME    only rulesets on this board
  --players N     only rulesets for so many
  --edition N     only rulesets of this edition
  --alone         only rulesets with no module but those named
  --config JSON   only this config, from its seed on; this repeats a reported game
  --seed N        the first game's seed (0)
  --every N       check the invariants at one step in N, and at the end (1)
  --properties    check every property, not only the invariants (about 10 times slower)
  --listed-only   play no action that is not listed, which is quicker
  --save FILE     write the first game that fails there, as a save
  --rows N        how many rulesets to show, those with the most stalemates first (10)
  --threads N     (every core)";

/// From so many games of all rulesets on, every action, event, question and card must occur.
const LIVENESS_GAMES: u64 = 10_000;
/// The soak stops after so many failures.
const MOST_FAILURES: u64 = 10;

struct Soak {
    games: u64,
    first_seed: u64,
    config: Option<Config>,
    rulesets: Vec<&'static rulesets::Ruleset>,
    every: u32,
    all_properties: bool,
    player: fn(u64) -> Player,
    save: Option<String>,
    rows: usize,
    threads: usize,
}

/// The games of one ruleset that ended.
#[derive(Clone, Copy, Default)]
struct Tally {
    games: u64,
    steps: u64,
    longest: u64,
    stalemates: u64,
}

impl Tally {
    fn of(end: &Game) -> Self {
        let steps = end.step().into();
        Self { games: 1, steps, longest: steps, stalemates: end.winner().is_none().into() }
    }

    fn and(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            steps: self.steps + other.steps,
            longest: self.longest.max(other.longest),
            stalemates: self.stalemates + other.stalemates,
        }
    }

    fn print(self, name: impl Display) {
        let Self { games, steps, longest, stalemates } = self;
        println!("{games:9} {stalemates:10} {:10} {longest:9}  {name}", steps / games.max(1));
    }
}

/// What the threads share.
#[derive(Default)]
struct Progress {
    started: AtomicU64,
    failures: AtomicU64,
    /// By the ruleset's place in the soak's list.
    tallies: Mutex<BTreeMap<usize, Tally>>,
}

impl Soak {
    fn from_args(mut args: pico_args::Arguments) -> Result<Self, Box<dyn Error>> {
        let modules: Vec<Module> = args.values_from_str("--module")?;
        let board: Option<Board> = args.opt_value_from_str("--board")?;
        let players: Option<u8> = args.opt_value_from_str("--players")?;
        let edition: Option<u8> = args.opt_value_from_str("--edition")?;
        let is_alone = args.contains("--alone");
        let mut rulesets: Vec<_> = rulesets::all().iter().collect();
        rulesets.retain(|ruleset| {
            modules.iter().all(|module| ruleset.modules.contains(module))
                && (!is_alone || ruleset.modules.len() == modules.len())
                && board.is_none_or(|board| board == ruleset.board)
                && players.is_none_or(|players| players == ruleset.players)
                && edition.is_none_or(|edition| edition == ruleset.edition)
        });
        // So that a short run is a fair sample.
        fastrand::Rng::with_seed(0).shuffle(&mut rulesets);

        let config = args.opt_value_from_fn("--config", Config::from_json)?;
        let own_seed = serde_json::to_value(&config)?["seed"].as_u64();
        let usual_games = if config.is_some() { 1 } else { 1_000_000 };
        let soak = Self {
            games: args.opt_value_from_str("--games")?.unwrap_or(usual_games),
            first_seed: args.opt_value_from_str("--seed")?.or(own_seed).unwrap_or(0),
            every: args.opt_value_from_str("--every")?.map_or(1, NonZero::get),
            all_properties: args.contains("--properties"),
            player: if args.contains("--listed-only") { Player::listed_only } else { Player::new },
            rows: args.opt_value_from_str("--rows")?.unwrap_or(10),
            save: args.opt_value_from_str("--save")?,
            threads: match args.opt_value_from_str::<_, NonZero<usize>>("--threads")? {
                Some(threads) => threads.get(),
                None => thread::available_parallelism()?.get(),
            },
            config,
            rulesets,
        };
        match args.finish().first() {
            Some(unknown) => Err(format!("unknown argument {unknown:?}").into()),
            None if soak.rulesets.is_empty() => Err("the rules allow no such ruleset".into()),
            None => Ok(soak),
        }
    }

    fn config_of(&self, game: u64) -> Config {
        let seed = self.first_seed.wrapping_add(game);
        match &self.config {
            Some(config) => config.clone().seed(seed),
            None => self.rulesets[game as usize % self.rulesets.len()].varied(seed),
        }
    }

    /// One thread's share.
    fn work(&self, progress: &Progress) -> Census {
        let mut census = Census::default();
        loop {
            let game = progress.started.fetch_add(1, Relaxed);
            if game >= self.games || progress.failures.load(Relaxed) >= MOST_FAILURES {
                return census;
            }
            let mut checks: Vec<Box<dyn Property>> = if self.all_properties {
                properties::all()
            } else {
                vec![Box::new(properties::Invariants { every: self.every })]
            };
            if game < LIVENESS_GAMES {
                checks.push(Box::new(&mut census));
            }
            match play_with(self.player, &self.config_of(game), checks) {
                Ok(end) => {
                    let mut tallies = progress.tallies.lock().expect("no thread panics");
                    let tally = tallies.entry(game as usize % self.rulesets.len()).or_default();
                    *tally = tally.and(Tally::of(&end));
                    if (game + 1).is_multiple_of(50_000) {
                        eprintln!("{} games", game + 1);
                    }
                }
                Err(failure) => {
                    println!("FAILED at {failure}");
                    let is_first = progress.failures.fetch_add(1, Relaxed) == 0;
                    if let (true, Some(path), Some(game)) = (is_first, &self.save, failure.game) {
                        std::fs::write(path, game.to_json()).expect("cannot write the save");
                    }
                }
            }
        }
    }

    /// Returns whether all went well.
    fn run(&self) -> bool {
        let (progress, mut census) = (Progress::default(), Census::default());
        thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.threads).map(|_| scope.spawn(|| self.work(&progress))).collect();
            workers.into_iter().for_each(|worker| census.merge(worker.join().expect("a worker")));
        });
        let mut tallies = Vec::from_iter(progress.tallies.into_inner().expect("no thread panics"));
        let total = tallies.iter().fold(Tally::default(), |total, (_, tally)| total.and(*tally));
        let rulesets = if self.config.is_some() { 1 } else { self.rulesets.len() };
        println!("    games stalemates mean steps   longest");
        if self.config.is_none() {
            tallies.sort_by_key(|(_, tally)| Reverse((tally.stalemates, tally.longest)));
            tallies.iter().take(self.rows).for_each(|&(at, tally)| tally.print(self.rulesets[at]));
        }
        let failures = progress.failures.into_inner();
        total.print(format_args!("all {rulesets} rulesets; {failures} more games failed"));
        let is_whole = rulesets == rulesets::all().len() && total.games >= LIVENESS_GAMES;
        if is_whole && let Err(failure) = census.search_for_the_rest() {
            println!("FAILED at {failure}");
            return false;
        }
        let missing = if is_whole { census.missing() } else { Vec::new() };
        missing.iter().for_each(|word| println!("NEVER OCCURRED: {word}"));
        failures == 0 && missing.is_empty()
    }
}

fn main() -> ExitCode {
    match Soak::from_args(pico_args::Arguments::from_env()) {
        Ok(soak) => ExitCode::from(u8::from(!soak.run())),
        Err(error) => {
            eprintln!("{error}\n\n{USAGE}");
            ExitCode::from(2)
        }
    }
}
