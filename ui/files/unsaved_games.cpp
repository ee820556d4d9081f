#include "ui/files/unsaved_games.hpp"

#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSessionManager>

namespace inarow {

UnsavedGames::UnsavedGames(MainWindow& window, Autosave& autosave, const SaveQueue& saves,
                           GameSaver& saver)
    : QObject(&window), window_(window), autosave_(autosave), saves_(saves), saver_(saver) {
    window.leaveGuard().setSaving(this);
    // The system is about to shut down, or the person to log out.
    connect(
        qGuiApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager& session) {
            if (autosave_.atRisk().empty())
                return;
            session.cancel();
            quitOrAsk();
        },
        Qt::DirectConnection);
}

void UnsavedGames::beforeLeaving(const LeaveGuard::Step& leave) {
    if (autosave_.allSaved() || !autosave_.openGameAtRisk())
        leave();
    else
        ask(tr("If you leave this game, you cannot go back to it until saving works again."),
            tr("&Leave anyway"), {autosave_.snapshot()}, leave);
}

// The last save may be the first to fail, so the window stays until it has been tried.
bool UnsavedGames::mayQuit() {
    if (quitting_ || autosave_.allSaved())
        return true;
    saving_.after(autosave_.flush(), [this] { quitOrAsk(); });
    return false;
}

void UnsavedGames::quitOrAsk() {
    const std::vector<Autosave::Snapshot> games = autosave_.atRisk();
    if (games.empty()) {
        quit();
        return;
    }
    ask(games.size() == 1 ? tr("If you quit now, the latest changes to a game are lost.")
                          : tr("If you quit now, the latest changes to %n games are lost.", nullptr,
                               static_cast<int>(games.size())),
        tr("&Quit anyway"), games, [this] { quit(); });
}

void UnsavedGames::quit() {
    const QScopedValueRollback decided(quitting_, true);
    window_.close();
}

void UnsavedGames::ask(const QString& consequence, const QString& consent,
                       const std::vector<Autosave::Snapshot>& games, const LeaveGuard::Step& go) {
    auto* const box = new QMessageBox(&window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("Save somewhere else?"));
    box->setTextFormat(Qt::PlainText);
    const DiskError& error = saves_.lastError();
    box->setText(error ? tr("Changes are not being saved: %1.").arg(*error) + "\n\n" + consequence
                       : consequence);
    QPushButton* const save = box->addButton(tr("&Save elsewhere…"), QMessageBox::AcceptRole);
    QPushButton* const anyway = box->addButton(consent, QMessageBox::DestructiveRole);
    save->setObjectName("saveElsewhere");
    anyway->setObjectName("leaveUnsaved");
    box->addButton(tr("Cancel"), QMessageBox::RejectRole)->setObjectName("cancel");
    box->setDefaultButton(save);
    connect(save, &QPushButton::clicked, this, [this, games, go] { saveEach(games, go); });
    connect(anyway, &QPushButton::clicked, this, go);
    box->open();
}

void UnsavedGames::saveEach(std::vector<Autosave::Snapshot> games, const LeaveGuard::Step& then) {
    if (games.empty()) {
        then();
        return;
    }
    const Autosave::Snapshot latest = std::move(games.back());
    games.pop_back();
    saver_.save(latest, [this, games, then] { saveEach(games, then); });
}

} // namespace inarow
