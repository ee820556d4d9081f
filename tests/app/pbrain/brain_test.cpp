#include "app/pbrain/brain.hpp"
#include "tests/support/suites.hpp"

#include <QRegularExpression>

using namespace inarow;
using namespace std::chrono_literals;

class BrainTest : public QObject {
    Q_OBJECT

    search::Duration now_{};

    /// Commands and answers have | between them. Each reading of the clock takes a tick.
    QString talk(const QString& commands, search::Duration tick = 100ms) {
        now_ = {};
        pbrain::Brain brain(1, [this, tick] { return now_ += tick; });
        QString answers;
        for (const QString& command : commands.split('|'))
            answers += QString::fromStdString(brain.answer(command.toStdString()));
        return answers.remove(QRegularExpression("MESSAGE .*\n")).trimmed().replace('\n', '|');
    }

private slots:
    void itAnswers_data() {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const char* name, const QString& commands, QString pattern) {
            QTest::newRow(name) << commands
                                << pattern.replace('|', "\\|")
                                       .replace("POINT", "\\d+,\\d+")
                                       .replace("ERROR", "ERROR [^|]+");
        };
        // The engine has a four that only six would follow at 4,0, and the opponent one at 4,9.
        const QString sixOrBlock =
            "BOARD|0,0,1|0,9,2|1,0,1|1,9,2|2,0,1|2,9,2|3,0,1|3,9,2|5,0,1|14,14,2|DONE";
        const QString closedFive =
            "BOARD|1,0,1|0,0,2|2,0,1|6,0,2|3,0,1|0,9,2|4,0,1|1,9,2|14,14,1|2,9,2|14,0,1|3,9,2|DONE";
        row("ABOUT", "ABOUT", R"(name="In a Row", version="[0-9.]+")");
        row("BEGIN", "START 15|BEGIN|TURN 8,8", "OK|7,7|POINT");
        row("lower case and blanks", " start  20 |turn 3 , 4", "OK|POINT");
        row("START resets", "START 15|BEGIN|START 15|BEGIN", "OK|7,7|OK|7,7");
        row("RESTART", "START 15|BEGIN|RESTART|BEGIN", "OK|7,7|OK|7,7");
        row("RECTSTART", "RECTSTART 21,11|BEGIN|TURN 20,10|TURN 10,20", "OK|10,5|POINT|ERROR");
        row("TAKEBACK", "START 15|BEGIN|TAKEBACK 7,7|TAKEBACK 7,7|BEGIN", "OK|7,7|OK|ERROR|7,7");
        row("rule 0", "START 15|" + sixOrBlock, "OK|4,0");
        row("rule 1 after START", "START 15|INFO rule 1|" + sixOrBlock, "OK|4,9");
        row("rule 4 as Black", "INFO rule 4|START 15|" + sixOrBlock, "OK|4,9");
        row("rule 4 as White",
            "INFO rule 4|START 15|" + QString(sixOrBlock).replace("BOARD", "BOARD|9,5,2"),
            "OK|4,0");
        row("rule 5", "INFO rule 5|START 15|" + sixOrBlock, "OK|4,9");
        // Six would follow at 6,7, which wins for White and is a foul for Black.
        const QString white =
            "INFO rule 4|START "
            "15|BOARD|0,0,2|3,7,1|2,0,2|4,7,1|4,0,2|5,7,1|6,0,2|7,7,1|2,7,2|8,7,1|";
        const QString black =
            "INFO rule 4|START "
            "15|BOARD|3,7,1|0,0,2|4,7,1|2,0,2|5,7,1|4,0,2|7,7,1|6,0,2|8,7,1|2,7,2|";
        row("White after a pass", white + "DONE", "OK|6,7");
        row("White after a listed pass", white + "-1,-1,2|DONE", "OK|6,7");
        row("Black after its pass", black + "14,14,2|DONE", "OK|(?!6,7)POINT");
        row("Black after its listed pass", black + "-1,-1,1|14,14,2|DONE", "OK|(?!6,7)POINT");
        row("a pass as the first entry",
            "INFO rule 4|START 15|" + QString(sixOrBlock).replace("BOARD", "BOARD|-1,-1,2"),
            "OK|4,0");
        row("TURN with a pass", "INFO rule 4|START 15|BEGIN|TURN 0,0|TURN -1,-1",
            "OK|7,7|POINT|POINT");
        row("Swap2 with fields", "START 15|SWAP2BOARD|7,7,2|0,0,1|7,8,2|DONE", "OK|SWAP");
        row("rule 8", "START 15|INFO rule 8|" + sixOrBlock, "OK|4,0");
        row("rule 9", "START 15|INFO rule 9|" + closedFive, "OK|[45],9");
        row("more threads", "START 15|INFO thread_num 2|TURN 7,7|INFO thread_num 0|TURN 0,0",
            "OK|POINT|POINT");
        row("a bad number of threads", "START 15|INFO thread_num many|BEGIN|BEGIN", "OK|ERROR|7,7");
        row("BOARD on any turn", "START 15|TURN 4,0|" + sixOrBlock + '|' + closedFive,
            "OK|POINT|4,0|5,0");
        row("Swap2 opening", "START 15|SWAP2BOARD|DONE", "OK|POINT POINT POINT");
        row("Swap2 takes Black", "START 15|SWAP2BOARD|7,7|0,0|7,8|DONE|TURN 1,0", "OK|SWAP|POINT");
        row("Swap2 stays White", "START 15|SWAP2BOARD|0,0|7,7|14,14|DONE", "OK|POINT");
        row("Swap2 with five", "START 15|SWAP2BOARD|0,0|7,7|14,14|7,8|0,14|DONE", "OK|POINT");
        row("Swap2 with two", "START 15|SWAP2BOARD|0,0|7,7|DONE", "OK|ERROR");
        row("before START", "BEGIN|TURN 1,1|RESTART|TAKEBACK 1,1|BOARD|1,1,1|DONE",
            "ERROR|ERROR|ERROR|ERROR|ERROR");
        row("bad sizes", "START|START 4|START 1001|START -5|START x|RECTSTART 15",
            "ERROR|ERROR|ERROR|ERROR|ERROR|ERROR");
        row("bad points", "START 15|BEGIN|TURN 7,7|TURN 15,0|TURN -1,0|TURN 7|TURN 0,0",
            "OK|7,7|ERROR|ERROR|ERROR|ERROR|POINT");
        row("a bad BOARD changes nothing",
            "START 15|BOARD|1,1,1|1,1,2|DONE|BOARD|1,1,3|DONE|BOARD|1,1|x|DONE|BEGIN",
            "OK|ERROR|ERROR|ERROR|7,7");
        row("an unfinished BOARD", "START 15|BOARD|1,1,1|START 15|BEGIN", "OK|OK|7,7");
        row("a bad value", "START 15|INFO timeout_turn soon|INFO folder x|BEGIN|BEGIN",
            "OK|ERROR|7,7");
        row("an unknown rule", "START 15|INFO rule 2|BEGIN|INFO rule 0|BEGIN", "OK|ERROR|7,7");
        row("an unknown command", "HELLO|DONE|START 15", "UNKNOWN command|UNKNOWN command|OK");
        QString full = "RECTSTART 5,2|BOARD";
        for (int i = 0; i < 10; ++i)
            full += QString("|%1,%2,%3").arg(i % 5).arg(i / 5).arg(1 + i % 2);
        row("a full board", full + "|DONE", "OK|ERROR");
    }
    void itAnswers() {
        QFETCH(QString, commands);
        QFETCH(QString, pattern);
        const QString answers = talk(commands);
        QVERIFY2(QRegularExpression('^' + pattern + '$').match(answers).hasMatch(),
                 qPrintable(answers));
    }

    void itKeepsToItsTime_data() {
        QTest::addColumn<int>("least");
        QTest::addColumn<int>("most");
        QTest::newRow("INFO game_type 1") << 4000 << 5000;
        QTest::newRow("INFO timeout_turn 1000") << 800 << 1000;
        QTest::newRow("INFO timeout_turn 0") << 0 << 20;
        QTest::newRow("INFO timeout_turn 1000|INFO timeout_match 0|INFO time_left 0")
            << 800 << 1000;
        QTest::newRow("INFO timeout_turn 1000|INFO time_left 2147483647") << 800 << 1000;
        QTest::newRow("INFO timeout_turn 30000|INFO timeout_match 9000") << 300 << 1000;
        QTest::newRow("INFO timeout_match 90000|INFO time_left 1800") << 50 << 200;
        QTest::newRow("INFO timeout_match 90000|INFO time_left -5") << 0 << 20;
    }
    void itKeepsToItsTime() {
        QFETCH(int, least);
        QFETCH(int, most);
        talk(QString("START 15|%1|TURN 7,7").arg(QTest::currentDataTag()),
             ai::Time(most) / 200 + 100us);
        QCOMPARE_GE(now_, ai::Time(least));
        QCOMPARE_LE(now_, ai::Time(most));
    }

    void endCutsASearchShortHoweverSlowItsStart_data() {
        QTest::addColumn<int>("tick");
        QTest::newRow("quick") << 10;
        QTest::newRow("slower than the wait after END") << 1000;
    }
    void endCutsASearchShortHoweverSlowItsStart() {
        QFETCH(int, tick);
        now_ = {};
        pbrain::Brain brain(1, [this, tick] { return now_ += ai::Time(tick); });
        brain.answer("START 15");
        brain.answer("INFO timeout_turn 3600000");
        brain.hurry();
        QVERIFY(QString::fromStdString(brain.answer("TURN 7,7"))
                    .contains(QRegularExpression(R"((^|\n)\d+,\d+\s*$)")));
        QCOMPARE_LT(now_, 100 * ai::Time(tick));
    }

    void itsTableKeepsToTheMemoryLimit() {
        pbrain::InfoOptions info;
        QCOMPARE_GT(info.tableBytes(30s), 40'000'000U);
        info.set("max_memory 40000000");
        // As much again goes to the cache, and the program itself takes up to 22 MB.
        QCOMPARE_GT(info.tableBytes(30s), 4'000'000U);
        QCOMPARE_LT(info.tableBytes(30s), 9'000'000U);
        info.set("thread_num 16");
        QCOMPARE_LT(info.tableBytes(30s), 1'000'000U);
    }
};

INAROW_TEST(BrainTest)
#include "brain_test.moc"
