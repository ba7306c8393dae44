// The C++ wrapper, and through it the calls that the C tests leave out.
#include <complex.h>  // It declares a function `catan`, with which the wrapper must not clash.

#include <catan.hpp>
#include <cstdlib>
#include <iostream>

using namespace catanpp;

static void expect(bool holds, int line) {
    if (holds) return;
    std::cerr << __FILE__ << ':' << line << ": failed\n";
    std::exit(1);
}
#define CHECK(...) expect(bool(__VA_ARGS__), __LINE__)

template <class E, class F> static std::string code_of(F function) {
    try {
        function();
    } catch (const E &error) {
        return error.code;
    }
    return "nothing was thrown";
}

static const Action ROLL = action(CATAN_ACTION_ROLL);

static Game beginner() { return Game(Config(4).board(CATAN_BOARD_BEGINNER)); }

static void errors() {
    Game game = beginner();
    CHECK(code_of<IllegalAction>([&] { game.apply_as(1, ROLL); }) == "not_your_move");
    CHECK(code_of<Error>([] { Game(Config(9)); }) == "invalid_config");
    CHECK(code_of<Error>([] { Config::from_json(std::string("{}\0x", 4)); }) == "invalid_value");
    game.check(0, ROLL);
    game.check_ticket(0, game.ticket(0));
    CHECK(code_of<IllegalAction>([&] { game.check_ticket(0, game.ticket(1)); }) == "stale_ticket");
    CHECK(game.cost_for(CATAN_PURCHASE_CITY, 1).count[CATAN_RESOURCE_ORE] == 3);
    CHECK(code_of<IllegalAction>([&] { game.check(1, ROLL); }) == "not_your_move");
    CHECK(code_of<IllegalAction>([&] { game.view(CATAN_NONE).check(ROLL); }) == "spectator");
    Game moved = std::move(game);
    CHECK(code_of<Error>([&] { game.progress(); }) == "null_pointer");
}

static void copies() {
    Game game = beginner(), copy = game;
    copy.reseed(1);
    CHECK(copy != game && copy.key() == game.key());
    copy.copy_from(game);
    CHECK(copy == game && Game::from_json(game.to_json()) == game);

    Config config(4), same = config;
    copy.reset(config.map_json(game.map_json()).position_json(game.position_json()));
    CHECK(copy.hand(2) == game.hand(2) && copy.pieces().size() == 17);
    copy.reset(same);
    std::vector<Action> actions;
    copy.legal_actions_into(actions);
    CHECK(actions.size() == 54 && actions == copy.legal_actions());
    CHECK(copy.legal_actions_for(1).empty());
    CHECK(Game(game.config()) == game);
}

static void views() {
    View view = View::from_json(beginner().view(2).to_json());
    CHECK(view.seat() == 2u && view.to_move() == 0u && !view.winner() && !view.outcome());
    CHECK(view.hand() == beginner().hand(2) && view.held(CATAN_CARD_GRAIN) == 2);
    CHECK(view.sample(5).view(2).to_json() == view.to_json());
    CHECK(view.resources().size() == 5 && view.modules().empty());
    CHECK(view.trade_rates(0).count[CATAN_RESOURCE_ORE] == 4);
    CHECK(!view.holder(CATAN_AWARD_LONGEST_ROAD) && !view.index_of(hex(9, 9)));
    CHECK(!view.decision_for(2) && view.waiting_on() == std::vector<Seat>{0});
    CHECK(view.players() == 4 && view.turn() == 0 && view.step() == 0);
    CHECK(to_text(view.production(corner(0, -1, CATAN_POINT_N))) == "5 brick, 1 wool, 3 ore");
    CHECK(question_to_json(view.decision()->question) == R"({"type":"roll"})");
    CHECK(Game(Config(4)).bank().count[CATAN_RESOURCE_WOOL] == 19);
}

