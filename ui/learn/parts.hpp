#pragma once

#include <QFont>

class QLabel;
class QPainter;
class QPointF;
class QProgressBar;
class QPushButton;

/// The small things that the pages have in common.
namespace inarow {

QFont scaledFont(qreal scale, QFont::Weight weight = QFont::DemiBold);
/// Wrapped plain text, so many times the usual size.
QLabel* makeText(qreal scale, QFont::Weight weight = QFont::Normal);
QLabel* makeQuietText(const QString& text = {});
/// A flat button that leads somewhere, and is checked while that is on view.
QPushButton* makeTab(const char* name, const QString& text, const char* iconName);
/// A button that stays in the background.
QPushButton* makeSoftButton(const char* name, const QString& text);
QProgressBar* makeProgressBar();
/// The sign of something done.
void paintTick(QPainter& painter, const QPointF& centre);

} // namespace inarow
