/* What a client needs: options, targets, reasons as data, accounts and sentences. */
#include "check.h"

static char text[512];
static size_t length;

/* Calls a function that writes text. It must need exactly the room for `expected`, and write that. */
#define SAYS(expected, function, ...)                                                          \
    do {                                                                                       \
        size_t room = strlen(expected);                                                        \
        FAILS(CATAN_ERROR_SHORT_BUFFER, "room", function, __VA_ARGS__, text, room, &length);   \
        FAILS(CATAN_ERROR_NULL, "length", function, __VA_ARGS__, text, sizeof text, NULL);     \
        OK(function, __VA_ARGS__, text, sizeof text, &length);                                 \
        CHECK(length == room && !strcmp(text, expected));                                      \
    } while (0)

/* Calls a function that lists `expected` items, one at least, into `items`. */
#define LISTS(expected, items, function, ...)                                                  \
    do {                                                                                       \
        size_t count = 0;                                                                      \
        FAILS(CATAN_ERROR_SHORT_BUFFER, "room", function, __VA_ARGS__, items, expected - 1, &count); \
        CHECK(count == expected);                                                              \
        FAILS(CATAN_ERROR_NULL, "buffer", function, __VA_ARGS__, NULL, 1, &count);             \
        OK(function, __VA_ARGS__, items, expected, &count);                                    \
    } while (0)

/* Seat 0 has rolled, and can pay for a city. Its settlement is at the mountains 10. */
static const char *const MIDDLE =
    "{\"players\": 3, \"board\": \"beginner\", \"position\": {\"rolled\": true, \"seats\": ["
    "{\"settlements\": [[0, -2, \"N\"]], \"hand\": {\"grain\": 2, \"ore\": 3},"
    " \"development_cards\": {\"victory_point\": 1}}, {\"cities\": [[0, -2, \"S\"]]}, {}]}}";

static const catan_action END_TURN = {.kind = CATAN_ACTION_END_TURN};
static const catan_place MOUNTAINS = {CATAN_PLACE_HEX, 0, -2, 0};

static catan_wording *wording;

static catan_view *view_of(const catan_game *game, uint32_t seat) {
    catan_view *view;
    OK(catan_game_view, game, seat, &view);
    return view;
}

static catan_move_option option_of(const catan_view *view, uint32_t kind) {
    catan_move_option options[128];
    size_t count, at = 0;
    OK(catan_view_options, view, options, COUNT(options), &count);
    while (at < count && options[at].kind != kind) at++;
    CHECK(at < count);
    return options[at];
}

static void options(void) {
    catan_game *game = start(MIDDLE);
    catan_view *view = view_of(game, 0), *spectator = view_of(game, CATAN_NONE);
    catan_move_option city = option_of(view, CATAN_ACTION_BUILD_CITY);
    catan_move_option card = option_of(view, CATAN_ACTION_BUY_DEVELOPMENT_CARD);
    catan_action actions[1];
    catan_error refusal;
    size_t count;

    CHECK(city.action_count == 1 && !city.is_idle && !*city.refusal_code && city.tokens == 0);
    CHECK(city.track == CATAN_NONE && city.card == CATAN_NONE && city.wonder == CATAN_NONE);
    SAYS("build a city", catan_wording_tell_option, wording, &city, view);
    SAYS("2 grain and 3 ore", catan_wording_tell_cards, wording, &city.price, NULL);
    OK(catan_view_check_option, view, &city);
    LISTS(1, actions, catan_view_option_actions, view, &city);
    CHECK(actions[0].kind == CATAN_ACTION_BUILD_CITY && actions[0].at.r == -2);

    CHECK(card.action_count == 0 && !strcmp(card.refusal_code, CATAN_REFUSAL_CANNOT_AFFORD));
    CHECK(catan_view_check_option(view, &card, &refusal) == CATAN_ERROR_ILLEGAL_ACTION);
    SAYS("a development card needs 1 wool; Ada has 0", catan_wording_tell_error, wording, &refusal,
         NULL);
    CHECK(option_of(view, CATAN_ACTION_PLAY_KNIGHT).is_idle);

    OK(catan_view_options, spectator, NULL, 0, &count);
    CHECK(count == 0);
    FAILS(CATAN_ERROR_SHORT_BUFFER, "room", catan_view_options, view, &card, 1, &count);
    FAILS(CATAN_ERROR_NULL, "view", catan_view_options, NULL, NULL, 0, &count);
    FAILS(CATAN_ERROR_NULL, "option", catan_view_check_option, view, NULL);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "no such option", catan_view_check_option, spectator, &city);
    FAILS(CATAN_ERROR_NULL, "view", catan_wording_tell_option, wording, &city, NULL, text, 9, &count);
    city.track = CATAN_TRACK_TRADE;
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "no such option", catan_view_check_option, view, &city);
    catan_view_free(spectator);
    catan_view_free(view);
    catan_game_free(game);
}

