#pragma once

#include <QList>
#include <QObject>

class QAction;
class QLabel;
class QToolBar;

namespace inarow {

/// Gives as many of a tool bar's buttons their words as leave room for its title.
class ToolBarFitter : public QObject {
public:
    /// The plain actions, whose icons everyone knows, lose their words first. Then the rest do,
    /// from the last.
    ToolBarFitter(QToolBar& bar, const QLabel& title, QList<QAction*> plain);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QToolBar& bar_;
    const QLabel& title_;
    QList<QAction*> plain_;
};

} // namespace inarow
