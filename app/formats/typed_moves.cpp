#include "app/formats/typed_moves.hpp"

#include "app/formats/move_list.hpp"
#include "app/formats/replay.hpp"

namespace inarow::formats {

Result<LoadedGame> playTypedMoves(const PartialSpec& stated, const QString& text) {
    const ReadOptions options;
    try {
        return replayDraft(readTypedList(text, stated, Progress(options)), stated,
                           Progress(options));
    } catch (const ReadError& error) {
        return error;
    }
}

} // namespace inarow::formats
