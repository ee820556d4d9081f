#pragma once

#include <QObject>

#include <array>

class QShortcut;
class QWidget;

namespace inarow {

/// Left and Right, from anywhere in the window while their widget is shown. Text and a board's
/// cursor keep the keys for themselves, and so does the menu bar.
class StepKeys : public QObject {
    Q_OBJECT

public:
    explicit StepKeys(QWidget* widget);

    void setEnabled(bool enabled);

signals:
    /// By -1 or 1.
    void stepped(int offset);

private:
    std::array<QShortcut*, 2> keys_;
    bool enabled_ = true;
};

} // namespace inarow
