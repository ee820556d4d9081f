#pragma once

#include "app/model/settings.hpp"

#include <QElapsedTimer>
#include <QProgressBar>
#include <QTimer>

namespace inarow {

/// A progress bar that shows that work goes on while its value stands still: its stripes move,
/// and it counts the time taken.
class WorkingBar : public QProgressBar {
public:
    explicit WorkingBar(const Settings& settings, QWidget* parent = nullptr);

    /// The time counts from when this last became true.
    void setWorking(bool working);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Settings& settings_;
    QElapsedTimer taken_;
    QTimer frames_;
};

} // namespace inarow
