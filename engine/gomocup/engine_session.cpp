#include "engine/gomocup/engine_session.hpp"

#include "engine/gomocup/gomocup.hpp"
#include "engine/rules/opening.hpp"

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

/// Nothing for a value of 0, which is left to the engine.
std::string infoIfSet(const char* key, std::int64_t value) {
    return value > 0 ? info(key, value) : std::string();
}

std::string pointOrPass(const std::optional<Cell>& cell, const Position& position) {
    return cell ? pointText(*cell, position.spec().height) : std::string(passText);
}

} // namespace

std::optional<Message> whyUnplayable(const Position& position) {
    return whyUnplayable(position.inOpening() ? position.spec() : withoutOpening(position.spec()));
}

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
                info("timeout_match", limits.left ? limits.left->count() : 0) +
                infoIfSet("thread_num", resources_.threads) +
                infoIfSet("max_memory", std::int64_t{resources_.megabytes} << 20);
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
    const bool swapping = position.inOpening();
    if (spec_)
        return "TURN " + pointOrPass(known_.back().cell, position);
    if (known_.empty() && !swapping)
        return "BEGIN";
    return (swapping ? "SWAP2BOARD" : "BOARD") +
           listed(known_, position, !swapping || dialect_.swap2 == Dialect::Swap2::Fields);
}

/// The rest of a command that sends a board.
std::string EngineSession::listed(const std::vector<Entry>& entries, const Position& position,
                                  bool withFields) {
    std::string lines = lineEnd;
    for (const Entry& entry : entries) {
        lines += pointOrPass(entry.cell, position);
        if (withFields)
            lines += entry.colour == position.toMove() ? ",1" : ",2";
        lines += lineEnd;
    }
    return lines + "DONE";
}

std::string EngineSession::setUpAnalysis(const GameSpec& spec) const {
    constexpr int yixinRenju = 2;
    constexpr int infoBlocks = 2;
    const bool renju = spec.restriction == Restriction::Renju;
    return info("rule", renju ? yixinRenju : ruleOf(spec).value_or(0)) +
           infoIfSet("thread_num", resources_.threads) +
           infoIfSet("hash_size", std::int64_t{resources_.megabytes} << 10) +
           info("show_detail", infoBlocks);
}

std::string EngineSession::askForLines(const Position& position, std::chrono::milliseconds time,
                                       int lines) const {
    return info("timeout_match", 0) +
           info("timeout_turn", std::max<std::int64_t>(time.count(), 1)) +
           info("time_left", unlimitedTime) + "YXBOARD" +
           listed(entriesOf(position), position, true) + lineEnd + "YXNBEST " +
           std::to_string(lines) + lineEnd;
}

} // namespace inarow::gomocup
