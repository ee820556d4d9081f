#include "app/analysis/even_move_finder.hpp"

#include "app/analysis/analysis_text.hpp"
#include "engine/ai/swap_opening.hpp"

namespace inarow {

EvenMoveFinder::EvenMoveFinder(const GameModel& model, Milliseconds thinking, QObject* parent)
    : QObject(parent), model_(model), thinking_(thinking) {
    connect(&model, &GameModel::positionChanged, this, [this] { job_.cancel(); });
    connect(&job_, &BackgroundJob::failed, this,
            [this](const QString& reason) { emit told(reason, {}); });
}

bool EvenMoveFinder::canFind() const {
    return ai::hasEvenMoves(model_.viewed());
}

void EvenMoveFinder::find() {
    emit told(tr("Thinking…"), {});
    job_.start(
        [this, position = model_.viewed(), time = thinking_](const auto& stop, const auto& post) {
            constexpr std::size_t tableBytes = 16 << 20;
            search::Budget budget(time, search::anyNodes, search::steadyTime, stop);
            search::SearchTable table(budget.nodesToCome() / 4, tableBytes);
            ai::Searcher searcher{table};
            const ai::Ranking ranking = ai::rankEvenMoves(position, {}, searcher, budget);
            const ai::PrincipalVariation& best = ranking.lines.front();
            const double black = review::expectedScore(best.forBlack.value_or(0), ranking.scale);
            post([this, moves = best.moves, black] {
                Overlay overlay{.tone = Overlay::Tone::Good};
                if (moves.size() == 1 && moves.front().isStone())
                    overlay.area = areaOf(moves.front().cell());
                else
                    overlay.line = AnalysisText::stones(model_.viewed(), moves);
                //: One point or several, and a percentage.
                emit told(tr("The most even found is %1, at about %2 for Black.")
                              .arg(AnalysisText::line(moves), AnalysisText::chance(black)),
                          overlay);
            });
        });
}

} // namespace inarow
