#include "app/formats/merging.hpp"

#include "app/formats/wording.hpp"
#include "app/text/heading.hpp"
#include "app/text/in_words.hpp"
#include "engine/record/merge.hpp"
#include "engine/rules/opening.hpp"

#include <inarow/game.hpp>

#include <utility>

namespace inarow::formats {
namespace {

QString scoreOf(const Outcome& outcome) {
    if (!outcome.over())
        return {};
    if (outcome.drawn())
        return "½–½";
    return outcome.winner == Colour::Black ? "1–0" : "0–1";
}

/// A tree has room for one header, so a game's own becomes a comment on its last move.
Record withCaption(Record record) {
    const auto isNamed = [](const Participant& each) { return !each.name.empty(); };
    const bool named = std::ranges::any_of(record.participants, isNamed);
    if (!named && headingOf(record).isEmpty())
        return record;
    const Game game(record);
    QStringList names;
    for (int index = 0; named && index < record.spec.players; ++index) {
        const Seat seat = game.position().seatOf(colourAt(index));
        const Participant& player = record.participants.at(indexOf(seat));
        names.append(isNamed(player) ? QString::fromStdString(player.name) : QStringLiteral("?"));
    }
    QStringList parts{names.join(" – "),
                      record.spec.players == 2 ? scoreOf(game.position().outcome()) : QString(),
                      headingOf(record), QString::fromStdString(record.date)};
    parts.removeAll(QString());
    if (game.head() == NodeId::Root)
        return record;
    record.tree.editNotes(game.head()).addComment(parts.join(" · ").toStdString());
    // What is said of one game as a whole would be lost among all the others' at the start.
    if (Notes start = record.tree.packedNotes(NodeId::Root).unpacked();
        named && !start.comment.empty()) {
        record.tree.editNotes(game.head()).addComment(std::exchange(start.comment, {}));
        record.tree.setNotes(NodeId::Root, start);
    }
    return record;
}

/// A game that names no rules is read by the tree's, unless those would cut it short.
Result<LoadedGame> gameFor(const std::optional<Record>& tree, const GameFile& file, int index,
                           const ReadOptions& options) {
    if (tree && !options.stated.rules) {
        ReadOptions ruled = options;
        ruled.stated.rules = tree->spec;
        ruled.stated.rules->opening = Opening::Free;
        Result<LoadedGame> game = file.game(index, ruled);
        if (const auto* const loaded = std::get_if<LoadedGame>(&game);
            loaded != nullptr && loaded->skipped == 0)
            return game;
    }
    return file.game(index, options);
}

} // namespace

void Merger::add(const QString& name, const Result<GameFile>& file, const ReadOptions& options) {
    if (const ReadError* const error = std::get_if<ReadError>(&file)) {
        leftOut_.append(Wording::tr("%1: %2").arg(name, error->message));
        return;
    }
    const auto& games = std::get<GameFile>(file);
    for (int index = 0; index < games.count() && !options.stop.stop_requested(); ++index) {
        const QString source =
            games.count() == 1 ? name
                               : Wording::tr("%1, game %2").arg(name, QString::number(index + 1));
        if (const std::optional<QString> why =
                addGame(source, gameFor(tree_, games, index, {options.stated, options.stop})))
            leftOut_.append(Wording::tr("%1: %2").arg(source, *why));
        if (options.progress)
            options.progress((index + 1.0) / games.count());
    }
}

std::optional<QString> Merger::addGame(const QString& name, Result<LoadedGame> game) {
    if (const ReadError* const error = std::get_if<ReadError>(&game))
        return error->message;
    auto& loaded = std::get<LoadedGame>(game);
    if (!tree_)
        tree_ = Record{.spec = loaded.record.spec, .setup = loaded.record.setup};
    // A larger tree could be saved, but never opened again.
    if (std::cmp_greater(tree_->tree.size() + loaded.record.tree.size(), maxFileMoves))
        return Wording::tr("the tree could pass %1 million moves, which is the limit")
            .arg(maxFileMoves / 1'000'000);
    const bool hadSteps = openingRule(tree_->spec.opening).swapsColours() ||
                          openingRule(loaded.record.spec.opening).swapsColours();
    if (const std::optional<Message> fault = merge(*tree_, withCaption(std::move(loaded.record))))
        return inWords(*fault);
    ++merged_;
    if (hadSteps && tree_->spec.opening == Opening::Free && !std::exchange(stepsLost_, true))
        warnings_.prepend(Wording::tr("the opening rules differ, so the tree has a free opening "
                                      "with no swaps, and offered fifth moves are labels"));
    for (const QString& warning : std::as_const(loaded.warnings))
        warnings_.append(Wording::tr("%1: %2").arg(name, warning));
    return std::nullopt;
}

} // namespace inarow::formats
