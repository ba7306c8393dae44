// A thin C++17 wrapper of catan.h, whose comments document each call. Handles free themselves,
// lists are vectors, and a failure throws `Error`. Any number of threads may call const methods.
// MSVC gives its standard in _MSVC_LANG, and by default an old one in __cplusplus.
#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "catan.hpp needs C++17. In CMake, link catan::cpp or catan::cpp_static."
#elif !defined(CATAN_HPP)
#define CATAN_HPP

#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "catan.h"

// Not `catan`: that is C's complex arctangent, a function which <complex.h> declares globally.
namespace catanpp {

using Action = catan_action;
using Event = catan_event;
using Cards = catan_cards;
using Place = catan_place;
/// A seat, counted from 0. Some calls also take CATAN_NONE. A query answers for a seat that is not
/// playing as for one that has nothing, or for a spectator, unless catan.h names an error.
using Seat = uint32_t;

class Error : public std::runtime_error {
public:
    explicit Error(const catan_error &error)
        : runtime_error(error.message), status(error.status), code(error.code), path(error.path),
          whole_(error) {}

    /// The CATAN_CONFLICT_* of a config whose choices do not go together.
    std::optional<std::string> conflict() const;
    std::string to_json() const;

    catan_status status;
    std::string code, path;

private:
    friend class Wording;
    catan_error whole_;
};

/// The rules refused an action, and the game is as it was. Its `code` is a CATAN_REFUSAL_*.
class IllegalAction : public Error {
public:
    using Error::Error;
    static IllegalAction from_json(const std::string &json);
};

namespace detail {

[[noreturn]] inline void fail(const catan_error &error) {
    if (error.status == CATAN_ERROR_ILLEGAL_ACTION) throw IllegalAction(error);
    throw Error(error);
}

template <class F, class... Args> void call(F function, Args... args) {
    catan_error error;
    if (function(args..., &error) != CATAN_OK) fail(error);
}

template <class T, class F, class... Args> T get(F function, Args... args) {
    T out{};
    call(function, args..., &out);
    return out;
}

/// Fills a vector or a string, starting with room for `guess` items.
template <class List, class F, class... Args>
void fill(List &out, size_t guess, F function, Args... args) {
    catan_error error;
    size_t count = 0;
    out.resize(guess);
    while (function(args..., out.data(), out.size(), &count, &error) != CATAN_OK) {
        if (error.status != CATAN_ERROR_SHORT_BUFFER) fail(error);
        out.resize(count + 1);
    }
    out.resize(count);
}

template <class T, class F, class... Args> std::vector<T> list(F function, Args... args) {
    std::vector<T> out;
    fill(out, 16, function, args...);
    return out;
}

template <class F, class... Args> std::string text(F function, Args... args) {
    std::string out;
    fill(out, 128, function, args...);
    return out;
}

template <class T> std::optional<T> unless(bool is_none, T value) {
    return is_none ? std::nullopt : std::optional<T>(value);
}

inline std::optional<uint32_t> some(uint8_t id) { return unless<uint32_t>(id == CATAN_NONE, id); }

inline std::vector<Seat> seats(uint8_t bits) {
    std::vector<Seat> seats;
    for (Seat seat = 0; bits >> seat; seat++) {
        if (bits >> seat & 1) seats.push_back(seat);
    }
    return seats;
}

inline const char *c_str(const std::string &text) {
    if (text.find('\0') == std::string::npos) return text.c_str();
    fail({CATAN_ERROR_INVALID_DATA, "invalid_value", "", "the text holds a NUL"});
}

struct Free {
    void operator()(catan_agent *agent) const { catan_agent_free(agent); }
    void operator()(catan_analysis *analysis) const { catan_analysis_free(analysis); }
    void operator()(catan_encoding *encoding) const { catan_encoding_free(encoding); }
    void operator()(catan_config *config) const { catan_config_free(config); }
    void operator()(catan_game *game) const { catan_game_free(game); }
    void operator()(catan_tracker *tracker) const { catan_tracker_free(tracker); }
    void operator()(catan_view *view) const { catan_view_free(view); }
    void operator()(catan_record *record) const { catan_record_free(record); }
    void operator()(catan_wording *wording) const { catan_wording_free(wording); }
};

/// Owns a C handle. Once moved from, its calls throw.
template <class T> class Owner {
public:
    explicit Owner(T *handle) : handle_(handle) {}
    const T *handle() const { return handle_.get(); }
    T *handle() { return handle_.get(); }

private:
    std::unique_ptr<T, Free> handle_;
};

}  // namespace detail

inline std::optional<std::string> Error::conflict() const {
    auto conflict = detail::text(catan_error_conflict, &whole_);
    return detail::unless(conflict.empty(), conflict);
}
inline std::string Error::to_json() const { return detail::text(catan_error_to_json, &whole_); }
inline IllegalAction IllegalAction::from_json(const std::string &json) {
    return IllegalAction(detail::get<catan_error>(catan_refusal_from_json, detail::c_str(json)));
}

inline uint32_t abi_version() { return catan_abi_version(); }
inline const char *version() { return catan_version(); }

// Words

inline std::vector<uint32_t> word_list(const char *vocabulary) {
    return detail::list<uint32_t>(catan_word_list, vocabulary);
}
inline const char *word_name(const char *vocabulary, uint32_t number) {
    return detail::get<const char *>(catan_word_name, vocabulary, number);
}
inline uint32_t word_find(const char *vocabulary, const std::string &name) {
    return detail::get<uint32_t>(catan_word_find, vocabulary, detail::c_str(name));
}
inline std::optional<uint32_t> terrain_resource(uint32_t terrain) {
    return detail::some(detail::get<uint8_t>(catan_terrain_resource, terrain));
}
inline bool terrain_is_land(uint32_t terrain) {
    return detail::get<bool>(catan_terrain_is_land, terrain);
}

// Places and cards

inline Place canonical(Place place) { return detail::get<Place>(catan_place_canonical, place); }
inline Place hex(int8_t q, int8_t r) { return {CATAN_PLACE_HEX, q, r, 0}; }
inline Place corner(int8_t q, int8_t r, uint8_t point) {
    return canonical({CATAN_PLACE_CORNER, q, r, point});
}
inline Place edge(int8_t q, int8_t r, uint8_t side) {
    return canonical({CATAN_PLACE_EDGE, q, r, side});
}
inline std::vector<Place> adjacent(Place place, uint32_t kind) {
    return detail::list<Place>(catan_place_adjacent, place, kind);
}
inline Place neighbor(Place hex, uint32_t side) {
    return detail::get<Place>(catan_place_neighbor, hex, side);
}
inline catan_pixel pixel(Place place) { return detail::get<catan_pixel>(catan_place_pixel, place); }
inline std::string to_text(Place place) { return detail::text(catan_place_to_text, place); }
inline std::string to_text(const Cards &cards) { return detail::text(catan_cards_to_text, &cards); }

// Messages. The four sorts are one type, so each function names its own.

inline Action action(uint32_t kind) {
    Action action{};
    action.kind = kind;
    return action;
}
inline bool is_chance(const Action &it) { return detail::get<bool>(catan_action_is_chance, &it); }
inline Action action_from_json(const std::string &json) {
    return detail::get<Action>(catan_action_from_json, detail::c_str(json));
}
inline Event event_from_json(const std::string &json) {
    return detail::get<Event>(catan_event_from_json, detail::c_str(json));
}
inline Event seen_by(const Event &event, Seat viewer) {
    return detail::get<Event>(catan_event_seen_by, &event, viewer);
}
inline std::string action_to_text(const Action &it) {
    return detail::text(catan_action_to_text, &it);
}
inline std::string action_to_json(const Action &it) {
    return detail::text(catan_action_to_json, &it);
}
inline std::string event_to_text(const Event &it) { return detail::text(catan_event_to_text, &it); }
inline std::string event_to_json(const Event &it) { return detail::text(catan_event_to_json, &it); }
inline std::string question_to_text(const catan_question &question) {
    return detail::text(catan_question_to_text, &question);
}
inline std::string question_to_json(const catan_question &question) {
    return detail::text(catan_question_to_json, &question);
}
inline std::string outcome_to_text(const catan_outcome &outcome) {
    return detail::text(catan_outcome_to_text, &outcome);
}
inline std::string outcome_to_json(const catan_outcome &outcome) {
    return detail::text(catan_outcome_to_json, &outcome);
}

/// What a game starts from. The setters chain.
class Config : public detail::Owner<catan_config> {
public:
    explicit Config(uint32_t players)
        : Owner(detail::get<catan_config *>(catan_config_new, players)) {}
    /// Takes over a C handle.
    static Config adopt(catan_config *config) { return Config(Owner(config)); }
    static Config from_json(const std::string &json) {
        return adopt(detail::get<catan_config *>(catan_config_from_json, detail::c_str(json)));
    }
    /// Reads a `.game` file of Pioneers. `warnings` gets a line for each thing that is left out.
    static Config from_pioneers(const std::string &text, std::string &warnings) {
        warnings = detail::text(catan_pioneers_warnings, detail::c_str(text));
        return adopt(detail::get<catan_config *>(catan_config_from_pioneers, detail::c_str(text)));
    }
    Config(const Config &other) : Config(from_json(other.to_json())) {}
    Config(Config &&) = default;
    Config &operator=(const Config &other) { return *this = Config(other); }
    Config &operator=(Config &&) = default;

