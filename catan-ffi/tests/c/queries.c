/* The typed calls give the rulebook's numbers, in the members that the header names. */
#include "check.h"

static size_t count;
static int32_t value;
static catan_cards cards;

static void the_board(void) {
    catan_game *game = start("{\"board\": \"beginner\"}"), *twin;
    const catan_table *table = catan_game_table(game);
    const catan_place center = {CATAN_PLACE_HEX, 0, 0, 0};
    catan_tile tiles[19];
    catan_harbor harbors[9];
    catan_piece pieces[17];
    OK(catan_table_tiles, table, tiles, 19, &count);
    CHECK(count == 19 && tiles[9].terrain == CATAN_TERRAIN_DESERT && tiles[9].number == 0);
    OK(catan_table_index_of, table, center, &value);
    CHECK(value == 9);
    OK(catan_table_harbors, table, harbors, 9, &count);
    CHECK(count == 9);
    OK(catan_table_pieces, table, pieces, 17, &count);
    CHECK(count == 17 && pieces[16].kind == CATAN_PIECE_ROBBER && pieces[16].owner == CATAN_NONE);
    OK(catan_table_cost, table, CATAN_PURCHASE_CITY, &cards);
    CHECK(cards.count[CATAN_RESOURCE_ORE] == 3 && cards.count[CATAN_RESOURCE_GRAIN] == 2);
    OK(catan_table_counter, table, 0, CATAN_COUNTER_ROADS_LEFT, &value);
    CHECK(value == 13);
    OK(catan_table_counter, table, CATAN_NONE, CATAN_COUNTER_DECK_SIZE, &value);
    CHECK(value == 25);
    OK(catan_table_counter, table, 0, CATAN_COUNTER_DECK_SIZE, &value);
    CHECK(value == CATAN_NO_VALUE);

    catan_config *config;
    char *map, *same;
    OK(catan_config_new, 3, &config);
    OK(catan_config_set_map, config, tiles, 19, harbors, 9, center);
    OK(catan_game_new, config, &twin);
    TEXT(map, catan_table_map_json, table);
    TEXT(same, catan_table_map_json, catan_game_table(twin));
    CHECK(strcmp(map, same) == 0);
    free(map);
    free(same);
    catan_config_free(config);
    catan_game_free(twin);
    catan_game_free(game);
}

static void places(void) {
    static const size_t ADJACENT[3][3] = {{6, 6, 6}, {3, 3, 3}, {2, 2, 4}};
    catan_place around[6], place;
    for (uint8_t from = 0; from < 3; from++) {
        for (uint32_t to = 0; to < 3; to++) {
            place = (catan_place){CATAN_PLACE_HEX + from, 1, -1, 0};
            OK(catan_place_adjacent, place, CATAN_PLACE_HEX + to, around, 6, &count);
            CHECK(count == ADJACENT[from][to] && around[0].kind == CATAN_PLACE_HEX + to);
        }
    }
    catan_pixel pixel;
    OK(catan_place_canonical, ((catan_place){CATAN_PLACE_EDGE, 0, 0, CATAN_SIDE_E}), &place);
    CHECK(place.q == 1 && place.r == 0 && place.part == CATAN_SIDE_W);
    OK(catan_place_pixel, ((catan_place){CATAN_PLACE_CORNER, 0, 0, CATAN_POINT_N}), &pixel);
    CHECK(pixel.x == 0 && pixel.y == -1);
}

static void options(void) {
    catan_config *config;
    catan_setting settings[64];
    char *json;
    OK(catan_config_new, 4, &config);
    OK(catan_config_set_seed, config, UINT64_MAX);
    OK(catan_config_add_module, config, CATAN_MODULE_HARBORMASTER);
    OK(catan_config_settings, config, settings, COUNT(settings), &count);
    CHECK(strcmp(settings[0].name, "victory_point_target") == 0 && settings[0].preset == 11);
    for (size_t i = 0; i < count; i++) {
        OK(catan_config_set_option, config, settings[i].name, settings[i].preset);
    }
    OK(catan_config_set_option, config, "domestic_trade", false);
    OK(catan_config_set_option, config, "harbor_layout", CATAN_HARBOR_LAYOUT_FIXED);
    TEXT(json, catan_config_to_json, config);
    CHECK(strstr(json, "\"domestic_trade\":false") && strstr(json, "\"harbor_layout\":\"fixed\""));
    CHECK(strstr(json, "18446744073709551615"));
    free(json);
    catan_config_free(config);
}

