/* Evaluating a view, and analyzing a record. */
#include "check.h"

/* Seat 0 has 4 of 5 points and a city's cards. Seat 1 has the same, and is next. */
#define CARDS "\"hand\": {\"grain\": 2, \"ore\": 3}, \"development_cards\": {\"victory_point\": 1}"
static const char *const CONFIG =
    "{\"players\": 3, \"board\": \"beginner\", \"options\": {\"victory_point_target\": 5},"
    " \"position\": {\"rolled\": true, \"seats\": ["
    "{\"settlements\": [[0, -1, \"N\"]], \"cities\": [[0, 2, \"N\"]], " CARDS "},"
    "{\"settlements\": [[-2, 2, \"N\"]], \"cities\": [[2, 0, \"N\"]], " CARDS "}, {}]}}";

static void evaluate(const catan_game *game) {
    catan_rated_action rated[8];
    catan_chances chances;
    catan_agent *agent;
    catan_view *view;
    size_t count;
    float sum;

    OK(catan_game_view, game, 0, &view);
    OK(catan_agent_new, "search:50", 1, &agent);
    FAILS(CATAN_ERROR_SHORT_BUFFER, "buffer", catan_agent_evaluate, agent, view, &chances, NULL, 0,
          &count);
    FAILS(CATAN_ERROR_NULL, "chances", catan_agent_evaluate, agent, view, NULL, rated, 8, &count);
    OK(catan_agent_evaluate, agent, view, &chances, rated, 8, &count);
    CHECK(count > 1 && rated[0].action.kind == CATAN_ACTION_BUILD_CITY && rated[0].chance > 0.99);
    sum = chances.seat[0] + chances.seat[1] + chances.seat[2];
    CHECK(sum > 0.999 && sum < 1.001 && chances.seat[3] == 0);
    catan_agent_free(agent);
    catan_view_free(view);
}

int main(void) {
    const catan_action end_turn = {.kind = CATAN_ACTION_END_TURN};
    catan_game *game = start(CONFIG);
    catan_analysis *analysis;
    catan_judgment judged;
    catan_record *record;
    size_t count;
    char *text;

    evaluate(game);
    OK(catan_game_keep_history, game, true);
    OK(catan_game_apply, game, &end_turn);
    OK(catan_game_record, game, &record);
    FAILS(CATAN_ERROR_INVALID_DATA, "no seat 3", catan_record_analyze, record, "{\"seat\": 3}",
          &analysis);
    FAILS(CATAN_ERROR_INVALID_DATA, "depth", catan_record_analyze, record, "{\"depth\": 3}",
          &analysis);
    OK(catan_record_analyze, record, "{\"budget\": 200}", &analysis);
    OK(catan_analysis_costliest_moves, analysis, &judged, 1, &count);
    CHECK(count == 1 && judged.step == 0 && judged.seat == 0 && judged.loss > 0);
    CHECK(judged.played.kind == end_turn.kind && judged.best.kind == CATAN_ACTION_BUILD_CITY);
    TEXT(text, catan_analysis_to_text, analysis);
    CHECK(strstr(text, "better: build city"));

    free(text);
    catan_analysis_free(analysis);
    catan_record_free(record);
    catan_game_free(game);
    return 0;
}