    Config &seed(uint64_t seed) { return set(catan_config_set_seed, seed); }
    Config &chance(uint32_t chance) { return set(catan_config_set_chance, chance); }
    Config &add_module(uint32_t module_id) { return set(catan_config_add_module, module_id); }
    Config &board(uint32_t board) { return set(catan_config_set_board, board); }
    Config &map(const std::vector<catan_tile> &tiles, const std::vector<catan_harbor> &harbors,
                Place robber = {}) {
        return set(catan_config_set_map, tiles.data(), tiles.size(), harbors.data(), harbors.size(),
                   robber);
    }
    Config &map_json(const std::string &json) {
        return set(catan_config_set_map_json, detail::c_str(json));
    }
    Config &position_json(const std::string &json) {
        return set(catan_config_set_position_json, detail::c_str(json));
    }
    Config &colors(const std::vector<uint32_t> &colors) {
        return set(catan_config_set_colors, colors.data(), colors.size());
    }
    Config &option(const std::string &name, int32_t value) {
        return set(catan_config_set_option, detail::c_str(name), value);
    }
    /// Throws, with the reason, unless this makes a game.
    void check() const { detail::call(catan_config_check, handle()); }
    std::vector<catan_setting> settings() const {
        return detail::list<catan_setting>(catan_config_settings, handle());
    }
    std::string to_json() const { return detail::text(catan_config_to_json, handle()); }

private:
    explicit Config(Owner owner) : Owner(std::move(owner)) {}
    template <class F, class... Args> Config &set(F function, Args... args) {
        detail::call(function, handle(), args...);
        return *this;
    }
};

/// The public queries, which `Game` and `View` share.
class Table {
    template <class T, class F, class... Args> T ask(F function, Args... args) const {
        return detail::get<T>(function, table(), args...);
    }
    template <class T, class F, class... Args> std::vector<T> all(F function, Args... args) const {
        return detail::list<T>(function, table(), args...);
    }

public:
    virtual ~Table() = default;
    virtual const catan_table *table() const = 0;

