#include "app/platform/json_file.hpp"

#include <QFileInfo>
#include <QJsonDocument>

namespace inarow {

JsonFile JsonFile::read(const QString& path, qint64 largest) {
    QFile file(path);
    if (!file.exists())
        return {State::Missing};
    if (!QFileInfo(path).isFile() || file.size() > largest)
        return {State::Damaged};
    if (!file.open(QIODevice::ReadOnly))
        return {State::Unreadable};
    const QJsonDocument document = QJsonDocument::fromJson(file.readAll());
    return {document.isObject() ? State::Sound : State::Damaged, document.object()};
}

DiskError JsonFile::write(const QString& path, const QJsonObject& object) {
    if (DiskError error = makeFolderFor(path))
        return error;
    return replaceFile(path, QJsonDocument(object).toJson());
}

} // namespace inarow
