#pragma once

#include <QFont>

class QLabel;
class QProgressBar;
class QPushButton;

/// The labels and buttons that the pages have in common.
namespace inarow {

/// Wrapped plain text, so many times the usual size.
QLabel* makeText(qreal scale, QFont::Weight weight = QFont::Normal);
QLabel* makeQuietText(const QString& text = {});
/// A flat button that leads somewhere, and is checked while that is on view.
QPushButton* makeTab(const char* name, const QString& text, const char* iconName);
/// A button that stays in the background.
QPushButton* makeSoftButton(const char* name, const QString& text);
QProgressBar* makeProgressBar();

} // namespace inarow
