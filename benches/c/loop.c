/* The loop of catan-harness's throughput, through the C ABI: uniform random four-player games, each
 * dealt anew. It prints the same line of JSON. */
#define _POSIX_C_SOURCE 199309L

#include <catan.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BATCHES = 40, GAMES_A_BATCH = 200, MOST_ACTIONS = 512 };

static catan_error error;

static void check(catan_status status) {
    if (status == CATAN_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(1);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

/* A number below `count`, from the high bits of Knuth's 64-bit linear generator. */
static size_t below(uint64_t *random, size_t count) {
    *random = *random * 6364136223846793005u + 1442695040888963407u;
    return (*random >> 32) * count >> 32;
}

static uint64_t play(catan_game *game, uint64_t *random) {
    static catan_action actions[MOST_ACTIONS];
    for (uint64_t steps = 0;; steps++) {
        size_t count;
        check(catan_game_legal_actions(game, actions, MOST_ACTIONS, &count, &error));
        if (count == 0) return steps;
        check(catan_game_apply(game, &actions[below(random, count)], &error));
    }
}

int main(void) {
    catan_config *config;
    catan_game *game;
    check(catan_config_new(4, &config, &error));
    check(catan_game_new(config, &game, &error));

    uint64_t random = 0, games = 0;
    double steps = 0, seconds = 0, best = 0;
    for (int batch = 0; batch < BATCHES; batch++) {
        double start = now(), batch_steps = 0;
        for (int i = 0; i < GAMES_A_BATCH; i++) {
            check(catan_config_set_seed(config, ++games, &error));
            check(catan_game_reset(game, config, &error));
            batch_steps += play(game, &random);
        }
        double elapsed = now() - start;
        steps += batch_steps;
        seconds += elapsed;
        if (batch_steps / elapsed > best) best = batch_steps / elapsed;
    }
    printf("{\"games_per_second\":%.0f,\"steps_per_second\":%.0f,"
           "\"best_steps_per_second\":%.0f,\"steps_per_game\":%.0f}\n",
           games / seconds, steps / seconds, best, steps / games);
    catan_game_free(game);
    catan_config_free(config);
    return 0;
}
