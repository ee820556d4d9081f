#include "app/platform/termination.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"
#include "ui/desktop/desktop.hpp"

#include <csignal>

using namespace inarow;
using namespace inarow::test;

class LaunchTest : public QObject {
    Q_OBJECT

    static std::variant<Launch, Exit> read(const QString& arguments) {
        return readCommandLine(("inarow " + arguments).split(' ', Qt::SkipEmptyParts));
    }

private slots:
    void theOptionsChooseTheFirstGame_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<GameSpec>("spec");
        QTest::newRow("none") << "" << GameSpec();
        QTest::newRow("numbers") << "--size 7x6 --k 4 --players 3" << GameSpec{7, 6, 4, 3};
        QTest::newRow("Qt's own") << "-platform offscreen -session 1_2" << GameSpec();
        QTest::newRow("names") << "--rules renju --opening swap2" << rules("renju", Opening::Swap2);
    }
    void theOptionsChooseTheFirstGame() {
        QFETCH(QString, arguments);
        Launch launch = std::get<Launch>(read(arguments));
        launch.folders = {};
        QTEST(Desktop(launch).controller().model().record().spec, "spec");
    }

    void aFileIsNamedByItsPathOrItsUrl_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("a%20b#1.sgf") << "a%20b#1.sgf";
        QTest::newRow("file:1.sgf") << "file:1.sgf";
        QTest::newRow("file:///games/a%20b%231.inarow") << "/games/a b#1.inarow";
        QTest::newRow("file:/games/%E4%BA%94.inarow") << "/games/五.inarow";
        QTest::newRow("file://localhost/games/a.sgf") << "/games/a.sgf";
    }
    void aFileIsNamedByItsPathOrItsUrl() {
        QTEST(std::get<Launch>(read(QTest::currentDataTag())).file.value_or(""), "path");
    }

    void aCallThatOpensNoWindowSaysWhy_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("help") << "--help" << 0 << "--k <n>";
        QTest::newRow("no such game") << "--size 1001" << 1 << "width must be 2 to 1000";
        QTest::newRow("unreadable size") << "--size big" << 2 << "big";
        QTest::newRow("unreadable seed") << "--seed x" << 2 << "--seed";
        QTest::newRow("unknown option") << "--colour red" << 2 << "colour";
        QTest::newRow("two files") << "a.sgf b.sgf" << 2 << "b.sgf";
    }
    void aCallThatOpensNoWindowSaysWhy() {
        QFETCH(QString, arguments);
        QFETCH(QString, words);
        const Exit exit = std::get<Exit>(read(arguments));
        QTEST(exit.status, "status");
        QVERIFY2(exit.text.contains(words), qPrintable(exit.text));
        QCOMPARE(exit.text.contains('\n'), exit.status == 0);
    }

    // A change of language makes the window again.
    void aSignalBetweenTwoWindowsEndsTheSecond() {
#ifndef Q_OS_UNIX
        QSKIP("This system has no such signals.");
#endif
        int quits = 0;
        {
            QObject first;
            onTermination(first, [] {});
        }
        QCOMPARE(std::raise(SIGTERM), 0);
        QObject second;
        onTermination(second, [&quits] { ++quits; });
        QTRY_COMPARE(quits, 1);
    }
};

INAROW_TEST(LaunchTest)
#include "launch_test.moc"
