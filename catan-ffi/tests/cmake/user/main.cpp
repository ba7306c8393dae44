// Plays a move, and is refused the same one.
#include <catan.hpp>

int main() {
    catanpp::Game game(catanpp::Config(4).seed(7));
    const auto action = game.legal_actions().front();
    game.apply(action);
    try {
        game.apply(action);
    } catch (const catanpp::IllegalAction &) {
        return 0;
    }
    return 1;
}
