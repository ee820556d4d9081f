#include "game_chooser.hpp"

#include "game_list_view.hpp"
#include "line_label.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace inarow {
namespace {

class CollectionList : public GameList {
public:
    CollectionList(GameSource source, formats::GameFile file, const Settings& settings,
                   QObject* parent)
        : GameList(settings, parent), source_(std::move(source)), file_(std::move(file)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : file_.count();
    }

    GameCard card(int row) const override {
        GameCard card = GameList::card(row);
        card.players = GameChooser::tr("%1. %2").arg(QString::number(row + 1), card.players);
        return card;
    }

private:
    QString key(int row) const override { return QString::number(row); }

    Fetch fetch(int row) const override {
        return [source = source_, file = file_, row](const std::stop_token& stop) {
            return source.build(file, row, {.stop = stop});
        };
    }

    GameSource source_;
    formats::GameFile file_;
};

} // namespace

GameChooser::GameChooser(const GameSource& source, const formats::GameFile& file,
                         const Settings& settings, QWidget* parent)
    : QDialog(parent), view_(new GameListView(*new CollectionList(source, file, settings, this))) {
    setWindowTitle(tr("Choose a game"));
    auto* const heading = new LineLabel;
    heading->setText(tr("There are %Ln games in %1.", nullptr, file.count()).arg(source.name()));

    auto* const buttons = new QDialogButtonBox;
    buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole)->setObjectName("openGame");
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(view_, &GameListView::chosen, this, &QDialog::accept);

    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(heading);
    layout->addWidget(view_->framed(), 1);
    layout->addWidget(buttons);
    resize(QSize(600, 600).boundedTo(parent->size() - QSize(30, 30)));
    view_->selectRow(0);
    view_->setFocus();
}

int GameChooser::index() const {
    return std::max(0, view_->currentIndex().row());
}

} // namespace inarow
