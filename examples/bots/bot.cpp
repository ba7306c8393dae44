// A bot for `exec:./bot`, after `c++ -std=c++17 examples/bots/bot.cpp -o bot`. It builds when it
// can. It needs no JSON library, since it reads only the actions' types and answers with an index.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>

const std::vector<std::string> LIKED = {"build_city", "build_settlement", "buy_development_card",
                                        "play_knight", "build_road"};

int main() {
    const std::string key = R"({"type":")";
    std::ios::sync_with_stdio(false);
    std::minstd_rand random;
    for (std::string line; std::getline(std::cin, line);) {
        if (line.rfind(key + "start\"", 0) == 0) random.seed();
        if (line.rfind(key + "choose\"", 0) != 0) continue;

        std::vector<long> ranks;
        for (auto at = line.rfind(R"("legal_actions":)"); (at = line.find(key, at)) != line.npos;) {
            at += key.size();
            const auto type = line.substr(at, line.find('"', at) - at);
            ranks.push_back(std::find(LIKED.begin(), LIKED.end(), type) - LIKED.begin());
        }
        const auto best = *std::min_element(ranks.begin(), ranks.end());
        auto choice = random() % ranks.size();
        while (ranks[choice] != best) choice = random() % ranks.size();
        std::cout << choice << std::endl;  // endl flushes, without which the engine waits in vain.
    }
}
