#include "app/formats/reading.hpp"
#include "app/formats/writing.hpp"

#include <inarow/game.hpp>

using namespace inarow;
using namespace inarow::formats;

namespace {

void require(bool holds, const char* what, const QByteArray& bytes) {
    if (!holds)
        qFatal("%s:\n%s", what, bytes.constData());
}

/// Whatever is read must be playable, and must come back from every format that takes it.
void checkGame(const Record& record) {
    const Game game(record);
    const GameSpec& spec = record.spec;
    const PartialSpec stated{.rules = spec, .opening = spec.opening};
    for (const Format format : writableFormats) {
        const QByteArray bytes = write(record, format);
        if (bytes.isEmpty())
            continue;
        const Result<LoadedGame> result = read(bytes, {.stated = stated});
        const LoadedGame* const again = std::get_if<LoadedGame>(&result);
        require(again != nullptr && again->skipped == 0, "a written file does not read", bytes);
        const bool redone =
            format == Format::RenLib && game.tree().firstChild(game.head()) != NodeId::None;
        require(redone || Game(again->record).position().board() == game.position().board(),
                "a written file has another board", bytes);
        if (format == Format::InARow)
            require(write(again->record, format) == bytes, "an .inarow file changed", bytes);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr int mostGames = 3;
    const Result<GameFile> result =
        GameFile::fromBytes(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
    const GameFile* const file = std::get_if<GameFile>(&result);
    if (file == nullptr || file->format() != Format::INAROW_FUZZED_FORMAT)
        return 0;
    for (int index = 0; index < std::min(file->count(), mostGames); ++index) {
        const Result<LoadedGame> game = file->game(index);
        if (const LoadedGame* const loaded = std::get_if<LoadedGame>(&game))
            checkGame(loaded->record);
    }
    return 0;
}
