// The jobs that read a whole tree, beside reading the same library from its bytes.

#include "app/analysis/comment_search.hpp"
#include "app/analysis/drill.hpp"
#include "app/formats/writing.hpp"
#include "engine/record/merge.hpp"
#include "engine/record/transformation.hpp"
#include "engine/search/random.hpp"
#include "tests/benchmarks/harness.hpp"

#include <inarow/cursor.hpp>
#include <inarow/rule_sets.hpp>

using namespace inarow;
using namespace inarow::bench;

namespace {

/// Random lines near the centre, which often transpose, with a comment on every tenth move.
Record libraryOf(std::size_t moves) {
    constexpr int depth = 14;
    Record record{.spec = ruleSetNamed("renju").value()};
    GameTree& tree = record.tree;
    Cursor cursor(record.spec);
    search::Random random(1);
    while (tree.size() <= moves) {
        if (tree.moveNumber(cursor.node()) == depth || random.percent(5) ||
            cursor.position().outcome().over()) {
            const std::vector<NodeId> line = tree.pathTo(cursor.node());
            if (!line.empty())
                cursor.seek(tree, tree.parent(line[random.below(static_cast<int>(line.size()))]));
        }
        const Move move = Move::stone({7 + random.within(2), 7 + random.within(2)});
        if (const NodeId known = tree.childWith(cursor.node(), move); known != NodeId::None)
            cursor.seek(tree, known);
        else if (cursor.append(tree, move, Judging::Play) == Refusal::None && random.percent(10))
            tree.editNotes(cursor.node()).addComment("Black is better, and should go on with j10");
    }
    return record;
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a failed run should abort.
    const QByteArray bytes = formats::write(libraryOf(1'000'000), formats::Format::RenLib);
    Record record;
    const double reading =
        secondsFor([&] { record = std::get<formats::LoadedGame>(formats::read(bytes)).record; });
    const GameTree& tree = record.tree;
    const auto compare = [reading](std::string_view what, double most, const Work& job) {
        report(what, secondsFor(job) / reading, atMost(most));
    };
    compare("writing ÷ reading", 3, [&] { keep(formats::write(record, formats::Format::RenLib)); });
    compare("searching ÷ reading", 1, [&] { keep(CommentSearch::run(tree, "white")); });
    compare("rotating ÷ reading", 3, [&] { keep(transformed(record, {Symmetry::Clockwise})); });
    compare("merging ÷ reading", 2, [&] {
        Record into{.spec = record.spec};
        keep(merge(into, record));
    });
    compare("preparing a drill ÷ reading", 6,
            [&] { keep(Drill(record, NodeId::Root, Colour::Black)); });
    std::optional<Transpositions> index;
    compare("indexing ÷ reading", 4, [&] { index.emplace(record); });

    // This alone is done on the GUI thread.
    compare("10,000 look-ups ÷ reading", 1, [&] {
        Cursor cursor(record.spec);
        for (std::size_t node = 0; node < tree.size(); node += tree.size() / 10'000) {
            cursor.seek(tree, static_cast<NodeId>(node));
            keep(TransposedNotes::at(tree, cursor.node(), cursor.position(), index.value()));
        }
    });
    return exitStatus();
}
