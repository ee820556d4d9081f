#include "briefing.hpp"

#include "gomocup.hpp"

namespace inarow::protocol {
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

std::string Briefing::start(const GameSpec& spec) {
    const std::string width = std::to_string(spec.width);
    if (spec.width == spec.height)
        return "START " + width + lineEnd;
    return "RECTSTART " + width + ',' + std::to_string(spec.height) + lineEnd;
}

bool Briefing::reaches(const Position& position) const {
    if (!spec_)
        return true;
    if (spec_ != position.spec() || position.phase() != Phase::Play || colour_ != position.toMove())
        return false;
    const std::vector<Stone> stones = stonesInOrder(position);
    return stones.size() == known_.size() + 1 && stones.back().colour != colour_ &&
           std::equal(known_.begin(), known_.end(), stones.begin());
}

std::string Briefing::ask(const Position& position, const Allowance& allowance) {
    std::string lines;
    if (!spec_)
        lines = info("rule", ruleOf(position.spec()).value_or(0)) +
                info("timeout_match", allowance.left ? allowance.left->count() : 0);
    lines += info("timeout_turn", allowance.turn.count());
    lines += info("time_left", allowance.left ? allowance.left->count() : unlimitedTime);
    known_ = stonesInOrder(position);
    lines += question(position, known_) + lineEnd;
    spec_ = position.spec();
    colour_ = position.phase() == Phase::Play ? position.toMove() : Colour::None;
    return lines;
}

std::string Briefing::question(const Position& position, const std::vector<Stone>& stones) const {
    const int height = position.spec().height;
    const bool swapping = position.phase() != Phase::Play;
    if (spec_)
        return "TURN " + pointText(stones.back().cell, height);
    if (stones.empty() && !swapping)
        return "BEGIN";
    std::string lines = std::string(swapping ? "SWAP2BOARD" : "BOARD") + lineEnd;
    for (const Stone& stone : stones) {
        lines += pointText(stone.cell, height);
        if (!swapping)
            lines += stone.colour == position.toMove() ? ",1" : ",2";
        lines += lineEnd;
    }
    return lines + "DONE";
}

} // namespace inarow::protocol
