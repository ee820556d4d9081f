#pragma once

#include <QStringList>

#include <span>

namespace inarow {

/// A language that the window speaks.
struct Language {
    /// As in the names of the catalogues, ours and Qt's.
    const char* code;
    /// In the language itself, so that a person can find it from any other.
    const char* name;

    /// English, the language of the sources, comes first.
    static std::span<const Language> all();
    /// The best for a person who reads these, such as "ru-UA", in order of preference.
    static const Language& suiting(const QStringList& wishes);
    /// The one with this code, or else the best for the system.
    static const Language& chosen(const QString& code);
};

} // namespace inarow
