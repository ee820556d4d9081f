#pragma once

#include <QByteArray>

#include <optional>

namespace inarow {

/// A character set from before Unicode. QStringDecoder knows these only in a Qt that has ICU, so
/// the system decodes them.
struct CodePage {
    /// What Windows calls it.
    unsigned number;
    /// What iconv does.
    QByteArray name;

    /// By any of its usual names, whatever their case and punctuation. Where programs have always
    /// written a superset under a name, as GBK under GB2312, it is the superset.
    static std::optional<CodePage> named(QByteArrayView name);

    /// Nothing if the system lacks the set. Bytes that mean nothing become a replacement character.
    std::optional<QByteArray> toUtf8(QByteArrayView text) const;
};

} // namespace inarow
