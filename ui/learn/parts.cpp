#include "ui/learn/parts.hpp"

#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/line_label.hpp"

#include <QProgressBar>
#include <QPushButton>

namespace inarow {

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

} // namespace inarow
