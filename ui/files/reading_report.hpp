#pragma once

#include "app/storage/game_opener.hpp"
#include "ui/files/notices.hpp"

class QMenu;

namespace inarow {

/// What the window says about a game that comes in: how far the reading has got, what was left out
/// or guessed, and why it failed.
class ReadingReport : public QObject {
    Q_OBJECT

public:
    ReadingReport(GameOpener& opener, const GameModel& model, Notices& notices, QWidget& window);

signals:
    /// The person has chosen other rules for a file that names none.
    void rereadWanted(const inarow::GameSource& source);

private:
    void onOpened(const GameSource& source, const QStringList& warnings, Origin origin,
                  bool rulesGuessed);
    QMenu& otherRulesFor(const GameSource& source);
    void onFailed(const GameSource& source, const formats::ReadError& error);

    const GameModel& model_;
    Notices& notices_;
    QWidget& window_;
    QMenu* otherRules_ = nullptr;
    /// A quick read shows no progress.
    QTimer progressDelay_;
    QString reading_;
    int percent_ = 0;
};

} // namespace inarow
