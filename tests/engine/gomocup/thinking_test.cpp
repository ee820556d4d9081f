#include "engine/gomocup/engine_session.hpp"
#include "engine/gomocup/gomocup.hpp"
#include "engine/gomocup/thinking.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class ThinkingTest : public QObject {
    Q_OBJECT

    /// Reads one search, whose lines have slashes between them.
    static QString read(gomocup::ThinkingReader& reader, const QString& output) {
        reader.begin(15);
        for (const QString& line : output.split(" / ")) {
            const auto [word, rest] = gomocup::splitWord(line.toStdString());
            if (word == "INFO")
                reader.readInfo(rest);
            else if (word == "MESSAGE")
                reader.readMessage(rest);
            else
                reader.readAnswer(Move::stone(gomocup::parsePoints(word, 15).at(0)));
        }
        QStringList lines;
        for (const auto& [moves, score] : reader.thinking().lines) {
            QStringList words{QString("d%1").arg(score.depth)};
            if (score.mate != 0)
                words << QString("mate%1").arg(score.mate * std::max(score.plies, 1));
            else if (score.eval)
                words << QString::number(*score.eval);
            if (score.winRate)
                words << QString::number(*score.winRate);
            for (const Move move : moves)
                words << QString::fromStdString(moveName(move));
            lines << words.join(' ');
        }
        return lines.join("; ");
    }

    static QString block(int rank, int depth, const QString& eval, const QString& rate,
                         const QString& line) {
        return QString("INFO PV %1 / INFO DEPTH %2 / INFO EVAL %3 / INFO WINRATE %4 / "
                       "INFO BESTLINE %5 / INFO PV DONE / ")
            .arg(QString::number(rank), QString::number(depth), eval, rate, line);
    }

private slots:
    void anEnginesOutputBecomesLines_data() {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("lines");
        const QString two = block(0, 2, "85", "0.6", "8,5 7,6") + block(1, 2, "-9", "0.4", "0,0");
        QTest::newRow("blocks") << two + "8,5"
                                << "d2 85 0.6 i10 h9; d2 -9 0.4 a15";
        QTest::newRow("messages beside blocks") << two + "MESSAGE Depth 3-4 | Eval 1 | A1 / 8,5"
                                                << "d2 85 0.6 i10 h9; d2 -9 0.4 a15";
        QTest::newRow("a new best move") << two + block(0, 3, "5", "0.5", "0,0") + "0,0"
                                         << "d3 5 0.5 a15; d2 85 0.6 i10 h9";
        QTest::newRow("mates") << block(0, 5, "-M*", "0", "0,0") + block(1, 5, "+M7", "1", "1,0") +
                                      block(2, 5, "+M5", "1", "2,0") + "2,0"
                               << "d5 mate5 1 c15; d5 mate7 1 b15; d5 mate-1 0 a15";
        QTest::newRow("nonsense") << block(-7, -1, "VAL_NONE", "nan", "0,0") +
                                         block(1, 1, "1", "7", "what") + "MESSAGE ( / 0,0"
                                  << "d0 a15";
        QTest::newRow("ranked messages")
            << "MESSAGE (1) 85 | 12-20 | I6 H7 / MESSAGE (2) -M6 | 12-18 | A1 / 8,5"
            << "d12 85 i10 h9; d12 mate-6 a15";
        QTest::newRow("brief")
            << "MESSAGE Speed 6K | Depth 12-20 | Eval 85 | Node 90K / MESSAGE Bestline I6 H7 / 8,5"
            << "d12 85 i10 h9";
        QTest::newRow("like UCI") << "MESSAGE depth 3-4 ev -40 n 90K n/ms 601 tm 150 pv I6 H7 / 8,5"
                                  << "d3 -40 i10 h9";
        QTest::newRow("no line") << "MESSAGE depth 7 score 31 nodes 900 / 8,5"
                                 << "d7 31 i10";
        QTest::newRow("a line that it did not play") << "MESSAGE depth 7 ev 3 pv B3 / 8,5"
                                                     << "d0 i10";
    }
    void anEnginesOutputBecomesLines() {
        QFETCH(QString, output);
        gomocup::ThinkingReader reader;
        QTEST(read(reader, output), "lines");
    }

    void anAnswerShowsWhatLabelsMean_data() {
        QTest::addColumn<QString>("labels");
        QTest::newRow("none") << "I6 H7";
        QTest::newRow("X_flipY") << "I10 H9";
        QTest::newRow("flipY_X") << "F7 G8";
    }
    void anAnswerShowsWhatLabelsMean() {
        QFETCH(QString, labels);
        const QString search = block(0, 2, "1", "0.5", labels);
        gomocup::ThinkingReader reader;
        QCOMPARE(read(reader, search + "MESSAGE"), "");
        QCOMPARE(read(reader, search + "8,5"), "d2 1 0.5 i10 h9");
        QCOMPARE(read(reader, search + "MESSAGE"), "d2 1 0.5 i10 h9");
    }

    void aPlayerIsToldItsThreadsAndMemory() {
        const Position start(rules("freestyle"));
        QVERIFY(gomocup::EngineSession({}, {2, 4096})
                    .ask(start, {})
                    .find("INFO thread_num 2\r\nINFO max_memory 4294967296\r\n") !=
                std::string::npos);
        QCOMPARE(gomocup::EngineSession().ask(start, {}).find("thread_num"), std::string::npos);
    }
};

INAROW_TEST(ThinkingTest)
#include "thinking_test.moc"
