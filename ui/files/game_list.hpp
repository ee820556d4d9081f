#pragma once

#include "app/model/settings.hpp"
#include "app/platform/background_job.hpp"
#include "ui/files/game_card.hpp"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>
#include <QTimer>

#include <deque>

namespace inarow {

/// Games to choose from. A game is read, off the GUI thread, only when its row is looked at.
class GameList : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 64;

    GameList(const Settings& settings, QObject* parent);

    /// The card as one line, and the thumbnail.
    QVariant data(const QModelIndex& index, int role) const override;
    /// Empty until the game has been read, unless a list knows it sooner.
    virtual GameCard card(int row) const;

protected:
    /// It is called on another thread, so it must own all that it touches.
    using Fetch = std::function<formats::Result<formats::LoadedGame>(const std::stop_token&)>;

    /// Names the row's game, wherever the row moves.
    virtual QString key(int row) const = 0;
    virtual Fetch fetch(int row) const = 0;

private:
    struct Preview {
        GameCard card{};
        QPixmap thumbnail{};
    };
    struct Request {
        QString key;
        Fetch fetch;
    };

    Preview preview(int row) const;
    void fetchNext();
    void store(const QString& key, Preview preview);
    QPixmap thumbnailOf(const Position& position) const;

    const Settings& settings_;
    QCache<QString, Preview> previews_{400};
    /// The oldest first. Looking at a row adds to them, which a const model has to allow.
    mutable std::deque<Request> requests_;
    mutable QTimer nextFetch_;
    std::optional<QString> fetching_;
    BackgroundJob job_;
};

} // namespace inarow
