#include "app/formats/typed_moves.hpp"

#include "app/formats/move_list.hpp"
#include "app/formats/referee.hpp"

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
