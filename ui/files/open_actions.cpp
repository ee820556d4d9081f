#include "ui/files/open_actions.hpp"

#include "app/text/heading.hpp"
#include "ui/files/game_chooser.hpp"
#include "ui/files/library_dialog.hpp"
#include "ui/files/reading_report.hpp"
#include "ui/files/recent_files.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/window_title.hpp"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace inarow {
namespace {

/// The first file in the data, or else its text.
std::optional<GameSource> sourceIn(const QMimeData* data) {
    if (data == nullptr)
        return std::nullopt;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile())
            return GameSource{.path = url.toLocalFile()};
    }
    if (data->hasText())
        return GameSource{.kind = GameSource::Kind::Text, .text = data->text().toUtf8()};
    return std::nullopt;
}

} // namespace

OpenActions::OpenActions(MainWindow& window, Autosave& autosave, Settings& settings,
                         Notices& notices)
    : QObject(&window), paste(makeAction(this, "paste", tr("&Paste a game"),
                                         [this] { take(QGuiApplication::clipboard()->mimeData()); },
                                         {QKeySequence::Paste})),
      window_(window), autosave_(autosave), settings_(settings), notices_(notices),
      opener_(autosave) {
    plugActions();
    connect(&opener_, &GameOpener::opened, this,
            [this](const GameSource& source, const QStringList& /*warnings*/, Origin origin) {
                remember(source, origin);
            });
    connect(&autosave.controller(), &GameController::aboutToLeaveGame, this,
            &OpenActions::onLeavingGame);
    connect(&autosave.controller().model(), &GameModel::gameLoaded, this,
            &OpenActions::onGameLoaded);
    connect(&opener_, &GameOpener::foundSeveral, this, &OpenActions::choose);
    connect(new ReadingReport(opener_, autosave.controller().model(), notices, window),
            &ReadingReport::rereadWanted, this, &OpenActions::open);
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void OpenActions::plugActions() {
    QAction* const library = makeAction(this, "library", tr("&Library…"), [this] { showLibrary(); },
                                        {tr("Ctrl+Shift+O")});
    library->setIcon(icon("library"));
    library->setIconText(tr("Library"));
    auto* const recent = new QMenu(tr("Open r&ecent"), &window_);
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });

    using Slot = MainWindow::Slot;
    window_.plug(Slot::Files, library);
    window_.plug(Slot::ToolBar, library);
    window_.plug(Slot::Files, makeAction(this, "open", tr("&Open…"), [this] { askForFile(); },
                                         {QKeySequence::Open}));
    window_.plug(Slot::Files, recent->menuAction());
    window_.plug(Slot::Files, otherGames_);
    otherGames_->setObjectName("otherGames");
    otherGames_->setShortcut(tr("Ctrl+G"));
    otherGames_->setVisible(false);
    connect(otherGames_, &QAction::triggered, this,
            [this] { window_.leaveGuard().confirm([this] { showChooser(); }); });
}

void OpenActions::askForFile() {
    auto* const dialog = new QFileDialog(&window_, tr("Open a game"), recentFolder(settings_));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Games (%1)").arg(formats::filePatterns()), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { open({.path = path}); });
    dialog->open();
}

void OpenActions::showLibrary() {
    auto* const dialog = new LibraryDialog(autosave_, settings_, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &LibraryDialog::chosen, this,
            [this](const QString& path) { open({.path = path}); });
    dialog->open();
}

void OpenActions::listRecentFiles(QMenu& menu) {
    constexpr int widestEntry = 420;
    menu.clear();
    for (const QString& path : settings_->recentFiles) {
        QString text = menu.fontMetrics().elidedText(QDir::toNativeSeparators(path).simplified(),
                                                     Qt::ElideLeft, widestEntry);
        menu.addAction(text.replace('&', "&&"), this, [this, path] { open({.path = path}); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear the list"), this,
                   [this] { settings_.set(&Preferences::recentFiles, {}); })
        ->setEnabled(!settings_->recentFiles.isEmpty());
}

bool OpenActions::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto* const drop = static_cast<QDropEvent*>(event);
    // What is dragged within the window, such as a comment's words, is no game.
    if (drop->source() != nullptr || !(drop->mimeData()->hasUrls() || drop->mimeData()->hasText()))
        return false;
    // Never the proposed action: after a move, the source would delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        take(drop->mimeData());
    return true;
}

void OpenActions::take(const QMimeData* data) {
    std::optional<GameSource> source = sourceIn(data);
    if (!source) {
        notices_.on(Notices::Topic::Report).display(tr("There is no file or text to open."), true);
        return;
    }
    if (source->kind == GameSource::Kind::Text)
        source->likely = autosave_.controller().model().record().spec;
    open(*source);
}

void OpenActions::open(const GameSource& source) {
    window_.leaveGuard().confirm([this, source] { opener_.open(source); });
}

void OpenActions::choose(const GameSource& source, const formats::GameFile& file) {
    collection_.source = source;
    collection_.source.pick = {file, 0};
    otherGames_->setVisible(true);
    showChooser();
}

void OpenActions::showChooser() {
    auto* const chooser = new GameChooser(collection_.source, settings_, &window_);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    connect(chooser, &QDialog::accepted, this,
            [this, chooser] { opener_.open(chooser->picked()); });
    chooser->open();
}

void OpenActions::remember(const GameSource& source, Origin origin) {
    if (source.pick)
        collection_ = {source, source};
    if (origin == Origin::ForeignFile) {
        noteRecentFile(settings_, source.path);
        fileName_ = source.name();
        showFileName();
    }
}

void OpenActions::showFileName() {
    if (!fileName_.isEmpty() && headingOf(autosave_.controller().model().record()).isEmpty())
        window_.setWindowTitle(plainWindowTitle(fileName_));
}

void OpenActions::onLeavingGame() {
    leftGames_[autosave_.controller().gameNumber()] = {std::exchange(fileName_, {}),
                                                       std::exchange(collection_.onBoard, {})};
}

void OpenActions::onGameLoaded() {
    if (const auto back = leftGames_.find(autosave_.controller().gameNumber());
        back != leftGames_.end()) {
        fileName_ = back->second.fileName;
        showFileName();
        collection_.onBoard = back->second.source;
        leftGames_.erase(back, leftGames_.end());
    } else if (leftGames_.size() > UndoStack::depth) {
        leftGames_.erase(leftGames_.begin());
    }
}

} // namespace inarow