/* Through the start of a game, the options' actions are the legal ones, each in its own option. */
static void options_share_out_the_actions(const char *config) {
    static catan_action actions[4096];
    catan_game *game = start(config);
    do {
        catan_view *view = view_of(game, progress_of(game).to_move);
        catan_move_option all[128];
        size_t options, count, total = 0;
        OK(catan_view_options, view, all, COUNT(all), &options);
        for (catan_move_option *it = all; it < all + options; it++) {
            OK(catan_view_option_actions, view, it, actions, COUNT(actions), &count);
            CHECK(count == it->action_count && !(count && *it->refusal_code));
            CHECK(!count || actions[0].kind == it->kind);
            CHECK(!count || it->track == CATAN_NONE || actions[0].item[0] == it->track);
            CHECK(!count || it->boon == CATAN_NONE || actions[0].item[0] == it->boon);
            total += count;
        }
        OK(catan_view_legal_actions, view, actions, COUNT(actions), &count);
        CHECK(total == count);
        catan_view_free(view);
    } while (play_a_step(game) && progress_of(game).step < 200);
    catan_game_free(game);
}

static void targets(void) {
    const catan_action settle = {.kind = CATAN_ACTION_BUILD_SETTLEMENT,
                                 .at = {CATAN_PLACE_CORNER, 0, 0, CATAN_POINT_N}};
    catan_game *game = start("{\"players\": 4}");
    catan_view *view = view_of(game, 0);
    catan_place places[3], edges[3];

    LISTS(3, places, catan_view_targets, view, &settle);
    LISTS(3, edges, catan_place_adjacent, settle.at, CATAN_PLACE_EDGE);
    for (int at = 0; at < 3; at++) {
        int found = 0;
        for (int other = 0; other < 3; other++) found += !memcmp(&edges[at], &places[other], 4);
        CHECK(found == 1);
    }
    FAILS(CATAN_ERROR_ILLEGAL_ACTION, "settlement", catan_view_targets, view, &END_TURN, places, 3,
          &length);
    FAILS(CATAN_ERROR_NULL, "action", catan_view_targets, view, NULL, places, 3, &length);
    catan_view_free(view);
    catan_game_free(game);
}

static void reasons(void) {
    const char *json = "{\"code\":\"not_your_move\",\"seat\":1,\"waiting_on\":[0]}";
    catan_game *game = start(MIDDLE);
    catan_error cause, copy;
    catan_config *config;

    CHECK(catan_game_check(game, 1, &END_TURN, &cause) == CATAN_ERROR_ILLEGAL_ACTION);
    CHECK(!strcmp(cause.code, CATAN_REFUSAL_NOT_YOUR_MOVE) && !*cause.path);
    CHECK(!strcmp(cause.message, "seat 1 is not to move; the game waits on seat 0"));
    SAYS(json, catan_error_to_json, &cause);
    SAYS("", catan_error_conflict, &cause);
    OK(catan_refusal_from_json, json, &copy);
    CHECK(!memcmp(&copy, &cause, sizeof copy));
    SAYS("Bo is not to move; the game waits on Ada", catan_wording_tell_error, wording, &copy, NULL);
    FAILS(CATAN_ERROR_INVALID_DATA, "code", catan_refusal_from_json, "{\"code\": \"no\"}", &copy);
    FAILS(CATAN_ERROR_NULL, "out", catan_refusal_from_json, json, NULL);

    OK(catan_config_from_json, "{\"players\": 3}", &config);
    OK(catan_config_add_module, config, CATAN_MODULE_CATAN_FOR_TWO);
    CHECK(catan_config_check(config, &cause) == CATAN_ERROR_INVALID_DATA);
    CHECK(!strcmp(cause.code, "invalid_config"));
    SAYS(CATAN_CONFLICT_MODULE_PLAYERS, catan_error_conflict, &cause);
    SAYS("Catan for Two is for 2 players, not 3", catan_wording_tell_error, wording, &cause, NULL);
    OK(catan_error_to_json, &cause, text, sizeof text, &length);
    CHECK(strstr(text, "\"conflict\":{\"code\":\"module_players\",\"module\":\"catan_for_two\""));

    /* An error that is written over another keeps nothing of it. */
    CHECK(catan_config_check(NULL, &cause) == CATAN_ERROR_NULL);
    SAYS("{\"code\":\"null_pointer\",\"path\":\"\",\"message\":\"`config` is null\"}",
         catan_error_to_json, &cause);
    SAYS("`config` is null", catan_wording_tell_error, wording, &cause, NULL);

    FAILS(CATAN_ERROR_NULL, "cause", catan_error_to_json, NULL, text, sizeof text, &length);
    memset(&cause, 'x', sizeof cause);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "no NUL", catan_error_conflict, &cause, text, 60, &length);
    catan_config_free(config);
    catan_game_free(game);
}

