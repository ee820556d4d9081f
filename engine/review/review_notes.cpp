#include "engine/review/review_notes.hpp"

#include "engine/record/review_property.hpp"

#include <cmath>
#include <sstream>

namespace inarow::review {
namespace {

constexpr double thousand = 1000;

std::string thousandths(ExpectedScore chance) {
    return std::to_string(std::lround(chance * thousand));
}

std::optional<ExpectedScore> readChance(std::istream& words) {
    int count = 0;
    if (words >> count && count >= 0 && count <= thousand)
        return count / thousand;
    return std::nullopt;
}

std::optional<Evaluation> readEvaluation(const std::string& text, int players) {
    std::istringstream words(text);
    std::string word;
    if (!(words >> word) || (word != "proved" && word != "estimated"))
        return std::nullopt;
    Evaluation evaluation{.proved = word == "proved"};
    for (int seat = 0; seat < players; ++seat) {
        const std::optional<ExpectedScore> chance = readChance(words);
        if (!chance)
            return std::nullopt;
        evaluation.chances.at(seat) = *chance;
    }
    while (words >> word) {
        const std::optional<Move> move = parseMove(word);
        if (!move)
            return std::nullopt;
        evaluation.line.push_back(*move);
    }
    return evaluation;
}

std::optional<Verdict> readVerdict(const std::string& text, Seat seat) {
    std::istringstream words(text);
    std::string word;
    words >> word;
    const auto grade = std::ranges::find(grades, word, gradeName);
    const std::optional<ExpectedScore> loss = readChance(words);
    if (grade == grades.end() || !loss)
        return std::nullopt;
    const Verdict verdict{seat, *grade, *loss, words >> word ? parseMove(word) : std::nullopt};
    return verdict.blames() == verdict.better.has_value() ? std::optional(verdict) : std::nullopt;
}

std::optional<Claim> readClaim(const std::string& text) {
    std::istringstream words(text);
    std::string word;
    Claim claim;
    if (!(words >> word >> claim.turns >> std::ws) || !std::getline(words, claim.engine) ||
        claim.turns < 0 || (word != "rated" && word != "unrated"))
        return std::nullopt;
    claim.rated = word == "rated";
    return claim;
}

} // namespace

Notes withStep(Notes notes, const Step& step, int players) {
    std::string evaluation = step.evaluation.proved ? "proved" : "estimated";
    for (int seat = 0; seat < players; ++seat)
        evaluation += ' ' + thousandths(step.evaluation.chances.at(seat));
    for (const Move move : step.evaluation.line)
        evaluation += ' ' + moveName(move);
    Property property{std::string(reviewProperty), {evaluation}};
    if (const std::optional<Verdict>& verdict = step.verdict)
        property.values.push_back(std::string(gradeName(verdict->grade)) + ' ' +
                                  thousandths(verdict->loss) +
                                  (verdict->better ? ' ' + moveName(*verdict->better) : ""));
    if (const std::optional<Claim>& claim = step.evaluation.claim) {
        property.values.resize(2);
        property.values.push_back((claim->rated ? "rated " : "unrated ") +
                                  std::to_string(claim->turns) + ' ' + claim->engine);
    }

    std::erase_if(notes.properties,
                  [](const Property& each) { return each.name == reviewProperty; });
    notes.properties.push_back(std::move(property));
    return notes;
}

std::optional<Step> stepAt(const Record& record, NodeId node) {
    const std::vector<Property>& properties = record.tree.notes(node).properties;
    const auto property = std::ranges::find(properties, reviewProperty, &Property::name);
    if (property == properties.end() || property->values.empty())
        return std::nullopt;
    std::optional<Evaluation> evaluation =
        readEvaluation(property->values.front(), record.spec.players);
    if (!evaluation)
        return std::nullopt;
    Step step{std::move(*evaluation)};
    if (property->values.size() > 1 && node != NodeId::Root)
        step.verdict = readVerdict(property->values[1], record.tree.ply(node).seat);
    if (property->values.size() > 2)
        step.evaluation.claim = readClaim(property->values[2]);
    return step;
}

} // namespace inarow::review
