#include "app/progress/game_rater.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

#include "app/formats/reading.hpp"
#include "app/formats/writing.hpp"

#include <cmath>

using namespace inarow;
using namespace inarow::test;

class RatingTest : public QObject {
    Q_OBJECT

    struct RatedTable : Table {
        explicit RatedTable(Record record = againstComputer()) : Table(std::move(record)) {}

        /// The moves of whoever is on move, the computer too.
        void playAll(const QString& moves) {
            for (const QString& move : moves.split(' ')) {
                if (controller.takesInput())
                    play(move);
                else
                    computer->answer(move);
            }
        }
        /// As after a restart.
        void reopen(const QByteArray& file) {
            const auto games = std::get<formats::GameFile>(formats::GameFile::fromBytes(file));
            controller.open(Game(std::get<formats::LoadedGame>(games.game(0)).record));
            controller.setPaused(false);
        }
        QByteArray saved() const {
            return formats::write(controller.snapshot(), formats::Format::InARow);
        }
        int games() const { return progress.current().standing({}).score.games(); }

        Progress progress{[] { return QDate(2026, 3, 1); }};
        GameRater rater{controller, progress};
    };

private slots:
    void glickmansExampleComesOut() {
        const std::array results{RatedResult{{1400, 30}, 1}, RatedResult{{1550, 100}, 0},
                                 RatedResult{{1700, 300}, 0}};
        const Rating after = afterResults({1500, 200, 0.06}, results);
        QVERIFY(std::abs(after.value - 1464.06) < 0.02);
        QVERIFY(std::abs(after.deviation - 151.52) < 0.01);
        QVERIFY(std::abs(after.volatility - 0.05999) < 0.00001);
    }

    void aRestMakesARatingLessSureUpToANewcomers() {
        const Rating sure{900, 60};
        QCOMPARE(afterRest(sure, -3), sure);
        QVERIFY(std::abs(afterRest(sure, 1).deviation - std::hypot(60, 0.06 * 173.7178)) < 1e-9);
        QCOMPARE(afterRest(sure, 1e6), Rating{900});
    }

    void aRatingStaysInBoundsThroughAnyUpsets() {
        Rating rating;
        for (int game = 0; game < 3000; ++game) {
            const bool won = game / 500 % 2 == 0;
            rating = afterResults(
                rating, std::array{RatedResult{levelRating(won ? 8 : 1), won ? 1.0 : 0.0}});
            QVERIFY(rating.value >= Rating::lowest && rating.value <= Rating::highest);
            QVERIFY(rating.deviation > 0 && rating.volatility <= Rating::mostVolatile);
        }
    }

    void theSuggestedOpponentIsTheNearestInRating() {
        Profile profile;
        QCOMPARE(profile.suggestedLevel({}), 2);
        for (int level = 1; level <= 8; ++level) {
            for (const int off : {-60, 60}) {
                profile.standings = {{.rating = {levelRating(level).value + off}}};
                QCOMPARE(profile.suggestedLevel({}), level);
                QCOMPARE(profile.suggestedLevel(rules("renju")), 2);
            }
        }
    }

    void aWinClimbsTheLadderAndIsTold() {
        RatedTable table;
        table.playAll("a1 b1 a2 b2");
        QCOMPARE(table.rater.remark(), "");
        table.playAll("a3");
        const Standing standing = table.progress.current().standing({});
        QCOMPARE(standing.beaten, QList{1});
        QCOMPARE(table.rater.remark(),
                 QString("A first win against Pip! Player 1 is now rated %1 (+%2).")
                     .arg(standing.rating.rounded())
                     .arg(standing.rating.rounded() - 600));
        QVERIFY(standing.rating.value > 600);

        table.controller.start(againstComputer());
        QCOMPARE(table.rater.remark(), "");
        table.controller.resign();
        QVERIFY(table.rater.remark().contains("(−"));
        QCOMPARE(table.progress.current().standing({}).score, Score({1, 0, 1}));
    }

    void aGameIsRatedOnce() {
        RatedTable table;
        table.playAll("a1 b1 a2 b2");
        const QByteArray copy = table.saved();
        table.playAll("a3");
        const Family rated = table.progress.family();

        table.reopen(table.saved());
        table.controller.undo();
        table.controller.undo();
        table.controller.redo();
        table.reopen(copy);
        table.playAll("c3 b3");
        QVERIFY(table.model.live().outcome().over());
        QCOMPARE(table.progress.family(), rated);

        table.controller.start(againstComputer());
        table.playAll("a1 b1 a2 b2 a3");
        QCOMPARE(table.games(), 2);
    }

