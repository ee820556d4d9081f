#pragma once

#include "app/progress/progress.hpp"

#include <QPushButton>

namespace inarow {

/// A button with the current profile's name. Its menu switches, adds, renames and removes.
class ProfileSwitcher : public QPushButton {
    Q_OBJECT

public:
    explicit ProfileSwitcher(Progress& progress, QWidget* parent = nullptr);

private:
    void refresh();
    void fillMenu();
    /// With no profile, the name is for a new one.
    void askForName(const QString& profile);
    void askToRemove();

    Progress& progress_;
};

} // namespace inarow
