#include "app/formats/writing.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::formats;

class PublicFilesTest : public QObject {
    Q_OBJECT

    static int movesIn(const LoadedGame& game) {
        int moves = game.skipped;
        for (std::size_t node = 1; node < game.record.tree.size(); ++node)
            moves += int{game.record.tree.ply(static_cast<NodeId>(node)).move.isNumbered()};
        return moves;
    }

    /// Who has a run of five to this many stones.
    static QString whoHasARow(const Board& board, int longest) {
        int colours = 0;
        for (int i = 0; i < board.width() * board.height(); ++i) {
            const Cell cell{i % board.width(), i / board.width()};
            const Colour colour = board.at(cell);
            for (const Direction direction : directions) {
                int length = 0;
                while (colour != Colour::None && board.at(step(cell, direction, length)) == colour)
                    ++length;
                if (board.at(step(cell, direction, -1)) != colour && length >= 5 &&
                    length <= longest)
                    colours |= static_cast<int>(colour);
            }
        }
        return QStringList{"none", "black", "white", "both"}[colours];
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_PUBLIC_DATA(); }

    void everyFileHasItsExpectedValues_data() {
        QTest::addColumn<QStringList>("row");
        const QString table = test::contentsOf(test::publicData().filePath("games/expected.tsv"));
        for (const QString& line : table.split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }
    void everyFileHasItsExpectedValues() {
        enum Column {
            File,
            Games,
            Width,
            Height,
            MainLine,
            Nodes,
            First,
            Last,
            Five,
            ExactFive,
            AllNodes,
            Impossible
        };
        QFETCH(QStringList, row);
        const GameFile file =
            test::opened(test::contentsOf(test::publicData().filePath("games/" + row[File])));
        const auto first = std::get<LoadedGame>(file.game(0));
        const Game game(first.record);
        QCOMPARE(file.count(), row[Games].toInt());
        QCOMPARE(first.record.spec.width, row[Width].toInt());
        QCOMPARE(first.record.spec.height, row[Height].toInt());
        QCOMPARE(movesIn(first), row[Nodes].toInt());
        QCOMPARE(whoHasARow(game.position().board(), maxSide), row[Five]);
        QCOMPARE(whoHasARow(game.position().board(), 5), row[ExactFive]);

        const QStringList moves = movesAsText(first.record).split(' ');
        const int impossible = row[Impossible].toInt();
        QCOMPARE(game.tree().moveNumber(game.head()),
                 impossible > 0 ? impossible - 1 : row[MainLine].toInt());
        QCOMPARE(moves.first(), row[First]);
        QVERIFY(first.skipped == 0 || file.format() != Format::RenLib);
        if (impossible > 0)
            VERIFY_WARNS(first, "move " + row[Impossible] + ':');
        else
            QCOMPARE(moves.last(), row[Last]);

        int all = movesIn(first);
        for (int index = 1; index < file.count(); ++index)
            all += movesIn(std::get<LoadedGame>(file.game(index)));
        QCOMPARE(all, row[AllNodes].toInt());
    }

    void theRulesAreFoundWithoutAFileName() {
        const QList<std::array<const char*, 3>> kinds{{"games/lib", "*", "renju"},
                                                      {"games/psq", "*2016_renju*", "renju"},
                                                      {"games/psq", "*2016_standard*", "standard"}};
        for (const auto& [folder, pattern, rules] : kinds) {
            const QDir games(test::publicData().filePath(folder), pattern, QDir::Name, QDir::Files);
            QVERIFY(!games.isEmpty());
            for (const QString& name : games.entryList()) {
                const LoadedGame game = test::loaded(test::contentsOf(games.filePath(name)));
                QVERIFY2(game.record.spec == test::rules(rules), qPrintable(name));
            }
        }
    }
};

INAROW_TEST(PublicFilesTest)
#include "public_files_test.moc"