    catan_progress progress() const { return ask<catan_progress>(catan_table_progress); }
    uint32_t players() const { return progress().players; }
    uint32_t step() const { return progress().step; }
    Seat turn() const { return progress().turn; }
    std::vector<Seat> waiting_on() const { return detail::seats(progress().waiting_on); }
    std::vector<Seat> resigned() const { return detail::seats(progress().resigned); }
    std::vector<Seat> rejected_by() const { return detail::seats(progress().rejected_by); }
    bool is_over() const { return progress().is_over; }
    std::optional<Seat> to_move() const { return detail::some(progress().to_move); }
    std::optional<Seat> winner() const { return detail::some(progress().winner); }
    std::optional<catan_decision> decision() const { return decision_for(CATAN_NONE); }
    std::optional<catan_decision> decision_for(Seat seat) const {
        auto decision = ask<catan_decision>(catan_table_decision, seat);
        return detail::unless(decision.question.kind == 0, decision);
    }
    uint64_t ticket(Seat seat) const { return ask<uint64_t>(catan_table_ticket, seat); }
    /// Throws `IllegalAction` unless this is still the seat's ticket.
    void check_ticket(Seat seat, uint64_t ticket) const {
        detail::call(catan_table_check_ticket, table(), seat, ticket);
    }
    std::optional<catan_outcome> outcome() const {
        auto outcome = ask<catan_outcome>(catan_table_outcome);
        return detail::unless(outcome.kind == 0, outcome);
    }
    std::vector<catan_offer> offers() const { return all<catan_offer>(catan_table_offers); }
    Config config() const { return Config::adopt(ask<catan_config *>(catan_table_config)); }
    std::vector<uint32_t> modules() const { return all<uint32_t>(catan_table_modules); }
    std::vector<uint32_t> resources() const { return all<uint32_t>(catan_table_resources); }

