#include "app/storage/read_as.hpp"

#include "app/platform/json_file.hpp"
#include "app/storage/preferences_json.hpp"

#include <QFileInfo>
#include <QJsonArray>

namespace inarow {
namespace {

/// The latest is first.
QJsonArray choicesIn(const GameLibrary& library) {
    return JsonFile::read(library.readAsPath()).object.value("files").toArray();
}

} // namespace

std::optional<GameSpec> recallReadAs(const GameLibrary& library, const QString& path) {
    const QString file = QFileInfo(path).canonicalFilePath();
    const QJsonArray choices = library.exists() ? choicesIn(library) : QJsonArray();
    for (const QJsonValue choice : choices) {
        if (choice["path"] == file)
            return specFromJson(choice["rules"]);
    }
    return std::nullopt;
}

DiskError rememberReadAs(const GameLibrary& library, const QString& path, const GameSpec& rules) {
    constexpr qsizetype mostFiles = 1000;
    if (!library.exists())
        return std::nullopt;
    const QString file = QFileInfo(path).canonicalFilePath();
    const QJsonArray earlier = choicesIn(library);
    QJsonArray choices;
    choices.append(QJsonObject{{"path", file}, {"rules", specToJson(rules)}});
    for (const QJsonValue choice : earlier) {
        if (choice["path"] != file && choices.size() < mostFiles)
            choices.append(choice);
    }
    return JsonFile::write(library.readAsPath(), {{"version", 1}, {"files", choices}});
}

} // namespace inarow
