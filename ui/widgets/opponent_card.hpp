#pragma once

#include <QWidget>

class QLabel;

namespace inarow {

class Face;
class LineLabel;

/// Introduces a character: face, name, level and a line.
class OpponentCard : public QWidget {
    Q_OBJECT

public:
    explicit OpponentCard(QWidget* parent = nullptr);

    /// With a level that gives an even game, it says whether this is the one.
    void introduce(int level, int evenLevel = 0);

private:
    Face* face_;
    LineLabel* name_;
    LineLabel* level_;
    QLabel* line_;
};

} // namespace inarow
