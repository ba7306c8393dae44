/* Bad input gets a status and a message, and nothing else happens. */
#include "check.h"

static const catan_action ROLL = {.kind = CATAN_ACTION_ROLL};
static catan_action actions[64];
static size_t count;

static void nulls(catan_game *game) {
    catan_progress progress;
    catan_view *view = NULL;
    FAILS(CATAN_ERROR_NULL, "`game` is null", catan_game_apply, NULL, &ROLL);
    FAILS(CATAN_ERROR_NULL, "`action` is null", catan_game_apply, game, NULL);
    FAILS(CATAN_ERROR_NULL, "`buffer` is null", catan_game_legal_actions, game, NULL, 9, &count);
    FAILS(CATAN_ERROR_NULL, "`count` is null", catan_game_legal_actions, game, actions, 9, NULL);
    FAILS(CATAN_ERROR_NULL, "`length` is null", catan_game_to_json, game, NULL, 0, NULL);
    FAILS(CATAN_ERROR_NULL, "`out` is null", catan_game_clone, game, NULL);
    FAILS(CATAN_ERROR_NULL, "`source` is null", catan_game_copy_from, game, NULL);
    FAILS(CATAN_ERROR_NULL, "`config` is null", catan_game_reset, game, NULL);
    FAILS(CATAN_ERROR_NULL, "`json` is null", catan_view_from_json, NULL, &view);
    FAILS(CATAN_ERROR_NULL, "`table`", catan_table_progress, catan_game_table(NULL), &progress);
    FAILS(CATAN_ERROR_NULL, "`table`", catan_table_progress, catan_view_table(NULL), &progress);
    CHECK(view == NULL);
    catan_config_free(NULL);
    catan_game_free(NULL);
    catan_view_free(NULL);
    catan_record_free(NULL);
}

static void numbers(catan_game *game) {
    static const struct {
        catan_action action;
        const char *words;
    } CASES[] = {
        {{.kind = 0}, "no action has the number 0"},
        {{.kind = 65536 + CATAN_ACTION_ROLL}, "no action has the number"},
        {{.kind = CATAN_ACTION_ROLL, .value = {0, 0, 0, 1}}, "not zero"},
        {{.kind = CATAN_ACTION_BUILD_ROAD, .at = {CATAN_PLACE_HEX, 0, 0, 0}}, "must be an edge"},
        {{.kind = CATAN_ACTION_BUILD_CITY, .at = {CATAN_PLACE_CORNER, 0, 0, 99}}, "be a corner"},
        {{.kind = CATAN_ACTION_PLAY_MONOPOLY, .item = {99}}, "no resource has the number 99"},
        {{.kind = CATAN_ACTION_STEAL, .seat = CATAN_NONE}, "`seat` must be a seat"},
        {{.kind = CATAN_ACTION_OFFER_TRADE, .seats = 64}, "`seats` must be"},
        {{.kind = CATAN_ACTION_DISCARD, .cards = {{{[15] = 1}}}}, "`cards[0]` must be"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        FAILS(CATAN_ERROR_OUT_OF_RANGE, CASES[i].words, catan_game_apply, game, &CASES[i].action);
    }

    int32_t value = -7;
    const char *name;
    catan_event event;
    const catan_table *table = catan_game_table(game);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "256 is not a seat", catan_game_apply_as, game, 256, &ROLL);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "not a seat", catan_game_apply_as, game, CATAN_NONE, &ROLL);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "no counter", catan_table_counter, table, 0, 256, &value);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "no chance", catan_game_set_chance, game, 2);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "`kind`", catan_table_places, table, 257, NULL, 0, &count);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "terrain, ", catan_word_name, "terrane", 0, &name);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "out of range", catan_event_from_json,
          "{\"type\": \"game_over\", \"winner\": 255}", &event);
    CHECK(value == -7);
}

static void short_buffers(catan_game *game) {
    char text[5] = "keep";
    FAILS(CATAN_ERROR_SHORT_BUFFER, "room for 4, and 5", catan_action_to_text, &ROLL, text, 4, &count);
    CHECK(count == 4 && strcmp(text, "keep") == 0);
    OK(catan_action_to_text, &ROLL, text, 5, &count);
    CHECK(strcmp(text, "roll") == 0);

    catan_place corners[53] = {{0, 0, 0, 0}};
    FAILS(CATAN_ERROR_SHORT_BUFFER, "54", catan_table_places, catan_game_table(game),
          CATAN_PLACE_CORNER, corners, 53, &count);
    CHECK(count == 54 && corners[0].kind == 0);

    catan_game *fresh = start("{}");
    actions[0] = ROLL;
    FAILS(CATAN_ERROR_SHORT_BUFFER, "room for 1", catan_game_legal_actions, fresh, actions, 1, &count);
    CHECK(count == 54 && memcmp(&actions[0], &ROLL, sizeof ROLL) == 0);
    catan_game_free(fresh);
}

