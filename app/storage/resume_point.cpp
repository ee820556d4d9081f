#include "app/storage/resume_point.hpp"

#include "app/platform/json_file.hpp"

#include <QFileInfo>

namespace inarow {

ResumePoint ResumePoint::read(const GameLibrary& library) {
    if (!library.exists())
        return {};
    const JsonFile file = JsonFile::read(library.bookmarkPath());
    if (file.state == JsonFile::State::Damaged)
        setAside(library.bookmarkPath());
    if (file.state != JsonFile::State::Sound)
        return {};

    const QString name = QFileInfo(file.object["game"].toString()).fileName();
    ResumePoint bookmark{name.isEmpty() ? library.unfiledPath()
                                        : library.gamesFolder() + '/' + name};
    if (const int view = file.object["view"].toInt(-1); view >= 0)
        bookmark.view = view;
    return QFileInfo(bookmark.path).isFile() ? bookmark : ResumePoint();
}

DiskError ResumePoint::write(const GameLibrary& library) const {
    QJsonObject object{{"version", 1}};
    if (path != library.unfiledPath())
        object["game"] = QFileInfo(path).fileName();
    if (view)
        object["view"] = *view;
    if (JsonFile::read(library.bookmarkPath()).object == object)
        return std::nullopt;
    return JsonFile::write(library.bookmarkPath(), object);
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
