#include "app/miner/theme.hpp"

#include "engine/ai/solution.hpp"
#include "engine/rules/standing_threats.hpp"
#include "engine/rules/threats.hpp"

namespace inarow::miner {
namespace {

using puzzles::Line;
using puzzles::Theme;

/// What one of the winner's stones did.
struct AttackingMove {
    Threats made;
    /// It had to be played, to stop a row.
    bool forced;
    /// Under gravity, it gives a stone that would complete another row something to rest on.
    bool uncovers;

    bool isFour() const { return !made.fours.empty() || uncovers; }
    bool isQuiet() const { return !isFour() && made.openThrees.empty() && !forced; }
};

AttackingMove attackingMoveAt(const Position& position, Cell cell) {
    const auto completes = [&](Cell target, Colour colour) {
        return position.board().contains(target) &&
               rowCompletedAt(position.spec(), position.board(), target, colour).has_value();
    };
    const Colour winner = position.toMove();
    return {threatsOfStone(position, cell, winner), completes(cell, rivalOf(winner)),
            position.spec().restriction == Restriction::Gravity &&
                completes(step(cell, {0, 1}), winner)};
}

/// All but the last, which completes the row.
std::vector<AttackingMove> attackingMovesOf(Position position, const Line& line) {
    const Colour winner = position.toMove();
    std::vector<AttackingMove> attacks;
    for (const Move move : std::span(line).first(line.size() - 1)) {
        if (position.toMove() == winner)
            attacks.push_back(attackingMoveAt(position, move.cell()));
        std::ignore = position.play(move);
    }
    return attacks;
}

/// The foul that kept Black from blocking White's last four, if that was a single one.
std::optional<Theme> foulOf(Position position, const Line& line, const AttackingMove& last) {
    for (const Move move : std::span(line).first(line.size() - 2))
        std::ignore = position.play(move);
    const Refusal refusal = position.check(line.back());
    if (last.made.fours.size() != 1 || !isFoul(refusal))
        return std::nullopt;
    if (refusal == Refusal::Overline)
        return Theme::OverlineFoul;
    return refusal == Refusal::DoubleFour ? Theme::DoubleFourFoul : Theme::DoubleThreeFoul;
}

Theme themeOfFive(const std::vector<AttackingMove>& attacks) {
    const Threats& first = attacks.front().made;
    if (attacks.size() == 1)
        return first.openFour ? Theme::OpenFour : Theme::DoubleFour;
    if (std::ranges::all_of(attacks, &AttackingMove::isFour))
        return attacks.size() == 2 && !first.openThrees.empty() ? Theme::FourThree : Theme::Vcf;
    if (std::ranges::any_of(attacks, &AttackingMove::isQuiet))
        return Theme::QuietMove;
    // The loser's own fours only put the end off.
    const auto chosen = std::ranges::count_if(
        attacks, [](const AttackingMove& attack) { return !attack.forced || attack.isFour(); });
    return first.openThrees.size() > 1 && chosen == 2 ? Theme::DoubleThree : Theme::Vct;
}

Theme themeUnderGravity(const std::vector<AttackingMove>& attacks) {
    if (const AttackingMove& first = attacks.front(); attacks.size() == 1 && first.isFour())
        return std::ssize(first.made.fours) + int{first.uncovers} > 1 ? Theme::Fork
                                                                      : Theme::StackedThreats;
    if (std::ranges::all_of(attacks, &AttackingMove::isFour))
        return Theme::ForcingMoves;
    return attacks.back().isFour() ? Theme::QuietMove : Theme::Zugzwang;
}

/// Whether each turn of the loser's, but for the last, has both stones on the winner's threats.
bool takesBothStones(Position position, const Line& line) {
    const Colour winner = position.toMove();
    const Cell corner{position.board().width() - 1, position.board().height() - 1};
    return std::ranges::all_of(line, [&](Move move) {
        const auto isBlocked = [&](const StandingThreat& threat) {
            return threat.colour == winner && threat.cell == move.cell();
        };
        const bool forced = position.toMove() == winner ||
                            std::ranges::any_of(threatsIn(position, {}, corner), isBlocked);
        return position.play(move) == Refusal::None && forced;
    });
}

} // namespace

Theme themeOf(Position position, const Line& line) {
    const int turns = ai::turnsIn(position, line, position.seatToMove());
    if (turns == 1)
        return Theme::Row;
    if (isConnect6(position.spec())) {
        if (turns == 2)
            return Theme::TripleThreat;
        return takesBothStones(std::move(position), line) ? Theme::Vcdt : Theme::QuietMove;
    }
    const std::vector<AttackingMove> attacks = attackingMovesOf(position, line);
    if (!isGameOfFive(position.spec()))
        return themeUnderGravity(attacks);
    return foulOf(std::move(position), line, attacks.back()).value_or(themeOfFive(attacks));
}

puzzles::Kind kindOf(Theme theme) {
    const bool foul = theme == Theme::DoubleThreeFoul || theme == Theme::DoubleFourFoul ||
                      theme == Theme::OverlineFoul;
    return foul ? puzzles::Kind::Foul : puzzles::Kind::Win;
}

} // namespace inarow::miner
