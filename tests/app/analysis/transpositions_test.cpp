#include "app/analysis/comment_search.hpp"
#include "app/analysis/transpositions.hpp"
#include "tests/app/analysis/trees.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class TranspositionsTest : public QObject {
    Q_OBJECT

    static Position positionAt(const Game& game, NodeId node) {
        Cursor cursor = game.cursor();
        cursor.seek(game.tree(), node);
        return cursor.position();
    }

    static bool turnsInto(const Board& from, Symmetry symmetry, const Board& to) {
        for (int index = 0; index < from.width() * from.height(); ++index) {
            const Cell cell{index % from.width(), index / from.width()};
            if (from.at(cell) != to.at(imageOf(cell, symmetry, from.width(), from.height())))
                return false;
        }
        return true;
    }

    static Game bushyTree(Dice& dice, const GameSpec& spec) {
        Game game({.spec = spec});
        while (game.tree().size() < 80) {
            const auto node = NodeId(dice.between(0, static_cast<int>(game.tree().size()) - 1));
            game.addVariation(node, {Move::stone({dice.between(0, 3), dice.between(0, 2)})});
        }
        return game;
    }

private slots:
    void theIndexAgreesWithComparingBoards_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::newRow("square") << GameSpec{};
        QTest::newRow("oblong") << GameSpec{.width = 4};
        QTest::newRow("gravity") << GameSpec{.width = 4, .restriction = Restriction::Gravity};
    }
    void theIndexAgreesWithComparingBoards() {
        QFETCH(GameSpec, spec);
        Dice dice(1);
        const Game game = bushyTree(dice, spec);
        std::vector<Board> boards;
        boards.reserve(game.tree().size());
        for (std::size_t node = 0; node < game.tree().size(); ++node)
            boards.push_back(positionAt(game, NodeId(node)).board());
        Transpositions index(game.record());
        std::size_t pairs = 0;
        for (std::size_t node = 0; node < boards.size(); ++node) {
            const std::vector<Transposition> others = index.of(game.tree(), NodeId(node));
            const auto isImage = [&](const Board& board) {
                return std::ranges::any_of(symmetriesOf(spec), [&](Symmetry symmetry) {
                    return turnsInto(board, symmetry, boards[node]);
                });
            };
            QCOMPARE(std::ssize(others) + 1, std::ranges::count_if(boards, isImage));
            for (const auto& [other, symmetry] : others)
                QVERIFY(turnsInto(boards[std::size_t(other)], symmetry, boards[node]));
            pairs += others.size();
        }
        QVERIFY(pairs > 10);
    }

    void notesAndContinuationsAreTurnedToSuit() {
        Game game = treeOf({"h8 h9 j10 g7 g9 f10", "h8 h9 j10 g7 g9 a1"});
        const NodeId source = addLine(game, "h8 h9 j10 g7 g9");
        game.setNotes(source, {"Then f10", {{cell("a2"), Mark::Shape::Label, "A"}}});
        Transpositions index(game.record());
        addLine(game, "h8 i7 i9 h9 f10 o1");
        const NodeId node = addLine(game, "h8 i7 i9 h9 f10");
        const auto notes = [&] {
            return TransposedNotes::at(game.tree(), node, positionAt(game, node), index);
        };
        const TransposedNotes mirrored{"Then j10",
                                       {{cell("o2"), Mark::Shape::Label, "A"}},
                                       {Move::stone(cell("j10"))},
                                       source};
        QVERIFY(notes() == mirrored);
        game.removeVariation(addLine(game, "h8 h9"));
        QVERIFY(notes() == TransposedNotes());
    }

    void theSameStonesWithAnotherSideToMoveAreAnotherPosition() {
        Game game = treeOf({"h8 h9 h7 h6 pass g6"});
        Transpositions index(game.record());
        QVERIFY(index.of(game.tree(), addLine(game, "h8 h9 h7 h6")).empty());
    }

    void stepsCountOnlyWhileTheyMatter_data() {
        QTest::addColumn<QString>("other");
        QTest::addColumn<bool>("same");
        const QString start = "h8 h9 h7 declare:2 keep h6";
        const auto row = [](const QString& one, const QString& other, bool same) {
            QTest::newRow(qPrintable(one)) << other << same;
        };
        row("h8 h9 h7 declare:2 swap h6", start, true);
        row("h8 h9 h7 declare:3 keep h6", start, false);
        row(start + " offer:g8 offer:g9", start + " offer:i9 offer:i8", true);
        row(start + " offer:g8 offer:g7", start + " offer:g8 offer:g9", false);
        row(start + " offer:g8 offer:g9 g8", "h8 h9 h7 declare:1 swap h6 i8", true);
        row(start + " offer:g8 offer:g9 g8 a1", start + " offer:g8 offer:g7 g8 a1", true);
    }
    void stepsCountOnlyWhileTheyMatter() {
        QFETCH(QString, other);
        Game game = treeOf({}, rules("renju", Opening::Yamaguchi));
        const NodeId one = addLine(game, QTest::currentDataTag());
        const NodeId two = addLine(game, other);
        QCOMPARE(movesTo(game.tree(), one), QTest::currentDataTag());
        QCOMPARE(movesTo(game.tree(), two), other);
        Transpositions index(game.record());
        QTEST(index.keyOf(game.tree(), one) == index.keyOf(game.tree(), two), "same");
    }

    void commentsAreFoundByAllTheirWords() {
        Game game = treeOf({"h8 h9", "h8 i9"});
        game.setNotes(NodeId{2}, {"A sure WIN\nfor Zoë"});
        game.setNotes(NodeId{3}, {std::string(300, 'x') + " Black's win"});
        const CommentSearch both = CommentSearch::run(game.tree(), "win");
        QCOMPARE(both.total, 2);
        QCOMPARE(both.matches.at(0).excerpt, "A sure WIN for Zoë");
        QCOMPARE(both.matches.at(1).excerpt, "…Black's win");
        QCOMPARE(CommentSearch::run(game.tree(), "zoe win").total, 1);
        QCOMPARE(CommentSearch::run(game.tree(), "loss").total, 0);
        QCOMPARE(CommentSearch::run(game.tree(), " ").total, 2);
    }
};

INAROW_TEST(TranspositionsTest)
#include "transpositions_test.moc"
