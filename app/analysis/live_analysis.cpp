#include "app/analysis/live_analysis.hpp"

#include "app/analysis/engine_analysis.hpp"
#include "engine/ai/computer.hpp"
#include "engine/review/review_notes.hpp"

namespace inarow {
namespace {

std::optional<review::Evaluation> proofAt(const Record& record, NodeId node) {
    const std::optional<review::Step> step = review::stepAt(record, node);
    return step && step->evaluation.proved ? std::optional(step->evaluation) : std::nullopt;
}

/// Makes the proof the line of its first move, unless that has as short a proof already.
void addProof(review::Analysis& analysis, Position position, const review::Evaluation& proof) {
    const Seat seat = position.seatToMove();
    const review::Line line = review::Trial(position, proof.line).line();
    if (line.empty() || !(line.front().isNumbered() || line.front().isChoice()))
        return;
    const review::AnalysisLine proved{line, proof.of(seat), true,
                                      ai::turnsIn(position, line, seat)};
    const auto known =
        std::ranges::find(analysis.choices, proved.move(), &review::AnalysisLine::move);
    if (known == analysis.choices.end())
        analysis.choices.push_back(proved);
    else if (!known->proved || (proved.turns > 0 && proved.turns < known->turns))
        *known = proved;
}

/// Adds what the review has proved of the position on view, and of the moves played from it.
void addProofs(review::Analysis& analysis, const GameModel& model) {
    if (const auto proof = proofAt(model.record(), model.viewedNode()))
        addProof(analysis, model.viewed(), *proof);
    for (const NodeId next : model.tree().children(model.viewedNode())) {
        if (const auto proof = proofAt(model.record(), next))
            addProof(analysis, model.viewed(), proof->reachedBy(model.tree().ply(next).move));
    }
}

/// No move is better than the review has proved its position to be.
void capByProof(review::Analysis& analysis, const GameModel& model) {
    if (const auto proof = proofAt(model.record(), model.viewedNode())) {
        const review::ExpectedScore value = proof->of(model.viewed().seatToMove());
        for (review::AnalysisLine& choice : analysis.choices) {
            choice.chance = std::min(choice.chance, value);
            choice.proved = choice.proved || value == 0;
        }
    }
    std::ranges::stable_sort(
        analysis.choices, std::greater(), [](const review::AnalysisLine& choice) {
            return std::pair(choice.chance, choice.chance == 1 ? -choice.turns : choice.turns);
        });
}

} // namespace

LiveAnalysis::LiveAnalysis(GameController& controller, QObject* parent)
    : QObject(parent), controller_(controller) {
    connect(&controller, &GameController::aboutToLeaveGame, this, &LiveAnalysis::forget);
    connect(&controller.model(), &GameModel::gameLoaded, this, [this] {
        forget();
        restart();
    });
    connect(&controller.model(), &GameModel::positionChanged, this, &LiveAnalysis::follow);
    connect(&controller, &GameController::changed, this, &LiveAnalysis::follow);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        fault_ = reason;
        running_ = false;
        emit changed();
    });
}

LiveAnalysis::~LiveAnalysis() = default;

void LiveAnalysis::setWanted(bool wanted) {
    wanted_ = wanted;
    if (!wanted) {
        solver_.reset();
        engine_.reset();
    }
    follow();
}

void LiveAnalysis::setLines(int lines) {
    if (std::exchange(lines_, lines) != lines)
        restart();
}

void LiveAnalysis::forget() {
    solver_.reset();
    findings_.clear();
}

void LiveAnalysis::setEngine(const std::optional<EngineEntry>& entry) {
    if (std::exchange(entry_, entry) == entry)
        return;
    engine_.reset();
    forget();
    restart();
}

bool LiveAnalysis::isDue() const {
    return wanted_ && controller_.hintsAllowed() && !controller_.model().viewed().outcome().over();
}

void LiveAnalysis::follow() {
    if (isDue())
        controller_.noteHelp();
    if (node_ != (isDue() ? controller_.model().viewedNode() : NodeId::None))
        restart();
}

