#include "app/pbrain/info_options.hpp"

#include "engine/gomocup/gomocup.hpp"

#include <utility>

namespace inarow::pbrain {
namespace {

constexpr std::int64_t megabyte = 1 << 20;
/// The code and the unpacked network, with a search of the largest board.
constexpr std::int64_t restOfProgram = 22 * megabyte;

} // namespace

using namespace std::chrono_literals;

void InfoOptions::set(std::string_view keyAndValue) {
    constexpr int mostThreads = 64;
    const auto [key, text] = gomocup::splitWord(keyAndValue);
    if (key != "RULE" && key != "TIMEOUT_TURN" && key != "TIMEOUT_MATCH" && key != "TIME_LEFT" &&
        key != "MAX_MEMORY" && key != "THREAD_NUM")
        return;
    const std::vector<std::int64_t> numbers = gomocup::parseNumbers(text);
    if (numbers.size() != 1 || (numbers[0] < 0 && key != "TIME_LEFT")) {
        badKey_ = key;
        return;
    }
    if (badKey_ == key)
        badKey_.clear();
    const ai::Time time(std::clamp<std::int64_t>(numbers[0], 0, gomocup::unlimitedTime));
    if (key == "RULE")
        rule_ = numbers[0];
    else if (key == "MAX_MEMORY")
        memory_ = numbers[0];
    else if (key == "THREAD_NUM")
        threads_ = static_cast<int>(std::clamp<std::int64_t>(numbers[0], 1, mostThreads));
    else if (key == "TIMEOUT_TURN")
        turn_ = time;
    else if (key == "TIMEOUT_MATCH")
        match_ = time;
    else
        left_ = time;
}

std::optional<ai::Time> InfoOptions::matchTimeLeft() const {
    const std::optional<ai::Time> left = left_ ? left_ : match_;
    const bool unlimited = match_ == 0ms || left == ai::Time(gomocup::unlimitedTime);
    return unlimited ? std::nullopt : left;
}

void InfoOptions::spend(ai::Time time) {
    if (const std::optional<ai::Time> left = matchTimeLeft())
        left_ = std::max(*left - time, 0ms);
}

GameSpec InfoOptions::spec(int width, int height) {
    if (!badKey_.empty())
        throw ProtocolError{"INFO " + std::exchange(badKey_, {}) +
                            " needs a whole number, 0 or more"};
    if (const std::optional<GameSpec> spec = gomocup::specOfRule(rule_, width, height))
        return *spec;
    throw ProtocolError{
        "rule " + std::to_string(rule_) +
        " is not played; add 1 for exactly five to 0 for freestyle, 4 for Renju or 8 for Caro"};
}

ai::Time InfoOptions::timeFor(const Position& position) const {
    const std::optional<ai::Time> left = matchTimeLeft();
    const ai::Time turn = turn_.value_or(left.value_or(5s));
    // Some is held back for the answer to reach the manager on a busy machine.
    ai::Time time = turn - std::clamp<ai::Time>(turn / 10, 5ms, 200ms);
    if (left)
        time = std::min(time, ai::timeForMove(position, *left));
    return std::max(time, 1ms);
}

std::size_t InfoOptions::tableBytes(ai::Time time) const {
    // A table too large for the time would only cost page faults.
    const std::int64_t useful =
        std::clamp(threads_ * time.count() * megabyte / 8, megabyte, 128 * megabyte);
    // Each thread copies the game, and the cache of evaluations may grow as large as the table.
    const std::int64_t allowed =
        std::max<std::int64_t>(memory_ - restOfProgram - threads_ * megabyte, 0) / 2;
    return static_cast<std::size_t>(memory_ == 0 ? useful : std::min(useful, allowed));
}

} // namespace inarow::pbrain
