//! The heart of a game server, with no sockets: a line of JSON comes in from a seat, and lines of
//! JSON go out to seats. docs/servers.md gives the reasons, and adds clocks and undo.
//!
//! `cargo run --example server`

use std::error::Error;

use catan_core::{Action, Board, Chance, Config, Event, Game, IllegalAction, Seat};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::{Value, json};

/// What a client sends. It does not name its seat: the server knows that from the connection.
#[derive(Deserialize)]
struct Request {
    ticket: u64,
    action: Action,
}

struct Server {
    game: Game,
}

impl Server {
    fn new(config: Config) -> Result<Self, catan_core::Error> {
        // The cap keeps a player from stalling the game with offers.
        let config = config.max_offers_per_turn(2).chance(Chance::Manual);
        let mut server = Self { game: Game::new(config)? };
        server.settle_chance();
        Ok(server)
    }

    /// Answers one line from `seat`. A refusal goes to that seat alone, as it may tell of its hand.
    fn serve(&mut self, seat: Seat, line: &str) -> Vec<(Seat, Value)> {
        let refuse = |code, reason| vec![(seat, json!({"refused": code, "reason": reason}))];
        match serde_json::from_str(line).map(|request| self.play(seat, request)) {
            Ok(Ok(events)) => {
                self.game.seats().iter().map(|to| (to, self.news(to, &events))).collect()
            }
            Ok(Err(refusal)) => refuse(refusal.code(), refusal.to_string()),
            Err(error) => refuse("bad_request", error.to_string()),
        }
    }

    fn play(&mut self, seat: Seat, request: Request) -> Result<Vec<Event>, IllegalAction> {
        self.game.check_ticket(seat, request.ticket)?;
        let mut events = self.game.apply_as(seat, request.action)?.to_vec();
        events.extend(self.settle_chance());
        Ok(events)
    }

    /// Rolls and draws with a cryptographic generator, which no player can predict.
    fn settle_chance(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Ok(&(outcome, _)) =
            self.game.chance_outcomes().choose_weighted(&mut rand::rng(), |&(_, odds)| odds)
        {
            events.extend(self.game.apply(outcome).expect("a listed outcome is legal"));
        }
        events
    }

    /// All that `seat` may know, and the ticket for its next request.
    fn news(&self, seat: Seat, events: &[Event]) -> Value {
        let events: Vec<Event> = events.iter().map(|event| event.seen_by(seat)).collect();
        json!({"events": events, "view": self.game.view(seat), "ticket": self.game.ticket(seat)})
    }
}

/// Stands in for the network: prints a request, and each answer without its long view.
fn send(server: &mut Server, seat: Seat, line: &str) {
    println!("\nfrom {seat}: {line}");
    for (to, mut answer) in server.serve(seat, line) {
        if let Some(view) = answer.get_mut("view") {
            *view = json!("...");
        }
        println!("  to {to}: {answer}");
    }
}

/// What a client would send, with the ticket of the last news that it got.
fn request(server: &Server, seat: Seat, action: Value) -> String {
    json!({"ticket": server.news(seat, &[])["ticket"], "action": action}).to_string()
}

fn main() -> Result<(), Box<dyn Error>> {
    // Seat 0 has rolled, and holds enough for a development card and a trade.
    let position = r#"{"rolled": true, "seats": [
        {"hand": {"brick": 1, "wool": 1, "grain": 1, "ore": 1}}, {"hand": {"lumber": 1}}, {}]}"#;
    let config = Config::new(3).board(Board::Beginner).position(serde_json::from_str(position)?);
    let server = &mut Server::new(config)?;
    let (first, second) = (Seat::new(0), Seat::new(1));

    // Only the buyer is told which card it is, and a double click does not count twice.
    let purchase = request(server, first, json!({"type": "buy_development_card"}));
    send(server, first, &purchase);
    send(server, first, &purchase);

    // A move out of turn and a broken line change nothing.
    send(server, second, &request(server, second, json!({"type": "end_turn"})));
    send(server, second, "hello");

    // The third offer is one too many.
    let offer = json!({"type": "offer_trade", "give": {"brick": 1}, "get": {"lumber": 1}});
    for _ in 0..2 {
        send(server, first, &request(server, first, offer.clone()));
        send(server, first, &request(server, first, json!({"type": "cancel_trade"})));
    }
    send(server, first, &request(server, first, offer));
    Ok(())
}
