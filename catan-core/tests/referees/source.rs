//! A recorded game, and its settings and moves in the engine's words.

use std::{fs, io::Read, path::Path};

use flate2::read::GzDecoder;
use serde_json::{Value, json};

pub struct Source {
    start: Value,
    pub moves: Vec<Value>,
    pub result: Value,
}

impl Source {
    pub fn read(path: &Path) -> Self {
        let mut bytes = fs::read(path).unwrap();
        if path.extension().is_some_and(|extension| extension == "gz") {
            let packed = std::mem::take(&mut bytes);
            GzDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
        }
        let lines = serde_json::Deserializer::from_slice(&bytes).into_iter();
        let mut moves: Vec<Value> = lines.map(Result::unwrap).collect();
        Self { start: moves.remove(0), result: moves.pop().unwrap(), moves }
    }

    pub fn ruleset(&self) -> &str {
        self.start["settings"]["ruleset"].as_str().unwrap()
    }

    /// Whether its referee let the knight that won the game move the robber and steal.
    pub fn robs_after_the_win(&self) -> bool {
        list(&self.start["quirks"]).contains(&json!("robber_after_win"))
    }

    pub fn config(&self) -> Value {
        let (settings, board) = (&self.start["settings"], &self.start["board"]);
        let mut map = json!({"hexes": board["hexes"], "harbors": board["harbours"], "robber": board["robber"]});
        let mut options = json!({
            "victory_point_target": settings["points_to_win"],
            "discard_limit": settings["discard_limit"],
        });
        let mut modules = Vec::new();
        if settings["players"].as_u64() >= Some(5) {
            options["five_six_turn"] = json!("special_building_phase");
        }
        if settings["friendly_robber"] == true {
            modules.push("friendly_robber");
            options["friendly_to_opponents_only"] = json!(true);
        }
        if self.ruleset() == "seafarers" {
            modules.push("seafarers");
            let first_hex = |island: &Value| board["islands"][number(island)][0].clone();
            map["start"] = list(&board["start_islands"]).iter().map(first_hex).collect();
            map["pirate"] = board["pirate"].clone();
            map["area_bonus"] = json!([settings["island_bonus"]]);
        }
        json!({
            "players": settings["players"], "modules": modules, "board": map, "options": options,
            "chance": "manual",
        })
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// The actions that make up one recorded move, each with its seat, or null for chance.
pub fn actions_of(line: &Value) -> Vec<(Value, Value)> {
    let by_mover = |action| (line["seat"].clone(), action);
    let by_chance = |action| (Value::Null, action);
    let mut plain = line.clone();
    let notes = ["seat", "after", "special_build"];
    plain.as_object_mut().unwrap().retain(|key, _| !notes.contains(&key.as_str()));
    match line["type"].as_str().unwrap() {
        "roll" => vec![
            by_mover(json!({"type": "roll"})),
            by_chance(json!({"type": "dice", "dice": line["dice"]})),
        ],
        "buy_development_card" => vec![
            by_mover(json!({"type": "buy_development_card"})),
            by_chance(json!({"type": "draw", "card": line["card"]})),
        ],
        "steal" => vec![
            by_mover(json!({"type": "steal", "victim": line["victim"]})),
            by_chance(json!({"type": "draw", "card": line["resource"]})),
        ],
        "trade" => vec![
            by_mover(json!({
                "type": "offer_trade", "give": line["give"], "get": line["get"],
                "partners": [line["with"]],
            })),
            (line["with"].clone(), json!({"type": "accept_trade"})),
            by_mover(json!({"type": "confirm_trade", "partner": line["with"]})),
        ],
        "choose_gold" => {
            let cards = line["cards"].as_object().unwrap().iter();
            let picks = cards.flat_map(|(resource, count)| vec![resource; number(count)]);
            picks.map(|it| by_mover(json!({"type": "take_resource", "resource": it}))).collect()
        }
        _ => vec![by_mover(plain)],
    }
}
