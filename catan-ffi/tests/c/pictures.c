/* Pictures and pages. */
#include "check.h"

static char text[1 << 18], other[1 << 18];

int main(void) {
    const char *style = "{\"names\": [\"A<da\"]}";
    catan_game *game = start("{\"players\": 3, \"board\": \"beginner\"}");
    catan_record *record;
    catan_view *view;
    size_t length;

    OK(catan_game_to_svg, game, 1, style, text, sizeof text, &length);
    CHECK(strncmp(text, "<svg", 4) == 0 && strlen(text) == length && strstr(text, "A&lt;da"));
    OK(catan_game_view, game, 1, &view);
    OK(catan_view_to_svg, view, style, other, sizeof other, &length);
    CHECK(strcmp(text, other) == 0);
    OK(catan_game_to_svg, game, CATAN_NONE, style, other, sizeof other, &length);
    CHECK(strcmp(text, other) != 0);
    FAILS(CATAN_ERROR_NULL, "`style`", catan_view_to_svg, view, NULL, text, sizeof text, &length);
    FAILS(CATAN_ERROR_INVALID_DATA, "names", catan_view_to_svg, view, "{\"names\": 1}", text,
          sizeof text, &length);

    OK(catan_game_keep_history, game, true);
    play_a_step(game);
    OK(catan_game_record, game, &record);
    OK(catan_record_to_html, record, style, text, sizeof text, &length);
    CHECK(strstr(text, "A&lt;da rolls"));

    catan_record_free(record);
    catan_view_free(view);
    catan_game_free(game);
    return 0;
}
