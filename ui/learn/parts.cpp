#include "ui/learn/parts.hpp"

#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/theme.hpp"

#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace inarow {

QFont scaledFont(qreal scale, QFont::Weight weight) {
    QFont font;
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QLabel* makeText(qreal scale, QFont::Weight weight) {
    QLabel* const label = makeParagraph();
    label->setFont(scaledFont(scale, weight));
    return label;
}

QLabel* makeQuietText(const QString& text) {
    QLabel* const label = makeParagraph(text);
    label->setProperty("quiet", true);
    return label;
}

QPushButton* makeTab(const char* name, const QString& text, const char* iconName) {
    auto* const tab = new QPushButton(icon(iconName), text);
    tab->setObjectName(name);
    tab->setIconSize(withFont({20, 20}));
    tab->setProperty("tab", true);
    tab->setCheckable(true);
    tab->setAutoDefault(true);
    return tab;
}

QPushButton* makeSoftButton(const char* name, const QString& text) {
    auto* const button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("soft", true);
    button->setAutoDefault(true);
    return button;
}

QProgressBar* makeProgressBar() {
    auto* const bar = new QProgressBar;
    bar->setProperty("thin", true);
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    return bar;
}

void paintTick(QPainter& painter, const QPointF& centre) {
    const qreal radius = withFont(11);
    painter.setPen(QPen(themeColours().panel, 1.5));
    painter.setBrush(QColor(0x17804F));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(Qt::white, radius / 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{centre + QPointF(-0.42, 0.03) * radius,
                                   centre + QPointF(-0.12, 0.34) * radius,
                                   centre + QPointF(0.42, -0.3) * radius});
}

} // namespace inarow