void LiveAnalysis::restart() {
    job_.cancel();
    if (engine_)
        engine_->cancel();
    analysis_ = {};
    fault_.clear();
    running_ = isDue();
    node_ = running_ ? controller_.model().viewedNode() : NodeId::None;
    engineFault_ = running_ && entry_
                       ? EngineAnalysis::whyNotAsked(entry_->name, controller_.model().viewed())
                       : QString();
    if (running_ && entry_ && engineFault_.isEmpty())
        analyseByEngine();
    else if (running_)
        analyse();
    emit changed();
}

std::optional<review::Analysis> LiveAnalysis::recall(bool byEngine) const {
    const Finding* const finding = findings_.object(static_cast<int>(node_));
    if (finding == nullptr || finding->analysis.engine.empty() == byEngine)
        return std::nullopt;
    review::Analysis known = finding->analysis;
    known.finished = known.finished && finding->lines == lines_;
    if (byEngine && finding->lines != lines_)
        known.depth = 0; // Any answer to the new question is better than the old one's.
    return known;
}

void LiveAnalysis::analyse() {
    const GameModel& model = controller_.model();
    review::Analysis known = recall(false).value_or(review::Analysis());
    addProofs(known, model);
    learn(known);
    if (!running_)
        return;
    if (!solver_)
        solver_ = std::make_shared<ai::Solver>(search::anyNodes);
    // A choice of colours is worth little without the others beside it.
    const int lines = std::max(lines_, static_cast<int>(model.viewed().choices().size()));
    const review::AnalysisOptions options{
        .lines = lines, .threads = ai::spareThreads(), .known = known};
    job_.start([this, solver = solver_, position = model.viewed(), options](const auto& stop,
                                                                            const auto& post) {
        const auto report = [&](const review::Analysis& found) {
            post([this, found] {
                learn(found);
                emit changed();
            });
        };
        review::analyse(position, *solver, options, report, stop);
    });
}

void LiveAnalysis::learn(review::Analysis found) {
    findings_.insert(static_cast<int>(node_), new Finding{found, lines_});
    analysis_ = std::move(found);
    if (analysis_.engine.empty())
        capByProof(analysis_, controller_.model());
    running_ = !analysis_.finished;
}

void LiveAnalysis::analyseByEngine() {
    if (!engine_) {
        engine_ = EngineAnalysis::analystFor(*entry_);
        connect(engine_.get(), &EngineAnalyst::thought, this, [this] { hearEngine(false); });
        connect(engine_.get(), &EngineAnalyst::answered, this, [this] { hearEngine(true); });
        connect(engine_.get(), &EngineAnalyst::failed, this, &LiveAnalysis::loseEngine);
    }
    if (const std::optional<review::Analysis> known = recall(true))
        learn(*known);
    round_ = {.time = std::chrono::seconds(1), .allNodes = analysis_.nodes};
    if (running_)
        askEngine();
}

void LiveAnalysis::askEngine() {
    engine_->ask(controller_.model().viewed(), lines_, round_.time);
}

void LiveAnalysis::hearEngine(bool answered) {
    constexpr std::chrono::minutes longestRound{15};
    review::Analysis found = EngineAnalysis::of(*engine_);
    const Round next{4 * round_.time, found.depth, found.nodes, round_.allNodes + found.nodes};
    const bool gains = next.depth > round_.depth || next.nodes > 2 * round_.nodes;
    // Each round starts shallow.
    const bool better =
        !found.choices.empty() &&
        (found.depth >= analysis_.depth || (answered && found.choices.front().claimsResult()));
    if (!better && analysis_.choices.empty())
        return;
    if (!better)
        found = analysis_;
    found.nodes = next.allNodes;
    found.finished = answered && (!gains || round_.time > longestRound);
    learn(std::move(found));
    if (answered && running_) {
        round_ = next;
        askEngine();
    }
    emit changed();
}

/// What it has found stays on view.
void LiveAnalysis::loseEngine(const QString& reason) {
    engineFault_ = reason;
    if (analysis_.choices.empty())
        analyse();
    else
        running_ = false;
    emit changed();
}

} // namespace inarow
