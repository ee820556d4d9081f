#include "app/model/history_model.hpp"
#include "tests/support/games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <rapidcheck/Assertions.h>

using namespace inarow;
using namespace inarow::test;

class GameModelTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveSignalsWhatItDid_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QList<qsizetype>>("movesWinsDrawsChanges");
        using Counts = QList<qsizetype>;
        QTest::newRow("plain") << ""
                               << "b2" << Counts{1, 0, 0, 1};
        QTest::newRow("refused") << "b2"
                                 << "b2" << Counts{0, 0, 0, 0};
        QTest::newRow("win") << "a1 a2 b1 b2"
                             << "c1" << Counts{1, 1, 0, 1};
        QTest::newRow("draw") << "b2 a1 c3 a3 a2 c2 b3 b1"
                              << "c1" << Counts{1, 0, 1, 1};
        QTest::newRow("win that fills the board") << "a1 b1 c1 a2 b2 c2 b3 a3"
                                                  << "c3" << Counts{1, 1, 0, 1};
    }
    void aMoveSignalsWhatItDid() {
        QFETCH(QString, before);
        QFETCH(QString, move);
        GameModel model;
        model.load(gameAfter({}, before));
        const QSignalSpy moves(&model, &GameModel::moveMade);
        const QSignalSpy wins(&model, &GameModel::gameWon);
        const QSignalSpy draws(&model, &GameModel::gameDrawn);
        const QSignalSpy changes(&model, &GameModel::positionChanged);
        model.play(Move::stone(cell(move)));
        QTEST(QList<qsizetype>({moves.size(), wins.size(), draws.size(), changes.size()}),
              "movesWinsDrawsChanges");
    }

    void loadingAndBrowsingAnnounceNoResult() {
        GameModel model;
        const QSignalSpy moves(&model, &GameModel::moveMade);
        const QSignalSpy wins(&model, &GameModel::gameWon);
        const QSignalSpy edits(&model, &GameModel::recordChanged);
        const QSignalSpy changes(&model, &GameModel::positionChanged);
        model.load(gameAfter({}, "a1 a2 b1 b2 c1"));
        model.viewIndex(0);
        model.viewIndex(99);
        QVERIFY(model.viewed().outcome().won());
        QCOMPARE(changes.size(), 3);
        QCOMPARE(moves.size() + wins.size() + edits.size(), 0);
    }

    void aViewOfAnEarlierMoveStaysWhileTheGameGoesOn() {
        GameModel model;
        model.load(gameAfter({}, "a1 a2"));
        model.viewIndex(1);
        model.play(Move::stone(cell("b2")));
        QCOMPARE(movesTo(model.tree(), model.viewedNode()), "a1");
        QCOMPARE(movesTo(model.tree(), model.line().back()), "a1 a2 b2");
    }

    void theListShowsUndoneMovesAndVariations() {
        GameModel model;
        const HistoryModel history(model);
        model.load(gameAfter({}, "a1 a2 b1"));
        model.continueFrom(model.line()[1]);
        QCOMPARE(history.rowCount(), 4);
        QVERIFY(!history.index(1).data(HistoryModel::UndoneRole).toBool());
        QVERIFY(history.index(2).data(HistoryModel::UndoneRole).toBool());

        model.play(Move::stone(cell("c3")));
        QCOMPARE(history.rowCount(), 3);
        QCOMPARE(history.index(2).data(), "c3");
        QCOMPARE(history.index(2).data(HistoryModel::AlternativesRole), 1);
    }

    void theLineAndTheViewFollowTheTreeWhateverIsDone() {
        QVERIFY(holdsForAnyDice([](Dice& dice) {
            GameModel model;
            HistoryModel history(model);
            const QAbstractItemModelTester tester(&history);
            model.load(Game({.spec = randomSpec(dice)}));
            for (int step = 0; step < 20; ++step) {
                const auto node =
                    static_cast<NodeId>(dice.between(0, static_cast<int>(model.tree().size()) - 1));
                if (dice.oneIn(4))
                    model.view(node);
                else if (dice.oneIn(4) || model.live().outcome().over())
                    model.continueFrom(node);
                else
                    model.play(randomMove(dice, model.live()));

                std::vector<NodeId> path = model.tree().pathTo(model.line().back());
                path.insert(path.begin(), NodeId::Root);
                Cursor fresh(model.record().spec);
                fresh.seek(model.tree(), model.viewedNode());
                RC_ASSERT(path == model.line());
                RC_ASSERT(model.viewedIndex() >= 0);
                RC_ASSERT(history.rowCount() == std::ssize(path));
                RC_ASSERT(fresh.position().board() == model.viewed().board());
            }
        }));
    }
};

INAROW_TEST(GameModelTest)
#include "game_model_test.moc"
