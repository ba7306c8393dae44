//! Each Rust example runs as a user runs it, and prints what it says.

use std::{fs, process::Command};

use serde_json::{Value, json};

fn run(example: &str, arguments: &[&str]) -> String {
    // With the features of `make test-core`, which has built the examples already.
    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--all-features", "--example", example, "--"])
        .args(arguments)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn numbers(line: &str) -> Vec<u32> {
    line.split([' ', ':']).flat_map(str::parse).collect()
}

#[test]
fn play_tells_a_game_to_ten_points_and_times_more() {
    let output = run("play", &["3"]);
    assert!(output.starts_with("A game for 4 players, from seed 3."));
    let winner = output.lines().find(|line| line.ends_with("the winner")).unwrap();
    assert!(numbers(winner)[1] >= 10, "{winner}");
    assert!(output.ends_with("games a second\n"));
}

#[test]
fn the_bot_meets_both_agents_and_beats_random_play() {
    let output = run("bot", &[]);
    let [random, heuristic] = Vec::from_iter(output.lines())[..] else { panic!("{output}") };
    assert!(random.ends_with("random agents") && heuristic.ends_with("heuristic agents"));
    let [wins, games] = numbers(random)[..] else { panic!("{random}") };
    assert!(wins * 2 > games, "{random}");
}

#[test]
fn the_server_hides_a_bought_card_and_tells_a_refusal_to_the_asker_alone() {
    let output = run("server", &[]);
    let answer = |line: &str| serde_json::from_str(line.split_once(": ").unwrap().1).unwrap();
    let exchanges: Vec<Vec<Value>> = output
        .split("\nfrom ")
        .skip(1)
        .map(|it| it.lines().skip(1).map(answer).collect())
        .collect();

    let verdicts = exchanges.iter().map(|answers| match &answers[..] {
        [refusal] => refusal["refused"].as_str().unwrap(),
        [_, _, _] => "played",
        _ => panic!("{answers:?}"),
    });
    assert_eq!(
        Vec::from_iter(verdicts).join(" "),
        "played stale_ticket not_your_move bad_request played played played played too_many_offers"
    );

    let draws = Vec::from_iter(exchanges[0].iter().map(|news| &news["events"][1]));
    assert!(draws[0]["card"].is_string());
    assert_eq!(draws[1..], [&json!({"type": "drew", "seat": 0}); 2]);
    assert!(exchanges[0].iter().all(|news| news["ticket"].is_u64() && news["view"].is_string()));
}

#[test]
fn the_map_is_played_to_its_target_and_drawn() {
    let picture = concat!(env!("CARGO_TARGET_TMPDIR"), "/map.svg");
    fs::write(picture, "").unwrap();
    let output = run("map", &[picture]);
    let (board, result) = output.split_once('\n').unwrap();
    assert_eq!(board, "12 hexes, 2 harbors");
    assert!(numbers(result)[1] >= 8, "{result}");
    assert!(fs::read_to_string(picture).unwrap().starts_with("<svg"));
}
