#pragma once

#include <QIcon>

namespace inarow {

/// One of resources/icons, drawn on demand in the theme's ink and sharp at any size.
QIcon icon(const char* name);

} // namespace inarow
