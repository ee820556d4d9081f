#include "engine/variants/five_threats.hpp"

namespace inarow::ai {
namespace {

using search::ScoredMoves;

/// Calls visit() with the point and each other one where a stone would lower its threat level.
template <typename Visit>
void forEachSpoiler(const FiveBoard& board, int point, ThreatLevel threat, Visit visit) {
    visit(point);
    if (threat == ThreatLevel::Five && !board.isCaro())
        return;
    const int side = board.them();
    for (int direction = 0; direction < 4; ++direction) {
        if (patternOf(board.code(side, point), direction) < Pattern::Four)
            continue;
        for (int steps = -LinePatterns::reach; steps <= LinePatterns::reach; ++steps) {
            const int other = point + steps * board.stride(direction);
            if (steps != 0 && board.isEmpty(other) &&
                board.threatOf(side, board.codeIfBlocked(side, point, direction, steps)) < threat)
                visit(other);
        }
    }
}

/// Adds the legal moves that spoil all of the opponent's points of this threat level at once.
void addSpoilers(const FiveBoard& board, ThreatLevel threat, ScoredMoves& moves) {
    const std::vector<int>& threats = board.points(board.them(), threat);
    const auto first = std::ssize(moves);
    // For now a move's score counts the threats that it spoils.
    forEachSpoiler(board, threats.front(), threat, [&](int point) { moves.push_back({point, 1}); });
    for (auto other = threats.begin() + 1; other != threats.end(); ++other) {
        forEachSpoiler(board, *other, threat, [&](int point) {
            for (auto candidate = moves.begin() + first; candidate != moves.end(); ++candidate)
                candidate->score += int{candidate->action == point};
        });
    }
    const auto fails = [&](const search::ScoredMove& candidate) {
        return candidate.score < std::ssize(threats) || !board.isLegal(candidate.action);
    };
    moves.erase(std::remove_if(moves.begin() + first, moves.end(), fails), moves.end());
}

/// A depth-first search of fours, small enough to run at every leaf of the main search.
class VcfSearch {
public:
    VcfSearch(FiveBoard& board, search::Budget& budget) : board_(board), budget_(budget) {}

    /// After the first four, only those in line with the last one are tried.
    int attack(int last) {
        const int side = board_.us();
        if (board_.has(side, ThreatLevel::Five))
            return 1;
        if (board_.has(board_.them(), ThreatLevel::Five)) {
            const int block = board_.points(board_.them(), ThreatLevel::Five).front();
            return board_.threat(side, block) >= ThreatLevel::Four ? tryFour(block) : 0;
        }
        if (board_.has(side, ThreatLevel::OpenFour))
            return 3;
        std::array<int, 12> fours{};
        std::size_t count = 0;
        for (const ThreatLevel threat :
             {ThreatLevel::FourThree, ThreatLevel::FourAndMore, ThreatLevel::Four}) {
            // A bare four leads nowhere, unless its block is a foul.
            if (threat == ThreatLevel::Four && !board_.hasFouls(board_.them()))
                break;
            for (const int point : board_.points(side, threat)) {
                if (count < fours.size() &&
                    (last == search::noAction || threat == ThreatLevel::FourThree ||
                     inLine(point, last)))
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
        for (int direction = 0; direction < 4; ++direction) {
            const int stride = std::abs(board_.stride(direction));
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
        const int plies = board_.has(board_.us(), ThreatLevel::Five) ? 0 : defend(point);
        board_.undo();
        return plies;
    }

    int defend(int four) {
        const std::vector<int>& fives = board_.points(board_.them(), ThreatLevel::Five);
        std::array<int, 3> blocks{}; // The point itself, and under Caro the row's two ends.
        std::size_t count = 0;
        forEachSpoiler(board_, fives.front(), ThreatLevel::Five, [&](int point) {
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

void addMoves(const FiveBoard& board, ThreatLevel least, ThreatLevel most, ScoredMoves& moves) {
    for (int threat = static_cast<int>(most); threat >= static_cast<int>(least); --threat) {
        for (const int point : board.points(board.us(), static_cast<ThreatLevel>(threat))) {
            if (board.isLegal(point))
                moves.push_back({point});
        }
    }
}

void addDefences(const FiveBoard& board, ScoredMoves& moves) {
    if (board.has(board.them(), ThreatLevel::Five)) {
        addSpoilers(board, ThreatLevel::Five, moves);
        return;
    }
    addSpoilers(board, ThreatLevel::OpenFour, moves);
    std::erase_if(moves, [&](const search::ScoredMove& candidate) {
        return board.threat(board.us(), candidate.action) >= ThreatLevel::Four;
    });
    addMoves(board, ThreatLevel::Four, ThreatLevel::OpenFour, moves);
}

int findVcf(FiveBoard& board, search::Budget& budget) {
    return VcfSearch(board, budget).attack(search::noAction);
}

} // namespace inarow::ai
