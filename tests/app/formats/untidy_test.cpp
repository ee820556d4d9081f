#include "app/formats/writing.hpp"
#include "app/text/excerpt.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QStringEncoder>

using namespace inarow;
using namespace inarow::formats;

class UntidyTest : public QObject {
    Q_OBJECT

    static QByteArray everyGame(const QByteArray& bytes) {
        QByteArray all;
        for (int index = 0; index < test::opened(bytes).count(); ++index)
            all += write(test::loaded(bytes, {}, index).record, Format::InARow);
        // A list keeps its title.
        return all.replace("C[My games (round 2), 2026]", "").replace('\n', "");
    }

    static QByteArray encoded(const QString& text, QStringConverter::Encoding encoding) {
        return QStringEncoder(encoding).encode(text);
    }

private slots:
    void aQuotationIsCutBetweenCharacters_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        QTest::newRow("short enough") << "ход"
                                      << "ход";
        QTest::newRow("two bytes each") << "aходы"
                                        << "aхо…";
        QTest::newRow("three bytes each") << "五子棋盘"
                                          << "五子棋…";
        QTest::newRow("four bytes each") << "😀😀😀😀"
                                         << "😀😀😀…";
        QTest::newRow("controls") << "a\x1B\n"
                                  << "a??";
    }
    void aQuotationIsCutBetweenCharacters() {
        QFETCH(QString, text);
        QTEST(excerpt(text.toStdString(), 3), "shown");
    }

    void anUntidyCopyReadsLikeTheOriginal_data() {
        QTest::addColumn<bool>("hasProse");
        for (const char* name : {"inarow-v1/renju-swap2.inarow", "sgf/variations.sgf",
                                 "psq/tournament.psq", "move-list/tagged.txt"})
            QTest::newRow(name) << true;
        for (const char* name :
             {"inarow-v1/three-player-gravity.inarow", "sgf/setup-collection.sgf",
              "psq/by-hand.psq", "move-list/one-line.txt", "move-list/numbered.txt",
              "move-list/game-a-line.txt"})
            QTest::newRow(name) << false;
    }
    void anUntidyCopyReadsLikeTheOriginal() {
        QFETCH(bool, hasProse);
        const QByteArray clean = test::fixture(QTest::currentDataTag()).replace("\r\n", "\n");
        const auto with = [&clean](const char* from, const char* to) {
            return QByteArray(clean).replace(from, to);
        };
        const QString marked = QChar(QChar::ByteOrderMark) + QString::fromUtf8(clean);
        QByteArrayList copies{marked.toUtf8(),
                              encoded(marked, QStringConverter::Utf16LE),
                              encoded(marked, QStringConverter::Utf16BE),
                              with("\n", "\r\n"),
                              with("\n", "\r"),
                              clean.trimmed(),
                              "\n\n" + clean + "\n\n\x1a",
                              "My games (round 2), 2026\n\n" + clean};
        if (!hasProse)
            copies << clean.toUpper() << clean.toLower() << with("\n", " \t\n\n  ")
                   << with(",", "; ") << with(" ", "\t");
        for (const QByteArray& copy : copies)
            QVERIFY2(everyGame(copy) == everyGame(clean),
                     copy.toPercentEncoding(" [](;,)").constData());
    }

    void whatIsNoGameIsSaidToBeNone_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("the file is empty") << QByteArray(" \n");
        QTest::newRow("not a RenjuNet database")
            << QByteArray("<?xml version=\"1.0\"?><move>h8 h9 h10</move>");
        QTest::newRow("with its header") << QByteArray("8,8,0\n9,7,0\n");
        QTest::newRow("no game") << QByteArray("\x89PNG\r\n\0\0 h8 i9 (;B[aa])", 23);
        QTest::newRow("list of moves") << QByteArray("Buy A4 paper and some tea.");
    }
    void whatIsNoGameIsSaidToBeNone() {
        QFETCH(QByteArray, bytes);
        const ReadError error = test::errorOf(bytes);
        QCOMPARE(error.kind, ReadError::Kind::Damaged);
        QVERIFY2(error.message.contains(QTest::currentDataTag()), qPrintable(error.message));
    }
};

INAROW_TEST(UntidyTest)
#include "untidy_test.moc"
