#include "ui/explorer/explorer_page.hpp"

#include "app/model/phrases.hpp"
#include "ui/explorer/filter_form.hpp"
#include "ui/explorer/found_games.hpp"
#include "ui/explorer/played_moves.hpp"
#include "ui/widgets/line_label.hpp"

#include <QBoxLayout>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QPushButton>

namespace inarow {

ExplorerPage::ExplorerPage(const QString& database, const GameLibrary& library,
                           GameController& controller, BoardWidget& board, QWidget* parent)
    : QWidget(parent), library_(library), controller_(controller), board_(board),
      explorer_(std::make_shared<database::Explorer>(database, library)), form_(new FilterForm),
      status_(makeParagraph(tr("Searching…"))), otherBoard_(new QPushButton),
      moves_(new PlayedMoves), games_(new FoundGames) {
    status_->setObjectName("explorerStatus");
    status_->setProperty("quiet", true);
    status_->setMinimumWidth(1);
    otherBoard_->setObjectName("exploreOtherBoard");
    otherBoard_->setAutoDefault(true);
    otherBoard_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusProxy(form_);

    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 8, 6, 6);
    layout->addWidget(form_);
    layout->addWidget(status_);
    layout->addWidget(otherBoard_);
    layout->addWidget(moves_, 1);
    layout->addWidget(games_, 1);
    layout->addStretch();
    for (QWidget* const each : std::array<QWidget*, 3>{otherBoard_, moves_, games_})
        each->hide();

    connect(&controller.model(), &GameModel::positionChanged, this, &ExplorerPage::startAfresh);
    connect(form_, &FilterForm::changed, this, &ExplorerPage::startAfresh);
    connect(moves_, &PlayedMoves::pointedChanged, this, &ExplorerPage::draw);
    connect(moves_, &PlayedMoves::chosen, this, [this](const std::vector<Move>& twins) {
        if (!outOfDate_)
            emit moveChosen(twins);
    });
    connect(games_, &QListWidget::activated, this,
            [this](const QModelIndex& index) { openGame(index.row()); });
    connect(games_, &FoundGames::endReached, this, [this] {
        if (games_->count() == mostGames_) {
            mostGames_ += mostGames_ / 2;
            lookUp();
        }
    });
    connect(otherBoard_, &QPushButton::clicked, this,
            [this] { emit gameChosen({.spec = usualSpec_, .imported = true}, NodeId::Root); });
    connect(&controller.model(), &GameModel::gameLoaded, &fetching_, &BackgroundJob::cancel);
    for (const BackgroundJob* const job : {&lookingUp_, &fetching_})
        connect(job, &BackgroundJob::failed, status_, &QLabel::setText);
}

void ExplorerPage::showEvent(QShowEvent* /*event*/) {
    if (watcher_ == nullptr) {
        // The folder above tells when the games' own is made.
        watcher_ = new QFileSystemWatcher(this);
        connect(watcher_, &QFileSystemWatcher::directoryChanged, this, [this](const QString& path) {
            const QString games = library_.gamesFolder();
            if (path == games || !watcher_->directories().contains(games))
                followLibrary();
        });
    }
    followLibrary();
}

void ExplorerPage::hideEvent(QHideEvent* /*event*/) {
    lookingUp_.cancel();
    board_.setOverlay(BoardWidget::Layer::Analysis, {});
}

void ExplorerPage::followLibrary() {
    const QString games = library_.gamesFolder();
    for (const QString& folder : {QFileInfo(games).path(), games}) {
        if (!watcher_->directories().contains(folder))
            watcher_->addPath(folder);
    }
    explorer_->noteLibraryChange();
    lookUp();
}

void ExplorerPage::startAfresh() {
    outOfDate_ = true;
    mostGames_ = gamesAtATime;
    draw();
    lookUp();
}

