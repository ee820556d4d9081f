#include "ui/widgets/panel_splitter.hpp"

#include <QAction>
#include <QEvent>

namespace inarow {

PanelSplitter::PanelSplitter(QWidget* board, QWidget* panel, Settings& settings, QWidget* parent)
    : QSplitter(parent), wide(new QAction(tr("Wide side &panel"), this)), panel_(panel),
      settings_(settings) {
    setHandleWidth(12);
    setChildrenCollapsible(false);
    addWidget(board);
    addWidget(panel);
    setStretchFactor(0, 1);
    handle(1)->setAccessibleName(tr("Width of the side panel"));
    handle(1)->setAttribute(Qt::WA_Hover);

    wide->setObjectName("widePanel");
    wide->setCheckable(true);
    connect(wide, &QAction::triggered, this, [this](bool checked) {
        settings_.set(&Preferences::panelWidth, checked ? width() * 45 / 100 : 0);
    });
    connect(this, &QSplitter::splitterMoved, this, [this] {
        settings_.set(&Preferences::panelWidth,
                      panel_->width() > panel_->minimumWidth() ? panel_->width() : 0);
    });
    connect(&settings, &Settings::changed, this, &PanelSplitter::fit);
}

bool PanelSplitter::event(QEvent* event) {
    const bool handled = QSplitter::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest ||
        event->type() == QEvent::Show)
        fit();
    return handled;
}

// However small the window gets, the board keeps a third of it.
void PanelSplitter::fit() {
    wide->setChecked(settings_->panelWidth > 0);
    const int room = width() - handleWidth();
    const int panel =
        std::max(panel_->minimumWidth(), std::min(settings_->panelWidth, room * 2 / 3));
    if (panel != panel_->width())
        setSizes({room - panel, panel});
}

} // namespace inarow
