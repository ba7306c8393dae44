/* What the C tests share. */
#ifndef CHECK_H
#define CHECK_H

#include <catan.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static catan_error error;

#define CHECK(condition)                                                                       \
    do {                                                                                       \
        if (!(condition)) {                                                                    \
            fprintf(stderr, "%s:%d: %s\nlast error: %s\n", __FILE__, __LINE__, #condition,     \
                    error.message);                                                            \
            exit(1);                                                                           \
        }                                                                                      \
    } while (0)

/* Calls a function, adding its last argument, and expects success. */
#define OK(function, ...) CHECK(function(__VA_ARGS__, &error) == CATAN_OK)

/* Likewise, and expects this status, with or without a struct to fill, and these words. */
#define FAILS(expected, words, function, ...)                                                  \
    do {                                                                                       \
        CHECK(function(__VA_ARGS__, NULL) == expected);                                        \
        CHECK(function(__VA_ARGS__, &error) == expected);                                      \
        CHECK(error.status == expected && strstr(error.message, words));                       \
    } while (0)

/* Points `text` at all that a function writes. The caller frees it. */
#define TEXT(text, function, handle)                                                           \
    do {                                                                                       \
        size_t length;                                                                         \
        CHECK(function(handle, NULL, 0, &length, &error) == CATAN_ERROR_SHORT_BUFFER);         \
        CHECK((text = malloc(length + 1)));                                                    \
        OK(function, handle, text, length + 1, &length);                                       \
        CHECK(strlen(text) == length);                                                         \
    } while (0)

static inline catan_game *start(const char *json) {
    catan_config *config;
    catan_game *game;
    OK(catan_config_from_json, json, &config);
    OK(catan_game_new, config, &game);
    catan_config_free(config);
    return game;
}

static inline catan_progress progress_of(const catan_game *game) {
    catan_progress progress;
    OK(catan_table_progress, catan_game_table(game), &progress);
    return progress;
}

static inline bool are_equal(const catan_game *game, const catan_game *other) {
    bool equal;
    OK(catan_game_equals, game, other, &equal);
    return equal;
}

/* Plays a step that depends on the game alone. It returns false when the game is over. */
static inline bool play_a_step(catan_game *game) {
    static catan_action legal[16384];
    size_t count;
    OK(catan_game_legal_actions, game, legal, COUNT(legal), &count);
    if (count == 0) return false;
    OK(catan_game_apply, game, &legal[((uint64_t)progress_of(game).step * 7919 + 13) % count]);
    return true;
}

#endif
