#pragma once

#include <QFrame>

class QBoxLayout;

namespace inarow {

class BoardWidget;
class Minimap;

/// Floats in the board's corner with a minimap and zoom buttons, when the board is large enough
/// to need them. It moves to another corner if it would hide the last move or the cursor.
class BoardNavigator : public QFrame {
    Q_OBJECT

public:
    explicit BoardNavigator(BoardWidget& board);

    /// Zoom in, zoom out, fit and go to the last move, for a menu. Their keys work on the board.
    const QList<QAction*>& zoomActions() const { return actions_; }

protected:
    void leaveEvent(QEvent* event) override;

private:
    void refresh();
    void place();
    bool wouldHide(const QRect& area) const;

    BoardWidget& board_;
    Minimap* minimap_;
    QBoxLayout* buttons_;
    QList<QAction*> actions_;
    Qt::Alignment corner_ = Qt::AlignBottom | Qt::AlignRight;
};

} // namespace inarow
