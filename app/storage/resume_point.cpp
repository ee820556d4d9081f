#include "app/storage/resume_point.hpp"

#include "app/platform/json_fields.hpp"
#include "app/platform/json_file.hpp"

#include <QFileInfo>

namespace inarow {
namespace {

struct ResumeFile {
    int version = 1;
    /// A file's name among the games. With none, the game is the unfiled one.
    QString game{};
    std::optional<int> view{};
};

void fields(auto& field, ResumeFile& file) {
    field("version", file.version);
    field.sparse("game", file.game);
    field.sparse("view", file.view, json::Range{});
}

} // namespace

ResumePoint ResumePoint::read(const GameLibrary& library) {
    if (!library.exists())
        return {};
    const JsonFile file = JsonFile::read(library.resumePointPath());
    if (file.state == JsonFile::State::Damaged)
        setAside(library.resumePointPath());
    if (file.state != JsonFile::State::Sound)
        return {};

    const auto stored = json::Reader(file.object).read<ResumeFile>();
    const QString name = QFileInfo(stored.game).fileName();
    const QString path =
        name.isEmpty() ? library.unfiledPath() : library.gamesFolder() + '/' + name;
    return QFileInfo(path).isFile() ? ResumePoint{path, stored.view} : ResumePoint();
}

DiskError ResumePoint::write(const GameLibrary& library) const {
    const QString name = path == library.unfiledPath() ? QString() : QFileInfo(path).fileName();
    const QJsonObject object = json::Writer::write(ResumeFile{.game = name, .view = view});
    if (JsonFile::read(library.resumePointPath()).object == object)
        return std::nullopt;
    return JsonFile::write(library.resumePointPath(), object);
}

int ResumePoint::placeOf(const GameTree& tree, NodeId node) {
    int place = 0;
    for (NodeId each = NodeId::Root; each != node; each = tree.following(each))
        ++place;
    return place;
}

NodeId ResumePoint::nodeAt(const GameTree& tree, int place) {
    NodeId node = NodeId::Root;
    for (; place > 0 && node != NodeId::None; --place)
        node = tree.following(node);
    return node;
}

} // namespace inarow
