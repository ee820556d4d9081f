#pragma once

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace inarow {

/// A page with a board, and a column of panels beside it.
class BoardPage : public QWidget {
public:
    BoardPage();

protected:
    /// Puts this in the board's place, and deletes what was there.
    void showArea(QWidget* area);
    /// Returns the new panel's layout.
    QBoxLayout& addPanel();

    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* columns_;
    QBoxLayout* panels_;
    QScrollArea* side_;
    QPointer<QWidget> area_;
};

} // namespace inarow
