#include "ui/files/game_search.hpp"

#include "app/model/phrases.hpp"
#include "app/text/folding.hpp"
#include "ui/files/game_list_view.hpp"
#include "ui/widgets/actions.hpp"

#include <QKeyEvent>

namespace inarow {
namespace {

/// Chinese puts no space between words, so each of its characters may begin or end one.
bool joined(QChar a, QChar b) {
    return (a.isDigit() && b.isDigit()) ||
           (a.isLetter() && b.isLetter() && a.script() != QChar::Script_Han &&
            b.script() != QChar::Script_Han);
}

/// "Mia Lee" has the word "mia", and "Jeremiah" has not.
bool hasWord(const QString& name, const QString& word) {
    for (qsizetype at = name.indexOf(word); at >= 0; at = name.indexOf(word, at + 1)) {
        const qsizetype end = at + word.size();
        if ((at == 0 || !joined(name[at - 1], name[at])) &&
            (end == name.size() || !joined(name[end - 1], name[end])))
            return true;
    }
    return false;
}

} // namespace

QMap<QString, GameSearch::Result> GameSearch::resultWords() {
    static constexpr std::array lists{
        //: Words that a search may use for a result, in every usual form, with spaces between.
        std::pair{Result::Won, QT_TR_NOOP("won win wins winner beat beats")},
        std::pair{Result::Lost, QT_TR_NOOP("lost lose loses loss losses loser")},
        std::pair{Result::Drew, QT_TR_NOOP("drew draw draws drawn tie tied")},
        std::pair{Result::Resigned, QT_TR_NOOP("resigned resign resigns")}};
    QMap<QString, Result> words;
    for (const auto& [result, english] : lists) {
        const QStringList forms =
            folded(tr(english) + ' ' + english).split(' ', Qt::SkipEmptyParts);
        for (const QString& form : forms)
            words.insert(form, result);
    }
    return words;
}

GameSearch::GameSearch(const QString& words) {
    const QMap<QString, Result> results = resultWords();
    QString query = folded(words);
    // One character alone is too often part of a name.
    for (const auto& [form, result] : results.asKeyValueRange()) {
        if (form.size() > 1 && form.front().script() == QChar::Script_Han)
            query.replace(form, ' ' + form + ' ');
    }
    //: Words that a search skips, as in "mia lost to bob", with spaces between.
    const QStringList links = folded(tr("to against with vs") + " to against with vs").split(' ');
    const QStringList parts = query.simplified().split(' ', Qt::SkipEmptyParts);
    for (const QString& part : parts) {
        if (words_.isEmpty() || !links.contains(part))
            words_.append({part, results.value(part)});
    }
}

GameSearch::Index GameSearch::indexOf(const GameCard& card) {
    QStringList names = card.names;
    std::ranges::transform(names, names.begin(), folded);
    return {folded(card.text() + ' ' + Phrases::date(card.date)), names, card.ending, card.winner};
}

bool GameSearch::finds(const Index& game) const {
    for (qsizetype place = 0; place < words_.size(); ++place) {
        if (!holds(place, game))
            return false;
    }
    return true;
}

bool GameSearch::had(const Index& game, Seat seat, Result result) {
    if (!game.winner)
        return result == Result::Drew && game.ending != Ending::None;
    if (seat == *game.winner)
        return result == Result::Won;
    return result == Result::Lost ||
           (result == Result::Resigned && game.ending == Ending::Resignation);
}

/// The nearest word before the result that is part of a player's name, or else the nearest after.
QString GameSearch::subjectOf(qsizetype place, const Index& game) const {
    for (const int step : {-1, 1}) {
        for (qsizetype near = place + step;
             near >= 0 && near < words_.size() && words_[near].result == Result::None;
             near += step) {
            if (!game.names.filter(words_[near].text).isEmpty())
                return words_[near].text;
        }
    }
    return {};
}

bool GameSearch::holds(qsizetype place, const Index& game) const {
    const Word& word = words_[place];
    if (word.result == Result::None)
        return game.text.contains(word.text);
    const QString subject = subjectOf(place, game);
    for (int index = 0; index < game.names.size(); ++index) {
        const QString& name = game.names[index];
        // Won is also a name.
        if ((subject.isEmpty() || hasWord(name, subject)) &&
            (had(game, seatAt(index), word.result) || hasWord(name, word.text)))
            return true;
    }
    return subject.isEmpty() && game.text.contains(word.text);
}

SearchField::SearchField(GameListView& results) : results_(results) {
    setPlaceholderText(tr("Search by player, title, event, rules, result or date"));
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
