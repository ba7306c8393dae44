use crate::*;

#[test]
fn an_impossible_save_is_refused() {
    let save = scene().hand(RED, "8 ore").before_roll().start().after_roll(7).to_json();
    let ask = |question: Value| json!([{"ask": question, "owed": [1, 0, 0, 0]}]);
    for (path, value, reason) in [
        ("config/players", json!(6), "not the hexes of the config's board"),
        ("config/seed", json!(1), "unknown key \"seed\""),
        ("board/harbors", json!([]), "0 harbors"),
        ("position/seats/3/hand/ore", json!(9), "the bank holds"),
        ("position/robber", json!([7, 7]), "position.robber"),
        ("generator", json!(null), "\"generator\" is missing"),
        ("generator/rolls", json!("luck"), "generator.rolls"),
        ("outcome", json!({"type": "won", "winner": 0}), "over, yet has an agenda"),
        ("outcome", json!({"type": "won", "winner": 5}), "winner is not in the game"),
        ("agenda/1/owed", json!([0, 0, 0, 9]), "must discard 9 of 8"),
        ("agenda/1/owed", json!([0, 4]), "each of 4 seats"),
        ("agenda/1/owed", json!([0, 0, 0, 0]), "waits for nothing"),
        ("agenda/1/do", json!({"type": "robber"}), "exactly one of the keys"),
        ("agenda/0/do", json!({"type": "placement", "line": 1}), "set-up is pending"),
        ("agenda", json!(vec![json!({"do": {"type": "robber"}}); 100]), "at most"),
        ("agenda", ask(json!({"type": "steal", "victims": [5]})), "not in the game"),
        ("agenda", ask(json!({"type": "place_road", "corner": [9, 9, "N"]})), "not in the game"),
        ("agenda", ask(json!({"type": "exhaust_hex"})), "waits for nothing"),
        ("agenda", ask(json!({"type": "dance"})), "move_robber"),
    ] {
        assert_fault(Game::from_json(&edited(&save, path, value)), "invalid_save", &[reason]);
    }
}

#[test]
fn a_fault_in_a_saves_config_or_board_keeps_its_own_code() {
    let load = |path, value| Game::from_json(&edited(&scene().start().to_json(), path, value));
    assert_fault(load("config/players", json!(7)), "invalid_config", &["config: ", "not 7"]);
    assert_fault(load("board/hexes/0/number", json!(7)), "invalid_map", &["board.hexes[0]"]);
}

#[test]
fn a_winner_must_have_the_points() {
    let save = edited(&scene().start().to_json(), "outcome", json!({"type": "won", "winner": 0}));
    assert_fault(Game::from_json(&save), "invalid_save", &["has only 0 points"]);
}

#[test]
fn a_game_saved_in_the_middle_of_a_decision_has_the_same_future() {
    let scene = scene().beginners_pieces().hand(BLUE, "9 ore").holding(BLUE, [RoadBuilding]);
    for steps in [
        vec![Roll, dice(7), discard("1 ore")],
        vec![PlayRoadBuilding, road(ne(0, 2))],
        vec![Roll, dice(4), offer("1 ore", "1 wool")],
    ] {
        let mut game = scene.clone().before_roll().start().after(steps);
        game.set_chance(Chance::Seeded);
        let mut loaded = Game::from_json(&game.to_json()).unwrap();
        for _ in 0..100 {
            let actions = game.legal_actions();
            assert_eq!((loaded.to_move(), &loaded.legal_actions()), (game.to_move(), &actions));
            assert_eq!(loaded.apply(actions[0]), game.apply(actions[0]));
        }
    }
}

/// Plays on until so many rolls are made, and gives their dice.
fn rolls(game: &mut Game, count: usize, pick: fn(Vec<Action>) -> Action) -> Vec<[u8; 2]> {
    let mut rolls = Vec::new();
    while rolls.len() < count {
        let events = game.apply(pick(game.legal_actions())).unwrap();
        rolls.extend(events.iter().filter_map(|event| {
            if let Event::Rolled { dice, .. } = event { Some(*dice) } else { None }
        }));
    }
    rolls
}

fn eager(actions: Vec<Action>) -> Action {
    actions[0]
}

fn idle(actions: Vec<Action>) -> Action {
    actions[actions.len() - 1]
}

fn seeded(seed: u64) -> Game {
    Game::new(Config::new(4).seed(seed)).unwrap()
}

#[test]
fn a_seeds_rolls_are_the_same_whatever_is_played() {
    assert_eq!(rolls(&mut seeded(5), 40, eager), rolls(&mut seeded(5), 40, idle));
    assert_ne!(rolls(&mut seeded(5), 40, eager), rolls(&mut seeded(6), 40, eager));
}

#[test]
fn games_do_not_share_a_generator() {
    let mut games = [seeded(1), seeded(2)];
    let mixed: Vec<_> =
        (0..20).map(|_| games.each_mut().map(|game| rolls(game, 1, eager)[0])).collect();
    for (index, seed) in [1, 2].into_iter().enumerate() {
        assert_eq!(
            Vec::from_iter(mixed.iter().map(|pair| pair[index])),
            rolls(&mut seeded(seed), 20, eager)
        );
    }
}

#[test]
fn playing_on_a_copy_leaves_the_games_dice_alone() {
    let mut game = seeded(1);
    rolls(&mut game.clone(), 30, eager);
    rolls(&mut game.view(BLUE).sample(1), 30, eager);
    assert_eq!(rolls(&mut game, 30, eager), rolls(&mut seeded(1), 30, eager));
}

#[test]
fn the_seed_covers_the_board_the_seating_and_the_dice() {
    let config =
        Config::new(5).board(Board::Beginner).harbor_layout(HarborLayout::Shuffled).seed(5);
    let (mut game, mut fresh) = (seeded(1), Game::new(config.clone()).unwrap());
    rolls(&mut fresh, 30, eager);
    for _ in 0..2 {
        game.reset(&config).unwrap();
        rolls(&mut game, 30, eager);
        assert_eq!(game, fresh);
    }
}

#[test]
fn reseeding_changes_the_luck_but_not_the_key() {
    let mut game = seeded(1);
    game.reseed(2);
    assert_eq!(game.key(), seeded(1).key());
    assert_ne!(game.key(), seeded(2).key());
    assert_eq!(rolls(&mut game, 20, eager), rolls(&mut seeded(2), 20, eager));
}

#[test]
fn switching_to_seeded_chance_resolves_a_waiting_node() {
    let mut game = scene().before_roll().start().after([Roll]);
    assert_eq!((game.to_move(), game.waiting_on()), (None, seats([])));
    assert_eq!(kinds(&game.set_chance(Chance::Seeded)), [Told::Rolled]);
    assert_eq!(game.to_move(), Some(BLUE));
}
