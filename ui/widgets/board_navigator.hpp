#pragma once

#include <QFrame>

class QBoxLayout;

namespace inarow {

class BoardWidget;
class EdgeArrows;
class Minimap;

/// Floats in the board's corner with a minimap and zoom buttons, when the board is large enough
/// to need them. It moves to another corner if it would hide the last move or the cursor.
class BoardNavigator : public QFrame {
    Q_OBJECT

public:
    explicit BoardNavigator(BoardWidget& board);

    /// All the ways to zoom and to go somewhere, for a menu. Their keys work on the board.
    const QList<QAction*>& zoomActions() const { return actions_; }
    EdgeArrows& arrows() const { return *arrows_; }

protected:
    void leaveEvent(QEvent* event) override;

private:
    void refresh();
    void fit();
    void place();
    QRect rectIn(Qt::Alignment corner) const;
    bool wouldHide(const QRect& area) const;

    BoardWidget& board_;
    Minimap* minimap_;
    EdgeArrows* arrows_;
    QBoxLayout* buttons_;
    QList<QAction*> actions_;
    /// Where it goes unless it would hide something.
    Qt::Alignment home_ = Qt::AlignBottom | Qt::AlignRight;
    Qt::Alignment corner_ = home_;
};

} // namespace inarow
