#include "app/platform/disk.hpp"

#include "app/formats/writing.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

namespace inarow {

DiskError makeFolderFor(const QString& path) {
    const QString folder = QFileInfo(path).path();
    if (QDir().mkpath(folder))
        return std::nullopt;
    return QCoreApplication::translate("Disk", "the folder %1 cannot be made")
        .arg(QDir::toNativeSeparators(folder));
}

QString asideFor(const QString& path) {
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    return aside;
}

QString setAside(const QString& path) {
    const QString aside = asideFor(path);
    return QFile::rename(path, aside) ? aside : QString();
}

JsonFile JsonFile::read(const QString& path) {
    constexpr qint64 largest = 1 << 20;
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
    if (DiskError fault = makeFolderFor(path))
        return fault;
    return formats::replaceFile(path, QJsonDocument(object).toJson());
}

} // namespace inarow
