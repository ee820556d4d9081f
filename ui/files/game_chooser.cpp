#include "ui/files/game_chooser.hpp"

#include "ui/files/collection_list.hpp"
#include "ui/files/game_list_view.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace inarow {

GameChooser::GameChooser(const GameSource& source, const Settings& settings, QWidget* parent)
    : QDialog(parent), source_(source),
      list_(new CollectionList(source, source.pick.value().file, settings, this)),
      view_(new GameListView(*list_)), status_(new LineLabel(LineLabel::Ink::Quiet)),
      open_(new QPushButton(tr("Open"))) {
    setWindowTitle(tr("Choose a game"));
    auto* const search = new SearchField(*view_);
    status_->setObjectName("status");
    open_->setObjectName("openGame");

    auto* const buttons = new QDialogButtonBox;
    buttons->addButton(open_, QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &GameChooser::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(view_, &GameListView::chosen, this, &GameChooser::accept);
    connect(search, &QLineEdit::textChanged, list_, &CollectionList::search);
    connect(list_, &CollectionList::changed, this, &GameChooser::showState);

    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(view_->framed(), 1);
    layout->addWidget(status_);
    layout->addWidget(buttons);
    resize(withFont({600, 600}).boundedTo(parent->size() - QSize(30, 30)));
    view_->selectRow(source.pick.value().index);
    view_->setFocus();
    showState();
}

void GameChooser::showState() {
    const int shown = list_->rowCount();
    const int total = source_.pick.value().file.count();
    if (!view_->currentIndex().isValid())
        view_->selectNear(0);
    open_->setEnabled(shown > 0);
    view_->setPlaceholder(list_->searching() ? tr("Searching…")
                                             : tr("No game matches the search."));
    const QString count = tr("%Ln games in %1", nullptr, total).arg(source_.name());
    status_->setText(shown == total ? count : tr("%L1 of %2").arg(shown).arg(count));
}

void GameChooser::accept() {
    if (view_->currentIndex().isValid())
        QDialog::accept();
}

GameSource GameChooser::picked() const {
    GameSource source = source_;
    source.pick.value().index = list_->gameAt(view_->currentIndex().row());
    return source;
}

} // namespace inarow
