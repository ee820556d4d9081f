#pragma once

#include <QBrush>

namespace inarow {

/// A faint, seamless grain in this colour. Safe to call from any thread.
QBrush woodGrain(const QColor& colour);

} // namespace inarow