static void history() {
    Game game = beginner();
    game.keep_history();
    game.apply(ROLL);
    Record record = Record::from_json(game.record().to_json());
    auto moves = record.moves();
    CHECK(moves.size() == 2 && moves[0].action == ROLL && !moves[0].is_seeded);
    CHECK(moves[1].is_seeded && is_chance(moves[1].action));
    CHECK(record.events() == game.events(CATAN_REFEREE));
    CHECK(record.start() == beginner() && record.end() == game);

    game.undo();
    game.set_chance(CATAN_CHANCE_MANUAL);
    game.apply(ROLL);
    CHECK(game.chance_outcomes().size() == 36);
    game.set_chance(CATAN_CHANCE_SEEDED);
    CHECK(game.events(0).at(0).kind == CATAN_EVENT_ROLLED);
    game.keep_history(false);
    CHECK(code_of<Error>([&] { game.undo(); }) == "no_history");
}

static void words_and_places() {
    CHECK(word_find("resource", "Wheat") == CATAN_RESOURCE_GRAIN);
    CHECK(word_name("terrain", CATAN_TERRAIN_HILLS) == std::string("hills"));
    CHECK(word_list("side").at(0) == CATAN_SIDE_NE && !terrain_is_land(CATAN_TERRAIN_SEA));
    CHECK(terrain_resource(CATAN_TERRAIN_FOREST) == uint32_t(CATAN_RESOURCE_LUMBER));
    CHECK(neighbor(hex(0, 0), CATAN_SIDE_NE) == hex(1, -1));
    Action road = action_from_json(R"({"type": "build_road", "edge": [0, 0, "E"]})");
    CHECK(road.kind == CATAN_ACTION_BUILD_ROAD && road.at == edge(1, 0, CATAN_SIDE_W));
    CHECK(action_to_json(road) == R"({"type":"build_road","edge":[1,0,"W"]})");
}

static void learning() {
    Game game = beginner();
    View view = game.view(0);
    Encoding encoding(game);
    Agent agent("random", 1);
    CHECK(Agent("search", 1, 100).choose(view) == ROLL);
    uint32_t roll = encoding.index(view, agent.choose(view)).value();
    CHECK(encoding.action(view, roll) == ROLL && encoding.mask(view).at(roll));
    CHECK(encoding.observe(view).size() == encoding.observation_size());
    CHECK(encoding.action_count() == 265 && encoding.version() == 1 && encoding.fingerprint());
    CHECK(encoding.layout_json().find("edge_corners") != std::string::npos);
    game.apply(ROLL);
    for (auto &event : game.events(0)) agent.observe(event);
}

static void counting() {
    Game game(Config(4).seed(7));
    Tracker tracker(game.view(0)), unstarted = tracker;
    while (game.step() < 16) {
        game.apply(game.legal_actions().at(0));
        for (auto &event : game.events(0)) tracker.observe(event);
    }
    // The set-up deals every card in the open.
    Game guess = Tracker::from_json(tracker.to_json()).sample(game.view(0), 1);
    for (uint32_t card = CATAN_CARD_BRICK; card <= CATAN_CARD_ORE; card++) {
        int32_t held = game.held(1, card);
        CHECK(tracker.bounds(1, card).least == held && tracker.bounds(1, card).most == held);
        CHECK(tracker.expected(1, card) == held && guess.held(1, card) == held);
    }
    std::string code;
    try {
        unstarted.observe(event_from_json(R"({"type": "paid", "seat": 1, "cards": {"ore": 1}})"));
    } catch (const Error &error) {
        code = error.code;
    }
    CHECK(code == "invalid_event");
}

static void pictures() {
    Game game = beginner();
    CHECK(game.to_svg(1) == game.view(1).to_svg() && game.to_svg(1) != game.to_svg());
    game.keep_history();
    CHECK(game.record().to_html(R"({"names": ["Ada"]})").find("Ada") != std::string::npos);
}

static void analysis() {
    Game game = beginner();
    Evaluation evaluation = Agent("heuristic").evaluate(game.view(0));
    CHECK(evaluation.chances.size() == game.players() && evaluation.actions.at(0).action == ROLL);
    game.keep_history();
    game.apply(ROLL);
    Analysis analysis = game.record().analyze(R"({"budget": 10})");
    CHECK(analysis.decisions().at(0).best == ROLL && analysis.costliest_moves().empty());
    CHECK(analysis.chances().size() == 2 && analysis.turning_points().size() <= 1);
    for (auto &text : {analysis.to_text(), analysis.to_json(), analysis.to_html()})
        CHECK(text.find("ostliest") != std::string::npos);
}

