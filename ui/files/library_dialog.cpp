#include "ui/files/library_dialog.hpp"

#include "ui/files/game_list_view.hpp"
#include "ui/files/library_filters.hpp"
#include "ui/files/library_list.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace inarow {

LibraryDialog::LibraryDialog(Autosave& autosave, const Settings& settings, QWidget* parent)
    : QDialog(parent), list_(new LibraryList(autosave.library(), autosave.flush(), settings, this)),
      view_(new GameListView(*list_)), search_(new SearchField(*view_)),
      filters_(new LibraryFilters), status_(new LineLabel(LineLabel::Ink::Quiet)),
      showAll_(new QPushButton(tr("Show all games"))), open_(new QPushButton(tr("Open"))),
      remove_(new QPushButton(tr("&Delete"))), restore_(new QPushButton(tr("&Undo delete"))) {
    setWindowTitle(tr("Library"));
    status_->setObjectName("status");
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);

    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(filters_);
    layout->addWidget(view_->framed(), 1);
    layout->addLayout(makeStatusRow());
    layout->addLayout(makeButtons());
    addActions({makeAction(this, "delete", {}, [this] { remove(); }, {QKeySequence::Delete}),
                makeAction(this, "undoDelete", {}, [this] { restore(); }, {QKeySequence::Undo})});

    connect(search_, &QLineEdit::textChanged, list_, &LibraryList::search);
    connect(filters_, &LibraryFilters::changed, list_,
            [this] { list_->setFilter(filters_->filter()); });
    connect(list_, &LibraryList::discovered, filters_, &LibraryFilters::offer);
    connect(view_, &GameListView::chosen, this, &LibraryDialog::choose);
    connect(list_, &LibraryList::changed, this, &LibraryDialog::showState);
    connect(list_, &LibraryList::failed, this, [this](const QString& reason) {
        status_->setText(reason);
        status_->setInk(LineLabel::Ink::Danger);
    });
    resize(withFont({640, 640}).boundedTo(parent->size() - QSize(30, 30)));
    showState();
    search_->setFocus();
}

QLayout* LibraryDialog::makeStatusRow() {
    showAll_->setObjectName("showAllGames");
    showAll_->setProperty("compact", true);
    showAll_->setAutoDefault(false);
    QSizePolicy steady = showAll_->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    showAll_->setSizePolicy(steady);
    connect(showAll_, &QPushButton::clicked, this, [this] {
        search_->setFocus();
        search_->clear();
        filters_->clear();
    });
    auto* const row = new QHBoxLayout;
    row->addWidget(status_, 1);
    row->addWidget(showAll_);
    return row;
}

QLayout* LibraryDialog::makeButtons() {
    open_->setObjectName("openGame");
    remove_->setObjectName("deleteGame");
    restore_->setObjectName("undoDelete");
    remove_->setAutoDefault(false);
    restore_->setAutoDefault(false);
    auto* const box = new QDialogButtonBox;
    box->addButton(open_, QDialogButtonBox::AcceptRole);
    box->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    connect(box, &QDialogButtonBox::accepted, this, &LibraryDialog::choose);
    connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(remove_, &QPushButton::clicked, this, &LibraryDialog::remove);
    connect(restore_, &QPushButton::clicked, this, &LibraryDialog::restore);

    auto* const row = new QHBoxLayout;
    row->addWidget(remove_);
    row->addWidget(restore_);
    row->addWidget(box, 1);
    return row;
}

// A game that was just brought back may still be on its way out of the bin.
void LibraryDialog::choose() {
    if (!view_->currentIndex().isValid())
        return;
    settling_.after(list_->settled(), [this, path = list_->path(view_->currentIndex().row())] {
        accept();
        emit chosen(path);
    });
}

void LibraryDialog::remove() {
    QList<int> rows;
    for (const QModelIndex& index : view_->selectionModel()->selectedIndexes())
        rows.append(index.row());
    if (rows.isEmpty())
        return;
    list_->remove(rows);
    view_->selectNear(std::ranges::min(rows));
}

void LibraryDialog::restore() {
    if (list_->canRestore())
        view_->selectNear(list_->restore());
}

void LibraryDialog::showState() {
    const int shown = list_->rowCount();
    const int total = list_->total();
    if (!view_->currentIndex().isValid())
        view_->selectNear(0);
    open_->setEnabled(shown > 0);
    remove_->setEnabled(shown > 0);
    restore_->setVisible(list_->canRestore());
    showAll_->setVisible(!search_->text().isEmpty() || filters_->filter() != GameFilter());

    const QString count = total == 1 ? tr("1 game") : tr("%Ln games", "", total);
    status_->setInk(LineLabel::Ink::Quiet);
    status_->setText(shown == total ? count : tr("%L1 of %2").arg(shown).arg(count));
    view_->setPlaceholder(shown > 0 || list_->scanning() ? QString() : whyEmpty());
}

QString LibraryDialog::whyEmpty() const {
    if (list_->total() == 0)
        return tr("Every game you play is kept here.");
    const int found = list_->found();
    if (found == 0)
        return tr("No game matches the search.");
    if (search_->text().trimmed().isEmpty())
        return tr("No game matches these filters.");
    return tr("The search finds %L1, but the filters leave none.").arg(found);
}

} // namespace inarow
