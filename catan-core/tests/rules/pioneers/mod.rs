//! The import of Pioneers' files.

use crate::seafarers::scenes::*;

const SETTINGS: &str = "title Test\nnum-players 2\nvictory-points 8\nnum-roads 15\n\
    num-settlements 5\nnum-cities 4\nresource-count 19\n";
const SHIPS: &str = "num-ships 15\n";

/// A file with more settings, these chits and rows, and lines after the map.
fn file(more: &str, chits: &str, rows: &str, after: &str) -> String {
    format!("{SETTINGS}{more}chits {chits}\nmap\n{rows}\n.\n{after}")
}

fn plain(more: &str) -> String {
    file(more, "5,9", "h0,t1", "")
}

fn import(text: &str) -> Import {
    Config::from_pioneers(text).unwrap()
}

fn game(text: &str) -> Game {
    Game::new(import(text).config).unwrap()
}

/// The file's config, with an empty position.
fn scene_of(text: &str) -> Scene {
    let config = json!(import(text).config.chance(Chance::Manual));
    config.as_object().unwrap().iter().fold(scene(), |scene, (key, value)| scene.config(key, value))
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = Config::from_pioneers(text).unwrap_err();
    assert_eq!(error.code(), "invalid_map");
    assert_says(error, cause);
}

#[track_caller]
fn assert_warned(text: &str, cause: &str) {
    assert_says(import(text).warnings.join("\n"), cause);
}

fn all_numbers(game: &Game) -> Vec<u8> {
    numbers(game, game.hexes())
}

#[test]
fn pio_01_lines_come_in_any_order_with_any_space_and_line_ends() {
    let wanted = import(&plain(""));
    assert_eq!(import(&format!("\n  chits 5,9\n\n\tmap\nh0,t1\n.\n{SETTINGS}")), wanted);
    for ending in ["\r\n", "\r"] {
        assert_eq!(import(&format!("\u{feff}{}", plain("").replace('\n', ending))), wanted);
    }
    assert_refused("title T\nmap\nh0\n.\nchits 5", "line 2: chits must come before the map");
    assert_warned(&(plain("") + "chits 4"), "line 12: chits follows the map");
    assert_warned(&plain("nosetup 0 0 0\n"), "line 8: nosetup precedes the map");
}

#[test]
fn pio_02_what_is_required_unknown_or_only_warned_of() {
    assert_refused("chits 5\nmap\nh0\n.", "no title");
    assert_refused("title T\nchits 5", "no map");
    assert_refused("title T\nchits 5\nmap\nh0", "the map of line 3 has no closing line");
    assert_refused(&(plain("") + "map\n."), "second map");
    assert_refused(&plain("num-camels 3\n"), "line 8: unknown keyword \"num-camels\"");
    assert_eq!(import(&plain("")).warnings, [""; 0]);
    for line in [
        "variant islands",
        "new-rule x",
        "num-bridges 3",
        "num-city-walls 1",
        "use-dice-deck",
        "num-players 8",
        "victory-points 99",
    ] {
        let warnings = import(&plain(&format!("{line}\n"))).warnings;
        assert_eq!(warnings.len(), 1);
        assert_says(&warnings[0], line.split(' ').next().unwrap());
    }
    let long = "#".repeat(limits::MAX_TEXT_BYTES);
    assert_refused(&long, "no title");
    assert_eq!(Config::from_pioneers(&(long + "#")).unwrap_err().code(), "too_large");
}

