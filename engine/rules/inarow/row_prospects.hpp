#pragma once

#include <inarow/position.hpp>

namespace inarow {

/// Tells whether anyone could still make a row, if the others let them.
///
/// It remembers the line where it last saw room for one and looks there first, so asking after
/// every move costs one line and not the board. Only a "no" reads the whole board.
class RowProspects {
public:
    bool anyoneCanMakeARow(const Position& position);

private:
    int line_ = 0;
};

} // namespace inarow