void ExplorerPage::lookUp() {
    if (!isVisible())
        return;
    lookingUp_.start([this, explorer = explorer_, position = controller_.model().viewed(),
                      filter = form_->filter(), most = mostGames_](
                         const std::stop_token& stop, const BackgroundJob::Post& post) {
        const database::Exploration found = explorer->lookUp(position, filter, most, stop);
        if (!stop.stop_requested())
            post([this, found, contents = explorer->contents()] { receive(found, contents); });
    });
}

void ExplorerPage::receive(const database::Exploration& found,
                           const std::shared_ptr<const database::Contents>& contents) {
    const GameSpec& spec = controller_.model().record().spec;
    const BoardStyle style = board_.look().style;
    found_ = found;
    form_->offer(contents, spec, style);
    // Of twins, only one may be on offer, and it is the one to name.
    const std::vector<Cell> offers = controller_.model().viewed().offers();
    for (database::PlayedMove& played : found_.moves) {
        std::stable_partition(played.moves.begin(), played.moves.end(), [&offers](Move twin) {
            return twin.isStone() && std::ranges::count(offers, twin.cell()) > 0;
        });
    }
    moves_->display(found_.moves);
    games_->display(found.games, style);
    if (std::exchange(outOfDate_, false)) {
        moves_->scrollToTop();
        games_->scrollToTop();
    }

    const bool boardHasGames = std::ranges::any_of(contents->rules, [&spec](const auto& rules) {
        return database::sameBoard(rules.spec, spec);
    });
    status_->setText(status(boardHasGames));
    moves_->setVisible(boardHasGames);
    games_->setVisible(boardHasGames);
    if (!contents->rules.empty()) {
        usualSpec_ = contents->rules.front().spec;
        usualSpec_.opening = Opening::Free;
        //: %1 is a game, such as "Renju", and %2×%3 its board.
        otherBoard_->setText(tr("Explore %1 %2×%3")
                                 .arg(Phrases::game(usualSpec_))
                                 .arg(usualSpec_.width)
                                 .arg(usualSpec_.height));
    }
    otherBoard_->setVisible(!contents->rules.empty() && !database::sameBoard(usualSpec_, spec));
    draw();
    if (!found.moves.empty())
        controller_.noteHelp();
}

QString ExplorerPage::status(bool boardHasGames) const {
    if (!found_.error.isEmpty())
        return tr("The database cannot be used: %1.").arg(found_.error);
    if (!boardHasGames)
        return tr("Your library and the database have no game on this board. The Game menu imports "
                  "more.");
    if (form_->yearsUnreadable())
        return tr("Type years as 2019 or 2015-2020.");
    const database::Tally& total = found_.total;
    if (total.games == 0)
        return form_->filter() == database::Filter() ? tr("No game reached this position.")
                                                     : tr("No game here fits the filters.");
    QString games = total.games == 1 ? tr("1 game") : tr("%Ln games", nullptr, total.games);
    if (!total.score())
        return games;
    //: %1 is "12 games", %2 a colour such as "Black", and %3 its score, such as "54%".
    return tr("%1 · %2 %3")
        .arg(games, Phrases::colour(found_.side, board_.look().style),
             PlayedMoves::scoreText(total));
}

void ExplorerPage::draw() {
    if (isVisible())
        board_.setOverlay(BoardWidget::Layer::Analysis, outOfDate_ ? Overlay() : moves_->overlay());
}

void ExplorerPage::openGame(int row) {
    if (row < 0 || row >= std::ssize(found_.games))
        return;
    const database::FoundGame& game = found_.games[row];
    if (!game.path.isEmpty()) {
        fetching_.cancel();
        emit fileChosen(game.path, game.place);
        return;
    }
    fetching_.start([this, explorer = explorer_, number = game.number, key = found_.key](
                        const std::stop_token& stop, const BackgroundJob::Post& post) {
        post([this, fetched = explorer->fetch(number, key, stop)] {
            if (const auto* const stored = std::get_if<database::Explorer::StoredGame>(&fetched))
                emit gameChosen(stored->record, stored->node);
            else
                status_->setText(
                    tr("The game cannot be opened: %1.").arg(std::get<QString>(fetched)));
        });
    });
}

} // namespace inarow