#[test]
fn pio_03_flags_numbers_and_repeats() {
    let read = import(&plain("desc one\n#two\ndesc three\ntitle Last one\nnum-players 3\n"));
    assert_eq!((&*read.title, &*read.description), ("Last one", "one\nthree"));
    assert_eq!(json!(read.config)["players"], 3);
    let names = [
        "domestic_trade",
        "trade_before_build",
        "win_at_end_of_turn",
        "reroll_sevens_rounds",
        "victory_point_target",
    ];
    let options =
        |more| json!(names.map(|name| json!(import(&plain(more)).config)["options"][name].clone()));
    assert_eq!(options("sevens-rule\n"), json!([false, false, false, 0, 8]));
    assert_eq!(options("domestic-trade 0\nsevens-rule 1\n"), json!([true, false, false, 2, 8]));
    assert_eq!(
        options("strict-trade\ncheck-victory-at-end-of-turn\nsevens-rule 2\n"),
        json!([false, true, true, 255, 8])
    );
    for line in ["victory-points 10 # ten\n", "victory-points10\n", "victory-points +10\n"] {
        assert_eq!((&options(line)[4], import(&plain(line)).warnings.len()), (&json!(10), 0));
    }
    assert_warned(&plain("num-roads 1 2\n"), "num-roads \"1 2\" is read as 1");
    assert_warned(&plain("num-roads many\n"), "is read as 0");

    let cards = "develop-soldier 9\ndevelop-road 1\ndevelop-plenty 2\ndevelop-monopoly 3\ndevelop-chapel 1\n\
        develop-university 1\ndevelop-governor 1\ndevelop-library 1\ndevelop-market 2\nnum-players 5\n";
    assert_eq!(deck_of(scene_of(&plain(cards))), [9, 6, 1, 2, 3]);
    let game = scene_of(&plain("num-players 5\nresource-count 30\n")).start();
    assert_eq!((game.bank(), game.after([EndTurn]).asks()), (each(30), Asked::Roll));
}

#[test]
fn pio_04_a_list_is_parted_by_whatever_is_no_number() {
    assert_eq!(all_numbers(&game(&file("", "5, 9 4,,3", "h0,h1,h2,h3", ""))), [5, 9, 4, 3]);
    assert_eq!(all_numbers(&game(&file("", "5;9 # the chits", "h0,h1", ""))), [5, 9]);
    assert_refused(&file("", "", "h0,h1", ""), "line 8: the list is empty");
}

#[test]
fn pio_05_every_line_of_the_block_is_a_row() {
    let loose = game(&file("", "5", "  h0 ,,\th1,\n\nh2", ""));
    assert!(loose.hexes().eq(path(&[(0, -1), (1, -1), (-1, 1)])));
    let (row, rows) = (
        |cells| "h0,h1".to_owned() + &",-".repeat(cells),
        |rows| "h0,h1".to_owned() + &"\n".repeat(rows),
    );
    assert_eq!([row(62), rows(63)].map(|it| game(&file("", "5", &it, "")).hexes().len()), [2, 2]);
    assert_refused(&file("", "5", &row(63), ""), "line 10: a row has at most 64 cells");
    assert_refused(&file("", "5", &rows(64), ""), "at most 64 rows");
}

#[test]
fn pio_06_odd_rows_sit_to_the_right_and_the_board_is_centered() {
    let game = game(&file("", "5", "-,-,-,h0\n-,-,h1,h2\n-,-,-,h3", ""));
    assert!(game.hexes().eq(path(&[(1, -1), (0, 0), (1, 0), (0, 1)])));
}

#[test]
fn pio_07_a_dash_is_no_hex() {
    assert!(game(&file("", "5", "h0,-,h1", "")).hexes().eq([hex(-1, 0), hex(1, 0)]));
    assert!(game(&file("", "5", "h0--h1", "")).hexes().eq([hex(-1, 0), hex(2, 0)]));
    assert_refused(&file("", "5", "-,s0", ""), "no land");
}

#[test]
fn pio_08_a_land_cell_is_a_letter_and_a_sequence_number() {
    use Terrain::*;
    let game = game(&file("", "5", "t0,p1,f2+,h3,m4,d5,g6", ""));
    let terrains = game.hexes().map(|hex| game.tile(hex).unwrap().terrain);
    assert!(terrains.eq([Forest, Pasture, Fields, Hills, Mountains, Desert, Gold]));
    assert_refused(&file("", "5", "h0,t", ""), "line 10: \"t\" has no sequence number");
    for (row, stray) in [("h0;t1", "';'"), ("h0t1x", "'x'"), ("éh0,t1", "'é'")] {
        let text = file("", "5,9", row, "");
        assert_eq!(import(&text).config, import(&plain("")).config);
        assert_warned(&text, &format!("line 10: {stray} is no cell"));
    }
    assert_eq!(import(&file("", "5,9", &("?".repeat(9999) + "h0,t1"), "")).warnings.len(), 101);
}

