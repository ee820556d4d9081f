#pragma once

#include <QString>

namespace inarow {

/// Qt reads "[*]" in a title as its own mark, unless it is doubled.
inline QString plainWindowTitle(QString text) {
    return text.replace("[*]", "[*][*]");
}

} // namespace inarow
