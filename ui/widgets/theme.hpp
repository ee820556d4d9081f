#pragma once

#include "app/model/settings.hpp"

#include <QPalette>

namespace inarow {

struct ThemeColours {
    QColor window;
    QColor panel;
    QColor hover;
    QColor line;
    QColor edge;
    QColor text;
    QColor quiet;
    QColor faint;
    QColor accent;
    QColor onAccent;
    QColor tint;
    QColor danger;
};

const ThemeColours& themeColours(bool dark);
/// The colours of the theme in force.
const ThemeColours& themeColours();

/// Keeps the application's palette and style in step with the settings and the system.
class ThemeFollower : public QObject {
    Q_OBJECT

public:
    explicit ThemeFollower(const Settings& settings, QObject* parent = nullptr);
    /// Puts back the system's palette, from which the next follower learns whether that is dark.
    ~ThemeFollower() override;

    void setSystemDark(bool dark);

private:
    void apply();

    const Settings& settings_;
    QPalette systemPalette_;
    bool systemDark_;
    std::optional<bool> applied_;
};

} // namespace inarow
