#include "app/platform/code_page.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;

class CodePageTest : public QObject {
    Q_OBJECT

private slots:
    void eachNameDecodes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* hex, const char* text) {
            QTest::newRow(name) << QByteArray::fromHex(hex) << QByteArray(text);
        };
        row("gb2312", "cee5d55d", "五誡");
        row("GB18030", "cee5d7d3c6e5", "五子棋");
        row("Big5", "b373af5d", "連珠");
        row("Shift_JIS", "955c5c7e8740", "表\\~①");
        row("EUC-JP", "cfa2bcee", "連珠");
        row("ks_c_5601-1987", "bfc0b8f18c63", "오목똠");
        row("UHC", "bfc0b8f1", "오목");
        row("KOI8-R", "f2dccec4dac0", "Рэндзю");
        row("windows-1251", "d0fdede4e7fe", "Рэндзю");
        row("IBM866", "90edada4a7ee", "Рэндзю");
        row("MAC-CYRILLIC", "90fdede4e7fe", "Рэндзю");
        row("ISO-8859-2", "5069b96b766f726b79", "Piškvorky");
        row("iso_8859-15", "a4", "€");
        row("latin1", "5a6feb", "Zoë");
        row("windows-1258", "4361726f", "Caro");
        row("TIS-620", "cbc1d2a1", "หมาก");
    }
    void eachNameDecodes() {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, text);
        const CodePage page = CodePage::named(QTest::currentDataTag()).value();
        QCOMPARE(page.toUtf8(bytes).value(), text);
        QCOMPARE(page.toUtf8(bytes.repeated(5000)).value(), text.repeated(5000));
        QCOMPARE(page.toUtf8("").value(), "");
    }

    void whatFollowsABrokenCharacterIsKept() {
        const QByteArray text = CodePage::named("GBK")->toUtf8("a\xff b\xce").value();
        QVERIFY(text.isValidUtf8());
        QVERIFY2(text.startsWith('a') && text.contains(" b"), text);
    }

    void anUnknownSetIsRefused() {
        for (const char* const name : {"", "-", "klingon", "UTF-8", "cp", "windows-x"})
            QVERIFY2(!CodePage::named(name), name);
        QVERIFY(!CodePage::named("cp9999").value().toUtf8("a"));
    }
};

INAROW_TEST(CodePageTest)
#include "code_page_test.moc"
