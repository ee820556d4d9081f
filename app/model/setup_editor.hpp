#pragma once

#include <inarow/position.hpp>

#include <QObject>

namespace inarow {

/// A position being set up, stone by stone.
class SetupEditor : public QObject {
    Q_OBJECT

public:
    /// Starts from the stones of this position.
    explicit SetupEditor(const Position& from, QObject* parent = nullptr);

    const Setup& setup() const { return setup_; }
    const Position& position() const { return position_; }
    Colour brush() const { return brush_; }
    /// Why play cannot start from here, if it cannot.
    std::optional<Message> error() const;

    void setBrush(Colour colour);
    void setToMove(Colour colour);
    /// Removes the stone on the cell, or else puts one of the brush's colour there.
    void toggle(Cell cell);
    void clear();

signals:
    void changed();

private:
    void rebuild();

    Setup setup_;
    Position position_;
    Colour brush_ = Colour::Black;
};

} // namespace inarow
