#pragma once

#include <QString>

namespace inarow {

/// The form in which text is searched: with no case and no accents, and "×" as "x".
inline QString folded(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    return plain.replace(u'×', u'x');
}

} // namespace inarow
