#include "game_search.hpp"

#include "actions.hpp"
#include "game_list_view.hpp"
#include "phrases.hpp"

#include <QKeyEvent>

namespace inarow {
namespace {

QString folded(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    return plain.replace(u'×', u'x');
}

} // namespace

GameSearch::GameSearch(const QString& words)
    : words_(folded(words).simplified().split(' ', Qt::SkipEmptyParts)) {}

QString GameSearch::indexOf(const GameCard& card) {
    return folded(card.text() + ' ' + Phrases::date(card.date));
}

bool GameSearch::finds(const QString& indexed) const {
    return std::ranges::all_of(words_,
                               [&indexed](const QString& word) { return indexed.contains(word); });
}

SearchField::SearchField(GameListView& results) : results_(results) {
    setPlaceholderText(tr("Search by player, rules, result or date"));
    setAccessibleName(tr("Search"));
    setClearButtonEnabled(true);
    setTextMargins(4, 4, 4, 4);
    addAction(makeAction(this, "find", {}, [this] { setFocus(); }, {QKeySequence::Find}));
    connect(&results, &GameListView::typed, this, [this](const QString& text) {
        setFocus();
        insert(text);
    });
}

void SearchField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down)
        results_.setFocus();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace inarow
