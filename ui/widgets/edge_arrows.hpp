#pragma once

#include "ui/board/board_widget.hpp"

namespace inarow {

/// Arrows at the edge of a board's view, to the latest stones and the fours that lie beyond it.
/// Each is a button that goes there.
class EdgeArrows : public QObject {
    Q_OBJECT

public:
    /// They keep clear of the obstacle, which is a child of the board.
    EdgeArrows(BoardWidget& board, QWidget& obstacle);

    /// Of those that lie the same way, the first gets the arrow.
    void setFours(std::vector<StandingThreat> fours);
    /// Call when the view, the position or the obstacle has changed.
    void place();
    /// Goes to each in turn of the places that are out of view, and puts the cursor there.
    void followNext();

signals:
    void placed(bool any);
    /// The view has gone to what this describes.
    void followed(const QString& text, const inarow::Overlay& overlay);
    /// A four has come about out of view.
    void noticed(const QString& text);

private:
    struct Target {
        Cell cell;
        Colour colour = Colour::None;
        /// Those of a four. Without them the target is a stone.
        std::optional<Row> stones{};

        /// The cell to centre on.
        Cell focus() const;
    };
    class Arrow;

    std::vector<Target> targets() const;
    std::vector<Target> targetsToPointAt() const;
    bool isInView(const Target& target) const;
    QPointF towards(const Target& target) const;
    std::optional<QRect> roomFor(const Target& target, const QRegion& taken) const;
    QString describe(const Target& target) const;
    void follow(const Target& target, bool withCursor);

    BoardWidget& board_;
    const QWidget& obstacle_;
    std::vector<StandingThreat> fours_;
    std::vector<Arrow*> arrows_;
    /// Where in targets() followNext() starts to look.
    std::size_t next_ = 0;
};

} // namespace inarow