static void data(void) {
    catan_config *config = NULL;
    catan_game *game = NULL;
    FAILS(CATAN_ERROR_BAD_UTF8, "`json`", catan_config_from_json, "{\"\xff\": 1}", &config);
    FAILS(CATAN_ERROR_INVALID_DATA, "spiral", catan_config_from_json, "{\"board\": \"x\"}", &config);
    CHECK(strcmp(error.code, "invalid_config") == 0 && strcmp(error.path, "board") == 0);
    FAILS(CATAN_ERROR_INVALID_DATA, "invalid save", catan_game_from_json, "{", &game);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "260 players", catan_config_new, 260, &config);
    CHECK(config == NULL);

    OK(catan_config_new, 7, &config);
    FAILS(CATAN_ERROR_INVALID_DATA, "players", catan_game_new, config, &game);
    FAILS(CATAN_ERROR_INVALID_DATA, "players", catan_config_check, config);
    CHECK(game == NULL);
    catan_config_free(config);

    OK(catan_config_new, 4, &config);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "discard_limit", catan_config_set_option, config, "limit", 9);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "3 to 22", catan_config_set_option, config, "victory_point_target", 2);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "0 or 1", catan_config_set_option, config, "domestic_trade", 2);
    FAILS(CATAN_ERROR_NULL, "`colors`", catan_config_set_colors, config, NULL, 4);
    catan_config_free(config);
}

static void pioneers(void) {
    const char *file = "title Strait\r\nnum-players 2\r\nnum-roads 9\r\nnum-bridges 2\r\n"
                       "num-settlements 4\r\nnum-cities 2\r\nresource-count 19\r\n"
                       "victory-points 6\r\nchits 5,9,6\r\nmap\r\nh0,s,t1,g2\r\n.\r\n";
    catan_config *config;
    catan_game *game;
    char *warnings;
    FAILS(CATAN_ERROR_INVALID_DATA, "line 1", catan_config_from_pioneers, "tittle x", &config);
    OK(catan_config_from_pioneers, file, &config);
    OK(catan_config_check, config);
    OK(catan_game_new, config, &game);
    CHECK(play_a_step(game));
    TEXT(warnings, catan_pioneers_warnings, file);
    CHECK(strstr(warnings, "num-bridges"));
    free(warnings);
    catan_game_free(game);
    catan_config_free(config);
}

static void rules(catan_game *game) {
    const catan_action end = {.kind = CATAN_ACTION_END_TURN};
    FAILS(CATAN_ERROR_ILLEGAL_ACTION, "must roll", catan_game_apply, game, &end);
    FAILS(CATAN_ERROR_ILLEGAL_ACTION, "seat 1", catan_game_apply_as, game, 1, &ROLL);
    CHECK(strcmp(error.code, "not_your_move") == 0);
    FAILS(CATAN_ERROR_NO_HISTORY, "keep_history", catan_game_undo, game);
    OK(catan_game_keep_history, game, true);
    FAILS(CATAN_ERROR_NO_HISTORY, "no step", catan_game_undo, game);
}

static void a_refusal_keeps_the_last_events(catan_game *game) {
    catan_event events[16];
    OK(catan_game_apply, game, &ROLL);
    FAILS(CATAN_ERROR_ILLEGAL_ACTION, "seat", catan_game_apply, game, &ROLL);
    OK(catan_game_events, game, 0, events, COUNT(events), &count);
    CHECK(count > 0 && events[0].kind == CATAN_EVENT_ROLLED);
}

int main(void) {
    catan_game *game = start("{\"board\": \"beginner\"}"), *twin;
    CHECK(catan_abi_version() == CATAN_ABI_VERSION);
    OK(catan_game_clone, game, &twin);
    nulls(game);
    numbers(game);
    short_buffers(game);
    data();
    pioneers();
    rules(game);
    CHECK(are_equal(game, twin));
    a_refusal_keeps_the_last_events(twin);
    catan_game_free(game);
    catan_game_free(twin);
    return 0;
}
