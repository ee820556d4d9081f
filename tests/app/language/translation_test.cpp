#include "app/language/translation.hpp"
#include "app/model/phrases.hpp"
#include "app/model/series.hpp"
#include "app/model/status_text.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void theLanguageSuitsThePerson_data() {
        QTest::addColumn<QString>("code");
        QTest::newRow("ru-RU") << "ru";
        QTest::newRow("ru_UA") << "ru";
        QTest::newRow("uk-UA") << "en";
        QTest::newRow("uk-UA ru en") << "ru";
        QTest::newRow("en-GB ru") << "en";
        QTest::newRow("de zh") << "zh_CN";
        QTest::newRow("zh-SG") << "zh_CN";
        QTest::newRow("zh-Hans-HK en") << "zh_CN";
        QTest::newRow("zh-TW zh-Hant-TW en") << "en";
        QTest::newRow("zh-HK") << "zh_CN";
        QTest::newRow("C") << "en";
    }
    void theLanguageSuitsThePerson() {
        const QStringList wishes = QString(QTest::currentDataTag()).split(' ');
        QTEST(QString(Language::suiting(wishes).code), "code");
    }

    void anUnknownChoiceFollowsTheSystem() {
        QCOMPARE(&Language::chosen("tlh"), &Language::chosen({}));
    }

    void theEnginesCountsTakeTheirPlurals_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("en") << "en" << 1 << "Missed a win in 1.";
        QTest::newRow("one") << "ru" << 21 << "Упущен выигрыш в 21 ход.";
        QTest::newRow("few") << "ru" << 3 << "Упущен выигрыш в 3 хода.";
        QTest::newRow("many") << "ru" << 12 << "Упущен выигрыш в 12 ходов.";
        QTest::newRow("zh") << "zh_CN" << 3 << "错过了 3 步取胜的机会。";
    }
    void theEnginesCountsTakeTheirPlurals() {
        QFETCH(QString, code);
        QFETCH(int, count);
        const Translation translation(Language::chosen(code));
        QTEST(Phrases::sentence({"missed a win in %n", {std::to_string(count)}}), "sentence");
    }

    void aSentenceHasACapitalUnlessAPointBeginsIt() {
        const Message taken = describe(Refusal::Taken, Move::stone(cell("h8")));
        QCOMPARE(Phrases::sentence(taken), "h8 is already taken.");
        const Translation translation(Language::chosen("ru"));
        QCOMPARE(Phrases::sentence(taken), "Пункт h8 уже занят.");
    }

    void aNameIsTheSubjectOfAVerbInThePresent() {
        const Translation translation(Language::chosen("ru"));
        const Game game = gameAfter(rules("freestyle"), "h8 resign");
        Record record = game.record();
        const StatusText text(record, game.position(), BoardStyle::Stones);
        QCOMPARE(text.headline() + '|' + text.detail(), "Побеждает Игрок 1|Игрок 2 сдаётся.");
        record.participants[0].name = "Анна";
        record.participants[1].name = "Борис";
        QCOMPARE(text.headline() + '|' + text.detail(), "Побеждает Анна|Борис сдаётся.");
    }

    void aMadeUpNameIsStoredInEnglishAndShownTranslated() {
        const Translation translation(Language::chosen("ru"));
        const Record next = rematchOf(gameAfter({}, "a1 resign"));
        QCOMPARE(next.participants[0].name, "Player 2");
        QCOMPARE(Phrases::name(next, Seat::First), "Игрок 2");
    }

    void datesFollowTheLocale_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("shown");
        QTest::newRow("ru") << "ru_RU"
                            << "1998-03-21"
                            << "21.03.1998";
        QTest::newRow("zh") << "zh_CN"
                            << "1998-03-21"
                            << "1998/3/21";
        QTest::newRow("whole year") << "en_US"
                                    << "1998-03-21"
                                    << "3/21/1998";
        QTest::newRow("two days") << "ru_RU"
                                  << "1998-03-21,22"
                                  << "1998-03-21,22";
        QTest::newRow("none") << "ru_RU"
                              << ""
                              << "";
    }
    void datesFollowTheLocale() {
        QFETCH(QString, locale);
        QFETCH(QString, stored);
        QLocale::setDefault(QLocale(locale));
        const QString date = Phrases::date(stored);
        QLocale::setDefault(QLocale::system());
        QTEST(date, "shown");
    }
};

INAROW_TEST(TranslationTest)
#include "translation_test.moc"
