#pragma once

#include "engine/search/proof_search.hpp"

#include <unordered_map>

namespace inarow::search {

/// The moves that a proof leaves out, because the attack took them for granted.
struct PlainMoves {
    /// The attacker's move that ends the game, or noAction.
    std::function<Action()> winInOne;
    /// The first move of a win of so many plies that needed no search, or noAction if it is lost.
    std::function<Action(int, Budget&)> plainWin;
    /// A move for a defender who has none that helps.
    std::function<Action()> vainDefence;
};

/// Draws a line from a proof: the shortest attack that it can find, against the longest defence.
template <Attack A>
class ProofLine {
public:
    using Actions = std::vector<Action>;

    /// The position must just have been proved. The budget goes on making the line shorter. It is
    /// empty only after a request to stop, or if the table has lost too much of the proof.
    static Actions draw(A& attack, ProofSearch<A>& proof, PlainMoves plain, Budget& budget) {
        ProofLine drawing(attack, proof, std::move(plain), budget);
        Actions line = drawing.lineWithin(proof.plies());
        budget.charge(drawing.overtime_.nodes());
        return line;
    }

private:
    static constexpr std::int64_t reproving = 300'000;

    ProofLine(A& attack, ProofSearch<A>& proof, PlainMoves plain, Budget& budget)
        : attack_(attack), proof_(proof), plain_(std::move(plain)), shortening_(budget),
          overtime_(budget.overtime(reproving)) {}

    Actions lineWithin(int horizon) {
        if (const auto known = lines_.find(attack_.hash()); known != lines_.end())
            return known->second;
        if (!overtime_.spend())
            return {};
        Actions line = attack_.attackerToMove() ? quickestAttack(horizon) : longestDefence(horizon);
        return lines_[attack_.hash()] = std::move(line);
    }

    Actions lineAfter(Action action, int horizon) {
        if (action == noAction)
            return {};
        attack_.play(action);
        ++ply_;
        Actions line = lineWithin(horizon - 1);
        --ply_;
        attack_.undo();
        if (!line.empty())
            line.insert(line.begin(), action);
        return line;
    }

    Actions quickestAttack(int horizon) {
        if (const Action win = plain_.winInOne(); win != noAction)
            return {win};
        if (proof_.prove(overtime_, horizon) != ProofStatus::Won)
            return {};
        const auto findsShorter = [&](std::ptrdiff_t plies, int parts) {
            Budget share = shortening_.share(1, parts);
            return plies > 3 && share.check() &&
                   proof_.prove(share, static_cast<int>(plies) - 2) == ProofStatus::Won;
        };
        // The first move matters most, so it gets most of the search for a shorter win.
        const bool first = ply_ <= 1;
        while (true) {
            const int plies = proof_.plies();
            const Action action = proof_.bestAction();
            if (findsShorter(plies, first ? 3 : 24))
                continue;
            Actions line =
                lineAfter(action == noAction ? plain_.plainWin(plies, overtime_) : action, plies);
            if ((std::ssize(line) == plies && !first) ||
                !findsShorter(std::ssize(line), first ? 2 : 24))
                return line;
            lines_.clear();
        }
    }

    /// A proof gives each defence a length that it cannot exceed. The longest is drawn, which may
    /// shorten it, until none could be longer than one that is drawn.
    Actions longestDefence(int horizon) {
        ProofMoves moves;
        Expansion expansion = attack_.expand(horizon, moves, overtime_);
        while (expansion.pending > 0 && overtime_.spend())
            expansion = attack_.expand(horizon, moves, overtime_);
        if (expansion.status != ProofStatus::Open || expansion.pending > 0)
            return {};
        if (moves.empty())
            return lineAfter(plain_.vainDefence(), horizon);
        // Of equals, the defence that looks best is shown.
        std::ranges::stable_sort(moves, {}, &ProofMove::toSucceed);
        ScoredMoves defences;
        for (const ProofMove& move : moves) {
            attack_.play(move.action);
            const bool won = proof_.prove(overtime_, horizon - 1) == ProofStatus::Won;
            attack_.undo();
            if (!won)
                return {};
            defences.push_back({move.action, proof_.plies() + 1});
        }
        std::ranges::stable_sort(defences, std::greater(), &ScoredMove::score);
        Actions longest;
        for (const ScoredMove& defence : defences) {
            if (defence.score <= std::ssize(longest))
                break;
            Actions line = lineAfter(defence.action, defence.score);
            if (line.empty())
                return {};
            if (line.size() > longest.size())
                longest = std::move(line);
        }
        return longest;
    }

    A& attack_;
    ProofSearch<A>& proof_;
    PlainMoves plain_;
    Budget& shortening_;
    Budget overtime_;
    int ply_ = 0;
    std::unordered_map<std::uint64_t, Actions> lines_;
};

} // namespace inarow::search
