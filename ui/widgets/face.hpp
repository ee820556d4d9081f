#pragma once

#include <QIcon>
#include <QWidget>

namespace inarow {

/// The face of the character at one of the computer's levels.
QIcon faceIcon(int level);

/// The same, to stand beside a name. It is decoration, and says nothing to a screen reader.
class Face : public QWidget {
public:
    explicit Face(int side, QWidget* parent = nullptr);

    void setLevel(int level);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int level_ = 1;
};

} // namespace inarow
