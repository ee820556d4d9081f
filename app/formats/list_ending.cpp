#include "app/formats/list_ending.hpp"

#include "app/formats/ascii.hpp"

namespace inarow::formats {

bool ListEnding::addTerm(Term term, Colour named) {
    const bool decided = result_ && result_->winner != 0;
    const bool needsName = term == Term::Wins || term == Term::Loses;
    if (!decided && (term == Term::Time || (needsName && named == Colour::None)))
        return false;
    if (term == Term::Draw) {
        result_ = StatedResult{};
        return true;
    }
    if (!decided)
        setWinner(named, term == Term::Wins);
    if (term == Term::Time || term == Term::Timeout)
        result_.value().how = Move::Kind::Timeout;
    else if (term == Term::Forfeit)
        result_.value().how = Move::Kind::Forfeit;
    return true;
}

void ListEnding::addScore(const MoveToken& score) {
    const Move::Kind how =
        result_ && result_->how != Move::Kind::AgreeDraw ? result_->how : Move::Kind::Resign;
    if (score.term == Term::None) {
        // A score names the first and second player, whichever colours they ended with.
        result_ = score.number == 0 ? StatedResult{} : StatedResult{how, score.number};
        return;
    }
    setWinner(score.term == Term::Black ? Colour::Black : Colour::White, true);
    if (startsWithWord(score.text.substr(2), "t"))
        addTerm(Term::Timeout, Colour::None);
    else if (startsWithWord(score.text.substr(2), "f"))
        addTerm(Term::Forfeit, Colour::None);
}

void ListEnding::setWinner(Colour named, bool wins) {
    const bool firstSeatWins = ((named == Colour::Black) != swapped_) == wins;
    result_ = StatedResult{Move::Kind::Resign};
    if (named != Colour::None)
        result_->winner = firstSeatWins ? 1 : 2;
}

} // namespace inarow::formats
