#include "app/formats/format.hpp"

#include "app/formats/wording.hpp"

namespace inarow::formats {
namespace {

// In the order of Format.
constexpr std::array extensions{"inarow", "sgf", "psq", "txt", "lib", "rif", "sav", "pos"};

} // namespace

QString extensionOf(Format format) {
    return extensions.at(static_cast<std::size_t>(format));
}

QString filePatterns() {
    QStringList patterns;
    for (const char* const extension : extensions)
        patterns.append(QString("*.") + extension);
    return patterns.join(' ');
}

QString titleOf(Format format) {
    const std::array titles{Wording::tr("In a Row game"),    Wording::tr("SGF game"),
                            Wording::tr("Piskvork game"),    Wording::tr("Move list"),
                            Wording::tr("RenLib library"),   Wording::tr("RenjuNet database"),
                            Wording::tr("Yixin-Board game"), Wording::tr("RenLib position")};
    return titles.at(static_cast<std::size_t>(format));
}

std::optional<Format> formatOfPath(const QString& path) {
    for (std::size_t i = 0; i < extensions.size(); ++i) {
        if (path.endsWith(QString(".") + extensions.at(i), Qt::CaseInsensitive))
            return static_cast<Format>(i);
    }
    return std::nullopt;
}

} // namespace inarow::formats
