#include "app/analysis/comment_search.hpp"

#include "app/text/folding.hpp"

#include <QStringList>

#include <algorithm>

namespace inarow {
namespace {

/// Folding changes a text's length a little, so the place is only near the word.
QString excerptNear(const QString& comment, qsizetype place) {
    constexpr qsizetype lead = 20;
    constexpr qsizetype longest = 160;
    qsizetype start = place <= lead ? 0 : std::min(place, comment.size()) - lead;
    start = std::max<qsizetype>(start, 0);
    if (const qsizetype gap = comment.indexOf(' ', start); start > 0 && gap >= 0 && gap < place)
        start = gap;
    return (start > 0 ? QStringLiteral("…") : QString()) + comment.mid(start, longest).simplified();
}

} // namespace

CommentSearch CommentSearch::run(const GameTree& tree, const QString& words,
                                 const std::stop_token& stop) {
    const QStringList wanted = folded(words).simplified().split(' ', Qt::SkipEmptyParts);
    CommentSearch found;
    for (NodeId node = NodeId::Root; node != NodeId::None && !stop.stop_requested();
         node = tree.following(node)) {
        if (tree.packedNotes(node).empty())
            continue;
        const QString comment = QString::fromStdString(tree.packedNotes(node).unpacked().comment);
        const QString text = folded(comment);
        const auto has = [&text](const QString& word) { return text.contains(word); };
        if (comment.isEmpty() || !std::ranges::all_of(wanted, has))
            continue;
        ++found.total;
        if (found.matches.size() < mostMatches)
            found.matches.push_back({node, excerptNear(comment, text.indexOf(wanted.value(0)))});
    }
    return found;
}

} // namespace inarow
