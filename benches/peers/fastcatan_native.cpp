// Uniform random games on the C++ functions that fastcatan 2.0.0's wheel exports.
// The wheel has no headers, so its types are declared here as blocks of bytes.

#include <cstdint>
#include <cstring>

constexpr unsigned mask_words = 5;
constexpr unsigned first_trade_action = 268;

// The peer's namespace shares its name with C's complex arctangent.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wbuiltin-declaration-mismatch"
#endif

namespace catan {

// step_one refreshes the mask of legal actions inside the state. Reading that, rather
// than calling compute_mask, spares the peer from working out each mask twice.
struct alignas(64) GameState {
    unsigned char before[288];
    unsigned long legal[mask_words];
    unsigned char after[56];
};

struct BoardLayout {
    unsigned char bytes[47];
};

void reset_one(GameState &, BoardLayout &, unsigned long seed);
void step_one(GameState &, const BoardLayout &, unsigned action);
void compute_mask(const GameState &, const BoardLayout &, unsigned long *mask);

} // namespace catan

namespace {

class Playout {
  public:
    explicit Playout(std::uint64_t seed) : random_(seed * 0x9E3779B97F4A7C15) {
        catan::reset_one(state_, board_, seed);
    }

    // Plays one random action. False once the game is over, when none is legal.
    bool step() {
        std::uint16_t actions[first_trade_action];
        unsigned count = 0;
        for (unsigned word = 0; word < mask_words; ++word) {
            unsigned long bits = state_.legal[word];
            if (word == first_trade_action / 64) {
                bits &= (1UL << first_trade_action % 64) - 1;
            }
            for (; bits != 0; bits &= bits - 1) {
                actions[count++] = word * 64 + __builtin_ctzl(bits);
            }
        }
        if (count == 0) {
            return false;
        }
        catan::step_one(state_, board_, actions[below(count)]);
        return true;
    }

    bool stored_mask_is_right() const {
        unsigned long mask[mask_words] = {};
        catan::compute_mask(state_, board_, mask);
        return std::memcmp(mask, state_.legal, sizeof mask) == 0;
    }

  private:
    // The high half of Knuth's 64-bit linear congruential generator, scaled.
    unsigned below(unsigned bound) {
        random_ = random_ * 6364136223846793005 + 1442695040888963407;
        return (random_ >> 32) * bound >> 32;
    }

    catan::GameState state_{};
    catan::BoardLayout board_{};
    std::uint64_t random_;
};

} // namespace

// Holds GameState::legal against compute_mask at every step of one game.
extern "C" bool layout_is_as_expected() {
    Playout game(1);
    while (game.stored_mask_is_right()) {
        if (!game.step()) {
            return true;
        }
    }
    return false;
}

// Plays whole games, each on a new board, and returns the steps that they took.
extern "C" std::uint64_t play_games(std::uint64_t first_seed, std::uint32_t games) {
    std::uint64_t steps = 0;
    for (std::uint32_t i = 0; i < games; ++i) {
        Playout game(first_seed + i);
        while (game.step()) {
            ++steps;
        }
    }
    return steps;
}
