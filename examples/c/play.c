/* A whole game between four random players, told as a spectator sees it: `play [SEED]`. */
#include <catan.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_ACTIONS = 512, MOST_EVENTS = 64 };

static catan_error error;

static void check(catan_status status) {
    if (status == CATAN_OK) return;
    fprintf(stderr, "%s: %s\n", error.code, error.message);
    exit(EXIT_FAILURE);
}

/* The events of the last action stay in the game, to be read once for each viewer. */
static void tell(const catan_game *game, uint32_t viewer) {
    catan_event events[MOST_EVENTS];
    size_t count, length;
    check(catan_game_events(game, viewer, events, MOST_EVENTS, &count, &error));
    for (size_t i = 0; i < count; i++) {
        char text[256];
        check(catan_event_to_text(&events[i], text, sizeof text, &length, &error));
        printf("%s%s\n", events[i].kind == CATAN_EVENT_TURN_STARTED ? "\n" : "  ", text);
    }
}

int main(int argc, char **argv) {
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    srand((unsigned)seed);

    catan_config *config;
    catan_game *game;
    check(catan_config_new(4, &config, &error));
    check(catan_config_set_seed(config, seed, &error));
    check(catan_game_new(config, &game, &error));
    catan_config_free(config);

    for (;;) {
        catan_action actions[MOST_ACTIONS];
        size_t count;
        check(catan_game_legal_actions(game, actions, MOST_ACTIONS, &count, &error));
        if (count == 0) break; /* Only a finished game has no legal action. */
        check(catan_game_apply(game, &actions[(size_t)rand() % count], &error));
        tell(game, CATAN_NONE);
    }

    catan_progress end;
    check(catan_table_progress(catan_game_table(game), &end, &error));
    if (end.winner == CATAN_NONE) {
        puts("nobody can win");
    } else {
        printf("seat %d won in %lu steps\n", end.winner, (unsigned long)end.step);
    }
    catan_game_free(game);
    return EXIT_SUCCESS;
}