    std::optional<int32_t> counter(Seat seat, uint32_t counter) const {
        auto value = ask<int32_t>(catan_table_counter, seat, counter);
        return detail::unless(value == CATAN_NO_VALUE, value);
    }
    std::optional<Seat> holder(uint32_t award) const {
        return detail::some(ask<uint8_t>(catan_table_holder, award));
    }
    Cards bank() const { return ask<Cards>(catan_table_bank); }
    Cards trade_rates(Seat seat) const { return ask<Cards>(catan_table_trade_rates, seat); }
    std::vector<uint32_t> purchases() const { return all<uint32_t>(catan_table_purchases); }
    Cards cost(uint32_t purchase) const { return ask<Cards>(catan_table_cost, purchase); }
    Cards cost_for(uint32_t purchase, Seat seat) const {
        return ask<Cards>(catan_table_cost_for, purchase, seat);
    }

    std::vector<catan_tile> tiles() const { return all<catan_tile>(catan_table_tiles); }
    std::vector<catan_harbor> harbors() const { return all<catan_harbor>(catan_table_harbors); }
    std::vector<catan_piece> pieces() const { return all<catan_piece>(catan_table_pieces); }
    std::vector<Place> places(uint32_t kind) const { return all<Place>(catan_table_places, kind); }
    std::optional<int32_t> index_of(Place place) const {
        auto index = ask<int32_t>(catan_table_index_of, place);
        return detail::unless(index < 0, index);
    }
    Cards production(Place corner) const { return ask<Cards>(catan_table_production, corner); }
    std::vector<catan_payout> payouts(uint32_t roll) const {
        return all<catan_payout>(catan_table_payouts, roll);
    }
    std::string map_json() const { return detail::text(catan_table_map_json, table()); }
};

class View;
class Record;

/// One game, with all that is hidden in it. A copy has the history too.
class Game : public Table, public detail::Owner<catan_game> {
public:
    using Owner::Owner;
    explicit Game(const Config &config)
        : Owner(detail::get<catan_game *>(catan_game_new, config.handle())) {}
    static Game from_json(const std::string &json) {
        return Game(detail::get<catan_game *>(catan_game_from_json, detail::c_str(json)));
    }
    Game(const Game &other)
        : Table(), Owner(detail::get<catan_game *>(catan_game_clone, other.handle())) {}
    Game(Game &&) = default;
    Game &operator=(const Game &other) { return *this = Game(other); }
    Game &operator=(Game &&) = default;
    void copy_from(const Game &from) { detail::call(catan_game_copy_from, handle(), from.handle()); }
    void reset(const Config &config) { detail::call(catan_game_reset, handle(), config.handle()); }
    const catan_table *table() const override { return catan_game_table(handle()); }

