#pragma once

#include <QFrame>

class QBoxLayout;

namespace inarow {

class BoardWidget;
class Minimap;

/// Floats in the board's corner with a minimap and zoom buttons, when the board is large enough
/// to need them.
class BoardNavigator : public QFrame {
    Q_OBJECT

public:
    explicit BoardNavigator(BoardWidget& board);

    /// Zoom in, zoom out, fit and go to the last move, for a menu. Their keys work on the board.
    const QList<QAction*>& zoomActions() const { return actions_; }

private:
    void refresh();

    BoardWidget& board_;
    Minimap* minimap_;
    QBoxLayout* buttons_;
    QList<QAction*> actions_;
};

} // namespace inarow
