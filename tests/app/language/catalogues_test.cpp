#include "app/language/language.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <map>
#include <set>

using namespace inarow;
using namespace inarow::test;

namespace {

struct CatalogueEntry {
    QString source{};
    /// One for each plural form.
    QStringList forms{};
    bool finished = true;
};

/// The key is the context, the source and what tells it from its twin.
using Catalogue = std::map<QString, CatalogueEntry>;

Catalogue readCatalogue(const QByteArray& ts) {
    Catalogue catalogue;
    QString context;
    QString twin;
    CatalogueEntry entry;
    bool plural = false;
    for (QXmlStreamReader xml(ts); !xml.atEnd();) {
        xml.readNext();
        const QString tag = xml.isStartElement() ? xml.name().toString() : QString();
        if (tag == "name")
            context = xml.readElementText();
        else if (tag == "message")
            plural = xml.attributes().hasAttribute("numerus");
        else if (tag == "source")
            entry.source = xml.readElementText();
        else if (tag == "comment")
            twin = " (" + xml.readElementText() + ')';
        else if (tag == "translation")
            entry.finished = !xml.attributes().hasAttribute("type");
        if (tag == (plural ? "numerusform" : "translation"))
            entry.forms.append(xml.readElementText());
        if (xml.isEndElement() && xml.name() == u"message") {
            const QString key = context + ": " + entry.source + std::exchange(twin, {});
            catalogue[key] = std::exchange(entry, {});
        }
    }
    return catalogue;
}

std::set<QString> placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder("%L?[1-9n]");
    std::set<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found.insert(match.captured());
    return found;
}

/// What is wrong with a catalogue, found by updating a copy of it from the sources.
QStringList catalogueFaults(const QByteArray& ts) {
    const Scratch scratch;
    QProcess update;
    update.start(INAROW_SOURCE_DIR "/scripts/translate", {scratch.write("copy.ts", ts)});
    if (!update.waitForFinished(-1) || update.exitCode() != 0)
        return {"scripts/translate failed: " + update.readAllStandardError()};
    // lupdate only warns of a string that it cannot place.
    QStringList faults = QString(update.readAllStandardError()).split('\n', Qt::SkipEmptyParts);

    const Catalogue updated = readCatalogue(scratch.read("copy.ts"));
    for (const auto& [key, entry] : readCatalogue(ts)) {
        if (!updated.contains(key))
            faults << "stale: " + key;
    }
    for (const auto& [key, entry] : updated) {
        const std::set<QString> wanted = placeholdersIn(entry.source);
        const auto fits = [&wanted](const QString& form) { return placeholdersIn(form) == wanted; };
        if (!entry.finished || entry.forms.contains(QString()))
            faults << "untranslated: " + key;
        else if (!std::ranges::all_of(entry.forms, fits))
            faults << "other placeholders: " + key;
        if (entry.source.contains("(s)"))
            faults << "no English plural: " + key;
    }
    return faults;
}

QByteArray catalogueOf(const QString& code) {
    return Scratch().read(INAROW_SOURCE_DIR "/resources/translations/inarow_" + code + ".ts");
}

} // namespace

class CataloguesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (QSysInfo::productType() == "windows")
            QSKIP("scripts/translate needs bash");
    }

    void everyStringIsTranslated_data() {
        QTest::addColumn<QString>("code");
        for (const Language& language : Language::all().subspan(1))
            QTest::newRow(language.code) << language.code;
    }
    void everyStringIsTranslated() {
        QFETCH(QString, code);
        const QStringList faults = catalogueFaults(catalogueOf(code));
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QVERIFY2(faults.isEmpty(), "see docs/translating.md");
    }

    void eachKindOfFaultIsFound() {
        QByteArray ts = catalogueOf("ru");
        ts.replace("<source>blocks a four<", "<source>blocks a five<");
        ts.replace("<translation>Зевок<", "<translation type=\"unfinished\">Зевок<");
        ts.replace("%1 уже занят", "%2 уже занят");
        ts.replace("<numerusform>%n игрока<", "<numerusform><");
        const QStringList faults = catalogueFaults(ts);
        for (const char* const fault :
             {"stale: Message: blocks a five", "untranslated: Message: blocks a four",
              "untranslated: AnalysisText: Blunder", "untranslated: Phrases: %n players",
              "other placeholders: Message: %1 is already taken"})
            QVERIFY2(faults.contains(fault), fault);
    }
};

INAROW_TEST(CataloguesTest)
#include "catalogues_test.moc"
