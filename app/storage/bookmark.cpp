#include "app/storage/bookmark.hpp"

#include <QFileInfo>

namespace inarow {

Bookmark Bookmark::read(const Library& library) {
    if (!library.exists())
        return {};
    const JsonFile file = JsonFile::read(library.bookmarkPath());
    if (file.state == JsonFile::State::Damaged)
        setAside(library.bookmarkPath());
    if (file.state != JsonFile::State::Sound)
        return {};

    const QString name = QFileInfo(file.object["game"].toString()).fileName();
    Bookmark bookmark{name.isEmpty() ? library.unfiledPath() : library.gamesFolder() + '/' + name};
    if (const int view = file.object["view"].toInt(-1); view >= 0)
        bookmark.view = view;
    return QFileInfo(bookmark.path).isFile() ? bookmark : Bookmark();
}

Fault Bookmark::write(const Library& library) const {
    QJsonObject object{{"version", 1}};
    if (path != library.unfiledPath())
        object["game"] = QFileInfo(path).fileName();
    if (view)
        object["view"] = *view;
    if (JsonFile::read(library.bookmarkPath()).object == object)
        return std::nullopt;
    return JsonFile::write(library.bookmarkPath(), object);
}

int Bookmark::placeOf(const GameTree& tree, NodeId node) {
    int place = 0;
    for (NodeId each = NodeId::Root; each != node; each = tree.following(each))
        ++place;
    return place;
}

NodeId Bookmark::nodeAt(const GameTree& tree, int place) {
    NodeId node = NodeId::Root;
    for (; place > 0 && node != NodeId::None; --place)
        node = tree.following(node);
    return node;
}

} // namespace inarow
