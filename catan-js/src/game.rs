//! A game with its secrets and its history.

use catan_core::{Game, History};

use crate::{
    Object,
    answer::{Answer, every_kind, handle, json, list, parsed, points, step},
    arguments::Arguments,
    table,
};

pub fn call(game: &mut History, name: &str, mut given: Arguments<'_>) -> Answer {
    match name {
        "legalActionsFor" => json(game.legal_actions_for(given.seat(game)?)),
        "check" => json(game.check(given.next("seat")?, given.action()?)?),
        "chanceOutcomes" => json(game.chance_outcomes()),
        "setChance" => json(game.set_chance(given.next("chance")?).to_vec()),
        "reseed" => {
            game.reseed(given.seed()?);
            json(())
        }
        "reset" => {
            let mut fresh = Game::clone(game);
            fresh.reset(&game.config().seed(given.seed()?))?;
            *game = History::new(fresh);
            json(())
        }

        "hand" => json(every_kind(game, game.hand(given.seat(game)?))),
        "held" => json(game.held(given.seat(game)?, given.next("card")?)),
        "victoryPoints" => json(game.victory_points(given.seat(game)?)),
        "points" => points(game.points(given.seat(game)?)),
        "position" => parsed(game.position().to_json()),
        "key" => json(game.key().to_string()),
        "checkInvariants" => json(game.check_invariants()?),

        "view" => handle(Object::View(game.view(given.player_if_any(game)?).into_owned().into())),
        "copy" if given.optional("history")? == Some(false) => handle(Game::clone(game)),
        "copy" => handle(Object::Game(game.clone().into())),
        "undo" => game.undo().map_or_else(|| json(()), |it| parsed(step(&it))),
        "moves" => list(game.moves().iter().map(step)),
        "record" => handle(Object::Record(game.record().into())),
        "toJson" => json(game.to_json()),
        "toSvg" => json(game.to_svg(given.player_if_any(game)?, &given.style()?)),
        _ => table::call(game, name, given),
    }
}
