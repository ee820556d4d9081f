#include "app/practice/puzzle_text.hpp"

#include "app/model/phrases.hpp"
#include "app/model/presets.hpp"
#include "app/text/in_words.hpp"

#include <algorithm>
#include <optional>

namespace inarow {
namespace {

std::optional<Preset> presetOf(const GameSpec& spec) {
    const QList<Preset> all = Preset::all();
    const auto found = std::ranges::find(all, spec, &Preset::spec);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

} // namespace

QString PuzzleText::task(const puzzles::Puzzle& puzzle) {
    switch (puzzle.kind) {
    case puzzles::Kind::Defend:
        return puzzle.answers.empty() ? tr("Find a defence") : tr("Find the only defence");
    case puzzles::Kind::Foul:
        //: Under Renju: make a four that Black could block only on a forbidden point.
        return tr("Force a foul");
    case puzzles::Kind::Win:
        break;
    }
    //: A task, in the imperative: win in so many turns of your own.
    return tr("Win in %n", nullptr, puzzle.turns);
}

QString PuzzleText::task(Puzzle::Goal goal) {
    return goal == Puzzle::Goal::Win ? tr("Find the win") : tr("Find a better move");
}

QString PuzzleText::theme(puzzles::Theme theme) {
    return Phrases::capitalised(inWords(puzzles::describe(theme)));
}

QString PuzzleText::game(const GameSpec& spec) {
    const std::optional<Preset> preset = presetOf(spec);
    return preset ? preset->title : Phrases::game(spec);
}

QString PuzzleText::rule(const GameSpec& spec) {
    const std::optional<Preset> preset = presetOf(spec);
    return preset ? preset->rule : Phrases::summary(spec);
}

} // namespace inarow
