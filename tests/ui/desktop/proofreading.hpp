#pragma once

#include <QStringList>

class QWidget;

namespace inarow::test {

/// What a reader would object to in a window and its menus: text that is cut off, mnemonics that
/// clash and, if the window should be translated, English.
QStringList proofread(const QWidget& window, bool translated);
/// The labels, tabs and choices that give up part of their text to fit.
QStringList shortenedIn(const QWidget& window);

} // namespace inarow::test
