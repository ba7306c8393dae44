//! What an agent overlooks when it plays itself: certain wins, and whole kinds of move.

use std::error::Error;

use catan_core::Config;
use catan_harness::{Choices, Verdict, count_choices, judge_turns, rulesets};

const USAGE: &str = "\
blind_spots wins AGENT [OPTIONS]     count the turns that ended with a certain win in reach
blind_spots choices AGENT [OPTIONS]  count how often each kind of choice is made when it is open
  --games N       for each ruleset (100)
  --ruleset NAME  base, a module, a board, or such as 5_players; may be repeated (all of those)
  --mixed N       also play one game each of N random combinations, with random options (0)
  --seed N        the first game's seed (0)
  --within N      search the turns of a seat that is so many points from its target (5)
  --steps N       give up on a turn after so many actions (20000)
  --show          print the position of each missed win, and its first action";

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    let games: u64 = arguments.opt_value_from_str("--games")?.unwrap_or(100);
    let mixed: u64 = arguments.opt_value_from_str("--mixed")?.unwrap_or(0);
    let first: u64 = arguments.opt_value_from_str("--seed")?.unwrap_or(0);
    let within = arguments.opt_value_from_str("--within")?.unwrap_or(5);
    let steps = arguments.opt_value_from_str("--steps")?.unwrap_or(20_000);
    let show = arguments.contains("--show");
    let wanted: Vec<String> = arguments.values_from_str("--ruleset")?;
    let (task, agent): (String, String) = (arguments.free_from_str()?, arguments.free_from_str()?);
    if let Some(extra) = arguments.finish().first() {
        return Err(format!("unexpected argument {extra:?}; see --help").into());
    }

    let seeds = |count| (0..count).map(move |number| first.wrapping_add(number));
    let mut groups: Vec<(String, Vec<Config>)> = Vec::new();
    for (name, ruleset) in rulesets::named(&wanted)? {
        groups.push((name, seeds(games).map(|seed| ruleset.config().seed(seed)).collect()));
    }
    groups.push(("mixed".into(), seeds(mixed).map(rulesets::mixed).collect()));
    groups.retain(|(_, configs)| !configs.is_empty());
    match task.as_str() {
        "wins" => missed_wins(groups, |config| judge_turns(config, &agent, within, steps), show),
        "choices" => choices(groups.into_iter().flat_map(|(_, configs)| configs), &agent),
        _ => Err(format!("unknown task {task:?}; expected wins or choices").into()),
    }
}

fn missed_wins(
    groups: Vec<(String, Vec<Config>)>,
    judge: impl Fn(Config) -> Fallible<Vec<Verdict>>,
    show: bool,
) -> Fallible<()> {
    println!(
        "| Ruleset | Games | Turns searched | Given up | Of those, short of 4 moves | Missed wins |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let mut in_all = 0;
    for (name, configs) in groups {
        let (games, mut turns, mut given_up, mut early, mut missed) = (configs.len(), 0, 0, 0, 0);
        for config in configs {
            for verdict in judge(config)? {
                turns += 1;
                given_up += u32::from(matches!(verdict, Verdict::GaveUp(_)));
                early += u32::from(matches!(verdict, Verdict::GaveUp(..4)));
                if let Verdict::Win(game, action) = verdict {
                    missed += 1;
                    if show {
                        eprintln!("{action}\n{}", game.to_json());
                    }
                }
            }
        }
        println!("| `{name}` | {games} | {turns} | {given_up} | {early} | {missed} |");
        in_all += missed;
    }
    if in_all == 0 { Ok(()) } else { Err(format!("{in_all} certain wins were missed").into()) }
}

fn choices(configs: impl Iterator<Item = Config>, agent: &str) -> Fallible<()> {
    let mut choices = Choices::default();
    for config in configs {
        count_choices(config, agent, &mut choices)?;
    }
    println!("| Choice | Open | Made |\n|---|--:|--:|");
    for (name, share) in choices.shares() {
        println!("| `{name}` | {} | {} |", share.open, share.chosen);
    }
    println!("\nNever made:");
    for (name, share) in choices.shares().filter(|(_, share)| share.chosen == 0) {
        println!("- `{name}`, open {} times", share.open);
    }
    Ok(())
}
