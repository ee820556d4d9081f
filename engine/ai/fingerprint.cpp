#include "engine/ai/fingerprint.hpp"

#include "engine/ai/search_of.hpp"

#include <inarow/rule_sets.hpp>

#include <sstream>

namespace inarow::ai {
namespace {

/// Even openings that the computer made, and their rules.
constexpr std::array<std::pair<const char*, const char*>, 6> openings{{
    {"freestyle", "k3 i6 k11 f9"},
    {"freestyle", "h8 g3 h4 d5 i5"},
    {"freestyle", "c7 c12 e12"},
    {"freestyle", "m3 n4 o4 o3 m1"},
    {"standard", "b7 e8 e11 h10 e10"},
    {"renju", "g9 f11 j9 d8 d10"},
}};

Scene sceneAfter(const char* rules, const char* moves) {
    GameSpec spec = ruleSetNamed(rules).value();
    spec.opening = Opening::Free;
    Position position(spec);
    std::istringstream words(moves);
    for (std::string word; words >> word;)
        std::ignore = position.play(parseMove(word).value());
    return {position, Area::of(position.board())};
}

template <typename Game>
std::int64_t nodesToDepth(Game game, int depth, const search::guided::Tuning& tuning) {
    search::Findings findings(search::anyNodes, 8 << 20);
    search::Budget budget(std::chrono::years(1), search::anyNodes);
    searchOf(game, findings, search::likeliestFirst(game), tuning)->deepen(budget, depth);
    return budget.nodes();
}

} // namespace

std::int64_t fingerprint(Judgement judgement, int depth, const search::guided::Tuning& tuning) {
    std::int64_t nodes = 0;
    for (const auto& [rules, moves] : openings) {
        const Scene scene = sceneAfter(rules, moves);
        nodes +=
            judgement == Judgement::Patterns
                ? nodesToDepth(FiveGame(scene, true), depth, tuning)
                : nodesToDepth(LearnedGame(scene, *Network::standard(scene.spec)), depth, tuning);
    }
    return nodes;
}

} // namespace inarow::ai
