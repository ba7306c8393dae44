// Draws what one seat may know. It is given a view, so it cannot show a secret by mistake.
#pragma once

#include <algorithm>
#include <catan.hpp>
#include <cmath>
#include <iostream>
#include <map>

// Text at the places of a board.
class Canvas {
public:
    void write(catanpp::Place place, const std::string &text, int rows_down = 0) {
        auto [x, y] = catanpp::pixel(place);
        long column = std::lround(x / std::sqrt(3) * 12) - long(text.size() / 2);
        for (char letter : text) cells[{std::lround(y * 4) + rows_down, column++}] = letter;
    }

    void print() const {
        long left = 0;
        for (auto &cell : cells) left = std::min(left, cell.first.second);
        long row = cells.begin()->first.first, column = left;
        for (auto &[at, letter] : cells) {
            for (; row < at.first; row++, column = left) std::cout << '\n';
            std::cout << std::string(at.second - column, ' ') << letter;
            column = at.second + 1;
        }
        std::cout << '\n';
    }

private:
    std::map<std::pair<long, long>, char> cells;
};

inline void draw_board(const catanpp::Table &table) {
    Canvas canvas;
    for (auto corner : table.places(CATAN_PLACE_CORNER)) canvas.write(corner, ".");
    for (auto &tile : table.tiles()) {
        auto resource = catanpp::terrain_resource(tile.terrain);
        auto label = resource ? catanpp::word_name("resource", *resource)
                              : catanpp::word_name("terrain", tile.terrain);
        canvas.write(tile.hex, label, -1);
        if (tile.number) canvas.write(tile.hex, std::to_string(tile.number));
        canvas.write(tile.hex, catanpp::to_text(tile.hex), 1);
    }
    for (auto &piece : table.pieces()) {
        std::string name = catanpp::word_name("piece", piece.kind);
        if (piece.owner == CATAN_NONE) {
            canvas.write(piece.place, name, 2);
        } else {
            canvas.write(piece.place, name[0] + std::to_string(piece.owner));
        }
    }
    canvas.print();

    std::cout << "r road, s settlement, c city, each with its seat. Harbors:";
    int shown = 0;
    for (auto &harbor : table.harbors()) {
        bool is_generic = harbor.resource == CATAN_NONE;
        std::cout << (shown++ % 5 ? "  " : "\n  ") << catanpp::to_text(harbor.edge) << ' '
                  << (is_generic ? "3:1" : catanpp::word_name("resource", harbor.resource));
    }
    std::cout << "\n\n";
}

inline void draw_seats(const catanpp::View &view) {
    for (catanpp::Seat seat = 0; seat < view.players(); seat++) {
        std::cout << "seat " << seat << ": " << view.victory_points(seat) << " points, "
                  << *view.counter(seat, CATAN_COUNTER_HAND_SIZE) << " in hand, "
                  << *view.counter(seat, CATAN_COUNTER_DEVELOPMENT_CARD_COUNT) << " development";
        for (auto award : catanpp::word_list("award")) {
            if (view.holder(award) == seat) std::cout << ", " << catanpp::word_name("award", award);
        }
        std::cout << (view.seat() == seat ? " (you)\n" : "\n");
    }

    std::cout << "Your cards:";
    for (auto card : catanpp::word_list("card")) {
        if (int count = view.held(card)) std::cout << ' ' << count << ' ' << catanpp::word_name("card", card);
    }
    std::cout << '\n';
    for (auto &offer : view.offers()) {
        std::cout << "On the table: seat " << int(offer.seat) << " gives "
                  << catanpp::to_text(offer.give) << " for " << catanpp::to_text(offer.get) << '\n';
    }
}