    std::vector<Action> legal_actions() const { return legal_actions_for(CATAN_NONE); }
    std::vector<Action> legal_actions_for(Seat seat) const {
        return detail::list<Action>(catan_game_legal_actions_for, handle(), seat);
    }
    /// Reuses the vector's memory.
    void legal_actions_into(std::vector<Action> &actions) {
        detail::fill(actions, actions.capacity(), catan_game_legal_actions, handle());
    }
    void apply(const Action &action) { detail::call(catan_game_apply, handle(), &action); }
    void apply_as(Seat seat, const Action &action) {
        detail::call(catan_game_apply_as, handle(), seat, &action);
    }
    /// Throws what `apply_as` would, and changes nothing.
    void check(Seat seat, const Action &action) const {
        detail::call(catan_game_check, handle(), seat, &action);
    }
    std::vector<Event> events(Seat viewer) const {
        return detail::list<Event>(catan_game_events, handle(), viewer);
    }
    View view(Seat seat) const;

    void reseed(uint64_t seed) { detail::call(catan_game_reseed, handle(), seed); }
    void set_chance(uint32_t chance) { detail::call(catan_game_set_chance, handle(), chance); }
    std::vector<catan_chance_outcome> chance_outcomes() const {
        return detail::list<catan_chance_outcome>(catan_game_chance_outcomes, handle());
    }

    Cards hand(Seat seat) const { return detail::get<Cards>(catan_game_hand, handle(), seat); }
    int32_t held(Seat seat, uint32_t card) const {
        return detail::get<int32_t>(catan_game_held, handle(), seat, card);
    }
    int32_t victory_points(Seat seat) const {
        return detail::get<int32_t>(catan_game_victory_points, handle(), seat);
    }
    std::vector<catan_points> points(Seat seat) const {
        return detail::list<catan_points>(catan_game_points, handle(), seat);
    }
    uint64_t key() const { return detail::get<uint64_t>(catan_game_key, handle()); }
    bool operator==(const Game &other) const {
        return detail::get<bool>(catan_game_equals, handle(), other.handle());
    }
    bool operator!=(const Game &other) const { return !(*this == other); }
    void check_invariants() const { detail::call(catan_game_check_invariants, handle()); }
    std::string to_json() const { return detail::text(catan_game_to_json, handle()); }
    std::string to_svg(Seat viewer = CATAN_NONE, const std::string &style = "{}") const {
        return detail::text(catan_game_to_svg, handle(), viewer, detail::c_str(style));
    }
    std::string position_json() const { return detail::text(catan_game_position_json, handle()); }

    void keep_history(bool keep = true) { detail::call(catan_game_keep_history, handle(), keep); }
    void undo() { detail::call(catan_game_undo, handle()); }
    std::vector<catan_move> moves() const {
        return detail::list<catan_move>(catan_game_moves, handle());
    }
    Record record() const;
};

/// One button of a client, with its actions or the reason why it has none.
struct MoveOption : catan_move_option {
    std::vector<Action> actions;
    std::optional<IllegalAction> refusal;
};

/// What one viewer may know of a game at one moment.
class View : public Table, public detail::Owner<catan_view> {
public:
    using Owner::Owner;
    static View from_json(const std::string &json) {
        return View(detail::get<catan_view *>(catan_view_from_json, detail::c_str(json)));
    }
    const catan_table *table() const override { return catan_view_table(handle()); }

