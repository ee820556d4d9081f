#pragma once

#include <QIODevice>

#include <memory>
#include <stop_token>

namespace inarow {

/// A pipe or a terminal, or standard input if the path is empty. Unlike a QFile it heeds the stop
/// token while nothing comes, so a silent pipe cannot keep the program alive. If it could not be
/// opened, its errorString() says why.
std::unique_ptr<QIODevice> openStream(const QString& path, const std::stop_token& stop);

} // namespace inarow
