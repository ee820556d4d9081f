#include "ui/study/search_page.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace inarow {

SearchPage::SearchPage(GameModel& model, QWidget* parent)
    : QWidget(parent), model_(model), words_(new QLineEdit), count_(makeParagraph()),
      results_(new QListWidget) {
    words_->setObjectName("commentWords");
    words_->setPlaceholderText(tr("Search the comments"));
    words_->setAccessibleName(words_->placeholderText());
    count_->setObjectName("commentCount");
    count_->setProperty("quiet", true);
    results_->setObjectName("commentsFound");
    results_->setAccessibleName(tr("Comments found"));
    results_->setUniformItemSizes(true);
    results_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* const close = new QPushButton(tr("Close"));
    close->setObjectName("closeSearch");
    close->setProperty("compact", true);
    close->setAutoDefault(true);
    setFocusProxy(words_);

    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins(4, 8, 4, 4);
    layout->addWidget(words_, 0, 0);
    layout->addWidget(close, 0, 1);
    layout->addWidget(count_, 1, 0, 1, 2);
    layout->addWidget(results_, 2, 0, 1, 2);

    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &SearchPage::search);
    connect(words_, &QLineEdit::textChanged, this, &SearchPage::search);
    connect(close, &QPushButton::clicked, this, &SearchPage::closed);
    connect(results_, &QListWidget::currentRowChanged, this, &SearchPage::view);
    connect(results_, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { view(index.row()); });
    connect(&model, &GameModel::recordChanged, &delay_, qOverload<>(&QTimer::start));
    connect(&model, &GameModel::gameLoaded, this, &SearchPage::forget);
    connect(&model, &GameModel::variationRemovedOrRestored, this, &SearchPage::forget);
}

void SearchPage::begin() {
    words_->setFocus();
    words_->selectAll();
}

void SearchPage::showEvent(QShowEvent* /*event*/) {
    search();
}

// Enter and the arrows step through what was found, wherever the focus is.
void SearchPage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int count = results_->count();
    const bool forward = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Down;
    if (key == Qt::Key_Escape) {
        emit closed();
    } else if (count > 0 && (forward || key == Qt::Key_Up)) {
        const int row = results_->currentRow();
        results_->setCurrentRow((forward ? row + 1 : std::max(row, 0) + count - 1) % count);
        view(results_->currentRow());
        announce(*this, results_->currentItem()->text());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SearchPage::search() {
    if (!isVisible())
        return;
    job_.start([this, tree = model_.tree(), words = words_->text()](
                   const std::stop_token& stop, const BackgroundJob::Post& post) {
        post([this, found = CommentSearch::run(tree, words, stop)] { list(found); });
    });
}

void SearchPage::list(const CommentSearch& found) {
    const QSignalBlocker quietly(results_);
    results_->clear();
    nodes_.clear();
    const GameTree& tree = model_.tree();
    for (const auto& [node, excerpt] : found.matches) {
        const QString move =
            node == NodeId::Root
                ? tr("Start")
                : QStringLiteral("%1. %2").arg(QString::number(tree.moveNumber(node)),
                                               Phrases::ply(model_.record(), tree.ply(node)));
        results_->addItem(move + " · " + excerpt);
        if (node == model_.viewedNode())
            results_->setCurrentRow(results_->count() - 1);
        nodes_.push_back(node);
    }
    setAndAnnounce(
        *count_,
        found.total > results_->count()
            ? tr("Found: %L1. The first %L2 are listed.").arg(found.total).arg(results_->count())
            : tr("Found: %L1").arg(found.total));
}

/// The nodes that were found may be gone.
void SearchPage::forget() {
    job_.cancel();
    nodes_.clear();
    results_->clear();
    search();
}

void SearchPage::view(int row) {
    if (row >= 0 && row < std::ssize(nodes_))
        model_.view(nodes_[row]);
}

} // namespace inarow
