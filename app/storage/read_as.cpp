#include "app/storage/read_as.hpp"

#include "app/model/game_fields.hpp"
#include "app/platform/json_file.hpp"

#include <QFileInfo>

namespace inarow {
namespace {

struct FileRules {
    QString path{};
    /// Not valid until it has been read.
    GameSpec rules{.width = 0};
};

struct ReadAsFile {
    int version = 1;
    /// The latest is first.
    QList<FileRules> files{};
};

void fields(auto& field, FileRules& file) {
    field("path", file.path);
    field("rules", file.rules);
}

void fields(auto& field, ReadAsFile& all) {
    field("version", all.version);
    field("files", all.files);
}

QList<FileRules> storedRules(const GameLibrary& library) {
    return json::Reader(JsonFile::read(library.readAsPath()).object).read<ReadAsFile>().files;
}

} // namespace

std::optional<GameSpec> recallReadAs(const GameLibrary& library, const QString& path) {
    if (!library.exists())
        return std::nullopt;
    const QString canonical = QFileInfo(path).canonicalFilePath();
    for (const FileRules& file : storedRules(library)) {
        if (file.path == canonical && !validate(file.rules))
            return file.rules;
    }
    return std::nullopt;
}

DiskError rememberReadAs(const GameLibrary& library, const QString& path, const GameSpec& rules) {
    constexpr qsizetype mostFiles = 1000;
    if (!library.exists())
        return std::nullopt;
    const QString canonical = QFileInfo(path).canonicalFilePath();
    QList<FileRules> files = storedRules(library);
    files.removeIf([&canonical](const FileRules& file) { return file.path == canonical; });
    files.prepend({canonical, rules});
    return JsonFile::write(library.readAsPath(),
                           json::Writer::write(ReadAsFile{.files = files.mid(0, mostFiles)}));
}

} // namespace inarow