static void options() {
    Game game = beginner();
    View view = game.view(0);
    Wording wording;
    wording.names({"Ada", "Bo", "Cy"});
    auto options = view.options();
    const MoveOption &city = options.at(0);
    CHECK(wording.tell_option(city, view) == "build a city" && city.actions.empty());
    CHECK(wording.tell_cards(city.price) == "2 grain and 3 ore");
    CHECK(wording.tell_error(city.refusal.value()) == "Ada must roll the dice first");
    std::vector<Action> all;
    for (auto &option : options) all.insert(all.end(), option.actions.begin(), option.actions.end());
    CHECK(all == std::vector<Action>{ROLL});
    CHECK(Agent("passive").choose_among(view, {action(CATAN_ACTION_END_TURN), ROLL}) == ROLL);

    Action settle = action(CATAN_ACTION_BUILD_SETTLEMENT);
    settle.at = corner(0, 0, CATAN_POINT_N);
    CHECK(Game(Config(4)).view(0).targets(settle).size() == 3);
    CHECK(code_of<IllegalAction>([&] { view.targets(settle); }) == CATAN_REFUSAL_DECISION_PENDING);

    CHECK(game.points(1).at(0).value == 2 && view.points(1).size() == 1 && !view.shown_hand());
    CHECK(view.purchases().size() == 4 && view.payouts(7).empty() && !view.payouts(8).empty());
    game.apply_as(2, action(CATAN_ACTION_RESIGN));
    CHECK(game.resigned() == std::vector<Seat>{2} && game.rejected_by().empty());
    CHECK(wording.tell_event(game.events(0).at(0)) == "Cy resigns");
    CHECK(wording.notes(game, 2) == std::vector<std::string>{"has resigned", "road length 1"});
}

static void sentences() {
    Game game = beginner();
    Wording wording;
    wording.names({"Ada", "Bo"}).translate(R"({"question": {"roll": "würfeln"}})");
    CHECK(wording.tell_decision(0, game) == "würfeln" && wording.tell_decision(1, game).empty());
    CHECK(wording.tell_question(game.decision()->question) == "würfeln");
    CHECK(wording.tell_action(ROLL) == "roll the dice");
    CHECK(wording.tell_place(hex(0, -2), &game) == "the mountains 10");
    CHECK(wording.tell_seats(std::vector<Seat>{0, 1, 2}) == "Ada, Bo and seat 2");
    CHECK(code_of<Error>([&] { wording.tell_seats(Seat(CATAN_NONE)); }) == "out_of_range");
    CHECK(wording.word("card", "year_of_plenty") == "Year of Plenty" && !wording.word("card", "ace"));
    CHECK(wording.catalog().find("würfeln") != std::string::npos);
    CHECK(catalog().find("Cities & Knights") != std::string::npos);
    CHECK(Wording().edition(6).word("resource", "lumber") == "wood");
    CHECK(code_of<Error>([&] { wording.edition(4); }) == "invalid_wording");

    const std::string json = R"({"code":"has_resigned","seat":1})";
    IllegalAction refusal = IllegalAction::from_json(json);
    CHECK(refusal.code == CATAN_REFUSAL_HAS_RESIGNED && refusal.to_json() == json);
    CHECK(wording.tell_error(refusal) == "Bo has resigned" && !refusal.conflict());
    CHECK(wording.names({"Di"}).tell_error(refusal) == "seat 1 has resigned");

    std::optional<Error> caught;
    try {
        Config(7).check();
    } catch (const Error &error) {
        caught = error;
    }
    CHECK(caught.value().conflict() == CATAN_CONFLICT_PLAYERS);
    CHECK(wording.tell_error(*caught) == "a game has 2 to 6 players, not 7");
}

int main() {
    options();
    sentences();
    analysis();
    pictures();
    learning();
    counting();
    errors();
    copies();
    views();
    history();
    words_and_places();
}
