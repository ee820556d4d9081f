#include "ui/files/game_list.hpp"

#include "ui/board/board_picture.hpp"
#include "ui/board/framing.hpp"

#include <QPainter>

namespace inarow {

GameList::GameList(const Settings& settings, QObject* parent)
    : QAbstractListModel(parent), settings_(settings) {
    nextFetch_.setSingleShot(true);
    connect(&nextFetch_, &QTimer::timeout, this, &GameList::fetchNext);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        store(fetching_.value_or(QString()),
              {GameCard::of({}, {formats::ReadError::Kind::Unavailable, reason})});
    });
}

QVariant GameList::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole)
        return card(index.row()).text();
    return role == Qt::DecorationRole ? preview(index.row()).thumbnail : QVariant();
}

GameCard GameList::card(int row) const {
    return preview(row).card;
}

GameList::Preview GameList::preview(int row) const {
    // More than fit on a screen. Rows that were scrolled past are forgotten.
    constexpr std::size_t mostRequests = 48;
    const QString name = key(row);
    if (const Preview* const known = previews_.object(name))
        return *known;
    if (name != fetching_ && std::ranges::count(requests_, name, &Request::key) == 0) {
        requests_.push_back({name, fetch(row)});
        if (requests_.size() > mostRequests)
            requests_.pop_front();
        nextFetch_.start();
    }
    return {};
}

void GameList::fetchNext() {
    if (fetching_ || requests_.empty())
        return;
    const Request request = std::move(requests_.back());
    requests_.pop_back();
    fetching_ = request.key;
    job_.start([this, request](const std::stop_token& stop, const BackgroundJob::Post& post) {
        formats::Result<formats::LoadedGame> result = request.fetch(stop);
        if (const auto* const error = std::get_if<formats::ReadError>(&result)) {
            post(
                [this, key = request.key, card = GameCard::of({}, *error)] { store(key, {card}); });
            return;
        }
        const auto game =
            std::make_shared<Game>(std::get<formats::LoadedGame>(std::move(result)).record);
        post([this, key = request.key, game] {
            store(key, {GameCard::of(*game), thumbnailOf(game->position())});
        });
    });
}

void GameList::store(const QString& key, Preview preview) {
    previews_.insert(key, new Preview(std::move(preview)));
    fetching_.reset();
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
    fetchNext();
}

// Drawn large and then reduced, so that stones stay round on a board of the usual size.
QPixmap GameList::thumbnailOf(const Position& position) const {
    const BoardLook look = BoardLook::of(position.spec(), *settings_);
    const int drawnSide = (look.solid() ? 4 : 2) * thumbnailSide;
    QImage image(drawnSide, drawnSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const Board& board = position.board();
    paintBoardPicture(
        painter, image.rect(), position, look,
        {.cells = cellsToFrame(board), .widestDot = isOfUsualSize(board) ? 0 : drawnSide / 14.0});
    painter.end();

    const qreal ratio = qGuiApp->devicePixelRatio();
    QPixmap thumbnail = QPixmap::fromImage(
        image.scaledToWidth(qRound(thumbnailSide * ratio), Qt::SmoothTransformation));
    thumbnail.setDevicePixelRatio(ratio);
    return thumbnail;
}

} // namespace inarow