#[test]
fn pio_09_a_sea_cell_may_have_the_pirate_and_a_harbor() {
    let row = "sb,h0,sl0,h1,sw0+,h2,sRg0,h3,so04,h5,s?,h6,sm0,h7,sb3,s,sb3";
    let text = file("use-pirate\n", "5", row, "");
    assert_eq!(
        (harbor_counts(&game(&text)), pirate(&game(&text))),
        ((1, [2, 1, 1, 1, 1]), Some(hex(-2, 0)))
    );
    let warnings = import(&text).warnings;
    assert_eq!(warnings.len(), 2);
    assert_says(&warnings[0], "for gold");
    assert_says(&warnings[1], "faces no land");
}

#[test]
fn a_harbor_across_a_strait_serves_both_shores() {
    let text = file("", "5", "-,h0\nso0,s\n-,h1", "");
    assert_eq!(import(&text).warnings, [""; 0]);
    let edge = game(&text).map().harbors()[0].edge;
    for corner in edge.corners() {
        assert_eq!(scene_of(&text).settlements(BLUE, [corner]).start().trade_rates(BLUE)[Ore], 2);
    }
    assert_says(scene_of(&text).config("modules", json!([])).fault(), "takes a game with sea");
    assert_warned(&file("", "5", "-,h0\nso0,sw3\n-,h1", ""), "a second harbor");
    assert_warned(&file("", "5", "h0,sw6", ""), "has the side 6");
}

#[test]
fn a_chit_that_never_produces_is_a_blank() {
    for more in ["", "random-terrain\n"] {
        let text = file(more, "5,7,9", "h0,h1,h2", "");
        assert_warned(&text, "the chit 7");
        let game = scene_of(&text).start();
        assert!(game.hexes().map(|hex| game.tile(hex).unwrap().number).eq([
            Some(5),
            None,
            Some(9)
        ]));
        assert_eq!(Game::from_json(&game.to_json()), Ok(game));
    }
}

#[test]
fn the_robber_is_moved_to_no_desert_and_the_pirate_to_no_frame() {
    let moves = |more, row| scene_of(&file(more, "5", row, "")).before_roll().start().after_roll(7);
    for more in ["", SHIPS] {
        let game = moves(more, "d0,h1,d2");
        game.assert_listed(ActionKind::MoveRobber, [MoveRobber { hex: hex(0, 0) }]);
        assert_eq!(game.refused(MoveRobber { hex: hex(1, 0) }), "not_a_choice");
    }
    let game = moves("use-pirate\n", "h0,sR,s");
    assert!(game.allows(pirate_to(hex(1, 0))) && !game.allows(MovePirateToFrame));
}

#[test]
fn pio_10_digits_name_sides_and_corners() {
    let edges = [w(1, 0), ne(0, 0), nw(0, 0), w(0, 0), ne(-1, 1), nw(0, 1)];
    let corners = [s(1, -1), n(0, 0), s(0, -1), n(-1, 1), s(0, 0), n(0, 1)];
    for digit in 0..6 {
        let rows = format!("-,h0,h1\nh2,s?{digit},h3\n-,h4,h5");
        let game = game(&file("", "5", &rows, &format!("nosetup 1 1 {digit}")));
        assert_eq!(harbors(&game), set([(edges[digit], None)]));
        assert_eq!(game.refused(settlement(corners[digit])), "not_a_start");
    }
}

#[test]
fn pio_11_chits_follow_the_sequence() {
    let text = file("", "2,3,4", "h9,d1,h0,s3,h2,h20", "");
    assert_eq!(all_numbers(&game(&text)), [2, 2, 3, 3]);
}

