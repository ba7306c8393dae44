"""Plays the first part of a game, and prints the SVG picture of seat 0's view."""

import sys

import catan

game = catan.Game(players=4, seed=11)
agents = [catan.agents.make("heuristic", seed=seat) for seat in game.seats]
while (seat := game.to_move) is not None:
    if game.dice and max(map(game.victory_points, game.seats)) >= 8:
        break
    game.apply(agents[seat].choose(game.view(seat)))

svg = game.to_svg(0, names=["Ada", "Bo", "Cyrus", "Dagny"])
sys.stdout.buffer.write(f"{svg}\n".encode())