static void accounts(void) {
    catan_game *game = start(MIDDLE);
    const catan_table *table = catan_game_table(game);
    catan_view *view = view_of(game, 1);
    catan_points points[2];
    catan_payout payouts[2];
    uint32_t purchases[4];
    size_t found;

    LISTS(2, points, catan_game_points, game, 0);
    CHECK(points[0].source == CATAN_POINT_SOURCE_SETTLEMENTS && points[0].value == 1);
    CHECK(points[1].source == CATAN_POINT_SOURCE_VICTORY_POINT_CARDS && points[1].value == 1);
    LISTS(1, points, catan_view_points, view, 0);
    CHECK(points[0].source == CATAN_POINT_SOURCE_SETTLEMENTS);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "seat", catan_game_points, game, 256, points, 2, &found);

    LISTS(2, payouts, catan_table_payouts, table, 10);
    for (catan_payout *it = payouts; it < payouts + 2; it++) {
        CHECK(!memcmp(&it->hex, &MOUNTAINS, sizeof MOUNTAINS) && it->picks == 0);
        CHECK(it->cards.count[CATAN_RESOURCE_ORE] == (it->seat == 0 ? 1 : 2));
        CHECK(it->corner.part == (it->seat == 0 ? CATAN_POINT_N : CATAN_POINT_S));
    }
    OK(catan_table_payouts, table, 256 + 10, NULL, 0, &found);
    CHECK(found == 0);

    LISTS(4, purchases, catan_table_purchases, table);
    CHECK(purchases[0] == CATAN_PURCHASE_ROAD && purchases[3] == CATAN_PURCHASE_DEVELOPMENT_CARD);
    catan_view_free(view);
    catan_game_free(game);
}

static void shown_hand(void) {
    const catan_action play = {.kind = CATAN_ACTION_PLAY_PROGRESS_CARD,
                               .item = {CATAN_CARD_MASTER_MERCHANT}};
    const catan_action choose = {.kind = CATAN_ACTION_CHOOSE_OPPONENT, .seat = 1};
    catan_game *game = start(
        "{\"players\": 3, \"modules\": [\"cities_and_knights\"], \"position\": {\"rolled\": true,"
        " \"seats\": [{\"progress_cards\": {\"master_merchant\": 1}},"
        " {\"cities\": [[0, 0, \"N\"]], \"hand\": {\"wool\": 2, \"ore\": 1}},"
        " {\"cities\": [[0, 0, \"S\"]], \"hand\": {\"brick\": 3}}]}}");
    catan_view *view = view_of(game, 0);
    catan_shown_hand shown;

    CHECK(option_of(view, CATAN_ACTION_PLAY_PROGRESS_CARD).card == CATAN_CARD_MASTER_MERCHANT);
    catan_view_free(view);
    OK(catan_game_apply, game, &play);
    OK(catan_game_apply, game, &choose);
    for (uint32_t seat = 0; seat <= 2; seat += 2) {
        view = view_of(game, seat);
        FAILS(CATAN_ERROR_NULL, "out", catan_view_shown_hand, view, NULL);
        OK(catan_view_shown_hand, view, &shown);
        CHECK(shown.seat == (seat == 0 ? 1 : CATAN_NONE));
        CHECK(shown.cards.count[CATAN_RESOURCE_WOOL] == (seat == 0 ? 2 : 0));
        catan_view_free(view);
    }
    catan_game_free(game);
}

