#include "app/formats/rif_opening.hpp"

#include "app/formats/ascii.hpp"

#include <inarow/rule_sets.hpp>

#include <functional>

namespace inarow::formats {
namespace {

std::string valueIn(const Notes& notes, std::string_view name) {
    const auto found = std::ranges::find(notes.properties, name, &Property::name);
    return found == notes.properties.end() || found->values.empty() ? "" : found->values.front();
}

/// The fifth move and then the others that were offered. None, if ALT is not a list of points.
std::vector<Cell> offersIn(std::string_view alt, Cell fifth) {
    const auto isGap = [](char c) { return isSpace(c) || c == ',' || c == ';' || c == '-'; };
    std::vector<Cell> offers{fifth};
    while (takeWhile(alt, isGap), !alt.empty()) {
        const std::optional<Cell> cell = parseCell(takeWhile(alt, std::not_fn(isGap)));
        if (!cell)
            return {};
        if (cell != fifth)
            offers.push_back(*cell);
    }
    return offers;
}

/// The next move of an opening, unless the record does not tell it. It takes from `swaps`.
std::optional<Move> nextMove(const Position& position, Move stone, const std::vector<Cell>& offers,
                             std::string_view& swaps) {
    const OpeningStep step = position.openingStep();
    if (step.kind == OpeningStep::Kind::Declare)
        return Move::declare(static_cast<int>(offers.size()));
    if (step.kind == OpeningStep::Kind::Offer && step.offers > 1 &&
        step.offers == std::ssize(offers))
        return Move::offer(offers.at(step.offers - step.stonesLeft));
    if (step.kind != OpeningStep::Kind::Choose)
        return stone;
    const char mark = swaps.empty() ? 'x' : toLower(swaps.front());
    swaps.remove_prefix(swaps.empty() ? 0 : 1);
    if (mark != 'r' && mark != '-')
        return std::nullopt;
    return mark == 'r' ? Move::swap() : Move::keep();
}

/// The game as far as its opening goes. Nothing if the record does not fit the rule.
std::optional<Position> openingPlayed(const Draft& draft, const std::vector<Cell>& offers,
                                      std::string_view swaps) {
    const GameTree& tree = draft.record.tree;
    Position position(draft.spec.completed());
    for (NodeId node = tree.firstChild(NodeId::Root);
         node != NodeId::None && position.inOpening();) {
        const std::optional<Move> move = nextMove(position, tree.ply(node).move, offers, swaps);
        if (!move || position.play(*move, Judging::Record) != Refusal::None)
            return std::nullopt;
        if (!move->isChoice())
            node = tree.firstChild(node);
    }
    const bool swapLeftOver = swaps.find_first_of("Rr") != std::string_view::npos;
    return swapLeftOver && !position.inOpening() ? std::nullopt : std::optional(position);
}

} // namespace

std::string_view openingOfRifRule(int id, std::string_view name) {
    struct Rule {
        int id;
        std::string_view name;
        Opening opening;
    };
    static constexpr auto rules = std::to_array<Rule>({{1, "rif", Opening::Rif},
                                                       {1, "classic", Opening::Rif},
                                                       {5, "yamaguchi", Opening::Yamaguchi},
                                                       {24, "soosyrv8", Opening::Soosyrv8},
                                                       {24, "soosrv8", Opening::Soosyrv8},
                                                       {25, "taraguchi10", Opening::Taraguchi10}});
    // This also drops the õ of Soosõrv.
    std::string letters;
    for (const char c : name) {
        if (isLetter(c) || isDigit(c))
            letters += toLower(c);
    }
    auto rule = std::ranges::find_if(
        rules, [&](const Rule& each) { return letters.starts_with(each.name); });
    if (rule == rules.end())
        rule = std::ranges::find(rules, id, &Rule::id);
    return rule == rules.end() ? std::string_view() : openingName(rule->opening);
}

void addRifSteps(Draft& draft) {
    if (!draft.spec.opening)
        return;
    const GameTree& stones = draft.record.tree;
    const Notes notes = stones.packedNotes(NodeId::Root).unpacked();
    constexpr NodeId fifth{5};
    std::vector<Cell> offers;
    if (stones.size() > static_cast<std::size_t>(fifth))
        offers = offersIn(valueIn(notes, "ALT"), stones.ply(fifth).move.cell());
    const std::string swaps = valueIn(notes, "SWAP");
    std::optional<Position> opening = openingPlayed(draft, offers, swaps);
    if (!opening && !offers.empty()) // A rule with a fixed number of offers can do without them.
        opening = openingPlayed(draft, {}, swaps);
    if (!opening) {
        draft.spec.opening.reset();
        return;
    }

    GameTree tree;
    tree.setNotes(NodeId::Root, notes);
    std::map<NodeId, QString> obstacles;
    NodeId last = NodeId::Root;
    int ply = 0;
    for (const NodeId node : stones.pathTo(stones.endOfLine())) {
        for (; ply < opening->plies() && opening->moveAt(ply).isChoice(); ++ply)
            last = tree.append(last, {.move = opening->moveAt(ply)});
        ++ply;
        last = tree.append(last, stones.ply(node));
        if (const auto found = draft.obstacles.find(node); found != draft.obstacles.end())
            obstacles[last] = found->second;
    }
    draft.record.tree = std::move(tree);
    draft.record.head = last;
    draft.obstacles = std::move(obstacles);
}

} // namespace inarow::formats