static void a_drawn_card_is_secret(void) {
    catan_game *game = start("{\"chance\": \"manual\", \"position\": {\"rolled\": true, \"seats\":"
                             "[{\"hand\": {\"wool\": 1, \"grain\": 1, \"ore\": 1}}, {}, {}, {}]}}");
    const catan_action buy = {.kind = CATAN_ACTION_BUY_DEVELOPMENT_CARD};
    const catan_action draw = {.kind = CATAN_ACTION_DRAW, .item = {CATAN_CARD_VICTORY_POINT}};
    catan_chance_outcome outcomes[5];
    OK(catan_game_apply, game, &buy);
    CHECK(progress_of(game).to_move == CATAN_NONE);
    OK(catan_game_chance_outcomes, game, outcomes, 5, &count);
    CHECK(outcomes[0].action.item[0] == CATAN_CARD_KNIGHT && outcomes[0].probability == 14.0 / 25);
    OK(catan_game_apply, game, &draw);

    const uint32_t viewers[] = {0, 1, CATAN_NONE};
    for (size_t i = 0; i < COUNT(viewers); i++) {
        catan_event events[4];
        catan_view *view;
        OK(catan_game_events, game, viewers[i], events, COUNT(events), &count);
        CHECK(events[0].kind == CATAN_EVENT_DREW && events[0].seat == 0);
        CHECK(events[0].item[0] == (i == 0 ? CATAN_CARD_VICTORY_POINT : CATAN_NONE));
        OK(catan_game_view, game, viewers[i], &view);
        OK(catan_view_victory_points, view, 0, &value);
        CHECK(value == (i == 0));
        catan_view_free(view);
    }
    catan_game_free(game);
}

static void a_trade_and_its_undoing(void) {
    catan_game *game = start("{\"players\": 3, \"position\": {\"rolled\": true, \"seats\":"
                             "[{\"hand\": {\"ore\": 2}}, {}, {\"hand\": {\"wool\": 1}}]}}"), *before;
    const catan_table *table = catan_game_table(game);
    catan_action offer = {.kind = CATAN_ACTION_OFFER_TRADE, .seats = 1 << 2};
    offer.cards[0].count[CATAN_RESOURCE_ORE] = 2;
    offer.cards[1].count[CATAN_RESOURCE_WOOL] = 1;
    const catan_action accept = {.kind = CATAN_ACTION_ACCEPT_TRADE};
    const catan_action confirm = {.kind = CATAN_ACTION_CONFIRM_TRADE, .seat = 2};
    catan_decision decision;
    catan_offer offers[2];
    catan_move moves[3];

    OK(catan_game_clone, game, &before);
    OK(catan_game_keep_history, game, true);
    OK(catan_game_apply_as, game, 0, &offer);
    CHECK(progress_of(game).waiting_on == 1 << 2);
    OK(catan_table_decision, table, 2, &decision);
    CHECK(decision.question.kind == CATAN_QUESTION_ANSWER_OFFER && decision.seat == 2);
    OK(catan_game_apply_as, game, 2, &accept);
    OK(catan_table_offers, table, offers, 2, &count);
    CHECK(count == 2 && offers[1].seat == 2 && offers[1].give.count[CATAN_RESOURCE_WOOL] == 1);
    OK(catan_game_apply, game, &confirm);
    OK(catan_game_hand, game, 2, &cards);
    CHECK(memcmp(&cards, &offer.cards[0], sizeof cards) == 0);

    OK(catan_game_moves, game, moves, 3, &count);
    CHECK(memcmp(&moves[0].action, &offer, sizeof offer) == 0 && moves[1].seat == 2);
    CHECK(!are_equal(game, before));
    for (int i = 0; i < 3; i++) OK(catan_game_undo, game);
    OK(catan_game_copy_from, game, game);
    CHECK(are_equal(game, before));
    catan_game_free(before);
    catan_game_free(game);
}

static void tickets_and_prices(void) {
    catan_game *game = start("{\"modules\": [\"cities_and_knights\"], \"position\": {\"seats\": [{},"
                             "{\"cities\": [[0, 0, \"N\"]], \"improvements\": {\"science\": 3}}]}}");
    const catan_table *table = catan_game_table(game);
    catan_view *view;
    OK(catan_game_view, game, 1, &view);
    OK(catan_table_cost, catan_view_table(view), CATAN_PURCHASE_SCIENCE_LEVEL, &cards);
    CHECK(cards.count[CATAN_RESOURCE_PAPER] == 4);
    OK(catan_table_cost_for, catan_view_table(view), CATAN_PURCHASE_SCIENCE_LEVEL, 0, &cards);
    CHECK(cards.count[CATAN_RESOURCE_PAPER] == 1);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "no seat 4", catan_table_cost_for, table, 0, 4, &cards);

    uint64_t ticket;
    const catan_action roll = {.kind = CATAN_ACTION_ROLL};
    OK(catan_table_ticket, table, 0, &ticket);
    OK(catan_table_check_ticket, table, 0, ticket);
    OK(catan_game_apply_as, game, 0, &roll);
    FAILS(CATAN_ERROR_ILLEGAL_ACTION, "ticket", catan_table_check_ticket, table, 0, ticket);
    CHECK(strcmp(error.code, "stale_ticket") == 0);
    FAILS(CATAN_ERROR_OUT_OF_RANGE, "no seat 4", catan_table_ticket, table, 4, &ticket);
    catan_view_free(view);
    catan_game_free(game);
}

int main(void) {
    tickets_and_prices();
    the_board();
    places();
    options();
    a_drawn_card_is_secret();
    a_trade_and_its_undoing();
    return 0;
}
