#pragma once

#include "ui/widgets/main_window.hpp"

#include <QFrame>

class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

namespace inarow {

/// A strip of plain text across the top of the window, with a button. Play goes on under it.
class Notice : public QFrame {
    Q_OBJECT

public:
    Notice();

    /// With no action, the button dismisses the notice.
    void display(const QString& text, bool alarming, QAction* action = nullptr);
    /// Adds a button that opens the menu, until the next display().
    void offer(QMenu& menu);
    void setProgress(int percent);
    QString text() const;

private:
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* choices_;
    QPushButton* button_;
    QAction* action_ = nullptr;
};

/// The window's notices about files, one for each topic. Each is made when it is first needed.
class Notices : public QObject {
    Q_OBJECT

public:
    enum class Topic : std::uint8_t { Saving, Settings, Reading, Report, Writing };

    explicit Notices(MainWindow& window) : QObject(&window), window_(window) {}

    Notice& on(Topic topic);
    void withdraw(Topic topic);

private:
    MainWindow& window_;
    std::array<Notice*, 5> notices_{};
};

} // namespace inarow
