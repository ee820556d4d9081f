#pragma once

#include "app/model/settings.hpp"

#include <QSplitter>

class QAction;

namespace inarow {

/// The board and the side panel. The panel is as narrow as it may be, unless the person has made
/// it wider, by the handle or by the action.
class PanelSplitter : public QSplitter {
    Q_OBJECT

public:
    PanelSplitter(QWidget* board, QWidget* panel, Settings& settings, QWidget* parent);

    QAction* const wide;

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    QWidget* panel_;
    Settings& settings_;
};

} // namespace inarow