static void rejecting_and_resigning(void) {
    const catan_action reject = {.kind = CATAN_ACTION_REJECT_TRADE};
    const catan_action resign = {.kind = CATAN_ACTION_RESIGN};
    catan_action offer = {.kind = CATAN_ACTION_OFFER_TRADE, .seats = CATAN_NONE};
    catan_game *game = start(MIDDLE);
    const catan_table *table = catan_game_table(game);
    catan_event events[8];
    size_t count;

    offer.cards[0].count[CATAN_RESOURCE_ORE] = offer.cards[1].count[CATAN_RESOURCE_WOOL] = 1;
    OK(catan_game_apply, game, &offer);
    OK(catan_game_apply_as, game, 2, &reject);
    CHECK(progress_of(game).rejected_by == 1 << 2 && progress_of(game).resigned == 0);

    OK(catan_game_apply_as, game, 2, &resign);
    CHECK(progress_of(game).resigned == 1 << 2);
    OK(catan_game_events, game, 0, events, COUNT(events), &count);
    SAYS("seat 2 resigns", catan_wording_tell_event, wording, events, table);
    SAYS("has resigned\n", catan_wording_notes, wording, table, 2);
    OK(catan_game_apply_as, game, 0, &resign);
    CHECK(progress_of(game).winner == 1);
    SAYS("", catan_wording_tell_decision, wording, CATAN_NONE, table);
    catan_game_free(game);
}

static void agents(void) {
    const catan_action among[] = {{.kind = CATAN_ACTION_ROLL}, {.kind = CATAN_ACTION_END_TURN}, {0}};
    catan_game *game = start(MIDDLE);
    catan_view *view = view_of(game, 0);
    catan_agent *eager, *passive;
    catan_action choice;

    OK(catan_agent_new, "heuristic", 1, &eager);
    OK(catan_agent_new, "passive", 1, &passive);
    OK(catan_agent_choose, eager, view, &choice);
    CHECK(choice.kind == CATAN_ACTION_BUILD_CITY);
    OK(catan_agent_choose_among, eager, view, among, 2, &choice);
    CHECK(choice.kind == CATAN_ACTION_END_TURN);
    OK(catan_agent_choose, passive, view, &choice);
    CHECK(choice.kind == CATAN_ACTION_END_TURN);
    FAILS(CATAN_ERROR_INVALID_DATA, "no legal", catan_agent_choose_among, eager, view, among, 1, &choice);
    FAILS(CATAN_ERROR_INVALID_DATA, "no legal", catan_agent_choose_among, eager, view, NULL, 0, &choice);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "action", catan_agent_choose_among, eager, view, among, 3, &choice);
    FAILS(CATAN_ERROR_NULL, "among", catan_agent_choose_among, eager, view, NULL, 1, &choice);
    FAILS(CATAN_ERROR_NULL, "out", catan_agent_choose_among, eager, view, among, 2, NULL);
    catan_agent_free(eager);
    catan_agent_free(passive);
    catan_view_free(view);
    catan_game_free(game);
}