    void aGameWithHelpIsNotRatedEvenAfterARestart_data() {
        QTest::addColumn<QString>("help");
        for (const char* const help :
             {"none", "looking back", "hint", "undo", "study", "seats", "hint in a change"})
            QTest::newRow(help) << help;
    }
    void aGameWithHelpIsNotRatedEvenAfterARestart() {
        QFETCH(QString, help);
        RatedTable table;
        table.playAll("a1 b1");
        if (help == "hint") {
            table.controller.noteHelp();
        } else if (help == "hint in a change") {
            table.controller.rewrite(UndoStack::Change::Merge, table.model.game(),
                                     table.model.viewedNode());
            table.controller.noteHelp();
            table.controller.undo();
        } else if (help == "undo") {
            table.controller.undo();
            table.controller.redo();
        } else if (help == "seats") {
            table.controller.changePlayers({{{}, {.level = 8}}});
        } else if (help != "none") {
            table.model.viewIndex(0);
            table.play(help == "study" ? "c3" : "");
            table.controller.backToGame();
        }
        const bool fair = help == "none" || help == "looking back";
        QCOMPARE(table.rater.remark().startsWith("Not rated"), !fair);

        RatedTable next;
        next.reopen(table.saved());
        next.playAll("a2 b2 a3");
        QCOMPARE(next.games(), int{fair});
        QCOMPARE(next.rater.remark().startsWith("Not rated"), !fair);
    }

    void aHurriedComputerIsHelp() {
        RatedTable table;
        table.controller.hurry();
        table.playAll("a1");
        QCOMPARE(table.rater.remark(), "");
        table.controller.hurry();
        table.playAll("b1 a2 b2 a3");
        QCOMPARE(table.games(), 0);
    }

    void aSetUpPositionOrAGuestIsNotRated() {
        Record record = againstComputer();
        record.setup = setupOf("a1 a2", "b1 b2");
        RatedTable table(record);
        table.playAll("a3");
        record = againstComputer();
        record.participants[0].name = "Gran";
        table.controller.start(record);
        table.playAll("a1 b1 a2 b2 a3");
        QCOMPARE(table.rater.remark(), "Not rated: Gran has no profile.");
        table.controller.start({});
        table.playAll("a1 b1 a2 b2 a3");
        QCOMPARE(table.rater.remark(), "");
        QCOMPARE(table.progress.family(), Family());
    }

    void aGuestBesideAProfileIsToldHowToBeRated() {
        RatedTable table({.participants = {{{.name = "Ann"}, {.name = "Gran"}}}});
        QCOMPARE(table.rater.remark(), "");
        table.progress.addProfile("Ann");
        QVERIFY(table.rater.remark().startsWith("Gran is a guest."));
        table.playAll("a1");
        QCOMPARE(table.rater.remark(), "");
    }

    void onlyTheLatestGamesAreRemembered() {
        Family family;
        for (int game = 0; game <= Family::mostRatedGames; ++game)
            family.rate({QString::number(game), {}, {{{"Player 1"}, {.level = 1}}}}, {2026, 3, 1});
        QCOMPARE(family.ratedGames.size(), Family::mostRatedGames);
        QCOMPARE(family.ratedGames.first(), "1");
    }

    void membersAreRatedAndScoredAgainstEachOther() {
        RatedTable table({.participants = {{{.name = "ann"}, {.name = "Bo"}}}});
        table.progress.addProfile("Ann");
        table.progress.addProfile("Bo");
        table.progress.renameProfile("Bo", "Bob");
        table.playAll("a1 b1 a2 b2 a3");
        const Profile& ann = *table.progress.family().find("Ann");
        const Profile& bob = *table.progress.family().find("Bob");
        QCOMPARE(ann.scores["Bob"], Score({1, 0, 0}));
        QCOMPARE(bob.scores["Ann"], Score({0, 0, 1}));
        QVERIFY(ann.standing({}).rating.value > 600 && ann.standing({}).beaten.isEmpty());
        QCOMPARE(ann.standing({}).rating.value + bob.standing({}).rating.value, 1200.0);
    }
};

INAROW_TEST(RatingTest)
#include "rating_test.moc"
