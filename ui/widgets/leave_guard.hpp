#pragma once

#include <QCoreApplication>

#include <functional>
#include <optional>

class QWidget;

namespace inarow {

/// Stands before every way to another game, and before quitting. Leaving one usually costs nothing,
/// and then it asks nothing.
class LeaveGuard {
    Q_DECLARE_TR_FUNCTIONS(LeaveGuard)

public:
    struct Warning {
        QString question;
        QString consequence;
        /// The words on the button that goes ahead.
        QString consent;
    };

    using Step = std::function<void()>;

    /// Knows which games are not on disk.
    class Saving {
    public:
        virtual ~Saving() = default;
        /// Calls `leave` once the open game is safe, or has been given up.
        virtual void beforeLeaving(const Step& leave) = 0;
        /// If not, it closes the window later, once every game is safe or has been given up.
        virtual bool mayQuit() = 0;
    };

    explicit LeaveGuard(QWidget& window) : window_(window) {}

    void setWarning(std::optional<Warning> warning) { warning_ = std::move(warning); }
    void setSaving(Saving* saving) { saving_ = saving; }
    /// Calls `leave` at once if there is no warning, or else when the person has agreed.
    void confirm(const Step& leave) const;
    bool mayQuit() const { return saving_ == nullptr || saving_->mayQuit(); }

private:
    void warn(const Step& leave) const;

    QWidget& window_;
    std::optional<Warning> warning_;
    Saving* saving_ = nullptr;
};

} // namespace inarow
