#include "app/language/language.hpp"

#include <QLocale>

#include <array>

namespace inarow {
namespace {

constexpr auto languages = std::to_array<Language>({
    {"en", "English"},
    {"ru", "Русский (переведено моделью)"},
    {"zh_CN", "简体中文（模型翻译）"},
});

} // namespace

std::span<const Language> Language::all() {
    return languages;
}

const Language& Language::suiting(const QStringList& wishes) {
    // One in another script, as Simplified Chinese is to a reader in Taiwan, is a last resort.
    const Language* lastResort = nullptr;
    for (const QString& wish : wishes) {
        const QLocale wanted(wish);
        for (const Language& language : languages) {
            const QLocale spoken(language.code);
            if (spoken.language() != wanted.language())
                continue;
            if (spoken.script() == wanted.script())
                return language;
            if (lastResort == nullptr)
                lastResort = &language;
        }
    }
    return lastResort != nullptr ? *lastResort : languages.front();
}

const Language& Language::chosen(const QString& code) {
    for (const Language& language : languages) {
        if (code == QLatin1String(language.code))
            return language;
    }
    return suiting(QLocale::system().uiLanguages());
}

} // namespace inarow