    std::optional<Seat> seat() const {
        return detail::some(detail::get<uint8_t>(catan_view_seat, handle()));
    }
    Cards hand() const { return detail::get<Cards>(catan_view_hand, handle()); }
    int32_t held(uint32_t card) const { return detail::get<int32_t>(catan_view_held, handle(), card); }
    int32_t victory_points(Seat seat) const {
        return detail::get<int32_t>(catan_view_victory_points, handle(), seat);
    }
    std::vector<catan_points> points(Seat seat) const {
        return detail::list<catan_points>(catan_view_points, handle(), seat);
    }
    std::optional<catan_shown_hand> shown_hand() const {
        auto shown = detail::get<catan_shown_hand>(catan_view_shown_hand, handle());
        return detail::unless(shown.seat == CATAN_NONE, shown);
    }
    std::vector<MoveOption> options() const {
        std::vector<MoveOption> options;
        for (auto &it : detail::list<catan_move_option>(catan_view_options, handle())) {
            MoveOption option{it, {}, {}};
            detail::fill(option.actions, it.action_count, catan_view_option_actions, handle(), &it);
            catan_error error;
            if (catan_view_check_option(handle(), &it, &error) != CATAN_OK) {
                if (error.status != CATAN_ERROR_ILLEGAL_ACTION) detail::fail(error);
                option.refusal.emplace(error);
            }
            options.push_back(std::move(option));
        }
        return options;
    }
    std::vector<Place> targets(const Action &action) const {
        std::vector<Place> out;
        detail::fill(out, 128, catan_view_targets, handle(), &action);
        return out;
    }
    std::vector<Action> legal_actions() const {
        return detail::list<Action>(catan_view_legal_actions, handle());
    }
    /// Throws `IllegalAction` unless the viewer may play this.
    void check(const Action &action) const { detail::call(catan_view_check, handle(), &action); }
    Game sample(uint64_t seed) const {
        return Game(detail::get<catan_game *>(catan_view_sample, handle(), seed));
    }
    std::string to_json() const { return detail::text(catan_view_to_json, handle()); }
    std::string to_svg(const std::string &style = "{}") const {
        return detail::text(catan_view_to_svg, handle(), detail::c_str(style));
    }
};

/// How to put things into words: the players' names, and templates in another language. With a
/// table, places go by their terrains and numbers.
class Wording : public detail::Owner<catan_wording> {
    template <class F, class T> std::string say(F function, T what, const Table *table) const {
        return detail::text(function, handle(), what, table ? table->table() : nullptr);
    }

public:
    Wording() : Owner(detail::get<catan_wording *>(catan_wording_new)) {}

    /// Names the seats, in order, in place of any earlier names.
    Wording &names(std::vector<std::string> names) {
        names.resize(CATAN_MAX_PLAYERS);
        for (Seat seat = 0; seat < names.size(); seat++) {
            detail::call(catan_wording_set_name, handle(), seat, detail::c_str(names[seat]));
        }
        return *this;
    }
    Wording &translate(const std::string &templates) {
        detail::call(catan_wording_translate, handle(), detail::c_str(templates));
        return *this;
    }
    /// Whose words it uses where it is given no table: 5 or 6.
    Wording &edition(uint32_t edition) {
        detail::call(catan_wording_set_edition, handle(), edition);
        return *this;
    }

    std::string tell_event(const Event &event, const Table *table = nullptr) const {
        return say(catan_wording_tell_event, &event, table);
    }
    std::string tell_action(const Action &action, const Table *table = nullptr) const {
        return say(catan_wording_tell_action, &action, table);
    }
    std::string tell_question(const catan_question &question, const Table *table = nullptr) const {
        return say(catan_wording_tell_question, &question, table);
    }
    /// What is wanted of a seat, with its count.
    std::string tell_decision(Seat seat, const Table &table) const {
        return say(catan_wording_tell_decision, seat, &table);
    }
    std::string tell_option(const catan_move_option &option, const View &view) const {
        return detail::text(catan_wording_tell_option, handle(), &option, view.handle());
    }
    std::string tell_error(const Error &error, const Table *table = nullptr) const {
        return say(catan_wording_tell_error, &error.whole_, table);
    }
    std::string tell_cards(const Cards &cards, const Table *table = nullptr) const {
        return say(catan_wording_tell_cards, &cards, table);
    }
    std::string tell_place(Place place, const Table *table = nullptr) const {
        return say(catan_wording_tell_place, place, table);
    }
    std::string tell_seats(Seat seat, const Table *table = nullptr) const {
        return tell_seats(std::vector<Seat>{seat}, table);
    }
    std::string tell_seats(const std::vector<Seat> &seats, const Table *table = nullptr) const {
        uint32_t bits = 0;
        for (Seat seat : seats) bits |= seat < 32 ? 1u << seat : ~0u;
        return say(catan_wording_tell_seats, bits, table);
    }

