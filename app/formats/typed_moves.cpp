#include "typed_moves.hpp"

#include "move_list.hpp"
#include "referee.hpp"

namespace inarow::formats {

Result<LoadedGame> playTypedMoves(const PartialSpec& stated, const QString& text) {
    const ReadOptions options;
    try {
        return referee(readTypedList(text, stated, Pace(options)), stated, Pace(options));
    } catch (const ReadError& error) {
        return error;
    }
}

} // namespace inarow::formats
