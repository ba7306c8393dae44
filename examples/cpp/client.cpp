// Plays any ruleset in a terminal, against bots. It knows no rule: each button, price, reason and
// sentence comes from the engine.
//
// Only `play` touches the game, as a server would. The person and the bots get their own views.
#include <catan.hpp>
#include <charconv>
#include <fstream>
#include <iostream>
#include <map>
#include <random>
#include <sstream>

#include "display.hpp"

using namespace catanpp;

constexpr Seat YOU = 0;

constexpr auto USAGE = R"(usage: client [FLAG VALUE]...
  --players N, --modules NAME,NAME, --board NAME, or --config JSON
  --seed N            the deal and the dice
  --names Ada,Bo,Cy   yours comes first
  --bots AGENT        heuristic, search or random
  --translation FILE  templates in another language
  --keys random       press the buttons at random, in place of a person
)";

constexpr auto HELP = R"(Type a number, or an empty line to go back, or:
  board   to see the board
  hint    to be told what a bot would choose here
  away    to have this move made for you, at no cost
  resign
  quit
)";

struct Quit {};

// Thrown by a command that settles the move, from whichever menu it is typed in.
struct Chosen {
    Action action;
};

// One decision of the person's: first a button, and then one of its actions.
class Menu {
public:
    // With a generator, it types by itself.
    Menu(const View &view, const Wording &wording, std::mt19937_64 *random)
        : view(view), wording(wording), random(random) {}

    Action ask() try {
        draw_sheets(view, wording);
        for (;;) {
            auto buttons = show_buttons();
            auto picks = read(wording.tell_decision(YOU, view), buttons.size(), view.legal_actions());
            if (picks.empty()) continue;
            if (auto action = press(buttons[picks[0]])) return *action;
        }
    } catch (const Chosen &chosen) {
        return chosen.action;
    }

private:
    // Returns those that can be pressed. The grey ones follow them, gathered by their reasons.
    std::vector<MoveOption> show_buttons() {
        std::vector<MoveOption> buttons;
        std::map<std::string, std::vector<std::string>> grey;
        for (auto &option : view.options()) {
            if (option.is_idle) continue;
            std::string label = wording.tell_option(option, view);
            if (option.price != Cards{}) label += " (" + wording.tell_cards(option.price) + ')';
            if (option.refusal) {
                grey[wording.tell_error(*option.refusal, &view)].push_back(label);
            } else {
                buttons.push_back(option);
                show(buttons.size(), label);
            }
        }
        for (auto &[reason, labels] : grey) std::cout << "   - " << joined(labels) << ": " << reason << '\n';
        return buttons;
    }

    std::optional<Action> press(const MoveOption &option) {
        if (option.kind == CATAN_ACTION_OFFER_TRADE || option.kind == CATAN_ACTION_COUNTER_OFFER) {
            return compose(option.kind);
        }
        auto &actions = option.actions;
        if (actions.size() == 1 && actions[0] == action(option.kind)) return actions[0];
        for (size_t i = 0; i < actions.size(); i++) show(i + 1, describe(actions[i]));
        auto picks = read(wording.tell_option(option, view), actions.size(), actions);
        if (picks.empty()) return std::nullopt;
        return actions[picks[0]];
    }

    // An action, where it is on the board, and where it lets the person go on to.
    std::string describe(const Action &action) {
        std::string text = wording.tell_action(action, &view);
        if (action.at.kind != CATAN_PLACE_NONE) text += ' ' + to_text(action.at);
        std::vector<std::string> targets;
        for (Place place : view.targets(action)) {
            targets.push_back(wording.tell_place(place, &view));
        }
        if (targets.size() > 4) targets = {std::to_string(targets.size()) + " places"};
        return targets.empty() ? text : text + " -> " + joined(targets);
    }

    // The terms of a trade are the person's own, so the view checks them.
    std::optional<Action> compose(uint32_t kind) {
        Action offer = action(kind);
        if (kind == CATAN_ACTION_OFFER_TRADE) offer.seats = CATAN_NONE;  // To everybody.
        auto kinds = view.resources();
        for (size_t i = 0; i < kinds.size(); i++) show(i + 1, title(wording, "resource", kinds[i]));
        for (int side : {0, 1}) {
            auto picks = read(side ? "you get" : "you give, a number for each card", kinds.size(), {});
            if (picks.empty()) return std::nullopt;
            for (size_t pick : picks) offer.cards[side].count[kinds[pick]]++;
        }
        try {
            view.check(offer);
            return offer;
        } catch (const IllegalAction &refusal) {
            std::cout << "No: " << wording.tell_error(refusal, &view) << '\n';
            return std::nullopt;
        }
    }

