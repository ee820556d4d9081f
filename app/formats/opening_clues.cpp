#include "app/formats/opening_clues.hpp"

namespace inarow::formats {

void OpeningClues::add(Move move) {
    constexpr int lastStone = 5;
    if (stones_ > lastStone)
        return;
    stones_ += int{move.isNumbered()};
    const bool chooses = move == Move::swap() || move == Move::keep();
    const bool declares = move.kind() == Move::Kind::Declare;
    if (stones_ == 0 || !(chooses || declares || move.isOffer()))
        return;
    swaps_ += int{move == Move::swap()};
    offers_ += int{move.isOffer()};
    declaredAfter_ = declares ? stones_ : declaredAfter_;
    certain_ = certain_ || move != Move::swap() || swaps_ > 1;
    choosesElsewhere_ = choosesElsewhere_ || (chooses && stones_ != 3);
}

std::optional<Opening> OpeningClues::opening() const {
    if (!certain_)
        return std::nullopt;
    if (declaredAfter_ > 0)
        return declaredAfter_ == 3 ? Opening::Yamaguchi : Opening::Soosyrv8;
    return choosesElsewhere_ || offers_ > 2 ? Opening::Taraguchi10 : Opening::Rif;
}

} // namespace inarow::formats
