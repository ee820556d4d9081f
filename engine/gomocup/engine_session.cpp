#include "engine/gomocup/engine_session.hpp"

#include "engine/gomocup/gomocup.hpp"

namespace inarow::gomocup {
namespace {

constexpr const char* lineEnd = "\r\n";

/// In playing order, which engines need under Renju. Set-up stones come first, colours in turn.
std::vector<Stone> stonesInOrder(const Position& position) {
    Board board = position.board();
    std::vector<Stone> played;
    for (int ply = 0; ply < position.plies(); ++ply) {
        if (const Move move = position.moveAt(ply); move.isStone()) {
            played.push_back({move.cell(), board.at(move.cell())});
            board.remove(move.cell());
        }
    }
    std::array<std::vector<Stone>, 2> setUp;
    for (int row = 0; board.stones() > 0 && row < board.height(); ++row) {
        for (int column = 0; column < board.width(); ++column) {
            if (const Colour colour = board.at({column, row}); colour != Colour::None)
                setUp.at(indexOf(colour)).push_back({{column, row}, colour});
        }
    }
    std::vector<Stone> stones;
    for (std::size_t i = 0; i < std::max(setUp[0].size(), setUp[1].size()); ++i) {
        for (const std::vector<Stone>& ofColour : setUp) {
            if (i < ofColour.size())
                stones.push_back(ofColour[i]);
        }
    }
    stones.insert(stones.end(), played.begin(), played.end());
    return stones;
}

std::string info(const char* key, std::int64_t value) {
    return std::string("INFO ") + key + ' ' + std::to_string(value) + lineEnd;
}

} // namespace

std::string EngineSession::start(const GameSpec& spec) {
    const std::string width = std::to_string(spec.width);
    if (spec.width == spec.height)
        return "START " + width + lineEnd;
    return "RECTSTART " + width + ',' + std::to_string(spec.height) + lineEnd;
}

// Engines take the first entry for Black's, and the side to move from the last. So a pass goes
// wherever the colours do not alternate, which also covers a set-up. Only Renju tells the colours
// apart, so other games need none but the last.
std::vector<EngineSession::Entry> EngineSession::entriesOf(const Position& position) const {
    const bool renju = position.spec().restriction == Restriction::Renju;
    std::vector<Entry> entries;
    const auto handTurnTo = [&](Colour colour) {
        if (dialect_.passes &&
            (entries.empty() ? renju && colour == Colour::White : entries.back().colour == colour))
            entries.push_back({std::nullopt, colourAt(1 - indexOf(colour))});
    };
    for (const Stone& stone : stonesInOrder(position)) {
        if (renju)
            handTurnTo(stone.colour);
        entries.push_back({stone.cell, stone.colour});
    }
    handTurnTo(position.toMove());
    return entries;
}

bool EngineSession::reaches(const Position& position) const {
    if (!spec_)
        return true;
    if (spec_ != position.spec() || position.inOpening() || colour_ != position.toMove())
        return false;
    const std::vector<Entry> entries = entriesOf(position);
    return entries.size() == known_.size() + 1 && entries.back().colour != colour_ &&
           std::equal(known_.begin(), known_.end(), entries.begin());
}

std::string EngineSession::ask(const Position& position, const TimeLimits& limits) {
    std::string lines;
    if (!spec_)
        lines = info("rule", ruleOf(position.spec()).value_or(0)) +
                info("timeout_match", limits.left ? limits.left->count() : 0);
    // Rapfi takes 0 for no limit.
    lines += info("timeout_turn", std::max<std::int64_t>(limits.turn.count(), 1));
    lines += info("time_left", limits.left ? limits.left->count() : unlimitedTime);
    const auto told = std::ssize(known_);
    known_ = entriesOf(position);
    askedTurn_ = spec_.has_value();
    askedWithPass_ = std::any_of(known_.begin() + told, known_.end(),
                                 [](const Entry& entry) { return !entry.cell; });
    lines += question(position) + lineEnd;
    spec_ = position.spec();
    colour_ = position.inOpening() ? Colour::None : position.toMove();
    return lines;
}

std::string EngineSession::question(const Position& position) const {
    const auto pointOf = [height = position.spec().height](const Entry& entry) {
        return entry.cell ? pointText(*entry.cell, height) : std::string(passText);
    };
    const bool swapping = position.inOpening();
    if (spec_)
        return "TURN " + pointOf(known_.back());
    if (known_.empty() && !swapping)
        return "BEGIN";
    std::string lines = std::string(swapping ? "SWAP2BOARD" : "BOARD") + lineEnd;
    for (const Entry& entry : known_) {
        lines += pointOf(entry);
        if (!swapping || dialect_.swap2 == Dialect::Swap2::Fields)
            lines += entry.colour == position.toMove() ? ",1" : ",2";
        lines += lineEnd;
    }
    return lines + "DONE";
}

} // namespace inarow::gomocup
