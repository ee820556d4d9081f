#include "app/formats/writing.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QTemporaryFile>

using namespace inarow;
using namespace inarow::formats;

class LimitsTest : public QObject {
    Q_OBJECT

    static QByteArray passes(int count) {
        return "(;" + QByteArray(";B[];W[]").repeated(count / 2) + ')';
    }

private slots:
    void anOversizedFileIsRefusedUnread() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(maxFileBytes + 1));
        QCOMPARE(std::get<ReadError>(GameFile::fromDevice(file)).kind, ReadError::Kind::TooLarge);
        QCOMPARE(file.pos(), 0);
    }

    void theMoveLimitIsExact() {
        const QByteArray full = QByteArray("x\0", 2).repeated(maxFileMoves);
        QCOMPARE(test::opened(full).count(), 1);
        QCOMPARE(test::errorOf(full + "x@").kind, ReadError::Kind::TooLarge);
    }

    void rectanglesMayNotMarkMillionsOfPoints() {
        const QByteArray bytes = "(;SZ[1000];CR" + QByteArray("[a1:all1000]").repeated(6) + ')';
        QVERIFY(test::errorOf(bytes).message.contains("5 million points"));
    }

    void notesHaveNoLimitOfTheirOwn() {
        constexpr int count = 100'001;
        Notes notes{.marks = {count, {{1, 1}, Mark::Shape::Circle}}};
        for (int i = 0; i < count; ++i)
            notes.properties.push_back({'X' + std::to_string(i), {"a"}});
        Record record;
        record.tree.setNotes(NodeId::Root, notes);
        const GameTree tree = test::loaded(write(record, Format::InARow)).record.tree;
        QVERIFY(tree.notes(NodeId::Root) == notes);
    }

    void aMissingFileOrAFolderIsUnavailable() {
        for (const QString& path : {QDir::tempPath(), QDir::tempPath() + "/no/such/game.sgf"})
            QCOMPARE(std::get<ReadError>(readFile(path)).kind, ReadError::Kind::Unavailable);
    }

    void nestingNeedsNoStack() {
        constexpr int depth = 20'000;
        const QByteArray bytes =
            QByteArray("(;B[](;W[]").repeated(depth) + QByteArray(")(;B[aa]))").repeated(depth);
        const Record record = test::loaded(bytes, {.rules = test::rules("freestyle")}).record;
        QCOMPARE(record.tree.moveNumber(record.tree.endOfLine()), 2 * depth);
        QCOMPARE(test::loaded(write(record, Format::InARow)).record.tree.size(),
                 record.tree.size());
    }

    void aCollectionBuildsOnlyTheGameAskedFor() {
        const GameFile file =
            test::opened(QByteArray("(;SZ[1000])").repeated(20'000) + "(;SZ[1001])");
        QCOMPARE(file.count(), 20'001);
        QCOMPARE(std::get<LoadedGame>(file.game(19'999)).record.spec.width, 1000);
        QCOMPARE(std::get<ReadError>(file.game(20'000)).kind, ReadError::Kind::Damaged);
    }

    void warningsAreFewHoweverBadTheFile() {
        const LoadedGame game =
            test::loaded("(;B[aa]" + QByteArray("(;W[aa])").repeated(500) + ')');
        QCOMPARE(game.skipped, 500);
        QCOMPARE(game.warnings.size(), 11);
    }

    void progressRisesAndReadingCanBeCancelled() {
        std::vector<double> shares;
        std::stop_source stop;
        const auto stopLate = [&](double share) {
            shares.push_back(share);
            if (share > 0.7)
                stop.request_stop();
        };
        const ReadError error =
            test::errorOf(passes(20'000), {.stop = stop.get_token(), .progress = stopLate});
        QCOMPARE(error.kind, ReadError::Kind::Cancelled);
        QVERIFY(shares.size() > 5 && std::ranges::is_sorted(shares) && shares.back() < 1);
    }
};

INAROW_TEST(LimitsTest)
#include "limits_test.moc"
