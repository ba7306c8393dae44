/* Plays the base game and every module of the library, and sends all that comes up through JSON. */
#include "check.h"

static void events_survive_json(const catan_game *game, uint32_t viewer) {
    static catan_event whole[256], seen[256];
    size_t count, length;
    char json[1024];
    OK(catan_game_events, game, CATAN_REFEREE, whole, COUNT(whole), &count);
    OK(catan_game_events, game, viewer, seen, COUNT(seen), &count);
    for (size_t i = 0; i < count; i++) {
        catan_event event;
        OK(catan_event_to_json, &whole[i], json, sizeof json, &length);
        OK(catan_event_from_json, json, &event);
        OK(catan_event_seen_by, &event, viewer, &event);
        CHECK(memcmp(&event, &seen[i], sizeof event) == 0);
    }
}

static void the_record_replays(const catan_game *game) {
    catan_record *record, *loaded;
    catan_game *replayed;
    char *json;
    OK(catan_game_record, game, &record);
    TEXT(json, catan_record_to_json, record);
    OK(catan_record_from_json, json, &loaded);
    OK(catan_record_replay, loaded, &replayed);
    CHECK(are_equal(game, replayed));
    free(json);
    catan_record_free(record);
    catan_record_free(loaded);
    catan_game_free(replayed);
}

/* Starts a game on the first board that the module allows, with the most players up to 4. */
static catan_game *start_with(uint32_t module) {
    catan_game *game = NULL;
    uint32_t boards[64];
    size_t board_count;
    OK(catan_word_list, "board", boards, COUNT(boards), &board_count);
    for (uint32_t players = 4; players >= 2 && !game; players--) {
        for (size_t board = 0; board < board_count && !game; board++) {
            catan_config *config;
            OK(catan_config_new, players, &config);
            OK(catan_config_set_board, config, boards[board]);
            if (module != CATAN_NONE) OK(catan_config_add_module, config, module);
            catan_status status = catan_game_new(config, &game, &error);
            CHECK(status == CATAN_OK || status == CATAN_ERROR_INVALID_DATA);
            catan_config_free(config);
        }
    }
    CHECK(game);
    return game;
}

int main(void) {
    uint32_t modules[64] = {CATAN_NONE};
    size_t module_count;
    OK(catan_word_list, "module", modules + 1, COUNT(modules) - 1, &module_count);
    CHECK(module_count >= 12);
    for (size_t i = 0; i <= module_count; i++) {
        catan_game *game = start_with(modules[i]);
        OK(catan_game_keep_history, game, true);
        for (int steps = 0; steps < 3000 && play_a_step(game); steps++) {
            events_survive_json(game, steps % 2 ? 0 : CATAN_NONE);
        }
        catan_progress end = progress_of(game);
        CHECK(end.is_over || end.step == 3000);
        OK(catan_game_check_invariants, game);
        the_record_replays(game);
        catan_game_free(game);

        const char *name = "the base game";
        if (modules[i] != CATAN_NONE) OK(catan_word_name, "module", modules[i], &name);
        printf("%s: %u steps\n", name, (unsigned)end.step);
    }
    return 0;
}
