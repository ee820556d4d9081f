#pragma once

#include "app/database/explorer.hpp"
#include "app/model/overlay.hpp"

#include <QTreeWidget>

namespace inarow {

/// The moves that were played in a position, each with its count and score.
class PlayedMoves : public QTreeWidget {
    Q_OBJECT

public:
    explicit PlayedMoves(QWidget* parent = nullptr);

    void display(const std::vector<database::PlayedMove>& moves);
    /// The same for the board, where the move under the pointer or the keys is lit.
    Overlay overlay() const;

    /// Such as "54%", or a dash.
    static QString scoreText(const database::Tally& tally);

signals:
    void chosen(const std::vector<inarow::Move>& twins);
    void pointedChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    bool event(QEvent* event) override;

private:
    static QString shortCount(int games);

    std::vector<database::PlayedMove> moves_;
    int hoveredRow_ = -1;
};

} // namespace inarow
