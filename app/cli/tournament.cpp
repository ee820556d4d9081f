#include "app/cli/tournament.hpp"

#include "app/cli/match_score.hpp"
#include "app/formats/writing.hpp"
#include "app/platform/thread.hpp"
#include "engine/search/random.hpp"

#include <QDir>
#include <QJsonObject>

#include <cmath>
#include <list>
#include <mutex>

namespace inarow::cli {
namespace {

/// Hands games out to threads, and adds up what comes back.
class Tournament {
public:
    Tournament(MatchPlan plan, Console& console)
        : plan_(std::move(plan)), console_(console), score_{plan_.spec.players} {}

    void play(int jobs) {
        std::list<Thread> threads;
        while (std::ssize(threads) < std::min(jobs, plan_.games))
            threads.emplace_back([this] { work(); });
    }

    void report(bool asJson) {
        const double elo = qRound(score_.elo() * 10) / 10.0;
        const double error = std::round(score_.eloError() * 10) / 10;
        if (plan_.sprt)
            console_.tell(sprtVerdict());
        QJsonObject json{{"wins", score_.wins},
                         {"losses", score_.losses},
                         {"draws", score_.draws},
                         {"forfeits", forfeits_[0] + forfeits_[1]},
                         {"elo", elo},
                         {"elo_error", error}};
        if (plan_.sprt)
            json["sprt"] = isDecided() ? (ratio() > 0 ? "high" : "low") : "undecided";
        if (asJson)
            console_.print(json);
        else
            console_.print(Wording::tr("%1 against %2\nwins      %3\nlosses    %4\ndraws     %5\n"
                                       "forfeits  %6 and %7\nscore     %8%\nElo       %9")
                               .arg(nameOf(0), nameOf(1), QString::number(score_.wins),
                                    QString::number(score_.losses), QString::number(score_.draws),
                                    QString::number(forfeits_[0]), QString::number(forfeits_[1]),
                                    QString::number(100 * score_.share(), 'f', 1),
                                    QString::asprintf("%+d ± %d", qRound(elo), qRound(error))));
        if (!unsaved_.isEmpty())
            throw Failure{Status::BadInput, unsaved_};
    }

private:
    void work() {
        const std::stop_token stop = stop_.get_token();
        for (int game = nextGame_++; game < plan_.games && !stop.stop_requested();
             game = nextGame_++) {
            const Pairing pairing = plan_.pairing(game);
            const PlayedGame played = playGame(pairing, stop);
            const std::lock_guard lock(mutex_);
            if (!stop.stop_requested())
                count(game, pairing.seat, played);
        }
    }

    void count(int game, Seat seat, const PlayedGame& played) {
        const Position& position = played.game.position();
        const bool won = position.outcome().winner == position.colourOf(seat);
        score_.add(position, seat);
        if (!played.forfeit.isEmpty()) {
            ++forfeits_.at(int{won});
            console_.tell(
                Wording::tr("game %1 is forfeited: %2").arg(game + 1).arg(played.forfeit));
        }
        if (!plan_.folder.isEmpty())
            save(played.game.record());

        QString progress = QString::asprintf("%d/%d  +%d -%d =%d", score_.games(), plan_.games,
                                             score_.wins, score_.losses, score_.draws);
        if (plan_.sprt)
            progress += QString::asprintf("  LLR %.2f", ratio());
        console_.tell(progress);
        // A round is not cut short, or one seat would count for more than another.
        if (isDecided() && score_.games() % score_.players == 0)
            stop_.request_stop();
    }

    void save(const Record& record) {
        // The games of earlier matches stay.
        QString path;
        do {
            path = QDir(plan_.folder).filePath(QString::asprintf("game-%04d.inarow", ++lastFile_));
        } while (QFileInfo::exists(path));
        if (const auto problem = formats::writeFile(path, record, formats::Format::InARow))
            unsaved_ = path + ": " + *problem;
    }

    /// Two builds of one engine differ only in their paths.
    QString nameOf(int side) const {
        const Opponent& one = plan_.opponents.at(side);
        const bool isAlike = one.level == 0 && one.name() == plan_.opponents.at(1 - side).name();
        return isAlike ? one.program : one.name();
    }

    double ratio() const {
        return plan_.sprt ? score_.logLikelihoodRatio(plan_.sprt->first, plan_.sprt->second) : 0;
    }

    bool isDecided() const { return std::abs(ratio()) >= MatchScore::sprtBound(); }

    QString sprtVerdict() const {
        const auto [low, high] = plan_.sprt.value_or(std::pair(0, 0));
        if (!isDecided())
            return Wording::tr("SPRT: undecided between %1 and %2 Elo").arg(low).arg(high);
        return Wording::tr("SPRT: a lead of %1 Elo fits the games better than %2")
            .arg(ratio() > 0 ? high : low)
            .arg(ratio() > 0 ? low : high);
    }

    const MatchPlan plan_;
    std::atomic<int> nextGame_ = 0;
    std::stop_source stop_;

    /// Guards the rest.
    std::mutex mutex_;
    Console& console_;
    MatchScore score_;
    std::array<int, 2> forfeits_{};
    int lastFile_ = 0;
    QString unsaved_;
};

} // namespace

Pairing MatchPlan::pairing(int game) const {
    const int round = game / spec.players;
    return {opponents, seatAt(game % spec.players),
            openings.empty() ? evenOpening(spec, search::splitMix64(seed) + round)
                             : openings[round % openings.size()],
            time, search::splitMix64(~seed) + game};
}

void playMatch(MatchPlan plan, int jobs, bool asJson, Console& console) {
    Tournament tournament(std::move(plan), console);
    tournament.play(jobs);
    tournament.report(asJson);
}

} // namespace inarow::cli
