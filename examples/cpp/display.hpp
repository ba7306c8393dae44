// Draws what one seat may know. It is given a view, so it cannot show a secret by mistake.
#pragma once

#include <algorithm>
#include <catan.hpp>
#include <cctype>
#include <cmath>
#include <iostream>
#include <map>
#include <optional>
#include <set>

// A constant's name in the wording's language.
inline std::string title(const catanpp::Wording &wording, const char *vocabulary, uint32_t number) {
    return wording.word(vocabulary, catanpp::word_name(vocabulary, number)).value();
}

template <class Texts> std::string joined(const Texts &texts) {
    std::string all;
    for (auto &text : texts) all += (all.empty() ? "" : ", ") + text;
    return all;
}

// Text at the places of a board.
class Canvas {
public:
    void write(catanpp::Place place, const std::string &text, int rows_down = 0) {
        std::vector<std::string> letters;
        for (char byte : text) {
            if ((byte & 0xC0) != 0x80) letters.emplace_back();  // It starts a letter of UTF-8.
            letters.back() += byte;
        }
        auto [x, y] = catanpp::pixel(place);
        long column = std::lround(x / std::sqrt(3) * 12) - long(letters.size() / 2);
        for (auto &letter : letters) cells[{std::lround(y * 4) + rows_down, column++}] = letter;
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
    std::map<std::pair<long, long>, std::string> cells;
};

// What a piece's level means, if it stands for freight or for a face of the die.
inline std::optional<std::string> level_in_words(const catan_piece &piece, const catanpp::Table &table,
                                                 const catanpp::Wording &wording) {
    static const std::set<int> kinds = {CATAN_PIECE_HARBOR_SETTLEMENT, CATAN_PIECE_FIRST_SHIP,
                                        CATAN_PIECE_SECOND_SHIP, CATAN_PIECE_THIRD_SHIP,
                                        CATAN_PIECE_DIE_FACE};
    if (!piece.level || !kinds.count(piece.kind)) return std::nullopt;
    catanpp::Event event{};
    event.kind = CATAN_EVENT_LEVEL_CHANGED;
    event.seat = piece.owner;
    event.item[0] = piece.kind;
    event.at = piece.place;
    event.value[0] = piece.level;
    return catanpp::to_text(piece.place) + ' ' + wording.tell_event(event, &table);
}

// A piece has its name on a hex, its initial on an edge or a shared hex, and that as a capital on a
// corner. Its seat's number follows, and any level after a colon.
inline void draw_board(const catanpp::Table &table, const catanpp::Wording &wording) {
    Canvas canvas;
    for (auto corner : table.places(CATAN_PLACE_CORNER)) canvas.write(corner, ".");
    for (auto &tile : table.tiles()) {
        std::string numbers;
        for (int roll = 2; roll <= 12; roll++) {
            if (tile.numbers >> roll & 1) numbers += (numbers.empty() ? "" : " ") + std::to_string(roll);
        }
        canvas.write(tile.hex, catanpp::to_text(tile.hex), -2);
        // A long name would run into the next hex, so it loses its last words.
        std::string terrain = title(wording, "terrain", tile.terrain);
        canvas.write(tile.hex, terrain.substr(0, terrain.size() > 12 ? terrain.rfind(' ', 9) : 12), -1);
        canvas.write(tile.hex, numbers);
    }

    auto pieces = table.pieces();
    std::map<std::string, std::string> stacks;  // By place.
    std::set<std::string> legend, harbors;
    std::multiset<std::string> taken;
    for (auto &piece : pieces) taken.insert(catanpp::to_text(piece.place));
    std::string levels;
    for (auto &piece : pieces) {
        std::string mark = title(wording, "piece", piece.kind);
        if (piece.place.kind != CATAN_PLACE_HEX || taken.count(catanpp::to_text(piece.place)) > 1) {
            char initial = *catanpp::word_name("piece", piece.kind);
            if (piece.place.kind == CATAN_PLACE_CORNER) initial = char(std::toupper(initial));
            legend.insert(initial + (' ' + mark));
            mark = initial;
        }
        if (piece.owner != CATAN_NONE) mark += std::to_string(piece.owner);
        if (auto words = level_in_words(piece, table, wording)) {
            levels += *words + '\n';
        } else if (piece.level) {
            mark += ':' + std::to_string(piece.level);
        }
        stacks[catanpp::to_text(piece.place)] += mark;
    }
    for (auto &piece : pieces) {
        int rows_down = piece.place.kind == CATAN_PLACE_HEX;
        canvas.write(piece.place, stacks[catanpp::to_text(piece.place)], rows_down);
    }
    for (auto &harbor : table.harbors()) {
        auto kind = harbor.resource == CATAN_NONE ? "generic" : catanpp::word_name("resource", harbor.resource);
        harbors.insert(*wording.word("harbor_kind", kind) + " at " + catanpp::to_text(harbor.edge));
    }
    canvas.print();
    std::cout << "Pieces: " << joined(legend) << "\nHarbors: " << joined(harbors) << '\n' << levels;
}

inline void draw_sheets(const catanpp::View &view, const catanpp::Wording &wording) {
    std::cout << '\n' << joined(wording.notes(view, CATAN_NONE)) << '\n';
    for (catanpp::Seat seat = 0; seat < view.players(); seat++) {
        std::vector<std::string> sources, notes = wording.notes(view, seat);
        for (auto &points : view.points(seat)) {
            sources.push_back(title(wording, "point_source", points.source) + ' ' +
                              std::to_string(points.value));
        }
        notes.push_back(std::to_string(*view.counter(seat, CATAN_COUNTER_HAND_SIZE)) + " in hand");
        std::cout << seat << ' ' << wording.tell_seats(seat) << ": " << view.victory_points(seat)
                  << " points" << (sources.empty() ? "" : " (" + joined(sources) + ')') << ", "
                  << joined(notes) << '\n';
    }

    std::vector<std::string> held;
    for (auto card : catanpp::word_list("card")) {
        int count = view.held(card);
        if (count) held.push_back(title(wording, "card", card) + " ×" + std::to_string(count));
    }
    if (!held.empty()) std::cout << "You hold " << joined(held) << '\n';
    if (auto shown = view.shown_hand()) {
        std::cout << wording.tell_seats(shown->seat) << " shows "
                  << wording.tell_cards(shown->cards) << '\n';
    }
    for (auto &offer : view.offers()) {
        std::cout << wording.tell_seats(offer.seat) << " would give "
                  << wording.tell_cards(offer.give) << " for " << wording.tell_cards(offer.get)
                  << '\n';
    }
    if (auto seats = view.rejected_by(); !seats.empty()) {
        std::cout << "Declined by " << wording.tell_seats(seats) << '\n';
    }
}
