#include "side_panel.hpp"

#include "move_list.hpp"
#include "player_cards.hpp"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace inarow {
namespace {

/// The moves, and under them what the record says about the one on view.
class MovesPage : public QWidget {
public:
    MovesPage(GameModel& model, const Settings& settings) : model_(model) {
        auto* const layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(new MoveList(model, settings), 3);
        connect(&model, &GameModel::positionChanged, this, &MovesPage::showComment);
        showComment();
    }

private:
    void showComment() {
        const std::string& text = model_.tree().notes(model_.viewedNode()).comment;
        if (comment_ == nullptr && text.empty())
            return;
        if (comment_ == nullptr) {
            comment_ = new QPlainTextEdit;
            comment_->setAccessibleName(SidePanel::tr("Comment on this move"));
            comment_->setReadOnly(true);
            comment_->setFocusPolicy(Qt::TabFocus);
            static_cast<QBoxLayout*>(layout())->addWidget(comment_, 1);
        }
        comment_->setPlainText(QString::fromStdString(text));
        comment_->setVisible(!text.empty());
    }

    GameModel& model_;
    QPlainTextEdit* comment_ = nullptr;
};

} // namespace

SidePanel::SidePanel(Match& match, const Settings& settings, QWidget* parent)
    : QWidget(parent), pages_(new QTabWidget) {
    pages_->setTabBarAutoHide(true);
    pages_->addTab(new MovesPage(match.model(), settings), tr("Moves"));

    auto* const card = new QFrame;
    card->setProperty("card", true);
    auto* const inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(4, 4, 4, 4);
    inCard->addWidget(pages_);

    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(new PlayerCards(match, settings));
    layout->addWidget(card, 1);
}

} // namespace inarow
