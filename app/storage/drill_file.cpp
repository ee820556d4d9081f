#include "app/storage/drill_file.hpp"

#include "app/platform/json_file.hpp"

#include <QCoreApplication>

#include <algorithm>

namespace inarow {
namespace {

constexpr int drillVersion = 1;
/// It keeps the file within what JsonFile reads.
constexpr qsizetype mostDrilledLines = 25'000;

} // namespace

std::map<std::uint64_t, int> readDrillFile(const QString& path) {
    constexpr int longestStreak = 9999;
    const QJsonObject file = JsonFile::read(path).object;
    const QJsonObject lines =
        file["version"] == drillVersion ? file["lines"].toObject() : QJsonObject();
    std::map<std::uint64_t, int> streaks;
    for (auto line = lines.begin(); line != lines.end(); ++line)
        streaks[line.key().toULongLong(nullptr, 16)] = std::clamp(line->toInt(), 0, longestStreak);
    return streaks;
}

DiskError updateDrillFile(const QString& path, const std::map<std::uint64_t, int>& streaks) {
    const JsonFile old = JsonFile::read(path);
    if (old.object["version"].toInt() > drillVersion)
        return std::nullopt;
    if (old.state == JsonFile::State::Unreadable)
        return QCoreApplication::translate("DrillFile", "%1 cannot be read").arg(path);
    if (old.state == JsonFile::State::Damaged)
        setAside(path);

    QJsonObject lines = old.object["lines"].toObject();
    // The lines that are known best matter least.
    while (!lines.isEmpty() && lines.size() + std::ssize(streaks) > mostDrilledLines) {
        auto best = lines.begin();
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            if (line->toInt() > best->toInt())
                best = line;
        }
        lines.erase(best);
    }
    for (const auto& [key, streak] : streaks)
        lines.insert(QString::number(key, 16), streak);
    return JsonFile::write(path, {{"version", drillVersion}, {"lines", lines}});
}

} // namespace inarow