    /// A seat's notes, or with CATAN_NONE the game's.
    std::vector<std::string> notes(const Table &table, Seat seat) const {
        std::vector<std::string> notes;
        std::string lines = detail::text(catan_wording_notes, handle(), table.table(), seat);
        for (size_t at = 0; at < lines.size(); at += notes.back().size() + 1) {
            notes.push_back(lines.substr(at, lines.find('\n', at) - at));
        }
        return notes;
    }
    std::optional<std::string> word(const std::string &family, const std::string &key) const {
        try {
            return detail::text(catan_wording_word, handle(), detail::c_str(family),
                                detail::c_str(key));
        } catch (const Error &error) {
            if (error.status != CATAN_ERROR_OUT_OF_RANGE) throw;
            return std::nullopt;
        }
    }
    std::string catalog() const { return detail::text(catan_wording_catalog, handle()); }
};

/// What a lobby shows, and the template of every sentence, as JSON in English.
inline std::string catalog() { return Wording().catalog(); }

/// What one viewer can know of the hidden cards, from a view and the events since.
class Tracker : public detail::Owner<catan_tracker> {
public:
    using Owner::Owner;
    explicit Tracker(const View &view)
        : Owner(detail::get<catan_tracker *>(catan_tracker_new, view.handle())) {}
    static Tracker from_json(const std::string &json) {
        return Tracker(detail::get<catan_tracker *>(catan_tracker_from_json, detail::c_str(json)));
    }
    Tracker(const Tracker &other)
        : Owner(detail::get<catan_tracker *>(catan_tracker_clone, other.handle())) {}
    Tracker(Tracker &&) = default;
    Tracker &operator=(const Tracker &other) { return *this = Tracker(other); }
    Tracker &operator=(Tracker &&) = default;

    void observe(const Event &event) { detail::call(catan_tracker_observe, handle(), &event); }
    catan_bounds bounds(Seat seat, uint32_t card) const {
        return detail::get<catan_bounds>(catan_tracker_bounds, handle(), seat, card);
    }
    double expected(Seat seat, uint32_t card) const {
        return detail::get<double>(catan_tracker_expected, handle(), seat, card);
    }
    Game sample(const View &view, uint64_t seed) const {
        return Game(detail::get<catan_game *>(catan_tracker_sample, handle(), view.handle(), seed));
    }
    std::string to_json() const { return detail::text(catan_tracker_to_json, handle()); }
};

/// What "search" makes of a whole game.
class Analysis : public detail::Owner<catan_analysis> {
public:
    using Owner::Owner;
    std::vector<catan_chances> chances() const {
        return detail::list<catan_chances>(catan_analysis_chances, handle());
    }
    std::vector<catan_turning_point> turning_points() const {
        return detail::list<catan_turning_point>(catan_analysis_turning_points, handle());
    }
    std::vector<catan_judgment> decisions() const {
        return detail::list<catan_judgment>(catan_analysis_decisions, handle());
    }
    std::vector<catan_judgment> costliest_moves() const {
        return detail::list<catan_judgment>(catan_analysis_costliest_moves, handle());
    }
    std::string to_text() const { return detail::text(catan_analysis_to_text, handle()); }
    std::string to_json() const { return detail::text(catan_analysis_to_json, handle()); }
    std::string to_html(const std::string &style = "{}") const {
        return detail::text(catan_analysis_to_html, handle(), detail::c_str(style));
    }
};

/// A whole game for keeping.
class Record : public detail::Owner<catan_record> {
public:
    using Owner::Owner;
    static Record from_json(const std::string &json) {
        return Record(detail::get<catan_record *>(catan_record_from_json, detail::c_str(json)));
    }
    std::vector<catan_move> moves() const {
        return detail::list<catan_move>(catan_record_moves, handle());
    }
    std::vector<Event> events() const {
        std::vector<Event> out;
        detail::fill(out, 4096, catan_record_events, handle());
        return out;
    }
    Game start() const { return Game(detail::get<catan_game *>(catan_record_start, handle())); }
    Game end() const { return Game(detail::get<catan_game *>(catan_record_end, handle())); }
    Game replay() const { return Game(detail::get<catan_game *>(catan_record_replay, handle())); }
    Analysis analyze(const std::string &options = "{}") const {
        return Analysis(
            detail::get<catan_analysis *>(catan_record_analyze, handle(), detail::c_str(options)));
    }
    std::string to_json() const { return detail::text(catan_record_to_json, handle()); }
    std::string to_html(const std::string &style = "{}") const {
        return detail::text(catan_record_to_html, handle(), detail::c_str(style));
    }
};

/// The layout of the arrays for every game by the same rules as a table's.
class Encoding : public detail::Owner<catan_encoding> {
public:
    explicit Encoding(const Table &table)
        : Owner(detail::get<catan_encoding *>(catan_encoding_new, table.table())),
          info_(detail::get<catan_encoding_info>(catan_encoding_describe, handle())) {}

