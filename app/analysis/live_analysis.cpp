#include "app/analysis/live_analysis.hpp"

#include "app/engines/external_engine.hpp"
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

void LiveAnalysis::setWanted(bool wanted) {
    wanted_ = wanted;
    if (!wanted)
        solver_.reset();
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
    delete std::exchange(engine_, entry ? new ExternalEngine(entry->program, {}, this) : nullptr);
    if (engine_ != nullptr) {
        connect(engine_, &ExternalEngine::moved, this, [this](Move move) {
            engineMove_ = move;
            emit changed();
        });
        connect(engine_, &ExternalEngine::failed, this, [this](const QString& fault) {
            engineFault_ = fault;
            emit changed();
        });
    }
    askEngine();
    emit changed();
}

bool LiveAnalysis::isDue() const {
    return wanted_ && controller_.hintsAllowed() && !controller_.model().viewed().outcome().over();
}

void LiveAnalysis::follow() {
    if (node_ != (isDue() ? controller_.model().viewedNode() : NodeId::None))
        restart();
}

void LiveAnalysis::restart() {
    job_.cancel();
    analysis_ = {};
    fault_.clear();
    running_ = isDue();
    node_ = running_ ? controller_.model().viewedNode() : NodeId::None;
    if (running_)
        analyse();
    askEngine();
    emit changed();
}

void LiveAnalysis::analyse() {
    const GameModel& model = controller_.model();
    review::Analysis known;
    if (const Finding* const finding = findings_.object(static_cast<int>(node_))) {
        known = finding->analysis;
        known.finished = known.finished && finding->lines == lines_;
    }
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
    capByProof(analysis_, controller_.model());
    running_ = !analysis_.finished;
}

void LiveAnalysis::askEngine() {
    engineMove_.reset();
    engineFault_.clear();
    if (engine_ == nullptr)
        return;
    if (isDue())
        engine_->requestMove(controller_.model().viewed(), {});
    else
        engine_->cancel();
}

} // namespace inarow
