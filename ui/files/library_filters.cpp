#include "ui/files/library_filters.hpp"

#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QCollator>
#include <QComboBox>

namespace inarow {
namespace {

/// The first item, which chooses nothing, keeps its place.
void insertInOrder(QComboBox& box, const QStringList& names) {
    const QCollator collator;
    for (const QString& name : names) {
        int low = 1;
        for (int high = box.count(); low < high;) {
            const int middle = (low + high) / 2;
            if (collator.compare(box.itemText(middle).toCaseFolded(), name.toCaseFolded()) < 0)
                low = middle + 1;
            else
                high = middle;
        }
        box.insertItem(low, name, name);
    }
}

} // namespace

LibraryFilters::LibraryFilters(QWidget* parent) : QWidget(parent) {
    (new QHBoxLayout(this))->setContentsMargins({});
    player_ = addChoice("playerFilter", tr("Player"), tr("Any player"));
    //: The kind of game, such as Renju.
    game_ = addChoice("gameFilter", tr("Game"), tr("Any game"));
    result_ = addChoice("resultFilter", tr("Result"), tr("Any result"));
    // In the order of GameFilter::Result.
    //: Games that the chosen player won.
    result_->addItem(tr("Won"));
    //: Games that the chosen player lost.
    result_->addItem(tr("Lost"));
    result_->addItems({tr("Drawn"), tr("Unfinished")});
}

QComboBox* LibraryFilters::addChoice(const QString& objectName, const QString& name,
                                     const QString& any) {
    auto* const box = new QComboBox;
    box->setObjectName(objectName);
    nameChoice(*box, name);
    box->addItem(any);
    // However long a name is, the three share the row evenly.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    // Fusion's pop-up would otherwise measure every name, and be as tall as the screen.
    box->setStyleSheet(QStringLiteral("combobox-popup: 0"));
    box->setMaxVisibleItems(14);
    box->setMinimumHeight(withFont(28));
    connect(box, &QComboBox::currentIndexChanged, this, &LibraryFilters::changed);
    static_cast<QBoxLayout*>(layout())->addWidget(box, 1);
    return box;
}

GameFilter LibraryFilters::filter() const {
    return {player_->currentData().toString(), game_->currentData().toString(),
            static_cast<GameFilter::Result>(result_->currentIndex())};
}

void LibraryFilters::offer(const QStringList& players, const QStringList& games) {
    const QSignalBlocker quiet(this); // What is chosen may move down, and is still the same.
    insertInOrder(*player_, players);
    insertInOrder(*game_, games);
}

void LibraryFilters::clear() {
    for (QComboBox* const box : {player_, game_, result_})
        box->setCurrentIndex(0);
}

} // namespace inarow
