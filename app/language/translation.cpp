#include "app/language/translation.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace inarow {

Translation::Translation(const Language& language) : language_(language) {
    if (&language == &Language::all().front())
        return;
    const QString code = QLatin1String(language.code);
    if (qt_.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qt_);
    if (ours_.load(":/translations/inarow_" + code))
        QCoreApplication::installTranslator(&ours_);
    // Dates and numbers follow the system's locale, unless it states no preference.
    if (QLocale::system().language() == QLocale::C)
        QLocale::setDefault(QLocale(code));
}

// Each translator removes itself.
Translation::~Translation() {
    QLocale::setDefault(QLocale::system());
}

} // namespace inarow
