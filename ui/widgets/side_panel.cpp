#include "ui/widgets/side_panel.hpp"

#include "ui/widgets/move_list.hpp"
#include "ui/widgets/player_cards.hpp"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace inarow {

SidePanel::SidePanel(GameController& controller, const Settings& settings, QWidget* parent)
    : QWidget(parent), cards_(new PlayerCards(controller, settings)),
      moves_(new MoveList(controller.model(), settings)), pages_(new QTabWidget) {
    pages_->setTabBarAutoHide(true);
    // Every tab stays in sight, however narrow the panel.
    pages_->setUsesScrollButtons(false);
    pages_->setElideMode(Qt::ElideRight);
    pages_->addTab(moves_, tr("Moves"));

    auto* const card = new QFrame;
    card->setProperty("card", true);
    card_ = new QVBoxLayout(card);
    card_->setContentsMargins(4, 4, 4, 4);
    card_->addWidget(pages_, 1);

    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(cards_);
    layout->addWidget(card, 1);
}

void SidePanel::offerPage(QWidget* page, const QString& title, bool offered) {
    const int index = pages_->indexOf(page);
    if (!order_.contains(page))
        order_.append(page);
    if (offered && index < 0) {
        const auto hasTab = [this](QWidget* other) { return pages_->indexOf(other) >= 0; };
        const auto before = std::ranges::count_if(order_.first(order_.indexOf(page)), hasTab);
        pages_->insertTab(1 + static_cast<int>(before), page, title);
        fitTabs();
    } else if (!offered && index >= 0) {
        if (index == pages_->currentIndex())
            pages_->setCurrentIndex(0);
        pages_->removeTab(index);
        fitTabs();
    } else if (page->parent() == nullptr) {
        page->setParent(this);
        page->hide();
    }
}

void SidePanel::addBelowPages(QWidget* widget, bool first) {
    card_->insertWidget(first ? 1 : -1, widget);
}

void SidePanel::setUsualWidth(int width) {
    usualWidth_ = width;
    fitTabs();
}

void SidePanel::fitTabs() {
    constexpr int frame = 10;
    if (usualWidth_ > 0)
        setMinimumWidth(std::clamp(pages_->tabBar()->sizeHint().width() + frame, usualWidth_,
                                   usualWidth_ * 3 / 2));
}

void SidePanel::resizeEvent(QResizeEvent* /*event*/) {
    cards_->setRoom(height() / 3);
}

} // namespace inarow
