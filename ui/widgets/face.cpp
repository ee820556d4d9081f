#include "ui/widgets/face.hpp"

#include "app/model/settings.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/icons.hpp"

#include <QPainter>

#include <algorithm>

namespace inarow {

QIcon faceIcon(int level) {
    return icon(("face-" + std::to_string(std::clamp(level, 1, topLevel))).c_str());
}

Face::Face(int side, QWidget* parent) : QWidget(parent) {
    setFixedSize(withFont({side, side}));
}

void Face::setLevel(int level) {
    if (std::exchange(level_, level) != level)
        update();
}

void Face::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    faceIcon(level_).paint(&painter, rect());
}

} // namespace inarow
