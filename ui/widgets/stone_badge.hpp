#pragma once

#include "ui/board/stone_art.hpp"
#include "ui/widgets/font_scale.hpp"

#include <QPainter>
#include <QWidget>

namespace inarow {

/// A stone to stand beside a name.
class StoneBadge : public QWidget {
public:
    explicit StoneBadge(int side) { setFixedSize(withFont({side, side})); }

    void setStone(Colour colour, const BoardLook& look) {
        if (colour == colour_ && look == look_)
            return;
        colour_ = colour;
        look_ = look;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        look_.dark = themeIsDark();
        if (colour_ != Colour::None) {
            paintStoneBadge(painter, rect(), colour_, look_);
            return;
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().placeholderText(), 1.5, Qt::DotLine));
        painter.drawEllipse(QRectF(rect()).center(), width() * 0.4, width() * 0.4);
    }

private:
    Colour colour_ = Colour::None;
    BoardLook look_;
};

} // namespace inarow
