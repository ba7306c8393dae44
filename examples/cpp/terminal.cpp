// Play against three bots in a terminal: `terminal [SEED]`.
//
// Only `main` touches the game, as a server would. The person and the bots get their own views.
#include <algorithm>
#include <catan.hpp>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <random>
#include <sstream>

#include "display.hpp"

using catanpp::Action;
using catanpp::View;

constexpr catanpp::Seat YOU = 0;

static int total(const catanpp::Cards &cards) {
    return std::accumulate(std::begin(cards.count), std::end(cards.count), 0);
}

// How much a bot likes an action.
static int appeal(const View &view, const Action &action) {
    switch (action.kind) {
    case CATAN_ACTION_BUILD_CITY:
    case CATAN_ACTION_BUILD_SETTLEMENT:
        return 10 + total(view.production(action.at));
    case CATAN_ACTION_ACCEPT_TRADE: {
        auto offer = view.offers().front();
        return total(offer.give) - total(offer.get);
    }
    case CATAN_ACTION_END_TURN:
    case CATAN_ACTION_MARITIME_TRADE:
        return -1;
    default:
        return 0;
    }
}

static Action ask_bot(const View &view, std::mt19937_64 &random) {
    auto actions = view.legal_actions();
    std::shuffle(actions.begin(), actions.end(), random);
    return *std::max_element(actions.begin(), actions.end(), [&](auto &a, auto &b) {
        return appeal(view, a) < appeal(view, b);
    });
}

// Reads the rest of "offer 2 wool 1 ore for 1 brick".
static std::optional<Action> read_offer(std::istream &words) {
    Action offer = catanpp::action(CATAN_ACTION_OFFER_TRADE);
    offer.seats = CATAN_NONE;  // To everybody.
    for (auto &side : offer.cards) {
        std::string word;
        for (int count; words >> count;) {
            if (!(words >> word) || count < 0 || count > 255) return std::nullopt;
            side.count[catanpp::word_find("resource", word)] = uint8_t(count);
        }
        words.clear();
        if (words >> word && word != "for") return std::nullopt;
    }
    return offer;
}

// Returns an action that the rules allow, or nothing if the person leaves.
static std::optional<Action> ask_person(const View &view) {
    auto actions = view.legal_actions();
    auto decision = *view.decision_for(YOU);
    draw_board(view);
    draw_seats(view);
    for (size_t i = 0; i < actions.size(); i++) {
        std::cout << "  " << i + 1 << ") " << catanpp::action_to_text(actions[i]) << '\n';
    }
    std::string prompt = catanpp::question_to_text(decision.question);
    if (decision.count > 1) prompt += " (" + std::to_string(decision.count) + " to go)";

    for (std::string line; std::cout << prompt << "> ", std::getline(std::cin, line);) {
        std::istringstream words(line);
        std::string word;
        words >> word;
        if (word == "quit") break;
        size_t number = std::strtoul(word.c_str(), nullptr, 10);
        if (number >= 1 && number <= actions.size()) return actions[number - 1];
        try {
            if (auto offer = word == "offer" ? read_offer(words) : std::nullopt) {
                view.check(*offer);
                return offer;
            }
            std::cout << "Type a number from the menu, \"offer 2 wool for 1 ore\" or \"quit\".\n";
        } catch (const catanpp::Error &error) {
            std::cout << error.what() << '\n';
        }
    }
    return std::nullopt;
}

int main(int argc, char **argv) {
    uint64_t seed = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : std::random_device()();
    std::mt19937_64 random(seed);
    catanpp::Game game(catanpp::Config(4).seed(seed));

    while (auto seat = game.to_move()) {
        View view = game.view(*seat);
        auto action = seat == YOU ? ask_person(view) : ask_bot(view, random);
        if (!action) return 0;
        game.apply_as(*seat, *action);
        for (auto &event : game.events(YOU)) {
            std::cout << (event.kind == CATAN_EVENT_TURN_STARTED ? "\n" : "  ")
                      << catanpp::event_to_text(event) << '\n';
        }
    }

    View end = game.view(YOU);
    draw_board(end);
    draw_seats(end);
    std::cout << "Game over: " << catanpp::outcome_to_text(*end.outcome()) << '\n';
}