static void sentences(void) {
    const catan_action rob = {.kind = CATAN_ACTION_MOVE_ROBBER, .at = MOUNTAINS};
    const catan_place nowhere = {0};
    catan_game *game = start("{\"players\": 3, \"board\": \"beginner\"}");
    const catan_table *table = catan_game_table(game);
    catan_decision decision;
    catan_error refusal;
    char *catalog;

    SAYS("move the robber to (0,-2)", catan_wording_tell_action, wording, &rob, NULL);
    SAYS("move the robber to the mountains 10", catan_wording_tell_action, wording, &rob, table);
    SAYS("the mountains 10", catan_wording_tell_place, wording, MOUNTAINS, table);
    SAYS("Ada, Bo and seat 2", catan_wording_tell_seats, wording, 7, NULL);
    SAYS("Year of Plenty", catan_wording_word, wording, "card", "year_of_plenty");
    SAYS("25 development cards left\n", catan_wording_notes, wording, table, CATAN_NONE);
    SAYS("", catan_wording_notes, wording, table, 200);

    /* A translation keeps the names, a new name the translation, and a failure both. */
    OK(catan_wording_translate, wording,
       "{\"refusal\": {\"decision_pending\": \"{seat} muss erst {question}\"},"
       " \"question\": {\"roll\": \"werfen\"}, \"module\": {\"seafarers\": \"Seefahrer\"}}");
    OK(catan_wording_set_name, wording, 1, "");
    FAILS(CATAN_ERROR_INVALID_DATA, "unknown slot", catan_wording_translate, wording,
          "{\"question\": {\"roll\": \"{dice}\"}}");
    CHECK(!strcmp(error.code, "invalid_wording") && !strcmp(error.path, "question.roll"));
    FAILS(CATAN_ERROR_BAD_UTF8, "name", catan_wording_set_name, wording, 0, "\xff");
    CHECK(catan_game_apply(game, &END_TURN, &refusal) == CATAN_ERROR_ILLEGAL_ACTION);
    SAYS("Ada muss erst werfen", catan_wording_tell_error, wording, &refusal, table);
    SAYS("seat 1", catan_wording_tell_seats, wording, 1u << 1, NULL);
    SAYS("werfen", catan_wording_tell_decision, wording, 0, table);
    OK(catan_table_decision, table, 0, &decision);
    SAYS("werfen", catan_wording_tell_question, wording, &decision.question, NULL);
    TEXT(catalog, catan_wording_catalog, wording);
    CHECK(strstr(catalog, "\"title\":\"Seefahrer\""));

    /* An edition keeps the translation, and a translation or a failure the edition. */
    OK(catan_wording_set_edition, wording, 6);
    SAYS("Seefahrer", catan_wording_word, wording, "module", "seafarers");
    OK(catan_wording_translate, wording, "{}");
    FAILS(CATAN_ERROR_INVALID_DATA, "5 or 6", catan_wording_set_edition, wording, 262);
    SAYS("Invention", catan_wording_word, wording, "card", "year_of_plenty");
    OK(catan_wording_set_edition, wording, 5);

    FAILS(CATAN_ERROR_OUT_OF_RANGE, "seat", catan_wording_set_name, wording, CATAN_MAX_PLAYERS, "X");
    FAILS(CATAN_ERROR_NULL, "name", catan_wording_set_name, wording, 0, NULL);
    FAILS(CATAN_ERROR_NULL, "templates", catan_wording_translate, wording, NULL);
    FAILS(CATAN_ERROR_NULL, "out", catan_wording_new, NULL);
    FAILS(CATAN_ERROR_NULL, "wording", catan_wording_tell_action, NULL, &rob, NULL, text, 9, &length);
    FAILS(CATAN_ERROR_NULL, "event", catan_wording_tell_event, wording, NULL, NULL, text, 9, &length);
    FAILS(CATAN_ERROR_NULL, "table", catan_wording_notes, wording, NULL, 0, text, 9, &length);
    FAILS(CATAN_ERROR_NULL, "table", catan_wording_tell_decision, wording, 0, NULL, text, 9, &length);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "ace", catan_wording_word, wording, "card", "ace", text, 9, &length);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "seats", catan_wording_tell_seats, wording, 257, NULL, text, 9,
          &length);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "place", catan_wording_tell_place, wording, nowhere, NULL, text, 9,
          &length);
    free(catalog);
    catan_game_free(game);
}

int main(void) {
    OK(catan_wording_new, &wording);
    OK(catan_wording_set_name, wording, 0, "Ada");
    OK(catan_wording_set_name, wording, 1, "Bo");
    options();
    options_share_out_the_actions("{\"players\": 3, \"modules\": [\"cities_and_knights\", \"fishermen\"]}");
    targets();
    reasons();
    accounts();
    shown_hand();
    rejecting_and_resigning();
    agents();
    sentences();
    catan_wording_free(wording);
    catan_wording_free(NULL);
    return 0;
}
