#include "engine/ai/bench.hpp"

#include "engine/ai/variant.hpp"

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

CroppedPosition cropAfter(const char* rules, const char* moves) {
    GameSpec spec = ruleSetNamed(rules).value();
    spec.opening = Opening::Free;
    Position position(spec);
    std::istringstream words(moves);
    for (std::string word; words >> word;)
        std::ignore = position.play(parseMove(word).value());
    return {position, Area::of(position.board())};
}

template <typename State>
std::int64_t nodesToDepth(State state, int depth) {
    search::SearchTable table(search::anyNodes, 8 << 20);
    search::Budget budget(std::chrono::years(1), search::anyNodes);
    if constexpr (std::is_same_v<State, NnueState>)
        state.makeCache(budget.nodesToCome(), table.bytes());
    searchFor(state, table, search::likeliestFirst(state), search::Breadth::Selective)
        .deepen(budget, depth);
    return budget.nodes();
}

} // namespace

std::int64_t benchNodes(EvalKind kind, int depth) {
    std::int64_t nodes = 0;
    for (const auto& [rules, moves] : openings) {
        const CroppedPosition crop = cropAfter(rules, moves);
        nodes += kind == EvalKind::Patterns
                     ? nodesToDepth(PatternState(crop, true), depth)
                     : nodesToDepth(NnueState(crop, Network::standard(crop.spec)), depth);
    }
    return nodes;
}

} // namespace inarow::ai
