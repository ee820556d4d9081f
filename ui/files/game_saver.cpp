#include "ui/files/game_saver.hpp"

#include "ui/files/recent_files.hpp"
#include "ui/widgets/actions.hpp"

#include <QFileDialog>

namespace inarow {
namespace {

using formats::Format;
using formats::GameFile;

bool isFrom(const GameSource& source, const QString& path) {
    return source.pick && QFileInfo(source.path) == QFileInfo(path);
}

/// Where the game that was picked is in the file, unless another program has changed that since.
std::optional<int> placeIn(const GameFile& file, const GameSource& source) {
    const int place = source.pick.value().index;
    const auto textIn = [&](const GameFile& games) {
        const formats::Result<formats::LoadedGame> built = source.build(games, place, {});
        const auto* const game = std::get_if<formats::LoadedGame>(&built);
        return game != nullptr ? formats::write(game->record, Format::InARow) : QByteArray();
    };
    const bool found = std::ranges::count(formats::writableFormats, file.format()) > 0 &&
                       place < file.count() && textIn(file) == textIn(source.pick.value().file);
    return found ? std::optional(place) : std::nullopt;
}

} // namespace

GameSaver::GameSaver(MainWindow& window, Autosave& autosave, Collection& collection,
                     Settings& settings, Notices& notices)
    : Exporter(window, settings, notices),
      saveAs(makeAction(this, "saveAs", tr("&Save as…"),
                        [this, &autosave] {
                            askForPath(
                                {.game = autosave.snapshot(), .source = collection_.onBoard});
                        },
                        {QKeySequence::Save, tr("Ctrl+Shift+S")})),
      collection_(collection) {
    window.plug(MainWindow::Slot::Files, saveAs);
}

void GameSaver::save(const Autosave::Snapshot& game, const Continuation& then) {
    askForPath({game, then});
}

void GameSaver::askForPath(const Request& request) {
    QStringList filters;
    QStringList extensions;
    for (const Format format : formats::writableFormats) {
        extensions.append(formats::extensionOf(format));
        filters.append(tr("%1 (*.%2)").arg(formats::titleOf(format), extensions.last()));
    }
    QFileDialog* const dialog =
        askWhere(tr("Save as"), request.game.record.spec, filters, extensions);
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog, request](const QString& path) {
        const Format filtered =
            formats::formatOfPath('.' + dialog->defaultSuffix()).value_or(Format::InARow);
        const Request named{request.game, request.then, request.source, path,
                            formats::formatOfPath(path).value_or(filtered)};
        run([this, named] { return inspect(named); });
    });
}

GameSaver::Continuation GameSaver::proceed(const Request& request) {
    return [this, request] { run([this, request] { return checkLosses(request); }); };
}

GameSaver::Continuation GameSaver::inspect(const Request& request) {
    if (!QFileInfo::exists(request.path))
        return checkLosses(request);
    const std::optional<GameFile> file = formats::gamesAt(request.path);
    if (!file || file->count() == 1)
        return [this, request] {
            askToReplace(request.path, proceed(request), [this, request] { askForPath(request); });
        };
    Request over = request;
    if (request.source && isFrom(*request.source, request.path))
        over.place = placeIn(*file, *request.source);
    if (over.place)
        over.format = file->format();
    return [this, over, count = file->count()] { askAboutGames(over, count); };
}

void GameSaver::askAboutGames(const Request& request, int count) {
    const QString holds =
        tr("%1 holds %Ln games.", nullptr, count).arg(QFileInfo(request.path).fileName());
    const Answer rename = anotherName([this, request] { askForPath(request); });
    if (!request.place) {
        ask(tr("Save as"), holds + '\n' + tr("Replacing the file would erase them all."),
            {rename, {"replaceAll", tr("&Replace them all"), proceed(request)}});
        return;
    }
    const int number = *request.place + 1;
    ask(tr("Save as"),
        holds + '\n' + tr("This one can go back in its place, and the others stay as they are."),
        {{"writeBack", tr("&Replace game %1").arg(number), proceed(request)}, rename});
}

GameSaver::Continuation GameSaver::checkLosses(const Request& request) {
    const formats::Losses losses = formats::losses(request.game.record, request.format);
    if (losses.obstacle.isEmpty() && losses.lost.isEmpty())
        return write(request, true);
    return [this, request, losses] { warnOfLosses(request, losses); };
}

void GameSaver::warnOfLosses(const Request& request, const formats::Losses& losses) {
    const QString name = QFileInfo(request.path).fileName();
    const bool possible = losses.obstacle.isEmpty();
    const QString loss = possible
                             ? tr("%1 will leave out:\n• %2").arg(name, losses.lost.join("\n• "))
                             : tr("The game cannot be saved as %1: %2.").arg(name, losses.obstacle);
    std::vector<Answer> answers;
    if (possible)
        answers.push_back({"saveAnyway", tr("&Save anyway"), [this, request] {
                               run([this, request] { return write(request, false); });
                           }});
    answers.push_back(
        {"anotherFormat", tr("Another &format…"), [this, request] { askForPath(request); }});
    ask(tr("Save as"), loss + "\n\n" + tr("An .inarow file holds everything."), answers);
}

GameSaver::Continuation GameSaver::write(const Request& request, bool whole) {
    const Record& record = request.game.record;
    const DiskError error = request.place
                                ? formats::replaceGame(request.path, *request.place, record)
                                : formats::writeFile(request.path, record, request.format);
    return [this, request, whole, error,
            file = request.place ? formats::gamesAt(request.path) : std::nullopt] {
        reportWritten(request.path, error);
        if (error)
            return;
        noteRecentFile(settings(), request.path);
        if (file)
            noteRewritten(request.path, *file);
        if (whole || request.then)
            request.game.noteSaved();
        if (request.then)
            request.then();
    };
}

// So that the list of its games, and the next write-back, start from what it holds now.
void GameSaver::noteRewritten(const QString& path, const GameFile& file) {
    const auto refresh = [&](GameSource& source) {
        if (isFrom(source, path) && source.pick.value().index < file.count())
            source.pick.value().file = file;
    };
    refresh(collection_.source);
    if (collection_.onBoard)
        refresh(*collection_.onBoard);
}

} // namespace inarow
