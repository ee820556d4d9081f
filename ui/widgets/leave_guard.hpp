#pragma once

#include <QCoreApplication>

#include <functional>
#include <optional>

class QWidget;

namespace inarow {

/// Stands before every way to another game. Leaving one usually costs nothing, and then it asks
/// nothing.
class LeaveGuard {
    Q_DECLARE_TR_FUNCTIONS(LeaveGuard)

public:
    struct Warning {
        QString question;
        QString consequence;
        /// The words on the button that goes ahead.
        QString consent;
    };

    explicit LeaveGuard(QWidget& window) : window_(window) {}

    void setWarning(std::optional<Warning> warning) { warning_ = std::move(warning); }
    /// Calls `leave` at once if there is no warning, or else when the person has agreed.
    void pass(const std::function<void()>& leave) const;

private:
    QWidget& window_;
    std::optional<Warning> warning_;
};

} // namespace inarow
