#include "app/analysis/engine_analysis.hpp"

#include "app/text/in_words.hpp"
#include "engine/gomocup/gomocup.hpp"
#include "engine/rules/opening.hpp"

#include <QEventLoop>

namespace inarow {
namespace {

review::AnalysisLine claimedLine(const gomocup::ScoredLine& said) {
    using Source = review::AnalysisLine::Source;
    const gomocup::Score& score = said.score;
    review::AnalysisLine line{.line = said.moves,
                              .source = score.givesChances() ? Source::Engine : Source::Nobody,
                              .score = score.eval};
    if (score.mate != 0) {
        line.chance = score.mate > 0 ? 1 : 0;
        line.turns = (score.plies + 1) / 2;
    } else {
        line.chance = std::clamp(score.winRate.value_or(0.5), review::doubt, 1 - review::doubt);
    }
    return line;
}

} // namespace

std::optional<EngineEntry> EngineAnalysis::chosenIn(const Preferences& preferences) {
    const auto entry =
        std::ranges::find(preferences.engines, preferences.analyst, &EngineEntry::name);
    return entry == preferences.engines.end() ? std::nullopt : std::optional(*entry);
}

std::unique_ptr<EngineAnalyst> EngineAnalysis::analystFor(const EngineEntry& entry) {
    return std::make_unique<EngineAnalyst>(entry.name, entry.program,
                                           gomocup::Resources{entry.threads, entry.megabytes});
}

QString EngineAnalysis::whyUnfit(const QString& name, const GameSpec& spec) {
    const std::optional<Message> why = gomocup::whyUnplayable(withoutOpening(spec));
    return why ? tr("%1 cannot play this game: %2").arg(name, inWords(*why)) : QString();
}

QString EngineAnalysis::whyNotAsked(const QString& name, const Position& position) {
    constexpr int firstStones = 3;
    if (QString why = whyUnfit(name, position.spec()); !why.isEmpty())
        return why;
    if (position.openingStep().kind == OpeningStep::Kind::Place ||
        (position.inOpening() && position.board().stones() < firstStones))
        return tr("%1 is not asked until the opening's first stones are placed").arg(name);
    if (position.openingStep().kind == OpeningStep::Kind::Select)
        return tr("%1 is not asked which fifth move to keep").arg(name);
    if (!review::suitsAnEngine(withoutOpening(position)))
        return tr("%1 is not asked about a four whose block is a foul").arg(name);
    return {};
}

QString EngineAnalysis::openingCaveat(const QString& name, const Position& position) {
    if (!position.inOpening())
        return {};
    return (position.toMove() == Colour::Black
                ? tr("%1 judges the stones alone: these are Black's best moves.")
                : tr("%1 judges the stones alone: these are White's best moves."))
        .arg(name);
}

review::Analysis EngineAnalysis::of(const EngineAnalyst& analyst) {
    const gomocup::Thinking thinking = analyst.thinking();
    review::Analysis analysis{.nodes = thinking.nodes,
                              .engine = analyst.name().simplified().toStdString()};
    for (const gomocup::ScoredLine& line : thinking.lines) {
        analysis.choices.push_back(claimedLine(line));
        analysis.depth = std::max(analysis.depth, line.score.depth);
    }
    return analysis;
}

review::Analysis EngineAnalysis::await(EngineAnalyst& analyst, const Position& position, int lines,
                                       std::chrono::milliseconds time,
                                       const std::stop_token& stop) {
    QEventLoop loop;
    review::Analysis analysis;
    QString failure;
    QObject::connect(&analyst, &EngineAnalyst::answered, &loop, [&] {
        analysis = of(analyst);
        analysis.finished = true;
        loop.quit();
    });
    QObject::connect(&analyst, &EngineAnalyst::failed, &loop, [&](const QString& message) {
        failure = message;
        loop.quit();
    });
    const std::stop_callback interruption(
        stop, [&loop] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    if (!stop.stop_requested()) {
        analyst.ask(position, lines, time);
        loop.exec();
        analyst.cancel();
    }
    if (!failure.isEmpty())
        throw Failure(failure.toStdString());
    return analysis;
}

review::AskEngine EngineAnalysis::asking(const EngineEntry& entry, const review::Effort& effort) {
    return [analyst = std::shared_ptr(analystFor(entry)), time = review::engineTime(effort),
            stop = effort.stop](const Position& position, int lines) {
        return await(*analyst, position, lines, time, stop);
    };
}

} // namespace inarow