#[test]
fn pio_12_a_sequence_number_is_unique_and_there_is_room_for_the_chits() {
    assert_refused(&file("", "5", "h1,t1", ""), "the sequence number 1 is used twice");
    assert_refused(&file("", "5,9,4", "h0,t1,d2", ""), "3 chits and 1 deserts for 3 places");
    assert_eq!(all_numbers(&game(&file("", "5,9,4", "h0,t1,d3", ""))), [5, 9]);
}

#[test]
fn pio_13_random_terrain_shuffles_what_is_not_pinned() {
    let deals = |more| {
        Vec::from_iter(scene_of(&file(more, "6,8,3", "sb0,h0,d1,sw0,t2,m3+,so3+", "")).deals(40))
    };
    assert_eq!(set(deals("").iter().map(|game| game.map())).len(), 1);
    let games = deals("random-terrain\n");
    assert_eq!(set(games.iter().map(|game| game.map().tiles().to_vec())).len(), 6);
    assert_eq!(set(games.iter().flat_map(harbors)).len(), 2 + 2 + 1);
    for game in &games {
        assert_eq!(
            (all_numbers(game), hexes_of(game, Terrain::Mountains)),
            (vec![6, 8, 3], vec![hex(2, 0)])
        );
        assert_eq!(Vec::from_iter(game.robber()), hexes_of(game, Terrain::Desert));
    }
    assert_eq!(all_numbers(&game(&file("random-terrain\n", "5,9", "h0+,t1+", ""))), [5, 9]);
}

#[test]
fn pio_14_the_robber_starts_on_the_first_desert_in_sequence() {
    for more in ["", "random-terrain\n"] {
        assert_eq!(game(&file(more, "5", "d2+,h0,d1+", "")).robber(), Some(hex(1, 0)));
    }
    assert_eq!(game(&plain("")).robber(), None);
    let moves =
        |more| scene_of(&file(more, "5", "h0,s,h1", "")).before_roll().start().after_roll(7);
    assert_eq!(pirate(&moves("use-pirate\n")), None);
    assert_eq!(
        ["use-pirate\n", SHIPS].map(|more| moves(more).allows(pirate_to(hex(0, 0)))),
        [true, false]
    );
}

#[test]
fn pio_15_nosetup_bars_a_corner_in_the_set_up_only() {
    let text = |after| file("", "5", "h0,h1,h2", after);
    assert!(!game(&text("nosetup 1 0 1")).allows(settlement(n(0, 0))));
    let later = scene_of(&text("nosetup 1 0 1")).roads(BLUE, [nw(0, 0)]).hand(BLUE, SETTLEMENT);
    assert!(later.start().allows(settlement(n(0, 0))));
    assert_says(&import(&text("nosetup 3 0 1")).warnings[0], "line 12: nosetup names no cell");
    assert_warned(&text("nosetup 1 0 6"), "line 12: nosetup names no corner");
    assert_warned(&text("nosetup 1 0"), "a missing number of nosetup is 0");
    assert_eq!(import(&text("nosetup 1 0")).config, import(&text("nosetup 1 0 0 # NE")).config);
}

#[test]
fn pio_16_new_islands_earn_the_bonuses_in_order() {
    let text = |list| {
        file(&format!("{SHIPS}island-discovery-bonus {list}\n"), "5", "h0,d1,h2,s,h3,s,h4,s,h5", "")
    };
    let earned = |list| {
        let scene = scene_of(&text(list)).option("victory_point_target", 20);
        settling(scene.settlements(BLUE, [n(-4, 0)]), &[s(-1, -1), s(1, -1), s(3, -1), s(4, -1)])
    };
    assert_eq!([earned("1,2"), earned("0 -1 3")], [[0, 1, 2, 2], [0, 0, -1, 3]]);
    assert_warned(&text("128"), "bonus of 128 is played as 127");
}

#[test]
fn pio_17_a_missing_hex_is_no_sea() {
    let scene = scene_of(&file(SHIPS, "5", "h0,h1,s", "")).settlements(BLUE, [s(1, -1)]);
    let game = scene.hand(BLUE, SHIP).start();
    game.assert_listed(ActionKind::BuildShip, [w(1, 0), nw(1, 0)].map(ship));
    assert_eq!(game.refused(ship(ne(0, 0))), "needs_water");
}
