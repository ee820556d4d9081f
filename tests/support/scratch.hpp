#pragma once

#include <QDir>
#include <QTemporaryDir>

#include <stdexcept>

namespace inarow::test {

/// A folder that lasts as long as the test. A name is a path, absolute or within it.
class Scratch {
public:
    QString path(const QString& name) const {
        return name.startsWith(u'/') ? name
                                     : QDir(folder_.path()).filePath(name); // Even on Windows.
    }

    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
            file.write(bytes) != bytes.size())
            throw std::runtime_error("cannot write " + name.toStdString());
        return file.fileName();
    }

    QByteArray read(const QString& name) const {
        QFile file(path(name));
        if (!file.open(QIODevice::ReadOnly))
            throw std::runtime_error("cannot read " + name.toStdString());
        return file.readAll();
    }

private:
    QTemporaryDir folder_;
};

} // namespace inarow::test
