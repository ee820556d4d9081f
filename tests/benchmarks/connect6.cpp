// Level 8 against Cloudict, whose program INAROW_CLOUDICT names. Each opening is played with both
// colours. Usage: bench_connect6 [DEPTH GAMES MILLISECONDS-A-TURN [SEED]]

#include "engine/ai/computer.hpp"
#include "engine/ai/six_prover.hpp"
#include "engine/search/random.hpp"
#include "tests/benchmarks/cloudict.hpp"
#include "tests/benchmarks/harness.hpp"

#include <inarow/rule_sets.hpp>

#include <QCoreApplication>

#include <ctime>
#include <iostream>

using namespace inarow;

namespace {

struct Match {
    int depth;
    int games;
    ai::Time turn;
    int seed = 1;
};

struct Tally {
    int wins = 0;
    int losses = 0;
    double peerSeconds = 0;
    int peerTurns = 0;
};

/// So that other work on the machine does not weaken level 8.
search::Duration processorTime() {
    return search::Duration(std::clock() * std::int64_t{1'000'000} / CLOCKS_PER_SEC);
}

/// The centre, and one or two turns at random within three cells of it.
Position opening(std::uint64_t seed) {
    search::Random random(seed);
    Position position(ruleSetNamed("connect6").value());
    const Cell centre = position.board().centre();
    std::ignore = position.play(Move::stone(centre));
    for (const int stones = 3 + 2 * random.below(2); position.plies() < stones;)
        std::ignore =
            position.play(Move::stone(step(centre, {random.within(3), random.within(3)})));
    return position;
}

/// Cloudict's search is slowest once it has lost, so a game ends when the win is proved.
bool hasProvedWin(const Position& position) {
    constexpr int nodes = 2000;
    search::Proofs proofs(nodes, 1 << 20);
    search::Budget budget(search::anyTime, nodes);
    return ai::SixProver(position, position.toMove(), ai::SixAttack::Mode::Vcdt, proofs)
               .prove(budget) == search::ProofStatus::Won;
}

void playOurTurn(Position& position, ai::Time turn) {
    const search::Duration end = processorTime() + turn;
    for (const Colour us = position.toMove();
         position.toMove() == us && !position.outcome().over();) {
        const auto left = std::chrono::duration_cast<ai::Time>(end - processorTime());
        const ai::SearchOptions options{.time = ai::shareOfTurn(position, left),
                                        .clock = processorTime};
        if (position.play(ai::chooseMove(position, options).move) != Refusal::None)
            qFatal("an illegal move");
    }
}

/// Cloudict checks no move, so one that is not legal is replaced by level 8's.
void playPeersTurn(Position& position, bench::Cloudict& peer, Tally& tally) {
    const Colour colour = position.toMove();
    const bench::Cloudict::Reply reply = peer.reply(position);
    tally.peerSeconds += reply.seconds;
    ++tally.peerTurns;
    for (const Move stone : reply.stones)
        std::ignore = position.play(stone);
    if (position.toMove() == colour && !position.outcome().over())
        playOurTurn(position, ai::Time(100));
}

Colour playGame(Position& position, Colour us, ai::Time turn, bench::Cloudict& peer, Tally& tally) {
    while (!position.outcome().over()) {
        if (position.toMove() != us)
            playPeersTurn(position, peer, tally);
        else if (hasProvedWin(position))
            return us;
        else
            playOurTurn(position, turn);
    }
    return position.outcome().winner;
}

void play(const QString& program, const Match& match) {
    bench::Cloudict peer(program, match.depth);
    Tally tally;
    for (int game = 0; game < match.games; ++game) {
        const Colour us = colourAt(game % 2);
        Position position = opening(std::uint64_t{10'000} * match.seed + game / 2);
        const Colour winner = playGame(position, us, match.turn, peer, tally);
        const bool lost = winner != us && winner != Colour::None;
        tally.wins += int{winner == us};
        tally.losses += int{lost};
        std::cerr << (winner == us ? "win" : (lost ? "loss" : "draw"));
        for (int ply = 0; ply < position.plies(); ++ply)
            std::cerr << ' ' << moveName(position.moveAt(ply));
        std::cerr << '\n';
    }
    std::cerr << tally.wins << " wins and " << tally.losses << " losses in " << match.games
              << " games; Cloudict took " << tally.peerSeconds / tally.peerTurns << " s a turn\n";
    bench::report("Score in Connect6 at " + std::to_string(match.turn.count()) +
                      " ms a turn, against Cloudict at depth " + std::to_string(match.depth),
                  (match.games + tally.wins - tally.losses) / (2.0 * match.games),
                  bench::atLeast(match.depth <= 3 ? 0.75 : 0.6));
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failed run should abort.
    const QCoreApplication application(argc, argv);
    const QString program = qEnvironmentVariable("INAROW_CLOUDICT");
    const QStringList arguments = QCoreApplication::arguments();
    if (program.isEmpty()) {
        std::cerr << "Skipped: INAROW_CLOUDICT does not name Cloudict's program.\n";
    } else if (arguments.size() > 3) {
        play(program, {arguments[1].toInt(), arguments[2].toInt(), ai::Time(arguments[3].toInt()),
                       arguments.value(4, "1").toInt()});
    } else {
        play(program, {3, 100, ai::Time(1000)});
        play(program, {4, 40, ai::Time(1000)});
    }
    return bench::exitStatus();
}
