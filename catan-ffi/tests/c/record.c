/* `record CONFIG_JSON` plays a game by a fixed rule and prints its record, which must be the same
 * from every language. */
#include "check.h"

int main(int argc, char **argv) {
    catan_record *record;
    char *json;
    CHECK(argc == 2);

    catan_game *game = start(argv[1]);
    OK(catan_game_keep_history, game, true);
    for (int steps = 0; steps < 5000 && play_a_step(game); steps++) {}

    OK(catan_game_record, game, &record);
    TEXT(json, catan_record_to_json, record);
    puts(json);
    free(json);
    catan_record_free(record);
    catan_game_free(game);
    return 0;
}
