#include "tests/app/formats/files.hpp"

#include "tests/support/games.hpp"

#include <QFile>

#include <stdexcept>

namespace inarow::test {
namespace {

template <typename T>
T valueOf(formats::Result<T> result) {
    if (const auto* const error = std::get_if<formats::ReadError>(&result))
        throw std::invalid_argument(error->message.toStdString());
    return std::get<T>(std::move(result));
}

} // namespace

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::invalid_argument("cannot open " + path.toStdString());
    return file.readAll();
}

QByteArray fixture(const QString& name) {
    return contentsOf(INAROW_SOURCE_DIR "/tests/fixtures/" + name);
}

formats::GameFile opened(const QByteArray& bytes) {
    return valueOf(formats::GameFile::fromBytes(bytes));
}

formats::LoadedGame loaded(const QByteArray& bytes, const PartialSpec& stated, int index) {
    return valueOf(opened(bytes).game(index, {.stated = stated}));
}

formats::ReadError errorOf(const QByteArray& bytes, const formats::ReadOptions& options) {
    return std::get<formats::ReadError>(formats::read(bytes, options));
}

QString mainLine(const Record& record) {
    const Game game(record);
    return movesTo(game.tree(), game.head());
}

bool warns(const formats::LoadedGame& game, const QString& text) {
    return text.isEmpty() ? game.warnings.isEmpty() : game.warnings.join('\n').contains(text);
}

} // namespace inarow::test