    uint32_t version() const { return info_.version; }
    uint64_t fingerprint() const { return info_.fingerprint; }
    uint32_t action_count() const { return info_.action_count; }
    uint32_t observation_size() const { return info_.observation_size; }
    std::string layout_json() const { return detail::text(catan_encoding_layout_json, handle()); }
    std::optional<uint32_t> index(const View &view, const Action &action) const {
        auto index = detail::get<int32_t>(catan_encoding_index, handle(), view.handle(), &action);
        return detail::unless<uint32_t>(index < 0, index);
    }
    Action action(const View &view, uint32_t index) const {
        return detail::get<Action>(catan_encoding_action, handle(), view.handle(), index);
    }
    std::vector<bool> mask(const View &view) const {
        auto flags = std::make_unique<bool[]>(action_count());
        auto count = detail::get<size_t>(catan_encoding_mask, handle(), view.handle(), flags.get(),
                                         action_count());
        return std::vector<bool>(flags.get(), flags.get() + count);
    }
    std::vector<float> observe(const View &view) const {
        std::vector<float> out;
        detail::fill(out, observation_size(), catan_encoding_observe, handle(), view.handle());
        return out;
    }

private:
    catan_encoding_info info_;
};

/// What an agent makes of a view.
struct Evaluation {
    /// By seat, the chance to win.
    std::vector<float> chances;
    /// The viewer's legal actions, the best first.
    std::vector<catan_rated_action> actions;
};

/// A built-in player for one seat of one game.
class Agent : public detail::Owner<catan_agent> {
public:
    explicit Agent(const std::string &name, uint64_t seed = 0)
        : Owner(detail::get<catan_agent *>(catan_agent_new, detail::c_str(name), seed)) {}
    Agent(const std::string &name, uint64_t seed, uint32_t budget)
        : Owner(detail::get<catan_agent *>(catan_agent_new_with_budget, detail::c_str(name), seed,
                                           budget)) {}

    Action choose(const View &view) {
        return detail::get<Action>(catan_agent_choose, handle(), view.handle());
    }
    Action choose_among(const View &view, const std::vector<Action> &among) {
        return detail::get<Action>(catan_agent_choose_among, handle(), view.handle(), among.data(),
                                   among.size());
    }
    Evaluation evaluate(const View &view) {
        catan_chances chances{};
        auto actions = detail::list<catan_rated_action>(catan_agent_evaluate, handle(),
                                                        view.handle(), &chances);
        return {std::vector<float>(chances.seat, chances.seat + view.players()), std::move(actions)};
    }
    void observe(const Event &event) { detail::call(catan_agent_observe, handle(), &event); }
};

inline View Game::view(Seat seat) const {
    return View(detail::get<catan_view *>(catan_game_view, handle(), seat));
}
inline Record Game::record() const {
    return Record(detail::get<catan_record *>(catan_game_record, handle()));
}

}  // namespace catanpp

// These stand beside the C structs, where argument-dependent lookup finds them.
#define CATAN_EQUALITY(T)                                                                    \
    inline bool operator==(const T &a, const T &b) { return !std::memcmp(&a, &b, sizeof a); } \
    inline bool operator!=(const T &a, const T &b) { return !(a == b); }
CATAN_EQUALITY(catan_message)
CATAN_EQUALITY(catan_place)
CATAN_EQUALITY(catan_cards)
#undef CATAN_EQUALITY

#endif
