#pragma once

#include "ui/learn/card.hpp"

#include <QFrame>

class QLabel;

namespace inarow {

/// A picture and a name, over a button for each way to play.
class GameTile : public QFrame {
    Q_OBJECT

public:
    GameTile(Card::Picture picture, const QString& title, const QString& rule);

    /// A screen reader is given the spoken name, which says what the text leaves to the title.
    QPushButton* addButton(const char* name, const QString& text, const QString& spoken);

    /// The least width that cuts off no word.
    int leastWidth() const;
    /// Sizes the picture for a tile so wide, and shows the rule if there is room.
    void suit(int width);

private:
    QWidget* picture_;
    QLabel* title_;
    QLabel* rule_;
    QLayout* buttons_;
};

} // namespace inarow