    // Reads a line of choices among `count`, and counts them from 0. `actions` are for a hint.
    std::vector<size_t> read(const std::string &prompt, size_t count, const std::vector<Action> &actions) {
        for (std::string line;;) {
            std::cout << prompt << "> ";
            if (random) {
                std::cout << (line = std::to_string((*random)() % count + 1)) << '\n';
            } else if (!std::getline(std::cin, line) || line == "quit") {
                throw Quit();
            }
            if (line == "resign") throw Chosen{action(CATAN_ACTION_RESIGN)};
            if (line == "away") throw Chosen{Agent("passive").choose(view)};
            if (line == "board") {
                draw_board(view, wording);
            } else if (line == "hint" && !actions.empty()) {
                std::cout << describe(Agent("heuristic").choose_among(view, actions)) << '\n';
            } else if (auto picks = choices(line, count)) {
                return *picks;
            } else {
                std::cout << HELP;
            }
        }
    }

    static std::optional<std::vector<size_t>> choices(const std::string &line, size_t count) {
        std::vector<size_t> picks;
        for (std::istringstream words(line); !(words >> std::ws).eof();) {
            size_t number;
            if (!(words >> number) || number < 1 || number > count) return std::nullopt;
            picks.push_back(number - 1);
        }
        return picks;
    }

    static void show(size_t number, const std::string &text) {
        std::cout << (number < 10 ? "  " : " ") << number << ") " << text << '\n';
    }

    const View &view;
    const Wording &wording;
    std::mt19937_64 *random;
};

static void play(Game game, std::vector<Agent> bots, const Wording &wording, std::mt19937_64 *random) {
    draw_board(game.view(YOU), wording);
    while (auto seat = game.to_move()) {
        View view = game.view(*seat);
        game.apply_as(*seat, seat == YOU ? Menu(view, wording, random).ask() : bots[*seat].choose(view));
        for (Seat other = 0; other < bots.size(); other++) {
            for (auto &event : game.events(other)) bots[other].observe(event);
        }
        for (auto &event : game.events(YOU)) {
            std::cout << (event.kind == CATAN_EVENT_TURN_STARTED ? "\n" : "  ")
                      << wording.tell_event(event, &game) << '\n';
        }
    }
    draw_board(game.view(YOU), wording);
    draw_sheets(game.view(YOU), wording);
}

static std::vector<std::string> split(const std::string &list) {
    std::vector<std::string> items;
    std::istringstream stream(list);
    for (std::string item; std::getline(stream, item, ',');) items.push_back(item);
    return items;
}

static std::string read_file(const std::string &path) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot read " + path);
    return {std::istreambuf_iterator<char>(file), {}};
}

template <class T> static T read_number(const std::string &text) {
    T number;
    auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (fault != std::errc() || *end) throw std::runtime_error("expected a number, found " + text);
    return number;
}

int main(int argc, char **argv) {
    std::map<std::string, std::string> flags = {
        {"--players", "4"}, {"--modules", ""}, {"--board", ""}, {"--config", ""}, {"--seed", ""},
        {"--names", "Ada,Bo,Cy,Di,Ed,Flo"}, {"--bots", "heuristic"}, {"--translation", ""}, {"--keys", ""}};
    for (int i = 1; i < argc; i += 2) {
        if (i + 1 == argc || !flags.count(argv[i])) return std::cerr << USAGE, 2;
        flags[argv[i]] = argv[i + 1];
    }
    auto has = [&](const char *flag) { return !flags[flag].empty(); };

    Wording wording;
    try {
        if (has("--translation")) wording.translate(read_file(flags["--translation"]));

        Config config = has("--config") ? Config::from_json(flags["--config"])
                                        : Config(read_number<uint32_t>(flags["--players"]));
        for (auto &name : split(flags["--modules"])) config.add_module(word_find("module", name));
        if (has("--board")) config.board(word_find("board", flags["--board"]));
        uint64_t seed = has("--seed") ? read_number<uint64_t>(flags["--seed"]) : std::random_device()();
        if (has("--seed") || !has("--config")) config.seed(seed);
        Game game(config.chance(CATAN_CHANCE_SEEDED));

        auto names = split(flags["--names"]);
        names.resize(game.players());  // The seats after those are neutral colors.
        wording.names(names);

        std::vector<Agent> bots;
        while (bots.size() < game.players()) bots.emplace_back(flags["--bots"], seed + bots.size());
        std::mt19937_64 random(seed);
        play(std::move(game), std::move(bots), wording, flags["--keys"] == "random" ? &random : nullptr);
    } catch (const Quit &) {
        std::cout << '\n';
    } catch (const Error &error) {
        return std::cerr << wording.tell_error(error) << '\n', 1;
    } catch (const std::runtime_error &error) {
        return std::cerr << error.what() << '\n', 1;
    }
}
