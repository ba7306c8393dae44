/* An agent plays a game by way of the encoding. */
#include "check.h"

static bool mask[1024];
static float observation[4096];

static void bad_calls_are_refused(const catan_encoding *encoding, catan_agent *agent) {
    catan_game *other = start("{\"players\": 3}");
    catan_view *view;
    catan_action action;
    catan_agent *unmade;
    size_t count;
    OK(catan_game_view, other, 1, &view);
    FAILS(CATAN_ERROR_INVALID_DATA, "other players", catan_encoding_mask, encoding, view, mask,
          COUNT(mask), &count);
    FAILS(CATAN_ERROR_NULL, "view", catan_encoding_observe, encoding, NULL, observation,
          COUNT(observation), &count);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "9999", catan_encoding_action, encoding, view, 9999, &action);
    FAILS(CATAN_ERROR_INVALID_DATA, "no move", catan_agent_choose, agent, view, &action);
    FAILS(CATAN_ERROR_INVALID_DATA, "random", catan_agent_new, "oracle", 0, &unmade);
    catan_view_free(view);
    catan_game_free(other);
}

static void play_a_chosen_step(catan_game *game, const catan_encoding *encoding, catan_agent *agent) {
    static catan_event events[256];
    catan_view *view;
    catan_action chosen, decoded;
    size_t count, legal, set = 0;
    int32_t index;
    OK(catan_game_view, game, progress_of(game).to_move, &view);
    OK(catan_encoding_mask, encoding, view, mask, COUNT(mask), &count);
    for (size_t i = 0; i < count; i++) set += mask[i];
    FAILS(CATAN_ERROR_SHORT_BUFFER, "needed", catan_view_legal_actions, view, NULL, 0, &legal);
    CHECK(set == legal);

    OK(catan_agent_choose, agent, view, &chosen);
    OK(catan_encoding_index, encoding, view, &chosen, &index);
    CHECK(index >= 0 && mask[index]);
    OK(catan_encoding_action, encoding, view, index, &decoded);
    CHECK(memcmp(&chosen, &decoded, sizeof chosen) == 0);
    OK(catan_game_apply, game, &decoded);
    OK(catan_game_events, game, CATAN_NONE, events, COUNT(events), &count);
    for (size_t i = 0; i < count; i++) OK(catan_agent_observe, agent, &events[i]);
    catan_view_free(view);
}

int main(void) {
    catan_game *game = start("{\"players\": 4, \"board\": \"beginner\", \"seed\": 7}");
    catan_encoding *encoding;
    catan_encoding_info info;
    catan_agent *agent;
    catan_view *view;
    size_t count;
    char *layout;
    OK(catan_encoding_new, catan_game_table(game), &encoding);
    OK(catan_agent_new, "random", 1, &agent);
    OK(catan_encoding_describe, encoding, &info);
    bad_calls_are_refused(encoding, agent);

    /* The first hex of the beginners' board is mountains with a 10, which has 3 pips. */
    TEXT(layout, catan_encoding_layout_json, encoding);
    CHECK(strstr(layout, "[\"named\",\"number\",\"pips\","));
    OK(catan_game_view, game, 0, &view);
    OK(catan_encoding_observe, encoding, view, observation, COUNT(observation), &count);
    CHECK(count == info.observation_size && observation[1] == 10 && observation[2] == 3);

    while (!progress_of(game).is_over) play_a_chosen_step(game, encoding, agent);

    free(layout);
    catan_view_free(view);
    catan_agent_free(agent);
    catan_encoding_free(encoding);
    catan_game_free(game);
    return 0;
}
