//! Plays a recorded game through the public API, with manual chance.

use catan_core::{Action, Config, Event, Game, Part, Seat};
use serde_json::{Value, json};

use crate::source::{Source, actions_of, number};

type Verdict = Result<(), Box<dyn std::error::Error>>;

pub fn check(source: &Source) -> Verdict {
    let config = Config::from_json(&source.config().to_string())?;
    let mut moves = &source.moves[..];
    if source.robs_after_the_win() {
        // With the win put off, all of its moves are accepted and compared.
        let put_off = Replay::of(config.clone().win_at_end_of_turn(true), moves)?;
        put_off.compare(&json!({"points": source.result["points"]}))?;
        // By the official rules, the game ends with the knight.
        let is_robbery = |line: &&Value| line["type"] == "move_robber" || line["type"] == "steal";
        moves = &moves[..moves.len() - moves.iter().rev().take_while(is_robbery).count()];
    }
    let mut replay = Replay::of(config, moves)?;
    replay.pass_until(None)?;
    let winner =
        if source.result["finished"] == true { &source.result["winner"] } else { &Value::Null };
    replay.compare(&json!({"points": source.result["points"], "winner": winner}))
}

struct Replay {
    game: Game,
    is_special_building: bool,
}

impl Replay {
    fn of(config: Config, moves: &[Value]) -> Result<Self, Box<dyn std::error::Error>> {
        let mut replay = Self { game: Game::new(config)?, is_special_building: false };
        let mut line_number = 2;
        for lines in moves.chunk_by(|a, b| a["type"] == "choose_gold" && b["type"] == a["type"]) {
            replay.play(lines).map_err(|cause| format!("line {line_number}: {cause}"))?;
            line_number += lines.len();
        }
        Ok(replay)
    }

    /// Plays one move, or the picks for gold of several seats. A source has those in any order.
    fn play(&mut self, lines: &[Value]) -> Verdict {
        let seat_of = |line: &Value| Seat::new(number(&line["seat"]) as u8);
        let mut left: Vec<&Value> = lines.iter().collect();
        while !left.is_empty() {
            let next = left.iter().position(|line| Some(seat_of(line)) == self.game.to_move());
            let line = left.remove(next.unwrap_or(0));
            self.pass_until((line["special_build"] == true).then(|| seat_of(line)))?;
            for (seat, action) in actions_of(line) {
                self.apply(serde_json::from_value(seat)?, Action::from_json(&action.to_string())?)?;
            }
        }
        self.compare(&lines[lines.len() - 1]["after"])
    }

    /// A seat that passes in the Special Building Phase has no line.
    fn pass_until(&mut self, builder: Option<Seat>) -> Verdict {
        while self.is_special_building && !self.game.is_over() && self.game.to_move() != builder {
            self.apply(None, Action::EndTurn)?;
        }
        Ok(())
    }

    fn apply(&mut self, seat: Option<Seat>, action: Action) -> Verdict {
        let verdict = match seat {
            Some(seat) => self.game.apply_as(seat, action),
            None => self.game.apply(action),
        };
        for event in verdict.map_err(|refusal| format!("{action} is refused: {refusal}"))? {
            if let Event::TurnStarted { part, .. } = event {
                self.is_special_building = part == Some(Part::SpecialBuilding);
            }
        }
        Ok(self.game.check_invariants()?)
    }

    /// Compares all that the source tells of its own state.
    fn compare(&self, theirs: &Value) -> Verdict {
        let game = &self.game;
        let by_seat = |of: &dyn Fn(Seat) -> Value| game.seats().into_iter().map(of).collect();
        for (key, theirs) in theirs.as_object().into_iter().flatten() {
            let ours: Value = match key.as_str() {
                "hands" => by_seat(&|seat| json!(game.hand(seat))),
                "points" => by_seat(&|seat| json!(game.victory_points(seat))),
                "road_lengths" => by_seat(&|seat| json!(game.road_length(seat))),
                "longest_road" => json!(game.longest_road_holder()),
                "largest_army" => json!(game.largest_army_holder()),
                "winner" => json!(game.winner()),
                _ => return Err(format!("the source tells of an unknown {key}").into()),
            };
            if ours != *theirs {
                return Err(format!("{key}: ours {ours}, the source's {theirs}").into());
            }
        }
        Ok(())
    }
}
