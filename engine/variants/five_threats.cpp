#include "engine/variants/five_threats.hpp"

namespace inarow::ai {
namespace {

using search::Options;
using search::Verdict;

/// Calls visit() with the point and each other one where a stone would lower its force.
template <typename Visit>
void forEachSpoiler(const FiveBoard& board, int point, Force force, Visit visit) {
    visit(point);
    if (force == Force::Five && !board.isCaro())
        return;
    const int side = board.waiter();
    for (int way = 0; way < 4; ++way) {
        if (patternOf(board.cross(side, point), way) < Pattern::Four)
            continue;
        for (int steps = -LinePatterns::reach; steps <= LinePatterns::reach; ++steps) {
            const int other = point + steps * board.stride(way);
            if (steps != 0 && board.isEmpty(other) &&
                board.forceOf(side, board.crossIfBlocked(side, point, way, steps)) < force)
                visit(other);
        }
    }
}

/// Adds the legal moves that spoil all of the waiter's points of this force at once.
void addSpoilers(const FiveBoard& board, Force force, Options& options) {
    const std::vector<int>& threats = board.points(board.waiter(), force);
    const auto first = std::ssize(options);
    // For now an option's rank counts the threats that it spoils.
    forEachSpoiler(board, threats.front(), force, [&](int point) {
        options.push_back({point, 1});
    });
    for (auto threat = threats.begin() + 1; threat != threats.end(); ++threat) {
        forEachSpoiler(board, *threat, force, [&](int point) {
            for (auto option = options.begin() + first; option != options.end(); ++option)
                option->rank += int{option->action == point};
        });
    }
    const auto fails = [&](const search::Option& option) {
        return option.rank < std::ssize(threats) || !board.isLegal(option.action);
    };
    options.erase(std::remove_if(options.begin() + first, options.end(), fails), options.end());
}

/// A depth-first search of fours, small enough to run at every leaf of the main search.
class FourChase {
public:
    FourChase(FiveBoard& board, search::Budget& budget) : board_(board), budget_(budget) {}

    /// After the first four, only those in line with the last one are tried.
    int attack(int last) {
        const int side = board_.mover();
        if (board_.has(side, Force::Five))
            return 1;
        if (board_.has(board_.waiter(), Force::Five)) {
            const int block = board_.points(board_.waiter(), Force::Five).front();
            return board_.force(side, block) >= Force::Four ? tryFour(block) : 0;
        }
        if (board_.has(side, Force::OpenFour))
            return 3;
        std::array<int, 12> fours{};
        std::size_t count = 0;
        for (const Force force : {Force::FourThree, Force::FourAndMore, Force::Four}) {
            // A bare four leads nowhere, unless its block is a foul.
            if (force == Force::Four && !board_.hasFouls(board_.waiter()))
                break;
            for (const int point : board_.points(side, force)) {
                if (count < fours.size() &&
                    (last == search::noAction || force == Force::FourThree || inLine(point, last)))
                    fours[count++] = point;
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (const int plies = tryFour(fours[i]); plies > 0)
                return plies;
        }
        return 0;
    }

private:
    bool inLine(int point, int other) const {
        const int gap = std::abs(point - other);
        for (int way = 0; way < 4; ++way) {
            const int stride = std::abs(board_.stride(way));
            if (gap <= 4 * stride && gap % stride == 0)
                return true;
        }
        return false;
    }

    int tryFour(int point) {
        if (--triesLeft_ < 0 || !board_.isLegal(point))
            return 0;
        budget_.spend();
        board_.play(point);
        const int plies = board_.has(board_.mover(), Force::Five) ? 0 : defend(point);
        board_.undo();
        return plies;
    }

    int defend(int four) {
        const std::vector<int>& fives = board_.points(board_.waiter(), Force::Five);
        std::array<int, 3> blocks{}; // The point itself, and under Caro the row's two ends.
        std::size_t count = 0;
        forEachSpoiler(board_, fives.front(), Force::Five, [&](int point) {
            if (board_.isLegal(point))
                blocks.at(count++) = point;
        });
        int longest = 1;
        for (std::size_t i = 0; i < count; ++i) {
            budget_.spend();
            board_.play(blocks[i]);
            const int plies = attack(four);
            board_.undo();
            if (plies == 0)
                return 0;
            longest = std::max(longest, plies);
        }
        return longest + 2;
    }

    FiveBoard& board_;
    search::Budget& budget_;
    int triesLeft_ = 24;
};

} // namespace

void addMoves(const FiveBoard& board, Force least, Force most, Options& options) {
    for (int force = static_cast<int>(most); force >= static_cast<int>(least); --force) {
        for (const int point : board.points(board.mover(), static_cast<Force>(force))) {
            if (board.isLegal(point))
                options.push_back({point});
        }
    }
}

void addDefences(const FiveBoard& board, Options& options) {
    if (board.has(board.waiter(), Force::Five)) {
        addSpoilers(board, Force::Five, options);
        return;
    }
    addSpoilers(board, Force::OpenFour, options);
    std::erase_if(options, [&](const search::Option& option) {
        return board.force(board.mover(), option.action) >= Force::Four;
    });
    addMoves(board, Force::Four, Force::OpenFour, options);
}

int winByFours(FiveBoard& board, search::Budget& budget) {
    return FourChase(board, budget).attack(search::noAction);
}

Verdict ThreatAttack::verdict() const {
    if (board_.has(board_.mover(), Force::Five))
        return attackerToMove() ? Verdict::Won : Verdict::Failed;
    if (board_.has(board_.waiter(), Force::Five))
        return Verdict::Open;
    if (board_.has(board_.mover(), Force::OpenFour))
        return attackerToMove() ? Verdict::Won : Verdict::Failed;
    const bool threatens =
        means_ == Means::ThreesAndFours && board_.has(attacker_, Force::OpenFour);
    return attackerToMove() || threatens ? Verdict::Open : Verdict::Failed;
}

void ThreatAttack::addOptions(Options& options) const {
    const int waiter = board_.waiter();
    const bool threes = means_ == Means::ThreesAndFours;
    if (board_.has(waiter, Force::Five) || (threes && board_.has(waiter, Force::OpenFour)))
        addDefences(board_, options);
    else
        addMoves(board_, threes ? Force::Three : Force::Four, Force::OpenFour, options);
    for (search::Option& option : options) {
        const int urge = board_.shape(board_.mover(), option.action).worth.urge;
        option.rank = attackerToMove() ? -std::clamp(9 - urge / 14, 1, 8) : -1;
    }
}

} // namespace inarow::ai
