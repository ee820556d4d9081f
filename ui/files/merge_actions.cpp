#include "ui/files/merge_actions.hpp"

#include "app/formats/merging.hpp"
#include "ui/files/recent_files.hpp"
#include "ui/widgets/actions.hpp"

#include <QFileDialog>

#include <utility>

namespace inarow {
namespace {

Record treeToGrow(const Record& open) {
    if (open.imported)
        return open;
    Record copy{.spec = open.spec,
                .setup = open.setup,
                .participants = open.participants,
                .date = open.date,
                .tree = open.tree,
                .head = open.head,
                .title = open.title,
                .event = open.event,
                .round = open.round};
    Notes notes = copy.tree.notes(NodeId::Root);
    std::erase_if(notes.properties, [](const Property& each) { return each.name == "ONLINE"; });
    copy.tree.setNotes(NodeId::Root, notes);
    return copy;
}

} // namespace

MergeActions::MergeActions(MainWindow& window, GameController& controller, const Settings& settings,
                           Notices& notices)
    : QObject(&window), window_(window), controller_(controller), settings_(settings),
      notices_(notices),
      cancel_(makeAction(this, "cancelMerge", tr("Cancel"), [this] { stop(); })) {
    QAction* const merge =
        makeAction(this, "merge", tr("Merge &files into this tree…"), [this] { askForFiles(); });
    window.plug(MainWindow::Slot::Files, merge);
    const auto offer = [this, merge] {
        merge->setVisible(controller_.studying());
        if (!controller_.permissions().editHistory)
            stop();
    };
    connect(&controller, &GameController::changed, this, offer);
    offer();

    connect(&controller.model(), &GameModel::gameLoaded, this, &MergeActions::stop);
    // What was done to the tree meanwhile must be in the merged one.
    connect(&controller.model(), &GameModel::recordChanged, this, [this] { start(paths_); });
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        stop();
        notices_.on(Notices::Topic::Report).display(reason, true);
    });
}

void MergeActions::askForFiles() {
    auto* const dialog = new QFileDialog(&window_, tr("Merge files"), recentFolder(settings_));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters({tr("Games (%1)").arg(formats::filePatterns()), tr("All files (*)")});
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
        window_.leaveGuard().confirm([this, paths] { start(paths); });
    });
    dialog->open();
}

void MergeActions::start(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    paths_ = paths;
    notices_.on(Notices::Topic::Reading).setProgress(0);
    notices_.on(Notices::Topic::Reading).display(tr("Merging…"), false, cancel_);
    job_.start([this, paths, tree = treeToGrow(controller_.model().record())](
                   const std::stop_token& stopping, const BackgroundJob::Post& post) {
        const auto merger = std::make_shared<formats::Merger>(tree);
        int shown = 0;
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const auto progress = [&](double done) {
                const auto percent =
                    static_cast<int>((100 * index + qRound(100 * done)) / paths.size());
                if (std::exchange(shown, percent) != percent)
                    post([this, percent] {
                        notices_.on(Notices::Topic::Reading).setProgress(percent);
                    });
            };
            merger->add(QFileInfo(paths[index]).fileName(),
                        formats::GameFile::fromPath(paths[index], {.stop = stopping}),
                        {.stop = stopping, .progress = progress});
        }
        const auto game = merger->merged() > 0 ? std::make_shared<Game>(*merger->tree()) : nullptr;
        post([this, merger, game] {
            stop();
            if (game)
                apply(*game);
            report(*merger);
        });
    });
}

void MergeActions::stop() {
    job_.cancel();
    if (!std::exchange(paths_, {}).isEmpty())
        notices_.withdraw(Notices::Topic::Reading);
}

void MergeActions::apply(const Game& game) {
    const GameModel& model = controller_.model();
    if (game.record().imported) {
        // A tree that gives up its opening rule has other nodes.
        const bool sameNodes = game.record().spec == model.record().spec;
        controller_.rewrite(UndoStack::Change::Merge, game,
                            sameNodes ? model.viewedNode() : game.head());
        return;
    }
    controller_.noteHelp(); // The game in play can be come back to.
    Game tree = game;
    tree.setImported(true);
    controller_.open(std::move(tree));
}

void MergeActions::report(const formats::Merger& merger) {
    constexpr qsizetype mostLines = 5;
    QStringList lines{tr("Games merged: %L1.").arg(merger.merged())};
    if (!merger.leftOut().isEmpty())
        lines << tr("Left out: %L1.").arg(merger.leftOut().size());
    lines = QStringList{lines.join(' ')} + (merger.leftOut() + merger.warnings()).mid(0, mostLines);
    if (merger.leftOut().size() + merger.warnings().size() > mostLines)
        lines << QStringLiteral("…");
    notices_.on(Notices::Topic::Report).display(lines.join('\n'), !merger.leftOut().isEmpty());
}

} // namespace inarow
